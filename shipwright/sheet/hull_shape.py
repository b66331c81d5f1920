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


class Lines(NamedTuple):
    """How a hull narrows towards her ends."""

    bow: float = 0.36  # share of the length over which the bow narrows to its point
    stern: float = 0.26
    transom: float = 0.56  # share of the beam left at the stern


USUAL_LINES = Lines()


def half_beam(length: float, beam: float, y: float, lines: Lines = USUAL_LINES) -> float:
    """How far the side is from the keel at `y`; the bow is at `-length / 2`."""
    along = min(max(y / length + 0.5, 0), 1)
    if along < lines.bow:
        return beam / 2 * (1 - (1 - along / lines.bow) ** 2)
    quarter = max(along - (1 - lines.stern), 0) / lines.stern
    return beam / 2 * max(1 - (1 - lines.transom) * quarter**2, 0)


def hull_outline(length: float, beam: float, lines: Lines = USUAL_LINES) -> tuple[Point, ...]:
    """A convex polygon, clockwise from the bow, that just fills `beam` by `length`."""
    # Stations crowd towards the ends, where the sides curve.
    stations = [-length / 2 * cos(pi * step / _STATIONS) for step in range(_STATIONS + 1)]
    starboard = [Point(half_beam(length, beam, y, lines), y) for y in stations]
    return (*starboard, *(Point(-x, y) for x, y in reversed(starboard[1:])))


def spread(start: float, end: float, count: int) -> list[float]:
    """The middles of `count` equal steps."""
    return [start + (end - start) * (step + 0.5) / count for step in range(count)]
