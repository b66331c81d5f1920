"""The Combat tab's set-up, played many times: who wins, how, how soon and at what cost."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from shipwright.analysis import wording
from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import MOST_RUNS, USUAL_RUNS, tallies
from shipwright.analysis.tally import Tally
from shipwright.battle.encounter import Encounter
from shipwright.core.figure import legend
from shipwright.core.words import counted
from shipwright.rules.registry import deployment_of, start_battle
from shipwright.ui.analysis.dialog import AnalysisDialog
from shipwright.ui.analysis.grid import Grid, GridText
from shipwright.ui.analysis.length_chart import LengthChart
from shipwright.ui.analysis.rate_bar import HOW_SURE, RateBar, explanation
from shipwright.ui.contents import COMBAT_TAB
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, heading, label, set_tooltip
from shipwright.ui.workspace import Workspace

HEADINGS = (
    GridText("SIDE", "heading"),
    GridText("WINS", "heading"),
    GridText("", "heading"),
    GridText("LOSSES", "heading"),
    GridText("SHIPS SUNK", "heading", "Sunk or wrecked, on average in a fight"),
    GridText(
        "AVERAGE REPAIR BILL",
        "heading",
        "Repairs and new shot, in the fights where the side kept a ship",
    ),
)


def show_simulation(workspace: Workspace, parent: QWidget, encounter: Encounter, seed: int) -> None:
    dialog = SimulationDialog.of(workspace, parent)
    dialog.simulate(encounter, seed)
    dialog.bring_to_front()


class SimulationDialog(AnalysisDialog):
    _encounter: Encounter

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.tally, self._seed, self._runs = Tally(), 0, USUAL_RUNS
        self.runs = NumberBox("Fights", 1, MOST_RUNS, " fights")
        self.runs.setSingleStep(1000)
        self.runs.setValue(USUAL_RUNS)
        self.sides, self.endings = Grid((3, 0, 3, 0, 0, 0)), Grid((0, 1, 0))
        self.chart = LengthChart()
        self._rules_label, self._lengths = label(role="subtitle"), label(role="small", wrap=True)
        again = button("Run again", self._run)
        again.setDefault(True)
        endings = column(heading("How the fights ended"), self.endings, None)
        lengths = column(heading("How long they took"), self.chart, self._lengths)
        lengths.setStretch(1, 1)
        below = row(spacing=12)
        for half in (endings, lengths):
            below.addWidget(panel(column(half, margin=12), "card"), 1)
        self._notes = label(role="small")
        above = panel(column(self.sides, self._notes, margin=12), "card")
        results = column(above, below, spacing=12)
        results.setStretch(1, 1)
        self._results = panel(results)
        body = column(
            row(self._rules_label, None, self.runs, again), scrolling(self._results), margin=12
        )
        self.lay_out("Simulation", QSize(940, 560), body)
        self.job.reported.connect(self._show)
        self.chart.sampled.connect(self._open)

    def simulate(self, encounter: Encounter, seed: int) -> None:
        self._encounter, self._seed = encounter, seed
        book = self.workspace.catalog.rule_sets[encounter.rules].name
        self._rules_label.setText(f"Under {book} rules")
        set_tooltip(
            self._rules_label,
            f"The dice come from seed {seed}. The same seed gives the same result.",
        )
        self._run()

    def _run(self) -> None:
        self.runs.interpretText()
        self._runs = self.runs.value()
        self._results.hide()
        self.show_status("Starting…")
        self.job.start(partial(tallies, self._encounter, self._runs, self._seed))

    def _show(self, tally: Tally) -> None:
        self.tally, names = tally, wording.side_names(self._encounter)
        done = f"{tally.runs:,} of " if tally.runs < self._runs else ""
        self.show_status(f"Played {done}{counted(self._runs, 'fight')}.", tally.runs / self._runs)
        self._show_sides(names)
        for place, (outcome, times) in enumerate(tally.outcomes.most_common()):
            share = GridText(Rate(times, tally.runs).percent, "strong", counted(times, "fight"))
            self.endings.show_row(place, share, GridText(wording.ending(outcome, names)))
            opener = partial(button, "Watch one", partial(self._open_ending, place), "quiet")
            self.endings.cell(place, 2, opener)
        self.endings.trim(len(tally.outcomes))
        self.chart.show_tally(tally)
        self._lengths.setText(f"{wording.lengths(tally)} Click a bar to watch one.")
        self._results.show()

    def _show_sides(self, names: dict[int, str]) -> None:
        tally, draws = self.tally, self.tally.wins(None)
        catalog = deployment_of(self._encounter).catalog
        self.sides.show_row(0, *HEADINGS)
        for place, (side, name) in enumerate([*names.items(), (None, "Draws")], 1):
            wins, rest = tally.wins(side), ["", "", ""]
            if side is not None:
                losses = Rate(tally.runs - wins.times - draws.times, tally.runs)
                rest = [
                    losses.percent,
                    wording.ships_lost(tally, side),
                    wording.repairs(tally, side, catalog),
                ]
            self.sides.show_row(
                place,
                GridText(name),
                GridText(wins.percent, "strong", explanation(wins)),
                None,
                *map(GridText, rest),
            )
            self.sides.cell(place, 2, RateBar).show_rate(wins)
        self.sides.trim(len(names) + 2)
        bills = "".join(wording.repairs(tally, side, catalog) for side in names)
        self._notes.setText("   ".join([HOW_SURE, *legend(bills)]))

    def _open_ending(self, place: int) -> None:
        self._open(self.tally.samples[self.tally.outcomes.most_common()[place][0]])

    def _open(self, seed: int) -> None:
        self.hide_and_offer_return("This is one of the simulated fights.")
        battle = start_battle(self._encounter.without_fleet_tags(), seed, self.workspace.book)
        battle.play_out()
        self.workspace.show_tab(COMBAT_TAB, battle)
