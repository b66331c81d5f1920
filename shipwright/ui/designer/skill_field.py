"""The field for one skill, of the crew or of a character."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from shipwright.core.figure import Number, mark
from shipwright.design.catalog.skills import Skill
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import button


class SkillField(QWidget):
    """Shows the value in force and whose it is. Typing overrides it; Reset hands it back."""

    def __init__(self, name: str, skill: Skill, on_edit: Callable[[int | None], None]) -> None:
        super().__init__()
        self._box = number_field(name, on_edit, skill.bounds.low, skill.bounds.high, digits=3)
        self._box.lineEdit().textEdited.connect(partial(self._typed, on_edit))
        self._whose = hint()
        self._reset = button("Reset", partial(on_edit, None), "quiet")
        self._reset.setAccessibleName(f"Reset {name}")
        layout = row(self._box, self._reset, self._whose, spacing=6)
        layout.setStretchFactor(self._whose, 1)
        self.setLayout(layout)

    def show_skill(self, value: Number, whose: str, *, is_own: bool) -> None:
        self._box.show_value(value)
        self._whose.setText("" if is_own else whose + mark(value))
        self._reset.setVisible(is_own)

    def _typed(self, on_edit: Callable[[int], None], text: str) -> None:
        """Make a number the character's own even if it is the one already shown."""
        if text.strip() == self._box.textFromValue(self._box.value()):
            on_edit(self._box.value())


def with_skill(skills: Mapping[str, int], skill: Skill, value: int | None) -> dict[str, int]:
    """Return the skills with this one set or, for None, removed."""
    changed = {**skills, skill.id: value}
    return {key: each for key, each in changed.items() if each is not None}
