"""A planned volley in words: its odds, and why the other weapons are silent."""

from collections import Counter
from collections.abc import Iterator

from shipwright.battle.display import Odds
from shipwright.battle.options import ShotOption
from shipwright.battle.state.fight import Fight
from shipwright.core.words import counted, sentence
from shipwright.table.aiming import PlannedVolley, chance_text, percent, several, target_text
from shipwright.ui.combat.board.hints import Line
from shipwright.view.cards import unbroken


def plan_lines(fight: Fight, plan: PlannedVolley) -> Iterator[Line]:
    """The board's note on an enemy: what would fire at her, and its odds."""
    yield Line(target_text(fight, plan.volley.target), "strong")
    target = fight.vessels[plan.volley.target]
    yield Line(sentence(fight.rules.view.card(fight, target).summary), "muted")
    for battery in plan.batteries:
        name = several(battery.firing or len(battery.guns), battery.name)
        held = "" if battery.firing else " (holding fire)"
        yield Line(f"{name}{held} – {hit_text(battery.chosen)}")
        yield Line(f"    {odds_text(battery.chosen.odds)}", "muted")
    yield from (Line(reason, "muted") for reason in silences(fight, plan))
    if plan.volley.shots:
        yield Line("Click to fire", "strong")


def prospect_line(fight: Fight, plan: PlannedVolley) -> Line:
    """The board's note on a course: what would bear from its end."""
    guns = sum(len(battery.guns) for battery in plan.batteries)
    bear = counted(guns, "weapon bears", "weapons bear") if guns else "no weapon bears"
    return Line(f"From there, {bear} on {target_text(fight, plan.volley.target)}", "muted")


def silences(fight: Fight, plan: PlannedVolley) -> Iterator[str]:
    name_of = fight.acting.spec.outfit.name_of
    alike: dict[str, Counter[str]] = {}
    for each in plan.silent:
        alike.setdefault(str(each.refusal), Counter())[name_of(each.gun.weapon)] += 1
    for reason, names in alike.items():
        weapons = ", ".join(several(count, name) for name, count in names.items())
        yield f"{sentence(reason)}: {weapons}"


def hit_text(option: ShotOption) -> str:
    return f"{sentence(option.load.name)}, {option.aim}: {chance_text(option)}"


def odds_text(odds: Odds) -> str:
    parts = [f"{odds.mean_damage:.1f} mean damage" if odds.mean_damage else "No impact damage"]
    if odds.critical:
        parts.append(f"{percent(odds.critical)} critical")
    if odds.misfire:
        parts.append(f"{percent(odds.misfire)} misfire")
    return " · ".join(map(unbroken, parts))
