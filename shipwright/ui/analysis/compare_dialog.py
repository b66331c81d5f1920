"""Two to four designs side by side."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from shipwright.analysis.comparison import (
    DUELS,
    MOST_COMPARED,
    SEED,
    Comparison,
    compare_ships,
    comparison_table,
)
from shipwright.core.figure import legend
from shipwright.core.words import shortened
from shipwright.design.ship import Ship
from shipwright.rules.registry import rule_set_of
from shipwright.ui.analysis.damage_chart import DamageChart
from shipwright.ui.analysis.dialog import AnalysisDialog
from shipwright.ui.analysis.grid import Grid, GridText
from shipwright.ui.analysis.rate_bar import HOW_SURE, explanation
from shipwright.ui.analysis.ship_box import ShipBox, Source
from shipwright.ui.library import Shelf
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.rules_switch import RulesSwitch
from shipwright.ui.widgets.text import heading, label, wrapped
from shipwright.ui.workspace import Workspace

LONGEST_NAME = 30


def show_comparison(workspace: Workspace, parent: QWidget, rival: Source = None) -> None:
    """Open the comparison; with a rival, compare the designer's ship with that."""
    dialog = CompareDialog.of(workspace, parent)
    if rival:
        dialog.boxes[0].choose(Shelf.OPEN)
        dialog.boxes[1].choose(rival)
    dialog.rules.show_value((dialog.boxes[0].ship() or workspace.ship).rules.id)
    dialog.compare()
    dialog.bring_to_front()


class CompareDialog(AnalysisDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self._ships: list[Ship] = []
        self.boxes = [
            ShipBox(f"Ship {place + 1}", workspace, "Add a ship…" if place > 1 else "")
            for place in range(MOST_COMPARED)
        ]
        self.boxes[1].choose_a_match_for(workspace.ship)
        self.rules, self.chart = RulesSwitch(workspace.catalog), DamageChart()
        stretches = (0, *[1] * MOST_COMPARED)
        self.table, self.duels = Grid(stretches), Grid((1,) * len(stretches))
        self._legend, self._target = label(role="small", wrap=True), label(role="small", wrap=True)
        table = scrolling(panel(column(self.table, None), "panel"))
        paper = panel(column(table, self._legend, margin=12), "card")
        damage = column(
            heading("Average damage at each range"), self.chart, self._target, margin=12
        )
        damage.setStretch(1, 1)
        note = f"How often the ship on the left wins, in {DUELS} duels. {HOW_SURE}"
        self.reasons = wrapped()
        duels = column(self.duels, label(note, "small", wrap=True), self.reasons, None)
        duels = column(heading("Who wins a duel"), scrolling(panel(duels, "panel")), margin=12)
        right = column(panel(duels, "card"), panel(damage, "card"), spacing=12)
        right.setStretch(0, 1)
        right.setStretch(1, 1)
        halves = row(paper, right, spacing=12)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        body = column(row(*self.boxes, self.rules), halves, spacing=12, margin=12)
        self.lay_out("Compare ships", QSize(1200, 640), body)

        for box in self.boxes:
            box.chosen.connect(self.compare)
        self.rules.chosen.connect(self.compare)
        self.job.reported.connect(self._show)
        workspace.ship_changed.connect(self._follow)

    def compare(self) -> None:
        """Show the chosen ships' figures, and start their duels."""
        self._ships = ships = self._chosen()
        self._show_table()
        self._target.setText(
            f"Damage to the hull of {self._names[0]}, if every weapon can aim at it and "
            "fires its best shot. Later damage, such as from a fire, is not counted."
        )
        self._show(Comparison(0, ()))
        self.job.start(partial(compare_ships, ships, self._names, SEED))

    @property
    def _names(self) -> list[str]:
        names = [shortened(ship.name, LONGEST_NAME) for ship in self._ships]
        return [
            name if names.count(name) == 1 else f"{name} ({place})"
            for place, name in enumerate(names, 1)
        ]

    def _chosen(self) -> list[Ship]:
        return [ship for box in self.boxes if (ship := box.ship(self.rules.value))]

    def _follow(self) -> None:
        if self.isVisible() and self._chosen() != self._ships:
            self.compare()

    def _show_table(self) -> None:
        rows, names = comparison_table(self._ships), self._names
        self.table.set_stretches([0, *(int(n < len(names)) for n in range(MOST_COMPARED))])
        self.table.show_row(0, GridText(""), *(GridText(name, "strong") for name in names))
        for place, (title, cells) in enumerate(rows.items(), 1):
            first = cells[0]
            texts = [
                GridText(
                    cell.text_beside(first),
                    "strong" if cell.differs_from(first) else "",
                    cell.explanation,
                )
                for cell in cells
            ]
            self.table.show_row(place, GridText(title, "muted"), *texts)
        self.table.trim(len(rows) + 1, len(names) + 1)
        shown = "".join(cell.text for cells in rows.values() for cell in cells)
        notes = [f"In bold: what differs from {names[0]}, and by how much.", *legend(shown)]
        self._legend.setText("   ".join(notes))

    def _show(self, so_far: Comparison) -> None:
        names, unit = self._names, rule_set_of(self._ships[0]).battle.view.BOARD.unit
        self.show_status("Playing the duels…" if so_far.share < 1 else "", so_far.share)
        self.reasons.setText("\n\n".join(so_far.reasons))
        self.chart.show_curves(names, so_far.curves, unit)
        self.duels.set_stretches([int(n <= len(names)) for n in range(MOST_COMPARED + 1)])
        self.duels.show_row(
            0, GridText(""), *(GridText(f"against {name}", "muted") for name in names)
        )
        for one, name in enumerate(names):
            rates = [so_far.wins.get((one, other)) for other in range(len(names))]
            texts = [
                GridText(rate.percent, "strong" if rate.share > 0.5 else "", explanation(rate))
                if rate
                else GridText("–" if one == other else "…", "muted")
                for other, rate in enumerate(rates)
            ]
            self.duels.show_row(one + 1, GridText(name, "muted"), *texts)
        self.duels.trim(len(names) + 1, len(names) + 1)
