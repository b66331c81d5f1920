"""The GM's forms, fitted to the roll that is in front of the table."""

from collections.abc import Sequence

from shipwright.battle.display import Form, Question
from shipwright.battle.gm.forms import gm_forms
from shipwright.battle.gm.modifiers import Modify
from shipwright.battle.play.goals import sides_in
from shipwright.battle.play.roll_text import purpose_text, roller
from shipwright.battle.play.turns import EndFight
from shipwright.battle.state.dice import Roll
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel


def form_of(fight: Fight, vessel: Vessel, form: str) -> Form:
    """Find one of the GM's forms for a ship, by its id."""
    return next(each for each in gm_forms(fight, vessel) if each.id == form)


def end_fight_form(fight: Fight) -> Form:
    """Ask who has won a fight that is stopped as it stands."""
    sides = {side: fight.scene.side_name(side) for side in sorted(sides_in(fight))}
    winner = Question("Winner", {None: "Nobody", **sides}, default=None)
    return Form("end_fight", "End the fight here", (winner,), EndFight)


def roll_modifier_form(fight: Fight, rolls: Sequence[Roll]) -> Form:
    """Ask for a bonus or penalty on one of the rolls that are being asked for."""

    def order(amount: int, reason: str, is_difficulty: bool, which: int = 0) -> Modify:
        roll = rolls[which]
        return Modify(roll.vessel.index, amount, reason, is_difficulty, 0, roll.id, roll.occasion)

    questions = form_of(fight, rolls[0].vessel, "modify").questions[:3]
    if len(rolls) > 1:
        names = {n: f"{purpose_text(roll)} ({roller(roll)})" for n, roll in enumerate(rolls)}
        questions += (Question("On", names),)
    return Form("modify_roll", "Modify a roll", questions, order)
