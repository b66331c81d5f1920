"""How much more a Redmoon ship can be expected to take."""

from functools import lru_cache

from shipwright.rules.redmoon.checks import chance
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonSpec, RedmoonVessel


def burning(vessel: RedmoonVessel) -> float:
    """What the fires in her hull do in a round."""
    return sum([fire.dice * (fire.sides + 1) / 2 for fire in vessel.fires if fire.part != RIGGING])


def soundness(vessel: RedmoonVessel) -> float:
    """What her hull should take before she sinks, less what the fires aboard are about to do."""
    hull = _soundness(vessel.spec, *vessel.damage.items())
    return max(0, hull - burning(vessel)) if vessel.fires else hull


@lru_cache(maxsize=256)
def _soundness(spec: RedmoonSpec, *damage: tuple[int, int]) -> float:
    """Shots fall evenly on the sections that stand, and each new hole may be her last."""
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
    """Her chance of staying afloat at each hole in turn."""
    sections, sinking = len(spec.sections), spec.rules.sinking
    sailing = ((spec.sailing, "sailing"),)
    return [chance(sailing, sinking.difficulty(hole + 1, sections)) for hole in spec.sections]
