"""The Fleet tab: the ships on the left, and a page for each thing to do with them."""

from pathlib import Path
from types import MappingProxyType

from PySide6.QtWidgets import QTabWidget

from shipwright.battle.history import Battle
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.roster import fleet_printout
from shipwright.core.errors import ShipwrightError
from shipwright.ui import prompts
from shipwright.ui.contents import SHEETS_TAB
from shipwright.ui.fleet.add_page import AddPage
from shipwright.ui.fleet.condition_page import ConditionPage
from shipwright.ui.fleet.draft import FLEET_FILE, FleetDraft
from shipwright.ui.fleet.fights import Liaison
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

LAST_FLEET = "fleet/file"


class FleetTab(Tab):
    command_texts = MappingProxyType({Command.NEW: "&New fleet"})

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.draft = draft = FleetDraft(workspace, self)
        self.document = draft.document
        self.set_document(self.document)
        actions = {"New": self.new, "Open…": self.choose_file, "Save": self.document.save}
        self.bar, self.notices = FileBar(draft, actions), Notices(draft)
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
            "Homecoming": self.homecoming,
        }
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName("Pages of the fleet")
        for title, page in self._pages.items():
            self.pages.addTab(page, title)
        body = row(self.ships, self.pages, spacing=0)
        self.setLayout(column(self.bar, self.notices, body, spacing=0))

        self.first_focus = self.ships.list
        self._liaison = Liaison(draft)
        self.homecoming.ended.connect(self._leave_homecoming)
        self.pages.currentChanged.connect(self._offer_pages)
        self.pages.tabBarClicked.connect(self._leave_page)
        draft.changed.connect(self._offer_pages)
        self.document.replaced.connect(self._show_first_page)
        self._show_first_page()
        self._open_last_fleet()
        self.document.state_changed.connect(self._remember_file)

    def commands(self) -> Commands:
        commands = super().commands() | {Command.NEW: self.new, Command.FIND: self._find}
        return commands | ({Command.PRINT: self._print} if self.draft.fleet.ships else {})

    def new(self) -> None:
        if self.document.may_discard():
            self.document.replace(Fleet(self.workspace.catalog))
            self.bar.name.setFocus()

    def choose_file(self) -> None:
        path = self.document.path
        folder = path.parent if path else self.workspace.folders.documents
        if chosen := prompts.path_to_open(self, folder, "Fleets", [FLEET_FILE.suffix]):
            self.open_file(chosen)

    def receive(self, item: object) -> None:
        if isinstance(item, Battle):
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
            is_standing = not page.IS_ERRAND if has_ships else not page.NEEDS_A_SHIP
            self.pages.setTabVisible(at, is_standing or page is front)
        self.notices.is_bringing_home = front is self.homecoming
        self.notices.follow()

    def _show_first_page(self) -> None:
        self._turn_to(self.condition if self.draft.fleet.ships else self.adding)

    def _open_last_fleet(self) -> None:
        if name := str(self.workspace.settings.value(LAST_FLEET, "")):
            try:
                self.document.replace(FLEET_FILE.load(Path(name)), Path(name))
            except ShipwrightError as error:
                self.workspace.warn(f"Your last fleet was not opened. {error}")

    def _remember_file(self) -> None:
        self.workspace.settings.setValue(LAST_FLEET, str(self.document.path or ""))
