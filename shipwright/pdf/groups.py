"""A row across a table: its heading, the figure that stands out, and boxes to write in."""

from shipwright.pdf.fonts import Style
from shipwright.pdf.strips import BLACK, DIM, TINT, WHITE, Frame, Strip, StripText
from shipwright.sheet.blocks import RowGroup

_GAP = 5


def draw_group(frame: Frame, group: RowGroup, pad: float) -> Strip:
    strip, edge = frame.add(0), frame.padding / 2 + 0.5
    badge, tall = Style(frame.size + 1.5, bold=True), frame.leading + 2 * edge
    wide = frame.fonts.width(group.badge, badge) + 6 if group.badge else 0
    words = Frame(frame.fonts, frame.size, frame.left + wide + pad, frame.width - wide - 2 * pad)
    words.y = edge
    words.paragraph(group.title, f"· {group.detail}" if group.detail else "", frame.body)
    strip.take(words)
    strip.height, strip.keep = (
        _draw_boxes(strip, frame, words, group, pad) + edge,
        2 * frame.leading,
    )
    over, strip.marks = strip.marks, []
    strip.box((frame.left, 0), (frame.width, strip.height), None, TINT)
    if group.badge:
        strip.box((frame.left, 0), (wide, tall), BLACK, WHITE, 1.1)
        strip.write(frame.left + wide / 2, tall / 2, group.badge, badge, "centre")
    strip.marks += over
    frame.y += strip.height
    return strip


def _draw_boxes(strip: Strip, frame: Frame, words: Frame, group: RowGroup, pad: float) -> float:
    """Put the boxes after the words if all fit there, or else below. Return where they end."""
    size, line = (2 * frame.size, frame.size + 2), frame.size + 3.5
    widths = [frame.fonts.width(box.label, frame.body) + 2 + size[0] for box in group.boxes]
    if not widths:
        return words.y
    last = next(mark for mark in reversed(strip.marks) if isinstance(mark, StripText))
    x, y = words.right - sum(widths) - _GAP * (len(widths) - 1), words.y - frame.leading
    if x < last.x + frame.fonts.width(last.text, last.style) + _GAP:
        x, y = frame.left + pad, words.y + frame.padding + 0.5
    for box, width in zip(group.boxes, widths, strict=True):
        if x + width > words.right + 0.01:
            x, y = frame.left + pad, y + line
        corner = (x + width - size[0], y)
        strip.write(x, y + size[1] / 2, box.label, frame.body)
        strip.box(corner, size, DIM, WHITE)
        strip.strike(corner, size, 2 if box.crossed else 0)
        strip.write(corner[0] + size[0] / 2, y + size[1] / 2, box.entry, frame.bold, "centre")
        x += width + _GAP
    return max(y + size[1], words.y)
