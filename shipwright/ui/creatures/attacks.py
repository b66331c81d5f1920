"""A creature's attacks, one to a line."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from shipwright.design.catalog.creature_numbers import CreatureNumbers
from shipwright.design.choices.creatures import MOST_ATTACKS, Attack, Trait
from shipwright.ui.creatures.numbers import NumberFields
from shipwright.ui.widgets.form import show_text, text_field
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, label, tipped

TRAITS: dict[Trait, str] = {
    "": "Nothing more",
    "grips": "Grips the ship",
    "snatches": "Snatches sailors",
    "breathes-fire": "Breathes fire",
}
USUAL_NAMES = ("Bite", "Claws", "Tail")

Change = Callable[[Attack], Attack | None]


class AttackLine:
    def __init__(self, rules: str, usual: CreatureNumbers, edit: Callable[[Change], None]) -> None:
        self._rules, self._edit = rules, edit
        self.name = text_field("Attack", partial(self._set, "name"))
        self.trait = Picker("It also")
        self.trait.setMinimumContentsLength(12)
        self.trait.activated.connect(lambda: self._set("trait", self.trait.currentData()))
        self.numbers = NumberFields(usual, self._set_number, of_an_attack=True)
        self.remove = tipped("×", "Remove this attack", lambda: edit(lambda _: None), "quiet")
        self.remove.setAccessibleName("Remove this attack")
        self.fields: list[QWidget] = [self.name, self.trait, *self.numbers]

    def show(self, attack: Attack, numbers: CreatureNumbers) -> None:
        if not self.name.hasFocus():
            show_text(self.name, attack.name)
        self.trait.offer(TRAITS, attack.trait)
        self.numbers.show(numbers)
        for key in numbers.of_fire:
            self.numbers.fields[key].setEnabled(attack.trait == "breathes-fire")

    def _set(self, key: str, value: str) -> None:
        if key != "name" or value.strip():
            self._edit(lambda attack: attack.model_copy(update={key: value}))

    def _set_number(self, key: str, value: object) -> None:
        self._edit(lambda attack: attack.with_numbers(self._rules, **{key: value}))


class AttackLines(QWidget):
    edited = Signal(tuple)  # the attacks

    def __init__(self, rules: str, usual: CreatureNumbers) -> None:
        super().__init__()
        self._attacks: Sequence[Attack] = ()
        self.lines = [AttackLine(rules, usual, partial(self._edit, n)) for n in range(MOST_ATTACKS)]
        self.add = button("Add an attack", self._add, "quiet")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(5)
        grid.setColumnStretch(0, 1)
        for across, field in enumerate(self.lines[0].fields):
            grid.addWidget(label(field.accessibleName(), "small"), 0, across)
        for down, line in enumerate(self.lines, 1):
            for across, field in enumerate((*line.fields, line.remove)):
                grid.addWidget(field, down, across)
        grid.addWidget(self.add, MOST_ATTACKS + 1, 0)

    def show_attacks(
        self, attacks: Sequence[Attack], numbers_of: Callable[[Attack], CreatureNumbers]
    ) -> None:
        self._attacks = attacks
        for place, line in enumerate(self.lines):
            for field in (*line.fields, line.remove):
                field.setVisible(place < len(attacks))
            line.remove.setEnabled(len(attacks) > 1)
        for line, attack in zip(self.lines, attacks, strict=False):
            line.show(attack, numbers_of(attack))
        self.add.setVisible(len(attacks) < MOST_ATTACKS)

    def _edit(self, place: int, change: Change) -> None:
        attacks = (change(each) if n == place else each for n, each in enumerate(self._attacks))
        self.edited.emit(tuple(filter(None, attacks)))

    def _add(self) -> None:
        taken = {attack.name for attack in self._attacks}
        name = next(name for name in USUAL_NAMES if name not in taken)
        self.edited.emit((*self._attacks, Attack(name=name)))
