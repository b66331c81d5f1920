"""The things that reach out from a hull: oars, prow, ram, rudder and armor."""

from collections.abc import Iterator
from itertools import pairwise

from shipwright.sheet.art.hull_styles import HullAndRig
from shipwright.sheet.art.shapes import (
    Paint,
    Shape,
    area,
    both_sides,
    circle,
    line,
    pair,
    steps,
)
from shipwright.sheet.hull_shape import midpoints

THICKEST_ARMOR = 3


def outboard_shapes(frame: HullAndRig) -> Iterator[Shape]:
    if frame.oars:
        yield from _oars(frame)
    yield from _ends(frame)


def _oars(frame: HullAndRig) -> Iterator[Shape]:
    count = frame.oars_a_side
    reach = frame.breadth * (0.42 if count > 1 else 0.8)
    oar = (
        line(Paint.SPAR, 0.055, (0, 0), (0, -0.7)),
        area(Paint.SPAR, both_sides([(0.025, -0.6), (0.06, -0.72), (0.05, -1)])),
    )
    for y in midpoints(-0.27 * frame.length, 0.29 * frame.length, count):
        yield from pair(*(part.placed((frame.side(y), y), reach, 108) for part in oar))


def _ends(frame: HullAndRig) -> Iterator[Shape]:
    """Yield the prow, any ram, and the rudder or sternpost."""
    size, style = frame.breadth, frame.style
    prows = {
        "stem": [line(Paint.HULL, 0.06, (0, 0.1), (0, -0.03))],
        "bowsprit": [
            *pair(line(Paint.ROPE, 0.012, (0, -0.46), (0.2, 0.42), fine=True)),
            area(Paint.SPAR, both_sides([(0.012, -0.5), (0.03, 0.2)])),
        ],
        "beak": [area(Paint.TRIM, both_sides([(0, -0.26), (0.045, -0.16), (0.075, 0.2)]))],
        "dragon": [
            area(Paint.HULL, both_sides([(0.025, -0.14), (0.04, 0.15)])),
            area(
                Paint.TRIM,
                both_sides(
                    [(0.025, -0.36), (0.04, -0.26), (0.07, -0.21), (0.1, -0.08), (0.02, -0.13)]
                ),
            ),
            *pair(area(Paint.SAIL, circle((0.032, -0.215), 0.013, 6), edged=False, fine=True)),
        ],
    }
    ram = [
        area(Paint.IRON, both_sides([(0, -0.4), (0.11, -0.14), (0.07, -0.14), (0.13, 0.26)])),
        area(Paint.LIGHT, [(0, -0.4), (0, 0.2), (-0.07, -0.14), (-0.11, -0.14)], edged=False),
    ]
    prow = [] if frame.ram and style.prow == "beak" else prows[style.prow]
    for part in (*(ram if frame.ram else ()), *prow):
        yield part.placed((0, frame.bow), size)
    tail = area(Paint.HULL, both_sides([(0.03, -0.15), (0.018, 0.1)]))
    yield tail.placed((0, -frame.bow), size)
    if not style.taper.transom:  # steered by an oar over the side
        y = frame.along(0.86)
        blade = area(Paint.SPAR, both_sides([(0.012, 0), (0.012, 0.2), (0.04, 0.26), (0.04, 0.5)]))
        yield blade.placed((-frame.side(y), y), size, 14)


def armor_shapes(frame: HullAndRig) -> Iterator[Shape]:
    """Yield plates along the sides, thicker with each upgrade."""
    if not frame.armor:
        return
    depth = frame.breadth * (0.014 + 0.014 * min(frame.armor, THICKEST_ARMOR))
    edges = steps(frame.along(0.05), frame.along(0.96), 14)
    for top, bottom in pairwise(edges):
        side = [(frame.side(y) + depth, y) for y in steps(top, bottom, 2)]
        yield area(Paint.IRON, both_sides(side))
