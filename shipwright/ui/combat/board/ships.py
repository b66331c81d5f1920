"""Ships as the board draws them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from math import cos, hypot, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from shipwright.battle.display import Pose
from shipwright.sheet.art.drawing import Drawing
from shipwright.sheet.art.shapes import circle
from shipwright.sheet.hull_shape import hull_outline
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board.camera import Box, Camera
from shipwright.ui.combat.board.pens import EMBER, FLAME, NO_BRUSH, NO_PEN, pen, with_opacity
from shipwright.ui.combat.board.sprites import Stamper
from shipwright.ui.theme import colours, faded, scaled
from shipwright.ui.widgets.ship_art import stamp_ship
from shipwright.view.chart import Piece

SHORTEST = 18  # pixels: however far off, a hull can be seen and clicked
LONGEST_STAMPED = 64
GONE = ("escaped", "driven off", "removed")
LOST = ("sinking", "wrecked", "slain")


def hull_size(camera: Camera, piece: Piece) -> tuple[float, float]:
    """Return a ship's length and beam, in pixels."""
    scale = max(camera.scale, SHORTEST / piece.length)
    return piece.length * scale, (piece.length if _is_figure(piece.drawing) else piece.beam) * scale


def _is_figure(drawing: Drawing | None) -> bool:
    """Return whether it is a fort or creature, which stands on a round base as a miniature does."""
    return bool(drawing and drawing.body.frame.style.figure)


def ship_transform(camera: Camera, piece: Piece) -> QTransform:
    """Return the transform from pixels aboard a ship, with the bow up, to the screen."""
    centre = camera.at(piece.pose)
    return QTransform().translate(centre.x(), centre.y()).rotate(piece.pose.heading)


def outline(camera: Camera, piece: Piece) -> QPolygonF:
    """Return a hull's outline on the screen."""
    length, beam = hull_size(camera, piece)
    return ship_transform(camera, piece).scale(beam, length).map(_unit_hull(piece.drawing))


def hull_box(camera: Camera, piece: Piece) -> Box:
    """Return roughly the box that a hull fills."""
    (length, beam), (x, y) = hull_size(camera, piece), camera.pixel(piece.pose)
    east, south = sin(radians(piece.pose.heading)), cos(radians(piece.pose.heading))
    across, down = hypot(length * east, beam * south) / 2, hypot(length * south, beam * east) / 2
    return Box(x - across, y - down, x + across, y + down)


def is_under(camera: Camera, piece: Piece, pixel: QPointF, slack: float) -> bool:
    """Return whether a pixel is on a hull, or within `slack` pixels of it."""
    length, beam = hull_size(camera, piece)
    aboard = ship_transform(camera, piece).inverted()[0].map(pixel)
    return abs(aboard.x()) <= beam / 2 + slack and abs(aboard.y()) <= length / 2 + slack


@lru_cache(maxsize=64)
def _unit_hull(drawing: Drawing | None) -> QPolygonF:
    if _is_figure(drawing):
        return QPolygonF([QPointF(*point) for point in circle((0, 0), 0.5, 36)])
    points = hull_outline(1, 1, drawing.body.frame.style.taper) if drawing else hull_outline(1, 1)
    return QPolygonF([QPointF(*point) for point in points])


def draw_ghost(painter: QPainter, camera: Camera, piece: Piece, colour: QColor) -> None:
    """Draw a dashed outline where a ship would be."""
    painter.setPen(pen(colour, 1.5, dashed=True))
    painter.setBrush(with_opacity(colour, 0.2))
    painter.drawPolygon(outline(camera, piece))


def draw_halo(painter: QPainter, camera: Camera, piece: Piece, colour: QColor) -> None:
    """Draw a glow round the acting ship."""
    painter.setBrush(NO_BRUSH)
    for width, opacity in ((16, 0.12), (9, 0.22)):
        painter.setPen(pen(with_opacity(colour, opacity), width))
        painter.drawPolygon(outline(camera, piece))


def draw_target_ring(painter: QPainter, camera: Camera, piece: Piece) -> None:
    """Draw a broken ring round a ship that is a target."""
    radius = hull_size(camera, piece)[0] / 2 + 7
    ring = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(camera.at(piece.pose))
    painter.setPen(pen(faded(colours().error, 0.8), 1.6))
    for start in range(25, 360, 90):
        painter.drawArc(ring, start * 16, 40 * 16)


def draw_ships(painter: QPainter, camera: Camera, pieces: Iterable[Piece]) -> None:
    """Draw the ships, the highest last. Small ones that look the same share a cached picture."""
    stamper = Stamper(painter)
    for piece in sorted(pieces, key=lambda each: (not each.out, each.pose.level)):
        (length, beam), (_, _, heading, level) = hull_size(camera, piece), piece.pose
        if length > LONGEST_STAMPED:
            _draw_ship(painter, camera, piece)
            continue
        pose, centre = Pose(0, 0, round(heading), level), camera.at(piece.pose)
        length, beam = round(length), round(beam) or 1
        alike = replace(piece, id=0, name="", pose=pose, length=length, beam=beam)
        half = round(length * (0.8 + level / 7) + 5 * level + 12)
        stamper.stamp(
            centre.x() - half, centre.y() - half, (2 * half, 2 * half), _draw_alone, alike, half
        )


def _draw_alone(painter: QPainter, piece: Piece, half: int) -> None:
    _draw_ship(painter, Camera(width=2 * half, height=2 * half), piece)


def _draw_ship(painter: QPainter, camera: Camera, piece: Piece) -> None:
    hull = outline(camera, piece)
    colour, (length, beam) = side_colour(piece.side), hull_size(camera, piece)
    is_figure = _is_figure(piece.drawing)
    painter.save()
    if piece.out or piece.faint:
        painter.setOpacity(0.25 if piece.out in GONE else 0.55)
    elif piece.pose.level or not is_figure:
        _draw_shadow(painter, hull, camera.at(piece.pose), piece.pose.level, length)
    is_lost = piece.out in LOST
    width = 1.5 if is_figure else min(4.5, 2.5 + beam / 12)
    painter.setPen(pen(colour, width, dashed=is_lost or piece.faint))
    painter.setBrush(faded("#ffffff", 0.3) if is_figure else NO_BRUSH)
    painter.drawPolygon(hull)
    painter.setTransform(ship_transform(camera, piece), combine=True)
    if is_lost:
        _draw_ripples(painter, length)
        painter.setOpacity(0.25)
    if drawing := piece.drawing:
        frame = drawing.body.frame
        along = length / frame.length
        painter.scale(along if is_figure else beam / frame.beam, along)
        stamp_ship(
            painter, drawing, aloft=not piece.out, trim="" if piece.has_colours else colour.name()
        )
    painter.restore()
    if piece.burning and piece.out not in GONE:
        size = min(max(length / 4, 10), 22)
        for along, share in ((-0.14, 0.7), (0.2, 1.0)):
            foot = ship_transform(camera, piece).map(QPointF(0, along * length))
            _draw_flame(painter, foot, size * share)


def draw_height(painter: QPainter, box: QRectF, level: int) -> None:
    """Draw a ship's level, as a number beside as many chevrons."""
    painter.save()
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colours().ink))
    painter.drawRoundedRect(box, 4, 4)
    rung, half = box.height() / 7, box.height() / 5
    painter.setPen(pen(colours().panel, box.height() / 13))
    painter.setBrush(NO_BRUSH)
    rungs = min(level, 5)
    for step in range(rungs):
        peak = QPointF(box.left() + 2 * half, box.center().y() + (rungs / 2 - step - 1) * rung)
        painter.drawPolyline([peak + QPointF(-half, rung), peak, peak + QPointF(half, rung)])
    painter.setFont(scaled(painter.font(), 1, bold=True))
    painter.drawText(box.adjusted(3 * half, 0, 0, 0), Qt.AlignmentFlag.AlignCenter, str(level))
    painter.restore()


def _draw_shadow(
    painter: QPainter, hull: QPolygonF, centre: QPointF, level: int, length: float
) -> None:
    """Draw a shadow that falls further the higher the ship flies, with a dot for each level."""
    step = QPointF(0.55, 0.85) * max(length / 6, 5)
    drop = step * level + QPointF(1.5, 1.5)
    painter.setPen(NO_PEN)
    painter.setBrush(faded("#000000", 0.2))
    painter.drawPolygon(hull.translated(drop))
    if level:
        painter.setPen(pen(faded(colours().ink, 0.55), 1))
        painter.drawLine(centre, centre + drop)
        painter.setBrush(faded(colours().ink, 0.55))
        for bead in range(1, level + 1):
            painter.drawEllipse(centre + step * bead + QPointF(1.5, 1.5), 1.3, 1.3)


def _draw_ripples(painter: QPainter, length: float) -> None:
    painter.setBrush(NO_BRUSH)
    for share, opacity in ((0.2, 0.9), (0.38, 0.6), (0.58, 0.3)):
        painter.setPen(pen(faded(colours().accent, opacity), 1.2))
        painter.drawEllipse(QPointF(), length * share, length * share)


def _draw_flame(painter: QPainter, foot: QPointF, height: float) -> None:
    painter.setPen(NO_PEN)
    for colour, size in ((FLAME, height), (EMBER, height * 0.55)):
        flame = QPainterPath(QPointF(0, 0.2))
        flame.cubicTo(-0.6, 0.15, -0.35, -0.4, -0.15, -0.55)
        flame.quadTo(-0.1, -0.3, 0, -0.35)
        flame.quadTo(-0.05, -0.7, 0.15, -0.95)
        flame.cubicTo(0.2, -0.5, 0.7, 0.1, 0, 0.2)
        painter.setBrush(QColor(colour))
        painter.drawPath(QTransform().translate(foot.x(), foot.y()).scale(size, size).map(flame))


def draw_ties(painter: QPainter, camera: Camera, pieces: Mapping[int, Piece]) -> None:
    """Draw the chains, grappling lines and boardings between ships."""
    painter.setPen(pen(colours().timber, 2, dashed=True))
    for piece in pieces.values():
        for other in piece.tied_to:
            painter.drawLine(camera.at(piece.pose), camera.at(pieces[other].pose))
