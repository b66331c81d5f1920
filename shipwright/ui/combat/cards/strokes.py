"""The marks that a card is painted with."""

from PySide6.QtCore import QLineF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from shipwright.ui.combat.board.pens import NO_PEN, pen
from shipwright.ui.theme import colours, faded
from shipwright.ui.widgets.text import left_to_right

BAR = 5


def draw_text(room: QRect, flags: int, text: str, ink: str, painter: QPainter) -> None:
    """Draw text in the theme's colour that `ink` names."""
    painter.setPen(getattr(colours(), ink))
    painter.drawText(room, flags, left_to_right(text))


def draw_bar(bar: QRectF, share: float, painter: QPainter) -> None:
    """Draw a bar filled to `share`, which turns from green to red as it empties."""
    theme, thick = colours(), bar.height()
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(theme.line))
    painter.drawRoundedRect(bar, thick / 2, thick / 2)
    if share > 0:
        low = theme.warning if share > 0.25 else theme.error
        painter.setBrush(QColor(theme.good if share > 0.5 else low))
        left = bar.adjusted(0, 0, max(bar.width() * share, thick) - bar.width(), 0)
        painter.drawRoundedRect(left, thick / 2, thick / 2)


def draw_box(box: QRectF, fill: str, painter: QPainter) -> None:
    """Draw a track's box: a slash for normal damage and a cross for aggravated, as on paper."""
    theme = colours()
    painter.setPen(pen(theme.error if fill else theme.muted))
    painter.setBrush(faded(theme.error, {"": 0, "normal": 0.15, "aggravated": 0.35}[fill]))
    painter.drawRoundedRect(box, 1.5, 1.5)
    inner = box.adjusted(2, 2, -2, -2)
    painter.setPen(pen(theme.error, 1.4))
    if fill:
        painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()))
    if fill == "aggravated":
        painter.drawLine(QLineF(inner.topLeft(), inner.bottomRight()))
