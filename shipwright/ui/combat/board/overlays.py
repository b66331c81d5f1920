"""Range rings and firing arcs."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from shipwright.battle.encounter_grid import ROW
from shipwright.battle.view import Point, Ring, Zone
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.grid import CORNERS, hexagon
from shipwright.ui.combat.board.pens import draw_tag, pen, tag_box, thinned
from shipwright.ui.combat.board.plot import Piece
from shipwright.ui.combat.board.ships import frame_of
from shipwright.ui.theme import colours, faded


def draw_overlays(
    painter: QPainter,
    camera: Camera,
    piece: Piece,
    shapes: Iterable[Ring | Zone],
    occupied: Iterable[QRectF],
) -> None:
    """Draw a ship's rings and arcs, with labels that keep clear of all that is occupied."""
    taken, tint = list(occupied), QColor(colours().warning)
    room = camera.screen.adjusted(4, 50, -4, -40)
    for shape in shapes:
        if isinstance(shape, Ring):
            places = _draw_ring(painter, camera, piece, shape, tint)
        else:
            places = _draw_zone(painter, camera, piece.pose[:2], shape, tint)
        for box in (tag_box(painter, place, shape.label) for place in places):
            if room.contains(box) and not any(map(box.intersects, taken)):
                taken.append(box)
                draw_tag(painter, box, shape.label, tint.name())
                break


def _draw_ring(
    painter: QPainter, camera: Camera, piece: Piece, ring: Ring, tint: QColor
) -> list[QPointF]:
    """Draw it at its range from her hull all round. Returns places for its label, best first."""
    beam, length, radius = (
        each * camera.scale for each in (piece.token.beam, piece.token.length, ring.radius)
    )
    hull, shape = QRectF(-beam / 2, -length / 2, beam, length), QPainterPath()
    shape.addRoundedRect(hull.adjusted(-radius, -radius, radius, radius), radius, radius)
    shape = frame_of(camera, piece).map(shape)
    painter.strokePath(shape, pen(thinned(tint, 0.4)))
    places = (shape.pointAtPercent(step / 24) for step in range(24))
    return sorted(places, key=lambda place: -abs(place.y() - camera.at(piece.pose).y()))


def _draw_zone(
    painter: QPainter, camera: Camera, centre: Point, zone: Zone, tint: QColor
) -> list[QPointF]:
    painter.setPen(faded(colours().accent, 0.05))  # or the wash would fade the grid
    painter.setBrush(faded(colours().field, 0.26))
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
