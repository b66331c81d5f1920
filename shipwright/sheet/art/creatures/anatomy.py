"""The pieces that several creatures are drawn from."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from shipwright.sheet.art.shapes import (
    XY,
    Limb,
    Paint,
    Shape,
    area,
    both_sides,
    circle,
    line,
    pair,
    smooth,
    steps,
)


def blob(paint: Paint, *points: XY, edged: bool = True) -> Shape:
    """Return a rounded shape through these points."""
    return area(paint, smooth(points, closed=True), edged=edged)


def trunk(*starboard: XY, paint: Paint = Paint.SAIL) -> Iterator[Shape]:
    """Yield a rounded body from its starboard half, lit from port."""
    half = smooth(starboard)
    yield area(paint, both_sides(half))
    yield area(Paint.SHADE, [*half, *((x * 0.45, y) for x, y in half[::-1])], edged=False)
    glint = [*((x * -0.7, y) for x, y in half), *((x * -0.3, y) for x, y in half[::-1])]
    yield area(Paint.LIGHT, glint, edged=False)


def shaded_limb(limb: Limb, paint: Paint = Paint.SAIL) -> Iterator[Shape]:
    """Yield a limb with its light and shade."""
    yield area(paint, limb.strip())
    yield area(Paint.SHADE, limb.strip(0.35, 1), edged=False)
    yield area(Paint.LIGHT, limb.strip(-0.75, -0.35), edged=False, fine=True)


def scales(limb: Limb, start: float, end: float, rows: int) -> Iterator[Shape]:
    """Yield rows of small arcs along part of a limb."""
    step = (end - start) / rows
    for along in steps(start, end, rows):
        for side in (-0.62, 0.62):
            arc = ((along, side - 0.3), (along + step / 2, side), (along, side + 0.3))
            yield line(Paint.SHADE, 0.004, *(limb.at(*each) for each in arc), fine=True)


def spines(limb: Limb, start: float, end: float, count: int) -> Iterator[Shape]:
    """Yield a row of plates down the back, each overlapping the one behind."""
    step = (end - start) / count
    for along in steps(end - step, start, count - 1):
        plate = ((along, 0), (along + step * 0.4, 0.36), (along + step * 1.15, 0))
        points = [*plate, (along + step * 0.4, -0.36)]
        yield area(Paint.TRIM, [limb.at(*each) for each in points])


def eyes(centre: XY, radius: float) -> list[Shape]:
    """Return an eye at `centre`, and its twin on the other side."""
    x, y = centre
    pupil = line(Paint.MOUNT, radius * 0.7, (x, y - radius * 0.45), (x, y + radius * 0.45))
    return pair(area(Paint.WEAPON, circle(centre, radius, 10)), pupil)


def web(root: XY, tips: Sequence[XY], sag: float = 0.22) -> Iterator[Shape]:
    """Yield a fin or wing: ribs from one root, with skin that sags between their tips."""
    outline = [root]
    for (x, y), (next_x, next_y) in pairwise(tips):
        middle = (x + next_x) / 2, (y + next_y) / 2
        hollow = middle[0] + (root[0] - middle[0]) * sag, middle[1] + (root[1] - middle[1]) * sag
        outline += smooth([(x, y), hollow, (next_x, next_y)], between=4)
    yield area(Paint.TRIM, outline)
    for tip in tips[1:-1]:
        yield line(Paint.SHADE, 0.006, root, tip, fine=True)


def horned_head(centre: XY, size: float, degrees: float = 0) -> Iterator[Shape]:
    """Return a serpent's or dragon's head, `size` long."""
    horn = Limb((0.14, 0.2, 0.075), (0.27, 0.5, 0.055), (0.27, 0.85, 0))
    shapes = [
        *pair(area(Paint.SHOT, [(0.14, -0.4), (0.25, -0.3), (0.16, -0.24)], fine=True)),
        *trunk((0, -0.56), (0.12, -0.5), (0.16, -0.22), (0.3, 0.1), (0.24, 0.36), (0, 0.48)),
        *pair(area(Paint.DECK, horn.strip())),
        *eyes((0.17, 0), 0.075),
        *pair(line(Paint.MOUNT, 0.04, (0.05, -0.44), (0.07, -0.39), fine=True)),
        area(Paint.TRIM, both_sides([(0, -0.16), (0.06, 0.2), (0, 0.56)])),
    ]
    return (shape.placed(centre, size, degrees) for shape in shapes)


def ripples(centre: XY, radius: float, start: float = 0, end: float = 360) -> Iterator[Shape]:
    """Yield broken rings on the water, between two bearings."""
    for number, spread in enumerate((radius, radius * 1.13)):
        points = circle(centre, spread, 72)
        for first in range(int(start) // 5 + 3 * number, int(end) // 5 - 5, 9):
            arc = (points[index % 72] for index in range(first, first + 7 - 2 * number))
            yield line(Paint.FOAM, 0.012 - 0.004 * number, *arc)
