"""The deck plan, in black and white."""

from math import cos, radians, sin

from shipwright.design.ids import Position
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
    Shape,
    Strip,
)
from shipwright.sheet.blocks import DeckPlanBlock
from shipwright.sheet.deck_plan import Arc, Spot
from shipwright.sheet.hull_shape import Point

_HEIGHTS = (170, 400)  # least and most
_FAN = 20  # the radius of an arc's fan
_SCALE_BAR = 16


def draw_plan(frame: Frame, plan: DeckPlanBlock, foot: float) -> None:
    """Draw it down to `foot`, if that leaves it a sensible size."""
    frame.heading(plan.title)
    trial = Frame(frame.fonts, frame.size, frame.left, frame.width)
    trial.note(plan.note)
    least, most = _HEIGHTS
    strip = frame.add(min(max(foot - frame.y - trial.y, least), most))
    _Drawing(strip, frame, plan).draw()
    frame.note(plan.note)


class _Drawing:
    def __init__(self, strip: Strip, frame: Frame, plan: DeckPlanBlock) -> None:
        self.strip, self.frame, self.plan, self.deck = strip, frame, plan, plan.deck
        bounds, border = plan.deck.bounds(), _FAN + 1.5 if plan.deck.arcs else 3
        width, height = frame.width - 2 * border, strip.height - border - max(border, _SCALE_BAR)
        self.scale = min(width / bounds.width, height / bounds.height)
        self.origin = (
            frame.left + frame.width / 2,
            border + height / 2 - (bounds.top + bounds.height / 2) * self.scale,
        )

    def draw(self) -> None:
        strip, deck = self.strip, self.deck
        for arc in deck.arcs:
            self._fan(arc)
        for root, tip in deck.oars:
            strip.line(self._at(root), self._at(tip), DIM, 0.9)
        if deck.ram:
            strip.marks.append(Shape([*map(self._at, deck.ram)], None, fill=DIM, closed=True))
        strip.marks.append(Shape([*map(self._at, deck.outline)], BLACK, 1.4, WHITE, closed=True))
        for port, starboard in deck.dividers:
            strip.line(self._at(port), self._at(starboard), RULE, 0.7)
        for mast in deck.masts:
            strip.marks.append(Disc(self._at(mast), deck.mast_radius * self.scale, fill=DIM))
        for spot in deck.spots:
            self._spot(spot)
        self._labels()
        self._scale_bar()

    def _at(self, point: Point) -> XY:
        return self.origin[0] + point.x * self.scale, self.origin[1] + point.y * self.scale

    def _fan(self, arc: Arc) -> None:
        beyond_ram = self.deck.ram and arc.position is Position.FORE
        x, y = self._at(self.deck.ram[0] if beyond_ram else arc.origin)

        def out(degrees: float, reach: float) -> XY:
            return x + reach * sin(radians(degrees)), y - reach * cos(radians(degrees))

        rim = [out(arc.bearing + arc.width * (step / 24 - 0.5), _FAN) for step in range(25)]
        self.strip.marks.append(Shape([(x, y), *rim], RULE, 0.4, TINT, closed=True))
        self.strip.write(*out(arc.bearing, 0.6 * _FAN), f"{arc.width}°", Style(SMALLEST), "centre")

    def _spot(self, spot: Spot) -> None:
        (x, y), radius = self._at(spot.centre), spot.radius * self.scale
        if spot.index is None:
            self.strip.marks.append(
                Disc((x, y), radius * (1 if spot.kind == "heavy" else 0.7), RULE)
            )
            return
        letters, style = self.plan.letters[spot.index], Style(max(SMALLEST, min(radius, 11)), True)
        legible = self.frame.fonts.width(letters, style) <= 2 * radius + 0.5 and radius > 3.5
        self.strip.marks.append(Disc((x, y), radius, fill=WHITE if legible else RULE))
        if legible:
            self.strip.write(x, y, letters, style, "centre")
        if spot.index in self.plan.disabled:
            self.strip.strike((x - radius, y - radius), (2 * radius, 2 * radius), 2)

    def _labels(self) -> None:
        style = self.frame.small
        for section in self.deck.sections:
            (x, y), half = self._at(section.label), self.frame.fonts.width(section.name, style) / 2
            covered = any(
                abs(spot_x - x) < half + spot.radius * self.scale
                and abs(spot_y - y) < style.size / 2 + spot.radius * self.scale
                for spot in self.deck.spots
                for spot_x, spot_y in [self._at(spot.centre)]
            )
            if not covered and 2 * half < self.deck.beam * self.scale:
                self.strip.write(x, y, section.name, style, "centre")

    def _scale_bar(self) -> None:
        lengths = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
        feet = max((each for each in lengths if each * self.scale <= 30), default=1)
        left, y = self.frame.left + 1, self.strip.height - _SCALE_BAR / 3
        right = left + min(feet * self.scale, 30)
        self.strip.marks.append(Shape([(left, y - 3), (left, y), (right, y), (right, y - 3)], DIM))
        self.strip.write(right + 3, y - 2, f"{feet:,} ft", self.frame.small)
