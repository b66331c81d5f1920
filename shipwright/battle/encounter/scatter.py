"""Random terrain from a seed."""

from collections.abc import Iterator, Mapping, Sequence
from math import cos, dist, sin, tau
from random import Random

from shipwright.battle.state.scene import Point, Terrain

Circle = tuple[Point, float]

TRIES = 40  # for each piece, before it is left out
SIZES = (0.35, 0.95)  # a piece's radius, in units of the scale
MOST_LOBES = 6
CHANNEL = 0.8  # of the scale: the least water between two pieces


def scatter_terrain(
    counts: Mapping[str, int], seed: int, scale: float, keep_clear: Sequence[Circle]
) -> tuple[Terrain, ...]:
    """Place so many pieces of each kind at random, around the circles but never on one.

    `scale` is about the width of a small island. The area grows with the number of pieces.
    """
    dice, taken, pieces = Random(f"{seed}/terrain"), list(keep_clear), []
    xs, ys = zip(*(centre for centre, _ in keep_clear or [((0, 0), 0)]), strict=True)
    margin = scale * (1.5 + sum(counts.values()) ** 0.5)
    for kind, count in counts.items():
        for _ in range(count):
            for attempt in range(TRIES):
                room = margin * (1 + attempt / TRIES)
                x = dice.uniform(min(xs) - room, max(xs) + room)
                y = dice.uniform(min(ys) - room, max(ys) + room)
                radius = round(scale * dice.uniform(*SIZES), 1)
                spots = tuple(_lobes(dice, (x, y), radius))
                reach = radius + scale * CHANNEL
                if all(dist(spot, at) > reach + clear for spot in spots for at, clear in taken):
                    pieces.append(Terrain(kind, spots, radius))
                    taken += [(spot, radius) for spot in spots]
                    break
    return tuple(pieces)


def _lobes(dice: Random, start: Point, radius: float) -> Iterator[Point]:
    """List a short, bending chain of spots that overlap."""
    (x, y), angle = start, dice.uniform(0, tau)
    for _ in range(dice.randint(2, MOST_LOBES)):
        yield round(x, 1), round(y, 1)
        angle += dice.uniform(-1.1, 1.1)
        x, y = x + cos(angle) * radius * 0.75, y + sin(angle) * radius * 0.75
