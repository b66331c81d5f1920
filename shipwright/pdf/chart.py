"""An encounter's chart, in ink and greys."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil, dist, floor, sqrt
from typing import NamedTuple

from shipwright.battle.encounter.grid import ROW
from shipwright.battle.state.scene import Background
from shipwright.core.words import shortened
from shipwright.pdf.fonts import Style
from shipwright.pdf.pictures import height_to_width
from shipwright.pdf.plan import draw_scale_bar
from shipwright.pdf.strips import (
    BLACK,
    DIM,
    FAINT,
    SMALLEST,
    TINT,
    WHITE,
    XY,
    Disc,
    Frame,
    Picture,
    SelfDrawing,
    StripShape,
    point_on_bearing,
)
from shipwright.pdf.templates import draw_arrow
from shipwright.sheet.hull_shape import hull_outline
from shipwright.view.chart import Piece, Plot

_LOOKS = {"mist": (None, TINT), "shoal": (DIM, 0.85), "land": (BLACK, 0.68)}  # edge and fill
_LEAST_HEX, _LEAST_SQUARE, _LEAST_SHIP = 6, 28, 11  # points
_LEAST_HEIGHT, _BORDER, _BADGE = 220, 40, 5.5
_BACKDROP_OPACITY = 0.5  # so that the terrain shows through, and a pencil on top
_WORDS = Style(SMALLEST)


@dataclass(frozen=True)
class PrintedChart(SelfDrawing):
    """A plot as a block of a page."""

    plot: Plot

    def draw(self, frame: Frame) -> None:
        draw_chart(frame, self.plot)


class _Area(NamedTuple):
    """A piece of terrain or a destination: everything within `radius` of any of its spots."""

    name: str
    look: str
    spots: Sequence[XY]
    radius: float


def _areas(plot: Plot) -> list[_Area]:
    """Return the destinations, and then the terrain."""
    areas = [
        _Area(f"Mark: {shortened(place.side_name, 16)}", "mark", [place.centre], place.radius)
        for place in plot.chart.destinations
    ]
    for feature in plot.chart.features:
        name, piece = shortened(feature.name, 20), feature.terrain
        if feature.look == "land" and piece.height > 1:
            name += f", {piece.height} high"
        areas.append(_Area(name, feature.look, piece.spots, piece.radius))
    return areas


def draw_chart(frame: Frame, plot: Plot) -> None:
    """Draw a plot, with each ship numbered from 1."""
    _ChartPainter(frame, plot).draw()
    frame.note(
        "North is up. Places are measured from the centre, marked +. The first side is white and "
        "the others black; a dashed ship is hidden or arrives later."
    )


class _ChartPainter:
    def __init__(self, frame: Frame, plot: Plot) -> None:
        self.plot, self.fonts = plot, frame.fonts
        box, tallest = plot.bounds, _LEAST_HEIGHT + 40 * (frame.size - SMALLEST)
        self.scale = min((frame.width - _BORDER) / box.width, (tallest - _BORDER) / box.height)
        self.left, self.right = frame.left, frame.right
        self.height = min(max(box.height * self.scale + 3 * _BORDER, _LEAST_HEIGHT), tallest)
        self.strip = frame.add(self.height)
        self.origin = (
            frame.left + frame.width / 2 - (box.left + box.width / 2) * self.scale,
            self.height / 2 - (box.top + box.height / 2) * self.scale,
        )
        self.taken: list[tuple[XY, float]] = []  # discs that no words may be written over

    def draw(self) -> None:
        plot, areas = self.plot, _areas(self.plot)
        for look in _LOOKS:
            for area in (each for each in areas if each.look == look):
                self._area(area)
        if plot.chart.background:
            self._backdrop(plot.chart.background)
        step = self._grid()
        for area in (each for each in areas if each.look == "mark"):
            for rim in self._rims(area):
                self.strip.marks.append(StripShape(rim, BLACK, 1.4, closed=True, dashed=True))
        self._scale_and_wind(step)
        if self._is_clear(self.origin, 4):
            for bearing in (0, 90):
                self.strip.line(
                    point_on_bearing(self.origin, bearing, 4),
                    point_on_bearing(self.origin, bearing, -4),
                )
        for ship in plot.pieces.values():
            self._ship(ship)
        for number, ship in enumerate(plot.pieces.values(), 1):
            self._number(number, ship)
        for area in areas:
            self._name(area)
        self.strip.box((self.left, 0), (self.right - self.left, self.height), weight=1)

    def _at(self, point: XY) -> XY:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def _clamped(self, point: XY) -> XY:
        return min(max(point[0], self.left), self.right), min(max(point[1], 0), self.height)

    def _is_clear(self, centre: XY, radius: float) -> bool:
        x, y = centre
        inside = self.left + radius < x < self.right - radius and radius < y < self.height - radius
        return inside and all(dist(centre, other) >= radius + size for other, size in self.taken)

    def _rims(self, area: _Area) -> list[list[XY]]:
        """Return each of an area's circles that is in view, cut off at the chart's edges."""
        radius = area.radius * self.scale
        sides = min(max(int(radius), 12), 360)
        return [
            [
                self._clamped(point_on_bearing(centre, 360 * side / sides, radius))
                for side in range(sides)
            ]
            for centre in map(self._at, area.spots)
            if dist(centre, self._clamped(centre)) < radius
        ]

    def _area(self, area: _Area) -> None:
        """Draw all of an area's edges and then all its fills, which leaves only the outer edge."""
        (edge, fill), rims = _LOOKS[area.look], self._rims(area)
        if edge is not None:
            dashed = area.look == "shoal"
            self.strip.marks += [
                StripShape(rim, edge, 1.4, closed=True, dashed=dashed) for rim in rims
            ]
        self.strip.marks += [StripShape(rim, None, fill=fill, closed=True) for rim in rims]

    def _backdrop(self, backdrop: Background) -> None:
        """Lay in as much of the GM's picture as falls on the chart."""
        (x, y), wide = self._at(backdrop.at), backdrop.width * self.scale
        tall = wide * height_to_width(backdrop.picture)
        x, y = x - wide / 2, y - tall / 2
        (left, top), (right, bottom) = self._clamped((x, y)), self._clamped((x + wide, y + tall))
        if right - left > 1 and bottom - top > 1:
            part = ((left - x) / wide, (top - y) / tall, (right - x) / wide, (bottom - y) / tall)
            size = (right - left, bottom - top)
            self.strip.marks.append(
                Picture((left, top), size, backdrop.picture, part, _BACKDROP_OPACITY)
            )

    def _grid(self) -> int:
        """Draw hexes, or squares of a round size. Return that size."""
        sizes = (each * 10**power for power in range(7) for each in (1, 2, 5))
        step: int = next(size for size in sizes if size * self.scale >= _LEAST_SQUARE)
        if self.plot.board.hexes and self.scale >= _LEAST_HEX:
            self._hexes()
            return step
        pitch = step * self.scale
        for x in _lines(self.left, self.right, self.origin[0], pitch):
            self.strip.line((x, 0), (x, self.height), FAINT, 0.3)
        for y in _lines(0, self.height, self.origin[1], pitch):
            self.strip.line((self.left, y), (self.right, y), FAINT, 0.3)
        return step

    def _hexes(self) -> None:
        pitch, radius = self.scale * ROW, self.scale / sqrt(3)
        for y in _lines(-radius, self.height + radius, self.origin[1], pitch):
            shift = round((y - self.origin[1]) / pitch) % 2 * self.scale / 2
            for x in _lines(
                self.left - radius, self.right + radius, self.origin[0] + shift, self.scale
            ):
                edges = [
                    self._clamped(point_on_bearing((x, y), bearing, radius))
                    for bearing in (-60, 0, 60, 120)
                ]
                self.strip.marks.append(StripShape(edges, FAINT, 0.3))

    def _scale_and_wind(self, step: int) -> None:
        corner, words = (self.left + 6, self.height - 6), f"{step:,} {self.plot.board.unit}"
        length = step * self.scale
        draw_scale_bar(self.strip, corner, length, words if step > 1 else "1")
        self.taken += [((corner[0] + length + out, corner[1]), 7) for out in range(0, 50, 6)]
        if self.plot.wind is not None:
            centre = (self.right - 20, 18)
            self.strip.marks.append(Disc(centre, 14))
            draw_arrow(self.strip, centre, self.plot.wind, 12, 11)
            self.strip.write(centre[0], centre[1] + 20, "Wind", _WORDS, "centre")
            self.taken += [(centre, 15), ((centre[0], centre[1] + 20), 10)]

    def _ship(self, ship: Piece) -> None:
        centre, length = self._at(ship.pose[:2]), max(ship.length * self.scale, _LEAST_SHIP)
        beam = max(length * ship.beam / ship.length, 4)
        outline = [
            point_on_bearing(
                point_on_bearing(centre, ship.pose.heading, -y), ship.pose.heading + 90, x
            )
            for x, y in hull_outline(length, beam)
        ]
        fill = WHITE
        if ship.side:
            fill = FAINT if ship.faint else BLACK
        self.strip.marks.append(StripShape(outline, BLACK, 0.8, fill, True, ship.faint))
        self.taken += [
            (point_on_bearing(centre, ship.pose.heading, length * n / 3), beam / 2)
            for n in (-1, 0, 1)
        ]

    def _number(self, number: int, ship: Piece) -> None:
        """Write a ship's number as near it as there is room, with a line to it if it is far."""
        centre = self._at(ship.pose[:2])
        tries = product(range(9, 150, 4), (90, -90, 135, -135, 45, -45, 180, 0))
        places = (
            point_on_bearing(centre, ship.pose.heading + turn, reach) for reach, turn in tries
        )
        if place := next((each for each in places if self._is_clear(each, _BADGE)), None):
            if dist(centre, place) > 4 * _BADGE:
                self.strip.line(centre, place, DIM, 0.4)
            self.strip.marks.append(Disc(place, _BADGE))
            self.strip.write(*place, str(number), Style(SMALLEST, bold=True), "centre")
            self.taken.append((place, _BADGE))

    def _name(self, area: _Area) -> None:
        half, middle = self.fonts.width(area.name, _WORDS) / 2, len(area.spots) // 2
        spots = [*area.spots[middle:], *area.spots[:middle]][:20]
        outside = area.radius * self.scale + 7
        offsets = (outside, -outside, 0) if half > outside - 10 else (0, 10, -10)
        for (x, y), down in product(map(self._at, spots), offsets):
            along = [(x + out, y + down) for out in range(-int(half), int(half) + 1, 4)]
            if all(self._is_clear(each, 5) for each in along):
                self.strip.box((x - half - 1, y + down - 4), (2 * half + 2, 8.5), None, WHITE)
                self.strip.write(x, y + down, area.name, _WORDS, "centre")
                self.taken += [(each, 5) for each in along]
                return


def _lines(start: float, end: float, origin: float, pitch: float) -> list[float]:
    """Return every `pitch` from `origin` that falls between two places."""
    steps = range(ceil((start - origin) / pitch), floor((end - origin) / pitch) + 1)
    return [origin + step * pitch for step in steps]
