"""What the terrain means for the acting ship's courses, which are relative to that ship."""

from functools import cache, lru_cache
from itertools import product

from shipwright.battle.captain.pathfinding import LAND, Cell, Pieces, RouteSearch, worst_near
from shipwright.battle.play.sight import land_between, poor_visibility_between, terrain_of
from shipwright.battle.state.scene import Point
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.board import AHEAD, FACINGS, hexes
from shipwright.rules.cimmerian.captain.courses import turned
from shipwright.rules.cimmerian.routes import Route
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

SLACK = 4  # hexes that a way round may add to the shortest, since a ship cannot turn at will
TURN_COST = 0.3  # hexes; three turns must cost less than one hex gains
WIDEST_GOAL = 6  # hexes round a mark within which the nearest one is looked for
HALF_A_HEX = 0.58  # from its centre to a corner


class HexGrid:
    """The land and reefs that hinder a ship at one level, as a grid to search for a route."""

    def __init__(self, land: Pieces, reefs: Pieces) -> None:
        self.land, self.reefs = land, reefs
        self._steps: dict[Cell, list[tuple[Cell, int]]] = {}

    def worst_near(self, start: Point, end: Point, margin: float) -> int:
        """Return the worst that lies within `margin` of a straight course: `LAND`, `REEF` or 0."""
        return worst_near(self.land, self.reefs, start, end, margin)

    def steps_into(self, cell: Cell) -> list[tuple[Cell, int]]:
        if cell not in self._steps:
            point = board.centre(*cell)
            cost = self.worst_near(point, point, 0) or 1
            self._steps[cell] = [((cell[0] - q, cell[1] - r), cost) for q, r in AHEAD]
        return self._steps[cell]

    def least_cost(self, start: Cell, end: Cell) -> int:
        return hexes(start[0] - end[0], start[1] - end[1])


_grid = lru_cache(maxsize=32)(HexGrid)


class TerrainView:
    """The terrain as it affects one ship, in one turn."""

    def __init__(self, fight: CimmerianFight) -> None:
        self.fight, self.vessel = fight, (vessel := fight.acting)
        self.place = board.centre(vessel.q, vessel.r)
        pieces = list(terrain_of(fight, vessel.spec))
        can_ground = not (vessel.level or vessel.spec.hull.shallow)
        self.grid = _grid(
            tuple(piece for piece, kind in pieces if kind.is_land and piece.height >= vessel.level),
            tuple(piece for piece, kind in pieces if kind.is_shoal and can_ground),
        )
        self._shots: dict[tuple[int, int, int], bool] = {}

    def has_land_near(self) -> bool:
        """Whether the ship could run into land at its present level this turn."""
        return self.grid.worst_near(self.place, self.place, self.vessel.movement) == LAND

    def is_cut_off(self, q: int, r: int) -> bool:
        """Whether land or a reef lies about the straight way to a hex."""
        return bool(self.grid.worst_near(self.place, board.centre(q, r), margin=0.5))

    def distances_round(
        self, ends: list[tuple[int, int, int, int]], q: int, r: int, radius: float
    ) -> list[float]:
        """Count hexes from each course's end to within `radius` of this one, round obstacles."""
        start = self.vessel.q, self.vessel.r
        search = RouteSearch(self.grid, start, _hexes_within(q, r, radius), SLACK)
        to_go = cache(lambda q, r: search.cost_from(self._hex(q, r)))

        @cache
        def onward(q: int, r: int) -> list[int]:
            """List the facings that lead along the route."""
            here = to_go(q, r)
            next_hexes = ((q + east, r + south) for east, south in AHEAD)
            return [
                facing
                for facing, each in enumerate(next_hexes)
                if to_go(*each) + self.grid.steps_into(self._hex(*each))[0][1] <= here
            ]

        return [
            to_go(q, r)
            + TURN_COST * min((_turns(facing, each) for each in onward(q, r)), default=0)
            for q, r, _, facing in ends
        ]

    def has_shot(self, route: Route, enemy: CimmerianVessel) -> bool:
        """Whether land and fog would allow a shot at the enemy from where a route ends."""
        if (end := route[:3]) not in self._shots:
            q, r = self._hex(route.q, route.r)
            self._shots[end] = self._is_clear(q, r, self.vessel.level + route.level, enemy)
        return self._shots[end]

    def _is_clear(self, q: int, r: int, level: int, enemy: CimmerianVessel) -> bool:
        fight, spec = self.fight, self.vessel.spec
        start, end = board.pose_at(q, r, 0, level), board.pose(enemy)
        if land_between(fight, spec, start, end):
            return False
        fog = poor_visibility_between(fight, spec, start, end)
        distance = hexes(q - enemy.q, r - enemy.r) + abs(level - enemy.level)
        return not (fog and 0 < fog.sight_range < distance)

    def _hex(self, q: int, r: int) -> tuple[int, int]:
        q, r = turned(q, r, self.vessel.facing)
        return self.vessel.q + q, self.vessel.r + r


def _turns(facing: int, other: int) -> int:
    return min((facing - other) % FACINGS, (other - facing) % FACINGS)


def _hexes_within(q: int, r: int, radius: float) -> list[Cell]:
    """List a hex, and those that are surely within `radius` of any point in it."""
    rings = int(min(max(0, radius - HALF_A_HEX), WIDEST_GOAL))
    offsets = product(range(-rings, rings + 1), repeat=2)
    return [(q + east, r + south) for east, south in offsets if hexes(east, south) <= rings]
