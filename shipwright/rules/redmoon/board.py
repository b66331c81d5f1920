"""Redmoon's board: open water, in feet. A hull is a rectangle of its length and beam."""

import math
from functools import lru_cache

from shipwright.battle.display import Point, Pose
from shipwright.battle.state.scene import Terrain
from shipwright.rules.redmoon import shore
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonSpec, RedmoonVessel

POINTS = 8
DEGREES = 45
_SLANT = math.sqrt(0.5)
# One foot ahead, for each heading.
AHEAD: tuple[Point, ...] = (
    (0, -1),
    (_SLANT, -_SLANT),
    (1, 0),
    (_SLANT, _SLANT),
    (0, 1),
    (-_SLANT, _SLANT),
    (-1, 0),
    (-_SLANT, -_SLANT),
)
TOUCH = 1e-4  # hulls that overlap by less than this are only touching
ROOM_ABREAST = 60  # feet of water between neighbours at the start


def distance(vessel: RedmoonVessel, other: RedmoonVessel) -> int:
    """Return the range between two ships: the gap between their hulls."""
    x, y = other.x - vessel.x, other.y - vessel.y
    return gap(vessel.spec, vessel.heading, other.spec, other.heading, x, y)


@lru_cache(maxsize=4096)
def gap(
    ours: RedmoonSpec, heading: int, theirs: RedmoonSpec, other: int, x: float, y: float
) -> int:
    """Return the feet of water between two hulls on these headings, the second at this offset."""
    return round(
        min(
            _nearest_corner(ours, heading, theirs, other, x, y),
            _nearest_corner(theirs, other, ours, heading, -x, -y),
        )
    )


def _nearest_corner(
    ours: RedmoonSpec, heading: int, theirs: RedmoonSpec, other: int, x: float, y: float
) -> float:
    """Return the distance from the first hull to the nearest corner of the second."""
    east, south = AHEAD[heading]
    ahead, abeam = x * east + y * south, y * east - x * south
    half_length, half_beam, nearest = ours.length / 2, ours.beam / 2, math.inf
    for along, across in _corners(theirs.length, theirs.beam, (other - heading) % POINTS):
        along, across = abs(ahead + along) - half_length, abs(abeam + across) - half_beam
        squared = (along * along if along > 0 else 0) + (across * across if across > 0 else 0)
        if squared < nearest:
            nearest = squared
    return math.sqrt(nearest)


@lru_cache(maxsize=1024)
def _corners(length: int, beam: int, points_off: int) -> list[Point]:
    """Return how far each corner of a turned hull is ahead of its centre, and to starboard."""
    sine, cosine = AHEAD[points_off][0], -AHEAD[points_off][1]
    return [
        (along * cosine - across * sine, along * sine + across * cosine)
        for along in (length / 2, -length / 2)
        for across in (beam / 2, -beam / 2)
    ]


def escape_distance(vessel: RedmoonVessel) -> int:
    return vessel.spec.rules.board.escape_distance


def sight_distances(vessel: RedmoonVessel) -> tuple[int, int]:
    return vessel.spec.rules.board.plain_sight, vessel.spec.rules.board.close_sight


def pose(vessel: RedmoonVessel) -> Pose:
    return Pose(vessel.x, vessel.y, vessel.heading * DEGREES)


def place(vessel: RedmoonVessel, pose: Pose) -> None:
    vessel.x, vessel.y = round(float(pose.x), 3), round(float(pose.y), 3)
    vessel.heading = round(pose.heading / DEGREES) % POINTS


def start_position(vessel: RedmoonVessel, close: bool) -> tuple[float, float, int]:
    board = vessel.spec.rules.board
    across = board.close_start_distance if close else board.start_distance
    return (across + vessel.spec.length) / 2, vessel.spec.beam + ROOM_ABREAST, 0


def crosses(piece: Terrain, start: Pose, end: Pose) -> bool:
    """Return whether the straight line between two places passes over a piece of terrain."""
    return piece.is_near((start.x, start.y), (end.x, end.y))


def obstruction(fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
    obstacle = in_the_way(fight, vessel, vessel.heading)
    return obstacle and f"{obstacle} is in the way."


def in_the_way(fight: RedmoonFight, vessel: RedmoonVessel, heading: int) -> str | None:
    """Name the ship or land that a ship would overlap if it turned to this heading."""
    if other := overlapped_ship(fight, vessel, heading):
        return "Something unseen" if other.hidden else other.name
    land = fight.scene.terrain and shore.land_under_hull(fight, vessel, AHEAD[heading])
    return f"The {land.name.lower()}" if land else None


def overlapped_ship(
    fight: RedmoonFight, vessel: RedmoonVessel, heading: int
) -> RedmoonVessel | None:
    """Return a ship that this one would overlap if it turned to this heading."""
    for other in _ships_within(fight, vessel, 0):
        if all(
            abs(apart) < reach - TOUCH for _, apart, reach in _projections(vessel, heading, other)
        ):
            return other
    return None


def clear_distance(
    fight: RedmoonFight, vessel: RedmoonVessel, heading: int, direction: Point, feet: float
) -> tuple[float, RedmoonVessel | None]:
    """Return how many of these feet a ship can go in a direction, and whom it touches.

    A flying creature passes over any ship that it can fly right past. It never ends on one.
    """
    met = None
    if fight.scene.terrain:
        feet = shore.room_to_land(fight, vessel, AHEAD[heading], direction, feet)[0]
    overlaps = [
        (*_overlap_along(vessel, heading, direction, other), other)
        for other in _ships_within(fight, vessel, feet)
    ]
    if vessel.can.fly:  # farthest first, since stopping short of one ship may be on top of another
        overlaps.sort(key=lambda each: -each[0])
    for first, last, other in overlaps:
        is_met = last - max(first, 0) > TOUCH and first <= feet + TOUCH**2
        flies_past = vessel.can.fly and int(feet + TOUCH**2) >= last - TOUCH
        if is_met and not flies_past:
            feet, met = max(first, 0), other
    return feet, met


def _overlap_along(
    vessel: RedmoonVessel, heading: int, direction: Point, other: RedmoonVessel
) -> tuple[float, float]:
    """Return the feet of a run at which a ship would first and last overlap another.

    If they never would, the last is less than the first.
    """
    first, last = -math.inf, math.inf
    for (east, south), apart, reach in _projections(vessel, heading, other):
        closing = direction[0] * east + direction[1] * south
        if abs(closing) > TOUCH**2:
            one, two = (apart - reach) / closing, (apart + reach) / closing
            first, last = max(first, min(one, two)), min(last, max(one, two))
        elif abs(apart) >= reach - TOUCH:
            last = -math.inf
    return first, last


def _ships_within(fight: RedmoonFight, vessel: RedmoonVessel, feet: float) -> list[RedmoonVessel]:
    """List the ships that may be near enough to touch after a run of these feet."""
    own = feet + (vessel.spec.length + vessel.spec.beam) / 2
    return [
        other
        for other in fight.obstacles(vessel)
        if math.hypot(vessel.x - other.x, vessel.y - other.y)
        < own + (other.spec.length + other.spec.beam) / 2
    ]


def _projections(
    vessel: RedmoonVessel, heading: int, other: RedmoonVessel
) -> list[tuple[Point, float, float]]:
    """Project two hulls onto the direction of each of their sides.

    Two rectangles overlap only if all four projections do. Each item is the direction, how far
    apart the centres are along it, and how far apart they would be when touching.
    """
    projections = []
    for point in (heading, heading + 2, other.heading, other.heading + 2):
        east, south = axis = AHEAD[point % POINTS]
        apart = (other.x - vessel.x) * east + (other.y - vessel.y) * south
        reach = _half_projection(vessel, heading - point) + _half_projection(
            other, other.heading - point
        )
        projections.append((axis, apart, reach))
    return projections


def _half_projection(vessel: RedmoonVessel, points_off: int) -> float:
    across, along = AHEAD[points_off % POINTS]
    return (vessel.spec.length * abs(along) + vessel.spec.beam * abs(across)) / 2


def bearing_from(vessel: RedmoonVessel, x: float, y: float) -> Point:
    """Return how far a spot is ahead of a ship's centre, and to starboard of it."""
    east, south = AHEAD[vessel.heading]
    x, y = x - vessel.x, y - vessel.y
    return x * east + y * south, y * east - x * south


def would_be_alongside(
    vessel: RedmoonVessel, x: float, y: float, heading: int, to: RedmoonVessel
) -> bool:
    """Return whether a ship could try to board another from this place and heading."""
    if (heading - to.heading) % (POINTS // 2):
        return False
    ahead, abeam = bearing_from(to, x, y)
    water = abs(abeam) - (vessel.spec.beam + to.spec.beam) / 2
    abreast = abs(ahead) < (vessel.spec.length + to.spec.length) / 2 - TOUCH
    return abreast and -TOUCH <= water <= vessel.spec.rules.boarding.widest_gap + TOUCH


def is_alongside(vessel: RedmoonVessel, other: RedmoonVessel) -> bool:
    return would_be_alongside(vessel, vessel.x, vessel.y, vessel.heading, other)


def bow(vessel: RedmoonVessel) -> Point:
    """Return the place of a ship's bow."""
    east, south = AHEAD[vessel.heading]
    return vessel.x + east * vessel.spec.length / 2, vessel.y + south * vessel.spec.length / 2


def nearest_section(vessel: RedmoonVessel, spot: Point) -> int | None:
    """Return the standing section that is nearest to a spot."""
    length, sections = vessel.spec.length, len(vessel.spec.sections)
    from_bow = (length / 2 - bearing_from(vessel, *spot)[0]) * sections / length
    return min(vessel.standing, key=lambda part: abs(part + 0.5 - from_bow), default=None)
