"""Range rings and firing arcs."""

from collections.abc import Iterable
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from shipwright.battle.view import Point, Ring, Zone
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import NO_BRUSH, draw_tag, pen, tag_box, thinned
from shipwright.ui.combat.board.sea import CORNERS, ROW, hexagon
from shipwright.ui.theme import colours, faded


def draw_overlays(
    painter: QPainter,
    camera: Camera,
    centre: Point,
    shapes: Iterable[Ring | Zone],
    occupied: Iterable[QRectF],
) -> None:
    """Their labels keep clear of what is occupied, of the corners' furniture and of each other."""
    taken, tint = list(occupied), QColor(colours().warning)
    room = camera.screen.adjusted(4, 50, -4, -40)
    for shape in shapes:
        if isinstance(shape, Ring):
            places = _draw_ring(painter, camera, centre, shape, tint)
        else:
            places = _draw_zone(painter, camera, centre, shape, tint)
        for box in (tag_box(painter, place, shape.label) for place in places):
            if room.contains(box) and not any(map(box.intersects, taken)):
                taken.append(box)
                draw_tag(painter, box, shape.label, tint.name())
                break


def _draw_ring(
    painter: QPainter, camera: Camera, centre: Point, ring: Ring, tint: QColor
) -> list[QPointF]:
    """Like `_draw_zone`, it answers with places for the label, best first."""
    middle, radius = camera.at(centre), ring.radius * camera.scale
    painter.setPen(pen(thinned(tint, 0.35)))
    painter.setBrush(NO_BRUSH)
    painter.drawEllipse(middle, radius, radius)
    turns = sorted(range(-11, 13), key=lambda n: -abs(cos(pi * n / 12)))
    return [middle + QPointF(sin(pi * n / 12), -cos(pi * n / 12)) * radius for n in turns]


def _draw_zone(
    painter: QPainter, camera: Camera, centre: Point, zone: Zone, tint: QColor
) -> list[QPointF]:
    painter.setPen(faded(colours().accent, 0.05))  # or the wash would fade the grid
    painter.setBrush(faded(colours().field, 0.42))
    edges: dict[tuple[int, int], QLineF] = {}
    for x, y in zone.cells:
        cell = hexagon(camera, (x, y))
        painter.drawPolygon(cell)
        for n in range(6):
            (ax, ay), (bx, by) = CORNERS[n - 1], CORNERS[n]
            middle = (round(4 * x + 2 * (ax + bx)), round((2 * y + ay + by) / ROW))
            if edges.pop(middle, None) is None:  # a side that two cells share is no edge
                edges[middle] = QLineF(cell.at((n - 1) % 6), cell.at(n))
    painter.setPen(pen(thinned(tint, 0.45), 1.2))
    painter.drawLines(list(edges.values()))
    places = [camera.at(cell) for cell in zone.cells]
    middle_of_all = sum(places, QPointF()) / max(len(places), 1)
    aim = middle_of_all + (middle_of_all - camera.at(centre)) / 2
    return sorted(places, key=lambda place: QLineF(place, aim).length())
