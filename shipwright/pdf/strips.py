"""Strips and frames, from which pages are built. Lengths are in points, and y runs downwards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import cos, radians, sin
from typing import NamedTuple, Self

from shipwright.pdf.fonts import Fonts, Style, clean_text
from shipwright.sheet.blocks import Illustration

SMALLEST = 7.0
BLACK, DIM, RULE, FAINT, TINT, WHITE = 0.0, 0.3, 0.55, 0.78, 0.92, 1.0
ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
GUTTER = 12

XY = tuple[float, float]


class StripText(NamedTuple):
    """One line of text on a strip."""

    x: float
    baseline: float
    text: str
    style: Style


class StripShape(NamedTuple):
    """A line or polygon on a strip. `stroke` and `fill` are greys, or None for none."""

    points: Sequence[XY]
    stroke: float | None = BLACK
    weight: float = 0.5
    fill: float | None = None
    closed: bool = False
    dashed: bool = False
    colour: str = ""  # "#rrggbb": when printing in colour, its fill, or with none its stroke


class Disc(NamedTuple):
    """A filled circle on a strip."""

    centre: XY
    radius: float
    stroke: float = BLACK
    fill: float = WHITE


class Picture(NamedTuple):
    """An image, as large as fits its box."""

    corner: XY
    size: XY
    data: str  # a PNG or JPEG file, in base64
    part: tuple[float, float, float, float] = (0, 0, 1, 1)  # left, top, right and bottom
    opacity: float = 1


@dataclass
class Strip:
    """A band across a page, which a page break never cuts.

    Its marks are placed from the page's left edge and from the strip's own top.
    """

    fonts: Fonts
    top: float
    height: float
    keep: float = 0  # room that it needs below, so that a heading never ends a page
    heading: "Strip | None" = None  # repeated above it if it starts a page
    marks: list[StripText | StripShape | Disc | Picture] = field(default_factory=list)

    def write(self, x: float, middle: float, text: str, style: Style, align: str = "left") -> None:
        """Add one line of text, whose letters are centred on the height `middle`."""
        if text := clean_text(text):
            left = x - ALIGN[align] * self.fonts.width(text, style) if ALIGN[align] else x
            self.marks.append(StripText(left, middle + 0.35 * style.size, text, style))

    def take(self, frame: "Frame") -> None:
        """Take over the words of a frame that was laid out from this strip's top."""
        for line in frame.strips:
            words = (mark for mark in line.marks if isinstance(mark, StripText))
            self.marks += [mark._replace(baseline=mark.baseline + line.top) for mark in words]

    def line(self, start: XY, end: XY, grey: float = BLACK, weight: float = 0.5) -> None:
        self.marks.append(StripShape((start, end), grey, weight))

    def box(
        self,
        corner: XY,
        size: XY,
        stroke: float | None = BLACK,
        fill: float | None = None,
        weight: float = 0.6,
    ) -> None:
        self.marks.append(StripShape(_corners(corner, size), stroke, weight, fill, closed=True))

    def cut_along(self, points: Sequence[XY]) -> None:
        """Add a dashed outline to cut along."""
        self.marks.append(StripShape(points, RULE, closed=True, dashed=True))

    def cut_round(self, corner: XY, size: XY) -> None:
        """Add a dashed rectangle to cut along."""
        self.cut_along(_corners(corner, size))

    def strike(self, corner: XY, size: XY, strokes: int) -> None:
        """Mark a box as a pencil would: with a slash, or with two for a cross."""
        (x, y), (width, height) = corner, size
        for start, end in ((y + height, y), (y, y + height))[:strokes]:
            self.line((x, start), (x + width, end), weight=0.9)


def _corners(corner: XY, size: XY) -> list[XY]:
    (x, y), (width, height) = corner, size
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def point_on_bearing(origin: XY, degrees: float, reach: float) -> XY:
    """Return the point `reach` away on a bearing, clockwise from the top of the paper."""
    return origin[0] + reach * sin(radians(degrees)), origin[1] - reach * cos(radians(degrees))


def sector(apex: XY, bearing: float, width: float, radius: float) -> list[XY]:
    """Return the outline of a slice of a circle, `width` degrees wide about a bearing."""
    rim = [
        point_on_bearing(apex, bearing + width * (step / 48 - 0.5), radius) for step in range(49)
    ]
    return rim if width >= 360 else [apex, *rim]


@dataclass
class Frame:
    """A column that strips are added to, from the top down."""

    fonts: Fonts
    size: float  # of its body type
    left: float
    width: float
    y: float = 0
    strips: list[Strip] = field(default_factory=list)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def leading(self) -> float:
        """The height of a line of body text."""
        return 1.25 * self.size

    @property
    def body(self) -> Style:
        return Style(self.size)

    @property
    def bold(self) -> Style:
        return Style(self.size, bold=True)

    @property
    def small(self) -> Style:
        return Style(max(SMALLEST, 0.85 * self.size), grey=DIM)

    @property
    def padding(self) -> float:
        """The space round things, which shrinks faster than the type does."""
        return 1 + 0.9 * (self.size - SMALLEST)

    def add(self, height: float) -> Strip:
        """Add an empty strip at the bottom, and return it."""
        self.strips.append(Strip(self.fonts, self.y, height))
        self.y += height
        return self.strips[-1]

    def part(self, left: float, width: float) -> Self:
        """Return a narrower frame that starts at this one's foot, and adds to the same strips."""
        return type(self)(self.fonts, self.size, left, width, self.y, self.strips)

    def split(self, shares: Sequence[float]) -> list[Self]:
        """Return a frame for each share of the width, with gaps between them."""
        room, left, parts = self.width - GUTTER * (len(shares) - 1), self.left, []
        for share in shares:
            parts.append(self.part(left, room * share))
            left += room * share + GUTTER
        return parts

    def heading(self, title: str) -> None:
        """Add an underlined heading, unless the title is empty."""
        if not title:
            return
        style = Style(self.size + 1, bold=True)
        for line in self.fonts.wrap(title, style, self.width):
            strip = self.add(style.size + 3)
            strip.keep = 4 * self.leading
            strip.write(self.left, style.size / 2, line, style)
        strip.line((self.left, style.size + 1.5), (self.right, style.size + 1.5), weight=0.9)
        self.y += self.padding / 2

    def paragraph(self, lead: str, text: str, style: Style) -> None:
        """Add a paragraph: `lead` in bold, and `text` running on from it."""
        bold, leading, indent = Style(style.size, bold=True), 1.25 * style.size, 0.0
        for line in self.fonts.wrap(lead, bold, self.width):
            strip = self.add(leading)
            strip.write(self.left, leading / 2, line, bold)
            indent = self.fonts.width(f"{line} ", bold) if line else 0
        for index, line in enumerate(self.fonts.wrap(text, style, self.width, indent)):
            strip = self.add(leading) if index else strip
            strip.write(self.left + (0 if index else indent), leading / 2, line, style)

    def note(self, text: str) -> None:
        """Add a paragraph in small grey type, unless the text is empty."""
        if text:
            self.y += 1.5
            self.paragraph("", text, self.small)


class SelfDrawing(Illustration, ABC):
    """A block that brings its own drawing code, which a page without it need not import."""

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """Add the block's strips to a frame."""
