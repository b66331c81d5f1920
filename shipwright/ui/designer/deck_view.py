"""The deck plan's mouse and keys: click a spot for its menu, or drag a weapon to another."""

from functools import partial
from math import dist

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from shipwright.sheet.deck_plan import Spot
from shipwright.sheet.hull_shape import Point
from shipwright.ui.designer.deck_canvas import DeckCanvas
from shipwright.ui.designer.deck_edits import DeckEdit, clear_spot, describe_spot, plan_move
from shipwright.ui.designer.draft import DesignDraft

Key, Cursor = Qt.Key, Qt.CursorShape
DIRECTIONS = {
    Key.Key_Right: Point(1, 0),
    Key.Key_Down: Point(0, 1),
    Key.Key_Left: Point(-1, 0),
    Key.Key_Up: Point(0, -1),
}
PRESSES = (Key.Key_Return, Key.Key_Enter, Key.Key_Space, Key.Key_Menu)


class DeckView(DeckCanvas):
    pointed = Signal()  # at another spot or at none, or a weapon was picked up or dropped

    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._pressed: tuple[Spot, QPointF] | None = None
        self.setAccessibleName("Deck plan")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        draft.changed.connect(self._follow_ship)

    @property
    def spots(self) -> tuple[Spot, ...]:
        return self.projection().spots if self.plan else ()

    @property
    def pending(self) -> DeckEdit | None:
        """What dropping the dragged weapon now would do."""
        if self.dragged and self.active and self.active != self.dragged:
            return plan_move(self._draft.ship.known_outfit(), self.dragged, self.active)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.projection().spot_at(event.position()) if self.plan else None
        self._drag(None)
        self._point_at(spot)
        self._pressed = (spot, event.position()) if spot else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.plan:
            return
        here = event.position()
        if self._pressed and self._pressed[0].weapon:
            spot, start = self._pressed
            if (here - start).manhattanLength() >= QApplication.startDragDistance():
                self._pressed = None
                self.setFocus()  # so that Escape is heard
                self._drag(spot, here)
        if self.drag_point is None:
            self._point_at(self.projection().spot_at(here))
        else:
            self.drag_point = here
            self._point_at(self.projection().place_at(here))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if self.dragged:
            self._drop()
        elif pressed and pressed[0] == self.active:
            self._open_menu()

    def leaveEvent(self, event: QEvent) -> None:
        self._stop_pointing()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(self.active or next(iter(self.spots), None))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._drag(None)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, spot = event.key(), self.active
        if key in DIRECTIONS and self.plan:
            self._point_at(
                self.projection().neighbour(spot, DIRECTIONS[Key(key)]) if spot else self.spots[0]
            )
        elif key == Key.Key_Escape and self.dragged:
            self._drag(None)
        elif key in PRESSES and self.dragged:
            self._drop()
        elif key == Key.Key_Space and spot and spot.weapon:
            self._drag(spot)
        elif key in PRESSES:
            self._open_menu()
        elif key in (Key.Key_Delete, Key.Key_Backspace) and spot and not self.dragged:
            self._draft.arm(partial(clear_spot, spot))
        else:
            super().keyPressEvent(event)

    def _follow_ship(self) -> None:
        if self.show_ship(self._draft.ship):
            was, self.active, self._pressed = self.active, None, None
            self._drag(None)
            if was and self.plan and self.hasFocus():
                self._point_at(min(self.spots, key=lambda spot: dist(spot.centre, was.centre)))

    def _drag(self, spot: Spot | None, drag_point: QPointF | None = None) -> None:
        self.dragged, self.drag_point = spot, drag_point
        self._show_pointer()

    def _drop(self) -> None:
        pending = self.pending
        self._drag(None)
        if pending and pending.arming:
            self._draft.arm(pending.arming)

    def _point_at(self, spot: Spot | None) -> None:
        if spot != self.active:
            self.active = spot
            self._show_pointer()

    def _show_pointer(self) -> None:
        pending, spot = self.pending, self.active
        self.refused = bool(pending and not pending.arming)
        if self.dragged:
            self.setCursor(Cursor.ForbiddenCursor if self.refused else Cursor.ClosedHandCursor)
        else:
            self.setCursor(Cursor.PointingHandCursor if spot else Cursor.ArrowCursor)
        there = describe_spot(spot, self._draft.ship.known_outfit()) if spot else ""
        self.setAccessibleDescription(pending.words if pending else there)
        self.pointed.emit()
        self.update()

    def _stop_pointing(self) -> None:
        if not (self.hasFocus() or self._pressed or QApplication.activePopupWidget()):
            self._point_at(None)

    def _open_menu(self) -> None:
        from shipwright.ui.designer.mount_menu import MountMenu  # the first screen can do without

        if self.active:
            menu = MountMenu(self._draft, self.active, self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.aboutToHide.connect(self._stop_pointing, Qt.ConnectionType.QueuedConnection)
            self._draft.changed.connect(menu.close)  # it was made for the ship before this edit
            menu.popup(self.mapToGlobal(self.projection().box(self.active).bottomRight().toPoint()))
