"""A ship from above, as geometry in feet, for the designer, the sheet and the token to draw.

The origin is amidships, x runs to starboard and y towards the stern: on a screen, bow up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist, inf

from shipwright.design.catalog.parts import Weapon
from shipwright.design.evaluation.mounting import MountKind
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Position
from shipwright.design.ship import Ship
from shipwright.sheet.art.hull_styles import HullAndRig, hull_and_rig
from shipwright.sheet.art.weapon_places import place_weapons, spot_radius
from shipwright.sheet.hull_shape import Point, hull_outline, midpoints

Line = tuple[Point, Point]


@dataclass(frozen=True)
class Section:
    """One section of the hull, between two values of y."""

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
    """The firing arc of one position."""

    position: Position
    origin: Point  # on the hull's edge
    bearing: int  # of its middle, in degrees clockwise from the bow
    width: int  # in degrees


@dataclass(frozen=True)
class DeckPlan:
    """The geometry of a ship's hull, sections, weapons and arcs."""

    frame: HullAndRig
    length: int
    beam: int
    outline: tuple[Point, ...]
    sections: tuple[Section, ...]
    dividers: tuple[Line, ...]
    spots: tuple[Spot, ...]  # every weapon and every empty fixed mount, all on deck
    add_spots: tuple[Spot, ...]  # one for each position, just off the hull
    arcs: tuple[Arc, ...]  # none where weapons fire all round


def deck_plan(ship: Ship) -> DeckPlan | None:
    """Work out a ship's deck plan. Return None when its hull is unknown."""
    if not ship.outfit or not ship.stats:
        return None
    deck, hull = ship.stats.deck, hull_and_rig(ship.outfit, ship.stats.deck)
    spots = tuple(_spots(ship.outfit, hull)) if ship.can.carry_crew else ()
    taken = [*hull.mast_places, *(spot.centre for spot in spots)]
    sections = tuple(_sections(deck.sections if ship.can.sail else (), hull, taken))
    return DeckPlan(
        frame=hull,
        length=hull.length,
        beam=hull.beam,
        outline=hull_outline(hull.length, hull.beam, hull.style.taper),
        sections=sections,
        dividers=tuple(_across(hull, section.top) for section in sections[1:]),
        spots=spots,
        add_spots=tuple(_add_spot(hull, at) for at in Position),
        arcs=tuple(Arc(at, _edge(hull, at), at.bearing, int(arc)) for at, arc in deck.arcs.items()),
    )


def _across(hull: HullAndRig, y: float) -> Line:
    return Point(-hull.side(y), y), Point(hull.side(y), y)


def _edge(hull: HullAndRig, position: Position, beyond: float = 0) -> Point:
    sign = -1 if position in (Position.FORE, Position.PORT) else 1
    if position.is_side:
        return Point(sign * (hull.beam / 2 + beyond), 0)
    return Point(0, sign * (hull.length / 2 + beyond))


def _sections(
    sections: Sequence[tuple[str, int]], hull: HullAndRig, taken: Sequence[Point]
) -> Iterator[Section]:
    for index, (name, strength) in enumerate(sections):
        depth = hull.length / len(sections)
        top = hull.bow + index * depth
        start = top + depth * (0.2 if index else 0.45)  # the bow's point has no room for words
        places = [Point(0, y) for y in midpoints(start, top + 0.8 * depth, 9)]
        label = max(
            sorted(places, key=lambda place: abs(place.y - places[4].y)),
            key=lambda place: min([hull.breadth / 2, *(dist(place, each) for each in taken)]),
        )
        yield Section(name, strength, top, top + depth, label)


def _add_spot(hull: HullAndRig, position: Position) -> Spot:
    clear = hull.prow if position is Position.FORE else 0.12 * hull.breadth
    centre = _edge(hull, position, clear + 1.1 * spot_radius(hull))
    return Spot(centre, spot_radius(hull), position, "slot")


def _spots(outfit: Outfit, hull: HullAndRig) -> Iterator[Spot]:
    """Place the weapons and empty mounts. Fixed ones come first, so each keeps its place."""
    mounting, anywhere = outfit.mounting, (Point(0, 0), 0)
    spots = [
        Spot(*anywhere, each.position, each.mount, each.weapon, index, each.number)
        for index, each in enumerate(mounting.weapons)
    ]
    spots += [Spot(*anywhere, at, size, number=number) for at, number, size in mounting.empty]
    spots.sort(key=lambda spot: (spot.number or inf, spot.kind == "none"))
    counts = tuple(sum(spot.position is at for spot in spots) for at in Position)
    radius, centres = place_weapons(replace(hull, armor=0), counts)
    for position in Position:
        here = (spot for spot in spots if spot.position is position)
        for centre, spot in zip(centres[position], here, strict=True):
            yield replace(spot, centre=centre, radius=radius)
