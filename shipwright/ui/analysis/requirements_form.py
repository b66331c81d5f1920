"""The fields that say what the optimiser is to look for."""

from collections.abc import Iterable

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from shipwright.analysis.enemies import ships_near_price
from shipwright.analysis.optimiser.requirements import Requirements
from shipwright.analysis.trials import Rivals
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Part
from shipwright.design.rule_set import Topic
from shipwright.design.schema import MOST_MARKS
from shipwright.ui.analysis.enemies import listed_enemies
from shipwright.ui.analysis.ship_box import ShipBox
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.rules_switch import RulesSwitch
from shipwright.ui.widgets.text import heading
from shipwright.ui.workspace import Workspace


class RequirementsForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.budget = NumberBox("Budget", 0, MOST_MARKS)
        self.budget.setSingleStep(500)
        self.rival, self.rules = ShipBox("Rival", workspace), RulesSwitch(workspace.catalog)
        self.rules.setAccessibleName("Rules")
        self.crew, self.book = Picker("Crew"), Picker("Parts")
        self.hull, self.helm = Picker("Hull"), Picker("Helm")
        self.free_cargo = NumberBox("Room for cargo", suffix=" t or more")
        self.balanced = QCheckBox("The same weapons on each side")
        self.test_others = QCheckBox("Also test against ships of a similar price")
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        for title, fields in (
            ("The goal", (self.budget, self.rival, self.rules, self.crew)),
            ("The ship must have", (self.hull, self.helm, self.free_cargo, self.book)),
        ):
            form.addRow(heading(title))
            for field in fields:
                form.addRow(field.accessibleName(), field)
        for tick in (self.balanced, self.test_others):
            tick.setChecked(True)
            form.addRow(tick)
        form.setRowVisible(self.rules, not workspace.book)
        form.setRowVisible(self.book, not workspace.book)
        form.setRowVisible(self.helm, Offer.of(workspace.catalog).shows(Topic.HELMS))
        self.rival.choose_a_match_for(workspace.ship)
        self.follow_the_designer()
        workspace.catalog_changed.connect(self._offer_parts)

    def follow_the_designer(self) -> None:
        """Take the same money, crew and rules as the ship that is open."""
        ship = self._workspace.ship
        self.budget.setValue(min(ship.design.budget or ship.price, MOST_MARKS))
        self.rules.show_value(ship.rules.id)
        self._offer_parts(ship.design.crew)

    def requirements(self) -> Requirements | None:
        """Read the form. Return None while a number in it is invalid."""
        if not (self.budget.settle() and self.free_cargo.settle()):
            return None
        self.rival.freeze_choice()  # or a result that is opened would become its own rival
        if not (rival := self.rival.ship(self.rules.value)):
            raise ShipwrightError("Choose a rival.")
        budget = self.budget.value()
        enemies = listed_enemies(self._workspace, [rival]) if self.test_others.isChecked() else []
        return Requirements(
            budget,
            Rivals((rival,), ships_near_price(budget, enemies, [rival])),
            self.crew.currentData(),
            self.hull.currentData(),
            self.helm.currentData(),
            self.free_cargo.value(),
            self.book.currentData(),
            lopsided=not self.balanced.isChecked(),
        )

    def _offer_parts(self, crew: str | None = None) -> None:
        offer = Offer.of(self._workspace.catalog)
        self.budget.setSuffix(f" {offer.catalog.money.name}")
        self.crew.offer(_names(offer.crews), crew or self.crew.currentData())
        books = {each.id: f"{each.name} only" for each in offer.rule_sets}
        for picker, anything, choices in (
            (self.hull, "Any hull", _names(offer.ship_hulls)),
            (self.helm, "Any helm", _names(offer.helms)),
            (self.book, "From any book", books),
        ):
            picker.offer({None: anything} | choices, picker.currentData())


def _names(parts: Iterable[Part]) -> dict[str, str]:
    return {part.id: part.name for part in parts}
