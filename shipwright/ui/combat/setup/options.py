"""The choices above the set-up's chart: rules, start and wind, and with the scene the seed."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.encounter import Encounter
from shipwright.battle.gm.weather import COMPASS
from shipwright.battle.history import new_seed
from shipwright.ui.combat.setup.document import has_a_scene
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import heading, set_tooltip, tipped

RANDOM = -1
NARROWEST = 80  # pixels for a field, so that the row fits a small laptop in any font
STARTS = {False: "At gunnery range", True: "Close, for boarding"}
WINDS = {None: "Random"} | {45 * n: f"To the {name}" for n, name in enumerate(COMPASS)}


class Options(QWidget):
    seed_changed = Signal()

    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft, self._drawn_seed = draft, new_seed()
        self.rules, self.start, self.wind = Picker("Rules"), Picker("Start"), Picker("Wind")
        self.seed = NumberBox("Seed", RANDOM, 2**31 - 1)
        self.seed.setGroupSeparatorShown(False)
        self.seed.setSpecialValueText("Random")
        self.seed.setValue(RANDOM)
        set_tooltip(self.seed, "The same ships and the same seed give the same fight")
        self.scene = tipped(
            "Set the scene", "Terrain, weather, goals, stances, notes and the seed", self._toggle
        )
        self.scene.setCheckable(True)
        line, self._boxes = row(spacing=8, margin=10), {}
        for field in (self.rules, self.start, self.wind, self.seed):
            field.setFixedHeight(self.seed.sizeHint().height())
            field.setMinimumWidth(NARROWEST)
            self._boxes[field] = panel(column(heading(field.accessibleName()), field, spacing=2))
            line.addWidget(self._boxes[field], 2 if field is self.seed else 3)
        line.addWidget(self.scene, alignment=Qt.AlignmentFlag.AlignBottom)
        self.setLayout(line)
        self.rules.activated.connect(lambda: draft.choose_rules(self.rules.currentData()))
        self.start.activated.connect(self._choose_start)
        self.wind.activated.connect(self._choose_wind)
        self.seed.valueChanged.connect(self.seed_changed)

    @property
    def chosen_seed(self) -> int:
        return self._drawn_seed if self.seed.value() == RANDOM else self.seed.value()

    def draw_seed(self) -> None:
        """Choose a new random seed for the next fight."""
        self._drawn_seed = new_seed()

    def refresh(self, has_wind: bool) -> None:
        encounter, workspace = self._draft.encounter, self._draft.workspace
        books = {key: each.name for key, each in workspace.catalog.rule_sets.items()}
        self.rules.offer(books, encounter.rules)
        self._boxes[self.rules].setVisible(encounter.rules != workspace.book)
        self.start.offer(STARTS, encounter.close)
        self.wind.offer(WINDS if has_wind else {None: "None in these rules"}, encounter.wind)
        self.wind.setEnabled(has_wind)
        self._boxes[self.wind].setVisible(has_wind or not workspace.book)
        self._boxes[self.seed].setVisible(self._draft.shows_scene or self.seed.value() != RANDOM)
        self.scene.setChecked(self._draft.shows_scene)

    def _toggle(self) -> None:
        self._draft.show_scene(self.scene.isChecked())

    def _choose_start(self) -> None:
        def change(old: Encounter) -> Encounter:
            """Change the start. Only in a scene do ships keep the places that they were given."""
            unplaced = (replace(each, at=None, heading=None) for each in old.entrants)
            ships = old.entrants if has_a_scene(old) else tuple(unplaced)
            return replace(old, entrants=ships, close=self.start.currentData())

        self._draft.edit("change the start", change)
        self._draft.rearranged.emit()

    def _choose_wind(self) -> None:
        self._draft.edit("set the wind", lambda old: replace(old, wind=self.wind.currentData()))
