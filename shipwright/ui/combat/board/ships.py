"""Ships as the board draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from shipwright.battle.fight import Fight
from shipwright.battle.vessel import Vessel
from shipwright.battle.view import Pose, Token
from shipwright.sheet.hull_shape import half_beam, hull_outline
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import EMBER, FLAME, NO_BRUSH, NO_PEN, pen, thinned
from shipwright.ui.theme import colours, faded

SHORTEST = 16  # pixels: however far off, a hull can be seen and clicked
GONE = ("escaped", "removed")
LOST = ("sinking", "wrecked")


@dataclass(frozen=True)
class Piece:
    vessel: Vessel
    token: Token
    pose: Pose  # where she is drawn, which lags behind the token's while she moves

    def size(self, camera: Camera) -> tuple[float, float]:
        """Length and beam, in pixels."""
        scale = max(camera.scale, SHORTEST / self.token.length)
        return self.token.length * scale, self.token.beam * scale

    def frame(self, camera: Camera) -> QTransform:
        centre = camera.at(self.pose)
        return QTransform().translate(centre.x(), centre.y()).rotate(self.pose.heading)

    def outline(self, camera: Camera) -> QPolygonF:
        length, beam = self.size(camera)
        return self.frame(camera).scale(beam, length).map(_unit_hull())

    def is_under(self, camera: Camera, pixel: QPointF, slack: float) -> bool:
        length, beam = self.size(camera)
        aboard = self.frame(camera).inverted()[0].map(pixel)
        return abs(aboard.x()) <= beam / 2 + slack and abs(aboard.y()) <= length / 2 + slack


def pieces_of(fight: Fight) -> list[Piece]:
    tokens = ((vessel, fight.rules.view.token(vessel)) for vessel in fight.vessels)
    return [Piece(vessel, token, token.pose) for vessel, token in tokens]


@cache
def _unit_hull() -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in hull_outline(1, 1)])


def draw_ghost(painter: QPainter, camera: Camera, piece: Piece, colour: QColor) -> None:
    painter.setPen(pen(colour, 1.5, dashed=True))
    painter.setBrush(thinned(colour, 0.2))
    painter.drawPolygon(piece.outline(camera))


def draw_halo(painter: QPainter, camera: Camera, piece: Piece, colour: QColor) -> None:
    painter.setBrush(NO_BRUSH)
    for width, opacity in ((16, 0.12), (9, 0.22)):
        painter.setPen(pen(thinned(colour, opacity), width))
        painter.drawPolygon(piece.outline(camera))


def draw_sights(painter: QPainter, camera: Camera, piece: Piece) -> None:
    """Round the ship that the next volley is for."""
    radius = piece.size(camera)[0] / 2 + 7
    ring = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(camera.at(piece.pose))
    painter.setPen(pen(faded(colours().error, 0.8), 1.6))
    for start in range(25, 360, 90):
        painter.drawArc(ring, start * 16, 40 * 16)


def draw_ship(painter: QPainter, camera: Camera, piece: Piece) -> None:
    theme, vessel, outline = colours(), piece.vessel, piece.outline(camera)
    colour, (length, beam) = side_colour(vessel.side), piece.size(camera)
    painter.save()
    if vessel.out:
        painter.setOpacity(0.25 if vessel.out in GONE else 0.55)
    else:
        drop = 1.5 + piece.pose.level * length / 12  # the higher she flies, the further it falls
        painter.setPen(NO_PEN)
        painter.setBrush(faded("#000000", 0.2))
        painter.drawPolygon(outline.translated(drop, drop))
    painter.setPen(pen(colour, min(2.5, 0.8 + beam / 12), dashed=vessel.out in LOST))
    painter.setBrush(QColor(theme.sea if vessel.out in LOST else theme.deck))
    painter.drawPolygon(outline)
    painter.setTransform(piece.frame(camera), combine=True)
    if vessel.out in LOST:
        _draw_ripples(painter, length)
    else:
        _draw_deck(painter, piece, length, beam)
    painter.restore()
    if piece.token.burning and vessel.out not in GONE:
        size = min(max(length / 4, 10), 22)
        for along, share in ((-0.14, 0.7), (0.2, 1.0)):
            _draw_flame(painter, piece.frame(camera).map(QPointF(0, along * length)), size * share)


def _draw_deck(painter: QPainter, piece: Piece, length: float, beam: float) -> None:
    theme, stats = colours(), piece.vessel.spec.ship.stats
    sections = len(stats.deck.sections) if stats else 0
    masts = max(stats.deck.masts if stats else 0, 1)
    painter.setPen(pen(faded(theme.timber, 0.45), 0.8))
    for y in (length * (n / sections - 0.5) for n in range(1, sections)):
        half = half_beam(length, beam, y)
        painter.drawLine(QLineF(-half, y, half, y))
    painter.setPen(pen(theme.timber, 1.2))
    painter.drawLine(QLineF(0, -length * 0.5, 0, -length * 0.36))
    if piece.vessel.out:
        return
    span, belly = beam * 0.78, min(beam * 0.9, length * 0.26)
    for y in (length * (0.72 * (n + 1) / (masts + 1) - 0.28) for n in range(masts)):
        sail = QPainterPath(QPointF(-span, y))
        sail.quadTo(0, y - belly * 1.3, span, y)
        sail.quadTo(0, y - belly * 0.3, -span, y)
        painter.setPen(pen(theme.panel, 0.8))
        painter.setBrush(side_colour(piece.vessel.side))
        painter.drawPath(sail)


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


def draw_ties(painter: QPainter, camera: Camera, pieces: Sequence[Piece]) -> None:
    """Chains, grappling lines and boardings."""
    painter.setPen(pen(colours().timber, 2, dashed=True))
    for piece in pieces:
        for other in {*piece.token.tied_to, piece.vessel.locked_with}:
            if other is not None:
                painter.drawLine(camera.at(piece.pose), camera.at(pieces[other].pose))
