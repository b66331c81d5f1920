"""The fleet being edited, and which of its ships is in view."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.errors import ShipwrightError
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


class Draft(QObject):
    changed = Signal()  # the fleet, or the chosen ship

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = Document(FLEET_FILE, Fleet(workspace.catalog), workspace, owner)
        self._tag = ""
        self.document.changed.connect(self.changed)

    @property
    def fleet(self) -> Fleet:
        return self.document.value

    @property
    def ship(self) -> FleetShip | None:
        return self.fleet.find(self._tag) or next(iter(self.fleet.ships), None)

    @property
    def house_rules_differ(self) -> bool:
        return bool(self.fleet.ships) and self.fleet.catalog.house != self.workspace.catalog.house

    def choose(self, tag: str) -> None:
        if tag != self._tag:
            self._tag = tag
            self.changed.emit()

    def edit(self, what: str, change: Callable[[Fleet], Fleet], field: Hashable = None) -> bool:
        """One undoable step. If it is refused, the reason is shown and nothing changes."""
        try:
            self.document.edit(change(self.fleet), what, field)
        except ShipwrightError as error:
            self.workspace.warn(str(error))
            self.changed.emit()  # the field goes back to what the fleet holds
            return False
        return True

    def edit_ship(
        self, what: str, change: Callable[[FleetShip], FleetShip], *, merge: bool = False
    ) -> None:
        if ship := self.ship:
            field = (ship.tag, what) if merge else None
            self.edit(what, lambda fleet: fleet.with_ship(change(ship)), field)

    def adopt_house_rules(self) -> bool:
        return self.edit("change house rules", lambda fleet: fleet.under(self.workspace.catalog))
