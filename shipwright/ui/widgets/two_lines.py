"""How a list shows a thing: its name and price, with a line of detail below."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from shipwright.ui.theme import colours, scaled

Index = QModelIndex | QPersistentModelIndex

PADDING = 4
SMALL = 0.88  # the detail's type, against the name's


def two_line_height(font: QFont) -> int:
    return 2 * QFontMetrics(font).height() + 2 * PADDING


def paint_two_lines(
    painter: QPainter,
    option: QStyleOptionViewItem,
    name: str,
    price: str,
    detail: str,
    *,
    alarm: bool = False,
) -> None:
    """Paint one row of a list, with its selection. `alarm` shows the detail as an error."""
    paint_selection(painter, option)
    box = option.rect.adjusted(8, PADDING, -8, -PADDING)
    paint_texts(painter, box, option.font, name, price, detail, alarm=alarm)


def paint_selection(painter: QPainter, option: QStyleOptionViewItem) -> None:
    theme, flag = colours(), QStyle.StateFlag
    chosen, focused = option.state & flag.State_Selected, option.state & flag.State_HasFocus
    if chosen or focused:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.accent if focused else theme.tint))
        if chosen:
            painter.setBrush(QColor(theme.tint))
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.restore()


def paint_texts(
    painter: QPainter, box: QRect, font: QFont, name: str, price: str, detail: str, *, alarm: bool
) -> None:
    """Paint a name and a price along the top of a box, and a detail along its bottom."""
    theme, top, bottom = colours(), Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom
    painter.save()
    painter.setFont(font)
    painter.setPen(theme.muted)
    painter.drawText(box, top | Qt.AlignmentFlag.AlignRight, price)
    painter.setPen(theme.ink)
    beside_price = box.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(price) - 6, 0)
    draw_elided(painter, beside_price, top, name)
    painter.setFont(scaled(font, SMALL))
    painter.setPen(theme.error if alarm else theme.muted)
    draw_elided(painter, box, bottom, detail)
    painter.restore()


def draw_elided(painter: QPainter, box: QRect, alignment: Qt.AlignmentFlag, text: str) -> None:
    """Draw one line of text, cut at the right to fit the box."""
    line = " ".join(text.split())
    shown = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, alignment, shown)
