"""The board under the pointer and the keys: choose a course or a target, drag, pan and zoom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QLineF, QMarginsF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QMenu

from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.gm import Place
from shipwright.battle.orders import Order, refusal
from shipwright.battle.view import Course, Point, Pose
from shipwright.ui.combat.board import hints, sea, ships
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.canvas import Canvas
from shipwright.ui.combat.board.hints import Line
from shipwright.ui.combat.board.placing import nudges, placed
from shipwright.ui.combat.board.ships import Piece
from shipwright.ui.combat.sides import side_colour
from shipwright.ui.theme import colours
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, set_tooltip

Key = Qt.Key
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
ON_A_MARK, NEAR_A_MARK, NEAR_A_HULL = 5, 26, 6  # pixels
ZOOM = 1.3
PAN = 60
NAME_ROOM = QMarginsF(16, 28, 16, 28)  # round a hull


@dataclass
class _Grip:
    start: QPointF
    camera: Camera
    ship: int | None  # without one, a drag pans
    moved: bool = False


class BoardView(Canvas):
    ordered = Signal(Order)
    ship_clicked = Signal(int)
    menu_opening = Signal(QMenu, int)  # for a ship, to add to

    def __init__(self) -> None:
        super().__init__()
        self.courses: Sequence[Course] = ()
        self.describe: Callable[[int], Sequence[Line]] = lambda _: ()
        self.note: Sequence[Line] = ()
        self._takes_orders = False
        self._target: int | None = None
        self._pointed: Course | int | None = None
        self._pointer: QPointF | None = None
        self._grip: _Grip | None = None
        self._dragged: Place[Any] | None = None
        self.setAccessibleName("Board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        tools = row(spacing=3)
        for text, tip, action in (
            ("−", "Zoom out (−)", partial(self.zoom, 1 / ZOOM)),
            ("+", "Zoom in (+)", partial(self.zoom, ZOOM)),
            ("Fit all", "Show every ship, and follow the fight (0)", self.fit),
        ):
            tools.addWidget(tool := button(text, action))
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tool.setCursor(Qt.CursorShape.ArrowCursor)
            set_tooltip(tool, tip)
        self._tools = panel(tools)
        self.setLayout(column(None, row(None, self._tools), margin=6))

    def show_fight(self, fight: Fight[Any] | None, events: Sequence[Event] = ()) -> None:
        self._tools.setVisible(fight is not None)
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
            self._point_at(self._thing_at(self._pointer))
        self.update()

    def points_of_interest(self) -> list[Point]:
        return super().points_of_interest() + [course.spot for course in self.courses]

    def draw_under_ships(self, painter: QPainter, camera: Camera, pieces: list[Piece]) -> None:
        fight = self.fight
        assert fight
        acts = fight.round and not fight.finished
        shown = self._ghost() or (pieces[fight.turn] if self._takes_orders else None)
        if not shown and isinstance(self._pointed, int):
            shown = pieces[self._pointed]
        if shown and not shown.vessel.out:
            hulls = [each.outline(camera).boundingRect() + NAME_ROOM for each in (shown, *pieces)]
            shapes = fight.rules.view.overlays(shown.vessel)
            sea.draw_overlays(painter, camera, shown.pose[:2], shapes, hulls)
        if acts:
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
        if self.note and (about := ghost or (pieces[pointed] if type(pointed) is int else None)):
            beside: QRectF = about.outline(camera).boundingRect()
            hints.draw_note(painter, camera.screen, beside, self.note)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.fight and event.button() != Qt.MouseButton.RightButton:
            left = event.button() == Qt.MouseButton.LeftButton
            ship = self._ship_at(event.position()) if left else None
            self._grip = _Grip(event.position(), self.camera, ship)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer, grip = event.position(), self._grip
        if not grip:
            self._point_at(self._thing_at(self._pointer))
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
            self._choose(self._thing_at(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has given the order already."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM ** (event.angleDelta().y() / 180), event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self._point_at(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        ship = self._ship_at(QPointF(event.pos()))
        if self.fight and ship is not None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.menu_opening.emit(menu, ship)
            for words, order in nudges(self.fight, ship):
                action = menu.addAction(words, partial(self.ordered.emit, order))
                action.setEnabled(not refusal(self.fight, order))
            menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            way = QPointF(*ARROWS[Key(key)])
            if self.courses and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._point_at(self._next_course(way))
            else:
                self.look(self.camera.panned(way * -PAN))
        elif key in (Key.Key_Return, Key.Key_Enter) and isinstance(self._pointed, Course):
            self._choose(self._pointed)
        elif key in (Key.Key_Plus, Key.Key_Equal, Key.Key_Minus):
            self.zoom(1 / ZOOM if key == Key.Key_Minus else ZOOM)
        elif key == Key.Key_0:
            self.fit()
        else:
            super().keyPressEvent(event)

    def _choose(self, thing: Course | int | None) -> None:
        if isinstance(thing, Course):
            self.ordered.emit(thing.order)
        elif thing is not None:
            self.ship_clicked.emit(thing)

    def _point_at(self, thing: Course | int | None) -> None:
        if thing is self._pointed:
            return
        self._pointed = thing
        if isinstance(thing, Course):
            self.note = [Line(thing.label)]
        else:
            self.note = () if thing is None else self.describe(thing)
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if thing is None else shapes.PointingHandCursor)
        self.setAccessibleDescription(" ".join(line.text for line in self.note))
        self.update()

    def _thing_at(self, pixel: QPointF) -> Course | int | None:
        """Another ship hides the marks beneath her, unless the pointer is right on one."""
        ship = self._ship_at(pixel)
        course = min(self.courses, key=partial(self._gap, pixel), default=None)
        clear = ship is None or (self.fight and ship == self.fight.turn)
        reach = NEAR_A_MARK if clear else ON_A_MARK
        return course if course and self._gap(pixel, course) <= reach else ship

    def _gap(self, pixel: QPointF, course: Course) -> float:
        return QLineF(pixel, self.camera.at(course.spot)).length()

    def _ship_at(self, pixel: QPointF) -> int | None:
        under = [each for each in self.pieces if each.is_under(self.camera, pixel, NEAR_A_HULL)]
        under.sort(key=lambda each: QLineF(pixel, self.camera.at(each.pose)).length())
        return min(under, key=lambda each: bool(each.vessel.out)).vessel.index if under else None

    def _next_course(self, way: QPointF) -> Course:
        """The nearest mark that lies in that direction."""
        assert self.fight
        now = self._pointed if isinstance(self._pointed, Course) else None
        here = self.camera.at(now.spot if now else self.pieces[self.fight.turn].pose)

        def cost(course: Course) -> tuple[bool, float]:
            gap = self._gap(here, course)
            ahead = QPointF.dotProduct(self.camera.at(course.spot) - here, way)
            return ahead < 0.01, 3 * gap - 2 * ahead

        return min(self.courses, key=cost)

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
