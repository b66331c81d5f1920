"""The fields that make a brief for the optimiser."""

from PySide6.QtWidgets import QFormLayout, QWidget

from shipwright.analysis.brief import Brief
from shipwright.core.errors import ShipwrightError
from shipwright.design.table import MOST_MARKS
from shipwright.ui.analysis.ship_box import ShipBox
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.rules_switch import RulesSwitch
from shipwright.ui.widgets.text import heading
from shipwright.ui.workspace import Workspace


class BriefForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.budget = NumberBox("Budget", 0, MOST_MARKS, " Marks")
        self.budget.setSingleStep(500)
        self.rival, self.rules = ShipBox("Rival", workspace), RulesSwitch(workspace.catalog)
        self.rules.setAccessibleName("Rules")
        self.crew, self.book = Picker("Crew"), Picker("Parts")
        self.hull, self.helm = Picker("Hull"), Picker("Helm")
        self.free_cargo = NumberBox("Free hold", suffix=" t or more")
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        for title, fields in (
            ("The task", (self.budget, self.rival, self.rules, self.crew)),
            ("She must have", (self.hull, self.helm, self.free_cargo, self.book)),
        ):
            form.addRow(heading(title))
            for field in fields:
                form.addRow(field.accessibleName(), field)
        self._offer_parts()
        self.rival.choose_a_match_for(workspace.ship)
        self.follow_the_designer()
        workspace.catalog_changed.connect(self._offer_parts)

    def follow_the_designer(self) -> None:
        """The same money, crew and rules as the ship that is open."""
        ship = self._workspace.ship
        self.budget.setValue(min(ship.design.budget or ship.price, MOST_MARKS))
        self.rules.show_value(ship.rules.id)
        self._offer_parts(ship.design.crew)

    def brief(self) -> Brief:
        if not (rival := self.rival.ship(self.rules.value)):
            raise ShipwrightError("Choose a rival.")
        return Brief(
            self.budget.value(),
            (rival,),
            self.crew.currentData(),
            self.hull.currentData(),
            self.helm.currentData(),
            self.free_cargo.value(),
            self.book.currentData(),
        )

    def _offer_parts(self, crew: str | None = None) -> None:
        catalog = self._workspace.catalog
        crews = {key: each.name for key, each in catalog.crews.items()}
        self.crew.offer(crews, crew or self.crew.currentData())
        for picker, anything, choices in (
            (self.hull, "Any hull", {key: each.name for key, each in catalog.hulls.items()}),
            (self.helm, "Any helm", {key: each.name for key, each in catalog.helms.items()}),
            (
                self.book,
                "From any book",
                {key: f"{each.name} only" for key, each in catalog.rule_sets.items()},
            ),
        ):
            picker.offer({None: anything} | choices, picker.currentData())
