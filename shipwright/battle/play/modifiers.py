"""How the GM's modifiers, and a character's help, reach a roll."""

from collections.abc import Sequence

from shipwright.battle.log.facts import SumTerms
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import HELP, Modifier
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import V
from shipwright.core.figure import GM, HOUSE, Number


def roller_of(skill: str, gun: Gun | None) -> str:
    """Return what tells help for one roller from help for another: a type of weapon, or a skill."""
    return gun.weapon.id if gun else skill


def modifiers_on(
    fight: Fight[V], vessel: V, purpose: str, gun: Gun | None = None, skill: str = ""
) -> list[Modifier]:
    """List the modifiers that a ship's next roll for this purpose would take."""
    occasions = "", fight.occasion(vessel, purpose, gun), HELP + roller_of(skill, gun)
    return [
        each
        for each in vessel.modifiers
        if each.purpose in ("", purpose) and each.occasion in occasions
    ]


def use_modifiers(
    fight: Fight[V], vessel: V, purpose: str, gun: Gun | None = None, skill: str = ""
) -> list[Modifier]:
    """Return the modifiers for a roll that is being made, and remove those for one roll."""
    used = modifiers_on(fight, vessel, purpose, gun, skill)
    vessel.modifiers = tuple(
        each for each in vessel.modifiers if each.last_round is not None or each not in used
    )
    return used


def as_terms(modifiers: Sequence[Modifier], is_difficulty: bool = False) -> SumTerms:
    """Return the modifiers to the roll, or else those to its difficulty, as terms of a sum."""
    return tuple(
        (Number(each.amount, HOUSE if each.roller else GM), each.reason)
        for each in modifiers
        if each.is_difficulty == is_difficulty
    )


def expire_modifiers(fight: Fight[V]) -> None:
    """Remove the modifiers whose rounds are over, or whose roll never came."""
    for vessel in fight.vessels:
        if vessel.modifiers:
            vessel.modifiers = tuple(
                each
                for each in vessel.modifiers
                if not each.occasion and (each.last_round is None or each.last_round >= fight.round)
            )
