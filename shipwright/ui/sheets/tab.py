"""The Sheets tab: choose ships, see their PDF, export or print it."""

from functools import partial
from types import MappingProxyType

from shipwright.core.words import counted
from shipwright.design.ship import Ship, evaluate
from shipwright.pdf.sheets import sheets_pdf, title_for
from shipwright.ui.sheets.pdf_panel import PdfPanel, PrintJob
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.ship_chooser import ShipChooser
from shipwright.ui.widgets.text import button, heading, label
from shipwright.ui.workspace import Workspace

MOST_PREVIEWED = 15


class SheetsTab(Tab):
    command_texts = MappingProxyType({Command.SAVE: "&Export PDF…"})

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.chooser = ShipChooser(workspace, many=True)
        self.rules = ChoiceBox("Rule set")
        self.rules.addItem("Each ship’s own", None)
        for rules in workspace.catalog.rule_sets.values():
            self.rules.addItem(rules.name, rules.id)
        nothing = "Choose one or more ships on the left to see their sheets."
        self.panel = PdfPanel(workspace, nothing, heading("Rules"), self.rules)
        hint = label("Hold Ctrl or Shift to choose several.", "small", wrap=True)
        choose_all = button("Choose all", self.chooser.list.selectAll)
        ships = panel(column(self.chooser, hint, choose_all, margin=10), "panel")
        ships.setFixedWidth(240)
        self.setLayout(row(ships, self.panel, spacing=0))

        self.chooser.selection_changed.connect(self._follow)
        self.rules.activated.connect(self._follow)
        workspace.ship_changed.connect(self._follow)  # other house rules cause this too
        workspace.library.filled.connect(self._follow)
        self.chooser.select(None)
        self.first_focus = self.chooser.list

    def ships(self) -> list[Ship]:
        rules, chosen = self.rules.currentData(), self.chooser.selected()
        return [evaluate(ship.design, ship.catalog, rules) for ship in chosen] if rules else chosen

    def commands(self) -> Commands:
        return {
            Command.PRINT: self.panel.send_to_printer,
            Command.SAVE: self.panel.export,
            Command.FIND: self.chooser.start_search,
        }

    def receive(self, item: object) -> None:
        if item is Command.PRINT:  # from another tab: the open ship, whatever was chosen here
            self.chooser.search.clear()
            self.chooser.select(None)

    def stop(self) -> None:
        self.panel.stop()

    def _follow(self) -> None:
        self.panel.set_job(_job(ships) if (ships := self.ships()) else None)


def _job(ships: list[Ship]) -> PrintJob:
    title, make = title_for(ships), partial(sheets_pdf, ships)
    if len(ships) <= MOST_PREVIEWED:
        return PrintJob(title, make)
    note = f"{counted(len(ships), 'ship')}. The preview shows the first {MOST_PREVIEWED}."
    return PrintJob(title, make, partial(sheets_pdf, ships[:MOST_PREVIEWED]), note)
