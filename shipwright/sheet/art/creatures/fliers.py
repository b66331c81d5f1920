"""Creatures of the sky."""

from collections.abc import Iterator, Sequence

from shipwright.sheet.art.creatures.anatomy import (
    blob,
    eyes,
    horned_head,
    scales,
    shaded_limb,
    spines,
    trunk,
    web,
)
from shipwright.sheet.art.shapes import XY, Limb, Paint, Shape, area, both_sides, line, pair, steps

_FEATHER = blob(
    Paint.SAIL, (0, 0), (0.085, 0.45), (0.08, 0.85), (0, 1), (-0.08, 0.85), (-0.085, 0.45)
)
_FEATHER_TIP = blob(
    Paint.TRIM, (0, 0.7), (0.082, 0.76), (0.075, 0.88), (0, 1), (-0.075, 0.88), (-0.082, 0.76)
)


def _feather(root: XY, length: float, degrees: float, is_tipped: bool = True) -> Iterator[Shape]:
    """Yield a feather that points aft, or so many degrees to starboard of that."""
    yield _FEATHER.placed(root, length, -degrees)
    if is_tipped:
        yield _FEATHER_TIP.placed(root, length, -degrees)
    else:
        yield _FEATHER._replace(paint=Paint.LIGHT, edged=False).placed(root, length, -degrees)


def bird() -> Iterator[Shape]:
    for degrees in (27, -27, 18, -18, 9, -9, 0):
        yield from _feather((0, 0.14), 0.36, degrees)
    arm = Limb((0.03, -0.13, 0.07), (0.16, -0.2, 0.055), (0.3, -0.25, 0.042), (0.42, -0.24, 0.008))
    wing: list[Shape] = []
    for along in steps(0.94, 0.06, 14):
        wing += _feather(arm.at(along), 0.29 + 0.03 * along, 100 * along**2.4)
    for along in steps(0.9, 0.05, 15):
        wing += _feather(arm.at(along), 0.18, 92 * along**2.4, is_tipped=False)
    yield from pair(*wing, *shaded_limb(arm))
    yield from trunk((0, -0.28), (0.065, -0.22), (0.092, -0.08), (0.07, 0.1), (0, 0.25))
    for y in steps(-0.13, 0.1, 4):
        yield line(Paint.SHADE, 0.008, (-0.04, y), (0, y + 0.035), (0.04, y), fine=True)
    yield from trunk((0, -0.5), (0.022, -0.455), (0.032, -0.38), (0, -0.37), paint=Paint.WEAPON)
    ruff = [(0.078, -0.2), (0.046, -0.225), (0.036, -0.17), (0.016, -0.205), (0, -0.15)]
    yield area(
        Paint.SHOT, both_sides([(0, -0.405), (0.034, -0.41), (0.054, -0.35), (0.056, -0.28), *ruff])
    )
    yield from eyes((0.034, -0.365), 0.013)


def _wings(wrist: XY, tips: Sequence[XY]) -> list[Shape]:
    """Return a pair of wings like a bat's, from the shoulder by way of the wrist."""
    x, y = wrist
    fingers = (
        Limb((x, y, 0.011), ((x + u) / 2 + 0.015, (y + v) / 2 - 0.015, 0.008), (u, v, 0.001))
        for u, v in tips
    )
    panels = (
        area(
            Paint.SHADE,
            [wrist, tip, ((x + tip[0]) / 2 - 0.05, (y + tip[1]) / 2 + 0.03)],
            edged=False,
        )
        for tip in tips
    )
    return pair(
        area(Paint.TRIM, [(0.03, -0.16), wrist, (0.03, 0.08)], edged=False),
        next(web(wrist, [*tips, (0.03, 0.08)], 0.2)),
        *panels,
        *(area(Paint.SAIL, finger.strip()) for finger in fingers),
        area(Paint.DECK, [(x - 0.015, y), (x - 0.01, y - 0.06), (x + 0.018, y)]),
        *shaded_limb(Limb((0.03, -0.14, 0.03), (x * 0.6, -0.15, 0.022), (x, y, 0.016))),
    )


def _hind_legs(hip: float) -> list[Shape]:
    claws = (
        line(Paint.DECK, 0.009, (0.1, hip + 0.13), (x, hip + 0.17)) for x in (0.08, 0.105, 0.13)
    )
    leg = Limb((0.03, hip, 0.036), (0.1, hip + 0.04, 0.026), (0.1, hip + 0.135, 0.014))
    return pair(*claws, *shaded_limb(leg))


def dragon() -> Iterator[Shape]:
    body = Limb(
        (0, -0.38, 0.022),
        (0, -0.26, 0.028),
        (0, -0.13, 0.062),
        (0, 0, 0.062),
        (0, 0.12, 0.044),
        (0.02, 0.25, 0.028),
        (0.09, 0.35, 0.02),
        (0.06, 0.44, 0.013),
        (-0.05, 0.45, 0.007),
    )
    yield from _hind_legs(0.09)
    yield from _wings((0.27, -0.29), [(0.6, -0.2), (0.52, -0.01), (0.37, 0.09), (0.2, 0.09)])
    yield area(Paint.TRIM, [(-0.045, 0.45), (-0.025, 0.405), (-0.14, 0.435), (-0.035, 0.495)])
    yield from (*shaded_limb(body), *scales(body, 0.12, 0.7, 20), *spines(body, 0.04, 0.94, 18))
    yield from horned_head((0, -0.41), 0.16)


def wyvern() -> Iterator[Shape]:
    body = Limb(
        (0.03, -0.38, 0.02),
        (-0.01, -0.27, 0.022),
        (0, -0.14, 0.048),
        (0, -0.01, 0.044),
        (0, 0.12, 0.028),
        (-0.06, 0.27, 0.02),
        (-0.04, 0.42, 0.016),
        (0.08, 0.47, 0.014),
        (0.16, 0.39, 0.012),
    )
    yield from _hind_legs(0.05)
    yield from _wings((0.22, -0.26), [(0.52, -0.06), (0.36, 0.05), (0.2, 0.06)])
    yield from (*shaded_limb(body), *spines(body, 0.04, 0.6, 9))
    yield from shaded_limb(
        Limb((0.155, 0.41, 0.01), (0.165, 0.37, 0.028), (0.15, 0.32, 0.012), (0.11, 0.28, 0)),
        Paint.DECK,
    )
    yield from horned_head((0.04, -0.41), 0.15, 16)
