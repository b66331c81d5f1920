"""A button that a double-click presses only once."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QPushButton

from shipwright.ui.widgets.narrow import LongButton
from shipwright.ui.widgets.text import menu_text, set_role, set_tooltip


class OnceButton(QPushButton):
    """A button that ignores a double-click's second click, which may meet a new ship's turn."""

    def __init__(self, text: str, tip: str, action: Callable[[], object], role: str = "") -> None:
        super().__init__(menu_text(text))
        set_role(self, role)
        set_tooltip(self, tip)
        self.clicked.connect(lambda: action())

    def set_key(self, key: str) -> None:
        """Let a key press the button, without repeating while it is held."""
        QShortcut(QKeySequence(key), self, autoRepeat=False).activated.connect(self.click)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass


class OnceLongButton(LongButton):
    """A button whose text wraps, and which ignores a double-click's second click."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass
