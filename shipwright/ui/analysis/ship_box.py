"""A drop-down list for choosing one ship: from the library, the fleet or the designer."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import Signal

from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.ui.library import ListedShip, Shelf
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.workspace import Workspace

# A file, the designer, the tag of a fleet's ship, a ship as it once was, or none.
Source = Path | Shelf | str | Design | None
KEPT = "kept"


class ShipBox(Picker):
    chosen = Signal()

    def __init__(self, name: str, workspace: Workspace, nothing: str = "") -> None:
        """`nothing` is the text for choosing no ship, where that is allowed."""
        super().__init__(name)
        self._workspace, self._nothing = workspace, nothing
        self._ships: dict[object, Ship] = {}
        self._kept: Design | None = None
        self.choose(None)
        self.activated.connect(self.chosen)
        workspace.library.filled.connect(self.refresh)

    def ship(self, rules: str | None = None) -> Ship | None:
        """Return the chosen ship as it is now, under these rules or its own."""
        self.refresh()
        ship = self._ships.get(self.currentData())
        return ship and evaluate(ship.design, self._workspace.catalog, rules or ship.rules.id)

    @property
    def source(self) -> Source:
        return self._kept if self.currentData() == KEPT else cast(Source, self.currentData())

    def freeze_choice(self) -> None:
        """If the designer's ship is chosen, choose a copy that later edits do not change."""
        if self.source is Shelf.OPEN:
            self.choose(self._ships[Shelf.OPEN].design)

    def choose(self, source: Source) -> None:
        """Fill the list again, and choose this ship."""
        if isinstance(source, Design):
            self._kept = source
        entries = sorted(self._workspace.library.entries(), key=_place)
        self._ships = {
            entry.path or Shelf.OPEN: entry.ship
            for entry in entries
            if entry.ship and entry.ship.outfit
        }
        party = {ship.tag: ship for ship in self._workspace.campaign.ships}
        self._ships |= {tag: evaluate(ship.design, ship.catalog) for tag, ship in party.items()}
        if self._kept and (kept := evaluate(self._kept, self._workspace.catalog)).outfit:
            self._ships = {KEPT: kept, **self._ships}
        details: dict[object, str] = {Shelf.OPEN: "in the designer", KEPT: "earlier version"}
        details |= dict.fromkeys(party, "in the fleet")
        texts: dict[object, str] = {None: self._nothing} if self._nothing else {}
        for each, ship in self._ships.items():
            texts[each] = f"{ship.name} ({details.get(each, ship.hull_name)})"
        self.offer(texts, KEPT if isinstance(source, Design) else source)

    def choose_a_match_for(self, ship: Ship) -> None:
        """Choose the ship of the same rule set that is nearest in price."""
        self.refresh()
        others = {
            source: (other.rules.id != ship.rules.id, abs(other.price - ship.price))
            for source, other in self._ships.items()
            if isinstance(source, Path) and other.name != ship.name and other.can.join_fleet
        }
        self.choose(min(others, key=others.__getitem__, default=None))

    def refresh(self) -> None:
        self.choose(self.source)

    def showPopup(self) -> None:
        self.refresh()
        super().showPopup()


def _place(entry: ListedShip) -> tuple[int, str]:
    return list(Shelf).index(entry.shelf), entry.name.casefold()
