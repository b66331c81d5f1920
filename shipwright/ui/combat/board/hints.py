"""What the board offers the acting ship: her courses, and a note beside the pointer."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from shipwright.battle.view import Course
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import NO_BRUSH, NO_PEN, pen, thinned
from shipwright.ui.combat.board.sea import hexagon
from shipwright.ui.theme import colours, scaled

DART = QPolygonF([QPointF(0, -1), QPointF(0.8, 0.8), QPointF(0, 0.4), QPointF(-0.8, 0.8)])
WIDEST_NOTE = 380
PADDING = 8


class Line(NamedTuple):
    text: str
    role: str = ""  # strong, muted


def draw_reach(painter: QPainter, camera: Camera, courses: Sequence[Course], tint: QColor) -> None:
    """The hexes that she can end in."""
    painter.setPen(pen(thinned(tint, 0.45)))
    painter.setBrush(thinned(tint, 0.13))
    for cell in {course.pose[:2] for course in courses}:
        painter.drawPolygon(hexagon(camera, cell, 0.9))


def draw_facings(
    painter: QPainter, camera: Camera, courses: Sequence[Course], tint: QColor
) -> None:
    """A dart for each way that she can face in each hex."""
    painter.setPen(NO_PEN)
    painter.setBrush(tint)
    for course in courses:
        painter.drawPolygon(_dart(camera, course, min(max(camera.scale / 9, 2.5), 7)))


def draw_runs(painter: QPainter, camera: Camera, courses: Sequence[Course], tint: QColor) -> None:
    """An arrow for each heading in open water, from her shortest run to her longest."""
    runs: dict[float, list[Course]] = {}
    for course in sorted(courses, key=lambda each: dist(each.path[0], each.spot)):
        runs.setdefault(course.pose.heading, []).append(course)
    for run in runs.values():
        start, near, far = map(camera.at, (run[0].path[0], run[0].spot, run[-1].spot))
        painter.setPen(pen(thinned(tint, 0.35), 1, dashed=True))
        painter.drawLine((start + near) / 2, near)
        painter.setPen(pen(thinned(tint, 0.55), 5))
        painter.drawLine(near, far)
        painter.setPen(pen(colours().panel, 1))
        painter.setBrush(tint)
        painter.drawPolygon(_dart(camera, run[-1], 7))


def draw_course(painter: QPainter, camera: Camera, course: Course, tint: QColor) -> None:
    painter.setPen(pen(tint, 2))
    painter.setBrush(NO_BRUSH)
    painter.drawPolyline([camera.at(point) for point in course.path])
    painter.setPen(pen(colours().panel, 1.2))
    painter.setBrush(QColor(colours().ink))
    painter.drawPolygon(_dart(camera, course, 7))


def _dart(camera: Camera, course: Course, size: float) -> QPolygonF:
    spot = camera.at(course.spot)
    frame = QTransform().translate(spot.x(), spot.y()).rotate(course.pose.heading)
    return frame.scale(size, size).map(DART)


def draw_note(
    painter: QPainter, screen: QRectF, beside: QRectF, lines: Sequence[Line], above: bool
) -> None:
    theme, plain = colours(), painter.font()
    room = QRectF(0, 0, min(WIDEST_NOTE, screen.width() - 4 * PADDING), screen.height())
    fonts = [scaled(plain, 1, bold=line.role == "strong") for line in lines]
    sizes = []
    for line, font in zip(lines, fonts, strict=True):
        painter.setFont(font)
        sizes.append(painter.boundingRect(room, Qt.TextFlag.TextWordWrap, line.text).size())
    width, height = max(size.width() for size in sizes), sum(size.height() + 1 for size in sizes)
    box = _placed(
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


def _placed(box: QRectF, beside: QRectF, screen: QRectF, above: bool) -> QRectF:
    """On the side that is asked for, if there is room; and always on the screen."""
    left = min(beside.center().x() - box.width() / 2, screen.right() - box.width() - 4)
    over, under = beside.top() - box.height() - 10, beside.bottom() + 10
    top = over if (above and over > 0) or under + box.height() > screen.bottom() else under
    return box.translated(max(left, 4), max(top, 4))
