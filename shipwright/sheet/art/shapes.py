"""What a drawing is made of: polygons and lines, each named for what it shows."""

from collections.abc import Iterable
from enum import Enum, auto
from math import cos, radians, sin, tau
from typing import NamedTuple

from shipwright.sheet.hull_shape import Point

XY = tuple[float, float]


class Paint(Enum):
    HULL = auto()
    DECK = auto()
    CASTLE = auto()  # any raised deck
    HOLD = auto()  # what is seen through a hatch
    SEAM = auto()  # between planks
    SPAR = auto()  # masts, yards, oars and benches
    ROPE = auto()
    IRON = auto()
    SAIL = auto()  # her first colour, on an envelope too
    TRIM = auto()  # her second
    SHADE = auto()  # these two are see-through
    LIGHT = auto()
    MOUNT = auto()  # what a weapon stands on
    WEAPON = auto()
    SHOT = auto()


class Shape(NamedTuple):
    paint: Paint
    points: tuple[Point, ...]
    width: float = 0  # of an open line with round ends; 0 for a filled polygon
    edged: bool = False  # a polygon with a thin dark line round it
    fine: bool = False  # a detail to leave out of a small drawing

    def placed(self, centre: XY, scale: float = 1, degrees: float = 0) -> "Shape":
        """Scaled and turned clockwise about the origin, and then moved."""
        across, along = scale * cos(radians(degrees)), scale * sin(radians(degrees))
        points = (
            Point(centre[0] + x * across - y * along, centre[1] + x * along + y * across)
            for x, y in self.points
        )
        return self._replace(points=tuple(points), width=self.width * scale)

    def mirrored(self) -> "Shape":
        return self._replace(points=tuple(Point(-x, y) for x, y in self.points))


def area(paint: Paint, points: Iterable[XY], *, edged: bool = True, fine: bool = False) -> Shape:
    return Shape(paint, tuple(Point(*each) for each in points), 0, edged, fine)


def line(paint: Paint, width: float, *points: XY, fine: bool = False) -> Shape:
    return Shape(paint, tuple(Point(*each) for each in points), width, fine=fine)


def pair(*shapes: Shape) -> list[Shape]:
    """Each shape to starboard, and its twin to port."""
    return [each for shape in shapes for each in (shape, shape.mirrored())]


def circle(centre: XY, radius: float, sides: int = 16) -> list[XY]:
    turns = (tau * side / sides for side in range(sides))
    return [(centre[0] + radius * sin(turn), centre[1] - radius * cos(turn)) for turn in turns]


def box(left: float, top: float, right: float, bottom: float) -> list[XY]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def both_sides(starboard: Iterable[XY]) -> list[XY]:
    """A whole outline from its starboard half."""
    half = list(starboard)
    return [*half, *((-x, y) for x, y in reversed(half))]


def steps(start: float, end: float, count: int) -> list[float]:
    """Evenly spaced numbers from `start` to `end`, with both."""
    return [start + (end - start) * step / count for step in range(count + 1)]
