"""Inputs that mean the same in every locale, and that scrolling past does not change."""

from decimal import Decimal
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QToolTip, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted
from shipwright.design.schema import MOST
from shipwright.ui.theme import colours
from shipwright.ui.widgets.text import tooltip
from shipwright.ui.widgets.typed import read_number

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
AFTER_THE_CLICK = 250  # milliseconds: the end of a click would put a tooltip away


class NumberBox(QSpinBox):
    """A field for a whole number. Bad text is refused, and the earlier number put back.

    No key is ignored, since "2.5" without its point or "-12" without its sign is another number.
    """

    places = 0

    def __init__(self, name: str, low: int = 0, high: int = MOST, suffix: str = "") -> None:
        super().__init__()
        self.refusal = ""  # why the last thing typed was not taken
        self._before_typing: int | None = None
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setSuffix(suffix)
        self.setAccelerated(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.editingFinished.connect(self._end_typing)
        self.lineEdit().textEdited.connect(self._look_again)

    def show_value(self, value: int, most: int | None = None) -> None:
        """Show a number, without a signal and without disturbing what is being typed."""
        with QSignalBlocker(self):
            if most is not None and most != self.maximum():
                self.setMaximum(most)
            if value != self.value():
                self._end_typing()
                self.setValue(value)

    def settle(self) -> bool:
        """Take what is typed, before acting on it. False if it was refused, even a click ago."""
        self.interpretText()
        self._end_typing()
        refused, self.refusal = self.refusal, ""
        if refused:
            self._say(refused)
        return not refused

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        states = QValidator.State
        return states.Intermediate if self._fault(text) else states.Acceptable, text, position

    def valueFromText(self, text: str) -> int:
        return self.value() if self._fault(text) else self._read(text)

    def textFromValue(self, value: int) -> str:
        return f"{Decimal(value).scaleb(-self.places).normalize():,f}".replace("-", "−")

    def fixup(self, text: str) -> str:
        """Return the number to go back to. Qt calls this when typing ends on bad text."""
        kept = self.value() if self._before_typing is None else self._before_typing
        if not self._bare(text):  # the field was emptied
            kept = 0 if self.minimum() <= 0 <= self.maximum() else kept
        elif fault := self._fault(text):
            self.refusal = f"{fault} It stays at {self.textFromValue(kept)}."
            self._say(self.refusal)
        return self.prefix() + self.textFromValue(kept) + self.suffix()

    def stepBy(self, steps: int) -> None:
        super().stepBy(steps)
        self._end_typing()
        self.refusal = ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self._is_wrong():
            self.settle()  # and the key goes no further, to fire or to accept a dialog
            self.selectAll()
            return
        if self._before_typing is None:
            self._before_typing = self.value()
        super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and self._is_wrong():
            with QPainter(self) as painter:
                painter.fillRect(3, self.height() - 3, self.width() - 6, 3, colours().error)

    def _bare(self, text: str) -> str:
        return text.removeprefix(self.prefix()).removesuffix(self.suffix()).strip()

    def _read(self, text: str) -> int:
        if text and text == self.specialValueText():
            return self.minimum()
        typed = self._bare(text).removesuffix(self.suffix().strip())
        value = int(read_number(typed, self.places).scaleb(self.places))
        if not self.minimum() <= value <= self.maximum():
            low, high = map(self.textFromValue, (self.minimum(), self.maximum()))
            raise ShipwrightError(f"{quoted(typed)} is not allowed: enter {low} to {high}.")
        return value

    def _fault(self, text: str) -> str:
        try:
            self._read(text)
        except ShipwrightError as error:
            return str(error)
        return ""

    def _is_wrong(self) -> bool:
        return bool(self._bare(self.text()) and self._fault(self.text()))

    def _look_again(self) -> None:
        self.refusal = ""
        self.update()

    def _end_typing(self) -> None:
        self._before_typing = None

    def _say(self, text: str) -> None:
        below = self.mapToGlobal(self.rect().bottomLeft())
        show = partial(QToolTip.showText, below, tooltip(text, wrap=False), self)
        QTimer.singleShot(AFTER_THE_CLICK, self, show)


class DecimalBox(NumberBox):
    """A number with up to two decimal places. Use `amount`: Qt's `value` counts hundredths."""

    amount_changed = Signal(float)
    places = 2
    _ONE = 100

    def __init__(self, name: str, low: int = 0, high: int = MOST, suffix: str = "") -> None:
        super().__init__(name, low * self._ONE, high * self._ONE, suffix)
        self.setSingleStep(self._ONE)
        self.valueChanged.connect(lambda: self.amount_changed.emit(self.amount))

    @property
    def amount(self) -> float:
        return self.value() / self._ONE

    def show_amount(self, amount: float, most: float | None = None) -> None:
        limit = None if most is None else round(most * self._ONE)
        self.show_value(round(amount * self._ONE), limit)


class ChoiceBox(QComboBox):
    """A drop-down list. Listen to `activated`, which only the user can cause."""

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
    """Let Ctrl+Z reach the menu, which a field with the focus would take for itself."""
    field.installEventFilter(_UndoKeys(field))
