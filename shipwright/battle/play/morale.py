"""When a crew breaks. What its ship does then is up to the computer, or to its player."""

from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V, Vessel
from shipwright.design.catalog.battle_numbers import loyalty_among


def hull_and_hands(fight: Fight[V], vessel: V) -> tuple[int, int]:
    """Return what is left of a ship's hull, and of its crew and soldiers."""
    return fight.rules.turns.hull_left(vessel), vessel.strength


def loyalty_of(vessel: Vessel) -> str:
    """Return a crew's loyalty: "low", "medium" or "high"."""
    outfit = vessel.spec.outfit
    # Loyalty is free text on a sheet, so any other word leaves it to the crew's quality.
    return loyalty_among(vessel.loyalty, outfit.loyalty, outfit.crew.loyalty)


def breaking_point(vessel: Vessel) -> int:
    """Return the percentage of a ship's hull or hands whose loss breaks its crew."""
    return vessel.spec.battles.morale.breaking_point(loyalty_of(vessel))


def check_morale(fight: Fight[V], vessel: V) -> None:
    """Break a ship's crew if it has lost too much of what it brought to this fight."""
    if not (vessel.routed or vessel.out) and (cause := breaking_cause(fight, vessel)):
        vessel.routed = True
        fight.log("morale", vessel, cause=cause)


def breaking_cause(fight: Fight[V], vessel: V, share: int = 100) -> str:
    """Name the loss that has taken a crew `share` percent of the way to breaking, or ""."""
    if vessel.rallied or not (vessel.began_with and vessel.can.carry_crew):
        return ""
    percent, now = breaking_point(vessel) * share / 100, hull_and_hands(fight, vessel)
    for cause, before, left in zip(("hull", "hands"), vessel.began_with, now, strict=True):
        if left < before and (before - left) * 100 >= before * percent:
            return cause
    side = [each for each in fight.vessels if each.side == vessel.side]
    lost = sum(each.fate in ("sunk", "taken") for each in side)
    percent = vessel.spec.battles.morale.side * share / 100
    return "ships" if lost and lost * 100 >= len(side) * percent else ""
