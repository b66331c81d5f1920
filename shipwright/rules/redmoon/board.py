"""Open water, in feet. A hull is a rectangle of her length and beam."""

import math

from shipwright.battle.view import Point, Pose
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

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
    return round(math.hypot(vessel.x - other.x, vessel.y - other.y))


def escape_distance(vessel: RedmoonVessel) -> int:
    return vessel.spec.rules.board.escape_distance


def pose(vessel: RedmoonVessel) -> Pose:
    return Pose(vessel.x, vessel.y, vessel.heading * DEGREES)


def place(vessel: RedmoonVessel, pose: Pose) -> None:
    vessel.x, vessel.y = round(float(pose.x), 3), round(float(pose.y), 3)
    vessel.heading = round(pose.heading / DEGREES) % POINTS


def station(vessel: RedmoonVessel, close: bool) -> tuple[float, float, int]:
    board = vessel.spec.rules.board
    across = board.close_start_distance if close else board.start_distance
    return across / 2, vessel.spec.beam + ROOM_ABREAST, 0


def obstruction(fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
    other = fouled(fight, vessel, vessel.heading)
    return f"{other.name} is in the way." if other else None


def fouled(fight: RedmoonFight, vessel: RedmoonVessel, heading: int) -> RedmoonVessel | None:
    """A ship that she would overlap if she lay where she is on this heading."""
    for other in _within(fight, vessel, 0):
        if all(abs(apart) < reach - TOUCH for _, apart, reach in _shadows(vessel, heading, other)):
            return other
    return None


def sea_room(
    fight: RedmoonFight, vessel: RedmoonVessel, heading: int, way: Point, feet: float
) -> tuple[float, RedmoonVessel | None]:
    """How much of a straight run, in any direction, she can make, and whom she then touches."""
    met = None
    for other in _within(fight, vessel, feet):
        first, last = -math.inf, math.inf
        for (east, south), apart, reach in _shadows(vessel, heading, other):
            closing = way[0] * east + way[1] * south
            if abs(closing) > TOUCH**2:
                one, two = (apart - reach) / closing, (apart + reach) / closing
                first, last = max(first, min(one, two)), min(last, max(one, two))
            elif abs(apart) >= reach - TOUCH:
                last = -math.inf
        if last - max(first, 0) > TOUCH and first <= feet + TOUCH**2:
            feet, met = max(first, 0), other
    return feet, met


def _within(fight: RedmoonFight, vessel: RedmoonVessel, feet: float) -> list[RedmoonVessel]:
    """The ships that are not plainly too far off to be met."""
    own = feet + (vessel.spec.length + vessel.spec.beam) / 2
    return [
        other
        for other in fight.others(vessel)
        if math.hypot(vessel.x - other.x, vessel.y - other.y)
        < own + (other.spec.length + other.spec.beam) / 2
    ]


def _shadows(
    vessel: RedmoonVessel, heading: int, other: RedmoonVessel
) -> list[tuple[Point, float, float]]:
    """Two rectangles overlap only if their shadows do along all four of their sides.

    For each: its direction, how far apart the centres are, and how far apart they touch.
    """
    shadows = []
    for point in (heading, heading + 2, other.heading, other.heading + 2):
        east, south = axis = AHEAD[point % POINTS]
        apart = (other.x - vessel.x) * east + (other.y - vessel.y) * south
        reach = _half_shadow(vessel, heading - point) + _half_shadow(other, other.heading - point)
        shadows.append((axis, apart, reach))
    return shadows


def _half_shadow(vessel: RedmoonVessel, points_off: int) -> float:
    across, along = AHEAD[points_off % POINTS]
    return (vessel.spec.length * abs(along) + vessel.spec.beam * abs(across)) / 2


def bearing_from(vessel: RedmoonVessel, x: float, y: float) -> Point:
    """How far a spot is ahead of her centre, and to starboard of it."""
    east, south = AHEAD[vessel.heading]
    x, y = x - vessel.x, y - vessel.y
    return x * east + y * south, y * east - x * south


def lies_alongside(
    vessel: RedmoonVessel, x: float, y: float, heading: int, to: RedmoonVessel
) -> bool:
    """Whether, from this place and heading, a plank would reach."""
    if (heading - to.heading) % (POINTS // 2):
        return False
    ahead, abeam = bearing_from(to, x, y)
    gap = abs(abeam) - (vessel.spec.beam + to.spec.beam) / 2
    abreast = abs(ahead) < (vessel.spec.length + to.spec.length) / 2 - TOUCH
    return abreast and -TOUCH <= gap <= vessel.spec.rules.boarding.gap + TOUCH


def is_alongside(vessel: RedmoonVessel, other: RedmoonVessel) -> bool:
    return lies_alongside(vessel, vessel.x, vessel.y, vessel.heading, other)


def bow(vessel: RedmoonVessel) -> Point:
    east, south = AHEAD[vessel.heading]
    return vessel.x + east * vessel.spec.length / 2, vessel.y + south * vessel.spec.length / 2


def nearest_section(vessel: RedmoonVessel, spot: Point) -> int | None:
    """Of those still standing."""
    length, sections = vessel.spec.length, len(vessel.spec.sections)
    from_bow = (length / 2 - bearing_from(vessel, *spot)[0]) * sections / length
    return min(vessel.standing, key=lambda part: abs(part + 0.5 - from_bow), default=None)
