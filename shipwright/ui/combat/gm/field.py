"""A row of the GM's panel."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from shipwright.battle.display import Question
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import wrapped

LARGEST_FIELD = 2**31 - 1
WIDEST_UNWRAPPED = 90  # pixels of a label


class Field(QWidget):
    """One question: a list, some text, a number or, for a switch, a tick."""

    entered = Signal()  # by the Enter key

    def __init__(self) -> None:
        super().__init__()
        self.answered: Callable[[int], None] = lambda _: None
        self._label = wrapped()
        self.choice, self.text = Picker(""), QLineEdit()
        self.number, self.tick = NumberBox(""), QCheckBox()
        self._shown: QWidget = self.number
        self.number.setKeyboardTracking(False)
        self.number.setFixedWidth(78)
        leave_undo_to_the_menu(self.number)
        line = row(self._label, self.choice, self.text, self.number, self.tick)
        for place, stretch in enumerate((1, 3, 3)):
            line.setStretch(place, stretch)
        self.setLayout(line)
        self.number.valueChanged.connect(lambda value: self.answered(value))
        self.tick.clicked.connect(lambda ticked: self.answered(int(ticked)))
        self.number.lineEdit().returnPressed.connect(self.entered)
        self.text.returnPressed.connect(self.entered)

    @property
    def value(self) -> Any:
        """The answer, from whichever control is shown."""
        if self._shown is self.choice:
            return self.choice.currentData()
        if self._shown is self.text:
            return self.text.text()
        return int(self.tick.isChecked()) if self._shown is self.tick else self.number.value()

    def ask(self, question: Question, is_switch: bool = False) -> None:
        """Show the control that suits a question, set to its default."""
        self._label.setText(question.label)
        width = self._label.fontMetrics().horizontalAdvance(question.label) + 2
        self._label.setMinimumWidth(min(width, WIDEST_UNWRAPPED))
        if question.choices:
            self._shown = self.choice
            self.choice.offer(question.choices, question.default)
        elif isinstance(question.default, str):
            self._shown = self.text
            self.text.setText(question.default)
        elif is_switch:
            self._shown = self.tick
            self.tick.setChecked(bool(question.default))
        else:
            self._shown = self.number
            with QSignalBlocker(self.number):
                self.number.setRange(question.least, min(question.most, LARGEST_FIELD))
            self.number.show_value(min(question.default, LARGEST_FIELD))
        for each in (self.choice, self.text, self.number, self.tick):
            each.setVisible(each is self._shown)
            each.setAccessibleName(question.label if each is self._shown else "")

    def settle(self) -> bool:
        """Accept a number that is still being typed. Return False if it is refused."""
        return self._shown is not self.number or self.number.settle()

    def take_focus(self) -> None:
        self._shown.setFocus()
