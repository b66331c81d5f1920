"""Ramming under Redmoon."""

from shipwright.battle.play.outcome import reveal
from shipwright.rules.redmoon.damage import hit_part
from shipwright.rules.redmoon.vessel import FRONT, RedmoonFight, RedmoonVessel


def ram_refusal(vessel: RedmoonVessel) -> str | None:
    if not vessel.spec.has_ram:
        return f"{vessel.name} has no ram."
    return None if vessel.av_left(FRONT) else f"{vessel.name} cannot ram with her front holed."


def run_refusal(vessel: RedmoonVessel, feet: int) -> str | None:
    """Say why a run is too short for a ram."""
    least = vessel.spec.ram.minimum_run
    return f"A ram needs a run of {least} ft." if feet < least else None


def run_bonus(vessel: RedmoonVessel, feet: int) -> int:
    """Return the damage that a run of these feet adds to a ram."""
    return feet // vessel.spec.ram.feet_per_point


def ram(
    fight: RedmoonFight, vessel: RedmoonVessel, target: RedmoonVessel, part: int | None, feet: int
) -> None:
    """Roll a ram's damage, and deal it to the target's section and to the rammer's front."""
    dice, bonus = vessel.spec.ram.damage, run_bonus(vessel, feet)
    rolled = fight.total(vessel, "ram", dice)
    reveal(fight, vessel)
    target.harmed_by = vessel.side
    facts = {"dice": dice, "rolled": rolled, "bonus": bonus, "feet": feet}
    fight.log("ram", vessel, target, amount=rolled + bonus, **facts)
    if part is not None:
        hit_part(fight, target, part, rolled + bonus)
    hit_part(fight, vessel, FRONT, rolled + bonus)
