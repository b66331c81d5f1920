"""Range rings and firing arcs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import copysign, cos, dist, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from shipwright.battle.display import Point, Ring, Zone
from shipwright.battle.encounter.grid import ROW
from shipwright.ui.combat.board.camera import Box, Camera
from shipwright.ui.combat.board.grid import CORNERS
from shipwright.ui.combat.board.pens import draw_tag, fill_quickly, pen, tag_box, with_opacity
from shipwright.ui.combat.board.ships import ship_transform
from shipwright.ui.theme import colours, faded
from shipwright.view.chart import Piece

PLACES_TRIED = 24  # for each label
# A ring's label goes as near its top or bottom as there is room.
LABEL_BEARINGS = sorted(range(0, 360, 360 // PLACES_TRIED), key=lambda way: abs(sin(radians(way))))


def draw_overlays(
    painter: QPainter,
    camera: Camera,
    piece: Piece,
    shapes: Iterable[Ring | Zone],
    occupied: Sequence[Box],
) -> None:
    """Draw a ship's rings and arcs, with labels that keep clear of all that is occupied.

    The shapes are those that the ship would have at the centre of the board.
    """
    taken, tint = list(occupied), QColor(colours().warning)
    room = Box(4, 50, camera.width - 4, camera.height - 40)
    for shape in shapes:
        if isinstance(shape, Ring):
            places = _draw_ring(painter, camera, piece, shape, tint)
        else:
            places = _draw_zone(painter, camera, piece, shape, tint)
        tag = tag_box(painter, QPointF(), shape.label)
        for place in places:
            if room.holds(box := Box.of(tag.translated(place))) and not box.overlapping(taken):
                taken.append(box)
                draw_tag(painter, tag.translated(place), shape.label, tint.name())
                break


def _draw_ring(
    painter: QPainter, camera: Camera, piece: Piece, ring: Ring, tint: QColor
) -> Iterator[QPointF]:
    """Draw a ring at its range from the hull. Return places for its label, best first."""
    beam, length = piece.beam * camera.scale, piece.length * camera.scale
    radius, frame = ring.radius * camera.scale, ship_transform(camera, piece)
    hull, shape = QRectF(-beam / 2, -length / 2, beam, length), QPainterPath()
    shape.addRoundedRect(hull.adjusted(-radius, -radius, radius, radius), radius, radius)
    shape = frame.map(shape)
    painter.strokePath(shape, pen(with_opacity(tint, 0.4)))
    return (frame.map(_on_ring(hull, radius, way - piece.pose.heading)) for way in LABEL_BEARINGS)


def _on_ring(hull: QRectF, radius: float, bearing: float) -> QPointF:
    """Return the point that is `radius` from a hull, in this direction from its bow."""
    east, south = sin(radians(bearing)), -cos(radians(bearing))
    corner = QPointF(copysign(hull.right(), east), copysign(hull.bottom(), south))
    return corner + QPointF(east, south) * radius


def _draw_zone(
    painter: QPainter, camera: Camera, piece: Piece, zone: Zone, tint: QColor
) -> Iterator[QPointF]:
    centre, (border, places) = camera.at(piece.pose), _border(zone)
    frame = QTransform.fromTranslate(centre.x(), centre.y()).scale(camera.scale, camera.scale)
    fill_quickly(
        painter, frame.map(border), faded(colours().field, 0.26), pen(with_opacity(tint, 0.55))
    )
    return (frame.map(QPointF(*place)) for place in places)


@lru_cache(maxsize=64)
def _border(zone: Zone) -> tuple[QPainterPath, list[Point]]:
    """Return the outline of a zone's hexes, and the best places in it for a label."""

    def whole(x: float, y: float) -> tuple[int, int]:
        """Scale a centre or corner to whole numbers, which compare exactly."""
        return round(2 * x), round(3 * y / ROW)

    centres = {whole(*cell) for cell in zone.cells}
    onward = {}  # from each corner of the outline to the next
    for (x1, y1), (x2, y2) in pairwise(whole(*corner) for corner in [*CORNERS, CORNERS[0]]):
        for x, y in centres:
            if (x + x1 + x2, y + y1 + y2) not in centres:  # the neighbour beyond this edge
                onward[x + x1, y + y1] = x + x2, y + y2
    border = QPainterPath()
    while onward:
        corner, loop = next(iter(onward)), []
        while corner in onward:
            loop.append(QPointF(corner[0] / 2, corner[1] * ROW / 3))
            corner = onward.pop(corner)
        border.addPolygon(QPolygonF(loop))
        border.closeSubpath()
    aim = [1.5 * sum(cell[axis] for cell in zone.cells) / len(zone.cells or [0]) for axis in (0, 1)]
    return border, sorted(zone.cells, key=partial(dist, aim))[: 4 * PLACES_TRIED : 2]
