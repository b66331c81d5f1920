"""The acting ship's courses as the board draws them, and the note beside the pointer."""

from collections.abc import Iterable, Sequence
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from shipwright.battle.display import Course, Point
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.grid import hexagon
from shipwright.ui.combat.board.pens import NO_BRUSH, NO_PEN, fill_quickly, pen, with_opacity
from shipwright.ui.combat.board.picking import FACING_BUTTON, RAM_BUTTON, Hex, facing_button
from shipwright.ui.theme import colours, scaled

ARROWHEAD = QPolygonF([QPointF(0, -1), QPointF(0.8, 0.8), QPointF(0, 0.4), QPointF(-0.8, 0.8)])
WIDEST_NOTE = 380
PADDING = 8


class Line(NamedTuple):
    """One line of the note beside the pointer."""

    text: str
    role: str = ""  # strong, muted


def draw_reach(painter: QPainter, camera: Camera, spots: Iterable[Point], tint: QColor) -> None:
    """Shade the hexes that a ship can end in."""
    shape = hexagon(Camera(scale=camera.scale, width=0, height=0), (0, 0), 0.9)
    path = QPainterPath()
    for spot in spots:
        path.addPolygon(shape.translated(camera.at(spot)))
        path.closeSubpath()
    fill_quickly(painter, path, with_opacity(tint, 0.15), pen(with_opacity(tint, 0.5)))


def draw_hex(painter: QPainter, camera: Camera, picked: Hex, tint: QColor) -> None:
    """Highlight the hex that is pointed at or picked."""
    painter.setPen(pen(tint, 2.5))
    painter.setBrush(with_opacity(tint, 0.25))
    painter.drawPolygon(hexagon(camera, picked.spot, 0.92))


def draw_facing_buttons(
    painter: QPainter, camera: Camera, picked: Hex, pointed: object, tint: QColor
) -> None:
    """Draw a large arrow round the picked hex for each way that the ship can face in it."""
    paper = QColor(colours().field)
    for course in picked.courses:
        centre, lit = facing_button(camera, course), course is pointed
        painter.setPen(pen(tint, 1.5))
        painter.setBrush(tint if lit else paper)
        painter.drawEllipse(centre, FACING_BUTTON, FACING_BUTTON)
        painter.setPen(NO_PEN)
        painter.setBrush(paper if lit else tint)
        painter.drawPolygon(_arrowhead(centre, course, 10))


def draw_facings(
    painter: QPainter, camera: Camera, courses: Sequence[Course], tint: QColor
) -> None:
    """Draw a small arrow for each way that the ship can face in each hex."""
    painter.setPen(NO_PEN)
    painter.setBrush(tint)
    size = min(max(camera.scale / 9, 2.5), 7)
    for course in courses:
        painter.drawPolygon(_arrowhead(camera.at(course.spot), course, size))


def draw_runs(painter: QPainter, camera: Camera, courses: Sequence[Course], tint: QColor) -> None:
    """Draw an arrow for each heading in open water, from the shortest move to the longest."""
    runs: dict[float, list[Course]] = {}
    for course in sorted(courses, key=lambda each: dist(each.path[0], each.spot)):
        runs.setdefault(course.pose.heading, []).append(course)
    for run in runs.values():
        start, near, far = map(camera.at, (run[0].path[0], run[0].spot, run[-1].spot))
        painter.setPen(pen(with_opacity(tint, 0.35), 1, dashed=True))
        painter.drawLine((start + near) / 2, near)
        painter.setPen(pen(with_opacity(tint, 0.55), 5))
        painter.drawLine(near, far)
        painter.setPen(pen(colours().panel, 1))
        painter.setBrush(tint)
        painter.drawPolygon(_arrowhead(far, run[-1], 7))


def draw_rams(painter: QPainter, camera: Camera, rams: Sequence[Course]) -> None:
    """Draw a red button for each course that ends in a ram."""
    theme = colours()
    for course in rams:
        spot = camera.at(course.spot)
        painter.setPen(pen(theme.panel, 1.5))
        painter.setBrush(QColor(theme.error))
        painter.drawEllipse(spot, RAM_BUTTON, RAM_BUTTON)
        frame = QTransform().translate(spot.x(), spot.y()).rotate(course.pose.heading)
        painter.drawLine(frame.map(QLineF(-4, -6, 4, -6)))
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(theme.panel))
        painter.drawPolygon(_arrowhead(spot, course, 5.5))


def draw_course(painter: QPainter, camera: Camera, course: Course, tint: QColor) -> None:
    """Draw the path of one course."""
    painter.setPen(pen(tint, 2))
    painter.setBrush(NO_BRUSH)
    painter.drawPolyline([camera.at(point) for point in course.path])
    painter.setPen(pen(colours().panel, 1.2))
    painter.setBrush(QColor(colours().ink))
    painter.drawPolygon(_arrowhead(camera.at(course.spot), course, 7))


def _arrowhead(spot: QPointF, course: Course, size: float) -> QPolygonF:
    frame = QTransform().translate(spot.x(), spot.y()).rotate(course.pose.heading)
    return frame.scale(size, size).map(ARROWHEAD)


def draw_note(
    painter: QPainter, screen: QRectF, beside: QRectF, lines: Sequence[Line], above: bool
) -> None:
    """Draw lines of text in a box above or below `beside`."""
    theme, plain = colours(), painter.font()
    room = QRectF(0, 0, min(WIDEST_NOTE, screen.width() - 4 * PADDING), screen.height())
    fonts = [scaled(plain, 1, bold=line.role == "strong") for line in lines]
    sizes = []
    for line, font in zip(lines, fonts, strict=True):
        painter.setFont(font)
        sizes.append(painter.boundingRect(room, Qt.TextFlag.TextWordWrap, line.text).size())
    width, height = max(size.width() for size in sizes), sum(size.height() + 1 for size in sizes)
    box = _place_note(
        QRectF(0, 0, width + 2 * PADDING + 1, height + PADDING + 2), beside, screen, above
    )
    painter.setPen(pen(theme.line))
    painter.setBrush(QColor(theme.field))
    painter.drawRoundedRect(box, 6, 6)
    rest = box.adjusted(PADDING, PADDING / 2 + 1, -PADDING, 0)
    for line, font, size in zip(lines, fonts, sizes, strict=True):
        painter.setFont(font)
        painter.setPen(theme.muted if line.role == "muted" else theme.ink)
        painter.drawText(rest, Qt.TextFlag.TextWordWrap, line.text)
        rest.setTop(rest.top() + size.height() + 1)


def _place_note(box: QRectF, beside: QRectF, screen: QRectF, above: bool) -> QRectF:
    """Move a box to the side that is asked for, if there is room, and keep it on the screen."""
    left = min(beside.center().x() - box.width() / 2, screen.right() - box.width() - 4)
    over, under = beside.top() - box.height() - 10, beside.bottom() + 10
    top = over if (above and over > 0) or under + box.height() > screen.bottom() else under
    return box.translated(max(left, 4), max(top, 4))
