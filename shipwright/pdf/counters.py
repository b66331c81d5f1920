"""Ships to cut out at the table's scale, packed on sides of paper with what measures them."""

from collections.abc import Iterable, Iterator
from math import ceil, sqrt

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, quoted
from shipwright.pdf.art import draw_ship
from shipwright.pdf.fonts import Fonts, Style
from shipwright.pdf.layout import MARGIN, PageArea, PaperSide, PlacedStrip, place_strips
from shipwright.pdf.options import INCH, PrintOptions
from shipwright.pdf.strips import SMALLEST, XY, Strip, StripShape, point_on_bearing
from shipwright.pdf.templates import Cutout, angle_cutout, draw_measured_line, ruler_cutouts
from shipwright.sheet.cutouts import Counter, Counters

_GAP = 6
_PAD = 3
_NARROWEST = 44  # leaves room for a name, and for fingers
_NAME = Style(SMALLEST, bold=True)
_LINE = 8  # of a name


def lay_out_counters(
    counters: Counters, paper: XY, fonts: Fonts, options: PrintOptions
) -> list[PaperSide]:
    """Pack the counters, templates and ruler on as many sides as they need."""
    area = PageArea(paper, fonts, counters.footer)
    if counters.hexes:
        across = options.hex_inches * INCH
        scale = f"a hex is {options.hex_inches:g} in ({options.hex_inches * 25.4:.0f} mm) across"
        ruler = ruler_cutouts(fonts, area.width, across, 1, "hexes")
    else:
        scale = f"1 inch is {counted(options.feet_to_inch, 'foot', 'feet')}"
        ruler = ruler_cutouts(fonts, area.width, INCH, options.feet_to_inch, "feet")
    head = area.frame(10)
    head.paragraph(counters.title, f"· {scale}", head.body)
    draw_measured_line(head)
    room = (area.width, area.foot - head.y - _GAP)
    ships = [
        _hex(each, fonts, across) if counters.hexes else _to_scale(each, fonts, options, room)
        for each in counters.ships
    ]
    ships.sort(key=lambda piece: -piece.strip.height)
    pieces = [*ships, *(angle_cutout(fan, fonts) for fan in counters.angle_templates), *ruler]
    return [
        [*place_strips(head.strips), *side, *area.footer]
        for side in _packed(pieces, room, head.y + _GAP)
    ]


def _to_scale(counter: Counter, fonts: Fonts, options: PrintOptions, room: XY) -> Cutout:
    """Draw a counter with the hull to scale, bow up, and the name below the stern."""
    bounds, scale = counter.drawing.body.bounds, INCH / options.feet_to_inch
    width = max(bounds.width * scale + 2 * _PAD, _NARROWEST)
    name = _name_lines(counter.name, fonts, width - 2 * _PAD, 3)
    most = min((room[0] - 2 * _PAD) / bounds.width, (room[1] - 4 * _LINE) / bounds.height)
    if scale > most:
        raise ShipwrightError(
            f"At {options.feet_to_inch:,} ft per inch {quoted(counter.name)} is too large for "
            f"the paper. Choose {ceil(INCH / most):,} ft per inch or more."
        )
    stern = _PAD + bounds.height * scale
    strip = Strip(fonts, 0, stern + len(name) * _LINE + _PAD + 1)
    strip.cut_round((0, 0), (width, strip.height))
    draw_ship(strip, counter.drawing, (width / 2, _PAD - bounds.top * scale), scale)
    _write_name(strip, name, width / 2, stern + 1)
    return Cutout(width, strip)


def _hex(counter: Counter, fonts: Fonts, across: float) -> Cutout:
    """Draw a counter of one hex, with the bow at the side that has the heavy line."""
    radius, bounds = across / sqrt(3), counter.drawing.body.bounds
    strip, centre = Strip(fonts, 0, across), (radius, across / 2)
    corners = [point_on_bearing(centre, bearing, radius) for bearing in range(-30, 330, 60)]
    strip.cut_along(corners)
    strip.marks.append(StripShape([(x, y + 1) for x, y in corners[:2]], weight=2))
    name = _name_lines(counter.name, fonts, radius + 2, 1 if across < 0.9 * INCH else 2)
    stern = across - len(name) * _LINE - 2
    scale = min((stern - 5) / bounds.height, radius / bounds.width)
    draw_ship(strip, counter.drawing, (radius, 4 - bounds.top * scale), scale)
    _write_name(strip, name, radius, stern)
    return Cutout(2 * radius, strip)


def _name_lines(name: str, fonts: Fonts, width: float, most: int) -> list[str]:
    """Fit a name in `most` lines. A long one keeps its end, which tells copies apart."""
    lines, end = fonts.wrap(name, _NAME, width), name.split()[-1][-3:]
    end = f" {end}" if end.isdigit() else ""
    for kept in range(min(len(name) - len(end), 80), -1, -1):
        if len(lines) <= most:
            break
        lines = fonts.wrap(f"{name[:kept].rstrip()}…{end}", _NAME, width)
    return lines


def _write_name(strip: Strip, lines: Iterable[str], x: float, top: float) -> None:
    for index, line in enumerate(lines):
        strip.write(x, top + (index + 0.5) * _LINE, line, _NAME, "centre")


def _packed(pieces: Iterable[Cutout], room: XY, top: float) -> Iterator[PaperSide]:
    """Yield sides of paper with the pieces in rows, each as tall as its tallest."""
    side: PaperSide = []
    x = y = below = 0.0
    for width, strip in pieces:
        if x + width > room[0]:
            x, y = 0, below
        if y + strip.height > room[1]:
            yield side
            side, x, y, below = [], 0, 0, 0
        side.append(PlacedStrip(MARGIN + x, top + y, strip))
        x, below = x + width + _GAP, max(below, y + strip.height + _GAP)
    yield side
