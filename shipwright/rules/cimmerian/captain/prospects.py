"""What a hex is worth to her: her fire from it, and the enemy's best reply.

Fire is counted as a share of each ship's best broadside, so that the two can be set against each
other whatever the ships' sizes.
"""

from functools import lru_cache

from shipwright.battle.captain.appraisal import Armament
from shipwright.rules.cimmerian.captain.courses import (
    Aspect,
    Courses,
    Offset,
    her_aspects,
    their_aspects,
)
from shipwright.rules.cimmerian.captain.marksman import broadsides
from shipwright.rules.cimmerian.vessel import CimmerianSpec

# Judgement, not rules.
NEXT_TURN = 0.4  # the weight of her own fire next turn
REPLY = 0.7  # and of the enemy's
AFTER_MOVING = 0.7  # how surely a ship brings to bear what does not bear yet
OUT_OF_TOUCH = 0.7  # for a hex that she could not even attack from, lest it seem a refuge
NEARNESS = 0.02  # for each hex from her enemy

Arms = Armament[CimmerianSpec]


class NextTurn(dict[Aspect, float]):
    """A ship's fire in her next turn: what bears as it begins, and what she can add by moving."""

    def __init__(self, arms: Arms, target: CimmerianSpec) -> None:
        self.fire = broadsides(arms, target)
        self.best = self.fire[1].best() or 1
        self.movement = int(arms.spec.movement)

    def __missing__(self, aspect: Aspect) -> float:
        before = self.fire[aspect.distance].of(aspect.mounts)
        nearer = self.fire[max(1, aspect.distance - self.movement)]
        after = nearer.best(fired=aspect.mounts if before else ())
        share = self[aspect] = (before + AFTER_MOVING * after) / self.best
        return share


_next_turn = lru_cache(maxsize=512)(NextTurn)


class Prospects(dict[Aspect, float]):
    """Her own side of it: what her ready weapons can fire now, and a part of what will follow."""

    def __init__(self, arms: Arms, ready: Arms, target: CimmerianSpec) -> None:
        self.fire = broadsides(ready, target)
        self.later = _next_turn(arms, target)

    def __missing__(self, aspect: Aspect) -> float:
        now = self.fire[aspect.distance].of(aspect.mounts) / self.later.best
        later = NEXT_TURN * self.later[aspect] or -OUT_OF_TOUCH
        worth = self[aspect] = now + later - NEARNESS * aspect.way_to_go
        return worth


_prospects = lru_cache(maxsize=1024)(Prospects)


@lru_cache(maxsize=1024)
def exchanges(
    courses: Courses, arms: Arms, ready: Arms, enemy: Arms, offset: Offset, facing: int
) -> list[float]:
    """Score each course: her fire from where it ends, less the best reply of an enemy so placed."""
    ours, theirs = _prospects(arms, ready, enemy.spec), _next_turn(enemy, arms.spec)
    aspects = zip(
        her_aspects(courses, arms.spec, offset),
        their_aspects(courses, enemy.spec, offset, facing),
        strict=True,
    )
    return [ours[hers] - REPLY * theirs[reply] for hers, reply in aspects]
