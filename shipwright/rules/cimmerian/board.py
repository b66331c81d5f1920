"""Cimmerian's board: hexes with their points up, in axial coordinates, and levels above them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from shipwright.battle.display import Point, Pose
from shipwright.battle.encounter.grid import ROW
from shipwright.battle.state.scene import Terrain
from shipwright.rules.cimmerian.numbers import TerrainNumbers
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

FACINGS = 6
DEGREES = 60
EAST = 90  # the heading of facing 0
AHEAD = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # one hex on, for each facing
ROOM_ABREAST = 2 * ROW  # between ships that start side by side
LONGEST_TRACED = 60  # hexes; a longer line is measured as a straight one, not hex by hex


def hexes(q: int, r: int) -> int:
    """Count the steps from the origin to a hex."""
    return (abs(q) + abs(r) + abs(q + r)) // 2


def centre(q: int, r: int) -> Point:
    """Return the place of a hex's centre on the board."""
    return q + r / 2, r * ROW


def hex_at(x: float, y: float) -> tuple[int, int]:
    """Return the hex that holds a place on the board."""
    row = math.floor(y / ROW)
    near = ((round(x - r / 2), r) for r in (row, row + 1))
    return min(near, key=lambda each: math.dist(centre(*each), (x, y)))


def bearing(q: int, r: int, facing: int) -> float:
    """Return the bearing of the hex at this offset, in degrees clockwise from the bow."""
    x, y = centre(q, r)
    return math.degrees(math.atan2(y, x)) - facing * DEGREES


def distance(vessel: CimmerianVessel, other: CimmerianVessel) -> int:
    """Return the range between two ships: hexes, plus the difference in level."""
    return hexes(vessel.q - other.q, vessel.r - other.r) + abs(vessel.level - other.level)


def touches(vessel: CimmerianVessel, other: CimmerianVessel) -> bool:
    """Return whether two ships are in neighbouring hexes on the same level."""
    return vessel.level == other.level and distance(vessel, other) == 1


def escape_distance(vessel: CimmerianVessel) -> int:
    return vessel.spec.rules.board.escape_distance


def sight_distances(vessel: CimmerianVessel) -> tuple[int, int]:
    return vessel.spec.rules.board.plain_sight, vessel.spec.rules.board.close_sight


def pose_at(q: int, r: int, facing: int, level: int) -> Pose:
    return Pose(*centre(q, r), (EAST + facing * DEGREES) % 360, level)


def pose(vessel: CimmerianVessel) -> Pose:
    return pose_at(vessel.q, vessel.r, vessel.facing, vessel.level)


def place(vessel: CimmerianVessel, pose: Pose) -> None:
    vessel.q, vessel.r = hex_at(pose.x, pose.y)
    vessel.facing = round((pose.heading - EAST) / DEGREES) % FACINGS
    vessel.level = max(vessel.spec.lowest, min(int(pose.level), vessel.spec.highest))


def start_position(vessel: CimmerianVessel, close: bool) -> tuple[float, float, int]:
    """Return how far from the middle a ship starts, the room beside it, and its level."""
    spec, board = vessel.spec, vessel.spec.rules.board
    across = board.close_start_distance if close else board.start_distance
    # Only side mounts fire down, so a ship without one starts on the water if it can.
    aloft = spec.lowest or spec.can.fly or any(gun.position.is_side for gun in spec.guns)
    return across / 2, ROOM_ABREAST, board.start_level if aloft else 0


def occupant(
    fight: CimmerianFight, vessel: CimmerianVessel, q: int, r: int, level: int
) -> CimmerianVessel | None:
    """Return the other ship that is in a hex on this level, if any."""
    for other in fight.vessels:
        is_there = other.q == q and other.r == r and other.level == level
        if is_there and other.is_in_the_way and other.index != vessel.index:
            return other
    return None


def terrain_in(
    fight: CimmerianFight, spec: CimmerianSpec, q: int, r: int
) -> Iterator[tuple[Terrain, TerrainNumbers]]:
    """List the pieces that cover a hex, each with its kind."""
    kinds = spec.rules.terrain
    pieces = fight.scene.terrain_at(centre(q, r)) if fight.scene.terrain else ()
    return ((piece, kinds[piece.type]) for piece in pieces if piece.type in kinds)


def land_in(
    fight: CimmerianFight, spec: CimmerianSpec, q: int, r: int, level: int
) -> TerrainNumbers | None:
    """Return the land in a hex that is as high as this level, if any."""
    pieces = terrain_in(fight, spec, q, r)
    return next((kind for piece, kind in pieces if kind.is_land and level <= piece.height), None)


def shoal_in(
    fight: CimmerianFight, spec: CimmerianSpec, q: int, r: int, level: int
) -> TerrainNumbers | None:
    """Return a reef in a hex that can harm such a ship on this level, if any."""
    if level or spec.hull.shallow:
        return None
    return next((kind for _, kind in terrain_in(fight, spec, q, r) if kind.is_shoal), None)


def in_the_way(
    fight: CimmerianFight, vessel: CimmerianVessel, q: int, r: int, level: int
) -> str | None:
    """Name the ship or land that keeps a ship out of a hex on this level."""
    if other := occupant(fight, vessel, q, r, level):
        return "Something unseen" if other.hidden else other.name
    if vessel.can.stand_on_land:
        return None
    land = fight.scene.terrain and land_in(fight, vessel.spec, q, r, level)
    return f"The {land.name.lower()}" if land else None


def land_near(
    fight: CimmerianFight, vessel: CimmerianVessel, reach: int
) -> Iterator[tuple[int, int, int]]:
    """List each hex and level within reach that land fills, as offsets from a ship."""
    spec, here = vessel.spec, centre(vessel.q, vessel.r)
    if not any(piece.is_near(here, here, reach) for piece in fight.scene.terrain):
        return
    for q, r in product(range(-reach, reach + 1), repeat=2):
        for piece, kind in terrain_in(fight, spec, vessel.q + q, vessel.r + r):
            if kind.is_land:
                levels = range(min(piece.height, spec.highest) + 1)
                yield from ((q, r, level - vessel.level) for level in levels)


def obstruction(fight: CimmerianFight, vessel: CimmerianVessel) -> str | None:
    obstacle = in_the_way(fight, vessel, vessel.q, vessel.r, vessel.level)
    return obstacle and f"{obstacle} is in that hex, on that level."


def crosses(piece: Terrain, start: Pose, end: Pose) -> bool:
    """Whether a line of hexes passes through one that the piece covers.

    A line along the edge between two hexes must have both covered.
    """
    if not piece.is_near((start.x, start.y), (end.x, end.y), margin=1):
        return False
    (q, r), (end_q, end_r) = hex_at(start.x, start.y), hex_at(end.x, end.y)
    if hexes(end_q - q, end_r - r) > LONGEST_TRACED:
        return piece.is_near((start.x, start.y), (end.x, end.y))
    return any(
        all(piece.contains(centre(q + east, r + south)) for east, south in step)
        for step in _line(end_q - q, end_r - r)
    )


@lru_cache(maxsize=4096)
def _line(q: int, r: int) -> list[set[tuple[int, int]]]:
    """List the hexes from the origin to this one: one a step, or two along an edge."""
    (x, y), steps = centre(q, r), max(1, hexes(q, r))
    # Shifted a little to each side, a line along an edge falls in both of its hexes.
    nudges = (-y * 1e-6, x * 1e-6), (y * 1e-6, -x * 1e-6)
    return [
        {hex_at(x * step / steps + east, y * step / steps + south) for east, south in nudges}
        for step in range(steps + 1)
    ]
