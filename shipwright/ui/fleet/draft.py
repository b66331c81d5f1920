"""The fleet being edited, and which of its ships is in view."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.errors import ShipwrightError
from shipwright.design.money import Money
from shipwright.storage import fleets
from shipwright.ui.document import Document, FileKind
from shipwright.ui.workspace import Workspace

FLEET_FILE = FileKind[Fleet](
    noun="fleet",
    suffix=fleets.SUFFIX,
    title=lambda fleet: fleet.title,
    load=fleets.load_fleet,
    save=fleets.save_fleet,
    to_text=fleets.fleet_text,
    from_text=fleets.parse_fleet,
)


class FleetDraft(QObject):
    changed = Signal()  # the fleet, or the chosen ship

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = Document(FLEET_FILE, Fleet(workspace.catalog), workspace, owner)
        self._tag = ""
        self._stored = self._shown = self.document.value
        self._in_force = workspace.catalog
        self.document.changed.connect(self.changed)
        workspace.catalog_changed.connect(self.changed)

    @property
    def fleet(self) -> Fleet:
        """The fleet, in the words of the table's book. That is no change to the document.

        Until it has a ship it follows the rules in force, which the first one then brings with her.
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
        return self.fleet.find(self._tag) or next(iter(self.fleet.ships), None)

    def choose(self, tag: str) -> None:
        if tag != self._tag:
            self._tag = tag
            self.changed.emit()

    def edit(self, what: str, change: Callable[[Fleet], Fleet], field: Hashable = None) -> bool:
        """One undoable step. If it is refused, the reason is shown and nothing changes."""
        try:
            if (changed := change(self.fleet)) != self.fleet:
                self.document.edit(changed, what, field)
        except ShipwrightError as error:
            self.workspace.warn(str(error))
            self.changed.emit()  # the field goes back to what the fleet holds
            return False
        return True

    def record(self, what: str, change: Callable[[Fleet], Fleet]) -> bool:
        """A step that makes a row in the ledger, which is announced."""
        if is_done := self.edit(what, change):
            entry = self.fleet.ledger[-1]
            marks = f": {self.money.amount(abs(entry.marks))}" if entry.marks else ""
            self.workspace.tell(f"{entry.text}{marks}.")
        return is_done

    def edit_ship(
        self, what: str, change: Callable[[FleetShip], FleetShip], *, merge: bool = False
    ) -> None:
        if ship := self.ship:
            field = (ship.tag, what) if merge else None
            self.edit(what, lambda fleet: fleet.with_ship(change(ship)), field)
