"""Score a position: the ship's fire from it, less the enemy's best reply.

Fire is counted as a share of each ship's best broadside, so that the two can be compared
whatever the ships' sizes.
"""

from functools import lru_cache

from shipwright.battle.captain.threats import Armament
from shipwright.rules.cimmerian.captain.courses import (
    Aspect,
    Courses,
    Offset,
    our_aspects,
    their_aspects,
)
from shipwright.rules.cimmerian.captain.shots import broadsides
from shipwright.rules.cimmerian.vessel import CimmerianSpec

NEXT_TURN = 0.4  # the weight of the ship's own fire next turn
REPLY = 0.7  # and of the enemy's
AFTER_MOVING = 0.7  # how surely a ship brings to bear what does not bear yet
OUT_OF_TOUCH = 0.7  # for a hex too far off to attack from, which would otherwise seem safe
NEARNESS = 0.02  # for each hex from the enemy

Arms = Armament[CimmerianSpec]


class NextTurn(dict[Aspect, float]):
    """A ship's fire in its next turn: what bears as that begins, and what moving can add."""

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


class OwnFire(dict[Aspect, float]):
    """What a ship's ready weapons can fire now, plus a part of what it can fire next turn."""

    def __init__(self, arms: Arms, ready: Arms, target: CimmerianSpec) -> None:
        self.fire = broadsides(ready, target)
        self.later = _next_turn(arms, target)

    def __missing__(self, aspect: Aspect) -> float:
        now = self.fire[aspect.distance].of(aspect.mounts) / self.later.best
        later = NEXT_TURN * self.later[aspect] or -OUT_OF_TOUCH
        worth = self[aspect] = now + later - NEARNESS * aspect.distance_to_go
        return worth


_own_fire = lru_cache(maxsize=1024)(OwnFire)


@lru_cache(maxsize=1024)
def exchanges(
    courses: Courses, arms: Arms, ready: Arms, enemy: Arms, offset: Offset, facing: int
) -> list[float]:
    """Score each course: the fire from where it ends, less the best reply of this enemy."""
    ours, theirs = _own_fire(arms, ready, enemy.spec), _next_turn(enemy, arms.spec)
    aspects = zip(
        our_aspects(courses, arms.spec, offset),
        their_aspects(courses, enemy.spec, offset, facing),
        strict=True,
    )
    return [ours[shot] - REPLY * theirs[reply] for shot, reply in aspects]
