"""Plan a Redmoon ship's route round land and reefs, allowing for its length and for the wind.

The grid is of squares, so that each of its eight steps is a heading that the ship can take.
Costs are in rounds.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from shipwright.battle.captain.pathfinding import LAND, REEF, Cell, Pieces, RouteSearch, worst_near
from shipwright.battle.play.sight import terrain_of
from shipwright.battle.state.scene import Point, Terrain
from shipwright.rules.redmoon.board import AHEAD
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

SPACING = 30  # feet from one cell to the next
MARGIN = 15  # feet of water wanted round the hull, since a ship is seldom on a cell's centre
TIGHT, TOO_TIGHT = 3, 40  # the cost of a step with less than that, and of one that grounds an end
SLACK = 3  # cells that a route may add to the best, and still be weighed
WIDEST_GOAL = 300  # feet round a mark within which the nearest place is looked for
LONGEST_ROUTE = 2400  # feet; of a longer one, only the beginning is planned
NEAR_HULLS = 300  # feet within which a stopped ship is planned for
REEF_IN_SIGHT = 5  # steps
LONGEST_RUN = 90  # feet from the ship, within which a route knows the rounds to go
CELLS_KEPT = LONGEST_RUN // SPACING + 2

STEPS = tuple((round(east), round(south)) for east, south in AHEAD)  # by heading


class Obstacles:
    """The land and reefs that hinder a hull of one size, and what each step among them costs."""

    def __init__(self, land: Pieces, reefs: Pieces, length: int, beam: int) -> None:
        self.land, self.reefs, self.length, self.beam = land, reefs, length, beam
        self.turning_room = (length + beam) / 2 + MARGIN
        self._factors: dict[Cell, tuple[int, ...]] = {}

    def worst_near(self, start: Point, end: Point, margin: float) -> int:
        """Return the worst that lies within `margin` of a straight course: `LAND`, `REEF` or 0."""
        return worst_near(self.land, self.reefs, start, end, margin)

    def factors(self, cell: Cell) -> tuple[int, ...]:
        """For each heading, how many times the usual cost it is to sail into a cell."""
        if cell not in self._factors:
            point, within = _centre(cell), self.turning_room + SPACING * math.sqrt(2)
            land, reefs = (_near(each, point, within) for each in (self.land, self.reefs))
            self._factors[cell] = tuple(
                self._factor(land, reefs, point, heading) if land or reefs else 1
                for heading in range(len(STEPS))
            )
        return self._factors[cell]

    def _factor(self, land: Pieces, reefs: Pieces, end: Point, heading: int) -> int:
        start = end[0] - SPACING * STEPS[heading][0], end[1] - SPACING * STEPS[heading][1]
        east, south = (each * self.length / 2 for each in AHEAD[heading])
        stern, bow = (start[0] - east, start[1] - south), (end[0] + east, end[1] + south)
        if not worst_near(land, reefs, stern, bow, self.beam / 2 + MARGIN):
            return 1
        touched = worst_near(land, reefs, stern, bow, self.beam / 2)
        if touched == LAND:
            return LAND if worst_near(land, (), start, end, self.beam / 2) else TOO_TIGHT
        return touched or TIGHT


def _near(pieces: Pieces, point: Point, within: float) -> Pieces:
    """Return the parts of these pieces that come within a distance of a point."""
    found = []
    for piece in pieces:
        if math.dist(piece.bounds[:2], point) <= piece.bounds[2] + within:
            spots = tuple(s for s in piece.spots if math.dist(s, point) <= piece.radius + within)
            if spots:
                found.append(replace(piece, spots=spots))
    return tuple(found)


_obstacles = lru_cache(maxsize=32)(Obstacles)


def obstacles_for(fight: RedmoonFight, vessel: RedmoonVessel, hulls: Pieces = ()) -> Obstacles:
    """Return the terrain that hinders a ship, and these hulls. Ships of one size share it."""
    spec, pieces = vessel.spec, list(terrain_of(fight, vessel.spec))
    land = tuple(piece for piece, kind in pieces if kind.is_land and not vessel.can.fly)
    reefs = tuple(piece for piece, kind in pieces if kind.is_shoal and not spec.hull.shallow)
    return _obstacles(land + hulls, reefs, spec.length, spec.beam)


def stopped_hulls(fight: RedmoonFight, vessel: RedmoonVessel, goal: Point) -> Pieces:
    """Forts and stopped ships close by, as land to go round. One that is at the goal is not."""
    return tuple(
        _as_land(other)
        for other in fight.obstacles(vessel)
        if math.dist(goal, (other.x, other.y)) > other.spec.length / 2
        and (other.motion == "still" or not other.best_speed)
        and math.hypot(other.x - vessel.x, other.y - vessel.y) < NEAR_HULLS
        and not other.hidden
    )


def _as_land(vessel: RedmoonVessel) -> Terrain:
    """Return a row of circles that covers a hull, corners and all."""
    (east, south), spec = AHEAD[vessel.heading], vessel.spec
    count = math.ceil(spec.length / spec.beam)
    offsets = (spec.length * ((number + 0.5) / count - 0.5) for number in range(count))
    spots = tuple((vessel.x + east * each, vessel.y + south * each) for each in offsets)
    return Terrain("hull", spots, spec.beam / math.sqrt(2))


class Squares(NamedTuple):
    """The grid for one ship in one wind."""

    obstacles: Obstacles
    step_costs: tuple[float, ...]  # on open water, by heading

    def steps_into(self, cell: Cell) -> Iterator[tuple[Cell, float]]:
        x, y = cell
        factors = self.obstacles.factors(cell)
        for (east, south), cost, factor in zip(STEPS, self.step_costs, factors, strict=True):
            yield (x - east, y - south), cost * factor

    def least_cost(self, start: Point, end: Point) -> float:
        """Return the cost on the two headings nearest to the straight line. Places are in cells."""
        east, south = end[0] - start[0], end[1] - start[1]
        if east > 0:
            across, diagonal = 2, 3 if south > 0 else 1
        else:
            across, diagonal = 6, 5 if south > 0 else 7
        wide, tall, costs = abs(east), abs(south), self.step_costs
        if wide > tall:
            return tall * costs[diagonal] + (wide - tall) * costs[across]
        return wide * costs[diagonal] + (tall - wide) * costs[4 if south > 0 else 0]


class Route:
    """The rounds that it would take to reach a goal, from the places around a ship."""

    def __init__(self, grid: Squares, start: Cell, goals: tuple[Cell, ...]) -> None:
        self.grid = grid
        search = RouteSearch(grid, start, goals, SLACK * max(grid.step_costs))
        xs, ys = (range(each - CELLS_KEPT, each + CELLS_KEPT + 1) for each in start)
        self._costs = {cell: search.cost_from(cell) for cell in product(xs, ys)}
        self.crosses_reef = False  # soon, since the way round is too long or there is none
        cell = start
        for _ in range(REEF_IN_SIGHT):
            cell = search.next_cell.get(cell, cell)
            self.crosses_reef |= min(grid.obstacles.factors(cell)) >= REEF and bool(
                worst_near((), grid.obstacles.reefs, _centre(cell), _centre(cell), MARGIN)
            )

    def rounds_from(self, point: Point) -> float:
        """Return the rounds to go from a point near the ship, by the best corner of its square."""
        here = point[0] / SPACING, point[1] / SPACING
        return min(self._costs[cell] + self.grid.least_cost(here, cell) for cell in _corners(point))


_route = lru_cache(maxsize=1024)(Route)


def route_to(
    obstacles: Obstacles, speeds: list[float], start: Point, goal: Point, radius: float
) -> Route:
    """Find a route to within `radius` of a goal, for a ship with these speeds by heading."""
    if (distance := math.dist(start, goal)) > LONGEST_ROUTE:
        x, y = (a + (b - a) * LONGEST_ROUTE / distance for a, b in zip(start, goal, strict=True))
        goal, radius = (x, y), WIDEST_GOAL
    lengths = (SPACING * math.hypot(*step) for step in STEPS)
    costs = tuple(feet / max(1, speed) for feet, speed in zip(lengths, speeds, strict=True))
    # Of the cells round the ship, the one with most room stands for it.
    first = min(
        _corners(start),
        key=lambda cell: (min(obstacles.factors(cell)), math.dist(_centre(cell), start)),
    )
    return _route(Squares(obstacles, costs), first, _cells_within(goal, min(radius, WIDEST_GOAL)))


@lru_cache(maxsize=64)
def _cells_within(goal: Point, radius: float) -> tuple[Cell, ...]:
    """Return the cells well inside a circle or, if there are none, the nearest to its centre."""
    x, y, cells = round(goal[0] / SPACING), round(goal[1] / SPACING), int(radius / SPACING)
    square = product(range(x - cells, x + cells + 1), range(y - cells, y + cells + 1))
    inside = tuple(cell for cell in square if math.dist(_centre(cell), goal) <= radius - MARGIN)
    return inside or ((x, y),)


def _centre(cell: Cell) -> Point:
    return cell[0] * SPACING, cell[1] * SPACING


def _corners(point: Point) -> Iterator[Cell]:
    x, y = math.floor(point[0] / SPACING), math.floor(point[1] / SPACING)
    return product((x, x + 1), (y, y + 1))
