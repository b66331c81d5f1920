"""The log, under a timeline that steps through it."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from shipwright.battle.events import Event
from shipwright.battle.history import Step
from shipwright.storage.files import safe_file_name, write_atomically
from shipwright.ui import prompts
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.log.timeline import Timeline
from shipwright.ui.combat.session import Session
from shipwright.ui.theme import colours
from shipwright.ui.widgets.explained import legend_for
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import tipped

HEADINGS = ("round", "end")
UNINDENTED = (*HEADINGS, "turn", "initiative")


class LogPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._written: list[tuple[Step, int]] = []  # with where its text ends
        self.text = QPlainTextEdit(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.text.setAccessibleName("Log")
        self.text.setStyleSheet("border: none; border-radius: 0")
        self.timeline = Timeline(session)
        copy = tipped("Copy log", "Copy the whole log as text", self._copy, "quiet")
        save = tipped("Save log…", "Save the whole log as a text file", self._save, "quiet")
        line = row(self.timeline, copy, save, spacing=4)
        line.setContentsMargins(4, 2, 4, 2)
        line.setStretch(0, 1)
        self.setLayout(column(panel(line, "header"), self.text, spacing=0))

    def refresh(self) -> None:
        battle = self._session.battle
        self.timeline.refresh()
        self._write(battle.steps[: battle.cursor + 1])

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Or the dice prompt would push the latest lines out of sight."""
        self.text.ensureCursorVisible()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._written:
            steps, self._written = [step for step, _ in self._written], []
            self._write(steps)

    def _write(self, steps: list[Step]) -> None:
        """Only what differs from the text that is there, since a long fight has a long log."""
        written = self._written
        del written[len(steps) :]
        while written and written[-1][0] is not steps[len(written) - 1]:
            written.pop()
        cursor = QTextCursor(self.text.document())
        cursor.beginEditBlock()
        cursor.setPosition(written[-1][1] if written else 0)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for step in steps[len(written) :]:
            self._add(cursor, step.events)
            written.append((step, cursor.position()))
        if pending := self._session.pending:
            self._add(cursor, pending.events)
        cursor.endEditBlock()
        self.text.setTextCursor(cursor)
        self.text.ensureCursorVisible()

    def _add(self, cursor: QTextCursor, events: Iterable[Event]) -> None:
        for event in events:
            if cursor.position():
                cursor.insertBlock()
            indent = "" if event.type in UNINDENTED else "     "
            cursor.insertText(indent + event.text, self._style(event))

    def _style(self, event: Event) -> QTextCharFormat:
        theme, style, vessels = colours(), QTextCharFormat(), self._session.fight.vessels
        if event.type in (*HEADINGS, "turn", "out"):
            style.setFontWeight(
                QFont.Weight.Bold if event.type in HEADINGS else QFont.Weight.DemiBold
            )
        if event.type == "turn" and event.ship is not None and event.ship < len(vessels):
            style.setForeground(side_colour(vessels[event.ship].side))
        elif event.type in ("out", "gm"):
            style.setForeground(QColor(theme.error if event.type == "out" else theme.warning))
        return style

    def _as_text(self) -> str:
        log = self._session.battle.log_text()
        return "\n\n".join([log, *legend_for(log)]) + "\n"

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._as_text())
        self._session.workspace.tell("Copied the log.")

    def _save(self) -> None:
        session, workspace = self._session, self._session.workspace
        suggested = workspace.folders.documents / safe_file_name(session.document.title, ".txt")
        if path := prompts.path_to_save(self, suggested, "Text"):
            with workspace.reporting():
                write_atomically(path, self._as_text().encode())
                workspace.tell(f"Saved {path.name}.")
