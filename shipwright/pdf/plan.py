"""The deck plan on paper: a ship's drawing, with its weapons' numbers, sections and arcs."""

from math import dist

from shipwright.pdf.art import draw_ship
from shipwright.pdf.fonts import Style
from shipwright.pdf.strips import (
    BLACK,
    DIM,
    RULE,
    SMALLEST,
    TINT,
    WHITE,
    XY,
    Disc,
    Frame,
    Strip,
    StripShape,
    point_on_bearing,
    sector,
)
from shipwright.sheet.art.drawing import Icon
from shipwright.sheet.blocks import DeckPlanBlock
from shipwright.sheet.deck_plan import Arc
from shipwright.sheet.hull_shape import Point

_HEIGHTS = (170, 400)  # least and most
_ARC_RADIUS = 20
_BADGE = 5  # the radius of a weapon's number
_SCALE_BAR = 16


def draw_plan(frame: Frame, plan: DeckPlanBlock, foot: float) -> None:
    """Draw a deck plan down to `foot`, if that leaves it a sensible size."""
    frame.heading(plan.title)
    trial = Frame(frame.fonts, frame.size, frame.left, frame.width)
    trial.note(plan.note)
    least, most = _HEIGHTS
    strip = frame.add(min(max(foot - frame.y - trial.y, least), most))
    _Plan(strip, frame, plan).draw()
    frame.note(plan.note)


class _Plan:
    def __init__(self, strip: Strip, frame: Frame, plan: DeckPlanBlock) -> None:
        self.strip, self.frame, self.plan, self.deck = strip, frame, plan, plan.deck
        self.bounds = bounds = plan.drawing.body.bounds
        border = _ARC_RADIUS + 4 if plan.deck.arcs else 2 * _BADGE
        width, height = frame.width - 2 * border, strip.height - border - max(border, _SCALE_BAR)
        self.scale = min(width / bounds.width, height / bounds.height)
        self.origin = (
            frame.left + frame.width / 2,
            border + height / 2 - (bounds.top + bounds.height / 2) * self.scale,
        )
        # Discs that no words may be written over.
        self.taken = [(self._at(spot.centre), spot.radius * self.scale) for spot in self.deck.spots]

    def draw(self) -> None:
        strip, deck = self.strip, self.deck
        for arc in deck.arcs:
            self._arc(arc)
        draw_ship(strip, self.plan.drawing, self.origin, self.scale)
        for port, starboard in deck.dividers:
            strip.marks.append(
                StripShape([self._at(port), self._at(starboard)], BLACK, 0.6, dashed=True)
            )
        for spot in deck.spots:
            if spot.index is None:
                radius = spot.radius * self.scale * (1 if spot.kind == "heavy" else 0.7)
                strip.marks.append(Disc(self._at(spot.centre), radius, RULE))
        for icon in self.plan.drawing.weapons:
            self._number(icon)
        self._section_names()
        self._scale_bar()

    def _at(self, point: Point) -> XY:
        return self.origin[0] + point.x * self.scale, self.origin[1] + point.y * self.scale

    def _is_clear(self, centre: XY, radius: float) -> bool:
        return all(dist(centre, other) >= radius + size for other, size in self.taken)

    def _arc(self, arc: Arc) -> None:
        """Draw a firing arc, just clear of the oars, envelope or ram."""
        left, top, width, height = self.bounds
        ends = {0: Point(0, top), 90: Point(-left, 0), 180: Point(0, top + height)}
        apex = point_on_bearing(
            self._at(ends.get(arc.bearing, Point(-width / 2, 0))), arc.bearing, 2
        )
        rim = sector(apex, arc.bearing, arc.width, _ARC_RADIUS)
        self.strip.marks.append(StripShape(rim, RULE, 0.4, TINT, closed=True))
        words = point_on_bearing(apex, arc.bearing, 0.6 * _ARC_RADIUS)
        self.strip.write(*words, f"{arc.width}°", Style(SMALLEST), "centre")
        self.taken.append((words, 7))

    def _number(self, icon: Icon) -> None:
        """Number a weapon: outboard if there is room, and not at all if there is none."""
        (x, y), radius = self._at(icon.centre), icon.radius * self.scale
        if icon.number in self.plan.disabled:
            self.strip.strike((x - radius, y - radius), (2 * radius, 2 * radius), 2)
        turns = (0, 180, 90, -90, 45, -45, 135, -135)
        places = (
            point_on_bearing((x, y), icon.bearing + turn, radius + _BADGE - 0.9) for turn in turns
        )
        place = next((each for each in places if self._is_clear(each, _BADGE - 1)), None)
        if place and icon.number < 99:
            self.strip.marks.append(Disc(place, _BADGE, fill=WHITE))
            self.strip.write(*place, str(icon.number + 1), Style(SMALLEST, bold=True), "centre")
            self.taken.append((place, _BADGE + 1))

    def _section_names(self) -> None:
        style = Style(SMALLEST)
        for section in self.deck.sections:
            (x, y), half = self._at(section.label), self.frame.fonts.width(section.name, style) / 2
            along = [(x + half * step / 2, y) for step in range(-2, 3)]
            if 2 * half < self.deck.beam * self.scale and all(self._is_clear(p, 3) for p in along):
                self.strip.box((x - half - 1, y - 4), (2 * half + 2, 8), None, WHITE)
                self.strip.write(x, y, section.name, style, "centre")
                self.taken += [(each, 5) for each in along]

    def _scale_bar(self) -> None:
        lengths = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
        feet = max((each for each in lengths if each * self.scale <= 30), default=1)
        corner = (self.frame.left + 1, self.strip.height - _SCALE_BAR / 3)
        draw_scale_bar(self.strip, corner, min(feet * self.scale, 30), f"{feet:,} ft")


def draw_scale_bar(strip: Strip, corner: XY, length: float, words: str) -> None:
    """Draw a bar `length` points long, with `words` after it."""
    (left, y), right = corner, corner[0] + length
    strip.marks.append(StripShape([(left, y - 3), (left, y), (right, y), (right, y - 3)], DIM))
    strip.write(right + 3, y - 2, words, Style(SMALLEST, grey=DIM))
