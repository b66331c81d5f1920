"""A hull from above, in feet: origin amidships, x to starboard, y towards the stern."""

from math import cos, pi
from typing import NamedTuple

_STATIONS = 32


class Point(NamedTuple):
    x: float
    y: float


class Bounds(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class HullTaper(NamedTuple):
    """How a hull narrows towards its ends."""

    bow: float = 0.36  # share of the length over which the bow narrows to its point
    stern: float = 0.26
    transom: float = 0.56  # share of the beam left at the stern


USUAL_TAPER = HullTaper()


def half_beam(length: float, beam: float, y: float, taper: HullTaper = USUAL_TAPER) -> float:
    """Return the distance from the keel to the side at `y`. The bow is at `-length / 2`."""
    along = min(max(y / length + 0.5, 0), 1)
    if along < taper.bow:
        return beam / 2 * (1 - (1 - along / taper.bow) ** 2)
    quarter = max(along - (1 - taper.stern), 0) / taper.stern
    return beam / 2 * max(1 - (1 - taper.transom) * quarter**2, 0)


def hull_outline(length: float, beam: float, taper: HullTaper = USUAL_TAPER) -> tuple[Point, ...]:
    """Return a convex polygon, clockwise from the bow, that just fills `beam` by `length`."""
    # Stations crowd towards the ends, where the sides curve.
    stations = [-length / 2 * cos(pi * step / _STATIONS) for step in range(_STATIONS + 1)]
    starboard = [Point(half_beam(length, beam, y, taper), y) for y in stations]
    return (*starboard, *(Point(-x, y) for x, y in reversed(starboard[1:])))


def midpoints(start: float, end: float, count: int) -> list[float]:
    """Return the middles of `count` equal steps."""
    return [start + (end - start) * (step + 0.5) / count for step in range(count)]
