"""The latest shots and what they did. They fly once, and their tracks stay for a turn."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from shipwright.core.words import number
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import (
    EMBER,
    FLAME,
    NO_BRUSH,
    NO_PEN,
    draw_tag,
    pen,
    tag_box,
    with_opacity,
)
from shipwright.ui.combat.board.ships import hull_size, ship_transform
from shipwright.ui.theme import colours, faded, scaled
from shipwright.view.chart import Impact, Key, Piece, ShotTrack

RISE = 34  # pixels that a figure of damage floats up
GOLDEN_ANGLE = 2.39996  # scatters any number of shots evenly


def draw_gunfire(
    painter: QPainter,
    camera: Camera,
    pieces: Mapping[int, Piece],
    flights: Iterable[ShotTrack],
    fresh: Collection[Key],
    progress: float,
) -> None:
    """Draw the shots. `fresh` ones fly as `progress` goes from 0 to 1, and strike from 1 to 2."""
    for count, flight in enumerate(flights):
        shooter, target = pieces[flight.ship], pieces[flight.target]
        start, end = camera.at(shooter.pose), _landing_point(camera, target, count, flight.hit)
        now = progress if flight.key in fresh else 2
        _draw_track(painter, QLineF(start, end), side_colour(shooter.side), flight.hit, min(now, 1))
        if now < 1:
            continue
        swell = 1 + 1.3 * sin(pi * (now - 1))
        if flight.hit:
            size = min(max(hull_size(camera, target)[0] / 8, 4), 9)
            _draw_burst(painter, end, size * swell * (1.5 if flight.critical else 1))
        else:
            for radius, opacity in ((2.5, 0.9), (6, 0.5)):
                painter.setPen(pen(faded(colours().accent, opacity), 1.2))
                painter.drawEllipse(end, radius * swell, radius * swell)


def damage_labels(blows: Iterable[Impact]) -> dict[int, str]:
    """Return the words to put beside each ship: the damage that it took, or else "misfire"."""
    damage = Counter[int]()
    for blow in blows:
        damage[blow.ship] += blow.damage
    return {ship: number(-amount) if amount else "misfire" for ship, amount in damage.items()}


def draw_rising_damage(
    painter: QPainter, camera: Camera, piece: Piece, news: str, risen: float
) -> None:
    """Draw a large number that floats up from a ship and fades, as `risen` goes from 0 to 1."""
    painter.save()
    painter.setOpacity(min(1, 3 * (1 - risen)))
    painter.setFont(scaled(painter.font(), 1.7, bold=True))
    box = tag_box(painter, camera.at(piece.pose) - QPointF(0, 18 + RISE * risen), news)
    draw_tag(painter, box, news, colours().on_accent, colours().error)
    painter.restore()


def _draw_track(painter: QPainter, line: QLineF, colour: QColor, hit: bool, flown: float) -> None:
    normal = line.normalVector()
    track = QPainterPath(line.p1())
    track.quadTo(line.center() + QPointF(normal.dx(), normal.dy()) * 0.05, line.p2())
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(with_opacity(colour, 0.8 if hit else 0.5), 1, dashed=not hit))
    if flown == 1:
        painter.drawPath(track)
        return
    painter.drawPolyline([track.pointAtPercent(flown * n / 16) for n in range(17)])
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colours().ink))
    painter.drawEllipse(track.pointAtPercent(flown), 3, 3)


def _landing_point(camera: Camera, target: Piece, count: int, hit: bool) -> QPointF:
    length, beam = hull_size(camera, target)
    across, along = sin(count * GOLDEN_ANGLE), cos(count * GOLDEN_ANGLE)
    if hit:
        return ship_transform(camera, target).map(
            QPointF(across * beam * 0.2, along * length * 0.3)
        )
    clear = (beam / 2 + 14) * (1 if across > 0 else -1)
    return ship_transform(camera, target).map(QPointF(clear + across * 8, along * length * 0.5))


def _draw_burst(painter: QPainter, centre: QPointF, radius: float) -> None:
    points = [
        centre + QPointF(sin(pi * n / 8), cos(pi * n / 8)) * radius * (0.45 if n % 2 else 1)
        for n in range(16)
    ]
    painter.setPen(pen(FLAME, 1.2))
    painter.setBrush(QColor(EMBER))
    painter.drawPolygon(QPolygonF(points))
