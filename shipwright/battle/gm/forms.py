"""The GM's orders under any rule set, as forms for a window to show."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import get_args

from shipwright.battle.characters.stations import station_forms
from shipwright.battle.display import Form, Question
from shipwright.battle.gm.control import DecideBoarding, Reorder, SetHidden, SetStance
from shipwright.battle.gm.modifiers import ClearModifiers, Modify, Note
from shipwright.battle.gm.ships import Anchor, SetFate
from shipwright.battle.gm.weather import COMPASS, SetWeather, SetWind
from shipwright.battle.rule_set import ATTACK
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import MOST_MODIFIER, Out, Stance
from shipwright.battle.state.scene import CLEAR
from shipwright.battle.state.vessel import V, out_in_words
from shipwright.core.words import sentence

MOST_ROUNDS = 1000


def gm_forms(fight: Fight[V], vessel: V) -> Iterator[Form[V]]:
    """List what the GM can enter for a ship, besides its numbers and its place."""
    if not vessel.out:
        yield from fight.rules.view.gm_forms(fight, vessel)
        yield from station_forms(fight, vessel)
        yield from _modifier_forms(vessel)
        yield from _control_forms(fight, vessel)
    outs: list[Out] = [*vessel.ends]
    outs += ["no crew", "struck"] if vessel.can.carry_crew else []
    outs += ["escaped", "removed"] if vessel.can.move else ["removed"]
    fates: Mapping[Out | None, str] = {None: "In the fight"} | {
        out: out_in_words(out).capitalize() for out in outs
    }
    fate = Question("State", fates, default=None if vessel.out else "removed")
    yield Form("fate", "Remove or bring back", (fate,), partial(SetFate[V], vessel.index))
    if fight.round:
        now, last = fight.turn_order.index(vessel.index) + 1, len(fight.turn_order)
        place = Question("New place", least=1, most=last, default=now)
        reorder = partial(Reorder[V], vessel.index)
        yield Form("turn_order", "Change the turn order", (place,), reorder)
    yield from _whole_fight_forms(fight)


def _modifier_forms(vessel: V) -> Iterator[Form[V]]:
    questions = (
        Question("Amount", least=-MOST_MODIFIER, most=MOST_MODIFIER, default=1),
        Question("Reason", default=""),
        Question("Add it to", {False: "The roll", True: "The difficulty"}, default=False),
        Question("Rounds (0: one roll)", most=MOST_ROUNDS),
        Question("Applies to", {"": "Checks and attacks", ATTACK: "Attacks only"}, default=""),
    )
    yield Form("modify", "A bonus or penalty", questions, partial(Modify[V], vessel.index))
    if vessel.modifiers:
        yield Form(
            "unmodify", "Remove bonuses and penalties", (), partial(ClearModifiers[V], vessel.index)
        )


def _control_forms(fight: Fight[V], vessel: V) -> Iterator[Form[V]]:
    ship = vessel.index
    if vessel.locked_with is not None:
        names = {"ship": vessel.name, "target": fight.vessels[vessel.locked_with].name}
        phrases = fight.rules.words.events["gm.boarding"].phrases["result"]
        results = {key: sentence(text).format(**names) for key, text in phrases.items()}
        result = Question("Result", results, default="wins")
        yield Form("boarding", "Decide the boarding", (result,), partial(DecideBoarding[V], ship))
    else:
        title = "Reveal to enemies" if vessel.hidden else "Hide from enemies"
        yield Form("hidden", title, (), partial(SetHidden[V], ship, not vessel.hidden))
    if not vessel.can.move:
        return
    stances = {stance: sentence(stance) for stance in get_args(Stance)}
    stance = Question("Stance", stances, default=vessel.stance)
    yield Form("stance", "Change the stance", (stance,), partial(SetStance[V], ship))
    if vessel.can.sail:
        yield Form("anchor", "Put at anchor", (), partial(Anchor[V], ship))


def _whole_fight_forms(fight: Fight[V]) -> Iterator[Form[V]]:
    if fight.wind is not None:
        directions = {45 * point: sentence(name) for point, name in enumerate(COMPASS)}
        wind = Question("Blows towards", directions, default=fight.wind)
        yield Form("wind", "Change the wind", (wind,), SetWind[V])
    if kinds := fight.acting.spec.weather_kinds:
        weathers = {CLEAR: "Clear"} | {key: str(kind.name) for key, kind in kinds.items()}
        weather = Question(
            "Weather", weathers, default=next(key for key in weathers if key != fight.weather)
        )
        yield Form("weather", "Change the weather", (weather,), SetWeather[V])
    readers = Question("Who can read it", {False: "Everyone", True: "Only the GM"}, default=False)
    note = (Question("Note", default=""), readers)
    yield Form("note", "A note in the log", note, Note[V])
