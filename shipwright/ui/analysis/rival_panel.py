"""In the designer: how often the ship beats a chosen rival, worked out again after each edit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from shipwright.analysis.comparison import DUELS, SEED
from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import tallies
from shipwright.analysis.tally import Tally
from shipwright.analysis.trials import without_cosmetics
from shipwright.battle.encounter import Encounter
from shipwright.rules.registry import encounter_of
from shipwright.ui.analysis.compare_dialog import show_comparison
from shipwright.ui.analysis.improve_dialog import show_improvements
from shipwright.ui.analysis.job import BackgroundJob
from shipwright.ui.analysis.rate_bar import RateBar
from shipwright.ui.analysis.search_dialog import show_search
from shipwright.ui.analysis.ship_box import ShipBox, Source
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import heading, set_role, tipped, wrapped
from shipwright.ui.workspace import Workspace

PAUSE_MILLISECONDS = 300  # after an edit, in case another follows


class RivalPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._encounter: Encounter | None = None
        self._last: Rate | None = None  # the last full count against this rival
        self.job, self.box = BackgroundJob(workspace, self), ShipBox("Rival", workspace, "No rival")
        self.wins, self.detail, self._bar = wrapped("strong"), wrapped("small"), RateBar()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        links = [
            tipped(text, tip, partial(self._open_dialog, show), "quiet")
            for text, tip, show in (
                ("Compare", "See the two side by side", show_comparison),
                (
                    "Improve",
                    "Find what to buy with the money that you have",
                    show_improvements,
                ),
                (
                    "Best ship",
                    "Search for the best ship against this rival, for the same money",
                    show_search,
                ),
            )
        ]
        self._result = panel(column(self.wins, self._bar, self.detail, spacing=2))
        title = row(heading("Rival"), None, *links, spacing=0)
        self.setLayout(column(title, self.box, self._result, spacing=4))
        self.setFocusProxy(self.box)

        self.box.chosen.connect(self._restart)
        self.job.reported.connect(self._show)
        self.job.failed.connect(self.detail.setText)
        self._pause.timeout.connect(self._follow)
        workspace.ship_changed.connect(self._pause.start)
        workspace.ship_opened.connect(self._restart)
        workspace.library.filled.connect(self._pause.start)  # the rival may have been saved
        workspace.closing.connect(self._pause.stop)
        self.box.choose_a_match_for(workspace.ship)
        self._restart()

    def _open_dialog(self, show: Callable[[Workspace, QWidget, Source], None]) -> None:
        show(self._workspace, self, self.box.source)

    def _restart(self) -> None:
        """Start afresh: any earlier rate was against another rival, or another ship's."""
        self.box.freeze_choice()
        self._encounter = self._last = None
        self.wins.setText("Wins …")
        self._bar.show_rate(None)
        self._follow()

    def _follow(self) -> None:
        ship, rival = self._workspace.ship, self.box.ship()
        self._result.setVisible(bool(rival and ship.outfit))
        if not rival or not ship.outfit:
            self._encounter = None
            self.job.cancel()
            return
        encounter = encounter_of([[without_cosmetics(ship)], [rival]])
        if encounter != self._encounter:
            self._encounter = encounter
            set_role(self.wins, "muted")
            self.detail.setText("Fighting…")
            self.job.start(partial(tallies, encounter, DUELS, SEED), processes=1)

    def _show(self, tally: Tally) -> None:
        wins, is_final = tally.wins(0), tally.runs == DUELS
        was = f", was {self._last.percent}" if self._last else ""
        self.wins.setText(f"Wins {wins.percent}{was}")
        set_role(self.wins, "strong" if is_final else "muted")
        self._bar.show_rate(wins)
        count = f"{DUELS} duels" if is_final else f"{tally.runs} duels so far"
        self.detail.setText(
            f"Loses {tally.wins(1).percent} and draws {tally.wins(None).percent} of {count}."
        )
        if is_final:
            self._last = wins
