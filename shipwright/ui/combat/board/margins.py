"""The things round the edge of the chart: its border, compass, scale and legend."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from shipwright.ui.combat.badges import draw_badge
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.chart_colours import ChartColours
from shipwright.ui.combat.board.grid import round_length
from shipwright.ui.combat.board.pens import NO_BRUSH, NO_PEN, pen
from shipwright.ui.combat.board.sprites import Stamper
from shipwright.ui.combat.board.terrain import chart_font
from shipwright.ui.theme import colours, faded
from shipwright.ui.widgets.text import elided
from shipwright.view.chart import Plot

BORDER = 5  # pixels
ROSE, ROSE_BOX = 27, 96  # its radius, and the side of a square that holds its N too
MOST_GOALS = 4
WIDEST_LEGEND = 0.55  # of the chart
WIND_ARROW = ((0, -25), (6.5, -12), (1.8, -14), (1.8, 14), (5, 23), (0, 20))


def draw_margins(painter: QPainter, camera: Camera, plot: Plot, ink: ChartColours) -> list[QRectF]:
    """Draw the border, scale and legend. Return the boxes that names should keep out of."""
    _draw_border(painter, camera, ink)
    return [
        _draw_scale(painter, camera, plot, ink),
        _draw_legend(painter, camera, plot, ink),
    ]


def _draw_border(painter: QPainter, camera: Camera, ink: ChartColours) -> None:
    """Draw light and dark bars by turns, each as long as the scale."""
    outer, step = camera.screen, round_length(camera) * camera.scale
    half = outer.adjusted(BORDER / 2, BORDER / 2, -BORDER / 2, -BORDER / 2)
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(ink.paper, BORDER))
    painter.drawRect(half)
    origin, dark = camera.at((0, 0)), faded(ink.lettering, 0.55)
    for turn in range(-1, int(max(camera.width, camera.height) / step / 2) + 1):
        x, y = (each % (2 * step) + 2 * turn * step for each in (origin.x(), origin.y()))
        for edge in (0, camera.height - BORDER):
            painter.fillRect(QRectF(x, edge, step, BORDER), dark)
        for edge in (0, camera.width - BORDER):
            painter.fillRect(QRectF(edge, y, BORDER, step), dark)
    painter.setPen(pen(dark, 1))
    painter.drawRect(outer.adjusted(BORDER, BORDER, -BORDER, -BORDER))


def _draw_scale(painter: QPainter, camera: Camera, plot: Plot, ink: ChartColours) -> QRectF:
    length = round_length(camera)
    bar = QRectF(18, camera.height - 24, length * camera.scale, 5)
    painter.setPen(pen(ink.lettering, 1))
    painter.setBrush(QColor(ink.paper))
    painter.drawRect(bar)
    painter.fillRect(bar.adjusted(0, 0, -bar.width() / 2, 0), QColor(ink.lettering))
    words = plot.board.length(length)
    box = QRectF(
        bar.right() + 6, bar.top() - 12, painter.fontMetrics().horizontalAdvance(words), 29
    )
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, words)
    return box.united(bar)


def draw_compass(painter: QPainter, camera: Camera, wind: int | None, ink: ChartColours) -> QRectF:
    """Draw the compass rose, with the wind's arrow across it where the rules have one."""
    centre = QPointF(camera.width - ROSE - 18, ROSE + 27)
    left, top = centre.x() - ROSE_BOX / 2, centre.y() - ROSE_BOX / 2
    Stamper(painter).stamp(left, top, (ROSE_BOX, ROSE_BOX), _draw_compass_face, wind, ink)
    return QRectF(centre - QPointF(ROSE, ROSE + 16), centre + QPointF(ROSE, ROSE))


def _draw_compass_face(painter: QPainter, wind: int | None, ink: ChartColours) -> None:
    painter.translate(ROSE_BOX / 2, ROSE_BOX / 2)
    painter.setPen(pen(faded(ink.lettering, 0.5), 0.8))
    painter.setBrush(faded(ink.paper, 0.75))
    painter.drawEllipse(QPointF(), ROSE * 0.8, ROSE * 0.8)
    strength = 0.85 if wind is None else 0.4
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        reach = ROSE * (0.62 if angle % 90 else 1)
        painter.save()
        painter.rotate(angle)
        for side, fill in ((-4, faded(ink.lettering, strength)), (4, QColor(ink.paper))):
            painter.setBrush(fill)
            painter.drawPolygon(QPolygonF([QPointF(), QPointF(side, -4), QPointF(0, -reach)]))
        painter.restore()
    painter.setFont(chart_font(painter.font()))
    painter.setPen(ink.lettering)
    painter.drawText(QRectF(-20, -ROSE - 28, 40, 40), Qt.AlignmentFlag.AlignCenter, "N")
    if wind is not None:
        painter.rotate(wind)
        painter.setPen(pen(ink.paper, 1))
        painter.setBrush(QColor(colours().accent))
        corners = [*WIND_ARROW, *((-x, y) for x, y in reversed(WIND_ARROW))]
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


def _draw_legend(painter: QPainter, camera: Camera, plot: Plot, ink: ChartColours) -> QRectF:
    """Draw the encounter's name, the wind and weather, and each side's goal."""
    plain = painter.font()
    title = chart_font(plain)
    title.setBold(True)
    lines = [(plot.title, title, None), (plot.conditions, plain, None)]
    goals = [(words, plain, side) for side, words in plot.goals[:MOST_GOALS]]
    painter.save()
    rows, box = [], QRectF(13, 13, 0, 4)
    for words, font, side in [*lines, *goals]:
        if words:
            painter.setFont(font)
            metrics = painter.fontMetrics()
            indent = 8 if side is None else 11 + metrics.height()
            text = elided(metrics, words, int(camera.width * WIDEST_LEGEND))
            width = metrics.horizontalAdvance(text) + 8
            place = QRectF(box.left() + indent, box.bottom(), width, metrics.height() + 2)
            rows.append((place, text, font, side))
            box = box.united(place) if box.width() else QRectF(box.topLeft(), place.bottomRight())
    box.adjust(0, 0, 0, 4)
    painter.setPen(pen(faded(ink.lettering, 0.4), 0.8) if rows else NO_PEN)
    painter.setBrush(faded(ink.paper, 0.88))
    painter.drawRect(box)
    for place, text, font, side in rows:
        painter.setFont(font)
        painter.setPen(ink.lettering)
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)
        if side is not None:
            size = place.height() * 0.75
            draw_badge(painter, QPointF(box.left() + 8 + size / 2, place.center().y()), side, size)
    painter.restore()
    return box
