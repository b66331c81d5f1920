"""The parts of a drawing: polygons and lines, each with a paint named for what it shows."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from math import cos, radians, sin, tau
from typing import NamedTuple

from shipwright.sheet.hull_shape import Point

XY = tuple[float, float]


class Paint(Enum):
    """What a shape shows. The window and the printer each choose a colour for it."""

    HULL = auto()
    DECK = auto()
    CASTLE = auto()  # any raised deck
    HOLD = auto()  # what is seen through a hatch
    SEAM = auto()  # between planks
    SPAR = auto()  # masts, yards, oars and benches
    ROPE = auto()
    IRON = auto()
    SAIL = auto()  # the ship's first colour, on an envelope too
    TRIM = auto()  # its second
    SHADE = auto()  # these two are see-through
    LIGHT = auto()
    MOUNT = auto()  # what a weapon stands on
    WEAPON = auto()
    SHOT = auto()
    STONE = auto()
    ROCK = auto()
    FOAM = auto()  # see-through


class Shape(NamedTuple):
    """A filled polygon or an open line."""

    paint: Paint
    points: tuple[Point, ...]
    width: float = 0  # of an open line with round ends; 0 for a filled polygon
    edged: bool = False  # a polygon with a thin dark line round it
    fine: bool = False  # a detail to leave out of a small drawing

    def placed(self, centre: XY, scale: float = 1, degrees: float = 0) -> "Shape":
        """Scale the shape and turn it clockwise about the origin, and then move it."""
        across, along = scale * cos(radians(degrees)), scale * sin(radians(degrees))
        points = (
            Point(centre[0] + x * across - y * along, centre[1] + x * along + y * across)
            for x, y in self.points
        )
        return self._replace(points=tuple(points), width=self.width * scale)

    def mirrored(self) -> "Shape":
        return self._replace(points=tuple(Point(-x, y) for x, y in self.points))


def area(paint: Paint, points: Iterable[XY], *, edged: bool = True, fine: bool = False) -> Shape:
    """Make a filled polygon."""
    return Shape(paint, tuple(Point(*each) for each in points), 0, edged, fine)


def line(paint: Paint, width: float, *points: XY, fine: bool = False) -> Shape:
    """Make an open line with round ends."""
    return Shape(paint, tuple(Point(*each) for each in points), width, fine=fine)


def pair(*shapes: Shape) -> list[Shape]:
    """Return each shape to starboard, and its twin to port."""
    return [each for shape in shapes for each in (shape, shape.mirrored())]


def circle(centre: XY, radius: float, sides: int = 16) -> list[XY]:
    """Return the corners of a polygon that stands for a circle."""
    turns = (tau * side / sides for side in range(sides))
    return [(centre[0] + radius * sin(turn), centre[1] - radius * cos(turn)) for turn in turns]


def box(left: float, top: float, right: float, bottom: float) -> list[XY]:
    """Return the corners of a rectangle."""
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def both_sides(starboard: Iterable[XY]) -> list[XY]:
    """Return a whole outline from its starboard half."""
    half = list(starboard)
    return [*half, *((-x, y) for x, y in reversed(half))]


def steps(start: float, end: float, count: int) -> list[float]:
    """Return evenly spaced numbers from `start` to `end`, both included."""
    return [start + (end - start) * step / count for step in range(count + 1)]


def smooth(points: Sequence[XY], *, closed: bool = False, between: int = 5) -> list[XY]:
    """Return a Catmull-Rom curve through the points. A point given twice makes a corner."""
    spots = [complex(*point) for point in points]
    ends = [spots[-1], *spots, *spots[:2]] if closed else [spots[0], *spots, spots[-1]]
    curve = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:], strict=False)
        if b != c
        for t in steps(0, 1, between)[:-1]
    ]
    return [(each.real, each.imag) for each in (*curve, *([] if closed else spots[-1:]))]


class Limb:
    """A curved body, neck, tail or tentacle: a spine, with a half width at each of its points."""

    def __init__(self, *joints: tuple[float, float, float]) -> None:
        self._spine = [complex(*each) for each in smooth([(x, y) for x, y, _ in joints])]
        self._widths = [w for _, w in smooth([(n, joint[2]) for n, joint in enumerate(joints)])]

    def at(self, along: float, across: float = 0) -> XY:
        """Return the point so far along the limb (0 to 1), and across it (−1 to 1)."""
        last = len(self._spine) - 1
        index = min(int(along * last), last - 1)
        start, end = self._point(index, across), self._point(index + 1, across)
        point = start + (end - start) * (along * last - index)
        return point.real, point.imag

    def _point(self, index: int, across: float) -> complex:
        spine = self._spine
        ahead = spine[min(index + 1, len(spine) - 1)] - spine[max(index - 1, 0)]
        return spine[index] - 1j * ahead / abs(ahead) * across * max(self._widths[index], 0)

    def strip(self, left: float = -1, right: float = 1) -> list[XY]:
        """Return the outline of all of it, or of a stripe along it."""
        places = steps(0, 1, len(self._spine) - 1)
        return [*(self.at(t, left) for t in places), *(self.at(t, right) for t in places[::-1])]
