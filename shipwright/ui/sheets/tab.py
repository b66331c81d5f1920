"""The Sheets tab: choose ships and a layout, see their PDF, export or print it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from PySide6.QtWidgets import QStackedWidget

from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.deployment import Deployment
from shipwright.battle.history import Battle
from shipwright.design.ship import Ship
from shipwright.pdf.fights import battle_printout, encounter_printout, evening_printouts, gm_pack
from shipwright.rules.registry import deployment_of
from shipwright.sheet.printout import Layout, Printout
from shipwright.ui.sheets.library_ships import LibraryShips
from shipwright.ui.sheets.pdf_panel import PdfPanel
from shipwright.ui.sheets.sent_ships import SentShips
from shipwright.ui.sheets.tabletop import TabletopDialog
from shipwright.ui.sheets.token_dialog import export_tokens
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, heading, tipped
from shipwright.ui.workspace import Workspace

PACK = "pack"  # a layout that only an encounter has
EVENING = (
    "Save two PDFs. The players get their ship, their station cards and the reference page, with "
    "nothing about the enemy. The GM gets the chart and the other ships’ cards."
)
LAYOUTS = {
    Layout.SHEET: "Full sheets",
    Layout.CARDS: "Cards, four to a page",
    Layout.STATIONS: "Station cards",
    Layout.COUNTERS: "Counters to cut out",
    Layout.PARTY: "The players’ pages",
}

PrintoutIn = Callable[[Layout], Printout]  # gives the ships that a layout is usually printed for


class SheetsTab(Tab):
    """Prints the library's ships, or another tab's.

    Other tabs send it a `Printout`, a `Battle` or an `Encounter` with `Workspace.show_tab`.
    """

    command_texts = MappingProxyType({Command.SAVE: "&Export PDF…"})

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._encounter: Deployment | None = None  # while the ships that were sent are its
        self._printout_in: PrintoutIn | None = None  # of the encounter or battle that was sent
        self.library, self.sent = LibraryShips(workspace), SentShips()
        self._sources = QStackedWidget()
        self._sources.addWidget(self.library)
        self._sources.addWidget(self.sent)
        self.layouts = ChoiceBox("Layout")
        self.tokens_button = button("Export tokens…", self._export_tokens)
        self.chart_button = button("Export chart and tokens…", self._export_chart)
        self.evening_button = tipped("Export for players and GM…", EVENING, self._export_evening)
        self.panel = PdfPanel(
            workspace,
            above=(self.evening_button, heading("Layout"), self.layouts),
            below=(heading("Virtual tabletop"), self.tokens_button, self.chart_button),
        )
        ships = panel(column(self._sources, margin=10), "panel")
        ships.setFixedWidth(240)
        self.setLayout(row(ships, self.panel, spacing=0))

        self.library.changed.connect(self._refresh)
        self.sent.changed.connect(self._refresh)
        self.layouts.activated.connect(self._tick_usual_ships)
        self.sent.left.connect(self._back_to_library)
        self._offer_layouts(None, Layout.SHEET)
        self.library.choose_open_ship()
        self.first_focus = self.layouts

    def printout(self) -> Printout:
        """Return what would be printed: the chosen ships, in the chosen layout."""
        chosen, layout = self._chosen(), self.layouts.currentData()
        if self._encounter and layout == PACK:
            return replace(gm_pack(self._encounter), ships=chosen.ships)
        return replace(chosen, layout=Layout(layout)).as_printed()

    def ships(self) -> list[Ship]:
        return [each.ship for each in self._chosen().ships]

    def commands(self) -> Commands:
        return {
            Command.PRINT: self.panel.send_to_printer,
            Command.SAVE: self.panel.export,
            Command.FIND: self._search,
        }

    def receive(self, item: object) -> None:
        if item is Command.PRINT:  # from the designer: its ship's sheet, whatever was chosen here
            self._back_to_library()
            self._offer_layouts(None, Layout.SHEET)
            self.library.choose_open_ship()
        elif isinstance(item, Battle):
            self._printout_in = partial(battle_printout, item.copy())
            self._show_sent(battle_printout(item))
        elif isinstance(item, Encounter):
            with self.workspace.reporting():
                deployment = deployment_of(item, self.workspace.book)
                self._printout_in = partial(encounter_printout, deployment)
                self._show_sent(encounter_printout(deployment), deployment)
        elif isinstance(item, Printout):
            self._printout_in = None
            self._show_sent(item)

    def stop(self) -> None:
        self.panel.stop()

    def _chosen(self) -> Printout:
        source = self.sent if self._sources.currentWidget() is self.sent else self.library
        return source.printout()

    def _show_sent(self, printout: Printout, encounter: Deployment | None = None) -> None:
        self.sent.show_printout(printout)
        self._sources.setCurrentWidget(self.sent)
        self._offer_layouts(encounter, PACK if encounter else printout.layout)
        self._tick_usual_ships()

    def _back_to_library(self) -> None:
        self._printout_in = None
        self._sources.setCurrentWidget(self.library)
        layout = self.layouts.currentData()
        self._offer_layouts(None, Layout.CARDS if layout == PACK else layout)
        self._refresh()

    def _offer_layouts(self, encounter: Deployment | None, chosen: str) -> None:
        self._encounter = encounter
        self.evening_button.setVisible(encounter is not None)
        self.chart_button.setVisible(encounter is not None)
        self.tokens_button.setVisible(encounter is None)
        self.layouts.clear()
        if encounter:
            self.layouts.addItem("The GM’s pack", PACK)
        for layout, name in LAYOUTS.items():
            self.layouts.addItem(name, layout.value)
        self.layouts.show_value(str(chosen))

    def _export_chart(self) -> None:
        if self._encounter:
            TabletopDialog(self.workspace, self, self._encounter).open()

    def _export_evening(self) -> None:
        if self._encounter:
            with self.workspace.reporting():
                self.panel.export_to_folder(evening_printouts(self._encounter))

    def _export_tokens(self) -> None:
        with self.workspace.reporting():
            export_tokens(self.workspace, self, self._chosen().ships)

    def _search(self) -> None:
        self._back_to_library()
        self.library.chooser.start_search()

    def _tick_usual_ships(self) -> None:
        """Tick the ships of an encounter or battle that the layout is usually printed for."""
        if self._printout_in:
            layout = self.layouts.currentData()
            if self._encounter and layout == PACK:
                usual = gm_pack(self._encounter)
            else:
                usual = self._printout_in(Layout(layout))
            # The players' pages do not even offer the enemy.
            offered = usual if layout == Layout.PARTY else self._printout_in(Layout.CARDS)
            self.sent.show_printout(offered)
            self.sent.tick_only(usual.ships)
        self._refresh()

    def _refresh(self) -> None:
        self.panel.show_printout(self.printout())
