"""The moves that the computer weighs, and where an enemy would be from the end of each.

Everything here is relative to the moving ship, as if it faced 0 at the origin, so that what is
worked out for one turn can be cached for many.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from shipwright.design.ids import Position
from shipwright.rules.cimmerian.board import AHEAD, FACINGS, hexes
from shipwright.rules.cimmerian.gunnery import arc_refusal
from shipwright.rules.cimmerian.routes import DOWN, FORWARD, UP, Allowance, Route, routes
from shipwright.rules.cimmerian.vessel import CimmerianSpec

MOST_TURNS = 2  # a third is seldom of use, and doubles the courses
LOOKAHEAD = 2  # hexes beyond the bow, so that facing a place counts as nearer to it


class Offset(NamedTuple):
    """Where something is, relative to a ship."""

    q: int
    r: int
    level: int


def turned(q: int, r: int, sixths: int) -> tuple[int, int]:
    """Return an offset, swung clockwise about the origin."""
    for _ in range(sixths % FACINGS):
        q, r = -r, q + r
    return q, r


def distance_to_go(q: int, r: int, facing: int) -> float:
    """Count the hexes to a place at this offset, plus a little if the ship faces elsewhere."""
    east, south = AHEAD[facing]
    return (3 * hexes(q, r) + hexes(q - LOOKAHEAD * east, r - LOOKAHEAD * south)) / 4


@dataclass(frozen=True, eq=False, slots=True)
class Aspect:
    """A target's range from a ship, and what bears on it. Equal ones are one object: a fast key."""

    distance: int
    mounts: frozenset[Position]  # those that bear
    distance_to_go: float


_aspect = cache(Aspect)


class _Aspects(dict[tuple[int, int, int, int], Aspect]):
    """A ship's aspects, by the target's offset, the ship's facing, and the levels between them."""

    def __init__(self, spec: CimmerianSpec) -> None:
        self.spec = spec

    def __missing__(self, key: tuple[int, int, int, int]) -> Aspect:
        q, r, facing, below = key
        if facing:
            aspect = self[*turned(q, r, -facing), 0, below]
        else:
            distance = hexes(q, r) + abs(below)
            mounts = Position if distance <= self.spec.reach else ()
            bearing = frozenset(each for each in mounts if not arc_refusal(self.spec, each, *key))
            aspect = _aspect(distance, bearing, distance_to_go(q, r, 0) + abs(below))
        self[key] = aspect
        return aspect


_ASPECTS: dict[tuple[int | None, ...], _Aspects] = {}


@lru_cache(maxsize=256)
def _aspects(spec: CimmerianSpec) -> _Aspects:
    """Return one table serves all ships with the same arcs and reach."""
    gunnery = spec.rules.gunnery
    downward = (gunnery.hexes_per_level_down(spec.hull, each) for each in Position)
    arcs = spec.reach, spec.can.attack_all_round, gunnery.end_arc, gunnery.side_arc, *downward
    return _ASPECTS.setdefault(arcs, _Aspects(spec))


class Courses:
    """A ship's routes on one level, after each of these climbs or before each of these dives."""

    def __init__(self, allowance: Allowance, levels: tuple[int, ...]) -> None:
        found: dict[tuple[int, int, int, int], Route] = {}
        for level in levels:
            climb, dive = UP * level, DOWN * -level
            for flat in _level_allowances(allowance, abs(level)):
                for q, r, _, facing, steps in routes(0, flat):
                    route = Route(q, r, level, facing, climb + steps + dive)
                    found.setdefault((q, r, level, facing), route)
        self.routes = list(found.values())
        self.ends = list(found)


def step_orders(route: Route) -> Iterator[str]:
    """List a route's steps and, if it is a sidestep, the same with the sidestep taken sooner."""
    yield (steps := route.steps)
    while not route.facing and steps.startswith(FORWARD) and steps.strip(FORWARD):
        yield (steps := steps[1:] + FORWARD)


def _level_allowances(allowance: Allowance, levels: int) -> list[Allowance]:
    """List what is left to spend after a change of level, paid for in Movement or in maneuvers."""
    movement, free_turns, maneuvers, level_cost, _, _ = allowance
    left = []
    for spent in range(min(levels, maneuvers) + 1):
        turns = min(MOST_TURNS, free_turns + maneuvers - spent)
        left.append(Allowance(movement - (levels - spent) * level_cost, turns, 0, 0, 0, 0))
    return [each for each in left if each.movement >= 0]


courses = lru_cache(maxsize=512)(Courses)


@lru_cache(maxsize=2048)
def our_aspects(courses: Courses, spec: CimmerianSpec, enemy: Offset) -> list[Aspect]:
    """List the enemy's aspect from the moving ship, at the end of each course."""
    aspects, (enemy_q, enemy_r, enemy_level) = _aspects(spec), enemy
    return [
        aspects[enemy_q - q, enemy_r - r, facing, level - enemy_level]
        for q, r, level, facing in courses.ends
    ]


@lru_cache(maxsize=2048)
def their_aspects(
    courses: Courses, spec: CimmerianSpec, enemy: Offset, facing: int
) -> list[Aspect]:
    """List the moving ship's aspect from such an enemy, at the end of each course."""
    aspects, (enemy_q, enemy_r, enemy_level) = _aspects(spec), enemy
    return [
        aspects[q - enemy_q, r - enemy_r, facing, enemy_level - level]
        for q, r, level, _ in courses.ends
    ]
