"""Phrases that paper and the window share."""

from shipwright.core.figure import Number, marked
from shipwright.design.catalog.parts import Helm

DICE = (4, 6, 8, 10, 12, 20, 100)  # the dice that a table has


def amount(value: Number, noun: str, plural: str = "") -> str:
    """Write a number of things, with its mark: "2† hands"."""
    return f"{marked(value)} {noun if value == 1 else plural or noun + 's'}"


def describe_upkeep(helm: Helm) -> str:
    """Say what a helm uses up, and how long that lasts."""
    cost, hours = helm.upkeep_amount, amount(helm.upkeep_hours, "hour")
    return {
        "rest": f"{amount(cost, 'hour')} of rest for {hours} piloted",
        "souls": f"{amount(cost, 'soul')} for {hours}",
        "blood": f"{amount(cost, 'point')} of blood for {hours}",
        "magic": "Magic, from items or casters",
    }[helm.upkeep]


def die_for(choices: int) -> int | None:
    """Return the smallest common die with a face for each choice, if there is one."""
    return next((sides for sides in DICE if sides >= choices), None)
