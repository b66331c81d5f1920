"""Controls that fit a narrow column, however long the text in them."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QSizePolicy

from shipwright.core.words import sentence
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import button, label, set_tooltip

Policy = QSizePolicy.Policy


def wrapped(role: str = "", text: str = "") -> QLabel:
    widget = label(text, role, wrap=True)
    widget.setMinimumWidth(40)
    return widget


def tipped(text: str, tip: str, action: Callable[[], object], role: str = "") -> QPushButton:
    widget = button(text, action, role)
    set_tooltip(widget, tip)
    return widget


class Picker(ChoiceBox):
    """Its values stay Python's own, where Qt would turn a tuple into a list."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._choices: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)

    def offer(self, choices: Mapping[Any, str], chosen: object) -> None:
        with QSignalBlocker(self):
            if list(choices.items()) != self._choices:
                self._choices = list(choices.items())
                self.clear()
                self.addItems(list(choices.values()))
            self.setCurrentIndex(list(choices).index(chosen) if chosen in choices else 0)

    def currentData(self, role: int = 0) -> Any:
        return self._choices[self.currentIndex()][0] if self._choices else None

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 640))
        super().showPopup()


class LongButton(QPushButton):
    """A button whose text wraps. `action` can be changed, so that it can be reused."""

    def __init__(self) -> None:
        super().__init__()
        self.action: Callable[[], object] = lambda: None
        self._label = wrapped()
        self._label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._line = row(self._label)
        self._line.setContentsMargins(9, 4, 9, 4)
        self.setLayout(self._line)
        self.setSizePolicy(Policy.Preferred, Policy.Preferred)
        self.clicked.connect(lambda: self.action())

    def offer(self, text: str, action: Callable[[], object]) -> None:
        self._label.setText(sentence(text))
        self.setAccessibleName(sentence(text))
        self.action = action

    def sizeHint(self) -> QSize:
        return self._line.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._line.minimumSize()
