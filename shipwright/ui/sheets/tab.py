"""The Sheets tab: choose ships and a layout, see their PDF, export or print it."""

from dataclasses import replace
from types import MappingProxyType

from PySide6.QtWidgets import QStackedWidget

from shipwright.battle.fight import Fight
from shipwright.design.ship import Ship
from shipwright.pdf.fights import fight_printout
from shipwright.sheet.printout import Layout, Printout
from shipwright.ui.sheets.library_ships import LibraryShips
from shipwright.ui.sheets.pdf_panel import PdfPanel
from shipwright.ui.sheets.sent_ships import SentShips
from shipwright.ui.sheets.token_dialog import export_tokens
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, heading
from shipwright.ui.workspace import Workspace

LAYOUTS = {
    Layout.SHEET: "Full sheets",
    Layout.CARDS: "Cards, four to a page",
    Layout.STATIONS: "Station cards",
    Layout.COUNTERS: "Counters to cut out",
}


class SheetsTab(Tab):
    """Other tabs send it a `Printout` or a `Fight` with `Workspace.show_tab`."""

    command_texts = MappingProxyType({Command.SAVE: "&Export PDF…"})

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.library, self.sent = LibraryShips(workspace), SentShips()
        self._sources = QStackedWidget()
        self._sources.addWidget(self.library)
        self._sources.addWidget(self.sent)
        self.layouts = ChoiceBox("Layout")
        for layout, name in LAYOUTS.items():
            self.layouts.addItem(name, layout.value)
        self.tokens_button = button("Export tokens…", self._export_tokens)
        self.panel = PdfPanel(
            workspace,
            above=(heading("Layout"), self.layouts),
            below=(heading("Virtual tabletop"), self.tokens_button),
        )
        ships = panel(column(self._sources, margin=10), "panel")
        ships.setFixedWidth(240)
        self.setLayout(row(ships, self.panel, spacing=0))

        for signal in (self.library.changed, self.sent.changed, self.layouts.activated):
            signal.connect(self._follow)
        self.sent.left.connect(self._back_to_library)
        self.library.choose_open_ship()
        self.first_focus = self.layouts

    def printout(self) -> Printout:
        source = self.sent if self._sources.currentWidget() is self.sent else self.library
        return replace(source.printout(), layout=Layout(self.layouts.currentData()))

    def ships(self) -> list[Ship]:
        return [each.ship for each in self.printout().ships]

    def commands(self) -> Commands:
        return {
            Command.PRINT: self.panel.send_to_printer,
            Command.SAVE: self.panel.export,
            Command.FIND: self._search,
        }

    def receive(self, item: object) -> None:
        if item is Command.PRINT:  # from the designer: her sheet, whatever was chosen here
            self.layouts.show_value(Layout.SHEET.value)
            self._back_to_library()
            self.library.choose_open_ship()
        elif isinstance(item, Fight):
            self._show_sent(fight_printout(item))
        elif isinstance(item, Printout):
            self._show_sent(item)

    def stop(self) -> None:
        self.panel.stop()

    def _show_sent(self, printout: Printout) -> None:
        self.sent.show_printout(printout)
        self._sources.setCurrentWidget(self.sent)
        self.layouts.show_value(printout.layout.value)
        self._follow()

    def _back_to_library(self) -> None:
        self._sources.setCurrentWidget(self.library)
        self._follow()

    def _export_tokens(self) -> None:
        with self.workspace.reporting():
            export_tokens(self.workspace, self, self.ships())

    def _search(self) -> None:
        self._back_to_library()
        self.library.chooser.start_search()

    def _follow(self) -> None:
        self.panel.show_printout(self.printout())
