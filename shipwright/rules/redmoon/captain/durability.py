"""Estimate how much more damage a Redmoon ship can take."""

from functools import lru_cache

from shipwright.rules.redmoon.checks import chance
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonSpec, RedmoonVessel


def burning(vessel: RedmoonVessel) -> float:
    """Return the mean damage that the fires in a ship's hull do in a round."""
    return sum([fire.dice * (fire.sides + 1) / 2 for fire in vessel.fires if fire.part != RIGGING])


def durability(vessel: RedmoonVessel) -> float:
    """Estimate the damage that would sink a hull, less what its fires are about to do."""
    if vessel.spec.can.sink:
        hull = _durability(vessel.spec, *vessel.damage.items())
    else:
        hull = max(1, vessel.spec.health - sum(vessel.damage.values()) - vessel.driven_off_at)
    return max(0, hull - burning(vessel)) if vessel.fires else hull


@lru_cache(maxsize=256)
def _durability(spec: RedmoonSpec, *damage: tuple[int, int]) -> float:
    """Expected damage to sink: shots fall evenly on the sections, and any hole may sink it."""
    taken = dict(damage)
    left = sorted([spec.av[part] - taken.get(part, 0) for part in spec.sections])
    total, worn, afloat = 0.0, 0, 1.0
    for holes, (section, survives) in enumerate(zip(left, _survival(spec), strict=True)):
        if section > 0:
            total += afloat * (section - worn) * (len(left) - holes)
            worn, afloat = section, afloat * survives
    return total


@lru_cache(maxsize=256)
def _survival(spec: RedmoonSpec) -> list[float]:
    """List a ship's chance of staying afloat at each hole in turn."""
    sections, sinking = len(spec.sections), spec.rules.sinking
    sailing = ((spec.sailing, "sailing"),)
    return [chance(sailing, sinking.difficulty(hole + 1, sections)) for hole in spec.sections]
