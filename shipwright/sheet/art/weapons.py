"""Weapons as icons: within a radius of 1 round the origin, aimed at the top."""

from functools import cache
from math import cos, radians, sin

from shipwright.sheet.art.shapes import (
    XY,
    Paint,
    Shape,
    area,
    both_sides,
    circle,
    line,
    pair,
    steps,
)

LIGHT_SCALE = 0.86


@cache
def mount_shape(heavy: bool) -> Shape:
    """Return a heavy mount is square and any other round."""
    if not heavy:
        return area(Paint.MOUNT, circle((0, 0), 1, 24))
    corner = [
        (0.66 + 0.28 * sin(radians(n)), -0.66 - 0.28 * cos(radians(n))) for n in (0, 30, 60, 90)
    ]
    return area(Paint.MOUNT, both_sides([*corner, *((x, -y) for x, y in reversed(corner))]))


@cache
def weapon_icon(look: str, heavy: bool) -> tuple[Shape, ...]:
    """Draw a weapon. A look that is not known is drawn as a ballista."""
    icon = {"catapult": _catapult, "scorpion": _scorpion, "cannon": _cannon}.get(look, _ballista)
    return tuple(part.placed((0, 0), 1 if heavy else LIGHT_SCALE) for part in icon(heavy))


def _solid(paint: Paint, points: list[XY]) -> Shape:
    return area(paint, points, edged=False)


def _bolt(tail: float) -> list[Shape]:
    head = [(0, -0.88), (0.19, -0.5), (-0.19, -0.5)]
    return [line(Paint.SHOT, 0.13, (0, -0.55), (0, tail)), _solid(Paint.SHOT, head)]


def _ballista(heavy: bool) -> list[Shape]:
    bow = [(x, -0.34 + 0.62 * x * x) for x in steps(-0.76, 0.76, 10)]
    return [
        line(Paint.WEAPON, 0.06, bow[0], (0, 0.5), bow[-1]),
        line(Paint.WEAPON, 0.17, *bow),
        line(Paint.WEAPON, 0.2, (0, 0.4), (0, 0.74)),
        *_bolt(0.45),
    ]


def _scorpion(heavy: bool) -> list[Shape]:
    return [
        *pair(
            line(Paint.WEAPON, 0.14, (0, -0.12), (0.4, -0.12)),
            _solid(Paint.WEAPON, circle((0.46, -0.12), 0.22, 10)),
            line(Paint.WEAPON, 0.12, (0, 0.36), (0.36, 0.72)),
        ),
        *_bolt(0.4),
    ]


def _catapult(heavy: bool) -> list[Shape]:
    wheels = [line(Paint.WEAPON, 0.17, (0.62, y - 0.1), (0.62, y + 0.1)) for y in (-0.36, 0.3)]
    return [
        *pair(line(Paint.WEAPON, 0.13, (0.38, -0.62), (0.38, 0.5)), *(wheels if heavy else ())),
        line(Paint.WEAPON, 0.2, (-0.38, -0.4), (0.38, -0.4)),
        line(Paint.WEAPON, 0.15, (0, -0.66), (0, 0.3)),
        _solid(Paint.MOUNT, circle((0, 0.46), 0.4 if heavy else 0.33)),
        _solid(Paint.SHOT, circle((0, 0.46), 0.33 if heavy else 0.26)),
    ]


def _cannon(heavy: bool) -> list[Shape]:
    barrel = [(0.2, -0.82), (0.2, -0.68), (0.14, -0.66), (0.26, 0.42), (0.16, 0.6), (0.07, 0.64)]
    return [
        *pair(line(Paint.WEAPON, 0.2, (0.5, -0.08), (0.5, 0.44))),
        line(Paint.WEAPON, 0.13, (-0.5, 0.18), (0.5, 0.18)),
        _solid(Paint.SHOT, both_sides([*barrel, (0.08, 0.78)])),
    ]
