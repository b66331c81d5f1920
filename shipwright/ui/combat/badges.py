"""How sides are told apart: by colour, by the shape of a badge, and by the number on it."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPixmap, QPolygonF

from shipwright.ui.theme import DARK, colours

ON_LIGHT = ("#1b66a8", "#c2451e", "#2a7d46", "#8444a8", "#946a00", "#0d7d85", "#b43373", "#56616d")
ON_DARK = ("#6cb6f2", "#f79468", "#6fce8f", "#c79be8", "#e6c35a", "#55cdd1", "#f08dbb", "#b4bfca")
# Corners, the angle of the first in half turns, and how far they reach.
SHAPES = ((24, 0.0, 1.0), (4, 0.0, 1.22), (4, 0.25, 1.25), (6, 0.0, 1.12), (5, 0.0, 1.15))
BADGE = 16


def side_colour(side: int) -> QColor:
    choices = ON_DARK if colours() is DARK else ON_LIGHT
    return QColor(choices[side % len(choices)])


def draw_badge(painter: QPainter, centre: QPointF, side: int, size: float = BADGE) -> None:
    corners, first, reach = SHAPES[side % len(SHAPES)]
    angles = [pi * (first + 2 * corner / corners) for corner in range(corners)]
    radius = reach * size / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(side_colour(side))
    painter.drawPolygon(QPolygonF([centre + QPointF(sin(a), -cos(a)) * radius for a in angles]))
    font = QFont(painter.font())
    font.setBold(True)
    font.setPixelSize(round(size * 0.66))
    painter.setFont(font)
    painter.setPen(colours().on_accent)
    box = QRectF(centre.x() - size, centre.y() - size, 2 * size, 2 * size)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(side + 1))
    painter.restore()


def badge_icon(side: int) -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        draw_badge(painter, QPointF(32, 32), side, 52)
    return QIcon(picture)
