"""Fields for a rule set's own numbers of a creature, made from that rule set's table."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QLineEdit

from shipwright.core.dice import Dice
from shipwright.design.catalog.creature_numbers import CreatureNumbers
from shipwright.design.catalog.settings import bounds_of, settable_fields
from shipwright.ui.widgets.form import number_field, text_field
from shipwright.ui.widgets.inputs import NumberBox

DIGITS = 5


class NumberFields:
    """The fields for the body's numbers, or for one attack's."""

    def __init__(
        self, usual: CreatureNumbers, on_edit: Callable[[str, object], None], *, of_an_attack: bool
    ) -> None:
        self.fields: dict[str, NumberBox | QLineEdit] = {}
        for key, field in settable_fields(type(usual)).items():
            if (key in usual.of_an_attack) != of_an_attack:
                continue
            title, edit = field.title or key, partial(on_edit, key)
            if isinstance(getattr(usual, key), Dice):
                self.fields[key] = dice = text_field(title, edit)
                dice.setFixedWidth(dice.fontMetrics().horizontalAdvance("0" * DIGITS) + 38)
            elif bounds := bounds_of(field):
                self.fields[key] = number_field(title, edit, bounds.low, bounds.high, DIGITS)

    def __iter__(self) -> Iterator[NumberBox | QLineEdit]:
        return iter(self.fields.values())

    def show(self, numbers: CreatureNumbers) -> None:
        for key, field in self.fields.items():
            if isinstance(field, NumberBox):
                field.show_value(int(getattr(numbers, key)))
            elif not field.hasFocus():
                field.setText(str(getattr(numbers, key)))

    def settle(self) -> bool:
        """Take what is typed. False if any of it was refused."""
        return all(field.settle() for field in self if isinstance(field, NumberBox))
