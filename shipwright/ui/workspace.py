"""What every tab and dialog shares, so that none reaches through the main window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.ui.combat_link import COMBAT_TAB, CombatLink
from shipwright.ui.folders import Folders
from shipwright.ui.library import Library
from shipwright.ui.recent import RecentFiles
from shipwright.ui.recovery import Recovery

DESIGN_TAB = "Design"

Button = tuple[str, Callable[[], object]]


@dataclass(frozen=True)
class Message:
    text: str
    buttons: tuple[Button, ...] = ()
    is_problem: bool = False


class Workspace(QObject):
    catalog_changed = Signal()
    ship_changed = Signal()
    closing = Signal()  # background work must end
    told = Signal(Message)
    file_requested = Signal(Path)
    tab_requested = Signal(str, object)

    def __init__(self, folders: Folders, catalog: Catalog) -> None:
        super().__init__()
        self.folders = folders
        self.catalog = catalog
        self.house_path: Path | None = None  # the file that the house rules in force came from
        self.rules: str | None = None  # from --rules: shown in place of each design's own
        self.ship: Ship = evaluate(self.new_design(), catalog)  # the one open in the designer
        self.settings = QSettings(str(folders.settings), QSettings.Format.IniFormat, self)
        self.recent = RecentFiles(self.settings, self)
        self.recovery = Recovery(folders.recovery)
        self.library = Library(folders.documents, self.recent, catalog, self)
        self.library.unreadable.connect(self.warn)
        self.combat = CombatLink(self)
        self.combat.handed_over.connect(partial(self.show_tab, COMBAT_TAB))

    def new_design(self) -> Design:
        return Design(hull="sailing-ship", house=self.catalog.house.title)

    def set_catalog(self, catalog: Catalog) -> None:
        """Put other house rules in force: every ship is priced and checked again."""
        self.catalog = catalog
        self.ship = evaluate(self.ship.design, catalog, self.rules)
        self.library.reprice(catalog)
        self.catalog_changed.emit()
        self.set_ship(self.ship)

    def set_ship(self, ship: Ship) -> None:
        """For the designer alone to call; others use `open_design`."""
        self.ship = ship
        self.library.show_open(ship)
        self.ship_changed.emit()

    def open_design(self, design: Design) -> None:
        """Show a design in the designer as a new, unsaved ship."""
        self.show_tab(DESIGN_TAB, design)

    def open_path(self, path: Path) -> None:
        """Open any of the app's files, in the tab that handles its suffix."""
        self.file_requested.emit(path)

    def show_tab(self, title: str, item: object = None) -> None:
        """Bring a tab to the front, and pass any item to its `receive`."""
        self.tab_requested.emit(title, item)

    def tell(self, text: str, *buttons: Button) -> None:
        """A passing remark; with buttons, it stays until it is answered or closed."""
        self.told.emit(Message(text, buttons))

    def warn(self, text: str, *buttons: Button) -> None:
        """A problem, which stays in view until it is closed."""
        self.told.emit(Message(text, buttons, is_problem=True))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a `ShipwrightError` as a warning, and carry on after the block."""
        try:
            yield
        except ShipwrightError as error:
            self.warn(str(error))

    def close(self) -> None:
        self.closing.emit()
        self.library.stop()
        self.recovery.release()
        self.settings.sync()
