"""What an encounter is called, its weather and notes, scattered terrain, and a picture."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.edits import with_terrain
from shipwright.battle.encounter.grid import islet_width
from shipwright.battle.encounter.parts import ChartPart, circle_of, parts_of
from shipwright.battle.encounter.scatter import scatter_terrain
from shipwright.battle.history import new_seed
from shipwright.battle.state.scene import CLEAR, MOST_TERRAIN, Background, Terrain
from shipwright.design.choices.design import LONGEST_NOTES
from shipwright.storage.encounters import read_background
from shipwright.storage.pictures import SUFFIXES as PICTURES
from shipwright.ui import prompts
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.widgets.form import FormLayout, show_text, text_field
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, label, set_tooltip, tipped

PICTURE_WIDTH = 16  # islet widths, to begin with
USUAL_LAND, USUAL_SHOALS = 4, 2


class SceneForm(QWidget):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft = draft
        self._scattered: tuple[Terrain, ...] = ()  # the next scattering takes their place
        self.name = text_field("Encounter’s name", lambda name: self._set("name it", name=name))
        self.weather = Picker("Weather")
        self.morale = QCheckBox("Crews can give up")
        set_tooltip(self.morale, "The computer’s ships flee or surrender when badly damaged")
        self.notes = QPlainTextEdit(
            placeholderText="Notes, or words to read aloud", tabChangesFocus=True
        )
        self.notes.setAccessibleName("Notes")
        self.notes.setMinimumHeight(5 * self.fontMetrics().height())
        self.seed = NumberBox("Seed of the terrain", 0, 999_999)
        self.seed.setValue(new_seed())
        self._counts = column(spacing=5)
        self._picture = button("Choose a picture…", self._choose_picture)
        for field in (self.notes, self.seed):
            leave_undo_to_the_menu(field)
        self._lay_out()
        self.weather.activated.connect(self._choose_weather)
        self.morale.clicked.connect(lambda on: self._set("switch morale", morale=on))
        self.notes.textChanged.connect(self._write_notes)

    def _lay_out(self) -> None:
        top, bottom = FormLayout(), FormLayout()
        top.add("Name", self.name)
        top.add("Weather", self.weather)
        top.add_wide(self.morale)
        bottom.add_heading("Scattered terrain")
        bottom.addLayout(self._counts, bottom.rowCount(), 0, 1, 2)
        again = tipped("Use seed", "Scatter the terrain that this seed gives", self._scatter)
        bottom.addLayout(row(self.seed, again, spacing=4), bottom.rowCount(), 0, 1, 2)
        bottom.add_heading("Background")
        bottom.add_wide(self._picture)
        page = column(top, self.notes, bottom, margin=10)
        page.setStretch(1, 1)
        self.setLayout(page)

    def refresh(self) -> None:
        encounter, spec = self._draft.encounter, self._draft.deployment.any_spec
        show_text(self.name, encounter.scene.name, self._draft.document.title)
        skies = {key: each.name for key, each in spec.weather_kinds.items()}
        self.weather.offer({CLEAR: "Clear", **skies}, encounter.weather)
        self.morale.setChecked(encounter.scene.morale)
        if self.notes.toPlainText() != encounter.scene.notes:
            with QSignalBlocker(self.notes):
                self.notes.setPlainText(encounter.scene.notes)
        for line, (key, kind) in zip(self._lines(), spec.terrain_kinds.items(), strict=True):
            usual = USUAL_LAND if kind.is_land else USUAL_SHOALS if kind.is_shoal else 0
            line.offer(key, kind.name, usual)
        self._picture.setText(
            "Change the picture…" if encounter.scene.background else "Choose a picture…"
        )

    def scatter_with_new_seed(self) -> None:
        self.seed.setValue(new_seed())
        self._scatter()

    def _lines(self) -> list["_Count"]:
        return pooled(self._counts, len(self._draft.deployment.any_spec.terrain_kinds), _Count)

    def _scatter(self) -> None:
        if not self.seed.settle():
            return
        deployment = self._draft.deployment
        kept = [each for each in deployment.encounter.scene.terrain if each not in self._scattered]
        bare = with_terrain(deployment.encounter, kept)
        tokens = map(deployment.rules.view.token, deployment.start.vessels)
        taken = [(token.pose[:2], token.length / 2) for token in tokens]
        taken += [
            circle_of(bare.scene, part)
            for part in parts_of(bare)
            if part.kind in ("terrain", "mark")
        ]
        counts = {line.kind: line.count.value() for line in self._lines()}
        pieces = scatter_terrain(
            counts, self.seed.value(), islet_width(deployment.rules.view.BOARD), taken
        )
        if self._draft.edit("scatter terrain", lambda old: with_terrain(old, [*kept, *pieces])):
            self._scattered += pieces  # an undo may bring the earlier ones back
            self._draft.rearranged.emit()

    def _choose_picture(self) -> None:
        draft = self._draft
        path = prompts.path_to_open(self, draft.workspace.folders.documents, "Pictures", PICTURES)
        if not path:
            return

        def change(old: Encounter) -> Encounter:
            width = PICTURE_WIDTH * islet_width(draft.deployment.rules.view.BOARD)
            placed = old.scene.background or Background("", (0, 0), width)
            return old.with_scene(background=replace(placed, picture=read_background(path)))

        if draft.edit("choose a picture", change):
            draft.pick(ChartPart("picture"))
            draft.rearranged.emit()

    def _choose_weather(self) -> None:
        self._draft.edit(
            "change the weather", lambda old: replace(old, weather=self.weather.currentData())
        )

    def _write_notes(self) -> None:
        if len(notes := self.notes.toPlainText()) > LONGEST_NOTES:
            self._draft.workspace.warn(
                f"Notes have a limit of {LONGEST_NOTES:,} characters.", topic=self
            )
            self.refresh()
        else:
            self._set("write notes", notes=notes)

    def _set(self, what: str, **changes: Any) -> None:
        self._draft.edit(what, lambda old: old.with_scene(**changes), tuple(changes))


class _Count(QWidget):
    """How many pieces of one kind to scatter."""

    def __init__(self) -> None:
        super().__init__()
        self.kind = ""
        self._name, self.count = label(), NumberBox("Pieces", 0, MOST_TERRAIN)
        self.setLayout(row(self._name, None, self.count))

    def offer(self, kind: str, name: str, usual: int) -> None:
        self._name.setText(name)
        self.count.setAccessibleName(f"{name}: how many to scatter")
        if kind != self.kind:
            self.kind = kind
            self.count.setValue(usual)
