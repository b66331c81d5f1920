"""The deck plan, where a click or Enter arms a mount."""

from functools import partial
from math import dist

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shipwright.sheet.deck_plan import DeckPlan, Spot, deck_plan
from shipwright.ui.designer.deck_painter import DeckPainter
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.mount_menu import MountMenu, cleared, describe
from shipwright.ui.designer.plan_scale import FittedChart
from shipwright.ui.designer.ship_painter import weapon_letters
from shipwright.ui.theme import colours

Key = Qt.Key
STEPS = {Key.Key_Right: 1, Key.Key_Down: 1, Key.Key_Left: -1, Key.Key_Up: -1}
NEAR_MISS = 4  # pixels


class DeckView(QWidget):
    pointed = Signal()  # at another spot, or at none

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.plan: DeckPlan | None = None
        self.active: Spot | None = None
        self.letters: dict[str, str] = {}
        self._draft = draft
        self.setAccessibleName("Deck plan")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 200)
        draft.changed.connect(self._show_ship)

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (*self.plan.spots, *self.plan.add_spots) if self.plan else ()

    def chart(self) -> FittedChart:
        assert self.plan
        return FittedChart(self.plan, self.rect().toRectF())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().sea))
            if self.plan:
                DeckPainter(painter, self.chart(), self.font(), colours()).draw(
                    self.letters, self.active
                )
            else:
                painter.setPen(colours().muted)
                text = "Her hull is not in the catalog.\nChoose one to see her deck."
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._spot_near(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._spot_near(event.position()))
        self._open_menu()

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(self.active or next(iter(self.spots), None))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, spots = event.key(), self.spots
        if key in STEPS and spots:
            index = spots.index(self.active) + STEPS[Key(key)] if self.active else 0
            self._point_at(spots[index % len(spots)])
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space, Key.Key_Menu):
            self._open_menu()
        elif key in (Key.Key_Delete, Key.Key_Backspace) and self.active:
            self._draft.edit("weapons", partial(cleared, self.active))
        else:
            super().keyPressEvent(event)

    def _show_ship(self) -> None:
        ship = self._draft.ship
        plan, letters = deck_plan(ship), weapon_letters(ship)
        if (plan, letters) != (self.plan, self.letters):
            self.plan, self.letters = plan, letters
            if self.active:
                here = self.active.centre
                nearest = min(self.spots, key=lambda spot: dist(spot.centre, here), default=None)
                self._point_at(nearest if self.hasFocus() else None)
            self.update()

    def _spot_near(self, point: QPointF) -> Spot | None:
        if not self.plan:
            return None
        chart = self.chart()
        spot = min(self.spots, key=lambda each: (chart.at(each.centre) - point).manhattanLength())
        reach = chart.box(spot).adjusted(-NEAR_MISS, -NEAR_MISS, NEAR_MISS, NEAR_MISS)
        return spot if reach.contains(point) else None

    def _point_at(self, spot: Spot | None) -> None:
        if spot != self.active:
            self.active = spot
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor
            )
            self.setAccessibleDescription(describe(spot, self._draft.ship) if spot else "")
            self.pointed.emit()
            self.update()

    def _open_menu(self) -> None:
        if self.active:
            menu = MountMenu(self._draft, self.active, self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.popup(self.mapToGlobal(self.chart().box(self.active).bottomRight().toPoint()))
