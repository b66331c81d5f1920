"""The Cimmerian procedures that the reference page and the station cards both spell out."""

from shipwright.core.figure import marked, percent
from shipwright.rules.cimmerian.numbers import Rules
from shipwright.sheet.phrases import amount
from shipwright.sheet.reference import house_rule_mark

REPAIRS = (
    "stops a leak, restores a disabled weapon, clears 1 of rigging, steering or helm damage, or "
    "mends the last normal box"
)


def maneuver_text(rules: Rules) -> str:
    move = rules.movement
    return (
        f"gives {amount(move.maneuvers, 'more turn or level', 'more turns or levels')}, or "
        f"{marked(move.great_maneuvers)} with {marked(move.great_successes)} successes. Try once, "
        f"before moving. A botch costs {marked(move.botch_cost)} Movement and swings her 60° to a "
        f"random side{house_rule_mark()}."
    )


def short_crew_text(rules: Rules) -> str:
    short = rules.short_crew
    return (
        f"Each {percent(short.step_percent)} of the minimum that is missing, or part of that, "
        f"gives −{marked(short.movement)} Movement and +{marked(short.difficulty)} maneuver "
        "difficulty. If she fires nothing this turn, count one fewer."
    )


def throwing_text(rules: Rules) -> str:
    boarding = rules.boarding
    return (
        "Free hands are the soldiers, and any crew above the minimum. Roll melee once. If it "
        f"succeeds, {percent(boarding.throw_percent)} of the free hands attach a line, and "
        f"{percent(boarding.success_percent)} more for each success, rounded up."
    )


def hauling_text(rules: Rules) -> str:
    boarding = rules.boarding
    return (
        f"First each free hand of the enemy cuts {amount(boarding.cuts_per_hand, 'line')}. With "
        f"{amount(boarding.lines, 'line')} or more left, a melee roll locks the ships."
    )
