"""Where other tabs meet the Combat tab without importing it: `workspace.combat`.

- `combat.stage(entrants, catalog)` puts a fleet's ships in the set-up, and `combat.offer_fleet`
  lists them there. `combat.show(thing)` opens an encounter in the set-up, or a fight on the board.
- `combat.battle` is the fight on the board, if any; `changed` and `ended` tell of it.
- A `CombatButton` listed in `contents.SETUP_BUTTONS` or `contents.RESULT_BUTTONS` is offered in
  the set-up or beside a finished fight's result.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

if TYPE_CHECKING:
    from shipwright.battle.encounter import Encounter, Entrant
    from shipwright.battle.history import Battle
    from shipwright.design.catalog import Catalog

COMBAT_TAB = "Combat"


@dataclass(frozen=True)
class CombatButton:
    """`target` is a "module:name" under `ui`, imported when the button is first pressed.

    In the set-up it is called as `target(workspace, parent, encounter, seed)`, and beside a result
    as `target(workspace, parent, battle)`. A `ShipwrightError` from it is shown as a warning.
    """

    text: str
    target: str
    tip: str = ""
    needs_tags: bool = False  # offered only when some ship has a `tag`


@dataclass(frozen=True)
class Squadron:
    """Ships of a fleet, with the rules and numbers that it is played under.

    Each design's `rules` names the rule set that her `condition` belongs to.
    """

    entrants: tuple[Entrant, ...]
    catalog: Catalog
    name: str = ""


class CombatLink(QObject):
    changed = Signal()  # `battle` is another one, or has had an order, an undo or a redo
    ended = Signal()  # an order has just finished the fight; an undo may yet take that back
    fleet_changed = Signal()
    handed_over = Signal(object)  # the workspace hands these to the Combat tab

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.battle: Battle | None = None  # to read only
        self.fleet: Squadron | None = None
        self.home: set[str] = set()  # ids of the fights that the open fleet has brought home

    def stage(self, entrants: Iterable[Entrant], catalog: Catalog) -> None:
        """Bring the set-up forward with these ships added, or updated if their tags are in it.

        It turns to their rule set and their catalog.
        """
        self.handed_over.emit(Squadron(tuple(entrants), catalog))

    def offer_fleet(self, name: str, entrants: Iterable[Entrant], catalog: Catalog) -> None:
        """List the open fleet's ships in the set-up, and update those of them that are in it."""
        self.fleet = Squadron(tuple(entrants), catalog, name)
        self.fleet_changed.emit()

    def show(self, thing: Battle | Encounter) -> None:
        """Bring the Combat tab forward with this encounter, or a copy of this fight."""
        self.handed_over.emit(thing)

    def report(self, battle: Battle | None, *, ended: bool = False) -> None:
        """Tell the other tabs which fight is on the board. For the Combat tab alone to call."""
        self.battle = battle
        self.changed.emit()
        if ended:
            self.ended.emit()
