"""A hull from the rail inwards: deck, castles, hatches and benches."""

from collections.abc import Iterator
from math import ceil

from shipwright.sheet.art.hull_styles import HullAndRig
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
from shipwright.sheet.hull_shape import hull_outline, midpoints

RAIL = 0.075  # of the breadth
PLANKS = 10


def hull_shapes(frame: HullAndRig) -> Iterator[Shape]:
    """Yield the hull and all that is on its deck, lowest first."""
    yield area(Paint.HULL, hull_outline(frame.length, frame.beam, frame.style.taper))
    yield area(Paint.TRIM, _inboard(frame, 0, 1, 0.3 * RAIL), edged=False)
    yield area(Paint.HULL, _inboard(frame, 0, 1, 0.62 * RAIL), edged=False)
    yield from _deck(frame, Paint.DECK, 0, 1)
    yield from _waist(frame)
    yield from _castles(frame)
    if frame.style.rail == "shields":
        yield from _shields(frame)


def _starboard_edge(frame: HullAndRig, start: float, end: float, inset: float) -> list[XY]:
    """Trace the starboard side between two shares of the length, `inset` breadths inside it."""
    gap = inset * frame.breadth
    ys = steps(
        frame.along(start), min(frame.along(end), -frame.bow - gap), ceil(40 * (end - start))
    )
    return [(max(frame.side(y) - gap, 0), y) for y in ys]


def _inboard(frame: HullAndRig, start: float, end: float, inset: float) -> list[XY]:
    side = _starboard_edge(frame, start, end, inset)
    wide = [index for index, (x, _) in enumerate(side) if x] or [0]
    return both_sides(side[max(wide[0] - 1, 0) : wide[-1] + 2])


def _deck(frame: HullAndRig, paint: Paint, start: float, end: float) -> Iterator[Shape]:
    yield area(paint, _inboard(frame, start, end, RAIL))
    side = _starboard_edge(frame, start, end, RAIL)
    for x in midpoints(0, frame.beam / 2, PLANKS // 2):
        if ys := [y for reach, y in side if reach > x]:
            seam = line(Paint.SEAM, 0.008 * frame.breadth, (x, ys[0]), (x, ys[-1]), fine=True)
            yield from pair(seam)


def _waist(frame: HullAndRig) -> Iterator[Shape]:
    size, waist = frame.breadth, frame.style.waist
    if waist in ("benches", "gangway"):
        count = max(frame.oars_a_side, 3)
        for y in midpoints(frame.along(0.2), frame.along(0.82), count):
            half, depth = frame.side(y) - RAIL * size, 0.09 * frame.length / count
            yield area(Paint.CASTLE, box(-half, y - depth, half, y + depth), fine=count > 3)
    if waist == "gangway":
        yield area(Paint.CASTLE, box(-0.08 * size, frame.along(0.1), 0.08 * size, frame.along(0.9)))
    elif waist == "hatch":
        top = frame.mast_places[0].y + 0.26 * size if frame.mast_places else 0
        yield from _grating(0.14 * size, top, top + 0.3 * size)
    elif waist == "cabin":
        half, top, bottom = 0.24 * size, frame.along(0.56), frame.along(0.8)
        yield area(
            Paint.SHADE, box(-half, top, half + 0.04 * size, bottom + 0.05 * size), edged=False
        )
        yield area(Paint.TRIM, box(-half, top, half, bottom))
        yield area(Paint.SHADE, box(0, top, half, bottom), edged=False)
    elif waist == "cargo":
        half, top, bottom = 0.25 * size, frame.along(0.52), frame.along(0.72)
        yield area(Paint.HOLD, box(-half, top, half, bottom))
        for y in midpoints(top, bottom, min(max(int((bottom - top) / half), 1), 6)):
            yield from pair(area(Paint.SPAR, circle((half / 2, y), 0.42 * half, 12)))


def _grating(half: float, top: float, bottom: float) -> Iterator[Shape]:
    yield area(Paint.CASTLE, box(-half, top, half, bottom))
    hole = half / 6
    for x in midpoints(-0.85 * half, 0.85 * half, 3):
        for y in midpoints(top + hole, bottom - hole, 3):
            square = box(x - hole, y - hole, x + hole, y + hole)
            yield area(Paint.HOLD, square, edged=False, fine=True)


def _castles(frame: HullAndRig) -> Iterator[Shape]:
    fore, aft = frame.style.castles
    for start, end, edge, towards in ((0, fore, fore, 1), (1 - aft, 1, 1 - aft, -1)):
        if start == end:
            continue
        y, size = frame.along(edge), frame.breadth
        half = frame.side(y) - RAIL * size
        yield area(Paint.SHADE, box(-half, y, half, y + towards * 0.07 * size), edged=False)
        yield from _deck(frame, Paint.CASTLE, start, end)
        yield area(Paint.HULL, box(-half, y, half, y - towards * 0.04 * size))
        if frame.style.rail == "battlements":
            rail = _starboard_edge(frame, start + 0.03, end, RAIL / 2)
            posts = [*rail, *((x, y) for x in midpoints(0, half, 2))]
            for x, at in posts:
                merlon = area(Paint.TRIM, box(-1, -1, 1, 1), fine=True)
                yield from pair(merlon.placed((x, at), min(0.04 * size, frame.length / 130)))


def _shields(frame: HullAndRig) -> Iterator[Shape]:
    radius = min(0.065 * frame.breadth, frame.length / 50)
    for index, y in enumerate(midpoints(frame.along(0.2), frame.along(0.82), 15)):
        centre = (frame.side(y) - 0.3 * radius, y)
        yield from pair(
            area(Paint.TRIM if index % 2 else Paint.SAIL, circle(centre, radius, 12)),
            area(Paint.IRON, circle(centre, radius / 3, 6), edged=False, fine=True),
        )
