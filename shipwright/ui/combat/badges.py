"""How sides are told apart: by colour, by the shape of a badge, and by the number on it."""

from functools import lru_cache
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPixmap, QPolygonF

from shipwright.ui.theme import DARK, colours

ON_LIGHT = ("#1b66a8", "#c2451e", "#2a7d46", "#8444a8", "#946a00", "#0d7d85", "#b43373", "#56616d")
ON_DARK = ("#6cb6f2", "#f79468", "#6fce8f", "#c79be8", "#e6c35a", "#55cdd1", "#f08dbb", "#b4bfca")
# Corners, the angle of the first in half turns, and how far they reach.
SHAPES = ((24, 0.0, 1.0), (4, 0.0, 1.22), (4, 0.25, 1.25), (6, 0.0, 1.12), (5, 0.0, 1.15))
BADGE = 16
ROOM = 1.25  # times its size, that any shape fits in


def side_colour(side: int) -> QColor:
    choices = ON_DARK if colours() is DARK else ON_LIGHT
    return QColor(choices[side % len(choices)])


def draw_badge(painter: QPainter, centre: QPointF, side: int, size: float = BADGE) -> None:
    """Draw a side's badge: its number, on its own shape and colour."""
    ratio = painter.device().devicePixelRatio()
    picture = _picture(side, round(size), ratio, colours() is DARK)
    half = picture.width() / ratio / 2
    painter.drawPixmap(centre - QPointF(half, half), picture)


def badge_icon(side: int) -> QIcon:
    return QIcon(_picture(side, 48, 1, colours() is DARK))


@lru_cache(maxsize=256)
def _picture(side: int, size: int, ratio: float, _is_dark: bool) -> QPixmap:
    """Drawn once, since a fight of 40 ships shows a hundred badges after every order."""
    corners, first, reach = SHAPES[side % len(SHAPES)]
    angles = [pi * (first + 2 * corner / corners) for corner in range(corners)]
    across = ceil(size * ROOM * ratio / 2) * 2
    picture = QPixmap(across, across)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    box = QRectF(0, 0, across / ratio, across / ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(side_colour(side))
        points = [box.center() + QPointF(sin(a), -cos(a)) * (reach * size / 2) for a in angles]
        painter.drawPolygon(QPolygonF(points))
        font = QFont()
        font.setBold(True)
        font.setPixelSize(max(1, round(size * 0.66)))
        painter.setFont(font)
        painter.setPen(colours().on_accent)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(side + 1))
    return picture
