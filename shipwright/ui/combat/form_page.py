"""A form that takes the place of the orders until it is applied or cancelled."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from shipwright.battle.display import Form
from shipwright.battle.play.orders import Order, refusal
from shipwright.ui.combat.gm.form_box import FormBox
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.text import button, wrapped


class FormPage(QWidget):
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._opened_in: object = None  # the turn
        self._opened_at = 0  # the step
        self._title, self.box, self._problem = wrapped("subtitle"), FormBox(), wrapped("error")
        cancel = button("Cancel", self._close)
        self.setLayout(column(self._title, self.box, cancel, self._problem, None, margin=10))
        self.box.ordered.connect(self._give)

    @property
    def is_open(self) -> bool:
        """Whether the form still holds. A player's order from a phone does not close it."""
        return self._opened_in == self._turn() and self._session.battle.cursor >= self._opened_at

    def open(self, form: Form) -> None:
        self._opened_in, self._opened_at = self._turn(), self._session.battle.cursor
        self._title.setText(form.title)
        self._problem.clear()
        self.box.show_form(form, object())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)

    def _turn(self) -> object:
        fight = self._session.fight
        return self._session.battle.id, fight.round, fight.turn, fight.ending

    def _give(self, order: Order) -> None:
        if reason := refusal(self._session.fight, order):
            self._problem.setText(reason)
        else:
            self._opened_in = None
            self._session.give(order)

    def _close(self) -> None:
        self._opened_in = None
        self.closed.emit()
