"""Where other tabs meet the Combat tab without importing it: `workspace.combat`.

- `combat.stage(entrants)` puts ships in the set-up, each on her `Entrant.side`.
- `combat.show(battle)` opens a fight on the board.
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
    from shipwright.battle.history import Battle
    from shipwright.battle.setup import Entrant

COMBAT_TAB = "Combat"


@dataclass(frozen=True)
class CombatButton:
    """`target` is a "module:name" under `ui`, imported when the button is first pressed.

    In the set-up it is called as `target(workspace, parent, matchup, seed)`, and beside a result
    as `target(workspace, parent, battle)`. A `ShipwrightError` from it is shown as a warning.
    """

    text: str
    target: str
    tip: str = ""
    needs_tags: bool = False  # offered only when some ship has a `tag`


class CombatLink(QObject):
    changed = Signal()  # `battle` is another one, or has had an order, an undo or a redo
    ended = Signal()  # an order has just finished the fight; an undo may yet take that back
    handed_over = Signal(object)  # the workspace hands these to the Combat tab

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.battle: Battle | None = None  # to read only

    def stage(self, entrants: Iterable[Entrant]) -> None:
        """Bring the set-up forward with these ships added, in place of any with the same `tag`.

        The set-up turns to the rule set of these ships, since a `condition` belongs to one. Sides
        count from 0.
        """
        self.handed_over.emit(tuple(entrants))

    def show(self, battle: Battle) -> None:
        """Bring the board forward with this fight, at its cursor. The tab works on a copy."""
        self.handed_over.emit(battle)

    def report(self, battle: Battle | None, *, ended: bool = False) -> None:
        """For the Combat tab alone to call."""
        self.battle = battle
        self.changed.emit()
        if ended:
            self.ended.emit()
