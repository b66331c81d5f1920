"""Make or change a creature, and see how hard it is for the party."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from shipwright.analysis.difficulty import PARTY
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ships
from shipwright.core.errors import ShipwrightError
from shipwright.design.choices.design import Design
from shipwright.design.ship import evaluate
from shipwright.sheet.art.drawing import drawing_of
from shipwright.storage.designs import SUFFIX, save_design
from shipwright.ui.analysis.difficulty_panel import DifficultyCard
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.creatures.form import CreatureForm, new_creature
from shipwright.ui.library import Shelf
from shipwright.ui.sheets.exporting import unused_path
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.ship_art import Portrait
from shipwright.ui.widgets.text import button, set_role, wrapped

SIDE_WIDTH = 230
PORTRAIT_HEIGHT = 150
HINT = "Its size fills in the numbers that you have not changed."


class CreatureDialog(QDialog):
    def __init__(self, draft: EncounterDraft, original: Design | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._draft, self._original = draft, original
        self._is_in_the_fight = any(each.design == original for each in draft.encounter.entrants)
        self._path = self._file_of(original)
        catalog = draft.deployment.catalog
        rules = catalog.rule_sets[draft.encounter.rules]
        self.form = CreatureForm(original or new_creature(), catalog, rules)
        self._portrait, self.difficulty = Portrait(PORTRAIT_HEIGHT), DifficultyCard(draft.workspace)
        self._no_party = wrapped("muted", "Add the party’s ship to see how hard this is.")
        self.keep = QCheckBox("Save the changes in my list" if self._path else "Save it in my list")
        self.keep.setChecked(not original or bool(self._path))
        self.status = wrapped("small", HINT)
        self.done_button = button(
            "Change it" if self._is_in_the_fight else "Add to the fight", self.accept, "primary"
        )
        self.setWindowTitle(f"{'Creature' if original else 'New creature'} ({rules.name})")
        self._lay_out()
        self.form.changed.connect(self._follow)
        self.finished.connect(self.difficulty.job.terminate)
        self.form.name.setFocus()
        self.form.name.selectAll()
        self._follow()

    def _lay_out(self) -> None:
        side = panel(column(self._portrait, self.difficulty, self._no_party, None))
        side.setFixedWidth(SIDE_WIDTH)
        cancel = button("Cancel", self.reject)
        foot = row(self.status, self.keep, cancel, self.done_button, margin=10)
        foot.setStretch(0, 1)
        body = row(self.form, side, spacing=20, margin=14)
        self.setLayout(column(body, panel(foot, "footer"), spacing=0))

    def accept(self) -> None:
        if not self.form.settle():
            return
        try:
            if self.keep.isChecked():
                self._save()
        except ShipwrightError as error:
            self._say(str(error))
            return
        what = "change a creature" if self._is_in_the_fight else "add a creature"
        if self._draft.edit(what, partial(self._put_into, self.form.design)):
            self._draft.go_to_empty_side()
        super().accept()

    def _put_into(self, design: Design, encounter: Encounter) -> Encounter:
        if not self._is_in_the_fight:
            return with_ships(encounter, [Entrant(design, self._draft.side_for_a_foe)])
        entrants = (
            replace(each, design=design) if each.design == self._original else each
            for each in encounter.entrants
        )
        return replace(encounter, entrants=tuple(entrants))

    def _follow(self) -> None:
        self._say(self.form.fault)
        ship = evaluate(self.form.design, self._draft.deployment.catalog)
        self._portrait.show_art(drawing_of(ship))
        unnamed = self.form.design.changed(name=new_creature().name)  # typing it is no new fight
        try:
            encounter = self._put_into(unnamed, self._draft.encounter)
        except ShipwrightError as error:
            self._say(str(error))
        else:
            self._no_party.setVisible(not encounter.on(PARTY))
            self.difficulty.follow(encounter)

    def _say(self, fault: str) -> None:
        self.status.setText(fault or HINT)
        set_role(self.status, "error" if fault else "small")

    def _file_of(self, design: Design | None) -> Path | None:
        library = self._draft.workspace.library
        library.fill()
        mine = (each for each in library.entries() if each.shelf is Shelf.MY_CREATURES)
        return next((each.path for each in mine if each.ship and each.ship.design == design), None)

    def _save(self) -> None:
        """Save over its file, unless it has been renamed, which makes another creature."""
        workspace, design = self._draft.workspace, self.form.design
        is_the_same = self._original and self._original.name == design.name
        path = self._path if is_the_same else None
        path = path or unused_path(workspace.folders.documents, design.name, SUFFIX)
        with suppress(OSError):  # saving will say what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        save_design(design, path)
        workspace.library.refresh()
        workspace.tell(f"Saved {path.name}.")
