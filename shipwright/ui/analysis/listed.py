"""The library's ships, as enemies."""

from collections.abc import Sequence

from shipwright.analysis.enemies import likely_enemies
from shipwright.design.design import Design
from shipwright.design.ship import Ship
from shipwright.ui.library import Shelf
from shipwright.ui.workspace import Workspace


def listed_enemies(workspace: Workspace, of: Sequence[Ship]) -> list[Ship]:
    """The ready-made and saved ships that are fit to meet these."""
    entries = sorted(workspace.library.entries(), key=lambda entry: str(entry.path))

    def on(shelf: Shelf) -> list[Design]:
        return [each.ship.design for each in entries if each.ship and each.shelf is shelf]

    return likely_enemies(of, on(Shelf.READY_MADE), on(Shelf.MINE))
