"""When a crew breaks. What its ship does then is up to the computer, or to its player."""

from shipwright.battle.fight import Fight
from shipwright.battle.vessel import V, Vessel


def hull_and_hands(fight: Fight[V], vessel: V) -> tuple[int, int]:
    """What is left of a ship's hull, and of its crew and soldiers."""
    return fight.rules.turns.hull_left(vessel), vessel.strength


def breaking_point(vessel: Vessel) -> int:
    """The percentage of a ship's hull or hands whose loss breaks its crew."""
    outfit, morale = vessel.spec.outfit, vessel.spec.battles.morale
    # Loyalty is free text on a sheet, so any other word leaves it to the crew's quality.
    return morale.breaking_point(vessel.loyalty, outfit.loyalty, outfit.crew.loyalty)


def check_morale(fight: Fight[V], vessel: V) -> None:
    """Break a ship's crew if it has lost too much of what it brought to this fight."""
    if vessel.routed or vessel.out or not vessel.began_with or not vessel.can.carry_crew:
        return
    if cause := _cause(fight, vessel, vessel.began_with):
        vessel.routed = True
        fight.note("morale", vessel, cause=cause)


def _cause(fight: Fight[V], vessel: V, began_with: tuple[int, int]) -> str:
    percent, now = breaking_point(vessel), hull_and_hands(fight, vessel)
    for cause, before, left in zip(("hull", "hands"), began_with, now, strict=True):
        if left < before and (before - left) * 100 >= before * percent:
            return cause
    side = [each for each in fight.vessels if each.side == vessel.side]
    lost = sum(each.fate in ("sunk", "taken") for each in side)
    return "ships" if lost and lost * 100 >= len(side) * vessel.spec.battles.morale.side else ""
