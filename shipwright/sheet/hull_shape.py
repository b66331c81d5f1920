"""A hull from above, in feet: origin amidships, x to starboard, y towards the stern."""

from math import cos, pi
from typing import NamedTuple

_BOW = 0.36  # share of the length over which the bow narrows to its point
_STERN = 0.26
_TRANSOM = 0.56  # share of the beam left at the stern
_STATIONS = 32


class Point(NamedTuple):
    x: float
    y: float


def half_beam(length: float, beam: float, y: float) -> float:
    """How far the side is from the keel at `y`; the bow is at `-length / 2`."""
    along = min(max(y / length + 0.5, 0), 1)
    if along < _BOW:
        return beam / 2 * (1 - (1 - along / _BOW) ** 2)
    quarter = max(along - (1 - _STERN), 0) / _STERN
    return beam / 2 * (1 - (1 - _TRANSOM) * quarter**2)


def hull_outline(length: float, beam: float) -> tuple[Point, ...]:
    """A convex polygon, clockwise from the bow, that just fills `beam` by `length`."""
    # Stations crowd towards the ends, where the sides curve.
    stations = [-length / 2 * cos(pi * step / _STATIONS) for step in range(_STATIONS + 1)]
    starboard = [Point(half_beam(length, beam, y), y) for y in stations]
    return (*starboard, *(Point(-x, y) for x, y in reversed(starboard[1:])))
