"""Tables and lists of facts, and the boxes to tick in them."""

from collections.abc import Sequence
from math import ceil

from shipwright.pdf.fonts import Style
from shipwright.pdf.strips import ALIGN, BLACK, DIM, FAINT, TINT, WHITE, Frame, Strip, StripText
from shipwright.sheet.blocks import (
    MOST_BOXES,
    Blank,
    Cell,
    Column,
    Facts,
    Row,
    RowGroup,
    Table,
    TickBoxes,
)

_IN_GROUP = 5  # boxes to tick
_GROUP_GAP = 2
_GROUPS_IN_LINE = 8
_BOX_GAP = 5  # between the labelled boxes of a `RowGroup`


def draw_facts(frame: Frame, block: Facts) -> None:
    """Draw labels on the left, and their values on the right."""
    frame.heading(block.title)
    label = frame.body._replace(grey=DIM)
    widest = max((frame.fonts.width(name, label) for name, _ in block.facts), default=0)
    indent = min(widest + 6, frame.width / 2)
    for name, value in block.facts:
        labels = frame.part(frame.left, indent)
        values = frame.part(frame.left + indent, frame.width - indent)
        labels.paragraph("", name, label)
        values.paragraph("", value, frame.body)
        frame.y = max(labels.y, values.y) + 0.6 * frame.padding - 1


def draw_table(frame: Frame, table: Table) -> None:
    """Draw a table, cut into `table.folds` parts that stand side by side."""
    frame.heading(table.title)
    parts = frame.split([1 / table.folds] * table.folds)
    length = ceil(len(table.rows) / table.folds)
    for index, part in enumerate(parts):
        _Grid(part, table.columns, table.rows[index * length : (index + 1) * length]).draw()
    frame.y = max(part.y for part in parts)
    frame.note(table.note)


class _Grid:
    def __init__(self, frame: Frame, columns: Sequence[Column], rows: Sequence[Row]) -> None:
        self.frame, self.columns, self.rows = frame, columns, rows
        self.head = frame.small._replace(bold=True)
        self.pad = 1.5 + frame.padding  # each side of a cell
        self.tick = (0.66 * frame.size, frame.size + 0.5)  # room for one pencil stroke
        self.group_width = _IN_GROUP * self.tick[0] + _GROUP_GAP
        self.widths = self._widths()

    def draw(self) -> None:
        titles = [column.title for column in self.columns]
        heading = self._cells(titles, self.head) if any(titles) else None
        if heading:
            heading.keep = 3 * self.frame.leading
        for row in self.rows:
            if isinstance(row, RowGroup):
                strip = _draw_group(self.frame, row, self.pad)
            else:
                strip = self._cells(row, self.frame.body)
            strip.heading = heading

    def _widths(self) -> list[float]:
        rows = [row for row in self.rows if not isinstance(row, RowGroup)]
        wanted, least = [], []
        for index, column in enumerate(self.columns):
            cells = [(column.title, self.head), *((row[index], self.frame.body) for row in rows)]
            extents = [self._extent(cell, style) for cell, style in cells]
            wanted.append(max(most for _, most in extents) + 2 * self.pad)
            least.append(max(fewest for fewest, _ in extents) + 2 * self.pad)
        return _column_widths(self.frame.width, least, wanted)

    def _extent(self, cell: Cell, style: Style) -> tuple[float, float]:
        """Return the width that a cell should not go under, and the width that it can use."""
        if isinstance(cell, Blank):
            return 3.5 * style.size, 6 * style.size
        if isinstance(cell, TickBoxes):
            groups = min(ceil(cell.total / _IN_GROUP), _GROUPS_IN_LINE)
            width = (groups if cell.total <= MOST_BOXES else 4) * self.group_width
            # Larger type has room for a second line of boxes; the smallest has not.
            return (width if self.frame.padding < 1.5 else min(width, 4 * self.group_width)), width
        whole = self.frame.fonts.width(cell, style)
        if style is self.head:  # a heading gives way first, a word to a line
            words = (self.frame.fonts.width(word, style) for word in cell.split())
            return min(max(words, default=0), 10 * style.size), whole
        return min(whole, 10 * style.size), whole

    def _cells(self, cells: Sequence[Cell], style: Style) -> Strip:
        frame = self.frame
        strip, left, pad = frame.add(0), frame.left, frame.padding / 2
        leading = 1.2 * style.size
        for cell, column, width in zip(cells, self.columns, self.widths, strict=True):
            inner = width - 2 * self.pad
            if isinstance(cell, TickBoxes):
                height = self._tick_boxes(strip, cell, left + self.pad, inner)
            elif isinstance(cell, Blank):
                height = self._blank(strip, cell, left + self.pad, inner)
            else:
                lines = frame.fonts.wrap(cell, style, inner)
                x = left + self.pad + ALIGN[column.align] * inner
                for index, line in enumerate(lines):
                    strip.write(x, pad + (index + 0.5) * leading, line, style, column.align)
                height = len(lines) * leading
            strip.height = max(strip.height, height + 2 * pad)
            left += width
        frame.y += strip.height
        strip.line((frame.left, strip.height), (frame.right, strip.height), FAINT, 0.3)
        return strip

    def _blank(self, strip: Strip, blank: Blank, left: float, width: float) -> float:
        top, tall = self.frame.padding / 2 + 0.5, self.frame.size + 3
        strip.box((left, top), (width, tall), DIM)
        strip.write(left + 3, top + tall / 2, blank.entry, self.frame.bold)
        return tall + 1

    def _tick_boxes(self, strip: Strip, boxes: TickBoxes, left: float, width: float) -> float:
        (wide, tall), top = self.tick, self.frame.padding / 2 + 0.5
        if boxes.total > MOST_BOXES:
            return self._blank(strip, Blank(f"{boxes.used:,}" if boxes.used else ""), left, width)
        fits = max(1, int((width + _GROUP_GAP + 0.01) / self.group_width))
        in_line = max(1, fits - fits % 2)  # whole tens
        groups = ceil(boxes.total / _IN_GROUP)
        for group in range(groups):
            line, place = divmod(group, in_line)
            x, y = left + place * self.group_width, top + line * (tall + 1.5)
            count = min(_IN_GROUP, boxes.total - group * _IN_GROUP)
            strip.box((x, y), (count * wide, tall), DIM, weight=0.5)
            for box in range(count):
                if box:
                    strip.line((x + box * wide, y), (x + box * wide, y + tall), DIM, 0.3)
                if group * _IN_GROUP + box < boxes.used:
                    strip.strike((x + box * wide, y), self.tick, 1)
        return ceil(groups / in_line) * (tall + 1.5) - 0.5


def _column_widths(room: float, least: Sequence[float], wanted: Sequence[float]) -> list[float]:
    """Give each column its least width, then what it wants, then an even share of the rest."""
    if room >= sum(wanted):
        return [width + (room - sum(wanted)) / len(wanted) for width in wanted]
    if room >= sum(least):
        widths, spare = list(least), room - sum(least)
        for index in sorted(range(len(least)), key=lambda each: wanted[each] - least[each]):
            given = min(wanted[index] - least[index], spare)
            widths[index] += given
            spare -= given
        return widths
    # Too narrow: the widest give way, so that columns of numbers stay whole.
    widths, left = list(least), len(least)
    for index in sorted(range(len(least)), key=lambda each: least[each]):
        widths[index] = min(least[index], room / left)
        room, left = room - widths[index], left - 1
    return widths


def _draw_group(frame: Frame, group: RowGroup, pad: float) -> Strip:
    """Draw a shaded row across a table, and return its strip."""
    strip, edge = frame.add(0), frame.padding / 2 + 0.5
    badge, tall = Style(frame.size + 1.5, bold=True), frame.leading + 2 * edge
    wide = frame.fonts.width(group.badge, badge) + 6 if group.badge else 0
    words = Frame(frame.fonts, frame.size, frame.left + wide + pad, frame.width - wide - 2 * pad)
    words.y = edge
    words.paragraph(group.title, f"· {group.detail}" if group.detail else "", frame.body)
    strip.take(words)
    strip.height = _draw_boxes(strip, frame, words, group, pad) + edge
    strip.keep = 2 * frame.leading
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
    x, y = words.right - sum(widths) - _BOX_GAP * (len(widths) - 1), words.y - frame.leading
    if x < last.x + frame.fonts.width(last.text, last.style) + _BOX_GAP:
        x, y = frame.left + pad, words.y + frame.padding + 0.5
    for box, width in zip(group.boxes, widths, strict=True):
        if x + width > words.right + 0.01:
            x, y = frame.left + pad, y + line
        corner = (x + width - size[0], y)
        strip.write(x, y + size[1] / 2, box.label, frame.body)
        strip.box(corner, size, DIM, WHITE)
        strip.strike(corner, size, 2 if box.crossed else 0)
        strip.write(corner[0] + size[0] / 2, y + size[1] / 2, box.entry, frame.bold, "centre")
        x += width + _BOX_GAP
    return max(y + size[1], words.y)
