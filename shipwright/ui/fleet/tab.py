"""The Fleet tab: the ships on the left, and a page for each thing to do with them."""

import os
from pathlib import Path

from PySide6.QtWidgets import QTabWidget

from shipwright.battle.history import Battle
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.refit import Refit
from shipwright.campaign.roster import fleet_printout
from shipwright.ui import recovery
from shipwright.ui.campaign.switching import offer_as_a_campaign
from shipwright.ui.contents import SHEETS_TAB
from shipwright.ui.fleet.add_page import AddPage
from shipwright.ui.fleet.condition_page import ConditionPage
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.file_bar import FileBar
from shipwright.ui.fleet.homecoming_page import HomecomingPage
from shipwright.ui.fleet.ledger_page import LedgerPage
from shipwright.ui.fleet.notices import Notices
from shipwright.ui.fleet.page import FleetPage
from shipwright.ui.fleet.refit_page import RefitPage
from shipwright.ui.fleet.repairs_page import RepairsPage
from shipwright.ui.fleet.ship_list import FleetShipList
from shipwright.ui.fleet.trade_page import TradePage
from shipwright.ui.fleet.voyage_page import VoyagePage
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.workspace import Workspace


class FleetTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.draft = draft = FleetDraft(workspace, self)
        self.document = draft.document
        self.set_document(self.document)
        self.bar, self.notices = FileBar(draft), Notices(draft)
        self.ships, self.adding = FleetShipList(draft, self._find), AddPage(draft)
        self.condition, self.refit = ConditionPage(draft), RefitPage(draft)
        self.repairs = RepairsPage(draft, lambda: self._turn_to(self.refit))
        self.trade, self.voyage = TradePage(draft), VoyagePage(draft)
        self.ledger, self.homecoming = LedgerPage(draft), HomecomingPage(draft)
        self._pages: dict[str, FleetPage] = {
            "Ship": self.condition,
            "Shipyard": self.repairs,
            "Trade": self.trade,
            "Voyage": self.voyage,
            "Ledger": self.ledger,
            "Add ships": self.adding,
            "Refit": self.refit,
            "After the fight": self.homecoming,
        }
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName("Pages of the fleet")
        for title, page in self._pages.items():
            self.pages.addTab(page, title)
        body = row(self.ships, self.pages, spacing=0)
        self.setLayout(column(self.bar, self.notices, body, spacing=0))

        self.first_focus = self.ships.list
        self.homecoming.ended.connect(self._leave_homecoming)
        self.pages.currentChanged.connect(self._offer_pages)
        self.pages.tabBarClicked.connect(self._leave_page)
        draft.changed.connect(self._offer_pages)
        self.document.replaced.connect(self._show_first_page)
        self._show_first_page()
        self._offer_pages()

    def commands(self) -> Commands:
        commands = super().commands() | {Command.FIND: self._find}
        return commands | ({Command.PRINT: self._print} if self.draft.fleet.ships else {})

    def open_file(self, path: Path) -> None:
        """Open a fleet in the campaign that it belongs to. A campaign with none takes it."""
        workspace, fleet = self.workspace, self.draft.fleet
        path = Path(os.path.normpath(path.absolute()))
        if path.suffix == recovery.SUFFIX or path == workspace.campaign.fleet_file:
            self.document.open(path)
        elif (owner := workspace.campaigns.owner_of(path)) and owner != workspace.campaign.folder:
            workspace.open_path(owner)
        elif fleet.ships or fleet.ledger:
            offer_as_a_campaign(workspace, self, path)
        else:
            self.document.open(path)

    def receive(self, item: object) -> None:
        """Show one of the fleet's ships, the bill for a refit, or a fight to bring home."""
        if isinstance(item, FleetShip):
            self.draft.choose(item.tag)
            self._turn_to(self.condition)
        elif isinstance(item, Refit):
            self.draft.choose(item.ship.tag)
            self._turn_to(self.refit)
            self.refit.chooser.select(None)
        elif isinstance(item, Battle):
            with self.workspace.reporting():
                self.homecoming.begin(item)
                self._turn_to(self.homecoming)
                self.homecoming.preview.setFocus()

    def _leave_homecoming(self, is_home: bool) -> None:
        if is_home:
            self._turn_to(self.voyage if self.draft.fleet.voyage else self.ledger)
        else:
            self._show_first_page()

    def _turn_to(self, page: FleetPage) -> None:
        self._leave_page()
        self.pages.setTabVisible(self.pages.indexOf(page), True)
        self.pages.setCurrentWidget(page)

    def _leave_page(self) -> None:
        """Focus the list, or Qt picks the next page's first field, where a stray key does harm."""
        if (field := self.focusWidget()) and self.pages.currentWidget().isAncestorOf(field):
            self.ships.list.setFocus()

    def _find(self) -> None:
        self._turn_to(self.adding)
        self.adding.chooser.start_search()

    def _print(self) -> None:
        self.workspace.show_tab(SHEETS_TAB, fleet_printout(self.draft.fleet))

    def _offer_pages(self) -> None:
        has_ships, front = bool(self.draft.fleet.ships), self.pages.currentWidget()
        if isinstance(front, FleetPage) and front.NEEDS_A_SHIP and not has_ships:
            self._turn_to(self.adding)
            return
        for at, page in enumerate(self._pages.values()):
            is_standing = not page.IS_TEMPORARY if has_ships else page in (self.ledger, self.adding)
            self.pages.setTabVisible(at, is_standing or page is front)
        self.notices.is_bringing_home = front is self.homecoming
        self.notices.follow()

    def _show_first_page(self) -> None:
        self._turn_to(self.condition if self.draft.fleet.ships else self.adding)
