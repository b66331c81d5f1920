"""Where and why a fight is fought: all that stays the same from its first round to its last.

Places are in the rule set's own unit, with x to the east and y to the south.
"""

import math
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

Point = tuple[float, float]
GoalType = Literal["defeat", "reach", "capture", "survive"]

CLEAR = "clear"  # the weather of the books, which the catalog need not list
MOST_TERRAIN = 100
MOST_SPOTS = 200  # in one piece of terrain


@dataclass(frozen=True)
class Terrain:
    """An island, reef or fog bank: everything within `radius` of any of its spots."""

    type: str
    spots: tuple[Point, ...]
    radius: float
    height: int = 1  # the highest level that land stands in the way of

    @cached_property
    def bounds(self) -> tuple[float, float, float]:
        """The centre and radius of a circle that holds all of it."""
        xs, ys = zip(*self.spots, strict=True)
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return *centre, self.radius + max(math.dist(centre, spot) for spot in self.spots)

    def contains(self, point: Point) -> bool:
        return self.is_near(point, point)

    def is_near(self, start: Point, end: Point, margin: float = 0) -> bool:
        """Return whether any of the piece is within `margin` of the line between two points."""
        x, y, radius = self.bounds
        return distance_to_segment((x, y), start, end) <= radius + margin and any(
            distance_to_segment(spot, start, end) <= self.radius + margin for spot in self.spots
        )


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    """Return how far a point is from the nearest point between `start` and `end`."""
    x, y = point[0] - start[0], point[1] - start[1]
    east, south = end[0] - start[0], end[1] - start[1]
    if (along := x * east + y * south) <= 0:
        return math.hypot(x, y)
    share = min(1.0, along / (east * east + south * south))
    return math.hypot(x - east * share, y - south * share)


@dataclass(frozen=True)
class Goal:
    """What a side must do to win. `at` and `radius` are for "reach", and `rounds` for "survive"."""

    type: GoalType = "defeat"
    # The enemy to capture or defeat, or the side's own ship that must arrive or survive.
    ship: int | None = None
    at: Point = (0, 0)
    radius: float = 0
    rounds: int = 0


@dataclass(frozen=True)
class Side:
    name: str = ""
    goal: Goal = Goal()


@dataclass(frozen=True)
class Background:
    """The GM's own picture under the board."""

    picture: str  # a PNG or JPEG, in base 64
    at: Point  # its middle
    width: float


@dataclass(frozen=True)
class Scene:
    """The setting of a fight: its sides and their goals, its terrain and the GM's notes."""

    name: str = ""
    notes: str = ""
    sides: tuple[Side, ...] = ()  # a side that is not listed has no name, and must defeat the rest
    terrain: tuple[Terrain, ...] = ()
    morale: bool = False
    background: Background | None = field(default=None, repr=False)

    def goal(self, side: int) -> Goal:
        return (self.sides[side] if side < len(self.sides) else Side()).goal

    def side_name(self, side: int) -> str:
        """Return a side's name, or "Side 2" if it has none."""
        name = self.sides[side].name.strip() if side < len(self.sides) else ""
        return name or f"Side {side + 1}"

    def side_in_a_sentence(self, side: int) -> str:
        """Return a side's name as it is written in the middle of a sentence."""
        return re.sub(r"^The\b", "the", self.side_name(side))

    def terrain_at(self, point: Point) -> tuple[Terrain, ...]:
        """Return the pieces over a point. The answer is cached, so use it only for hexes."""
        if (pieces := self._found.get(point)) is None:
            pieces = self._found[point] = tuple(
                each for each in self.terrain if each.contains(point)
            )
        return pieces

    def terrain_along(self, start: Point, end: Point, margin: float) -> list[Terrain]:
        """List the pieces that may be within `margin` of the line between two points."""
        west, east = sorted((start[0], end[0]))
        north, south = sorted((start[1], end[1]))
        west, east, north, south = west - margin, east + margin, north - margin, south + margin
        return [
            piece
            for piece, (x, y, radius) in self._bounds
            if west - radius <= x <= east + radius and north - radius <= y <= south + radius
        ]

    @cached_property
    def _bounds(self) -> list[tuple[Terrain, tuple[float, float, float]]]:
        return [(piece, piece.bounds) for piece in self.terrain]

    @cached_property
    def _found(self) -> dict[Point, tuple[Terrain, ...]]:
        return {}

    @cached_property
    def has_goals(self) -> bool:
        """Whether any side wants anything other than to defeat all the others."""
        return any(side.goal.type != "defeat" or side.goal.ship is not None for side in self.sides)


OPEN_SEA = Scene()
