"""The details of one ship of an encounter."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.display import Pose
from shipwright.battle.encounter import HIGHEST, LATEST_ROUND
from shipwright.battle.encounter.edits import with_ship
from shipwright.battle.encounter.parts import ChartPart
from shipwright.battle.gm.weather import compass
from shipwright.core.words import sentence
from shipwright.design.catalog.offer import Offer
from shipwright.design.choices.abilities import Abilities
from shipwright.design.rule_set import Topic
from shipwright.ui.combat.board.placing import copy_at_pose
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.lengths import length_box, show_length
from shipwright.ui.combat.setup.moves import place_ship
from shipwright.ui.combat.setup.wording import STANCE_HINTS, STANCES
from shipwright.ui.widgets.form import FormLayout, hint, show_text, text_field
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, label, set_tooltip, tipped

RUN_BY = {None: "Same as her side", False: "A person", True: "The computer"}
LOYALTIES = {"": "Her crew’s usual", "low": "Low", "medium": "Medium", "high": "High"}
NAMES = {"stance": "Stance", "escorts": "Guards", "level": "Level"}
SWITCHES = {
    "hidden": (
        "Hidden",
        "Enemies do not see her until she fires, moves in plain sight or is close",
    ),
    "surprised": ("Surprised", "She cannot act at the start of the fight"),
    "anchored": ("At anchor", "She must raise her anchor before she can sail"),
}


class ShipForm(QWidget):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft, self._ship = draft, 0
        self.name = text_field("Ship’s name", partial(self._set, "name"))
        self.pickers = {
            "side": Picker("Her side"),
            "by_computer": Picker("Run by"),
            "stance": Picker("Stance"),
            "escorts": Picker("Ship that she escorts"),
            "loyalty": Picker("Her crew’s loyalty"),
        }
        for key, picker in self.pickers.items():
            picker.activated.connect(partial(self._choose, key))
        self.switches = {key: QCheckBox(text) for key, (text, _) in SWITCHES.items()}
        for key, switch in self.switches.items():
            set_tooltip(switch, SWITCHES[key][1])
            switch.clicked.connect(partial(self._tick, key))
        self.arrives = NumberBox("Arrives in round", 1, LATEST_ROUND)
        self.arrives.setPrefix("In round ")
        self.arrives.setMinimumWidth(80)
        self.arrives.valueChanged.connect(partial(self._set, "arrives"))
        self.east, self.south = length_box("East"), length_box("South")
        self.heading, self.level = Picker("Heading"), NumberBox("Level", 0, HIGHEST)
        self._connect_the_place()
        self._hint = hint()
        self._names = {key: label(text) for key, text in NAMES.items()}
        self._loyalty_label = label()
        self.creature = button("Change this creature…", self._change_creature)
        self._lay_out()

    def _connect_the_place(self) -> None:
        self.east.amount_changed.connect(lambda x: self._move(x=x))
        self.south.amount_changed.connect(lambda y: self._move(y=y))
        self.heading.activated.connect(lambda: self._move(heading=self.heading.currentData()))
        self.level.valueChanged.connect(lambda level: self._move(level=level))
        for field in (self.level, self.arrives):
            leave_undo_to_the_menu(field)

    def _lay_out(self) -> None:
        form, pickers = FormLayout(), self.pickers
        form.add_wide(self.creature)
        form.add("Name", self.name)
        form.add("Side", pickers["side"])
        form.add("Run by", pickers["by_computer"])
        form.add(self._names["stance"], pickers["stance"])
        form.add_wide(self._hint)
        form.add(self._names["escorts"], pickers["escorts"])
        form.add(self._loyalty_label, pickers["loyalty"])
        form.add("Arrives", self.arrives)
        form.addLayout(
            row(self.switches["hidden"], self.switches["surprised"]), form.rowCount(), 0, 1, 2
        )
        form.add_wide(self.switches["anchored"])
        form.add("Heading", self.heading)
        form.add(self._names["level"], self.level)
        form.add("East", self.east)
        form.add("South", self.south)
        form.add_wide(
            tipped(
                "Swap for another ship",
                "The new ship gets the same position and settings",
                self._swap,
            )
        )
        self.setLayout(form)

    def show_ship(self, ship: int) -> None:
        self._ship, deployment = ship, self._draft.deployment
        encounter, vessels = deployment.encounter, deployment.start.vessels
        entrant, can = encounter.entrants[ship], vessels[ship].can
        show_text(self.name, entrant.name, vessels[ship].name)
        friends = {n: vessels[n].name for n in encounter.on(entrant.side) if n != ship}
        choices: dict[str, Any] = {
            "side": {side: encounter.scene.side_name(side) for side in range(encounter.sides)},
            "by_computer": RUN_BY,
            "stance": {key: text for key, text in STANCES.items() if key != "plunder" or can.board},
            "escorts": {None: "Her captain’s choice", **friends},
            "loyalty": LOYALTIES,
        }
        for key, picker in self.pickers.items():
            picker.offer(choices[key], getattr(entrant, key))
        for key, switch in self.switches.items():
            switch.setChecked(getattr(entrant, key))
        self._hint.setText(STANCE_HINTS[entrant.stance])
        for widget in (self._names["escorts"], self.pickers["escorts"]):
            widget.setEnabled(entrant.stance == "escort")
        has_loyalty = Offer.of(deployment.catalog).shows(Topic.LOYALTY)
        self._loyalty_label.setText("Loyalty" if has_loyalty else "Morale")
        self.arrives.show_value(entrant.arrives)
        self._show_place()
        self._hide_what_it_lacks(can)
        self.creature.setVisible(bool(entrant.design.creature))

    def _hide_what_it_lacks(self, can: Abilities) -> None:
        for key in ("stance", "escorts"):
            self._names[key].setVisible(can.move)
            self.pickers[key].setVisible(can.move)
        self._hint.setVisible(can.sail)
        self.switches["anchored"].setVisible(can.sail)
        self._loyalty_label.setVisible(can.carry_crew)
        self.pickers["loyalty"].setVisible(can.carry_crew)

    def _show_place(self) -> None:
        deployment, pose = self._draft.deployment, self._pose()
        step = deployment.rules.view.BOARD.turn_degrees
        headings = sorted((pose.heading + turn) % 360 for turn in range(0, 360, step))
        self.heading.offer({each: sentence(compass(each)) for each in headings}, pose.heading)
        show_length(self.east, pose.x, deployment.rules.view.BOARD)
        show_length(self.south, pose.y, deployment.rules.view.BOARD)
        highest = deployment.rules.board.pose(
            copy_at_pose(deployment.start, self._ship, pose._replace(level=HIGHEST))
        ).level
        self.level.show_value(pose.level, highest)
        for widget in (self._names["level"], self.level):
            widget.setVisible(highest > 0)

    def _pose(self) -> Pose:
        deployment = self._draft.deployment
        return deployment.rules.board.pose(deployment.start.vessels[self._ship])

    def _move(self, **changes: Any) -> None:
        place_ship(
            self._draft, self._ship, self._pose()._replace(**changes), (self._ship, *changes)
        )

    def _choose(self, key: str, _row: int) -> None:
        value, draft = self.pickers[key].currentData(), self._draft
        if key != "side":
            self._set(key, value)
            return
        # The ship gets a new index, so it must be selected again.
        ahead = [n for n in draft.encounter.on(value) if n < self._ship]
        if draft.edit(
            "change sides", lambda old: with_ship(old, self._ship, side=value, escorts=None)
        ):
            draft.pick(ChartPart("ship", draft.encounter.on(value)[len(ahead)]))

    def _tick(self, key: str, *_: object) -> None:
        self._set(key, self.switches[key].isChecked())

    def _set(self, key: str, value: object) -> None:
        changes = {key: value}
        if key == "stance" and value != "escort":
            changes["escorts"] = None
        ship = self._ship
        self._draft.edit("change a ship", lambda old: with_ship(old, ship, **changes), (ship, key))

    def _change_creature(self) -> None:
        self._draft.open_creature(self._draft.encounter.entrants[self._ship].design)

    def _swap(self) -> None:
        self._draft.set_destination(self._draft.encounter.entrants[self._ship].side, self._ship)
        self._draft.wants_ships.emit()
