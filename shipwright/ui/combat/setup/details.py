"""The details of whatever is selected: a ship, terrain, a goal mark or the picture."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from shipwright.battle.encounter import HIGHEST
from shipwright.battle.encounter.parts import (
    ChartPart,
    Circle,
    circle_of,
    parts_of,
    with_piece,
)
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.lengths import length_box, show_length
from shipwright.ui.combat.setup.moves import remove, reshape
from shipwright.ui.combat.setup.ship_form import ShipForm
from shipwright.ui.combat.setup.wording import part_name
from shipwright.ui.widgets.form import FormLayout, hint
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, label, set_tooltip


class Details(QWidget):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft = draft
        self.part = Picker("Details of")
        self.ship, self.shape = ShipForm(draft), ShapeForm(draft)
        self._hint = hint("Click a ship or a piece of terrain on the chart, or choose one here.")
        self.setLayout(column(self.part, self._hint, self.ship, self.shape, None, margin=10))
        self.part.activated.connect(lambda: draft.pick(self.part.currentData()))

    def refresh(self) -> None:
        deployment, part = self._draft.deployment, self._draft.part
        names = {each: part_name(deployment, each) for each in parts_of(deployment.encounter)}
        self.part.offer({None: "Nothing chosen", **names}, part)
        self._hint.setVisible(part is None)
        if part and part.kind == "ship":
            self.ship.show_ship(part.number)
        elif part:
            self.shape.show_part(part)
        self.ship.setVisible(part is not None and part.kind == "ship")
        self.shape.setVisible(part is not None and part.kind != "ship")


class ShapeForm(QWidget):
    """The form for a selected piece of terrain, goal mark or picture."""

    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft, self._part = draft, ChartPart("picture")
        self.kind, self.top = Picker("Kind of terrain"), NumberBox("Height", 0, HIGHEST)
        set_tooltip(self.top, "Ships and shots above this level pass over it")
        self.east, self.south = length_box("East"), length_box("South")
        self.across = length_box("Width", 0)
        self._kind_name, self._top_name = label("Kind"), label("Height")
        form = FormLayout()
        form.add(self._kind_name, self.kind)
        form.add(self._top_name, self.top)
        for box in (self.across, self.east, self.south):
            form.add(box.accessibleName(), box)
            box.amount_changed.connect(self._reshape)
        form.add_wide(hint("Drag it on the chart, and its square handle to resize it."))
        form.add_wide(button("Remove", lambda: remove(draft, self._part)))
        self.setLayout(form)
        leave_undo_to_the_menu(self.top)
        self.kind.activated.connect(lambda: self._change(type=self.kind.currentData()))
        self.top.valueChanged.connect(lambda height: self._change(height=height))

    def show_part(self, part: ChartPart) -> None:
        self._part, deployment = part, self._draft.deployment
        board, kinds = deployment.rules.view.BOARD, deployment.any_spec.terrain_kinds
        (x, y), radius = circle_of(deployment.encounter.scene, part)
        for box, amount in ((self.east, x), (self.south, y), (self.across, 2 * radius)):
            show_length(box, amount, board)
        has_height = False
        if part.kind == "terrain":
            piece = deployment.encounter.scene.terrain[part.number]
            self.kind.offer({key: each.name for key, each in kinds.items()}, piece.type)
            self.top.show_value(piece.height)
            has_height = board.hexes and piece.type in kinds and kinds[piece.type].is_land
        for widget in (self._kind_name, self.kind):
            widget.setVisible(part.kind == "terrain")
        self._top_name.setVisible(has_height)
        self.top.setVisible(has_height)

    def _reshape(self) -> None:
        circle = Circle((self.east.amount, self.south.amount), self.across.amount / 2)
        reshape(self._draft, self._part, circle, self._part)

    def _change(self, **changes: Any) -> None:
        number = self._part.number
        piece = replace(self._draft.encounter.scene.terrain[number], **changes)
        self._draft.edit(
            "change the terrain", lambda old: with_piece(old, number, piece), (number, *changes)
        )
