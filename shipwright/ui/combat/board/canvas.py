"""A fight drawn on the sea, with a camera that follows it and ships that glide."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.view import Point, Pose
from shipwright.ui.combat.board import sea, ships
from shipwright.ui.combat.board.camera import Camera, between
from shipwright.ui.combat.board.gunfire import draw_gunfire, news_of
from shipwright.ui.combat.board.names import draw_names
from shipwright.ui.combat.board.ships import Piece, pieces_of
from shipwright.ui.theme import colours, scaled

GLIDE_MILLISECONDS = 380
# Pixels for the longest hull, or a hex, at the closest that the camera comes by itself.
FITTED_HULL, FITTED_HEX = 150, 64
SLACK = 0.7  # the camera closes in once the fight has shrunk to this share of the view


class Canvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.fight: Fight | None = None
        self.pieces: list[Piece] = []
        self.camera = Camera()
        self.empty_text = ""
        self._following = True  # until the user pans or zooms
        self._events: Sequence[Event] = ()
        self._events_before: Sequence[Event] = ()
        self._poses_before: list[Pose] = []
        self._camera_before = self.camera
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setDuration(GLIDE_MILLISECONDS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._glide.valueChanged.connect(lambda: self.update())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(280, 160)

    def show_fight(self, fight: Fight | None, events: Sequence[Event] = ()) -> None:
        if fight is self.fight:
            return
        glides = self.fight is not None and self.isVisible()
        self._poses_before = [piece.pose for piece in self._pieces_now()]
        self._camera_before = self._camera_now()
        self._events_before, self._events = self._events, events
        self.fight, self.pieces = fight, pieces_of(fight) if fight else []
        self._glide.stop()
        if glides and fight:
            self._glide.start()
            self.follow()
        elif self._following:
            self.fit()
        self.update()

    def follow(self) -> None:
        """Unless the user has taken the camera, move it once it no longer frames the fight."""
        if not self.fight or not self._following or self._frames_the_fight(self._fitted()):
            return
        if self._progress() == 1:  # nothing else is moving
            self._poses_before, self._events_before = [], self._events
            self._camera_before = self.camera
            self._glide.start()
        self.camera = self._fitted()

    def clear(self) -> None:
        """Before another fight, so that no ship glides over from this one."""
        self._following = True
        self.show_fight(None)

    def fit(self) -> None:
        if self.fight:
            self.look(self._fitted())
        self._following = True

    def look(self, camera: Camera) -> None:
        self.camera = self._camera_before = camera
        self._following = False
        self.update()

    def points_of_interest(self) -> list[Point]:
        """What "fit" keeps in view: the ships in play, and those that were a moment ago."""
        lately = {event.ship for event in self._events}
        shown = [each for each in self.pieces if not each.vessel.out or each.vessel.index in lately]
        return self.marks() + [
            (piece.pose.x + reach, piece.pose.y + reach)
            for piece in shown or self.pieces
            for reach in (-0.6 * piece.token.length, 0.6 * piece.token.length)
        ]

    def marks(self) -> list[Point]:
        """Spots that a subclass offers for a click. They stay in view, and clear of names."""
        return []

    def draw_under_ships(self, painter: QPainter, camera: Camera, pieces: list[Piece]) -> None:
        """For a subclass."""

    def draw_over_ships(self, painter: QPainter, camera: Camera, pieces: list[Piece]) -> None:
        """For a subclass."""

    def draw_over_all(self, painter: QPainter, camera: Camera, pieces: list[Piece]) -> None:
        """For a subclass."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.camera = self._camera_before = self.camera.sized(self.size().toSizeF())
        if self._following:
            self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.fight:
                self._draw(painter, self.fight)
                return
            painter.fillRect(self.rect(), QColor(colours().sea))
            painter.setPen(colours().muted)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(40, 0, -40, 0), flags, self.empty_text)

    def _draw(self, painter: QPainter, fight: Fight) -> None:
        camera, pieces, board = self._camera_now(), self._pieces_now(), fight.rules.view.BOARD
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(scaled(self.font(), 0.88))
        sea.draw_sea(painter, camera, board)
        self.draw_under_ships(painter, camera, pieces)
        ships.draw_ties(painter, camera, pieces)
        for piece in sorted(pieces, key=lambda each: (not each.vessel.out, each.pose.level)):
            ships.draw_ship(painter, camera, piece)
        seen, progress = set(map(id, self._events_before)), self._progress()
        draw_gunfire(painter, camera, pieces, self._events, seen, progress)
        self.draw_over_ships(painter, camera, pieces)
        landed = (event for event in self._events if progress == 1 or id(event) in seen)
        news, marks = news_of(landed), list(map(camera.at, self.marks()))
        draw_names(painter, camera, pieces, fight.turn, news, marks)
        sea.draw_scale(painter, camera, board)
        if fight.wind is not None:
            sea.draw_wind(painter, fight.wind)
        self.draw_over_all(painter, camera, pieces)

    def _fitted(self) -> Camera:
        assert self.fight
        longest = max(piece.token.length for piece in self.pieces)
        closest = FITTED_HEX if self.fight.rules.view.BOARD.hexes else FITTED_HULL / longest
        return self.camera.fitted(self.points_of_interest(), closest)

    def _frames_the_fight(self, fitted: Camera) -> bool:
        close_enough = self.camera.scale > SLACK * fitted.scale
        return close_enough and self.camera.shows(self.points_of_interest())

    def _progress(self) -> float:
        running = self._glide.state() == QVariantAnimation.State.Running
        return float(self._glide.currentValue()) if running else 1.0

    def _camera_now(self) -> Camera:
        return self._camera_before.towards(self.camera, self._progress())

    def _pieces_now(self) -> list[Piece]:
        if (share := self._progress()) == 1:
            return self.pieces
        pairs = zip(self.pieces, self._poses_before, strict=False)
        moving = [replace(piece, pose=_glided(pose, piece.pose, share)) for piece, pose in pairs]
        return moving + self.pieces[len(moving) :]


def _glided(start: Pose, end: Pose, share: float) -> Pose:
    swing = (end.heading - start.heading + 180) % 360 - 180
    x, y = between(start.x, end.x, share), between(start.y, end.y, share)
    return Pose(x, y, start.heading + swing * share, end.level)
