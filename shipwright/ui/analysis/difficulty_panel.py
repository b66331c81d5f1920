"""In the set-up: how hard the encounter is, worked out again after each edit."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from shipwright.analysis import wording
from shipwright.analysis.difficulty import (
    PARTY,
    SCALE,
    Difficulty,
    Reading,
    fights_for,
    measure_difficulty,
    warm_up,
)
from shipwright.battle.encounter import Encounter
from shipwright.core.words import counted, sentence
from shipwright.rules.registry import deployment_of
from shipwright.ui.analysis.job import RestartingJob
from shipwright.ui.analysis.rate_bar import RateBar
from shipwright.ui.contents import load
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import label, set_role, set_tooltip, tipped, wrapped
from shipwright.ui.workspace import Workspace

if TYPE_CHECKING:
    from shipwright.ui.document import Document

PAUSE_MILLISECONDS = 60  # after an edit, in case another follows
LONGEST_NAME = 8  # of a side, beside the verdict
ROLES = {
    Difficulty.EASY: "good",
    Difficulty.FAIR: "good",
    Difficulty.HARD: "warning",
    Difficulty.DEADLY: "error",
}


class DifficultyPanel(QWidget):
    """The difficulty card and the Find opponents button, shown once the party has a ship."""

    def __init__(self, workspace: Workspace, document: Document[Encounter]) -> None:
        super().__init__()
        self._workspace, self._document = workspace, document
        self.card = DifficultyCard(workspace)
        self._find = tipped(
            "Find opponents…",
            "Find enemies that give the first side an easy, fair, hard or deadly fight",
            self._find_opponents,
            "quiet",
        )
        # The button is above, so that it stays put as the reading comes and goes.
        self.setLayout(column(row(self._find, None), self.card, spacing=4))
        document.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._find.setVisible(bool(self._document.value.on(PARTY)))
        self.card.follow(self._document.value)

    def _find_opponents(self) -> None:
        load("analysis.opponents_dialog:show_opponents")(self._workspace, self, self._document)


class DifficultyCard(QWidget):
    """How hard an encounter is for its first side. It is blank while there is no fight to try."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._latest: Encounter | None = None
        self._encounter: Encounter | None = None  # that is being measured, or has been
        self.reading: Reading | None = None
        self.job = RestartingJob(workspace, self)
        self.verdict, self.wins = label(role="strong"), label(role="small")
        self.losses, self._bar = wrapped("small"), RateBar()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        title = row(self.verdict, None, self.wins)
        self._card = panel(column(title, self._bar, self.losses, spacing=2, margin=8), "card")
        self.setLayout(column(self._card))
        self._card.hide()

        self.job.reported.connect(self._show)
        self.job.failed.connect(self.losses.setText)
        self._pause.timeout.connect(self._read)
        workspace.closing.connect(self._pause.stop)

    def follow(self, encounter: Encounter) -> None:
        """Measure this encounter, unless it plays just as the last one did."""
        self._latest = encounter
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop playing fights while the card is out of sight."""
        if self.job.running or self._pause.isActive():
            self._encounter = None
        self._pause.stop()
        self.job.cancel()

    def _follow(self) -> None:
        encounter = self._latest
        if not (encounter and self.isVisible()):
            return
        has_party = bool(encounter.on(PARTY))
        can_be_read = has_party and not deployment_of(encounter, self._workspace.book).faults
        self._card.setVisible(can_be_read)
        wanted = _without_cosmetics(encounter) if can_be_read else None
        if wanted is None or wanted != self._encounter:
            self._encounter, self.reading = wanted, None
            self.job.cancel()
            self.verdict.setText("Difficulty…")
            set_role(self.verdict, "muted")
            self.wins.clear()
            self.losses.setText("The computer is playing test fights.")
            self._bar.show_rate(None)
            if has_party:
                self._pause.start()

    def _read(self) -> None:
        if self._encounter:
            self.job.start(partial(measure_difficulty, self._encounter))
        elif self._latest and not self.job.is_warm:
            self.job.start(partial(warm_up, self._latest.rules))

    def _show(self, reading: Reading) -> None:
        assert self._encounter
        self.reading, wins = reading, reading.wins
        is_full = wins.runs == fights_for(self._encounter)
        is_sure = len({*map(Difficulty.of, wins.interval)}) == 1
        word = reading.difficulty if is_full or is_sure else f"probably {reading.difficulty}"
        self.verdict.setText(sentence(word))
        set_role(self.verdict, ROLES[reading.difficulty])
        party = self._encounter.scene.side_name(PARTY)
        self.wins.setText(f"{party if len(party) <= LONGEST_NAME else 'Party'} wins {wins.percent}")
        self._bar.show_rate(wins)
        self.losses.setText(wording.losses(reading, self._encounter))
        fights = counted(wins.runs, "fight") + ("" if is_full else " so far")
        set_tooltip(self._card, f"{party} wins {wins} of {fights}. {SCALE}")


def _without_cosmetics(encounter: Encounter) -> Encounter:
    """Remove the name, notes and background, so that editing them starts no fights."""
    bare = encounter.with_scene(name="", notes="", background=None)
    return replace(bare, by_people=frozenset({PARTY}))  # and so it fights to the end
