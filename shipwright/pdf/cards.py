"""Cards, four to a side, inside lines to cut along. One too full takes the room of two."""

from collections.abc import Iterator
from functools import partial

from shipwright.pdf.blocks import draw_blocks
from shipwright.pdf.fonts import Fonts, Style
from shipwright.pdf.layout import (
    MARGIN,
    SIZES,
    PageArea,
    PaperSide,
    PlacedStrip,
    in_largest_type,
    split_into_sides,
)
from shipwright.pdf.strips import DIM, XY, Frame, Strip
from shipwright.sheet.cutouts import Card, Cards

_PAD = 7  # inside the cut line
_TITLE_SIZES = (14, 12, 10, 8)
_CORNER = (38, 24)  # the box to write in


def lay_out_cards(cards: Cards, paper: XY, fonts: Fonts) -> list[PaperSide]:
    """Fill the side by columns. A single card goes into the gap below an earlier one."""
    area = PageArea(paper, fonts, cards.footer)
    width, height = area.width / 2, (area.foot - MARGIN) / 2
    columns: list[PaperSide] = []
    half_full: PaperSide | None = None
    for card in cards.cards:
        for face, is_double in _pieces_of_card(card, fonts, (width, height)):
            if half_full is not None and not is_double:
                half_full += [each._replace(top=each.top + height) for each in face]
                half_full = None
            else:
                columns.append(face)
                half_full = half_full if is_double else face
    return [
        [
            PlacedStrip(MARGIN + place * width, MARGIN + each.top, each.strip)
            for place, column in enumerate(columns[first : first + 2])
            for each in column
        ]
        + area.footer
        for first in range(0, len(columns), 2)
    ]


def _pieces_of_card(card: Card, fonts: Fonts, room: XY) -> Iterator[tuple[PaperSide, bool]]:
    """Yield one single card if all fits on it, or else as many double cards as it takes."""
    width, height = room
    sizes = [size for size in SIZES if size <= card.largest_type]
    faces = in_largest_type(partial(_lay_out_card, card, fonts, width, height), sizes)
    if is_double := len(faces) > 1:
        height *= 2
        faces = in_largest_type(partial(_lay_out_card, card, fonts, width, height), sizes)
    edge = Strip(fonts, 0, height)
    edge.cut_round((0, 0), (width, height))
    for face in faces:
        yield [PlacedStrip(0, 0, edge), *face], is_double


def _lay_out_card(
    card: Card, fonts: Fonts, width: float, height: float, size: float
) -> list[PaperSide]:
    body, continuation = (Frame(fonts, size, _PAD, width - 2 * _PAD, _PAD) for _ in range(2))
    _draw_title(body, card)
    draw_blocks(body, card.blocks, height - _PAD)
    return split_into_sides(body.strips, height - _PAD, continuation, card.title)


def _draw_title(frame: Frame, card: Card) -> None:
    fonts, (wide, tall) = frame.fonts, _CORNER if card.corner else (0, 0)
    words = Frame(fonts, frame.size, frame.left, frame.width - wide - 4, -2)
    styles = [Style(size, bold=True) for size in _TITLE_SIZES]
    words.paragraph("", card.title, fonts.fitting(card.title, styles, words.width))
    words.paragraph("", card.subtitle, frame.small)
    strip = frame.add(max(words.y, tall) + 2 + frame.padding)
    strip.take(words)
    if card.corner:
        strip.box((frame.right - wide, 0), (wide, tall))
        strip.write(frame.right - wide / 2, 5, card.corner.label, Style(7, grey=DIM), "centre")
        strip.write(frame.right - wide / 2, 16, card.corner.entry, Style(10, bold=True), "centre")
