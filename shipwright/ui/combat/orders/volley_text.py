"""A planned volley in words: its odds, and why the other weapons are silent."""

from collections import Counter
from collections.abc import Iterator

from shipwright.battle.fight import Fight
from shipwright.battle.options import ShotOption
from shipwright.battle.view import Odds
from shipwright.battle.volley import range_to
from shipwright.core.words import counted, sentence
from shipwright.table.aiming import PlannedVolley
from shipwright.ui.combat.board.hints import Line
from shipwright.view.cards import unbroken


def target_text(fight: Fight, target: int) -> str:
    enemy = fight.vessels[target]
    return f"{enemy.name}, {fight.rules.view.BOARD.length(range_to(fight, enemy, None))}"


def plan_lines(fight: Fight, plan: PlannedVolley) -> Iterator[Line]:
    """The board's note on an enemy: what would fire at her, and its odds."""
    yield Line(target_text(fight, plan.volley.target), "strong")
    target = fight.vessels[plan.volley.target]
    yield Line(sentence(fight.rules.view.card(fight, target).summary), "muted")
    for battery in plan.batteries:
        name = _several(battery.firing or len(battery.guns), battery.name)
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
        weapons = ", ".join(_several(count, name) for name, count in names.items())
        yield f"{sentence(reason)}: {weapons}"


def hit_text(option: ShotOption) -> str:
    chance = option.refusal or f"{_percent(option.odds.hit)} to hit"
    return f"{sentence(option.load.name)}, {option.aim}: {chance}"


def odds_text(odds: Odds) -> str:
    parts = [f"{odds.mean_damage:.1f} mean damage" if odds.mean_damage else "No impact damage"]
    if odds.critical:
        parts.append(f"{_percent(odds.critical)} critical")
    if odds.misfire:
        parts.append(f"{_percent(odds.misfire)} misfire")
    return " · ".join(map(unbroken, parts))


def _several(count: int, name: str) -> str:
    return name if count == 1 else unbroken(f"{count} × ") + name


def _percent(chance: float) -> str:
    """A chance in percent, never rounded to a certainty that it is not."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"
