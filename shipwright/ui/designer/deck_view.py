"""The deck plan as something to handle: click a spot for its menu, or carry a weapon to another."""

from functools import partial
from math import dist

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from shipwright.sheet.deck_plan import Spot
from shipwright.sheet.hull_shape import Point
from shipwright.ui.designer.deck_canvas import DeckCanvas
from shipwright.ui.designer.deck_edits import DeckEdit, cleared, describe, move
from shipwright.ui.designer.draft import DesignDraft

Key, Cursor = Qt.Key, Qt.CursorShape
WAYS = {
    Key.Key_Right: Point(1, 0),
    Key.Key_Down: Point(0, 1),
    Key.Key_Left: Point(-1, 0),
    Key.Key_Up: Point(0, -1),
}
PRESSES = (Key.Key_Return, Key.Key_Enter, Key.Key_Space, Key.Key_Menu)


class DeckView(DeckCanvas):
    pointed = Signal()  # at another spot or at none, or a weapon was taken up or let go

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
        return self.chart().spots if self.plan else ()

    @property
    def pending(self) -> DeckEdit | None:
        """What letting go now would do."""
        if self.carried and self.active and self.active != self.carried:
            return move(self._draft.ship.known_outfit(), self.carried, self.active)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.chart().spot_at(event.position()) if self.plan else None
        self._carry(None)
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
                self._carry(spot, here)
        if self.hand is None:
            self._point_at(self.chart().spot_at(here))
        else:
            self.hand = here
            self._point_at(self.chart().place_at(here))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if self.carried:
            self._let_go()
        elif pressed and pressed[0] == self.active:
            self._open_menu()

    def leaveEvent(self, event: QEvent) -> None:
        self._stop_pointing()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(self.active or next(iter(self.spots), None))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._carry(None)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, spot = event.key(), self.active
        if key in WAYS and self.plan:
            self._point_at(self.chart().beside(spot, WAYS[Key(key)]) if spot else self.spots[0])
        elif key == Key.Key_Escape and self.carried:
            self._carry(None)
        elif key in PRESSES and self.carried:
            self._let_go()
        elif key == Key.Key_Space and spot and spot.weapon:
            self._carry(spot)
        elif key in PRESSES:
            self._open_menu()
        elif key in (Key.Key_Delete, Key.Key_Backspace) and spot and not self.carried:
            self._draft.arm(partial(cleared, spot))
        else:
            super().keyPressEvent(event)

    def _follow_ship(self) -> None:
        if self.show_ship(self._draft.ship):
            was, self.active, self._pressed = self.active, None, None
            self._carry(None)
            if was and self.plan and self.hasFocus():
                self._point_at(min(self.spots, key=lambda spot: dist(spot.centre, was.centre)))

    def _carry(self, spot: Spot | None, hand: QPointF | None = None) -> None:
        self.carried, self.hand = spot, hand
        self._show_pointer()

    def _let_go(self) -> None:
        pending = self.pending
        self._carry(None)
        if pending and pending.arming:
            self._draft.arm(pending.arming)

    def _point_at(self, spot: Spot | None) -> None:
        if spot != self.active:
            self.active = spot
            self._show_pointer()

    def _show_pointer(self) -> None:
        pending, spot = self.pending, self.active
        self.refused = bool(pending and not pending.arming)
        if self.carried:
            self.setCursor(Cursor.ForbiddenCursor if self.refused else Cursor.ClosedHandCursor)
        else:
            self.setCursor(Cursor.PointingHandCursor if spot else Cursor.ArrowCursor)
        there = describe(spot, self._draft.ship.known_outfit()) if spot else ""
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
            self._draft.changed.connect(menu.close)  # it was made for the ship as she was
            menu.popup(self.mapToGlobal(self.chart().box(self.active).bottomRight().toPoint()))
