"""The board in play: choose a course or a target, with the pointer or the keys."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from shipwright.battle.display import Course, Point, Pose, Ring, Zone
from shipwright.core.figure import unmarked
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board import hints, overlays, ships
from shipwright.ui.combat.board.camera import Box, Camera
from shipwright.ui.combat.board.fight_canvas import FightCanvas
from shipwright.ui.combat.board.hints import Line
from shipwright.ui.combat.board.picking import (
    CourseOrShip,
    CoursePicker,
    Hex,
    facing_button,
    mark_ram_ahead,
)
from shipwright.ui.combat.board.placing import copy_at_pose
from shipwright.ui.combat.board.zooming import ARROWS, Key
from shipwright.view.cards import ranges_of
from shipwright.view.chart import Piece
from shipwright.view.viewpoint import Viewpoint

BUTTON_ROOM = QMarginsF(20, 20, 20, 20)
PICK_THE_HEX = (Line("Click to move here. Then choose which way to face."),)


class BoardView(FightCanvas):
    """The GM's board, which also offers the acting ship's courses and shows its ranges."""

    def __init__(self) -> None:
        super().__init__()
        self.choices = CoursePicker()
        self.describe: Callable[[CourseOrShip], Sequence[Line]] = lambda _: ()
        self.note: Sequence[Line] = ()
        self._takes_orders = False
        self._target: int | None = None
        self._pointed: CourseOrShip | Hex | None = None
        self._pointer: QPointF | None = None
        self._shapes: dict[tuple[int, Pose], tuple[Ring | Zone, ...]] = {}  # for this state

    @property
    def courses(self) -> Sequence[Course]:
        return self.choices.courses

    def show_fight(self, seen: Viewpoint, players_names: Mapping[int, str]) -> None:
        if seen.fight is not self.fight:
            self.choices, self._target, self._shapes = CoursePicker(), None, {}
            self._point_at(None)
        super().show_fight(seen, players_names)

    def offer(self, courses: Sequence[Course] | None, target: int | None = None) -> None:
        """Offer the acting ship's courses and mark its target. With None it takes no orders now."""
        self._takes_orders, self._target = courses is not None, target
        self.choices = CoursePicker()
        if courses and self.fight and self.plot:
            length = self.pieces[self.fight.turn].length
            marked = [mark_ram_ahead(course, length) for course in courses]
            self.choices = CoursePicker(marked, self.plot.board.hexes)
            self.follow()
        self._point_at(None)
        self.hover(self._pointer)
        self.update()

    def marks(self) -> list[Point]:
        marks = self.choices.hexes if self.choices.in_two_steps else self.courses
        return [each.spot for each in marks]

    def hover(self, pixel: QPointF | None) -> None:
        self._pointer = pixel
        self._point_at(None if pixel is None else self._thing_at(pixel))

    def click(self, pixel: QPointF) -> None:
        self._choose(self._thing_at(pixel))

    def draw_under_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        assert self.fight
        if (subject := self._ship_with_ranges(pieces)) and not pieces[subject[0]].out:
            ghost = self.ghost_at(*subject)
            taken = [
                ships.hull_box(camera, each).grown(16, 28) for each in (ghost, *pieces.values())
            ]
            marks = map(camera.pixel, self.marks())
            taken += [Box(x - 10, y - 10, x + 10, y + 10) for x, y in marks]
            overlays.draw_overlays(painter, camera, ghost, self._overlays(ghost), taken)
        reach = [each.spot for each in self.choices.hexes]
        hints.draw_reach(painter, camera, reach, side_colour(self.fight.acting.side))
        if self._target is not None:
            ships.draw_target_ring(painter, camera, pieces[self._target])

    def draw_over_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        assert self.fight
        super().draw_over_ships(painter, camera, pieces)
        tint, pointed, choices = side_colour(self.fight.acting.side), self._pointed, self.choices
        if not choices.on_hexes:
            hints.draw_runs(painter, camera, choices.plain, tint)
        elif not choices.in_two_steps:
            hints.draw_facings(painter, camera, choices.plain, tint)
        hints.draw_rams(painter, camera, choices.rams)
        for each in (choices.picked, pointed):
            if isinstance(each, Hex):
                hints.draw_hex(painter, camera, each, tint)
        if isinstance(pointed, Course):
            ships.draw_ghost(painter, camera, self.ghost_at(self.fight.turn, pointed.pose), tint)
            hints.draw_course(painter, camera, pointed, tint)

    def draw_over_all(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        assert self.fight
        super().draw_over_all(painter, camera, pieces)
        acting = self.fight.acting
        if picked := self.choices.picked:
            tint = side_colour(acting.side)
            hints.draw_facing_buttons(painter, camera, picked, self._pointed, tint)
        if self.note:
            beside = self._box_to_keep_clear(camera, pieces)
            above = beside.center().y() < camera.at(pieces[acting.index].pose).y()  # off its path
            hints.draw_note(painter, camera.screen, beside, self.note, above)

    def leaveEvent(self, event: QEvent) -> None:
        self.hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, pans = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in ARROWS and self.fight and self.courses and not pans:
            ship = self.pieces[self.fight.turn].pose[:2]
            self._point_at(self.choices.next_to(self._pointed, ship, ARROWS[Key(key)]))
        elif key in (Key.Key_Return, Key.Key_Enter) and isinstance(self._pointed, Course | Hex):
            self._choose(self._pointed)
            if picked := self.choices.picked:
                self._point_at(picked.courses[0])
        elif key == Key.Key_Escape and (picked := self.choices.picked):
            self._choose(None)
            self._point_at(picked)
        else:
            super().keyPressEvent(event)

    def _thing_at(self, pixel: QPointF) -> CourseOrShip | Hex | None:
        ship = self.ship_at(pixel)
        in_the_way = False
        if self.fight and ship is not None:
            in_the_way = ship != self.fight.turn and not self.pieces[ship].out
        return self.choices.under(self.camera, pixel, in_the_way) or ship

    def _choose(self, thing: CourseOrShip | Hex | None) -> None:
        self.choices.picked = thing if isinstance(thing, Hex) else None
        if isinstance(thing, Course):
            self.ordered.emit(thing.order)
        elif isinstance(thing, int):
            self.ship_clicked.emit(thing)
        else:
            self._point_at(None)
        self.update()

    def _point_at(self, thing: CourseOrShip | Hex | None) -> None:
        if thing is self._pointed:
            return
        self._pointed = thing
        if isinstance(thing, Hex):
            self.note = () if self.choices.picked else PICK_THE_HEX
        else:
            lines = () if thing is None else self.describe(thing)
            self.note = [Line(unmarked(text), role) for text, role in lines if text]
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if thing is None else shapes.PointingHandCursor)
        self.setAccessibleDescription(" ".join(line.text for line in self.note))
        self.update()

    def _overlays(self, ship: Piece) -> tuple[Ring | Zone, ...]:
        assert self.fight
        if (key := (ship.id, ship.pose._replace(x=0, y=0))) not in self._shapes:
            self._shapes[key] = ranges_of(self.fight, copy_at_pose(self.fight, *key))
        return self._shapes[key]

    def _ship_with_ranges(self, pieces: dict[int, Piece]) -> tuple[int, Pose] | None:
        """Return the ship whose ranges and arcs are drawn, and the pose to draw them from."""
        assert self.fight
        if self.dragged and self.dragged.ship in pieces:
            return self.dragged.ship, self.dragged.pose
        if isinstance(self._pointed, Course):
            return self.fight.turn, self._pointed.pose
        ship = self.fight.turn if self._takes_orders else self._pointed
        return (ship, pieces[ship].pose) if isinstance(ship, int) and ship in pieces else None

    def _box_to_keep_clear(self, camera: Camera, pieces: dict[int, Piece]) -> QRectF:
        """Return what a note about the thing that is pointed at must not cover."""
        assert self.fight
        pointed, picked = self._pointed, self.choices.picked
        if isinstance(pointed, Hex):
            return QRectF(camera.at(pointed.spot), QSizeF()) + BUTTON_ROOM
        if isinstance(pointed, Course):
            piece = self.ghost_at(self.fight.turn, pointed.pose)
        else:
            piece = pieces[pointed or 0]
        room = ships.outline(camera, piece).boundingRect().adjusted(0, -20, 0, 20)  # and its name
        if picked:
            for course in picked.courses:
                room |= QRectF(facing_button(camera, course), QSizeF()) + BUTTON_ROOM
        return room
