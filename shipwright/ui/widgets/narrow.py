"""Controls that fit a narrow column, however long the text in them."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from shipwright.core.words import sentence
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import PlainLabel, elided, menu_text, set_role, set_tooltip, wrapped

Policy = QSizePolicy.Policy


class OneLine(PlainLabel):
    """A label that shortens its text to fit, and has the whole text as its tooltip."""

    def __init__(self, role: str) -> None:
        super().__init__()
        self._whole = ""
        self.setSizePolicy(Policy.Ignored, Policy.Preferred)
        set_role(self, role)

    def setText(self, text: str) -> None:
        self._whole = text
        super().setText(elided(self.fontMetrics(), text, self.width()))
        set_tooltip(self, "" if self.text() == text else text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setText(self._whole)


class Tick(QCheckBox):
    """A tick box that shortens its text. `action` can be changed, so that it can be reused."""

    def __init__(self) -> None:
        super().__init__()
        self.action: Callable[[bool], object] = lambda _: None
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)
        self.clicked.connect(lambda ticked: self.action(ticked))

    def offer(self, text: str, ticked: bool) -> None:
        """Set the text and the tick."""
        self.setAccessibleName(text)
        self.setChecked(ticked)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width() - (24 if self.icon().isNull() else 46)
        self.setText(menu_text(elided(self.fontMetrics(), self.accessibleName(), room)))


class Picker(ChoiceBox):
    """A drop-down list that shortens its text.

    Its values stay Python's own, where Qt would turn a tuple into a list.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._choices: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)

    def offer(self, choices: Mapping[Any, str], chosen: object) -> None:
        """Set the choices, as labels by value, and select one without a signal."""
        with QSignalBlocker(self):
            if list(choices.items()) != self._choices:
                self._choices = list(choices.items())
                self.clear()
                self.addItems(list(choices.values()))
            self.setCurrentIndex(list(choices).index(chosen) if chosen in choices else 0)

    def currentData(self, role: int = 0) -> Any:
        return self._choices[self.currentIndex()][0] if self._choices else None

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - (34 if option.currentIcon.isNull() else 54)
        option.currentText = elided(self.fontMetrics(), option.currentText, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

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
        """Set the text and the action."""
        self._label.setText(sentence(text))
        self.setAccessibleName(sentence(text))
        self.action = action

    def sizeHint(self) -> QSize:
        return self._line.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._line.minimumSize()
