"""Finding a way among islands and reefs, on a lattice of hexagons laid over the chart."""

import math
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from shipwright.battle.scene import Point, Terrain

Cell = tuple[int, int]
Pieces = tuple[Terrain, ...]

# What it costs to enter a cell, where open water costs 1. Land has a price too, so that there is
# always a way, even from a place that is tight against the shore.
REEF, LAND = 5, 200
MOST_CELLS = 4000  # searched for one passage; past that she goes by the straight line
LONGEST_LEG = 14  # cells

_NEIGHBOURS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_ROW = math.sqrt(3) / 2


class Waters:
    """The dangers of a scene to one kind of hull, which needs `berth` of room on either side."""

    def __init__(self, land: Pieces, reefs: Pieces, spacing: float, berth: float) -> None:
        self.land, self.reefs, self.spacing, self.berth = land, reefs, spacing, berth
        self._costs: dict[Cell, int] = {}

    def danger(self, start: Point, end: Point, margin: float) -> int:
        """The worst that lies within `margin` of a straight course: `LAND`, `REEF` or 0."""
        if any(piece.is_near(start, end, margin) for piece in self.land):
            return LAND
        return REEF if any(piece.is_near(start, end, margin) for piece in self.reefs) else 0

    def cost(self, cell: Cell) -> int:
        if cell not in self._costs:
            point = self.point(cell)
            self._costs[cell] = self.danger(point, point, self.berth) or 1
        return self._costs[cell]

    def point(self, cell: Cell) -> Point:
        return (cell[0] + cell[1] / 2) * self.spacing, cell[1] * _ROW * self.spacing

    def cell(self, point: Point) -> Cell:
        row = math.floor(point[1] / self.spacing / _ROW)
        near = ((round(point[0] / self.spacing - r / 2), r) for r in (row, row + 1))
        return min(near, key=lambda cell: math.dist(self.point(cell), point))

    def waypoint(self, start: Point, goal: Point) -> Point:
        """What to steer for: the goal, or the farthest place on the way there that is in view."""
        if not self.danger(start, goal, self.berth):
            return goal
        way = [self.point(cell) for cell in Passage(self, start, goal).first_cells()]
        in_view = (place for place in reversed(way) if not self.danger(start, place, self.berth))
        return next(in_view, way[min(1, len(way) - 1)] if way else goal)


waters = lru_cache(maxsize=32)(Waters)


class Passage:
    """How far each cell is from a goal, going round what is in the way.

    It is an A* search from the goal towards the start, taken up again for any cell not yet reached.
    """

    def __init__(self, waters: Waters, start: Point, goal: Point) -> None:
        self.waters, self.start, self.goal = waters, waters.cell(start), waters.cell(goal)
        self._reached: dict[Cell, tuple[int, Cell]] = {}  # the cost from there, and the next cell
        self._open = [(0, 0, self.goal, self.goal)]

    def cost_from(self, cell: Cell) -> int:
        while cell not in self._reached:
            if len(self._reached) >= MOST_CELLS:
                return MOST_CELLS * LAND + _cells_apart(cell, self.goal)
            self._spread()
        return self._reached[cell][0]

    def first_cells(self) -> Iterator[Cell]:
        """The beginning of the best way, or nothing if none was found."""
        self.cost_from(cell := self.start)
        for _ in range(LONGEST_LEG):
            if cell == self.goal or cell not in self._reached:
                return
            yield (cell := self._reached[cell][1])

    def _spread(self) -> None:
        _, saving, cell, onward = heappop(self._open)
        if cell in self._reached:
            return
        self._reached[cell] = -saving, onward
        cost = self.waters.cost(cell) - saving
        for east, south in _NEIGHBOURS:
            if (beside := (cell[0] + east, cell[1] + south)) not in self._reached:
                # Of two that promise alike, the one that has come farther is tried first.
                heappush(self._open, (cost + _cells_apart(beside, self.start), -cost, beside, cell))


def _cells_apart(one: Cell, other: Cell) -> int:
    q, r = one[0] - other[0], one[1] - other[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2
