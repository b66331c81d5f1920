"""The player's notes."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.page import MARGIN, DesignPage
from shipwright.ui.widgets.inputs import leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column


class NotesPage(DesignPage):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__(draft)
        self._text = QPlainTextEdit(tabChangesFocus=True, undoRedoEnabled=False)
        self._text.setAccessibleName("Notes")
        self._text.setPlaceholderText(
            "History, habits, debts: anything you like. Printed on the sheet."
        )
        self._text.textChanged.connect(self._set_notes)
        leave_undo_to_the_menu(self._text)
        self.setLayout(column(self._text, margin=MARGIN))

    def show_ship(self, ship: Ship) -> None:
        if self._text.toPlainText() != ship.design.notes:
            with QSignalBlocker(self._text):
                self._text.setPlainText(ship.design.notes)
                self._text.moveCursor(QTextCursor.MoveOperation.End)

    def _set_notes(self) -> None:
        self.draft.choose("notes", "notes", notes=self._text.toPlainText())
