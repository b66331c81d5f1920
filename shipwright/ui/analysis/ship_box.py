"""One ship from the library, in the room of one field."""

from pathlib import Path

from PySide6.QtCore import Signal

from shipwright.design.ship import Ship, evaluate
from shipwright.ui.library import ListedShip, Shelf
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.workspace import Workspace

Source = Path | Shelf | None  # her file, the designer, or no ship


class ShipBox(Picker):
    chosen = Signal()

    def __init__(self, name: str, workspace: Workspace, nothing: str = "") -> None:
        """`nothing` is the text for choosing no ship, where that is allowed."""
        super().__init__(name)
        self._workspace, self._nothing = workspace, nothing
        self._ships: dict[Source, Ship] = {}
        self.choose(None)
        self.activated.connect(self.chosen)
        workspace.library.filled.connect(self.refresh)

    def ship(self, rules: str | None = None) -> Ship | None:
        """As the library now has her, under these rules or her own."""
        self.refresh()
        ship = self._ships.get(self.currentData())
        return ship and evaluate(ship.design, self._workspace.catalog, rules or ship.rules.id)

    def choose(self, source: Source) -> None:
        entries = sorted(self._workspace.library.entries(), key=_place)
        self._ships = {
            entry.path or Shelf.OPEN: entry.ship
            for entry in entries
            if entry.ship and entry.ship.outfit
        }
        texts: dict[Source, str] = {None: self._nothing} if self._nothing else {}
        for each, ship in self._ships.items():
            detail = "in the designer" if each is Shelf.OPEN else ship.hull_name
            texts[each] = f"{ship.name} ({detail})"
        self.offer(texts, source)

    def choose_a_match_for(self, ship: Ship) -> None:
        """Another of her rule set, and the nearest in price."""
        self.refresh()
        others = {
            source: (other.rules.id != ship.rules.id, abs(other.price - ship.price))
            for source, other in self._ships.items()
            if source is not Shelf.OPEN and other.name != ship.name
        }
        self.choose(min(others, key=others.__getitem__, default=None))

    def refresh(self) -> None:
        self.choose(self.currentData())

    def showPopup(self) -> None:
        self.refresh()
        super().showPopup()


def _place(entry: ListedShip) -> tuple[int, str]:
    return list(Shelf).index(entry.shelf), entry.name.casefold()
