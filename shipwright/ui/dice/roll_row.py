"""One roll at the prompt: who makes it, what for, and a box for what they call out."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from shipwright.battle.play import roll_text
from shipwright.battle.state.dice import Roll
from shipwright.table.calls import LONGEST_CALL
from shipwright.table.entry import Answer
from shipwright.ui.fight_keys import A_KEY, R_KEY
from shipwright.ui.widgets.inputs import leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import set_role, set_tooltip, wrapped

BOX_WIDTH = 96


class CallBox(QLineEdit):
    """A box for typed dice, in which R and A leave rolls to the app."""

    roll_for_me = Signal()
    roll_the_rest = Signal()

    def __init__(self) -> None:
        super().__init__(maxLength=LONGEST_CALL)
        self.setFixedWidth(BOX_WIDTH)
        leave_undo_to_the_menu(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = event.text().lower() if self.selectedText() == self.text() else ""
        if letter in R_KEY:
            self.roll_for_me.emit()
        elif letter in A_KEY:
            self.roll_the_rest.emit()
        else:
            super().keyPressEvent(event)


class RollRow(QWidget):
    """One roll: its question, its purpose and its box."""

    def __init__(self) -> None:
        super().__init__()
        self.roll: Roll
        self.question, self._purpose = wrapped("strong"), wrapped()
        self.question.setContentsMargins(0, 6, 0, 0)
        self.box = CallBox()
        line = row(self._purpose, self.box, spacing=6)
        line.setStretch(0, 1)
        self.setLayout(column(self.question, line, spacing=2))

    def ask(self, roll: Roll, above: Roll | None) -> None:
        """Ask for a roll. The question is put once for a run of rolls that share it."""
        self._show(roll, roll_text.purpose_text(roll), "", "")
        self.question.setText(roll_text.question(roll))
        self.question.setVisible(not above or roll_text.question(above) != roll_text.question(roll))
        set_tooltip(self.question, roll_text.bonus_text(roll))

    def show_answer(self, answer: Answer, is_in_doubt: bool) -> None:
        """Show a roll that has been given, so that it can be corrected."""
        roll = answer.roll
        who = "" if roll.gun else f"{roll_text.roller(roll)}: "
        result = "" if is_in_doubt else roll_text.result_text(roll, answer.faces)
        parts = (who + roll_text.purpose_text(roll), result)
        self._show(roll, "\n".join(filter(None, parts)), answer.call, "small")
        self.question.hide()

    def _show(self, roll: Roll, purpose: str, call: str, role: str) -> None:
        self.roll = roll
        self._purpose.setText(purpose)
        set_role(self._purpose, role)
        self.box.setText(call)
        self.box.setAccessibleName(f"{roll_text.roller(roll)}, {roll.what}")
