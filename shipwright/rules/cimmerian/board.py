"""Hexes, with their points up, and levels above them."""

import math

from shipwright.battle.view import Point, Pose
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

FACINGS = 6
DEGREES = 60
EAST = 90  # the heading of facing 0
AHEAD = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # one hex on, for each facing
ROW = math.sqrt(3) / 2  # from one row of hexes to the next
ROOM_ABREAST = 2 * ROW


def hexes(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2


def centre(q: int, r: int) -> Point:
    return q + r / 2, r * ROW


def hex_at(x: float, y: float) -> tuple[int, int]:
    row = math.floor(y / ROW)
    near = ((round(x - r / 2), r) for r in (row, row + 1))
    return min(near, key=lambda each: math.dist(centre(*each), (x, y)))


def bearing(q: int, r: int, facing: int) -> float:
    """Of the hex at this offset, in degrees clockwise from the bow."""
    x, y = centre(q, r)
    return math.degrees(math.atan2(y, x)) - facing * DEGREES


def distance(vessel: CimmerianVessel, other: CimmerianVessel) -> int:
    return hexes(vessel.q - other.q, vessel.r - other.r) + abs(vessel.level - other.level)


def touches(vessel: CimmerianVessel, other: CimmerianVessel) -> bool:
    return vessel.level == other.level and distance(vessel, other) == 1


def escape_distance(vessel: CimmerianVessel) -> int:
    return vessel.spec.rules.board.escape_distance


def pose_at(q: int, r: int, facing: int, level: int) -> Pose:
    return Pose(*centre(q, r), (EAST + facing * DEGREES) % 360, level)


def pose(vessel: CimmerianVessel) -> Pose:
    return pose_at(vessel.q, vessel.r, vessel.facing, vessel.level)


def place(vessel: CimmerianVessel, pose: Pose) -> None:
    vessel.q, vessel.r = hex_at(pose.x, pose.y)
    vessel.facing = round((pose.heading - EAST) / DEGREES) % FACINGS
    vessel.level = max(vessel.spec.lowest, min(int(pose.level), vessel.spec.highest))


def station(vessel: CimmerianVessel, close: bool) -> tuple[float, float, int]:
    spec, board = vessel.spec, vessel.spec.rules.board
    across = board.close_start_distance if close else board.start_distance
    # Only side mounts fire down, so without one she starts on the water if she can.
    aloft = spec.lowest or any(gun.position.is_side for gun in spec.guns)
    return across / 2, ROOM_ABREAST, board.start_level if aloft else 0


def occupant(
    fight: CimmerianFight, vessel: CimmerianVessel, q: int, r: int, level: int
) -> CimmerianVessel | None:
    for other in fight.vessels:
        is_there = other.q == q and other.r == r and other.level == level
        if is_there and not other.out and other.index != vessel.index:
            return other
    return None


def obstruction(fight: CimmerianFight, vessel: CimmerianVessel) -> str | None:
    other = occupant(fight, vessel, vessel.q, vessel.r, vessel.level)
    return f"{other.name} is in that hex, on that level." if other else None
