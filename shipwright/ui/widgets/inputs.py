"""Inputs that mean the same in every locale, and that scrolling past does not change."""

from PySide6.QtCore import QEvent, QLocale, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QValidator, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from shipwright.design.table import MOST


class NumberBox(QSpinBox):
    """A whole number. "15,000" and "15.000" can only mean 15000, so both are read as that."""

    def __init__(self, name: str, low: int = 0, high: int = MOST, suffix: str = "") -> None:
        super().__init__()
        self.setLocale(QLocale(QLocale.Language.English, QLocale.Country.UnitedStates))
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setSuffix(suffix)
        self.setGroupSeparatorShown(True)
        self.setAccelerated(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: int, most: int | None = None) -> None:
        """Without a signal, and without disturbing what is being typed."""
        with QSignalBlocker(self):
            if most is not None and most != self.maximum():
                self.setMaximum(most)
            if value != self.value():
                self.setValue(value)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(self._plain(text), 0)[0], text, position

    def valueFromText(self, text: str) -> int:
        return super().valueFromText(self._plain(text))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def _plain(self, text: str) -> str:
        if text == self.specialValueText():
            return text
        digits = text.removeprefix(self.prefix()).removesuffix(self.suffix())
        digits = "".join(digits.split()).translate(str.maketrans("−", "-", ",.'’"))
        return self.prefix() + digits + self.suffix()


class ChoiceBox(QComboBox):
    """Listen to `activated`, which only the user can cause."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)

    def show_value(self, data: object) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self.findData(data))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class _UndoKeys(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        return isinstance(event, QKeyEvent) and any(event.matches(key) for key in keys)


def leave_undo_to_the_menu(field: QWidget) -> None:
    """Or a field with the focus would take Ctrl+Z for a history of its own."""
    field.installEventFilter(_UndoKeys(field))
