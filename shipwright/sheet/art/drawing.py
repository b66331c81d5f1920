"""A whole ship from above, bow up, in feet from its middle. It holds no text."""

from collections.abc import Mapping
from colorsys import rgb_to_yiq
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from shipwright.design.catalog.parts import Weapon
from shipwright.design.ship import Ship
from shipwright.sheet.art.creatures import CREATURES
from shipwright.sheet.art.flags import flag_box, flag_shapes, flag_staff
from shipwright.sheet.art.forts import FORTS
from shipwright.sheet.art.hull_styles import CANVAS, HullAndRig, HullStyle, style_of
from shipwright.sheet.art.hulls import hull_shapes
from shipwright.sheet.art.outboard import armor_shapes, outboard_shapes
from shipwright.sheet.art.sails import envelope_shapes, sail_shapes
from shipwright.sheet.art.shapes import Paint, Shape, area, circle
from shipwright.sheet.art.weapons import mount_shape, weapon_icon
from shipwright.sheet.deck_plan import DeckPlan, Spot, deck_plan
from shipwright.sheet.hull_shape import Bounds, Point

INK = "#2b2015"  # round an edged shape
LEAST_CONTRAST = 0.25
COLOURS = {
    Paint.HULL: "#6e4a28",
    Paint.DECK: "#e3c593",
    Paint.CASTLE: "#c99f66",
    Paint.HOLD: "#43301c",
    Paint.SEAM: "#a98350",
    Paint.SPAR: "#a67a45",
    Paint.ROPE: "#5c4c38",
    Paint.IRON: "#7d8791",
    Paint.SAIL: CANVAS,
    Paint.SHADE: "#26101820",  # with its opacity first
    Paint.LIGHT: "#38ffffff",
    Paint.MOUNT: "#26384a",
    Paint.WEAPON: "#e9bd74",
    Paint.SHOT: "#ffffff",
    Paint.STONE: "#d3cdbf",
    Paint.ROCK: "#8b857a",
    Paint.FOAM: "#a0ffffff",
}


class ShipColours(NamedTuple):
    """The choices that a player makes about a ship's looks."""

    sails: str
    trim: str
    pattern: str
    flag: str = ""
    picture: str = ""  # in base64; it flies in place of the flag

    @property
    def paints(self) -> Mapping[Paint, str]:
        return {**COLOURS, Paint.SAIL: self.sails, Paint.TRIM: self.trim}

    @property
    def emblem_paint(self) -> Paint:
        """The paint of the flag's emblem: the sails', unless that is too like the trim."""
        ground = _lightness(self.trim)
        if abs(_lightness(self.sails) - ground) > LEAST_CONTRAST:
            return Paint.SAIL
        return Paint.MOUNT if ground > 0.5 else Paint.SHOT


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return rgb_to_yiq(red, green, blue)[0] / 255


@dataclass(frozen=True, eq=False)
class Body:
    """A ship without its weapons. Ships that look alike share one, so it can key a cache."""

    frame: HullAndRig
    colours: ShipColours
    outboard: tuple[Shape, ...]  # envelope, oars and prow
    armor: tuple[Shape, ...]
    deck: tuple[Shape, ...]
    aloft: tuple[Shape, ...]  # sails and flag, which a wreck has lost
    picture_box: Bounds | None  # where `colours.picture` goes

    @property
    def hull(self) -> tuple[Shape, ...]:
        """The shapes that a wreck keeps."""
        return (*self.outboard, *self.armor, *self.deck)

    @cached_property
    def bounds(self) -> Bounds:
        """The box round the ship, as wide to port as to starboard."""
        shapes = (*self.hull, *self.aloft)
        points = [point for each in shapes for point in each.points]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        pen = max(each.width for each in shapes) / 2
        reach, top, bottom = max(max(xs), -min(xs)) + pen, min(ys) - pen, max(ys) + pen
        return Bounds(-reach, top, 2 * reach, bottom - top)


class Icon(NamedTuple):
    """A weapon where it stands."""

    number: int  # its index in `outfit.mounting.weapons`
    centre: Point
    radius: float
    bearing: int
    look: str
    heavy: bool
    on_heavy_mount: bool = False

    @property
    def parts(self) -> tuple[Shape, ...]:
        """Its mount and then its own shapes, before they are scaled, turned and moved."""
        return (mount_shape(self.on_heavy_mount), *weapon_icon(self.look, self.heavy))

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(part.placed(self.centre, self.radius, self.bearing) for part in self.parts)


class Drawing(NamedTuple):
    """A ship's picture: its body, and its weapons on top."""

    body: Body
    weapons: tuple[Icon, ...]

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """All the shapes, in the order in which they are drawn."""
        icons = (shape for icon in self.weapons for shape in icon.shapes)
        return (*self.body.hull, *self.body.aloft, *icons)


def drawing_of(ship: Ship, plan: DeckPlan | None = None) -> Drawing | None:
    """Draw a ship, or return None when its hull is unknown. Pass `plan` if it is already made."""
    if not (plan := plan or deck_plan(ship)):
        return None
    icons = (icon_at(spot, spot.weapon) for spot in plan.spots if spot.weapon)
    return Drawing(body_of(plan.frame, colours_of(ship)), tuple(icons))


def colours_of(ship: Ship) -> ShipColours:
    """Return a ship's colours, with its hull's usual ones for any that are not chosen."""
    own, usual = ship.design.looks, style_of(ship.outfit.hull) if ship.outfit else HullStyle()
    sails, trim = own.sails or usual.cloth, own.trim or usual.trim
    return ShipColours(sails, trim, own.pattern or usual.pattern, own.flag, own.picture)


def icon_at(spot: Spot, weapon: Weapon) -> Icon:
    """Return a weapon's icon on its spot of the deck."""
    place = (spot.centre, spot.radius, spot.position.bearing)
    return Icon(spot.index or 0, *place, weapon.look, weapon.size == "heavy", spot.kind == "heavy")


@lru_cache(maxsize=128)
def body_of(frame: HullAndRig, colours: ShipColours) -> Body:
    """Draw a ship, fort or creature without its weapons."""
    if figure := frame.style.figure:
        return _figure_body(frame, colours, figure)
    outboard, deck, sails = _unarmored(replace(frame, armor=0), colours.pattern)
    aloft, place = [*sails], flag_box(frame)
    if colours.flag or colours.picture:
        flag = flag_shapes("" if colours.picture else colours.flag, colours.emblem_paint)
        aloft += [part.placed((place.left, place.top), place.width / 3) for part in flag]
        aloft.append(flag_staff(frame))
    picture_box = place if colours.picture else None
    return Body(
        frame, colours, outboard, tuple(armor_shapes(frame)), deck, tuple(aloft), picture_box
    )


def _figure_body(frame: HullAndRig, colours: ShipColours, figure: str) -> Body:
    """Draw a fort or creature. A picture is a fort's flag, and takes the place of a creature."""
    size = frame.length
    if figure in CREATURES and colours.picture:
        plinth = (
            area(Paint.TRIM, circle((0, 0), 0.5, 48)),
            area(Paint.SHOT, circle((0, 0), 0.46, 48)),
        )
        shapes = tuple(shape.placed((0, 0), size) for shape in plinth)
        side = 0.66 * size
        return Body(frame, colours, (), (), shapes, (), Bounds(-side / 2, -side / 2, side, side))
    shapes = tuple(shape.placed((0, 0), size) for shape in {**FORTS, **CREATURES}[figure]())
    flag: list[Shape] = []
    place = Bounds(0, -0.16 * size, 0.24 * size, 0.16 * size)
    if figure in FORTS and (colours.flag or colours.picture):
        parts = flag_shapes("" if colours.picture else colours.flag, colours.emblem_paint)
        flag = [part.placed((place.left, place.top), place.width / 3) for part in parts]
    return Body(frame, colours, (), (), shapes, tuple(flag), place if colours.picture else None)


@lru_cache(maxsize=32)
def _unarmored(frame: HullAndRig, pattern: str) -> tuple[tuple[Shape, ...], ...]:
    """Draw the outboard shapes, deck and sails. They are cached, since few edits change them."""
    envelope = envelope_shapes(frame, pattern) if frame.airship else ()
    outboard = (*envelope, *outboard_shapes(frame))
    return outboard, tuple(hull_shapes(frame)), tuple(sail_shapes(frame, pattern))


def lone_icon(weapon: Weapon) -> Icon:
    """Return a weapon's icon for a list or a key: of radius 1, at the origin."""
    return Icon(0, Point(0, 0), 1, 0, weapon.look, weapon.size == "heavy")
