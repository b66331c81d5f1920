"""A ship from above, as geometry in feet, for the designer, the sheet and the token to draw.

The origin is amidships, x runs to starboard and y towards the stern: on a screen, bow up.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, dist, inf

from shipwright.design.ids import Position
from shipwright.design.mounting import MountKind
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Weapon
from shipwright.design.ship import Ship
from shipwright.sheet.art.builds import Frame, frame_of
from shipwright.sheet.hull_shape import Bounds as Bounds
from shipwright.sheet.hull_shape import Point, hull_outline, spread

Line = tuple[Point, Point]

_PITCH = 2.3  # from one spot's centre to the next, in radii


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
    number: int | None = None  # of the fixed mount, at its position


@dataclass(frozen=True)
class Arc:
    position: Position
    origin: Point  # on the hull's edge
    bearing: int  # of its middle, in degrees clockwise from the bow
    width: int  # in degrees


@dataclass(frozen=True)
class DeckPlan:
    frame: Frame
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
    deck, hull = ship.stats.deck, frame_of(ship.outfit, ship.stats.deck)
    spots = tuple(_spots(ship.outfit, hull))
    masts = tuple(hull.mast_places)
    oar = 0.3 * hull.breadth if deck.oars else 0
    ram = 0.4 * hull.breadth if ship.design.ram else 0
    sections = tuple(_sections(deck.sections, hull, [*masts, *(spot.centre for spot in spots)]))
    return DeckPlan(
        frame=hull,
        length=hull.length,
        beam=hull.beam,
        outline=hull_outline(hull.length, hull.beam, hull.build.lines),
        sections=sections,
        dividers=tuple(_across(hull, section.top) for section in sections[1:]),
        masts=masts,
        mast_radius=0.045 * hull.breadth,
        oars=tuple(_oars(hull, oar)) if oar else (),
        ram=(Point(0, hull.bow - ram), *_across(hull, hull.bow + 0.04 * hull.length))
        if ram
        else (),
        spots=spots,
        add_spots=tuple(_add_spot(hull, at) for at in Position),
        arcs=tuple(Arc(at, _edge(hull, at), at.bearing, int(arc)) for at, arc in deck.arcs.items()),
    )


def initials(name: str) -> str:
    """What to write on a weapon's spot: "LC" for Light Catapult."""
    return "".join(word[0] for word in name.split()[:2]).upper()


def _spot_radius(hull: Frame) -> float:
    return min(0.17 * hull.beam, 0.06 * hull.length)


def _across(hull: Frame, y: float) -> Line:
    return Point(-hull.side(y), y), Point(hull.side(y), y)


def _edge(hull: Frame, position: Position, beyond: float = 0) -> Point:
    sign = -1 if position in (Position.FORE, Position.PORT) else 1
    if position.is_side:
        return Point(sign * (hull.beam / 2 + beyond), 0)
    return Point(0, sign * (hull.length / 2 + beyond))


def _sections(
    sections: Sequence[tuple[str, int]], hull: Frame, fittings: Sequence[Point]
) -> Iterator[Section]:
    for index, (name, strength) in enumerate(sections):
        depth = hull.length / len(sections)
        top = hull.bow + index * depth
        start = top + depth * (0.2 if index else 0.45)  # the bow's point has no room for words
        places = [Point(0, y) for y in spread(start, top + 0.8 * depth, 9)]
        label = max(
            sorted(places, key=lambda place: abs(place.y - places[4].y)),
            key=lambda place: min([hull.breadth / 2, *(dist(place, each) for each in fittings)]),
        )
        yield Section(name, strength, top, top + depth, label)


def _oars(hull: Frame, reach: float) -> Iterator[Line]:
    for y in spread(-0.2 * hull.length, 0.3 * hull.length, min(ceil(hull.length / 10), 14)):
        for sign in (-1, 1):
            side = hull.side(y)
            yield Point(sign * side, y), Point(sign * (side + reach), y + 0.4 * reach)


def _add_spot(hull: Frame, position: Position) -> Spot:
    clear = hull.prow if position is Position.FORE else 0.12 * hull.breadth
    centre = _edge(hull, position, clear + 1.1 * _spot_radius(hull))
    return Spot(centre, _spot_radius(hull), position, "slot")


def _spots(outfit: Outfit, hull: Frame) -> Iterator[Spot]:
    """Fixed mounts come first and in order, so that each keeps its place when it is armed."""
    mounting, anywhere = outfit.mounting, (Point(0, 0), 0)
    spots = [
        Spot(*anywhere, each.position, each.mount, each.weapon, index, each.number)
        for index, each in enumerate(mounting.weapons)
    ]
    spots += [Spot(*anywhere, at, size, number=number) for at, number, size in mounting.empty]
    spots.sort(key=lambda spot: (spot.number or inf, spot.kind == "none"))
    counts = tuple(sum(spot.position is at for spot in spots) for at in Position)
    radius, centres = _largest_that_fit(replace(hull, armor=0), counts)
    for position in Position:
        here = (spot for spot in spots if spot.position is position)
        for centre, spot in zip(centres[position], here, strict=True):
            yield replace(spot, centre=centre, radius=radius)


@lru_cache(maxsize=64)
def _largest_that_fit(
    hull: Frame, counts: tuple[int, ...]
) -> tuple[float, Mapping[Position, Sequence[Point]]]:
    """The radius and centres of so many spots at each position."""
    radius, wanted = _spot_radius(hull), dict(zip(Position, counts, strict=True))
    while (centres := _arrange(hull, wanted, radius * _PITCH)) is None:
        radius *= 0.94
    return radius, centres


def _arrange(
    hull: Frame, counts: Mapping[Position, int], pitch: float
) -> dict[Position, list[Point]] | None:
    """Rows across each end and files along each side, or None if spots so big do not fit."""
    fore = _rows(hull, counts[Position.FORE], hull.bow + 0.1 * hull.length, pitch)
    aft = _rows(hull, counts[Position.AFT], -hull.bow - 0.65 * pitch, -pitch)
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


def _rows(hull: Frame, count: int, y: float, step: float) -> list[Point] | None:
    pitch = abs(step)
    centres: list[Point] = []
    while len(centres) < count:
        if abs(y) > hull.length / 2:
            return None
        room = 2 * min(hull.side(y - pitch / 4), hull.side(y + pitch / 4))
        abreast = min(int(room / pitch), count - len(centres))
        half = abreast * pitch / 2
        centres += [Point(x, y) for x in spread(-half, half, abreast)]
        y += step if abreast else step / 4
    return centres


def _files(hull: Frame, count: int, top: float, bottom: float, pitch: float) -> list[Point] | None:
    in_file = min(int((bottom - top) / pitch), count)
    stations = _clear_of_sails(hull, in_file, top, bottom, pitch) or spread(top, bottom, in_file)
    centres = []
    for index in range(count):
        file, place = divmod(index, in_file)
        y = stations[place]
        centres.append(Point(hull.side(y) - (file + 0.55) * pitch, y))
    return centres if all(x >= pitch / 2 for x, _ in centres) else None


def _clear_of_sails(
    hull: Frame, count: int, top: float, bottom: float, pitch: float
) -> list[float]:
    """Stations along her side that no square sail hangs over; none if there are too few."""
    masts = hull.mast_places if hull.build.sails == "square" else []
    starts = [top, *(max(y + 0.1 * hull.breadth, top) for _, y in masts)]
    ends = [*(min(y - 0.45 * hull.breadth, bottom) for _, y in masts), bottom]
    held = dict.fromkeys(zip(starts, ends, strict=True), 0)
    for _ in range(count):
        start, end = max(held, key=lambda gap: (gap[1] - gap[0]) / (held[gap] + 1))
        held[start, end] += 1
        if (end - start) / held[start, end] < pitch:
            return []
    return [y for gap, number in held.items() for y in spread(*gap, number)]
