"""One form for a new or changed part, with a preview. Nothing is in force until it is added."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import quoted_key
from shipwright.core.words import quoted, shortened
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Weapon
from shipwright.design.catalog.settings import settings_under
from shipwright.design.catalog.sources import Key
from shipwright.design.custom_rules.part_draft import NAME, PartDraft, originals
from shipwright.rules.registry import load_catalog
from shipwright.ui import prompts
from shipwright.ui.house_rules.draft import HouseRulesDraft
from shipwright.ui.house_rules.part_fields import PartFields
from shipwright.ui.house_rules.part_preview import PartPreview
from shipwright.ui.house_rules.value_editor import ValueEditor
from shipwright.ui.house_rules.wording import refusal
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, label, wrapped

PREVIEW_WIDTH = 380
KEEP, DISCARD = "Keep it", "Discard"


class PartForm(QWidget):
    closed = Signal(object)  # the part's key, or None if nothing was added

    def __init__(self, draft: HouseRulesDraft, part_draft: PartDraft) -> None:
        """Open the form, or raise `ShipwrightError` if there is no room for another such part."""
        super().__init__()
        self._draft, self._part_draft, self._untouched = draft, part_draft, part_draft
        self._refused: dict[Key, tuple[object, str]] = {}  # what was typed, and why it is refused
        self._catalog, self._key = self._catalog_with(part_draft)
        self._originals = (
            [] if part_draft.id else originals(Offer.of(draft.catalog), part_draft.category[-1])
        )
        self.original = ChoiceBox("Start from")
        self.everything = QCheckBox("Show &every field")
        self.fields = PartFields(self._catalog, self._key, everything=False)
        self.preview = PartPreview()
        self.error = wrapped("error")
        self.add = button(
            "Apply" if part_draft.id else f"Add this {part_draft.noun}", self.keep, "primary"
        )
        self.cancel = button("Cancel", self.leave)
        self._page = column(self.fields, margin=16)
        self._lay_out()
        self._wire_fields()
        self._show()
        self.original.activated.connect(self._start_from)
        self.everything.toggled.connect(self._rebuild_fields)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.leave)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.keep)

    def take_focus(self) -> None:
        self.fields.editors[NAME].take_focus()

    def keep(self) -> bool:
        """Put the part in force, unless a field is wrong."""
        self.fields.finish_typing()
        if self._refused:
            if editor := self.fields.editors.get(next(iter(self._refused))):
                editor.take_focus()
            return False
        try:
            key = self._draft.add(self._part_draft)
        except ShipwrightError as error:  # other rules were opened meanwhile
            self.error.setText(f"✕ {refusal(error)}")
            return False
        self.closed.emit(key)
        return True

    def leave(self) -> bool:
        """Close the form, asking first if anything was filled in."""
        self.fields.finish_typing()
        if self._part_draft.values != self._untouched.values:
            question = f"Keep what you have filled in for this {self._part_draft.noun}?"
            answer = prompts.ask(self, question, "It is not in your rules yet.", KEEP, DISCARD)
            if answer != DISCARD:
                return answer == KEEP and self.keep()
        self.closed.emit(None)
        return True

    def _catalog_with(self, part_draft: PartDraft) -> tuple[Catalog, Key]:
        """Return the catalog as it would be with this part, and the part's key in it."""
        base = self._draft.catalog
        catalog, key = (
            load_catalog(part_draft.added_to(base)).for_book(base.book),
            part_draft.key(base),
        )
        if not catalog.part_at(key):  # a fitting that was nothing but its name
            raise ShipwrightError("It needs a name.")
        return catalog, key

    def _lay_out(self) -> None:
        part_draft, part = self._part_draft, self._catalog.part_at(self._key)
        title = (
            f"Change {quoted(part.name, 40)}"
            if part_draft.id and part
            else f"New {part_draft.noun}"
        )
        for key, name in self._originals:
            self.original.addItem(shortened(name, 50))
            if key == part_draft.original:
                self.original.setCurrentIndex(self.original.count() - 1)
        start = (
            (label("Start from", "muted"), self.original)
            if part_draft.original and not part_draft.id
            else ()
        )
        bar = row(label(title, "subtitle"), None, *start, self.everything, spacing=12, margin=12)
        side = scrolling(self.preview)
        side.setFixedWidth(PREVIEW_WIDTH)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        body = row(scrolling(panel(self._page)), panel(column(side), "panel"), spacing=0)
        body.setStretch(0, 1)
        foot = row(self.error, self.cancel, self.add, margin=10)
        foot.setStretch(0, 1)
        self.setLayout(column(panel(bar, "header"), body, panel(foot, "footer"), spacing=0))

    def _wire_fields(self) -> None:
        self.fields.entered.connect(self._entered)
        for kind, box in self.fields.fired.items():
            box.toggled.connect(partial(self._fires, kind))

    def _rebuild_fields(self) -> None:
        old = self.fields
        old.finish_typing()
        old.entered.disconnect()
        self._refused.clear()
        self.fields = PartFields(self._catalog, self._key, self.everything.isChecked())
        self.fields.shots.setCurrentIndex(old.shots.currentIndex())
        self._page.replaceWidget(old, self.fields)
        old.hide()
        old.deleteLater()
        self._wire_fields()
        self._show()

    def _start_from(self, index: int) -> None:
        self.fields.finish_typing()
        key, _ = self._originals[index]
        if key == self._part_draft.original:
            return
        is_untouched = self._part_draft == self._untouched
        if fault := self._try_to_use(self._part_draft.with_base(key[:-1], key[-1])):
            keys = [each for each, _ in self._originals]
            self.original.setCurrentIndex(keys.index(self._part_draft.original))
            self.error.setText(f"✕ {fault}")
            return
        if is_untouched:
            self._untouched = self._part_draft
        self._rebuild_fields()

    def _fires(self, kind: str, fires: bool) -> None:
        self._set(("ammo", kind, "banned"), not fires)

    def _entered(self, editor: ValueEditor) -> None:
        key = self.fields.key_of(editor)
        self._set(key, editor.value)
        if isinstance(editor.value, bool | list):  # a switch has a word, and a list a length
            editor.show_setting(settings_under(self._catalog, self._key)[*self._key, *key])

    def _set(self, key: Key, value: object) -> None:
        """Take a value, and try again those refused, since one may have waited on this."""
        waiting = {key: value} | {k: each for k, (each, _) in self._refused.items() if k != key}
        self._refused = {}
        for field, typed in waiting.items():
            if fault := self._try_to_use(self._part_draft.with_value(field, typed)):
                self._refused[field] = typed, fault
        self._show()

    def _try_to_use(self, part_draft: PartDraft) -> str:
        """Use this draft and return "", or return why it is refused."""
        try:
            self._catalog, self._key = self._catalog_with(part_draft)
        except ShipwrightError as error:
            return refusal(error)
        self._part_draft = part_draft
        return ""

    def _show(self) -> None:
        self.error.setText(" ".join(map(self._error_text, self._refused)))
        self.fields.mark_refused(self._refused)
        self.preview.show_part(self._key, self._catalog, self._draft.workspace.ship.design)
        if isinstance(weapon := self._catalog.part_at(self._key), Weapon):
            self.fields.show_shot_names(weapon)

    def _error_text(self, key: Key) -> str:
        """Return the catalog's refusal, with the field's label in place of its key."""
        _, fault = self._refused[key]
        editor = self.fields.editors.get(key)
        if editor and editor.setting:
            fault = fault.replace(quoted_key(*self._key, *key), editor.setting.label)
        return f"✕ {fault.replace(quoted_key(*self._key, *key[:-1]), 'It')}"
