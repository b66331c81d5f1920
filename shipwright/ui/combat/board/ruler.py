"""A ruler laid on the chart."""

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter

from shipwright.battle.display import Point
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import draw_tag, pen, tag_box
from shipwright.ui.theme import colours


def draw_ruler(painter: QPainter, camera: Camera, start: Point, end: Point, reading: str) -> None:
    theme, line = colours(), QLineF(camera.at(start), camera.at(end))
    for colour, width in ((theme.panel, 5), (theme.ink, 1.8)):
        painter.setPen(pen(colour, width))
        painter.drawLine(line)
    painter.setBrush(QColor(theme.panel))
    for point in (line.p1(), line.p2()):
        painter.drawEllipse(point, 4, 4)
    draw_tag(painter, tag_box(painter, line.center(), reading), reading, theme.panel, theme.ink)
