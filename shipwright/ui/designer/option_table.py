"""Draws options as the rows of a table: picture, name and cost, then figures and errors."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from shipwright.sheet.art.drawing import Icon
from shipwright.ui.designer.options import Option
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.ship_art import paint_within
from shipwright.ui.widgets.two_lines import PADDING, SMALL, draw_elided, paint_texts

GAP = 12  # pixels between columns
WIDEST_TEXT = 520
Align = Qt.AlignmentFlag


class OptionTable:
    """The column widths for a list of options, and the painting of one row."""

    def __init__(self, options: Sequence[Option], font: QFont, room: int) -> None:
        """Size the columns to `room` pixels, leaving out the last figures if need be."""
        self._font, self._line_height = font, QFontMetrics(font).height()
        large = QFontMetrics(scaled(font, 1, bold=True)).horizontalAdvance
        small = QFontMetrics(scaled(font, SMALL)).horizontalAdvance
        names = errors = description = 0  # the greatest width of each, in pixels
        widths: dict[int, int] = {}  # by column
        self._art_width = 0
        for option in options:
            names = max(names, large(option.name + option.cost) + GAP, small(option.remark))
            errors = max(errors, small(option.errors))
            description = max(description, small(option.description))
            if option.art:
                self._art_width = (
                    self._line_height * (2 if isinstance(option.art, Icon) else 5) + GAP
                )
            for at, cell in enumerate(option.cells):
                widths[at] = max(widths.get(at, 0), large(cell.text), small(cell.label))
        self._column_widths = [width + GAP for width in widths.values()]
        two_lines = max(errors * 3 // 5, min(errors, 90))  # the width at which errors wrap once
        self._errors_width = two_lines + GAP if errors else 0
        words = min(names, WIDEST_TEXT) + self._errors_width
        room_for_columns = room - self._art_width - words - 3 * GAP
        while self._column_widths and sum(self._column_widths) > room_for_columns:
            self._column_widths.pop()
        columns = words + sum(self._column_widths)
        self.row_size = QSize(
            self._art_width + max(columns, min(description, WIDEST_TEXT)) + 3 * GAP,
            (3 if description else 2) * self._line_height + 2 * PADDING,
        )

    def paint(self, painter: QPainter, row: QRect, option: Option) -> None:
        theme, whole = colours(), row.adjusted(8, PADDING, -6, -PADDING)
        painter.save()
        if option.art:
            picture = QRect(whole.topLeft(), QSize(self._art_width - GAP, whole.height()))
            paint_within(painter, option.art, picture.toRectF())
        whole.adjust(self._art_width, 0, 0, 0)
        self._set_text_style(painter, SMALL, theme.muted)
        draw_elided(painter, whole, Align.AlignBottom, option.description)
        whole.setHeight(2 * self._line_height)
        box = whole.adjusted(0, 0, -sum(self._column_widths) - self._errors_width - GAP, 0)
        paint_texts(painter, box, self._font, option.name, option.cost, option.remark, alarm=False)
        left = box.right() + GAP
        for cell, width in zip(option.cells, self._column_widths, strict=False):
            column = QRect(left, box.top(), width, box.height())
            self._set_text_style(painter, 1, theme.ink, bold=bool(cell.change))
            painter.drawText(column, Align.AlignHCenter | Align.AlignTop, cell.text)
            self._set_text_style(painter, SMALL, theme.muted)
            painter.drawText(column, Align.AlignHCenter | Align.AlignBottom, cell.label)
            left += width
        whole.setLeft(left + GAP // 2)
        self._set_text_style(painter, SMALL, theme.error)
        painter.drawText(whole, Align.AlignVCenter | Qt.TextFlag.TextWordWrap, option.errors)
        painter.restore()

    def _set_text_style(
        self, painter: QPainter, size: float, colour: str, *, bold: bool = False
    ) -> None:
        painter.setFont(scaled(self._font, size, bold=bold))
        painter.setPen(colour)
