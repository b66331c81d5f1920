"""The fleet being edited, and which of its ships is in view."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.new_rules import ship_changes
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.money import Money
from shipwright.storage import fleets
from shipwright.ui.contents import COMBAT_TAB, FLEET_TAB
from shipwright.ui.document import Document, FileKind
from shipwright.ui.widgets.rules_notice import first_few
from shipwright.ui.workspace import NEW_RULES, Workspace

MOST_CHANGES_TOLD = 4

FLEET_FILE = FileKind[Fleet](
    noun="fleet",
    suffix=fleets.SUFFIX,
    title=lambda fleet: fleet.title,
    load=fleets.load_fleet,
    save=fleets.save_fleet,
    to_text=fleets.fleet_text,
    from_text=fleets.parse_fleet,
)


class FleetDocument(Document[Fleet]):
    def save(self) -> bool:
        """Save the fleet. One with no file goes in the campaign's folder, with no question."""
        return super().save() if self.path else self.save_in_the_usual_place()


class FleetDraft(QObject):
    """The campaign's fleet, with its undo and its file."""

    changed = Signal()  # the fleet, or the chosen ship

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = FleetDocument(FLEET_FILE, Fleet(workspace.catalog), workspace, owner)
        self._tag = ""
        self._stored = self._shown = self.document.value
        self._in_force = workspace.catalog
        self._was_saved_before_new_rules = False
        campaign = workspace.campaign
        if campaign.fleet and (path := campaign.fleet_file):
            try:  # again, since another window may have saved it since the campaign was opened
                self.document.replace(FLEET_FILE.load(path), path)
            except ShipwrightError:  # gone or spoilt, so ours is the only copy
                self.document.replace(campaign.fleet, path, unsaved=True)
        self._path = self.document.path
        self.document.changed.connect(self._publish)
        self.document.state_changed.connect(self._remember_file)
        workspace.catalog_changed.connect(self._publish)
        workspace.fleet_edit_requested.connect(self._take_edit)
        workspace.saved.connect(self._save_with_the_rules)
        self._publish()

    @property
    def fleet(self) -> Fleet:
        """The fleet, in the terms of the campaign's book. The document is not changed.

        A fleet with no ships follows the rules in force, and keeps them once a ship is added.
        """
        stored, in_force = self.document.value, self.workspace.catalog
        if stored is not self._stored or in_force is not self._in_force:
            self._stored, self._in_force = stored, in_force
            self._shown = stored.for_book(in_force.book) if stored.ships else stored.under(in_force)
        return self._shown

    @property
    def money(self) -> Money:
        return self.fleet.catalog.money

    @property
    def ship(self) -> FleetShip | None:
        """The ship in view."""
        return self.fleet.find(self._tag) or next(iter(self.fleet.ships), None)

    def choose(self, tag: str) -> None:
        """Show the ship with this tag."""
        if tag != self._tag:
            self._tag = tag
            self.changed.emit()

    def edit(self, what: str, change: Callable[[Fleet], Fleet], field: Hashable = None) -> bool:
        """Make one undoable step. If it is refused, show the reason and return False."""
        try:
            if (changed := change(self.fleet)) != self.fleet:
                self.document.edit(changed, what, field)
        except ShipwrightError as error:
            self.workspace.warn(str(error))
            self.changed.emit()  # the field goes back to what the fleet holds
            return False
        return True

    def record(self, what: str, change: Callable[[Fleet], Fleet]) -> bool:
        """Make an edit that adds a ledger row, and announce that row."""
        if is_done := self.edit(what, change):
            entry = self.fleet.ledger[-1]
            marks = f": {self.money.amount(abs(entry.marks))}" if entry.marks else ""
            self.workspace.tell(f"{entry.text}{marks}.")
        return is_done

    def edit_ship(
        self, what: str, change: Callable[[FleetShip], FleetShip], *, merge: bool = False
    ) -> None:
        """Edit the ship in view. With `merge`, like edits in a row are one step."""
        if ship := self.ship:
            field = (ship.tag, what) if merge else None
            self.edit(what, lambda fleet: fleet.with_ship(change(ship)), field)

    def send_to_a_fight(self, ships: Sequence[FleetShip]) -> None:
        self.workspace.show_tab(COMBAT_TAB, tuple(ship for ship in ships if not ship.lost))

    def _publish(self) -> None:
        self.workspace.set_fleet(self.fleet)
        self.changed.emit()

    def _remember_file(self) -> None:
        if self.document.path != self._path:
            self._path = self.document.path
            self.workspace.set_fleet_file(self._path)

    def _take_edit(self, what: str, fleet: Fleet, field: Hashable) -> None:
        before = self.workspace.campaign.fleet_before_new_rules
        if field == NEW_RULES and before is self._shown:  # the first of a row of changes
            self._was_saved_before_new_rules = bool(self.document.path) and not self.document.dirty
        self.document.edit(fleet, what, field)
        if field == NEW_RULES and before:
            self.workspace.withdraw(NEW_RULES)
            if changes := ship_changes(before, fleet):
                text = f"This changes the fleet.\n{first_few(changes, MOST_CHANGES_TOLD)}"
                self.workspace.tell(text, ("Show the fleet", self._show), topic=NEW_RULES)

    def _show(self) -> None:
        self.workspace.show_tab(FLEET_TAB)

    def _save_with_the_rules(self, path: Path) -> None:
        """Save the fleet along with the custom rules, if they are all that has changed it."""
        workspace = self.workspace
        only_rules = self._was_saved_before_new_rules and workspace.campaign.fleet_before_new_rules
        if path == workspace.house_path and only_rules and self.document.dirty:
            self.document.save()
