"""The design being edited: the one route for every edit in the Design tab."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.campaign.other_rules import OtherRules
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import HOUSE, mark_of
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules import embedded
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ship import Ship, evaluate
from shipwright.ui.designer.ship_document import ShipDocument, custom_rules_of
from shipwright.ui.workspace import Workspace

Change = Callable[[Design], Design]
Arming = Callable[[Outfit], Design]


class DesignDraft(QObject):
    """The open design, its undo history and the edits that pages make to it."""

    changed = Signal()

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = ShipDocument(workspace, owner)
        self._compared: tuple[object, OtherRules] = None, OtherRules()
        self.document.changed.connect(self._evaluate)
        self.document.replaced.connect(workspace.ship_opened)
        workspace.ship_changed.connect(self.changed)
        workspace.fleet_changed.connect(self._follow_the_fleet)
        workspace.edit_requested.connect(self._take_edit)

    @property
    def ship(self) -> Ship:
        return self.workspace.ship

    @property
    def basis(self) -> tuple[object, ...]:
        """All but the design that the ship's figures depend on. A new catalog always differs."""
        return id(self.ship.catalog), self.ship.catalog, self.ship.rules, mark_of(HOUSE)

    @property
    def other_rules(self) -> OtherRules:
        """How the rules that the open file was made under differ from the campaign's."""
        workspace, design = self.workspace, self.document.value
        if workspace.refitting or workspace.keeps_own_rules or self.document.is_template:
            return OtherRules()
        catalog = workspace.catalog
        basis = design.carried, id(catalog), catalog.house
        if self._compared[0] != basis:  # comparing is slow, so the last answer is kept
            self._compared = basis, custom_rules_of(design, catalog)
        custom = self._compared[1]
        if not workspace.book:
            return custom
        own = evaluate(design, catalog).rules
        if own.id == workspace.book:
            return custom
        headline = f"Built for {own.name}, and converted to your rulebook. {custom.headline}"
        return OtherRules(headline.strip(), custom.differences)

    def keep_own_rules(self) -> None:
        """Show the ship under its own book and custom rules, for as long as it is open."""
        design, catalog = self.document.value, self.workspace.catalog
        rules = evaluate(design, catalog).rules.id
        own = embedded.embedded_catalog(design, catalog).for_book(catalog.book and rules)
        self.workspace.design_under(own=(own, rules))
        self._evaluate()

    def use_campaign_rules(self) -> None:
        """Change the design to the campaign's book and custom rules."""
        catalog = self.workspace.catalog
        book = {"rules": catalog.book} if catalog.book else {}
        self.edit(
            "change of rules", lambda old: embedded.adopt_house_rules(old, catalog).changed(**book)
        )

    def edit(self, what: str, change: Change, field: Hashable = None) -> None:
        """Make an undoable edit called `what`. Edits in a row to one `field` are one step."""
        try:
            self.document.edit(change(self.document.value), what, field)
        except ShipwrightError as error:
            self.workspace.warn(f"That change was not made: {error}")
            self.changed.emit()  # the field goes back to what the design holds

    def choose(self, what: str, field: Hashable = None, /, **choices: Any) -> None:
        """Set some of the design's fields, as an undoable edit."""
        self.edit(what, lambda design: design.changed(**choices), field)

    def try_arming(self, arming: Arming) -> Ship | None:
        """Return the ship that an edit to the weapons would make."""
        return self.try_edit(lambda _: arming(self.ship.known_outfit()))

    def arm(self, arming: Arming) -> None:
        """Make an edit to the weapons."""
        self.edit("weapons", lambda _: arming(self.ship.known_outfit()))

    def switch_rules(self, rules: str) -> None:
        if rules != self.ship.rules.id and self.workspace.refitting:
            self.workspace.tell("A fleet’s ships share one rule set. Change it in the Fleet tab.")
            self.changed.emit()
            return
        if rules != self.ship.rules.id:
            self.workspace.rules = None
            self.workspace.design_under()
            self._evaluate()
        if rules != self.ship.rules.id:
            self.choose("rule set", rules=rules)

    def try_edit(self, change: Change) -> Ship | None:
        """Return the ship that an edit would make; None if it would pass a limit."""
        try:
            return self.workspace.evaluated(change(self.document.value))
        except ShipwrightError:
            return None

    def _follow_the_fleet(self) -> None:
        self.document.follow_the_fleet()
        if self.document.path is None:
            self._evaluate()

    def _take_edit(self, what: str, design: Design) -> None:
        self.edit(what, lambda _: design)

    def _evaluate(self) -> None:
        self.workspace.set_ship(self.workspace.evaluated(self.document.value))
