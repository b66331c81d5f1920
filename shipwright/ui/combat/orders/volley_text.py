"""A planned volley in words: its odds, and why the other weapons cannot fire."""

from collections import Counter
from collections.abc import Iterator

from shipwright.battle.display import Odds, attack_words
from shipwright.battle.options import ShotOption
from shipwright.battle.state.fight import Fight
from shipwright.core.words import counted, sentence
from shipwright.table.aiming import PlannedVolley, chance_text, percent, several, target_text
from shipwright.ui.combat.board.hints import Line
from shipwright.view.cards import with_no_break_spaces


def plan_lines(fight: Fight, plan: PlannedVolley) -> Iterator[Line]:
    """Write the board's note on an enemy: what would fire at it, and the odds."""
    yield Line(target_text(fight, plan.volley.target), "strong")
    target = fight.vessels[plan.volley.target]
    yield Line(sentence(fight.rules.view.card(fight, target).summary), "muted")
    for battery in plan.batteries:
        name = several(battery.firing or len(battery.guns), battery.name)
        held = "" if battery.firing else " (not used)"
        yield Line(f"{name}{held} – {hit_text(battery.chosen)}")
        yield Line(f"    {odds_text(battery.chosen.odds)}", "muted")
    yield from (Line(reason, "muted") for reason in reasons_not_to_fire(fight, plan))
    if plan.volley.shots:
        yield Line(f"Click to {attack_words(fight.acting).fire}", "strong")


def prospect_line(fight: Fight, plan: PlannedVolley) -> Line:
    """Write the board's note on a course: what could fire from its end."""
    guns = sum(len(battery.guns) for battery in plan.batteries)
    words, target = attack_words(fight.acting), target_text(fight, plan.volley.target)
    weapons = counted(guns, words.weapon) if guns else f"no {words.weapon}"
    return Line(f"From there, {weapons} {words.can_fire_at} {target}", "muted")


def reasons_not_to_fire(fight: Fight, plan: PlannedVolley) -> Iterator[str]:
    """List each reason why weapons cannot fire, with those weapons."""
    name_of = fight.acting.spec.outfit.name_of
    alike: dict[str, Counter[str]] = {}
    for each in plan.unable:
        alike.setdefault(str(each.refusal), Counter())[name_of(each.gun.weapon)] += 1
    for reason, names in alike.items():
        weapons = ", ".join(several(count, name) for name, count in names.items())
        yield f"{sentence(reason)}: {weapons}"


def hit_text(option: ShotOption) -> str:
    """Name a loading, with its chance to hit."""
    return f"{sentence(option.load.name)}, {option.aim}: {chance_text(option)}"


def odds_text(odds: Odds) -> str:
    """Give a shot's average damage, and its chances of a critical and a misfire."""
    parts = [f"{odds.mean_damage:.1f} average damage" if odds.mean_damage else "No impact damage"]
    if odds.critical:
        parts.append(f"{percent(odds.critical)} critical")
    if odds.misfire:
        parts.append(f"{percent(odds.misfire)} misfire")
    return " · ".join(map(with_no_break_spaces, parts))
