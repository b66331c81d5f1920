"""Forts from above, front up, 1 across. Each stands on a rock, which also suits it to dry land."""

from collections.abc import Callable, Iterator, Mapping
from math import cos, sin, tau

from shipwright.sheet.art.shapes import XY, Paint, Shape, area, box, circle, line, smooth, steps


def _rock(radius: float, squareness: float) -> Iterator[Shape]:
    def outline(scale: float) -> list[XY]:
        turns = [tau * step / 26 for step in range(26)]
        crags = (1 + 0.05 * sin(7 * turn) + 0.035 * cos(11 * turn + scale * 9) for turn in turns)
        reaches = (radius * scale * crag for crag in crags)
        return [
            (far * corner * sin(turn), far * corner * cos(turn))
            for far, turn in zip(reaches, turns, strict=True)
            for corner in [1 + squareness * sin(2 * turn) ** 2]
        ]

    yield area(Paint.FOAM, smooth(outline(1.06), closed=True, between=3), edged=False)
    yield area(Paint.ROCK, outline(1))
    yield area(Paint.LIGHT, outline(0.92), edged=False)


def _round_tower(centre: XY, radius: float, merlons: int, floor: Paint) -> Iterator[Shape]:
    shapes = [
        area(Paint.SHADE, circle((0.1, 0.12), 1.03, 32), edged=False),
        area(Paint.ROCK, circle((0, 0), 1, 32)),
        area(floor, circle((0, 0), 0.8, 32)),
    ]
    half = 0.3 * tau / merlons
    merlon = area(
        Paint.STONE, [(-half, -1), (half, -1), (half * 0.78, -0.76), (-half * 0.78, -0.76)]
    )
    shapes += [merlon.placed((0, 0), 1, 360 * number / merlons) for number in range(merlons)]
    return (shape.placed(centre, radius) for shape in shapes)


def _roof(corners: list[XY], peak: XY) -> Iterator[Shape]:
    """Yield a pointed roof, lit from the top left."""
    yield area(Paint.SHADE, [(x + 0.015, y + 0.02) for x, y in corners], edged=False)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        yield area(Paint.TRIM, [start, end, peak])
        faces_away = start[0] + start[1] + end[0] + end[1] > 2 * (peak[0] + peak[1])
        yield area(Paint.SHADE if faces_away else Paint.LIGHT, [start, end, peak], edged=False)


def tower() -> Iterator[Shape]:
    yield from _rock(0.62, 0)
    yield from _round_tower((0, 0), 0.5, 14, Paint.DECK)
    for x in steps(-0.32, 0.32, 8):
        reach = (0.38**2 - x**2) ** 0.5
        yield line(Paint.SEAM, 0.005, (x, -reach), (x, reach), fine=True)
    yield from _roof(circle((0, 0), 0.105, 8), (0, 0))


def fort() -> Iterator[Shape]:
    yield from _rock(0.56, 0.3)
    yield area(Paint.SHADE, box(-0.45, -0.45, 0.5, 0.51), edged=False)
    yield area(Paint.ROCK, box(-0.47, -0.47, 0.47, 0.47))
    yield area(Paint.STONE, box(-0.435, -0.435, 0.435, 0.435))
    for degrees in (0, 90, 180, 270):
        for x in steps(-0.27, 0.27, 6):
            merlon = area(Paint.STONE, box(x - 0.027, -0.475, x + 0.027, -0.43))
            yield merlon.placed((0, 0), 1, degrees)
            joint = line(Paint.ROCK, 0.003, (x + 0.045, -0.43), (x + 0.045, -0.27), fine=True)
            yield joint.placed((0, 0), 1, degrees)
    yield area(Paint.DECK, box(-0.27, -0.27, 0.27, 0.27))
    shadow = [(-0.27, -0.27), (0.27, -0.27), (0.27, -0.23), (-0.235, -0.23), (-0.235, 0.27)]
    yield area(Paint.SHADE, [*shadow, (-0.27, 0.27)], edged=False)
    yield area(Paint.STONE, circle((-0.15, -0.15), 0.035, 12), fine=True)
    yield area(Paint.MOUNT, circle((-0.15, -0.15), 0.02, 12), fine=True)
    for centre in ((0.19, -0.18), (0.14, -0.185), (0.185, -0.13)):
        yield area(Paint.SPAR, circle(centre, 0.022, 10), fine=True)
    yield from _roof(box(-0.14, -0.07, 0.14, 0.2), (0, 0.065))
    for centre in ((-0.385, -0.385), (0.385, -0.385), (-0.385, 0.385), (0.385, 0.385)):
        yield from _round_tower(centre, 0.135, 9, Paint.STONE)
        yield from _roof(circle(centre, 0.078, 8), centre)


FORTS: Mapping[str, Callable[[], Iterator[Shape]]] = {"tower": tower, "fort": fort}
