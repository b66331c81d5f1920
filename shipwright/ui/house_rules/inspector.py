"""The chosen row of the tree: change it or reset it, or act on the part that it belongs to."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import quoted_key
from shipwright.core.words import number
from shipwright.design.catalog.settings import Setting, value_text
from shipwright.design.catalog.sources import Key
from shipwright.design.custom_rules.edits import is_part
from shipwright.design.custom_rules.part_draft import PartDraft
from shipwright.ui.house_rules.draft import HouseRulesDraft
from shipwright.ui.house_rules.value_editor import ValueEditor
from shipwright.ui.house_rules.wording import refusal, source_name
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label

HOW_TO_CHANGE = (
    "Choose a setting in the list to change it. The change applies to every ship at once.\n\n"
    "Choose a part to copy it or ban it, or press Add your own part."
)


class Inspector(QWidget):
    form_requested = Signal(PartDraft)

    def __init__(self, draft: HouseRulesDraft) -> None:
        super().__init__()
        self._draft = draft
        self._key: Key = ()
        self._path = label(role="muted", wrap=True)
        self._title = label(role="subtitle", wrap=True)
        self.editor = ValueEditor()
        self.error = label(role="error", wrap=True)
        self._facts = label(role="muted", wrap=True)
        self.reset = button("Reset", self._reset)
        self.show_file_key = QCheckBox("Show its name in the rules file")
        self._file_key = label(role="small", wrap=True)
        self._part_name = label(role="strong", wrap=True)
        self._about_part = label(role="muted", wrap=True)
        self.edit = button("Edit…", self._edit)
        self.copy = button("Copy…", self._copy)
        self.ban = button("Ban", self._ban)
        self.remove = button("Remove", self._remove)
        actions = row(self.edit, self.copy, self.ban, None, self.remove, spacing=6)
        self._card = panel(column(self._part_name, self._about_part, actions, margin=12), "card")
        setting = (self._path, self._title, self.editor, self.error, self._facts)
        file_key = (self._file_key, self.show_file_key)
        self.setLayout(
            column(
                *setting, row(self.reset, None), None, *file_key, self._card, spacing=10, margin=16
            )
        )
        self.error.hide()
        self.show_file_key.toggled.connect(lambda: self.show_key(self._key))
        self.editor.entered.connect(self._set)
        draft.changed.connect(self.error.hide)

    def show_key(self, key: Key) -> None:
        """Show the setting or heading with this key, and the part that it belongs to."""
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
        self.show_file_key.setVisible(setting is not None)
        self._file_key.setText(".\N{ZERO WIDTH SPACE}".join(key))  # so that a long one can wrap
        self._file_key.setVisible(setting is not None and self.show_file_key.isChecked())
        self._show_part()

    @property
    def _part(self) -> Key:
        """The innermost part that the chosen row belongs to."""
        shown_keys = self._draft.settings
        tables = (self._key[:end] for end in range(len(self._key), 0, -1))
        return next((key for key in tables if is_part(key) and (*key, "banned") in shown_keys), ())

    def _describe(self, setting: Setting) -> Iterator[str]:
        if bounds := setting.bounds:
            kind = "number" if bounds.places else "whole number"
            yield f"A {kind} from {number(bounds.low)} to {number(bounds.high)}"
        if setting.is_dice:
            yield "Dice such as 4d6, 3d8+7 or 2d6+1d8, a plain number, or none"
        yield f"Default: {value_text(self._draft.default(setting.key))}"
        yield f"Source: {source_name(setting.source, self._draft.catalog)}"

    def _show_part(self) -> None:
        key, catalog = self._part, self._draft.catalog
        part = catalog.part_at(key)
        self._card.setVisible(part is not None)
        if part:
            is_homebrew, base = key in catalog.homebrew, catalog.house.base_of(key)
            original = catalog.part_at((*key[:-1], base)) if base and base != key[-1] else None
            about = [part.text, f"Your copy of {original.name}." if original else ""]
            if part.banned:
                about.append("Banned: it cannot be chosen for a ship.")
            self._part_name.setText(part.name)
            self._about_part.setText(" ".join(filter(None, about)))
            self.ban.setText("Allow" if part.banned else "Ban")
            self.remove.setVisible(is_homebrew)

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """Show a refusal until the next change. It names its setting, so any row may be chosen."""
        self.error.hide()
        try:
            yield
        except ShipwrightError as error:
            self.error.setText(f"✕ Not changed. {self._with_labels(refusal(error))}")
            self.error.show()
        self.show_key(self._key)

    def _with_labels(self, message: str) -> str:
        """Name the chosen setting and its tables as the list does, in place of their keys."""
        draft, key = self._draft, self._key
        names = [draft.headings.get(key[:end], "") for end in range(1, len(key) + 1)]
        if setting := draft.settings.get(key):
            names[-1] = setting.label
        for end in range(1, len(key) + 1):
            message = message.replace(quoted_key(*key[:end]), " → ".join(names[:end]))
        return message

    def _set(self) -> None:
        with self._showing_errors():
            if self.editor.value is None:
                self._draft.reset(self._key)
            else:
                self._draft.set(self._key, self.editor.value)

    def _reset(self) -> None:
        with self._showing_errors():
            self._draft.reset(self._key)

    def _edit(self) -> None:
        self.form_requested.emit(PartDraft.of(self._draft.house, self._part))

    def _copy(self) -> None:
        self.form_requested.emit(PartDraft.new(self._part[:-1], self._part[-1]))

    def _ban(self) -> None:
        key = (*self._part, "banned")
        with self._showing_errors():
            self._draft.set(key, not self._draft.settings[key].value)

    def _remove(self) -> None:
        with self._showing_errors():
            self._draft.remove(self._part)
