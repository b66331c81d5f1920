"""Tools to cut out and measure with: angle templates, a range ruler and a line to check scale."""

from collections.abc import Iterator
from typing import NamedTuple

from shipwright.pdf.fonts import Fonts, Style
from shipwright.pdf.options import INCH
from shipwright.pdf.strips import (
    BLACK,
    DIM,
    RULE,
    SMALLEST,
    XY,
    Frame,
    Strip,
    StripShape,
    point_on_bearing,
    sector,
)
from shipwright.sheet.cutouts import AngleTemplate

_RADIUS = 84  # of an angle template
_RULER_STRIPS, _RULER_HEIGHT, _TAB = 3, 26, 26
_CHECK_INCHES, _CHECK_CENTIMETRES = 5, 12
_SMALL, _BOLD = Style(SMALLEST), Style(8, bold=True)


class Cutout(NamedTuple):
    """Something to cut out, drawn from its own top left corner."""

    width: float
    strip: Strip


def angle_cutout(template: AngleTemplate, fonts: Fonts) -> Cutout:
    """Draw an angle template, with its caption below."""
    caption = Frame(
        fonts, SMALLEST, 0, 2 * _RADIUS, _RADIUS * (2 if template.width > 180 else 1) + 3
    )
    caption.paragraph(template.title, template.note, _SMALL)
    strip, apex = Strip(fonts, 0, caption.y), (_RADIUS, _RADIUS)
    strip.take(caption)
    strip.cut_along(sector(apex, 0, template.width, _RADIUS))
    for bearing, words in template.rays:
        strip.line(apex, point_on_bearing(apex, bearing, 0.5 * _RADIUS), RULE)
        strip.line(
            point_on_bearing(apex, bearing, _RADIUS - 5), point_on_bearing(apex, bearing, _RADIUS)
        )
        x, y = point_on_bearing(apex, bearing, 0.73 * _RADIUS)
        if template.width == 2 * abs(bearing) < 360:  # on the edge, which is cut
            y -= 6
        strip.write(x, y, words, _SMALL, "centre")
    draw_arrow(strip, apex, 0, 0.55 * _RADIUS, 0.45 * _RADIUS if template.width > 180 else 0)
    return Cutout(2 * _RADIUS, strip)


def draw_arrow(strip: Strip, origin: XY, bearing: float, ahead: float, behind: float) -> None:
    """Draw an arrow on a bearing, from `behind` the origin to `ahead` of it."""
    head = 0.35 * ahead + 2
    half = (
        (0, ahead),
        (0.55 * head, ahead - head),
        (0.15 * head, ahead - head),
        (0.15 * head, -behind),
    )
    points = [
        point_on_bearing(point_on_bearing(origin, bearing, along), bearing + 90, side * out)
        for side in (1, -1)
        for out, along in half[::side]
    ]
    strip.marks.append(StripShape(points, None, fill=DIM, closed=True))


def ruler_cutouts(
    fonts: Fonts, room: float, step: float, units: int, unit: str
) -> Iterator[Cutout]:
    """Yield strips to join end to end. Each `step` points along them is `units` further."""
    steps = int((room - _TAB) // step)
    parts = next((n for n in (5, 4, 2) if units % n == 0), 1)
    for number in range(_RULER_STRIPS):
        strip, length = Strip(fonts, 0, _RULER_HEIGHT), steps * step
        strip.cut_round((0, 0), (length + _TAB, _RULER_HEIGHT))
        for tick in range(steps * parts + 1):
            x, (whole, part) = tick * step / parts, divmod(tick, parts)
            strip.line((x, 0), (x, 5 if part else 12), BLACK, 0.4 if part else 0.8)
            if whole and not part:
                strip.write(x - 2, 11, f"{(number * steps + whole) * units:,}", _BOLD, "right")
        strip.write(3, 21, f"Range in {unit}, from {number * steps * units:,}", _SMALL)
        strip.line((length, 0), (length, _RULER_HEIGHT))
        strip.write(length + _TAB / 2, _RULER_HEIGHT / 2, "glue", _SMALL, "centre")
        yield Cutout(length + _TAB, strip)


def draw_measured_line(frame: Frame) -> None:
    """Draw a line in inches and centimetres, to show whether the printer shrank the page."""
    strip, y = frame.add(30), 14
    strip.line((frame.left, y), (frame.left + _CHECK_INCHES * INCH, y), weight=0.8)
    for count, step, unit, side in (
        (_CHECK_INCHES, INCH, "in", -1),
        (_CHECK_CENTIMETRES, INCH / 2.54, "cm", 1),
    ):
        for tick in range(count + 1):
            x = frame.left + tick * step
            strip.line((x, y), (x, y + 5 * side))
            strip.write(
                x, y + 9 * side, f"{tick} {unit}" if tick == count else str(tick), _SMALL, "centre"
            )
    left = frame.left + _CHECK_INCHES * INCH + 18
    words = Frame(frame.fonts, SMALLEST, left, frame.right - left, 4)
    words.paragraph(
        "Check the scale.",
        f"This line is {_CHECK_INCHES} inches. If it is not, print at 100%, not “fit to page”.",
        _SMALL,
    )
    strip.take(words)
