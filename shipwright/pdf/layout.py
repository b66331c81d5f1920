"""Set a page's blocks in the largest type that fits, and cut them into sides of paper."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from shipwright.core.words import quoted
from shipwright.pdf.blocks import draw_blocks
from shipwright.pdf.fonts import Fonts, Style
from shipwright.pdf.strips import DIM, SMALLEST, XY, Frame, Picture, Strip
from shipwright.sheet.blocks import Page

MARGIN = 24
SIZES = (10, 9.5, 9, 8.5, 8, 7.5, SMALLEST)
_PICTURE = 5  # its side, as a multiple of the size of type
_TITLE_SIZES = (24, 20, 16, 13, 11)


class PlacedStrip(NamedTuple):
    """A strip, and where on the paper its own origin goes."""

    left: float
    top: float
    strip: Strip


PaperSide = list[PlacedStrip]


class PageArea:
    """The part of a side of paper that is inside the margins and above the footer."""

    def __init__(self, paper: XY, fonts: Fonts, footer: str) -> None:
        self.fonts, self.width = fonts, paper[0] - 2 * MARGIN
        words = self.frame(SMALLEST)
        words.note(footer)
        self.foot = paper[1] - words.y - 3  # how far down anything else may reach
        self.footer = place_strips(words.strips, 0, self.foot + 3 - MARGIN)

    def frame(self, size: float) -> Frame:
        """Start a frame at the top of the area, in type of this size."""
        return Frame(self.fonts, size, MARGIN, self.width, MARGIN)


def lay_out(page: Page, paper: XY, fonts: Fonts) -> list[PaperSide]:
    """Set a page on as few sides as it needs, each with the footer."""
    area = PageArea(paper, fonts, page.footer)

    def sides_at(size: float) -> list[PaperSide]:
        body = area.frame(size)
        _draw_title(body, page)
        draw_blocks(body, page.blocks, area.foot)
        return split_into_sides(body.strips, area.foot, area.frame(9), page.title)

    return [side + area.footer for side in in_largest_type(sides_at)]


def in_largest_type(
    sides_at: Callable[[float], list[PaperSide]], sizes: Sequence[float] = SIZES
) -> list[PaperSide]:
    """Choose the largest type that fits one side or, if none does, that adds no further side."""
    sides_at = cache(sides_at)

    def largest_within(most: int) -> list[PaperSide]:
        index = bisect(sizes, False, hi=len(sizes) - 1, key=lambda s: len(sides_at(s)) <= most)
        return sides_at(sizes[index])

    return largest_within(len(largest_within(1)))


def split_into_sides(
    strips: Sequence[Strip], foot: float, continuation: Frame, title: str
) -> list[PaperSide]:
    """Cut strips into sides. Each later side's heading is set in the empty frame `continuation`.

    Columns that stand side by side break at the same height, and so stay in step.
    """
    continuation.paragraph("", f"{quoted(title)}, continued", continuation.bold)
    sides: list[PaperSide] = [[]]
    lift, end = 0.0, max(strip.top + strip.height for strip in strips)
    for strip in sorted(strips, key=lambda strip: strip.top):
        if min(strip.top + strip.height + strip.keep, end) - lift > foot + 0.01:
            sides.append(place_strips(continuation.strips))
            top = continuation.y + 6
            if strip.heading:
                sides[-1].append(PlacedStrip(0, top, strip.heading))
                top += strip.heading.height
            lift = strip.top - top
        sides[-1].append(PlacedStrip(0, strip.top - lift, strip))
    return sides


def place_strips(strips: Sequence[Strip], right: float = 0, down: float = 0) -> PaperSide:
    """Place strips where they were laid out, or so far from there."""
    return [PlacedStrip(right, strip.top + down, strip) for strip in strips]


def _draw_title(frame: Frame, page: Page) -> None:
    fonts, (large, small) = frame.fonts, page.corner
    figure = Style(frame.size + 6, bold=True)
    corner = max(fonts.width(large, figure), fonts.width(small, frame.small))
    inset = _PICTURE * frame.size + 8 if page.picture else 0
    words = Frame(fonts, frame.size, frame.left + inset, frame.width - inset - corner - 14)
    styles = [Style(min(size, 2.6 * frame.size), bold=True) for size in _TITLE_SIZES]
    words.paragraph("", page.title, fonts.fitting(page.title, styles, words.width))
    words.paragraph("", page.subtitle, Style(frame.size + 1, grey=DIM))
    strip = frame.add(max(words.y, 2.2 * figure.size, inset - 8) + 2 * frame.padding)
    strip.take(words)
    if page.picture:
        strip.marks.append(Picture((frame.left, 0), (inset - 8, inset - 8), page.picture))
    bottom = strip.height - 2 * frame.padding - 0.625 * (frame.size + 1)
    strip.write(frame.right, bottom - 1.05 * figure.size, large, figure, "right")
    strip.write(frame.right, bottom, small, frame.small, "right")
