"""Messages that wait in a strip, instead of standing in the way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label
from shipwright.ui.workspace import Message

MOST_SHOWN = 3


class MessageStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._banners: dict[Message, QFrame] = {}
        self._column = column(spacing=0)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def messages(self) -> list[Message]:
        return list(self._banners)

    def add(self, message: Message) -> None:
        if message in self._banners:
            return
        text = label(message.text, wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = row()
        line.setContentsMargins(14, 6, 8, 6)
        line.addWidget(text, 1)
        answers = [
            button(name, partial(self._answer, message, act)) for name, act in message.buttons
        ]
        for answer in (*answers, button("Close", partial(self.remove, message), "quiet")):
            answer.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the focus where it was
            line.addWidget(answer)
        self._banners[message] = panel(line, "alert" if message.is_problem else "banner")
        self._column.addWidget(self._banners[message])
        self._show_newest()

    def remove(self, message: Message) -> None:
        if banner := self._banners.pop(message, None):
            banner.hide()
            banner.deleteLater()
            self._show_newest()

    def _answer(self, message: Message, action: Callable[[], object]) -> None:
        self.remove(message)
        action()

    def _show_newest(self) -> None:
        for age, banner in enumerate(reversed(self._banners.values())):
            banner.setVisible(age < MOST_SHOWN)
