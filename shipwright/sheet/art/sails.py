"""The parts of a ship that carry its colours: its sails, or an airship's envelope."""

from collections.abc import Callable, Iterator
from functools import cache
from math import cos, pi, sin

from shipwright.sheet.art.hull_styles import HullAndRig
from shipwright.sheet.art.shapes import XY, Paint, Shape, area, circle, line, pair, steps
from shipwright.sheet.hull_shape import midpoints

Surface = Callable[[float, float], XY]  # from shares across and along a cloth, to feet
Patch = tuple[float, float, float, float]  # from and to across it, from and to along it

PATTERNS: dict[str, list[Patch]] = {
    "plain": [],
    "stripes": [(n / 9, (n + 1) / 9, 0, 1) for n in (1, 3, 5, 7)],
    "halves": [(0.5, 1, 0, 1)],
    "band": [(0, 1, 0.36, 0.68)],
}
ENVELOPE_PATTERNS: dict[str, list[Patch]] = {
    **PATTERNS,
    "band": [(0, 1, at, at + 0.05) for at in (0.17, 0.26, 0.69, 0.78)],
}
YARD_ANGLES = {"square": -9, "lateen": 52}  # degrees from straight across the ship


def sail_shapes(frame: HullAndRig, pattern: str) -> Iterator[Shape]:
    """Yield each mast with its sail and ropes."""
    masts, size, lateen = frame.mast_places, frame.breadth, frame.style.sails == "lateen"
    ropes = () if lateen else ((0.08, 0.4), (0.08, 0.55))
    for index, mast in enumerate(masts):
        main = index == len(masts) // 2
        half = size * (0.76 if main else 0.64) * (1.08 if len(masts) == 1 else 1)
        if lateen:
            half = min(1.3 * half, 0.44 * frame.length / len(masts))
        for x, y in ropes:
            foot = (frame.side(mast.y + y * size) - x * size / 2, mast.y + y * size)
            yield from pair(line(Paint.ROPE, 0.01 * size, mast, foot, fine=True))
        for part in sail(pattern, lateen):
            yield part.placed(mast, half, YARD_ANGLES[frame.style.sails])
        yield area(Paint.HULL, circle(mast, 0.06 * size))
        yield area(Paint.SPAR, circle(mast, 0.03 * size, 8), edged=False, fine=True)


@cache
def sail(pattern: str, lateen: bool = False) -> tuple[Shape, ...]:
    """Draw one sail, on a yard from -1 to 1, curved towards the bow."""

    def surface(across: float, along: float) -> XY:
        x = 2 * across - 1
        belly = 0.56 * sin(pi * across**1.7) if lateen else 0.22 + 0.4 * (1 - x * x)
        taper = 1 if lateen else 1 - 0.1 * along * along
        return x * taper, -along * belly

    yard = [(-1.06, 0), (0, -0.035), (1.06, 0), (1.06, 0.02), (0, 0.04), (-1.06, 0.02)]
    return (
        _patch(Paint.SHADE, surface, (0, 1, 0, 1)).placed((0.04, 0.12)),
        *_cloth(surface, pattern, PATTERNS),
        _patch(Paint.SHADE, surface, (0, 1, 0, 0.2)),
        _patch(Paint.LIGHT, surface, (0.08, 0.6, 0.62, 0.86)),
        area(Paint.SPAR, yard),
    )


def envelope_shapes(frame: HullAndRig, pattern: str) -> Iterator[Shape]:
    """Yield an airship's envelope. It is drawn behind the hull, so that the deck shows."""
    half, girth = 0.68 * frame.length, 0.5 * frame.beam + 0.3 * frame.breadth

    def surface(across: float, along: float) -> XY:
        turn = pi * along
        fullness = abs(sin(turn)) ** 0.85 * (1 + 0.1 * cos(turn))
        return -girth * fullness * cos(pi * across), -half * cos(turn)

    fin = [(0.5, 0.56), (0.92, 0.9), (0.92, 1.04), (0.1, 0.94)]
    yield from pair(area(Paint.TRIM, [(x * girth, y * half) for x, y in fin]))
    yield from _cloth(surface, pattern, ENVELOPE_PATTERNS)
    yield _patch(Paint.SHADE, surface, (0.72, 1, 0, 1))
    yield _patch(Paint.LIGHT, surface, (0.16, 0.3, 0.05, 0.8))
    yield _patch(Paint.TRIM, surface, (0, 1, 0, 0.09))
    for along, y in zip(midpoints(0.3, 0.7, 4), midpoints(-0.36, 0.44, 4), strict=True):
        rail = (frame.side(y * frame.length), y * frame.length)
        for lean in (-0.05, 0.05):
            yield from pair(line(Paint.ROPE, 0.012 * frame.breadth, rail, surface(1, along + lean)))
    under = [(frame.side(y) + 0.07 * frame.breadth, y + 0.06 * frame.breadth) for y in _keel(frame)]
    port = [(0.1 * frame.breadth - x, y) for x, y in reversed(under)]
    yield area(Paint.SHADE, [*under, *port], edged=False)


def _keel(frame: HullAndRig) -> list[float]:
    return steps(frame.bow, -frame.bow, 24)


def _cloth(surface: Surface, pattern: str, patterns: dict[str, list[Patch]]) -> Iterator[Shape]:
    whole = _patch(Paint.SAIL, surface, (0, 1, 0, 1))
    yield whole._replace(edged=True)
    for patch in patterns[pattern]:
        yield _patch(Paint.TRIM, surface, patch)
    if pattern == "stripes":  # which hide the seams
        return
    for across in steps(0, 1, 9)[1:-1]:
        seam = (surface(across, along) for along in steps(0, 1, 16))
        yield line(Paint.SHADE, abs(surface(1, 0.5)[0]) / 90, *seam, fine=True)


def _patch(paint: Paint, surface: Surface, patch: Patch) -> Shape:
    left, right, top, bottom = patch
    across, along = steps(left, right, 14)[:-1], steps(top, bottom, 24)[:-1]
    points = [
        *(surface(each, top) for each in across),
        *(surface(right, each) for each in along),
        *(surface(left + right - each, bottom) for each in across),
        *(surface(left, top + bottom - each) for each in along),
    ]
    return area(paint, dict.fromkeys(points), edged=False)
