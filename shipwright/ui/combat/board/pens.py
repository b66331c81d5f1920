"""Strokes and lettering that every layer of the board shares."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from shipwright.ui.theme import colours, faded

NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
FLAME, EMBER = "#e8590c", "#ffd43b"


def pen(colour: QColor | str, width: float = 1, *, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def thinned(colour: QColor, opacity: float) -> QColor:
    return faded(colour.name(), opacity)


def tag_box(painter: QPainter, centre: QPointF, text: str) -> QRectF:
    metrics = painter.fontMetrics()
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2)
    box.moveCenter(centre)
    return box


def draw_tag(painter: QPainter, box: QRectF, text: str, ink: str, ground: str = "") -> None:
    """A few words that stay legible over whatever is behind them."""
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(ground) if ground else faded(colours().sea, 0.85))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(ink)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
