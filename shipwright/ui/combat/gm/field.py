"""A row of the GM's panel."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.view import Question
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import wrapped

LARGEST_FIELD = 2**31 - 1


class Field(QWidget):
    """One question: a list, a number or, when the most is 1, a tick."""

    def __init__(self) -> None:
        super().__init__()
        self.answered: Callable[[int], None] = lambda _: None
        self._question = Question("")
        self._label = wrapped()
        self.choice, self.number, self.tick = Picker(""), NumberBox(""), QCheckBox()
        self.number.setKeyboardTracking(False)
        self.number.setFixedWidth(78)
        leave_undo_to_the_menu(self.number)
        line = row(self._label, self.choice, self.number, self.tick)
        line.setStretch(0, 1)
        line.setStretch(1, 3)
        self.setLayout(line)
        self.number.valueChanged.connect(lambda value: self.answered(value))
        self.tick.clicked.connect(lambda ticked: self.answered(int(ticked)))

    @property
    def value(self) -> Any:
        if self._question.choices:
            return self.choice.currentData()
        self.number.interpretText()
        return int(self.tick.isChecked()) if self._question.most == 1 else self.number.value()

    def ask(self, question: Question) -> None:
        self._question = question
        self._label.setText(question.label)
        shown: QWidget = self.tick if question.most == 1 else self.number
        if question.choices:
            shown = self.choice
            self.choice.offer(question.choices, question.default)
        else:
            self.tick.setChecked(bool(question.default))
            with QSignalBlocker(self.number):
                self.number.setMaximum(min(question.most, LARGEST_FIELD))
            self.number.show_value(min(question.default, LARGEST_FIELD))
        for each in (self.choice, self.number, self.tick):
            each.setVisible(each is shown)
            each.setAccessibleName(question.label if each is shown else "")
