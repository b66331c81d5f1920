"""Set a page's blocks in the largest type that fits, and cut them into sides of paper."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from shipwright.core.words import quoted
from shipwright.pdf.boxes import draw_tiles, draw_track, draw_write_ins
from shipwright.pdf.fonts import Fonts, Style
from shipwright.pdf.plan import draw_plan
from shipwright.pdf.strips import DIM, FAINT, SMALLEST, XY, Frame, Strip
from shipwright.pdf.tables import draw_facts, draw_table
from shipwright.sheet.blocks import (
    Beside,
    Block,
    DeckPlanBlock,
    Facts,
    Page,
    Ruled,
    Table,
    Text,
    Tiles,
    Track,
    TwoColumns,
    WriteIns,
)

MARGIN = 24
_SIZES = (10, 9.5, 9, 8.5, 8, 7.5, SMALLEST)
_TITLE_SIZES = (24, 20, 16, 13, 11)
_HANDWRITING = 19  # between ruled lines

Side = list[tuple[float, Strip]]  # each strip, and how far down the paper it goes


def lay_out(page: Page, paper: XY, fonts: Fonts) -> list[Side]:
    width, height = paper

    def frame(size: float) -> Frame:
        return Frame(fonts, size, MARGIN, width - 2 * MARGIN, MARGIN)

    footer, again = frame(SMALLEST), frame(9)
    footer.note(page.footer)
    again.paragraph("", f"{quoted(page.title)}, continued", again.bold)
    foot = height - footer.y - 3

    @cache
    def sides_at(size: float) -> list[Side]:
        body = frame(size)
        _draw_title(body, page)
        _draw_blocks(body, page.blocks, foot)
        return _cut(body.strips, foot, again)

    def largest_within(most: int) -> list[Side]:
        index = bisect(_SIZES, False, hi=len(_SIZES) - 1, key=lambda s: len(sides_at(s)) <= most)
        return sides_at(_SIZES[index])

    # A page that must run on is set as large as adds no further side.
    sides = largest_within(len(largest_within(1)))
    closing = [(foot + 3 + strip.top - MARGIN, strip) for strip in footer.strips]
    return [side + closing for side in sides]


def _cut(strips: Sequence[Strip], foot: float, again: Frame) -> list[Side]:
    """Columns that stand side by side break at the same height, and so stay in step."""
    sides: list[Side] = [[]]
    lift, end = 0.0, max(strip.top + strip.height for strip in strips)
    for strip in sorted(strips, key=lambda strip: strip.top):
        if min(strip.top + strip.height + strip.keep, end) - lift > foot + 0.01:
            sides.append([(each.top, each) for each in again.strips])
            top = again.y + 6
            if strip.heading:
                sides[-1].append((top, strip.heading))
                top += strip.heading.height
            lift = strip.top - top
        sides[-1].append((strip.top - lift, strip))
    return sides


def _draw_title(frame: Frame, page: Page) -> None:
    fonts, (large, small) = frame.fonts, page.corner
    figure = Style(frame.size + 6, bold=True)
    corner = max(fonts.width(large, figure), fonts.width(small, frame.small))
    words = Frame(fonts, frame.size, frame.left, frame.width - corner - 14)
    styles = [Style(min(size, 2.6 * frame.size), bold=True) for size in _TITLE_SIZES]
    style = next((s for s in styles if fonts.width(page.title, s) <= words.width), styles[-1])
    words.paragraph("", page.title, style)
    words.paragraph("", page.subtitle, Style(frame.size + 1, grey=DIM))
    strip = frame.add(max(words.y, 2.2 * figure.size) + 2 * frame.air)
    strip.take(words)
    bottom = strip.height - 2 * frame.air - 0.625 * (frame.size + 1)
    strip.write(frame.right, bottom - 1.05 * figure.size, large, figure, "right")
    strip.write(frame.right, bottom, small, frame.small, "right")


def _draw_blocks(frame: Frame, blocks: Sequence[Block], foot: float) -> None:
    for index, block in enumerate(blocks):
        if index:
            frame.y += 2 + 2 * frame.air if getattr(block, "title", True) else 1 + frame.air
        _draw(frame, block, foot)


def _draw(frame: Frame, block: Block, foot: float) -> None:
    """`foot` is how far down a block that stretches may reach."""
    match block:
        case Tiles():
            draw_tiles(frame, block)
        case Facts():
            draw_facts(frame, block)
        case Text():
            _draw_text(frame, block)
        case Table():
            draw_table(frame, block)
        case WriteIns():
            draw_write_ins(frame, block)
        case Track():
            draw_track(frame, block)
        case DeckPlanBlock():
            draw_plan(frame, block, foot)
        case Ruled():
            _draw_ruled(frame, block, foot)
        case Beside():
            _draw_beside(frame, block)
        case TwoColumns():
            _draw_beside(frame, _balanced(frame, block.blocks))


def _draw_text(frame: Frame, block: Text) -> None:
    frame.heading(block.title)
    for index, (lead, text) in enumerate(block.paragraphs):
        frame.y += frame.air if index else 0
        frame.paragraph(lead, text, frame.body)


def _draw_ruled(frame: Frame, block: Ruled, foot: float) -> None:
    if foot - frame.y < 2.5 * _HANDWRITING:
        return
    frame.heading(block.title)
    while frame.y + _HANDWRITING <= foot:
        strip = frame.add(_HANDWRITING)
        strip.line((frame.left, strip.height - 1), (frame.right, strip.height - 1), FAINT)


def _draw_beside(frame: Frame, block: Beside) -> None:
    left, right = frame.split([block.share, 1 - block.share])
    _draw_blocks(right, block.right, right.y)
    _draw_blocks(left, block.left, right.y)
    frame.y = max(left.y, right.y)


def _balanced(frame: Frame, blocks: Sequence[Block]) -> Beside:
    heights = []
    for block in blocks:
        trial = Frame(frame.fonts, frame.size, 0, frame.split([0.5, 0.5])[0].width)
        _draw(trial, block, 0)
        heights.append(trial.y)
    above = [0, *accumulate(heights)]
    cut = min(range(len(above)), key=lambda index: abs(2 * above[index] - above[-1] - 1))
    return Beside(blocks[:cut], blocks[cut:])
