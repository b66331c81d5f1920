"""What every tab and dialog shares, so that none reaches through the main window."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSettings, Signal

from shipwright.campaign.campaign import Campaign
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import show_house_marks
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.ui.campaign.known import BOOK, KnownCampaigns
from shipwright.ui.campaign.saver import CampaignSaver
from shipwright.ui.folders import Folders
from shipwright.ui.library import Library
from shipwright.ui.recent import RecentFiles
from shipwright.ui.recovery import Recovery

if TYPE_CHECKING:
    from shipwright.battle.history import Battle
    from shipwright.campaign.fleet import Fleet
    from shipwright.campaign.fleet_ship import FleetShip

DESIGN_TAB, FLEET_TAB = "Design", "Fleet"
USUAL_HULL = "sailing-ship"
HIDE_MARKS = "view/hide_marks"
NEW_RULES = "new rules"  # the field of the fleet's undoable step, so that several are one

Button = tuple[str, Callable[[], object]]


@dataclass(frozen=True)
class Message:
    """Something to tell the user, with any buttons that answer it."""

    text: str
    buttons: tuple[Button, ...] = ()
    is_problem: bool = False
    stays: bool = False  # until it is closed, though it is no problem and has no buttons
    topic: object = field(default=None, compare=False)  # a later one on it takes its place


class Workspace(QObject):
    """The state of one open campaign. Switching makes a new workspace, with new tabs."""

    campaign_changed = Signal()  # in any way
    catalog_changed = Signal()
    fleet_changed = Signal()
    battle_changed = Signal()  # `battle` is another one, or has had an order, an undo or a redo
    ship_changed = Signal()
    ship_opened = Signal()  # the designer has another ship, not an edit of the last
    edit_requested = Signal(str, object)  # what to call the step, and the new design
    fleet_edit_requested = Signal(str, object, object)  # as `Document.edit` takes them
    view_changed = Signal()  # `book` or `marks_shown`; `catalog_changed` has just been sent
    saved = Signal(Path)  # any document
    closing = Signal()  # the campaign is being closed or switched: background work must end
    told = Signal(Message)
    withdrawn = Signal(object)  # the topic of a message that no longer holds
    file_requested = Signal(Path)
    tab_requested = Signal(str, object)
    tab_needed = Signal(str)

    def __init__(self, home: Folders, catalog: Catalog, folder: Path | None = None) -> None:
        """Open the campaign in `folder`, or else the last one.

        Any custom rules in `catalog` are used in place of the campaign's.
        """
        super().__init__()
        self.home = home
        self.settings = QSettings(str(home.settings), QSettings.Format.IniFormat, self)
        self.marks_shown = not self.settings.value(HIDE_MARKS, False, bool)
        show_house_marks(self.marks_shown)
        self.campaigns = known = KnownCampaigns(home, self.settings)
        self._gone = None if folder else known.missing_last()
        folder = folder or (known.first if self._gone else known.last)
        known.note_opened(folder)
        self.folders = replace(home, documents=folder)
        self._saver = CampaignSaver(known, folder, self)
        self._saver.failed.connect(partial(self.warn, topic=self._saver))
        self._saver.written.connect(partial(self.withdraw, self._saver))
        self.campaign_settings = self._saver.settings  # on this computer, for this campaign
        self.campaign: Campaign = self._saver.open(catalog)
        is_own = not catalog.house and not self._saver.folder.house_error
        self.house_path = self.campaign.house_file if is_own else None  # of the rules in force
        self.battle: Battle | None = None  # the fight on the board, to read only
        self._rules: str | None = None
        self._refitting = ""  # the tag of the fleet's ship that is open in the designer
        self._own_rules: tuple[Catalog, str] | None = None  # that the designer's ship keeps
        self.ship: Ship = self.evaluated(self.new_design())  # the one open in the designer
        self.recent = RecentFiles(self.campaign_settings, self)
        self.recovery = Recovery(known.recovery_of(folder))
        self.library = Library(folder, self.recent, self.catalog, self)
        self.library.unreadable.connect(partial(self.warn, topic=self.library))
        self.library.all_readable.connect(partial(self.withdraw, self.library))
        self.library.show_fleet(self.campaign.ships)

    @property
    def catalog(self) -> Catalog:
        return self.campaign.catalog

    @property
    def book(self) -> str | None:
        """The one book that the campaign plays; None for all of them."""
        return self.campaign.book

    @property
    def refitting(self) -> FleetShip | None:
        """The fleet's ship that is open in the designer, as it is in the fleet."""
        fleet = self.campaign.fleet
        ship = fleet.find(self._refitting) if fleet and self._refitting else None
        return None if not ship or ship.lost else ship

    @property
    def keeps_own_rules(self) -> bool:
        """Whether the designer's ship is shown under the rules that its file was made with."""
        return self._own_rules is not None

    @property
    def rules(self) -> str | None:
        """The rule set that overrides each design's own: from `--rules`, or the one book."""
        return self._rules or self.book

    @rules.setter
    def rules(self, rules: str | None) -> None:
        self._rules = rules

    def new_design(self) -> Design:
        """Make a design with a bare hull from the campaign's book."""
        hulls = [hull.id for hull in Offer.of(self.catalog).ship_hulls]
        hull = USUAL_HULL if USUAL_HULL in hulls or not hulls else hulls[0]
        design = Design(hull=hull, house=self.catalog.house.title)
        return design.changed(rules=self.book) if self.book else design

    def files(self, suffix: str) -> list[Path]:
        """List the campaign's files of one kind."""
        return self._saver.folder.files(suffix)

    def warn_of_unread_files(self) -> None:
        """Say what could not be read as the campaign was opened."""
        folder = self._saver.folder
        if self._gone:
            self.warn(
                f"Your last campaign was not opened, because {self._gone} is not there.",
                ("Try again", partial(self.open_path, self._gone)),
                ("Make the folder again", partial(self._make_again, self._gone)),
            )
        if self._saver.file_problem:
            self.warn(self._saver.file_problem)
        if error := folder.house_error:
            self.warn(
                f"Your custom rules are not in force, because they could not be read. {error}",
                ("Stop looking for them", partial(self.set_house_file, None)),
            )
        if folder.fleet_error:
            self.warn(
                f"The campaign’s fleet was not opened. {folder.fleet_error}",
                ("Stop looking for it", self._forget_the_unread_fleet),
            )

    def _forget_the_unread_fleet(self) -> None:
        if not self.campaign.ships:  # or else another fleet has taken its place since
            self.set_fleet_file(None)

    def _make_again(self, folder: Path) -> None:
        """Open an empty folder in place of a lost one, which brings back its unsaved work."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.warn(f"{folder} could not be made: {error.strerror}.")
        else:
            self.open_path(folder)

    def _set_campaign(self, campaign: Campaign, *, typing: bool = False) -> None:
        before, self.campaign = self.campaign, campaign
        self._saver.keep(campaign, after_a_pause=typing)
        if campaign.fleet is not before.fleet:
            self.library.show_fleet(campaign.ships)
            self.fleet_changed.emit()
        self.campaign_changed.emit()

    def rename_campaign(self, name: str) -> None:
        self._set_campaign(replace(self.campaign, name=name), typing=True)

    def write_notes(self, notes: str) -> None:
        self._set_campaign(replace(self.campaign, notes=notes), typing=True)

    def set_house_file(self, path: Path | None) -> None:
        self.house_path = path
        self._set_campaign(replace(self.campaign, house_file=path))

    def set_fleet_file(self, path: Path | None) -> None:
        self._set_campaign(replace(self.campaign, fleet_file=path))

    def note_saved_fight(self, path: Path, title: str, *, finished: bool) -> None:
        self._set_campaign(self.campaign.with_fight_saved(path, title, finished=finished))

    def set_fleet(self, fleet: Fleet) -> None:
        """Publish the Fleet tab's fleet. Others use `edit_fleet`."""
        if fleet is not self.campaign.fleet:
            self._set_campaign(self.campaign.with_fleet(fleet), typing=True)

    def edit_fleet(
        self, what: str, change: Callable[[Fleet], Fleet], field: Hashable = None
    ) -> None:
        """Change the fleet, as a step that the Fleet tab can undo."""
        self.prepare_tab(FLEET_TAB)
        assert self.campaign.fleet
        self.fleet_edit_requested.emit(what, change(self.campaign.fleet), field)

    def set_battle(self, battle: Battle | None) -> None:
        """Publish the Combat tab's fight."""
        self.battle = battle
        self.battle_changed.emit()

    def choose_book(self, book: str | None) -> None:
        """Hide all but one book's ships, parts and words; None shows every book's."""
        self._rules = None
        self.campaign_settings.setValue(BOOK, "")  # the question has been answered
        self.withdraw(BOOK)
        self._set_campaign(self.campaign.with_book(book))
        self._redraw()

    def show_marks(self, shown: bool) -> None:
        """Show or hide the † on numbers that no book prints."""
        self.marks_shown = shown
        show_house_marks(shown)
        self.settings.setValue(HIDE_MARKS, not shown)
        self._redraw()

    def _redraw(self) -> None:
        self.set_catalog(self.catalog)
        self.view_changed.emit()

    def set_catalog(self, catalog: Catalog) -> None:
        """Put other custom rules in force: every ship is priced and checked again."""
        if self.campaign.ships and catalog.house != self.catalog.house:
            self.prepare_tab(FLEET_TAB)  # which keeps the fleet's steps to undo
        before = self.campaign.fleet
        self._set_campaign(self.campaign.with_rules(catalog))
        if self.campaign.fleet is not before:
            self.fleet_edit_requested.emit("change of rules", self.campaign.fleet, NEW_RULES)
        self.ship = self.evaluated(self.ship.design)
        self.library.reprice(self.catalog)
        self.catalog_changed.emit()
        self.set_ship(self.ship)

    def design_under(self, *, refit: str = "", own: tuple[Catalog, str] | None = None) -> None:
        """Choose the rules for the designer's ship: by default, the campaign's.

        `refit` is the tag of a fleet's ship, and `own` a catalog and a rule set.
        """
        self._refitting, self._own_rules = refit, own

    def evaluated(self, design: Design) -> Ship:
        """Price and check a design as the designer shows it."""
        if ship := self.refitting:
            return evaluate(design, ship.catalog, ship.built.rules.id)
        return evaluate(design, *(self._own_rules or (self.catalog, self.rules)))

    def set_ship(self, ship: Ship) -> None:
        """Publish the designer's ship. Others use `open_design`."""
        self.ship = ship
        self.library.show_open(ship, self._refitting)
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

    def tell(self, text: str, *buttons: Button, topic: object = None, stays: bool = False) -> None:
        """Show a brief message. One with buttons stays until it is answered or closed."""
        self.told.emit(Message(text, buttons, stays=stays, topic=topic))

    def warn(self, text: str, *buttons: Button, topic: object = None) -> None:
        """Show a problem, which stays in view until it is closed."""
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
        """Stop background work, and write the campaign's file and the settings."""
        self.closing.emit()
        self._saver.flush()
        self.library.stop()
        self.recovery.release()
        self.settings.sync()
        self.campaign_settings.sync()
