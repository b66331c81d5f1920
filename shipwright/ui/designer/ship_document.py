"""The open design as a file or as a refit, with the questions that saving it asks."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from shipwright.campaign.other_rules import OtherRules, other_rules
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules import embedded
from shipwright.design.ship import evaluate
from shipwright.storage import designs
from shipwright.storage.files import safe_file_name
from shipwright.ui import prompts
from shipwright.ui.document import Document, FileKind
from shipwright.ui.workspace import Workspace

if TYPE_CHECKING:
    from shipwright.campaign.fleet_ship import FleetShip
    from shipwright.campaign.refit import Refit

NEW_SHIP, RENAME = "Save a new ship", "Rename this ship"
REFIT, AS_A_DESIGN = "Pay and refit", "Save as a design"


def custom_rules_of(design: Design, catalog: Catalog) -> OtherRules:
    """How the custom rules that a design's file holds differ from the campaign's."""
    if not (design.carried and design.carried.rules):
        return OtherRules()
    own = embedded.embedded_catalog(design, catalog)
    return other_rules(own, None, embedded.catalog_for(design, catalog), own.house.values)


def as_saved(design: Design, catalog: Catalog) -> Design:
    """The design with the rules that its file should hold. Saving never erases one."""
    under_ours = embedded.embed_house_rules(design, catalog)
    if not custom_rules_of(design, catalog):
        return under_ours
    own = embedded.embedded_catalog(design, catalog)
    return embedded.adopt_house_rules(under_ours, own).changed(house=design.house)


class ShipDocument(Document[Design]):
    """The design that is open in the designer."""

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        kind = FileKind[Design](
            noun="ship",
            suffix=designs.SUFFIX,
            title=lambda design: design.name.strip() or evaluate(design, workspace.catalog).name,
            load=designs.load_design,
            save=lambda design, path: designs.save_design(self.as_saved(design), path),
            to_text=lambda design: designs.design_text(self.as_saved(design)),
            from_text=designs.parse_design,
            is_template=designs.is_ready_made,
        )
        super().__init__(kind, workspace.new_design(), workspace, owner)

    @property
    def worth_saving(self) -> bool:
        """Whether there is work to lose. Viewing a ready-made ship under other rules is none."""
        saved = self._saved
        if saved and self.is_template and self.value.changed(rules=saved.rules) == saved:
            return False
        return self.dirty

    def as_saved(self, design: Design) -> Design:
        ship = self._workspace.refitting
        return as_saved(design, ship.catalog.in_force if ship else self._workspace.catalog)

    def replace(
        self, value: Design, path: Path | None = None, *, unsaved: bool = False, refit: str = ""
    ) -> None:
        """Open another design. `refit` is the tag of the fleet's ship that it belongs to."""
        self._workspace.design_under(refit=refit)
        self._workspace.library.open_path = path
        super().replace(value, path, unsaved=unsaved)

    def open_refit(self, ship: FleetShip) -> None:
        self.replace(ship.design, refit=ship.tag)

    def planned_refit(self) -> Refit | None:
        """The refit that the edits amount to, if any. Raises if the hull has been changed."""
        if not (ship := self._workspace.refitting):
            return None
        from shipwright.campaign.refit import plan_refit  # only a fleet needs it

        if self.value == ship.design:
            return None
        return plan_refit(replace(ship, name=self.value.name.strip() or ship.title), self.value)

    def refit(self) -> bool:
        """Pay for the edits, and make them to the fleet's ship. False if that was refused."""
        from shipwright.campaign.refit import apply_refit

        workspace = self._workspace
        with workspace.reporting():
            if refit := self.planned_refit():
                workspace.edit_fleet("refit", lambda fleet: apply_refit(fleet, refit))
                cost = refit.built.catalog.money.amount(refit.cost())
                workspace.tell(f"{refit.ship.title} is refitted, for {cost}.")
            return True
        return False

    def follow_the_fleet(self) -> None:
        """Show the fleet's ship as it is now, unless that would lose edits."""
        ship = self._workspace.refitting
        if not ship or ship.design == self._saved:
            return
        if not self.dirty or _without_cargo(self.value) == _without_cargo(ship.design):
            self.open_refit(ship)

    def save_to(self, path: Path) -> bool:
        """A fleet's ship that is saved to a file becomes a design like any other."""
        if is_saved := super().save_to(path):
            self._workspace.library.open_path = path
            if self._workspace.refitting:
                self._workspace.design_under()
            self.changed.emit()
            self.state_changed.emit()
        return is_saved

    def save_in_the_usual_place(self) -> bool:
        return self.save() if self._workspace.refitting else super().save_in_the_usual_place()

    def save(self) -> bool:
        """Save the design, asking first if that may mean a refit or another ship."""
        if ship := self._workspace.refitting:
            return self._save_refit(ship)
        old = self._name_on_disk()
        if old in ("", self.value.name.strip()):
            return super().save()
        question = f"Is {quoted(self.title)} a new ship, or a new name for {quoted(old)}?"
        detail = f"A new ship is saved in a new file, and {quoted(old)} does not change."
        answer = prompts.ask(self._owner, question, detail, NEW_SHIP, RENAME)
        if answer == NEW_SHIP:
            return self.save_to(self._suggested_path())
        if answer != RENAME:
            return False
        return super().save() and self._rename_file(old)

    def _save_refit(self, ship: FleetShip) -> bool:
        refit = None
        with suppress(ShipwrightError):  # another hull is no refit, so it can only be a design
            refit = self.planned_refit()
        if not refit:
            return self.save_as()
        question = f"Refit {quoted(ship.title)} for {ship.catalog.money.amount(refit.cost())}?"
        detail = "A design is only a plan. It costs nothing, and the party’s ship does not change."
        answer = prompts.ask(self._owner, question, detail, REFIT, AS_A_DESIGN)
        if answer == AS_A_DESIGN:
            return self.save_as()
        return answer == REFIT and self.refit()

    def _name_on_disk(self) -> str:
        if self.path and not self.is_template and not self.vanished:
            with suppress(ShipwrightError):
                return (self._saved or self.kind.load(self.path)).name.strip()
        return ""

    def _rename_file(self, old_name: str) -> bool:
        """Rename a file that was named after the ship. If that fails, it is still saved."""
        old, new = (safe_file_name(each, designs.SUFFIX) for each in (old_name, self.title))
        if self.path and self.path.name == old and old.casefold() != new.casefold():
            with suppress(OSError):
                return self.save_to(self.path.rename(self._suggested_path()))
        return True


def _without_cargo(design: Design) -> Design:
    """A design without its manifest, which a refit leaves alone."""
    return design.model_copy(update={"manifest": ()})
