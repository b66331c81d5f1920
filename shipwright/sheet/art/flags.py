"""A ship's flag and its staff."""

from functools import cache
from math import cos, sin, tau

from shipwright.sheet.art.hull_styles import HullAndRig
from shipwright.sheet.art.shapes import XY, Paint, Shape, area, box, circle, line
from shipwright.sheet.hull_shape import Bounds

HEIGHT_TO_WIDTH = 2 / 3
_DIAGONAL = [(0, 0), (0.35, 0), (3, 1.77), (3, 2), (2.65, 2), (0, 0.23)]
_PENNANT = [(0, 0.2), (1.4, 0.45), (3, 0.55), (1.9, 1), (3, 1.45), (1.4, 1.55), (0, 1.8)]


def flag_box(frame: HullAndRig) -> Bounds:
    """Return where the flag flies: to starboard of the stern, clear of the weapons."""
    width = 0.56 * frame.breadth
    top = -frame.bow - 0.7 * width * HEIGHT_TO_WIDTH
    return Bounds(frame.side(top) + 0.12 * frame.breadth, top, width, width * HEIGHT_TO_WIDTH)


def flag_staff(frame: HullAndRig) -> Shape:
    (left, top, _, height), size = flag_box(frame), frame.breadth
    root = top - 0.25 * size
    return line(
        Paint.HULL, 0.035 * size, (frame.side(root), root), (left, top), (left, top + height)
    )


@cache
def flag_shapes(emblem: str, emblem_paint: Paint) -> tuple[Shape, ...]:
    """Draw a flag 3 wide and 2 high, with its top left corner at the origin."""
    if emblem == "pennant":
        return (area(Paint.TRIM, _PENNANT),)
    points = ((0.8 if n % 2 == 0 else 0.33, tau * n / 10) for n in range(10))
    marks: dict[str, list[list[XY]]] = {
        "cross": [box(0.85, 0, 1.3, 2), box(0, 0.78, 3, 1.22)],
        "saltire": [
            [(x, y if rising else 2 - y) for x, y in _DIAGONAL] for rising in (False, True)
        ],
        "stripes": [box(0, 0.4, 3, 0.8), box(0, 1.2, 3, 1.6)],
        "star": [[(1.5 + far * sin(turn), 1.07 - far * cos(turn)) for far, turn in points]],
        "moon": [circle((1.5, 1), 0.72, 20)],
        "skull": [circle((1.5, 0.72), 0.45), box(1.25, 0.95, 1.75, 1.32)],
    }
    over = {
        "moon": [area(Paint.TRIM, circle((1.8, 0.92), 0.6, 20), edged=False)],
        "skull": [
            *(area(Paint.TRIM, circle((x, 0.78), 0.13, 8), edged=False) for x in (1.31, 1.69)),
            line(emblem_paint, 0.15, (0.85, 1.35), (2.15, 1.8)),
            line(emblem_paint, 0.15, (2.15, 1.35), (0.85, 1.8)),
        ],
    }
    charges = (area(emblem_paint, mark, edged=False) for mark in marks.get(emblem, ()))
    return (area(Paint.TRIM, box(0, 0, 3, 2)), *charges, *over.get(emblem, ()))
