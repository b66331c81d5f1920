"""Everything that makes a creature, under one rule set."""

from functools import partial
from pathlib import Path
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import sentence
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.creatures import Attack, Creature, CreatureLook, CreatureSize, Moves
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.creature_parts import numbers_of
from shipwright.design.rule_set import DesignRules
from shipwright.storage.pictures import SUFFIXES, read_picture
from shipwright.ui import prompts
from shipwright.ui.creatures.attacks import USUAL_NAMES, AttackLines
from shipwright.ui.creatures.numbers import NumberFields
from shipwright.ui.widgets.form import FormLayout, text_field
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, heading, set_tooltip

MOVES: dict[Moves, str] = {"swims": "Swims", "dives": "Swims and dives", "flies": "Flies"}


def new_creature() -> Design:
    creature = Creature(size="huge", attacks=(Attack(name=USUAL_NAMES[0]),))
    return Design.model_validate({"name": "New creature", "creature": creature})


class CreatureForm(QWidget):
    changed = Signal()  # `design`, or `fault`

    def __init__(self, design: Design, catalog: Catalog, rules: DesignRules) -> None:
        super().__init__()
        self.design, self._catalog, self._rules = design, catalog, rules
        self.fault = ""  # why the last edit was not taken
        usual = numbers_of(self._creature, catalog, rules)
        self.name = text_field("Name", self._rename)
        self.name.setText(design.name)
        self.pickers = {key: Picker(sentence(key)) for key in ("size", "moves", "look")}
        for key, picker in self.pickers.items():
            picker.activated.connect(partial(self._choose, key))
        self.picture = button("", self._change_picture, "quiet")
        self.to_the_death = QCheckBox("Fights to the death")
        set_tooltip(self.to_the_death, "Otherwise it is driven off when it is badly hurt")
        self.to_the_death.clicked.connect(lambda ticked: self._set(fights_to_the_death=ticked))
        self.numbers = NumberFields(usual, self._set_number, of_an_attack=False)
        self.attacks = AttackLines(rules.id, usual)
        self.attacks.edited.connect(lambda attacks: self._set(attacks=tuple(attacks)))
        self._lay_out()
        self._show()

    def _lay_out(self) -> None:
        body, numbers = FormLayout(), FormLayout()
        body.add("Name", self.name)
        body.add("Size", self.pickers["size"])
        body.add("Moves", self.pickers["moves"])
        body.add("Looks like", row(self.pickers["look"], self.picture))
        body.add_wide(self.to_the_death)
        for field in self.numbers:
            numbers.add(field.accessibleName(), field)
        top = row(body, numbers, spacing=24)
        top.setStretch(0, 1)
        self.setLayout(column(top, heading("Attacks"), self.attacks, None))

    def settle(self) -> bool:
        """Take what is typed. False if any of it will not do."""
        groups = (self.numbers, *(line.numbers for line in self.attacks.lines))
        return all(group.settle() for group in groups) and not self.fault

    @property
    def _creature(self) -> Creature:
        assert self.design.creature
        return self.design.creature

    def _show(self) -> None:
        creature, sizes = self._creature, self._catalog.battles.creatures.sizes
        lengths = {size: int(getattr(sizes, size).length) for size in get_args(CreatureSize)}
        choices = {
            "size": {size: f"{sentence(size)}, {feet} ft" for size, feet in lengths.items()},
            "moves": MOVES,
            "look": {look: sentence(look) for look in get_args(CreatureLook)},
        }
        for key, picker in self.pickers.items():
            picker.offer(choices[key], getattr(creature, key))
        has_picture = bool(self.design.looks.picture)
        self.pickers["look"].setEnabled(not has_picture)
        self.picture.setText("Remove the picture" if has_picture else "Use a picture…")
        self.to_the_death.setChecked(creature.fights_to_the_death)
        numbers = partial(numbers_of, creature, self._catalog, self._rules)
        self.numbers.show(numbers())
        self.attacks.show_attacks(creature.attacks, numbers)

    def _rename(self, name: str) -> None:
        self._take(self.design.changed(name=name.strip() or new_creature().name))

    def _choose(self, key: str, _row: int) -> None:
        self._set(**{key: self.pickers[key].currentData()})

    def _set_number(self, key: str, value: object) -> None:
        self._set_creature(self._creature.with_numbers(self._rules.id, **{key: value}))

    def _set(self, **changes: object) -> None:
        self._set_creature(self._creature.model_copy(update=changes))

    def _set_creature(self, creature: Creature) -> None:
        try:
            for attack in creature.attacks:
                numbers_of(creature, self._catalog, self._rules, attack)
        except ShipwrightError as error:
            self._refuse(error)
        else:
            self._take(self.design.changed(creature=creature))

    def _change_picture(self) -> None:
        try:
            if self.design.looks.picture:
                self._take(self.design.with_looks(picture=""))
            elif path := prompts.path_to_open(self, Path.home(), "Pictures", SUFFIXES):
                self._take(self.design.with_looks(picture=read_picture(path)))
        except ShipwrightError as error:
            self._refuse(error)

    def _take(self, design: Design) -> None:
        self.design, self.fault = design, ""
        self._show()
        self.changed.emit()

    def _refuse(self, error: ShipwrightError) -> None:
        self.fault = str(error)
        self.changed.emit()
