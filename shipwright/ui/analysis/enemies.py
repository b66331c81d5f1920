"""The library's ships, as enemies."""

from collections.abc import Sequence

from shipwright.analysis.enemies import likely_enemies
from shipwright.design.choices.abilities import Kind
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship
from shipwright.ui.library import Shelf
from shipwright.ui.workspace import Workspace


def listed_enemies(workspace: Workspace, of: Sequence[Ship], kind: Kind = "ship") -> list[Ship]:
    """List the ready-made and saved ships, forts or creatures that suit as enemies of these."""
    entries = sorted(workspace.library.entries(), key=lambda entry: str(entry.path))

    def on(*shelves: Shelf) -> list[Design]:
        return [each.ship.design for each in entries if each.ship and each.shelf in shelves]

    stock, own = on(Shelf.READY_MADE, Shelf.FOES), on(Shelf.MINE, Shelf.MY_CREATURES)
    return likely_enemies(of, stock, own, [kind])
