"""Find the cost of a route among islands and reefs, on whatever grid a rule set steers by."""

import math
from collections.abc import Collection, Iterable
from heapq import heappop, heappush
from typing import Protocol

from shipwright.battle.state.scene import Point, Terrain

Cell = tuple[int, int]
Pieces = tuple[Terrain, ...]

# The cost of a step, where open water costs 1. Land has a price too, so that there is always a
# route, even to a place on the shore.
REEF, LAND = 5, 200
MOST_CELLS = 12_000  # in one search; past that, a ship goes by the straight line


def worst_near(land: Pieces, reefs: Pieces, start: Point, end: Point, margin: float) -> int:
    """Return the worst that lies within `margin` of a straight course: `LAND`, `REEF` or 0."""
    for pieces, cost in ((land, LAND), (reefs, REEF)):
        for piece in pieces:
            if piece.is_near(start, end, margin):
                return cost
    return 0


class Grid(Protocol):
    def steps_into(self, cell: Cell, /) -> Iterable[tuple[Cell, float]]:
        """List each cell from which one step leads to this one, and the cost of that step."""

    def least_cost(self, start: Cell, end: Cell, /) -> float:
        """Return the cost between two cells on open water, which no route can beat."""


class RouteSearch:
    """The cost to the nearest goal from the cells along the best route, and beside it.

    It is an A* search from the goals back to the start. It goes on until it has covered the
    routes that cost up to `slack` more than the best.
    """

    def __init__(self, grid: Grid, start: Cell, goals: Collection[Cell], slack: float) -> None:
        self.grid, self.start, self.goals = grid, start, goals
        self.costs: dict[Cell, float] = {}
        self.next_cell: dict[Cell, Cell] = {}
        costs, least_cost, limit = self.costs, grid.least_cost, math.inf
        best_offers: dict[Cell, float] = {}
        # Of two cells that promise alike, the one that has come further is tried first.
        queue = sorted((least_cost(start, goal), 0.0, goal, goal) for goal in goals)
        while queue[0][0] < limit and len(costs) < MOST_CELLS:
            promise, minus_cost, cell, next_cell = heappop(queue)
            if cell in costs:
                continue
            costs[cell], self.next_cell[cell] = -minus_cost, next_cell
            if cell == start:
                limit = promise + slack
            for before, step in grid.steps_into(cell):
                if (cost := step - minus_cost) < best_offers.get(before, math.inf):
                    best_offers[before] = cost
                    heappush(queue, (cost + least_cost(start, before), -cost, before, cell))

    def cost_from(self, cell: Cell) -> float:
        """Cost to the goal. Unexplored cells cost more than the start."""
        if cell in self.costs:
            return self.costs[cell]
        if self.start in self.costs:
            return self.costs[self.start] + self.grid.least_cost(cell, self.start)
        return min(self.grid.least_cost(cell, goal) for goal in self.goals)
