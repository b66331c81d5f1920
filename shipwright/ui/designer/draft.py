"""The design being edited: the one route for every edit in the Design tab."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import HOUSE, mark_of
from shipwright.design.design import Design
from shipwright.design.outfit import Outfit
from shipwright.design.ship import Ship, evaluate
from shipwright.ui.designer.ship_document import ShipDocument
from shipwright.ui.workspace import Workspace

Change = Callable[[Design], Design]
Arming = Callable[[Outfit], Design]


class DesignDraft(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = ShipDocument(workspace, owner)
        self.document.changed.connect(self._evaluate)
        self.document.replaced.connect(workspace.ship_opened)
        workspace.ship_changed.connect(self.changed)
        workspace.edit_requested.connect(self._take_edit)

    @property
    def ship(self) -> Ship:
        return self.workspace.ship

    @property
    def basis(self) -> tuple[object, ...]:
        """All but the design that her figures depend on. A new catalog always differs."""
        return id(self.ship.catalog), self.ship.catalog, self.ship.rules, mark_of(HOUSE)

    def edit(self, what: str, change: Change, field: Hashable = None) -> None:
        try:
            self.document.edit(change(self.document.value), what, field)
        except ShipwrightError as error:
            self.workspace.warn(f"That change was not made: {error}")
            self.changed.emit()  # the field goes back to what the design holds

    def choose(self, what: str, field: Hashable = None, /, **choices: Any) -> None:
        self.edit(what, lambda design: design.changed(**choices), field)

    def imagine_arming(self, arming: Arming) -> Ship | None:
        return self.imagine(lambda _: arming(self.ship.known_outfit()))

    def arm(self, arming: Arming) -> None:
        self.edit("weapons", lambda _: arming(self.ship.known_outfit()))

    def switch_rules(self, rules: str) -> None:
        if rules != self.ship.rules.id:
            self.workspace.rules = None
            self._evaluate()
        if rules != self.ship.rules.id:
            self.choose("rule set", rules=rules)

    def imagine(self, change: Change) -> Ship | None:
        """The ship that an edit would make; None if it would pass a limit."""
        try:
            return self._evaluated(change(self.document.value))
        except ShipwrightError:
            return None

    def _take_edit(self, what: str, design: Design) -> None:
        self.edit(what, lambda _: design)

    def _evaluated(self, design: Design) -> Ship:
        return evaluate(design, self.workspace.catalog, self.workspace.rules)

    def _evaluate(self) -> None:
        self.workspace.set_ship(self._evaluated(self.document.value))
