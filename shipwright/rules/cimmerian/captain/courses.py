"""The moves that she weighs, and what each is worth against one enemy.

Everything here is seen from her own deck, as if she faced 0 at the origin, so that what is worked
out for one turn serves for many.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from shipwright.battle.captain.appraisal import Armament
from shipwright.design.ids import Position
from shipwright.rules.cimmerian.board import AHEAD, FACINGS, hexes
from shipwright.rules.cimmerian.captain.marksman import BROADSIDES, best_broadside, fire_from
from shipwright.rules.cimmerian.gunnery import arc_refusal
from shipwright.rules.cimmerian.routes import DOWN, UP, Allowance, Route, routes
from shipwright.rules.cimmerian.vessel import CimmerianSpec

# Judgement, not rules. Fire is counted as a share of each ship's best broadside.
NEXT_TURN = 0.4
REPLY = 0.7
AFTER_MOVING = 0.7  # how surely a ship brings to bear what does not bear yet
CAUTION = 1.5
LOOKAHEAD = 2  # hexes beyond her bow, so that facing a place counts as nearer to it

Arms = Armament[CimmerianSpec]


class Offset(NamedTuple):
    """Where something lies from her, and which way it faces."""

    q: int
    r: int
    level: int = 0
    facing: int = 0


def turned(q: int, r: int, sixths: int) -> tuple[int, int]:
    """An offset, swung clockwise about the origin."""
    for _ in range(sixths % FACINGS):
        q, r = -r, q + r
    return q, r


@lru_cache(maxsize=512)
def courses(allowance: Allowance) -> list[Route]:
    """Her level routes, each also after a climb or before a dive; the simplest first."""
    movement, free_turns, maneuvers, level_cost, up, down = allowance
    found: dict[tuple[int, int, int, int], Route] = {}
    for level in sorted(range(-down, up + 1), key=abs):
        climb, dive = UP * level, DOWN * -level
        for spent in {0, min(abs(level), maneuvers)}:  # maneuvers, on changing level
            if (left := movement - (abs(level) - spent) * level_cost) >= 0:
                flat = Allowance(left, free_turns + maneuvers - spent, 0, 0, 0, 0)
                for q, r, _, facing, steps in routes(0, flat):
                    route = Route(q, r, level, facing, climb + steps + dive)
                    found.setdefault((q, r, level, facing), route)
    return list(found.values())


@lru_cache(maxsize=2048)
def distances(allowance: Allowance, to: Offset) -> list[float]:
    """For each course, how far it leaves her from a place, with a little for facing it."""
    found = []
    for q, r, level, facing, _ in courses(allowance):
        q, r, (east, south) = to.q - q, to.r - r, AHEAD[facing]
        beyond = hexes(q - LOOKAHEAD * east, r - LOOKAHEAD * south)
        found.append((hexes(q, r) + beyond) / 2 + abs(to.level - level))
    return found


class Aspect(NamedTuple):
    """How a target lies from a ship."""

    distance: int
    mounts: frozenset[Position]  # those that bear


class _Aspects(dict[tuple[int, int, int, int], Aspect]):
    """By the target's offset, the ship's facing, and the levels that the target is below."""

    def __init__(self, spec: CimmerianSpec) -> None:
        self.spec = spec

    def __missing__(self, key: tuple[int, int, int, int]) -> Aspect:
        q, r, facing, below = key
        distance = hexes(q, r) + abs(below)
        if distance > self.spec.reach:
            aspect = Aspect(distance, frozenset())
        elif facing:
            aspect = self[*turned(q, r, -facing), 0, below]
        else:
            mounts = (each for each in Position if not arc_refusal(self.spec, each, *key))
            aspect = Aspect(distance, frozenset(mounts))
        self[key] = aspect
        return aspect


_aspects = lru_cache(maxsize=64)(_Aspects)


class Broadside:
    """What one ship's weapons can do to another, from any aspect, as a share of their best."""

    def __init__(self, arms: Arms, ready: Arms, target: CimmerianSpec, movement: int) -> None:
        self.arms, self.ready, self.target, self.movement = arms, ready, target, movement
        self.best = best_broadside(arms, target, 1) or 1
        self.aspects = _aspects(arms.spec)
        self.shares = cache(self._shares)

    def _shares(self, aspect: Aspect) -> tuple[float, float]:
        """What she can fire at once, and in her next turn: what bears, and then more by moving."""
        distance, bearing = aspect
        now = fire_from(self.ready, self.target, distance, bearing)
        before = fire_from(self.arms, self.target, distance, bearing)
        nearer = max(1, distance - self.movement)
        fired = bearing if before else frozenset()
        after = max(fire_from(self.arms, self.target, nearer, each - fired) for each in BROADSIDES)
        return now / self.best, (before + AFTER_MOVING * after) / self.best


broadside = lru_cache(maxsize=1024)(Broadside)


@lru_cache(maxsize=2048)
def exchanges(
    allowance: Allowance, enemy: Offset, ours: Broadside, theirs: Broadside
) -> list[float]:
    """For each course, her fire from where it ends, less the enemy's best reply."""
    found = []
    enemy_q, enemy_r, enemy_level, enemy_facing = enemy
    for q, r, level, facing, _ in courses(allowance):
        q, r, below = enemy_q - q, enemy_r - r, level - enemy_level
        now, later = ours.shares(ours.aspects[q, r, facing, below])
        reply = theirs.shares(theirs.aspects[-q, -r, enemy_facing, -below])[1]
        # She minds only such fire as she could answer: else she would never close.
        if reply > CAUTION * later:
            reply = CAUTION * later
        found.append(now + NEXT_TURN * later - REPLY * reply)
    return found
