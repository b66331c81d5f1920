"""The water, its grid, the wind and the scale."""

from math import ceil, cos, floor, log10, pi, sin, sqrt

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from shipwright.battle.gm import compass
from shipwright.battle.view import BoardKind, Point
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import NO_PEN, draw_tag, pen, tag_box
from shipwright.ui.theme import colours, faded

ROW = sqrt(3) / 2
CORNERS = [(sin(pi * n / 3) / sqrt(3), -cos(pi * n / 3) / sqrt(3)) for n in range(6)]
SMALLEST_HEX = 9  # pixels; any smaller is only noise
GRID_PIXELS = 60


def hexagon(camera: Camera, centre: Point, size: float = 1) -> QPolygonF:
    x, y = centre
    return QPolygonF([camera.at((x + dx * size, y + dy * size)) for dx, dy in CORNERS])


def draw_sea(painter: QPainter, camera: Camera, board: BoardKind) -> None:
    painter.fillRect(camera.screen, QColor(colours().sea))
    painter.setPen(faded(colours().accent, 0.17 if board.hexes else 0.09))
    painter.drawLines(_hex_sides(camera) if board.hexes else _squares(camera))


def _hex_sides(camera: Camera) -> list[QLineF]:
    if camera.scale < SMALLEST_HEX:
        return []
    (left, top), (right, bottom) = (
        camera.under(QPointF()),
        camera.under(camera.screen.bottomRight()),
    )
    corners = [QPointF(*corner) * camera.scale for corner in CORNERS[:4]]
    sides = [QLineF(corners[n], corners[n + 1]) for n in range(3)]  # neighbours draw the rest
    centres = (
        camera.at((column + row % 2 / 2, row * ROW))
        for row in range(floor(top / ROW) - 1, ceil(bottom / ROW) + 1)
        for column in range(floor(left) - 1, ceil(right) + 1)
    )
    return [side.translated(centre) for centre in centres for side in sides]


def _squares(camera: Camera) -> list[QLineF]:
    step = _round_length(camera) * camera.scale
    origin, (width, height) = camera.at((0, 0)), (camera.width, camera.height)
    xs = (origin.x() % step + n * step for n in range(ceil(width / step)))
    ys = (origin.y() % step + n * step for n in range(ceil(height / step)))
    return [*(QLineF(x, 0, x, height) for x in xs), *(QLineF(0, y, width, y) for y in ys)]


def _round_length(camera: Camera) -> int:
    least = max(GRID_PIXELS / camera.scale, 1)
    power: int = 10 ** floor(log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def draw_wind(painter: QPainter, towards: int) -> None:
    theme, centre = colours(), QPointF(32, 32)
    painter.setPen(pen(theme.line))
    painter.setBrush(QColor(theme.panel))
    painter.drawEllipse(centre, 21, 21)
    painter.save()
    painter.translate(centre)
    painter.rotate(towards)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(theme.accent))
    arrow = ((0, -16), (8, -3), (2.2, -5), (2.2, 15), (-2.2, 15), (-2.2, -5), (-8, -3))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in arrow]))
    painter.restore()
    text = f"Wind to the {compass(towards)}"
    box = tag_box(painter, centre, text)
    box.moveLeft(56)
    draw_tag(painter, box, text, theme.muted)


def draw_scale(painter: QPainter, camera: Camera, board: BoardKind) -> None:
    length = _round_length(camera)
    left, right, y = 14, 14 + length * camera.scale, camera.height - 14
    painter.setPen(pen(colours().muted, 1.2))
    corners = ((left, y - 4), (left, y), (right, y), (right, y - 4))
    painter.drawPolyline(QPolygonF([QPointF(*corner) for corner in corners]))
    box = QRectF(right + 6, y - 14, 120, 20)
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, board.length(length))
