"""The board under the pointer and the keys: choose a course or a target, or drag."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QMenu

from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.gm import Place
from shipwright.battle.orders import Order, refusal
from shipwright.battle.view import Course, Point, Pose
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board import hints, overlays, ships
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.hints import Line
from shipwright.ui.combat.board.picking import Scene, Thing
from shipwright.ui.combat.board.placing import nudges, placed
from shipwright.ui.combat.board.ships import Piece
from shipwright.ui.combat.board.zooming import ARROWS, Key, ZoomingCanvas
from shipwright.ui.theme import colours

NAME_ROOM = QMarginsF(16, 28, 16, 28)  # round a hull
MARK_ROOM = QMarginsF(10, 10, 10, 10)


@dataclass
class _Grip:
    start: QPointF
    camera: Camera
    ship: int | None  # without one, a drag pans
    moved: bool = False


class BoardView(ZoomingCanvas):
    ordered = Signal(Order)
    ship_clicked = Signal(int)
    menu_opening = Signal(QMenu, int)  # for a ship, to add to

    def __init__(self) -> None:
        super().__init__()
        self.courses: Sequence[Course] = ()
        self.describe: Callable[[Thing], Sequence[Line]] = lambda _: ()
        self.note: Sequence[Line] = ()
        self._takes_orders = False
        self._target: int | None = None
        self._pointed: Thing | None = None
        self._pointer: QPointF | None = None
        self._grip: _Grip | None = None
        self._dragged: Place | None = None
        self.setAccessibleName("Board")
        self.setMouseTracking(True)

    def show_fight(self, fight: Fight | None, events: Sequence[Event] = ()) -> None:
        if fight is not self.fight:
            self.courses, self._target = (), None
            self._point_at(None)
        super().show_fight(fight, events)

    def offer(self, courses: Sequence[Course] | None, target: int | None = None) -> None:
        """With None for her courses, the acting ship is not a person's to order now."""
        self._takes_orders = courses is not None
        self.courses, self._target = courses or (), target
        self.follow()
        self._point_at(None)
        if self._pointer is not None:
            self._point_at(self._scene().thing_at(self._pointer))
        self.update()

    def marks(self) -> list[Point]:
        return [course.spot for course in self.courses]

    def draw_under_ships(self, painter: QPainter, camera: Camera, pieces: list[Piece]) -> None:
        fight = self.fight
        assert fight
        shown = self._ghost() or (pieces[fight.turn] if self._takes_orders else None)
        if not shown and isinstance(self._pointed, int):
            shown = pieces[self._pointed]
        if shown and not shown.vessel.out:
            taken = [each.outline(camera).boundingRect() + NAME_ROOM for each in (shown, *pieces)]
            taken += [QRectF(camera.at(spot), QSizeF()) + MARK_ROOM for spot in self.marks()]
            shapes = fight.rules.view.overlays(shown.vessel)
            overlays.draw_overlays(painter, camera, shown.pose[:2], shapes, taken)
        if fight.round and not fight.finished:
            tint = side_colour(fight.acting.side)
            if fight.rules.view.BOARD.hexes:
                hints.draw_reach(painter, camera, self.courses, tint)
            ships.draw_halo(painter, camera, pieces[fight.turn], tint)
        if self._target is not None:
            ships.draw_sights(painter, camera, pieces[self._target])

    def draw_over_ships(self, painter: QPainter, camera: Camera, pieces: list[Piece]) -> None:
        assert self.fight
        tint, pointed = side_colour(self.fight.acting.side), self._pointed
        draw_marks = hints.draw_facings if self.fight.rules.view.BOARD.hexes else hints.draw_runs
        draw_marks(painter, camera, self.courses, tint)
        if ghost := self._ghost():
            refused = self._dragged and refusal(self.fight, self._dragged)
            colour = QColor(colours().error) if refused else side_colour(ghost.vessel.side)
            ships.draw_ghost(painter, camera, ghost, colour)
        if isinstance(pointed, Course):
            hints.draw_course(painter, camera, pointed, tint)

    def draw_over_all(self, painter: QPainter, camera: Camera, pieces: list[Piece]) -> None:
        assert self.fight
        about = pieces[self._pointed] if isinstance(self._pointed, int) else self._ghost()
        if self.note and about:
            beside = about.outline(camera).boundingRect().adjusted(0, -20, 0, 20)  # and her name
            above = about.pose.y < pieces[self.fight.turn].pose.y  # clear of the way there
            hints.draw_note(painter, camera.screen, beside, self.note, above)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.fight and event.button() != Qt.MouseButton.RightButton:
            left = event.button() == Qt.MouseButton.LeftButton
            ship = self._scene().ship_at(event.position()) if left else None
            self._grip = _Grip(event.position(), self.camera, ship)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer, grip = event.position(), self._grip
        if not grip:
            self._point_at(self._scene().thing_at(self._pointer))
            return
        shift = self._pointer - grip.start
        grip.moved |= shift.manhattanLength() >= QApplication.startDragDistance()
        if not grip.moved:
            return
        self._point_at(None)
        self.setCursor(Qt.CursorShape.ClosedHandCursor)
        if grip.ship is None or grip.ship >= len(self.pieces):
            self.look(grip.camera.panned(shift))
        else:
            pose = self.pieces[grip.ship].pose
            x, y = self.camera.under(grip.camera.at(pose) + shift)
            self._dragged = Place(grip.ship, Pose(x, y, pose.heading, pose.level))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, dragged, self._grip, self._dragged = self._grip, self._dragged, None, None
        self.unsetCursor()
        self.update()
        if dragged:
            self.ordered.emit(dragged)
        elif grip and not grip.moved and event.button() == Qt.MouseButton.LeftButton:
            self._choose(self._scene().thing_at(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has given the order already."""

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self._point_at(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        scene, by_key = self._scene(), event.reason() == QContextMenuEvent.Reason.Keyboard
        ship = scene.acting if by_key else scene.ship_at(QPointF(event.pos()))
        if self.fight and ship is not None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.menu_opening.emit(menu, ship)
            for words, order in nudges(self.fight, ship):
                action = menu.addAction(words, partial(self.ordered.emit, order))
                action.setEnabled(not refusal(self.fight, order))
            menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, pans = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in ARROWS and self.courses and not pans:
            self._point_at(self._scene().next_course(self._pointed, QPointF(*ARROWS[Key(key)])))
        elif key in (Key.Key_Return, Key.Key_Enter) and isinstance(self._pointed, Course):
            self._choose(self._pointed)
        else:
            super().keyPressEvent(event)

    def _choose(self, thing: Thing | None) -> None:
        if isinstance(thing, Course):
            self.ordered.emit(thing.order)
        elif thing is not None:
            self.ship_clicked.emit(thing)

    def _point_at(self, thing: Thing | None) -> None:
        if thing is self._pointed:
            return
        self._pointed = thing
        self.note = () if thing is None else self.describe(thing)
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if thing is None else shapes.PointingHandCursor)
        self.setAccessibleDescription(" ".join(line.text for line in self.note))
        self.update()

    def _scene(self) -> Scene:
        fight = self.fight
        acting, hexes = (fight.turn, fight.rules.view.BOARD.hexes) if fight else (0, False)
        return Scene(self.camera, self.pieces, self.courses, acting, hexes)

    def _ghost(self) -> Piece | None:
        """A ship where she would be after this drag or this course."""
        assert self.fight
        if self._dragged and self._dragged.ship < len(self.pieces):
            ship, pose = self._dragged.ship, self._dragged.pose
        elif isinstance(self._pointed, Course):
            ship, pose = self.fight.turn, self._pointed.pose
        else:
            return None
        vessel = placed(self.fight, ship, pose)
        return replace(self.pieces[ship], vessel=vessel, pose=self.fight.rules.board.pose(vessel))
