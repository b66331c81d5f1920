"""A ship from above, as geometry in feet, for the designer, the sheet and the token to draw.

The origin is amidships, x runs to starboard and y towards the stern: on a screen, bow up.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, dist
from typing import NamedTuple

from shipwright.design.ids import Position
from shipwright.design.mounting import MountKind
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Weapon
from shipwright.design.ship import Ship
from shipwright.sheet.hull_shape import Point, half_beam, hull_outline

Line = tuple[Point, Point]

_PITCH = 2.3  # from one spot's centre to the next, in radii


class Bounds(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Section:
    name: str
    strength: int
    top: float
    bottom: float
    label: Point  # on the keel, as clear of masts and weapons as the section allows


@dataclass(frozen=True)
class Spot:
    """A weapon, an empty fixed mount, or (an empty "slot") a place to click to add a weapon."""

    centre: Point
    radius: float
    position: Position
    kind: MountKind
    weapon: Weapon | None = None
    index: int | None = None  # of the weapon in `outfit.mounting.weapons`


@dataclass(frozen=True)
class Arc:
    position: Position
    origin: Point  # on the hull's edge
    bearing: int  # of its middle, in degrees clockwise from the bow
    width: int  # in degrees


@dataclass(frozen=True)
class DeckPlan:
    length: int
    beam: int
    outline: tuple[Point, ...]
    sections: tuple[Section, ...]
    dividers: tuple[Line, ...]
    masts: tuple[Point, ...]
    mast_radius: float
    oars: tuple[Line, ...]
    ram: tuple[Point, ...]  # a triangle, or nothing
    spots: tuple[Spot, ...]  # every weapon and every empty fixed mount, all on deck
    add_spots: tuple[Spot, ...]  # one for each position, just off the hull
    arcs: tuple[Arc, ...]  # none where weapons fire all round

    def bounds(self, add_spots: bool = False) -> Bounds:
        """The box round the hull, oars and ram, and round the `add_spots` if asked."""
        points = [*self.outline, *self.ram, *(tip for _, tip in self.oars)]
        for spot in self.add_spots if add_spots else ():
            (x, y), radius = spot.centre, spot.radius
            points += [Point(x - radius, y - radius), Point(x + radius, y + radius)]
        xs, ys = zip(*points, strict=True)
        return Bounds(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def deck_plan(ship: Ship) -> DeckPlan | None:
    """None when the hull is unknown."""
    if not ship.outfit or not ship.stats:
        return None
    deck, hull = ship.stats.deck, _Hull(int(ship.outfit.hull.length), int(ship.outfit.hull.beam))
    spots = tuple(_spots(ship.outfit, hull))
    masts = tuple(Point(0, y) for y in _spread(-0.33 * hull.length, 0.35 * hull.length, deck.masts))
    oar = 0.3 * hull.breadth if deck.oars else 0
    ram = 0.4 * hull.breadth if ship.design.ram else 0
    sections = tuple(_sections(deck.sections, hull, [*masts, *(spot.centre for spot in spots)]))
    return DeckPlan(
        length=hull.length,
        beam=hull.beam,
        outline=hull_outline(hull.length, hull.beam),
        sections=sections,
        dividers=tuple(hull.across(section.top) for section in sections[1:]),
        masts=masts,
        mast_radius=0.045 * hull.breadth,
        oars=tuple(_oars(hull, oar)) if oar else (),
        ram=(Point(0, hull.bow - ram), *hull.across(hull.bow + 0.04 * hull.length)) if ram else (),
        spots=spots,
        add_spots=tuple(_add_spot(hull, at, oar, ram) for at in Position),
        arcs=tuple(Arc(at, hull.edge(at), at.bearing, int(arc)) for at, arc in deck.arcs.items()),
    )


def initials(name: str) -> str:
    """What to write on a weapon's spot: "LC" for Light Catapult."""
    return "".join(word[0] for word in name.split()[:2]).upper()


class _Hull(NamedTuple):
    length: int
    beam: int

    @property
    def bow(self) -> float:
        return -self.length / 2

    @property
    def breadth(self) -> float:
        """The beam that fittings are sized by, so that a raft's are not giant."""
        return min(self.beam, self.length / 2)

    @property
    def spot_radius(self) -> float:
        return min(0.15 * self.beam, 0.055 * self.length)

    def side(self, y: float) -> float:
        return half_beam(self.length, self.beam, y)

    def across(self, y: float) -> Line:
        return Point(-self.side(y), y), Point(self.side(y), y)

    def edge(self, position: Position, beyond: float = 0) -> Point:
        sign = -1 if position in (Position.FORE, Position.PORT) else 1
        if position.is_side:
            return Point(sign * (self.beam / 2 + beyond), 0)
        return Point(0, sign * (self.length / 2 + beyond))


def _spread(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * (step + 0.5) / count for step in range(count)]


def _sections(
    sections: Sequence[tuple[str, int]], hull: _Hull, fittings: Sequence[Point]
) -> Iterator[Section]:
    for index, (name, strength) in enumerate(sections):
        depth = hull.length / len(sections)
        top = hull.bow + index * depth
        start = top + depth * (0.2 if index else 0.45)  # the bow's point has no room for words
        places = [Point(0, y) for y in _spread(start, top + 0.8 * depth, 9)]
        label = max(
            sorted(places, key=lambda place: abs(place.y - places[4].y)),
            key=lambda place: min([hull.breadth / 2, *(dist(place, each) for each in fittings)]),
        )
        yield Section(name, strength, top, top + depth, label)


def _oars(hull: _Hull, reach: float) -> Iterator[Line]:
    for y in _spread(-0.2 * hull.length, 0.3 * hull.length, min(ceil(hull.length / 10), 14)):
        for sign in (-1, 1):
            side = hull.side(y)
            yield Point(sign * side, y), Point(sign * (side + reach), y + 0.4 * reach)


def _add_spot(hull: _Hull, position: Position, oar: float, ram: float) -> Spot:
    clear = oar if position.is_side else ram if position is Position.FORE else 0
    centre = hull.edge(position, clear + 1.4 * hull.spot_radius)
    return Spot(centre, hull.spot_radius, position, "slot")


def _spots(outfit: Outfit, hull: _Hull) -> Iterator[Spot]:
    wanted: dict[Position, list[tuple[MountKind, Weapon | None, int | None]]] = {
        position: [] for position in Position
    }
    for index, each in enumerate(outfit.mounting.weapons):
        wanted[each.position].append((each.mount, each.weapon, index))
    for size, position in outfit.mounting.empty_mounts:
        wanted[position].append((size, None, None))
    counts = {position: len(mounts) for position, mounts in wanted.items()}
    radius = hull.spot_radius
    while (centres := _arrange(hull, counts, radius * _PITCH)) is None:
        radius *= 0.94
    # In this order a fixed mount keeps its place when it is armed.
    order = ("heavy", "light", "slot", "none")
    for position, mounts in wanted.items():
        mounts.sort(key=lambda mount: order.index(mount[0]))
        for centre, mount in zip(centres[position], mounts, strict=True):
            yield Spot(centre, radius, position, *mount)


def _arrange(
    hull: _Hull, counts: Mapping[Position, int], pitch: float
) -> dict[Position, list[Point]] | None:
    """Rows across each end and files along each side, or None if spots so big do not fit."""
    fore = _rows(hull, counts[Position.FORE], hull.bow + 0.1 * hull.length, pitch)
    aft = _rows(hull, counts[Position.AFT], -hull.bow - 0.6 * pitch, -pitch)
    if fore is None or aft is None:
        return None
    top = max([-0.3 * hull.length, *(y + pitch / 2 for _, y in fore)])
    bottom = min([0.4 * hull.length, *(y - pitch / 2 for _, y in aft)])
    if bottom - top < pitch:
        return None
    port = _files(hull, counts[Position.PORT], top, bottom, pitch)
    starboard = _files(hull, counts[Position.STARBOARD], top, bottom, pitch)
    if port is None or starboard is None:
        return None
    port = [Point(-x, y) for x, y in port]
    return dict(zip(Position, (fore, aft, port, starboard), strict=True))


def _rows(hull: _Hull, count: int, y: float, step: float) -> list[Point] | None:
    pitch = abs(step)
    centres: list[Point] = []
    while len(centres) < count:
        if abs(y) > hull.length / 2:
            return None
        room = 2 * min(hull.side(y - pitch / 4), hull.side(y + pitch / 4))
        abreast = min(int(room / pitch), count - len(centres))
        half = abreast * pitch / 2
        centres += [Point(x, y) for x in _spread(-half, half, abreast)]
        y += step if abreast else step / 4
    return centres


def _files(hull: _Hull, count: int, top: float, bottom: float, pitch: float) -> list[Point] | None:
    in_file = min(int((bottom - top) / pitch), count)
    stations = _spread(top, bottom, in_file)
    centres = []
    for index in range(count):
        file, place = divmod(index, in_file)
        y = stations[place]
        centres.append(Point(hull.side(y) - (file + 0.55) * pitch, y))
    return centres if all(x >= pitch / 2 for x, _ in centres) else None
