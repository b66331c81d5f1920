"""Messages that float over the foot of the window, so that nothing moves when one comes or goes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label
from shipwright.ui.workspace import Message

MOST_SHOWN = 3
WIDEST, MARGIN = 760, 16
ABOVE_THE_FOOT = 60  # clear of the buttons along the bottom of a tab


class MessageStrip(QWidget):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self._banners: dict[Message, QFrame] = {}
        self._column = column(spacing=6)
        self.setLayout(self._column)
        self._column.setSizeConstraint(self._column.SizeConstraint.SetNoConstraint)
        self.hide()
        over.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._place()
        return False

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
        self._banners[message] = panel(line, "alert" if message.is_problem else "message")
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
        self.setVisible(bool(self._banners))
        self._place()

    def _place(self) -> None:
        if not self._banners:
            return
        room = self._over.size()
        width = min(WIDEST, room.width() - 2 * MARGIN)
        height = min(self.heightForWidth(width), room.height() - ABOVE_THE_FOOT)
        top = room.height() - ABOVE_THE_FOOT - height
        self.setGeometry((room.width() - width) // 2, top, width, height)
        self.raise_()
