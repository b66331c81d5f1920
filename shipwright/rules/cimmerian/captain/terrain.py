"""What the terrain means for the acting ship's courses, which are relative to that ship."""

from functools import cache

from shipwright.battle.captain.pathfinding import LAND, RouteSearch, obstacles
from shipwright.battle.sight import land_between, poor_visibility_between, terrain_of
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.board import AHEAD, hexes
from shipwright.rules.cimmerian.captain.courses import turned
from shipwright.rules.cimmerian.routes import Route
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

SLACK = 4  # hexes that a way round may add to the shortest, since a ship cannot turn at will


class TerrainView:
    """The terrain as it affects one ship, in one turn."""

    def __init__(self, fight: CimmerianFight) -> None:
        self.fight, self.vessel = fight, (vessel := fight.acting)
        self.place = board.centre(vessel.q, vessel.r)
        pieces = list(terrain_of(fight, vessel.spec))
        can_ground = not (vessel.level or vessel.spec.hull.shallow)
        self.obstacles = obstacles(
            tuple(piece for piece, kind in pieces if kind.is_land and piece.height >= vessel.level),
            tuple(piece for piece, kind in pieces if kind.is_shoal and can_ground),
            spacing=1,
            clearance=0,
        )
        self._shots: dict[tuple[int, int, int], bool] = {}

    def has_land_near(self) -> bool:
        """Whether the ship could run into land at its present level this turn."""
        return self.obstacles.danger(self.place, self.place, self.vessel.movement) == LAND

    def is_cut_off(self, q: int, r: int) -> bool:
        """Whether land or a reef lies about the straight way to a hex."""
        return bool(self.obstacles.danger(self.place, board.centre(q, r), margin=0.5))

    def distances_round(self, ends: list[tuple[int, int, int, int]], q: int, r: int) -> list[float]:
        """The hexes to this one from the end of each course; half more if it faces away."""
        search = RouteSearch(self.obstacles, self.place, board.centre(q, r), SLACK)
        to_go = cache(lambda q, r: search.cost_from(self._hex(q, r)))
        ways = []
        for q, r, _, facing in ends:
            here, (east, south) = to_go(q, r), AHEAD[facing]
            ways.append(here if to_go(q + east, r + south) < here else here + 0.5)
        return ways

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
