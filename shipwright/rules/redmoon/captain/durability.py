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
    # The weakest section is holed first. By then every other has taken as much, which is `worn`.
    total, worn, afloat_chance = 0.0, 0, 1.0
    for holes, (section, survives) in enumerate(zip(left, _afloat_chances(spec), strict=True)):
        if section > 0:
            sections_standing = len(left) - holes
            total += afloat_chance * (section - worn) * sections_standing
            worn, afloat_chance = section, afloat_chance * survives
    return total


@lru_cache(maxsize=256)
def _afloat_chances(spec: RedmoonSpec) -> list[float]:
    """List a ship's chance of staying afloat at each hole in turn."""
    sections, sinking = len(spec.sections), spec.rules.sinking
    sailing = ((spec.sailing, "sailing"),)
    return [chance(sailing, sinking.difficulty(hole + 1, sections)) for hole in spec.sections]
