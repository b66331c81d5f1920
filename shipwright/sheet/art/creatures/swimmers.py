"""Creatures of the sea."""

from collections.abc import Iterator

from shipwright.sheet.art.creatures.anatomy import (
    blob,
    eyes,
    horned_head,
    ripples,
    scales,
    shaded_limb,
    spines,
    trunk,
    web,
)
from shipwright.sheet.art.shapes import Limb, Paint, Shape, area, circle, line, pair, smooth, steps


def serpent() -> Iterator[Shape]:
    body = Limb(
        (0, -0.36, 0.032),
        (-0.02, -0.27, 0.038),
        (-0.15, -0.2, 0.046),
        (-0.15, -0.09, 0.052),
        (0.02, -0.05, 0.055),
        (0.17, 0.01, 0.052),
        (0.15, 0.13, 0.047),
        (-0.02, 0.16, 0.04),
        (-0.14, 0.22, 0.032),
        (-0.11, 0.32, 0.023),
        (0, 0.35, 0.015),
        (0.05, 0.4, 0.008),
    )
    yield from ripples((-0.12, -0.14), 0.14, 190, 350)
    yield from ripples((0.13, 0.07), 0.14, 10, 170)
    yield from ripples((-0.08, 0.25), 0.12, 190, 330)
    yield from web((0.04, 0.38), [(0.16, 0.39), (0.15, 0.46), (0.09, 0.5), (0.01, 0.5)])
    yield from pair(*web((0.02, -0.38), [(0.12, -0.41), (0.135, -0.35), (0.1, -0.3), (0.03, -0.3)]))
    for along, side in ((0.36, 1), (0.36, -1), (0.64, 1), (0.64, -1)):
        tips = [body.at(along + back, side * out) for back, out in ((0.01, 2.3), (0.045, 1.8))]
        yield from web(
            body.at(along - 0.02, side * 0.5), [*tips, body.at(along + 0.045, side * 0.8)]
        )
    yield from shaded_limb(body)
    yield from scales(body, 0.04, 0.86, 40)
    yield from spines(body, 0.03, 0.95, 24)
    yield line(Paint.TRIM, 0.007, (0, -0.46), (0, -0.5), (0.014, -0.525), fine=True)
    yield line(Paint.TRIM, 0.007, (0, -0.5), (-0.014, -0.525), fine=True)
    yield from horned_head((0, -0.39), 0.17)


_TENTACLES = (
    (
        (0.07, 0.04),
        (0.2, 0.1),
        (0.26, 0.23),
        (0.22, 0.34),
        (0.28, 0.41),
        (0.34, 0.36),
        (0.31, 0.33),
    ),
    ((0.07, 0), (0.2, -0.02), (0.31, 0.04), (0.4, 0), (0.41, -0.09), (0.35, -0.11), (0.34, -0.07)),
    (
        (0.05, -0.02),
        (0.14, -0.12),
        (0.25, -0.18),
        (0.31, -0.28),
        (0.27, -0.36),
        (0.21, -0.33),
        (0.23, -0.29),
    ),
    (
        (0.02, -0.02),
        (0.06, -0.15),
        (0.05, -0.27),
        (0.1, -0.39),
        (0.11, -0.47),
        (0.05, -0.49),
        (0.04, -0.45),
    ),
)


def kraken() -> Iterator[Shape]:
    yield from ripples((0, 0), 0.4)
    for spine in _TENTACLES:
        for side, stretch in ((1, 1), (-1, 0.93)):
            widths = (0.042, 0.037, 0.03, 0.022, 0.015, 0.009, 0.002)
            joints = zip(spine, widths, strict=True)
            arm = Limb(*((x * side, y * stretch, width) for (x, y), width in joints))
            yield from shaded_limb(arm)
            for along in steps(0.14, 0.72, 10):
                sucker = circle(arm.at(along, -0.55 * side), 0.013 * (1.1 - along), 8)
                yield area(Paint.DECK, sucker, edged=False, fine=True)
    yield from pair(blob(Paint.TRIM, (0, 0.26), (0.15, 0.38), (0.15, 0.38), (0, 0.5), (0, 0.5)))
    yield from trunk((0, -0.08), (0.075, -0.05), (0.105, 0.03), (0.085, 0.11), (0, 0.14))
    yield from trunk((0, 0.07), (0.09, 0.1), (0.122, 0.2), (0.085, 0.35), (0, 0.48))
    for x, y, radius in (
        (0, 0.15, 0.02),
        (0.055, 0.2, 0.016),
        (0, 0.25, 0.017),
        (0.04, 0.3, 0.012),
    ):
        yield from pair(area(Paint.TRIM, circle((x, y), radius, 10), edged=False))
    yield from eyes((0.075, 0.025), 0.03)


def shark() -> Iterator[Shape]:
    body = Limb(
        (0, -0.5, 0.004),
        (0, -0.47, 0.04),
        (0, -0.36, 0.088),
        (0, -0.17, 0.112),
        (0.005, 0.02, 0.092),
        (0.03, 0.2, 0.05),
        (0.075, 0.34, 0.018),
    )
    yield from ripples((0, -0.3), 0.2, -75, 100)
    fin = (0.07, -0.24), (0.2, -0.15), (0.3, 0.02), (0.3, 0.02), (0.18, -0.06), (0.07, -0.08)
    yield from pair(blob(Paint.SAIL, *fin), blob(Paint.SHADE, *fin, edged=False))
    for side in (1, -1):
        yield area(
            Paint.SAIL, [body.at(0.73, side * 0.8), body.at(0.85, side * 2.3), body.at(0.82)]
        )
    tail = (0.07, 0.3), (0.17, 0.33), (0.26, 0.43), (0.26, 0.43), (0.1, 0.39), (0, 0.51), (0, 0.51)
    yield blob(Paint.TRIM, *tail, (0.02, 0.39))
    yield from shaded_limb(body)
    for y in steps(-0.31, -0.25, 3):
        yield from pair(line(Paint.MOUNT, 0.005, (0.06, y), (0.088, y + 0.012), fine=True))
    yield area(Paint.SHADE, [(0, -0.18), (0.085, 0.05), (0, 0)], edged=False)
    yield blob(
        Paint.TRIM,
        (0, -0.21),
        (0, -0.21),
        (0.03, -0.1),
        (0.035, 0.06),
        (0.035, 0.06),
        (-0.02, -0.06),
    )
    yield from eyes((0.052, -0.405), 0.014)


def crab() -> Iterator[Shape]:
    yield from ripples((0, 0.04), 0.42, 80, 300)
    for leg in range(4):
        y = leg * 0.06
        knee, foot = (0.34 - 0.04 * leg, 2.1 * y - 0.03), (0.46 - 0.085 * leg, 2.2 * y + 0.1)
        shin = Limb(
            (*knee, 0.022), ((knee[0] + foot[0]) / 2 + 0.02, knee[1] + 0.05, 0.018), (*foot, 0)
        )
        yield from pair(
            *shaded_limb(shin), *shaded_limb(Limb((0.14, y + 0.02, 0.028), (*knee, 0.024)))
        )
        yield from pair(area(Paint.TRIM, circle(knee, 0.025, 10)))
    yield from pair(
        *shaded_limb(Limb((0.14, -0.04, 0.035), (0.27, -0.11, 0.038), (0.29, -0.2, 0.035))),
        *shaded_limb(Limb((0.22, -0.29, 0.034), (0.14, -0.35, 0.028), (0.1, -0.44, 0)), Paint.TRIM),
        *shaded_limb(Limb((0.28, -0.3, 0.05), (0.24, -0.43, 0.038), (0.13, -0.5, 0)), Paint.TRIM),
        blob(Paint.SAIL, (0.29, -0.16), (0.345, -0.26), (0.3, -0.36), (0.2, -0.31), (0.22, -0.21)),
        line(Paint.LIGHT, 0.025, (0.26, -0.22), (0.245, -0.29)),
        line(Paint.MOUNT, 0.014, (0.04, -0.1), (0.055, -0.17)),
        *(area(Paint.DECK, [(x - 0.04, y), (x + 0.035, y - 0.04), (x, y + 0.04)])
          for x, y in ((0.13, -0.1), (0.19, -0.06), (0.23, 0))),
    )  # fmt: skip
    yield from eyes((0.055, -0.175), 0.02)
    yield from trunk((0, -0.13), (0.14, -0.1), (0.235, 0.03), (0.19, 0.17), (0.1, 0.26), (0, 0.28))
    groove = smooth([(0.1, -0.06), (0.05, 0.02), (0.06, 0.11), (0.11, 0.19)])
    yield from pair(line(Paint.SHADE, 0.012, *groove))
    yield blob(Paint.TRIM, (0, 0), (0.035, 0.07), (0, 0.19), (-0.035, 0.07))


def turtle() -> Iterator[Shape]:
    yield from ripples((0, 0.02), 0.38)
    yield from pair(
        *shaded_limb(
            Limb((0.14, -0.14, 0.05), (0.29, -0.18, 0.058), (0.39, -0.09, 0.04), (0.43, 0.03, 0))
        ),
        *shaded_limb(Limb((0.12, 0.2, 0.05), (0.22, 0.28, 0.052), (0.27, 0.4, 0))),
    )
    tail = Limb((0, 0.26, 0.05), (0.01, 0.4, 0.028), (0.07, 0.5, 0))
    yield from (*shaded_limb(tail), *spines(tail, 0.2, 0.9, 4))
    yield from shaded_limb(Limb((0, -0.36, 0.046), (0, -0.2, 0.066)))
    yield from horned_head((0, -0.39), 0.2)
    rim = [(x * 0.82, y + 0.04) for x, y in circle((0, 0), 0.3, 32)]
    spiked = [
        (x * 1.1, (y - 0.04) * 1.1 + 0.04) if n % 2 else (x, y) for n, (x, y) in enumerate(rim)
    ]
    yield area(Paint.DECK, spiked)
    yield from trunk(*rim[:17:2], paint=Paint.HULL)
    for x, y in ((0.135, -0.09), (0.148, 0.04), (0.135, 0.17)):
        yield from pair(*_scute(x, y, 0.072, Paint.SPAR))
    for y in (-0.16, -0.027, 0.107, 0.24):
        yield from _scute(0, y, 0.075, Paint.TRIM)


def _scute(x: float, y: float, radius: float, paint: Paint) -> Iterator[Shape]:
    """Yield one six-sided plate of a shell."""
    yield area(paint, circle((0, 0), 1, 6)).placed((x, y), radius, 30)
    yield area(Paint.LIGHT, circle((0, 0), 0.55, 6), edged=False).placed((x, y), radius, 30)
