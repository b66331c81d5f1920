"""Asks, without standing in the way, for what the table has just rolled."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from shipwright.core.errors import ShipwrightError
from shipwright.ui.combat.session import Pending, Session
from shipwright.ui.widgets.inputs import leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import set_role, tipped, wrapped


class DicePrompt(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: Pending | None = None
        set_role(self, "banner")
        self.question = wrapped("subtitle")
        self.faces = QLineEdit()
        self.faces.setAccessibleName("Dice rolled")
        leave_undo_to_the_menu(self.faces)
        self.problem = wrapped("error")
        buttons = (
            tipped("Enter", "Use these dice (Enter)", self._enter, "primary"),
            tipped("Roll for me", "Let the app roll this one (R)", self._roll),
            tipped("Roll the rest", "Let the app roll the rest of this order (A)", self._finish),
            tipped("Cancel", "Take the order back (Esc)", session.withdraw, "quiet"),
        )
        line = row(self.faces, *buttons, spacing=6)
        self.setLayout(column(self.question, line, self.problem, spacing=4, margin=10))
        self.faces.returnPressed.connect(self._enter)
        self.faces.textEdited.connect(self._watch_for_key)

    def refresh(self) -> None:
        pending = self._session.pending
        self.setVisible(pending is not None)
        if pending and pending is not self._shown:
            roll = pending.roll
            self.question.setText(str(roll))
            several = "The total, or each die" if roll.summed else f"All {roll.dice} dice"
            wanted = "The number rolled" if roll.dice == 1 else several
            self.faces.setPlaceholderText(f"{wanted}; R rolls for you")
            self.faces.clear()
            self.faces.setFocus()
            self.problem.hide()
        self._shown = pending

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._session.withdraw()
        else:
            super().keyPressEvent(event)

    def _watch_for_key(self, text: str) -> None:
        if action := {"r": self._roll, "a": self._finish}.get(text.strip().lower()):
            action()

    def _enter(self) -> None:
        if not (pending := self._session.pending):
            return
        try:
            faces = pending.roll.read(self.faces.text())
        except ShipwrightError as error:
            self.problem.setText(str(error))
            self.problem.show()
            self.faces.selectAll()
        else:
            self._session.answer(faces)

    def _roll(self) -> None:
        self._session.answer(None)

    def _finish(self) -> None:
        while self._session.pending:
            self._roll()
