"""An encounter's chart for paper, as plain geometry: x to the east and y to the south."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from shipwright.sheet.hull_shape import Bounds

XY = tuple[float, float]


class Area(NamedTuple):
    """Everything within `radius` of any of its spots."""

    name: str
    look: Literal["land", "shoal", "murk", "mark"]
    spots: Sequence[XY]
    radius: float


class ChartedShip(NamedTuple):
    at: XY
    heading: float
    length: float
    beam: float
    is_enemy: bool
    is_unseen: bool  # hidden, or yet to arrive


class Backdrop(NamedTuple):
    """The GM's own picture."""

    picture: str  # a PNG or JPEG file, in base64
    at: XY  # its middle
    width: float


@dataclass(frozen=True)
class PrintedChart:
    ships: Sequence[ChartedShip]  # numbered from 1
    areas: Sequence[Area]
    unit: str  # of length, after a number above 1
    hexes: bool = False  # one unit across, points up, one centred on the origin
    wind: int | None = None  # blows towards
    backdrop: Backdrop | None = None

    @property
    def bounds(self) -> Bounds:
        """The box round the ships and marks, and the terrain that is near enough to matter."""
        ships = [(ship.at, ship.length) for ship in self.ships]
        marks = list(self._discs(marks=True))
        core = _round([*ships, *marks] or list(self._discs(marks=False)) or [((0, 0), 10)])
        whole = _round([*ships, *marks, *self._discs(marks=False)] or [((0, 0), 10)])
        reach = max(core.width, core.height) / 2
        left, top = max(whole.left, core.left - reach), max(whole.top, core.top - reach)
        right = min(whole.left + whole.width, core.left + core.width + reach)
        bottom = min(whole.top + whole.height, core.top + core.height + reach)
        return Bounds(left, top, right - left, bottom - top)

    def _discs(self, marks: bool) -> Iterator[tuple[XY, float]]:
        areas = (area for area in self.areas if (area.look == "mark") == marks)
        return ((spot, area.radius) for area in areas for spot in area.spots)


def _round(discs: Sequence[tuple[XY, float]]) -> Bounds:
    xs = [x + way * radius for (x, _), radius in discs for way in (-1, 1)]
    ys = [y + way * radius for (_, y), radius in discs for way in (-1, 1)]
    return Bounds(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
