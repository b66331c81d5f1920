"""The log, under a timeline that steps through it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from shipwright.core.figure import legend
from shipwright.storage.files import safe_file_name, write_atomically
from shipwright.table.forms import form_of
from shipwright.ui import prompts
from shipwright.ui.combat.log.text import LogText
from shipwright.ui.combat.log.timeline import Timeline
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import set_tooltip, tipped

IN_FULL = "combat/log-in-full"


class LogPanel(QWidget):
    """The timeline and the log, with buttons to write in it, copy it and save it."""

    form_chosen = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.text = LogText()
        self.timeline = Timeline(session)
        self.in_full = QCheckBox("Every roll")
        set_tooltip(self.in_full, "Show every roll. To see the rolls of one line, click it.")
        note = tipped("Note…", "Write in the log", self._add_note, "quiet")
        copy = tipped("Copy", "Copy the whole log as text", self._copy, "quiet")
        save = tipped("Save…", "Save the whole log as a text file", self._save, "quiet")
        copy.setAccessibleName("Copy log")
        save.setAccessibleName("Save log")
        line = row(self.timeline, self.in_full, note, copy, save, spacing=4)
        line.setContentsMargins(4, 2, 4, 2)
        line.setStretch(0, 1)
        self.setLayout(column(panel(line, "header"), self.text, spacing=0))
        session.workspace.view_changed.connect(lambda: self._set_in_full(self.in_full.isChecked()))
        self.in_full.toggled.connect(self._set_in_full)
        self.in_full.setChecked(bool(session.workspace.settings.value(IN_FULL, False, bool)))

    def refresh(self) -> None:
        battle, pending = self._session.battle, self._session.table.pending
        self.timeline.refresh()
        self.text.show_steps(battle.steps[: battle.cursor + 1], pending.events if pending else ())

    def _set_in_full(self, in_full: bool) -> None:
        self._session.workspace.settings.setValue(IN_FULL, in_full)
        self.text.set_in_full(in_full)

    def _add_note(self) -> None:
        fight = self._session.fight
        self.form_chosen.emit(form_of(fight, fight.acting, "note"))

    def _as_text(self) -> str:
        log = self._session.battle.log_text()
        return "\n\n".join([log, *legend(log)]) + "\n"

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
