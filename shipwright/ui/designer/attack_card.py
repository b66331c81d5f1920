"""One of a character's attacks: a line that sums it up, and the numbers that the book asks for."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import quoted_key, validated
from shipwright.core.words import sentence
from shipwright.design.choices.attacks import Attack, AttackProfile
from shipwright.design.ship import Ship
from shipwright.ui.designer.page import remove_button
from shipwright.ui.widgets.form import FormLayout, hint, show_text, text_field
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, label, wrapped

USES = "uses"
USES_LABEL = "Uses in a fight"


def new_attack(ship: Ship) -> Attack:
    """Return an attack with the usual numbers of the ship's book, for a player to type over."""
    assert ship.rules.schema.attack
    return validated(Attack, {"name": "", ship.rules.id: ship.rules.schema.attack.example})


class AttackCard(QWidget):
    """The fields of one attack.

    `on_edit` takes the changed attack, or None to remove it, and the field being typed in.
    """

    def __init__(
        self, who: str, ship: Ship, on_edit: Callable[[Attack | None, Hashable], None]
    ) -> None:
        super().__init__()
        assert ship.rules.schema.attack
        self._book, self._profile, self._on_edit = ship.rules.id, ship.rules.schema.attack, on_edit
        self._attack = new_attack(ship)
        self.name = text_field(f"{who}, name", partial(self._set, "name"))
        self._edit = button("Edit", self._open_or_close, "quiet")
        self._edit.setAccessibleName(f"Edit {who}")
        self._summary, self._problem = hint(), wrapped("error")
        self._rows: dict[str, tuple[QLabel, QWidget]] = {}
        form = FormLayout()
        fields = self._profile.model_fields
        for key in (*self._profile.essentials, USES):
            title = USES_LABEL if key == USES else fields[key].title or key
            self._rows[key] = label(title), self._new_field(key, f"{who}, {title}")
            form.add(*self._rows[key])
        self._form = panel(form)
        self._form.hide()
        top = row(self.name, self._edit, remove_button(self._remove, f"Remove {who}"), spacing=4)
        self.setLayout(column(top, self._form, self._problem, self._summary, spacing=4))

    def show_attack(self, ship: Ship, attack: Attack) -> None:
        self._attack, profile = attack, attack.under(ship.rules)
        show_text(self.name, attack.name, "Attack, such as Fireball or Longbow")
        self._problem.hide()
        self._summary.setText(_summary(ship, attack, profile))
        shown = profile or validated(self._profile, self._profile.example)
        values = dict(shown) | self._table | {USES: attack.uses}
        for key, (title, field) in self._rows.items():
            for each in (title, field):
                each.setVisible(shown.asks_for(key))
            if isinstance(field, Picker):
                field.offer(
                    {kind: sentence(text) for kind, text in shown.kinds.items()}, shown.kind
                )
            elif isinstance(field, QCheckBox):
                field.setChecked(shown.area)
            elif isinstance(field, QLineEdit):
                text = field.text()
                if _typed_value(text) != values[key]:  # so "+5" is left alone
                    text = "" if values[key] is None else str(values[key])
                show_text(field, text, {USES: "any number", **self._profile.if_empty}.get(key, ""))

    def open(self) -> None:
        """Show the numbers. An attack that has none under this book is given the usual ones."""
        self._form.show()
        self._edit.setText("Done")
        if self._book not in self._attack.tables:
            self._set("kind", self._table["kind"])

    @property
    def _table(self) -> dict[str, Any]:
        table: dict[str, Any] = self._attack.tables.get(self._book, self._profile.example)
        return table

    def _new_field(self, key: str, name: str) -> QWidget:
        if key == "kind":
            picker = Picker(name)
            picker.activated.connect(lambda: self._set(key, picker.currentData()))
            return picker
        if key == "area":
            tick = QCheckBox()
            tick.setAccessibleName(name)
            tick.clicked.connect(partial(self._set, key))
            return tick
        return text_field(name, lambda text: self._set(key, _typed_value(text)))

    def _set(self, key: str, value: object) -> None:
        """Change one key. What does not fit stays in its box, with the reason, and is not kept."""
        choices = self._attack.model_dump()
        try:
            if key in Attack.model_fields:
                choices[key] = value
            else:
                table = self._table | {key: value}
                choices[self._book] = {
                    name: each for name, each in table.items() if each is not None
                }
                validated(self._profile, choices[self._book])
            attack = validated(Attack, choices)
        except ShipwrightError as error:
            problem = str(error).replace(quoted_key(key), self._rows[key][0].text())
            self._problem.setText(problem.replace(", without quotes", ""))
            self._problem.show()
        else:
            self._problem.hide()
            self._on_edit(attack, key)

    def _open_or_close(self) -> None:
        if self._form.isHidden():
            self.open()
        else:
            self._form.hide()
            self._edit.setText("Edit")

    def _remove(self) -> None:
        self._on_edit(None, None)


def _typed_value(text: str) -> int | str | None:
    """Read a box: nothing, a whole number, or other text such as dice."""
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        return text.strip() or None


def _summary(ship: Ship, attack: Attack, profile: AttackProfile | None) -> str:
    if profile is None:
        return f"It cannot be used until it has numbers for {ship.rules.name}. Press Edit."
    return attack.description(profile, ship.catalog)
