"""The one kind of undoable step: a value before, and a value after."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtGui import QUndoCommand


class Edit(QUndoCommand):
    """An undoable change of a value. Edits of one `field` in a row merge into one step."""

    def __init__(
        self, what: str, field: Hashable, show: Callable[[Any], None], before: object, after: object
    ) -> None:
        super().__init__(what)
        self.field, self._show, self.before, self.after = field, show, before, after

    def id(self) -> int:
        return -1 if self.field is None else 1  # Qt never merges an id of -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Edit) or other.field != self.field:
            return False
        self.after = other.after
        self.setObsolete(self.after == self.before)
        return True

    def redo(self) -> None:
        self._show(self.after)

    def undo(self) -> None:
        self._show(self.before)
