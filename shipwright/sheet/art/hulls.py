"""Everything of a ship that is timber or iron: oars, prow, sides, deck and castles."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from shipwright.sheet.art.builds import Frame
from shipwright.sheet.art.shapes import (
    XY,
    Paint,
    Shape,
    area,
    both_sides,
    box,
    circle,
    line,
    pair,
    steps,
)
from shipwright.sheet.hull_shape import hull_outline, spread

RAIL = 0.075  # of her breadth
PLANKS = 10
MOST_OARS = 18  # a side
THICKEST_ARMOR = 3


def hull_shapes(frame: Frame) -> Iterator[Shape]:
    if frame.oars:
        yield from _oars(frame)
    yield from _ends(frame)
    yield from _armor(frame)
    yield area(Paint.HULL, hull_outline(frame.length, frame.beam, frame.build.lines))
    yield area(Paint.TRIM, _inboard(frame, 0, 1, 0.3 * RAIL), edged=False)
    yield area(Paint.HULL, _inboard(frame, 0, 1, 0.62 * RAIL), edged=False)
    yield from _deck(frame, Paint.DECK, 0, 1)
    yield from _waist(frame)
    yield from _castles(frame)
    if frame.build.rail == "shields":
        yield from _shields(frame)


def _y(frame: Frame, along: float) -> float:
    return frame.bow + along * frame.length


def _within(frame: Frame, start: float, end: float, inset: float) -> list[XY]:
    """Her starboard side between two shares of her length, `inset` breadths inside the rail."""
    gap = inset * frame.breadth
    ys = steps(_y(frame, start), min(_y(frame, end), -frame.bow - gap), ceil(40 * (end - start)))
    return [(max(frame.side(y) - gap, 0), y) for y in ys]


def _inboard(frame: Frame, start: float, end: float, inset: float) -> list[XY]:
    side = _within(frame, start, end, inset)
    wide = [index for index, (x, _) in enumerate(side) if x] or [0]
    return both_sides(side[max(wide[0] - 1, 0) : wide[-1] + 2])


def _deck(frame: Frame, paint: Paint, start: float, end: float) -> Iterator[Shape]:
    yield area(paint, _inboard(frame, start, end, RAIL))
    side = _within(frame, start, end, RAIL)
    for x in spread(0, frame.beam / 2, PLANKS // 2):
        if ys := [y for reach, y in side if reach > x]:
            seam = line(Paint.SEAM, 0.008 * frame.breadth, (x, ys[0]), (x, ys[-1]), fine=True)
            yield from pair(seam)


def _oars(frame: Frame) -> Iterator[Shape]:
    count = min(ceil(frame.length / 8), MOST_OARS) if frame.length > 20 else 1
    reach = frame.breadth * (0.42 if count > 1 else 0.8)
    oar = (
        line(Paint.SPAR, 0.055, (0, 0), (0, -0.7)),
        area(Paint.SPAR, both_sides([(0.025, -0.6), (0.06, -0.72), (0.05, -1)])),
    )
    for y in spread(-0.27 * frame.length, 0.29 * frame.length, count):
        yield from pair(*(part.placed((frame.side(y), y), reach, 108) for part in oar))


def _ends(frame: Frame) -> Iterator[Shape]:
    """The prow, any ram, and the rudder or sternpost."""
    size, build = frame.breadth, frame.build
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
    for part in (*(ram if frame.ram else ()), *prows[build.prow]):
        if not (frame.ram and build.prow == "beak" and part.paint is Paint.TRIM):
            yield part.placed((0, frame.bow), size)
    tail = area(Paint.HULL, both_sides([(0.03, -0.15), (0.018, 0.1)]))
    yield tail.placed((0, -frame.bow), size)
    if not build.lines.transom:  # steered by an oar over the side
        y = _y(frame, 0.86)
        blade = area(Paint.SPAR, both_sides([(0.012, 0), (0.012, 0.2), (0.04, 0.26), (0.04, 0.5)]))
        yield blade.placed((-frame.side(y), y), size, 14)


def _armor(frame: Frame) -> Iterator[Shape]:
    """Plates along her sides, thicker with each upgrade."""
    if not frame.armor:
        return
    depth = frame.breadth * (0.014 + 0.014 * min(frame.armor, THICKEST_ARMOR))
    edges = steps(_y(frame, 0.05), _y(frame, 0.96), 14)
    for top, bottom in pairwise(edges):
        side = [(frame.side(y) + depth, y) for y in steps(top, bottom, 2)]
        yield area(Paint.IRON, both_sides(side))


def _waist(frame: Frame) -> Iterator[Shape]:
    size, waist = frame.breadth, frame.build.waist
    if waist in ("benches", "gangway"):
        count = min(ceil(frame.length / 8), MOST_OARS) if frame.length > 20 else 3
        for y in spread(_y(frame, 0.2), _y(frame, 0.82), count):
            half, depth = frame.side(y) - RAIL * size, 0.62 * frame.length / count * 0.15
            yield area(Paint.CASTLE, box(-half, y - depth, half, y + depth), fine=count > 3)
    if waist == "gangway":
        yield area(Paint.CASTLE, box(-0.08 * size, _y(frame, 0.1), 0.08 * size, _y(frame, 0.9)))
    elif waist == "hatch":
        yield from _grating(0.15 * size, _y(frame, 0.52), _y(frame, 0.52) + 0.34 * size)
    elif waist == "cabin":
        half, top, bottom = 0.24 * size, _y(frame, 0.56), _y(frame, 0.8)
        yield area(
            Paint.SHADE, box(-half, top, half + 0.04 * size, bottom + 0.05 * size), edged=False
        )
        yield area(Paint.TRIM, box(-half, top, half, bottom))
        yield area(Paint.SHADE, box(0, top, half, bottom), edged=False)
    elif waist == "cargo":
        half, top, bottom = 0.25 * size, _y(frame, 0.52), _y(frame, 0.72)
        yield area(Paint.HOLD, box(-half, top, half, bottom))
        for y in spread(top, bottom, min(max(int((bottom - top) / half), 1), 6)):
            yield from pair(area(Paint.SPAR, circle((half / 2, y), 0.42 * half, 12)))


def _grating(half: float, top: float, bottom: float) -> Iterator[Shape]:
    yield area(Paint.CASTLE, box(-half, top, half, bottom))
    hole = half / 6
    for x in spread(-0.85 * half, 0.85 * half, 3):
        for y in spread(top + hole, bottom - hole, 3):
            square = box(x - hole, y - hole, x + hole, y + hole)
            yield area(Paint.HOLD, square, edged=False, fine=True)


def _castles(frame: Frame) -> Iterator[Shape]:
    fore, aft = frame.build.castles
    for start, end, edge, towards in ((0, fore, fore, 1), (1 - aft, 1, 1 - aft, -1)):
        if start == end:
            continue
        y, size = _y(frame, edge), frame.breadth
        half = frame.side(y) - RAIL * size
        yield area(Paint.SHADE, box(-half, y, half, y + towards * 0.07 * size), edged=False)
        yield from _deck(frame, Paint.CASTLE, start, end)
        yield area(Paint.HULL, box(-half, y, half, y - towards * 0.04 * size))
        if frame.build.rail == "battlements":
            rail = _within(frame, start + 0.03, end, RAIL / 2)
            posts = [*rail, *((x, y) for x in spread(0, half, 2))]
            for x, at in posts:
                merlon = area(Paint.TRIM, box(-1, -1, 1, 1), fine=True)
                yield from pair(merlon.placed((x, at), min(0.04 * size, frame.length / 130)))


def _shields(frame: Frame) -> Iterator[Shape]:
    radius = min(0.065 * frame.breadth, frame.length / 50)
    for index, y in enumerate(spread(_y(frame, 0.2), _y(frame, 0.82), 15)):
        centre = (frame.side(y) - 0.3 * radius, y)
        yield from pair(
            area(Paint.TRIM if index % 2 else Paint.SAIL, circle(centre, radius, 12)),
            area(Paint.IRON, circle(centre, radius / 3, 6), edged=False, fine=True),
        )
