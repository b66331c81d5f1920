"""Find a route among islands and reefs, on a grid of hexagons laid over the chart."""

import math
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from shipwright.battle.scene import Point, Terrain

Cell = tuple[int, int]
Pieces = tuple[Terrain, ...]

# What it costs to enter a cell, where open water costs 1. Land has a price too, so that there is
# always a way, even from a place that is tight against the shore.
REEF, LAND = 5, 200
MOST_CELLS = 4000  # in one search; past that, the ship goes by the straight line
LONGEST_LEG, REEF_IN_SIGHT = 14, 7  # cells

_NEIGHBOURS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_ROW = math.sqrt(3) / 2


class Waypoint(NamedTuple):
    place: Point
    is_over_reef: bool = False  # the way round is too long, or there is none


class Obstacles:
    """The land and reefs that block one kind of hull, which needs `clearance` on either side."""

    def __init__(self, land: Pieces, reefs: Pieces, spacing: float, clearance: float) -> None:
        self.spacing, self.clearance = spacing, clearance
        self._dangers = [
            (piece.bounds[:2], piece.bounds[2], piece, cost)
            for pieces, cost in ((land, LAND), (reefs, REEF))
            for piece in pieces
        ]
        self._costs: dict[Cell, int] = {}

    def danger(self, start: Point, end: Point, margin: float) -> int:
        """The worst that lies within `margin` of a straight course: `LAND`, `REEF` or 0."""
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        within = math.dist(middle, end) + margin
        for centre, radius, piece, cost in self._dangers:
            if math.dist(centre, middle) <= radius + within and piece.is_near(start, end, margin):
                return cost
        return 0

    def cost(self, cell: Cell) -> int:
        """What it costs to enter a cell."""
        if cell not in self._costs:
            point = self.point(cell)
            self._costs[cell] = self.danger(point, point, self.clearance) or 1
        return self._costs[cell]

    def point(self, cell: Cell) -> Point:
        """The centre of a cell."""
        return (cell[0] + cell[1] / 2) * self.spacing, cell[1] * _ROW * self.spacing

    def cell(self, point: Point) -> Cell:
        """The cell that a point is in."""
        row = math.floor(point[1] / self.spacing / _ROW)
        near = ((round(point[0] / self.spacing - r / 2), r) for r in (row, row + 1))
        return min(near, key=lambda cell: math.dist(self.point(cell), point))

    def waypoint(self, start: Point, goal: Point) -> Waypoint:
        """What to steer for: the goal, or the farthest place on the way there that is in view."""
        if not self.danger(start, goal, self.clearance):
            return Waypoint(goal)
        way = [self.point(cell) for cell in RouteSearch(self, start, goal).first_cells()] or [goal]
        must_cross = any(self.danger(place, place, 0) == REEF for place in way[:REEF_IN_SIGHT])
        allowed = REEF if must_cross else 0
        in_view = (
            each for each in way[::-1] if self.danger(start, each, self.clearance) <= allowed
        )
        return Waypoint(next(in_view, way[:2][-1]), must_cross)


obstacles = lru_cache(maxsize=32)(Obstacles)


class RouteSearch:
    """The best way from a place to a goal, and those that cost up to `slack` more.

    It is an A* search from the goal back to the start.
    """

    def __init__(self, obstacles: Obstacles, start: Point, goal: Point, slack: int = 0) -> None:
        self.start, self.goal = obstacles.cell(start), obstacles.cell(goal)
        self.costs: dict[Cell, int] = {}  # from each cell to the goal
        self.onward: dict[Cell, Cell] = {}
        costs, limit = self.costs, math.inf
        # Of two cells that promise alike, the one that has come farther is tried first.
        open_ = [(0, 0, self.goal, self.goal)]
        while open_[0][0] < limit and len(costs) < MOST_CELLS:
            promise, so_far, cell, onward = heappop(open_)
            if cell in costs:
                continue
            costs[cell], self.onward[cell] = -so_far, onward
            if cell == self.start:
                limit = promise + slack
            cost = costs[cell] + obstacles.cost(cell)
            for east, south in _NEIGHBOURS:
                if (beside := (cell[0] + east, cell[1] + south)) not in costs:
                    heappush(open_, (cost + _cells_apart(beside, self.start), -cost, beside, cell))

    def cost_from(self, cell: Cell) -> int:
        """Cost to the goal. Unexplored cells cost more than the start."""
        if cell in self.costs:
            return self.costs[cell]
        if self.start in self.costs:
            return self.costs[self.start] + _cells_apart(cell, self.start)
        return _cells_apart(cell, self.goal)

    def first_cells(self) -> Iterator[Cell]:
        """The beginning of the best way, or nothing if none was found."""
        cell = self.start
        for _ in range(LONGEST_LEG):
            if cell == self.goal or cell not in self.onward:
                return
            yield (cell := self.onward[cell])


def _cells_apart(one: Cell, other: Cell) -> int:
    q, r = one[0] - other[0], one[1] - other[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2
