"""A menu whose parts are set out as a table of what each would cost and do."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from shipwright.ui.designer.option_table import OptionTable
from shipwright.ui.designer.options import Option
from shipwright.ui.theme import colours
from shipwright.ui.widgets.text import menu_text

MOST_UNSCROLLED = 6
Choice = tuple[Option, Callable[[], object]]


class OptionMenu(QMenu):
    def add_options(self, choices: Sequence[Choice]) -> None:
        if len(choices) > MOST_UNSCROLLED:
            self.setStyleSheet("QMenu { menu-scrollable: 1; }")
        room = self.screen().availableSize().width()
        table = OptionTable([option for option, _ in choices], self.font(), room)
        for option, choose in choices:
            action = QWidgetAction(self)
            action.setText(menu_text(f"{option.name}: {option.in_words()}"))  # to be read aloud
            action.setDefaultWidget(_Row(self, action, table, option))
            action.triggered.connect(lambda _=False, choose=choose: choose())
            self.addAction(action)


class _Row(QWidget):
    """An option, drawn in a menu. The menu takes the mouse and the keys, as for any item."""

    def __init__(self, menu: QMenu, action: QWidgetAction, table: OptionTable, option: Option):
        super().__init__(menu)
        self._menu, self._action, self._table, self._option = menu, action, table, option
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._table.row_size

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._menu.activeAction() is self._action:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours().tint))
                painter.drawRoundedRect(self.rect(), 4, 4)
            self._table.paint(painter, self.rect(), self._option)
