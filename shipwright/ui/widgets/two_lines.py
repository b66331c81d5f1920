"""How a list shows a thing: its name and price, with a line of detail below."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from shipwright.ui.theme import colours, scaled

PADDING = 4


def two_line_height(font: QFont) -> int:
    return 2 * QFontMetrics(font).height() + 2 * PADDING


def paint_two_lines(
    painter: QPainter, option: QStyleOptionViewItem, name: str, price: str, detail: str
) -> None:
    theme, state = colours(), option.state
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
        focused = state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QColor(theme.accent if focused else theme.tint))
        if state & QStyle.StateFlag.State_Selected:
            painter.setBrush(QColor(theme.tint))
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
    box = option.rect.adjusted(8, PADDING, -8, -PADDING)
    top, bottom = Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom
    painter.setFont(option.font)
    painter.setPen(theme.muted)
    painter.drawText(box, top | Qt.AlignmentFlag.AlignRight, price)
    painter.setPen(theme.ink)
    beside_price = box.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(price) - 6, 0)
    draw_elided(painter, beside_price, top, name)
    painter.setFont(scaled(option.font, 0.88))
    painter.setPen(theme.muted)
    draw_elided(painter, box, bottom, detail)
    painter.restore()


def draw_elided(painter: QPainter, box: QRect, alignment: Qt.AlignmentFlag, text: str) -> None:
    line = " ".join(text.split())
    shown = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, alignment, shown)
