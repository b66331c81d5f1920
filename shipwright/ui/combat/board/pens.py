"""Strokes and lettering that every layer of the board shares."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from shipwright.ui.combat.badges import side_colour
from shipwright.ui.theme import colours, faded

NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
FLAME, EMBER = "#e8590c", "#ffd43b"


def pen(colour: QColor | str, width: float = 1, *, dashed: bool = False) -> QPen:
    """Make a pen with round ends and corners."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def with_opacity(colour: QColor, opacity: float) -> QColor:
    return faded(colour.name(), opacity)


def fill_quickly(painter: QPainter, path: QPainterPath, colour: QColor, edge: QPen) -> None:
    """Fill a shape without antialiasing, which is slow, and hide its steps under a smooth edge."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(path, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(path, edge)


def tag_box(painter: QPainter, centre: QPointF, text: str) -> QRectF:
    """Return the box in which `draw_tag` fits this text."""
    metrics = painter.fontMetrics()
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2)
    box.moveCenter(centre)
    return box


def draw_tag(painter: QPainter, box: QRectF, text: str, ink: str, ground: str = "") -> None:
    """Draw a few words on a patch that keeps them legible over whatever is behind."""
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(ground) if ground else faded(colours().sea, 0.85))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(ink)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def draw_flag(painter: QPainter, foot: QPointF, side: int, height: float) -> None:
    """Draw a flag with a side's number, which marks that side's goal."""
    top, fly = foot - QPointF(0, height), height * 0.8
    corners = ((0, 0), (fly, 0), (fly * 0.8, fly * 0.35), (fly, fly * 0.7), (0, fly * 0.7))
    painter.save()
    painter.setPen(pen(colours().ink, 1.5))
    painter.drawLine(foot, top)
    painter.setPen(NO_PEN)
    painter.setBrush(side_colour(side))
    painter.drawPolygon(QPolygonF([top + QPointF(*corner) for corner in corners]))
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(round(fly * 0.55))
    painter.setFont(font)
    painter.setPen(colours().on_accent)
    box = QRectF(top.x(), top.y(), fly * 0.85, fly * 0.7)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(side + 1))
    painter.restore()
