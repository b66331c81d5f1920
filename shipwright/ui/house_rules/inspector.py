"""The chosen row of the tree: change it, reset it, or copy the part that it belongs to."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import number
from shipwright.design.house_edits import is_part
from shipwright.design.house_rules import SHELVES
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.settings import Setting
from shipwright.design.sources import Key
from shipwright.ui.house_rules.draft import Draft
from shipwright.ui.house_rules.value_editor import ValueEditor
from shipwright.ui.house_rules.wording import shown, source_name
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, heading, label

HOW_TO_CHANGE = "Choose a setting in the list to change it. Every ship follows at once."
HOW_TO_BREW = "To add your own hull, helm, weapon, ammunition or crew, choose one like it."


class Inspector(QWidget):
    copied = Signal(object)  # the new part's key

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._key: Key = ()
        self._path = label(role="muted", wrap=True)
        self._title = label(role="subtitle", wrap=True)
        self.editor = ValueEditor()
        self.error = label(role="error", wrap=True)
        self._facts = label(role="muted", wrap=True)
        self.reset = button("Reset", self._reset)
        self._about_part = label(wrap=True)
        self.copy_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText="Name of the copy")
        self.copy_name.setAccessibleName("Name of the copy")
        self.copy = button("Make a copy", self._copy)
        self.remove = button("Remove", self._remove)
        self._copying = panel(row(self.copy_name, self.copy))
        homebrew = (heading("Homebrew"), self._about_part, self._copying, row(self.remove, None))
        setting = (self._path, self._title, self.editor, self.error, self._facts)
        self._card = panel(column(*homebrew, margin=12), "card")
        self.setLayout(
            column(*setting, row(self.reset, None), None, self._card, spacing=10, margin=16)
        )
        self.error.hide()
        self.editor.entered.connect(self._set)
        self.copy_name.returnPressed.connect(self._copy)
        draft.changed.connect(self.error.hide)

    def show_key(self, key: Key) -> None:
        draft, self._key = self._draft, key
        setting = draft.settings.get(key)
        self._path.setText(" → ".join(draft.headings[key[:end]] for end in range(1, len(key))))
        self._path.setVisible(len(key) > 1)
        self._title.setText(setting.label if setting else draft.headings.get(key, "Your own rules"))
        self._facts.setText("\n".join(self._describe(setting)) if setting else HOW_TO_CHANGE)
        self.editor.setVisible(setting is not None)
        if setting:
            self.editor.show_setting(setting)
        self.reset.setText("Reset to the default" if setting else "Reset everything in it")
        self.reset.setEnabled(draft.can_reset(key))
        self.reset.setVisible(bool(key))
        self._show_part()

    @property
    def _part(self) -> Key:
        """The innermost part that the chosen row belongs to."""
        tables = (self._key[:end] for end in range(len(self._key), 0, -1))
        return next((key for key in tables if is_part(key) and key in self._draft.headings), ())

    def _describe(self, setting: Setting) -> Iterator[str]:
        if bounds := setting.bounds:
            yield f"A whole number from {number(bounds.low)} to {number(bounds.high)}"
        if setting.is_dice:
            yield "Dice such as 4d6, or none"
        yield f"Default: {shown(self._draft.default(setting.key))}"
        yield f"Source: {source_name(setting.source, self._draft.workspace.catalog)}"
        yield "Key: " + ".\N{ZERO WIDTH SPACE}".join(setting.key)  # so that a long one can wrap

    def _show_part(self) -> None:
        part, headings = self._part, self._draft.headings
        base = self._draft.house.base_of(part)
        text = HOW_TO_BREW
        if base:
            text = f"{headings[part]} is your copy of {headings[*part[:-1], base]}."
        elif part:
            text = f"Start your own {SHELVES[part[-2]]} as a copy of {headings[part]}."
        self._about_part.setText(text)
        self._card.setVisible(bool(part) or self._key not in self._draft.settings)
        self._copying.setVisible(bool(part))
        self.remove.setVisible(bool(base))
        self.remove.setText(f"Remove this {SHELVES[part[-2]]}" if part else "")

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """The message names its key, so it stays until the next change, whichever row is chosen."""
        self.error.hide()
        try:
            yield
        except ShipwrightError as error:
            self.error.setText(f"✕ Not changed. {str(error).replace(', without quotes', '')}")
            self.error.show()
        self.show_key(self._key)

    def _set(self) -> None:
        with self._refusing():
            if self.editor.value is None:
                self._draft.reset(self._key)
            else:
                self._draft.set(self._key, self.editor.value)

    def _reset(self) -> None:
        with self._refusing():
            self._draft.reset(self._key)

    def _copy(self) -> None:
        with self._refusing():
            key = self._draft.copy(self._part, self.copy_name.text())
            self.copy_name.clear()
            self.copied.emit(key)

    def _remove(self) -> None:
        with self._refusing():
            self._draft.remove(self._part)
