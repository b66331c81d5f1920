"""The latest shots and what they did. They fly once, and their tracks stay for a turn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from shipwright.battle.events import Event
from shipwright.battle.history import Battle
from shipwright.core.words import number
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import EMBER, FLAME, NO_BRUSH, NO_PEN, pen, thinned
from shipwright.ui.combat.board.ships import Piece
from shipwright.ui.theme import colours, faded

GOLDEN_ANGLE = 2.39996  # scatters any number of shots evenly


def recent_events(battle: Battle) -> list[Event]:
    """Those of this turn and the one before it."""
    events: list[Event] = []
    turns = 0
    for index in range(battle.cursor, 0, -1):
        for event in reversed(battle.steps[index].events):
            turns += event.type == "turn"
            if turns == 2:
                return events[::-1]
            events.append(event)
    return events[::-1]


def draw_gunfire(
    painter: QPainter,
    camera: Camera,
    pieces: Sequence[Piece],
    events: Sequence[Event],
    seen: set[int],
    progress: float,
) -> None:
    """Events whose `id` is in `seen` have landed already; the others are `progress` of the way."""
    for count, event in enumerate(events):
        if event.type == "shot" and event.ship is not None and event.target is not None:
            flown = 1.0 if id(event) in seen else progress
            _draw_shot(
                painter, camera, pieces[event.ship], pieces[event.target], event, count, flown
            )


def news_of(events: Iterable[Event]) -> dict[int, str]:
    """For each ship, the damage that she has taken or, failing that, her misfire."""
    damage, news = Counter[int](), {}
    for event in events:
        if event.ship is not None and event.type == "damage":
            damage[event.ship] += event.facts.get("amount", 0)
        elif event.ship is not None and event.facts.get("misfire"):
            news[event.ship] = "misfire"
    return news | {ship: number(-amount) for ship, amount in (+damage).items()}


def _draw_shot(
    painter: QPainter,
    camera: Camera,
    shooter: Piece,
    target: Piece,
    event: Event,
    count: int,
    flown: float,
) -> None:
    start, hit = camera.at(shooter.pose), event.facts.get("hit")
    if event.facts.get("misfire"):
        return
    end = _fall_of_shot(camera, target, count, bool(hit))
    normal = QLineF(start, end).normalVector()
    track = QPainterPath(start)
    track.quadTo((start + end) / 2 + QPointF(normal.dx(), normal.dy()) * 0.12, end)
    colour = side_colour(shooter.vessel.side)
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(thinned(colour, 0.6 if hit else 0.35), 1.3, dashed=not hit))
    if flown < 1:
        painter.drawPolyline([track.pointAtPercent(flown * n / 16) for n in range(17)])
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(colours().ink))
        painter.drawEllipse(track.pointAtPercent(flown), 3, 3)
        return
    painter.drawPath(track)
    if hit:
        size = min(max(target.size(camera)[0] / 8, 4), 9)
        _draw_burst(painter, end, size * (1.5 if event.facts.get("critical") else 1))
    else:
        for radius, opacity in ((2.5, 0.9), (6, 0.5)):
            painter.setPen(pen(faded(colours().accent, opacity), 1.2))
            painter.drawEllipse(end, radius, radius)


def _fall_of_shot(camera: Camera, target: Piece, count: int, hit: bool) -> QPointF:
    length, beam = target.size(camera)
    across, along = sin(count * GOLDEN_ANGLE), cos(count * GOLDEN_ANGLE)
    if hit:
        return target.frame(camera).map(QPointF(across * beam * 0.2, along * length * 0.3))
    clear = (beam / 2 + 14) * (1 if across > 0 else -1)
    return target.frame(camera).map(QPointF(clear + across * 8, along * length * 0.5))


def _draw_burst(painter: QPainter, centre: QPointF, radius: float) -> None:
    points = [
        centre + QPointF(sin(pi * n / 8), cos(pi * n / 8)) * radius * (0.45 if n % 2 else 1)
        for n in range(16)
    ]
    painter.setPen(pen(FLAME, 1.2))
    painter.setBrush(QColor(EMBER))
    painter.drawPolygon(QPolygonF(points))
