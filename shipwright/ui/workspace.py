"""What every tab and dialog shares, so that none reaches through the main window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import show_house_marks
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.offer import Offer
from shipwright.design.ship import Ship, evaluate
from shipwright.ui.combat_link import COMBAT_TAB, CombatLink
from shipwright.ui.folders import Folders
from shipwright.ui.library import Library
from shipwright.ui.recent import RecentFiles
from shipwright.ui.recovery import Recovery

DESIGN_TAB = "Design"
USUAL_HULL = "sailing-ship"
BOOK, HIDE_MARKS = "view/book", "view/hide_marks"

Button = tuple[str, Callable[[], object]]


@dataclass(frozen=True)
class Message:
    text: str
    buttons: tuple[Button, ...] = ()
    is_problem: bool = False
    topic: object = field(default=None, compare=False)  # a later one on it takes its place


class Workspace(QObject):
    catalog_changed = Signal()
    ship_changed = Signal()
    ship_opened = Signal()  # the designer has another ship, not an edit of the last
    edit_requested = Signal(str, object)  # what to call the step, and her design as it should be
    view_changed = Signal()  # `book` or `marks_shown`; `catalog_changed` has just been sent
    saved = Signal()  # any document
    closing = Signal()  # background work must end
    told = Signal(Message)
    withdrawn = Signal(object)  # the topic of a message that no longer holds
    file_requested = Signal(Path)
    tab_requested = Signal(str, object)
    tab_needed = Signal(str)

    def __init__(self, folders: Folders, catalog: Catalog) -> None:
        super().__init__()
        self.folders = folders
        self.house_path: Path | None = None  # the file that the house rules in force came from
        self.settings = QSettings(str(folders.settings), QSettings.Format.IniFormat, self)
        # The one book that the table plays; None for all of them.
        self.book = next((id for id in catalog.rule_sets if id == self.settings.value(BOOK)), None)
        self.marks_shown = not self.settings.value(HIDE_MARKS, False, bool)
        show_house_marks(self.marks_shown)
        self.catalog = catalog = catalog.for_book(self.book)
        self._rules: str | None = None
        self.ship: Ship = evaluate(self.new_design(), catalog)  # the one open in the designer
        self.recent = RecentFiles(self.settings, self)
        self.recovery = Recovery(folders.recovery)
        self.library = Library(folders.documents, self.recent, catalog, self)
        self.library.unreadable.connect(partial(self.warn, topic=self.library))
        self.library.all_readable.connect(partial(self.withdraw, self.library))
        self.combat = CombatLink(self)
        self.combat.handed_over.connect(partial(self.show_tab, COMBAT_TAB))

    @property
    def rules(self) -> str | None:
        """Shown in place of each design's own: from `--rules`, or else the table's one book."""
        return self._rules or self.book

    @rules.setter
    def rules(self, rules: str | None) -> None:
        self._rules = rules

    def new_design(self) -> Design:
        """A bare hull of the table's book."""
        hulls = [hull.id for hull in Offer.of(self.catalog).ship_hulls]
        hull = USUAL_HULL if USUAL_HULL in hulls or not hulls else hulls[0]
        design = Design(hull=hull, house=self.catalog.house.title)
        return design.changed(rules=self.book) if self.book else design

    def choose_book(self, book: str | None) -> None:
        """Hide all but one book's ships, parts and words; None shows every book's."""
        self.book, self._rules = book, None
        self.settings.setValue(BOOK, book or "")
        self.withdraw(BOOK)
        self._redraw()

    def show_marks(self, shown: bool) -> None:
        """Whether the window marks the numbers that no book prints."""
        self.marks_shown = shown
        show_house_marks(shown)
        self.settings.setValue(HIDE_MARKS, not shown)
        self._redraw()

    def _redraw(self) -> None:
        self.set_catalog(self.catalog)
        self.view_changed.emit()

    def set_catalog(self, catalog: Catalog) -> None:
        """Put other house rules in force: every ship is priced and checked again."""
        self.catalog = catalog = catalog.for_book(self.book)
        self.ship = evaluate(self.ship.design, catalog, self.rules)
        self.library.reprice(catalog)
        self.catalog_changed.emit()
        self.set_ship(self.ship)

    def set_ship(self, ship: Ship) -> None:
        """Publish the designer's ship. Others use `open_design`."""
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

    def prepare_tab(self, title: str) -> None:
        """Build a tab, if that has not been done, without bringing it to the front."""
        self.tab_needed.emit(title)

    def tell(self, text: str, *buttons: Button, topic: object = None) -> None:
        """A passing remark; with buttons, it stays until it is answered or closed."""
        self.told.emit(Message(text, buttons, topic=topic))

    def warn(self, text: str, *buttons: Button, topic: object = None) -> None:
        """A problem, which stays in view until it is closed."""
        self.told.emit(Message(text, buttons, is_problem=True, topic=topic))

    def withdraw(self, topic: object) -> None:
        """Take down any message on this topic."""
        self.withdrawn.emit(topic)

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
