"""The fields of one part, laid out from the catalog's schema: those that matter most first."""

from collections.abc import Collection, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QTabWidget, QWidget

from shipwright.core.words import shortened
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Weapon
from shipwright.design.catalog.settings import Setting, settings_under
from shipwright.design.catalog.sources import Key
from shipwright.design.custom_rules.shown_settings import shown_settings
from shipwright.ui.house_rules.value_editor import ValueEditor
from shipwright.ui.theme import colours
from shipwright.ui.widgets.layout import Item, column, panel
from shipwright.ui.widgets.text import heading, menu_text, wrapped

COLUMNS = 3
HULL_COLUMNS = 5  # a hull has the most fields, and they should all be in view
REFUSED = "✕ "
PAUSE = 250  # milliseconds without a key, after which the preview follows
WIDE = {"text", "note", "remark", "erratum"}
RARELY_CHANGED = {"name", "crossover"}  # of a rule set's numbers, when it names none as essential


class PartFields(QWidget):
    entered = Signal(ValueEditor)

    def __init__(self, catalog: Catalog, part: Key, everything: bool) -> None:
        super().__init__()
        self.editors: dict[Key, ValueEditor] = {}  # by their keys within the part
        self.fired: dict[str, QCheckBox] = {}  # for a weapon: whether it has each kind of shot
        self.shots = QTabWidget(self)
        self.shots.hide()
        self._catalog, self._part, self._everything = catalog, part, everything
        self._columns = HULL_COLUMNS if part[0] == "hulls" else COLUMNS
        self._titles: dict[Key, QLabel] = {}
        self._tables: dict[Key, list[Setting]] = {}
        for setting in shown_settings(catalog, settings_under(catalog, part).values()):
            self._tables.setdefault(setting.key[:-1], []).append(setting)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self.finish_typing)
        self.setLayout(column(*self._sections(part), *self._shot_tabs(), None, spacing=6))

    def finish_typing(self) -> None:
        """Enter whatever is still being typed in any field."""
        for editor in self.editors.values():
            editor.finish_typing()

    def key_of(self, editor: ValueEditor) -> Key:
        return next(key for key, each in self.editors.items() if each is editor)

    def mark_refused(self, keys: Collection[Key]) -> None:
        """Mark the labels of these fields as wrong, and clear the others."""
        for key, title in self._titles.items():
            label = title.text().removeprefix(REFUSED)
            title.setText(REFUSED + label if key in keys else label)
            title.setStyleSheet(f"color: {QColor(colours().error).name()}" if key in keys else "")

    def show_shot_names(self, weapon: Weapon) -> None:
        for index, kind in enumerate(self.fired):
            ammo = weapon.ammo[kind]
            name = menu_text(shortened(Offer.of(self._catalog).name_of(ammo), 24))
            self.shots.setTabText(index, f"{name} (removed)" if ammo.banned else name)

    def _sections(self, part: Key) -> Iterator[Item]:
        several_books = len(Offer.of(self._catalog).rule_sets) > 1
        for table, found in self._tables.items():
            is_own = table[: len(part)] == part and len(table) <= len(part) + 1
            if is_own and (settings := self._chosen(table, found)):
                is_of_a_book = table[-1] in self._catalog.rule_sets
                title = "".join(settings[0].headings[-1:])
                if is_of_a_book and part[0] == "fittings":
                    yield _heading(
                        f"What it adds under {title}" if several_books else "What it adds"
                    )
                elif table != part and (several_books or not is_of_a_book):
                    yield _heading(title)
                elif is_of_a_book and part[0] == "hulls":  # or these would seem to be mounts
                    yield _heading("In a fight")
                yield self._grid(settings)

    def _chosen(self, table: Key, found: list[Setting]) -> list[Setting]:
        model = self._catalog.table_at(table)
        by_name = {each.key[-1]: each for each in found if each.key[-1] != "banned"}
        essentials = model.essentials if model else ()
        if not essentials and table[-1] in self._catalog.rule_sets:
            essentials = tuple(name for name in by_name if name not in RARELY_CHANGED)
        first = [by_name.pop(name) for name in essentials if name in by_name]
        return [*first, *by_name.values()] if self._everything else first

    def _grid(self, settings: list[Setting]) -> QGridLayout:
        grid, cell = QGridLayout(), 0
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(2)
        for index in range(self._columns):
            grid.setColumnStretch(index, 1)
        for setting in settings:
            span = self._columns if setting.key[-1] in WIDE else 1
            cell += -cell % span
            line, place = divmod(cell, self._columns)
            title = self._titles[setting.key[len(self._part) :]] = wrapped("small", setting.label)
            title.setAlignment(Qt.AlignmentFlag.AlignBottom)
            title.setContentsMargins(0, 4, 0, 0)
            grid.addWidget(title, 2 * line, place, 1, span)
            grid.addWidget(self._editor(setting), 2 * line + 1, place, 1, span)
            cell += span
        return grid

    def _editor(self, setting: Setting) -> ValueEditor:
        editor = self.editors[setting.key[len(self._part) :]] = ValueEditor(self)
        editor.show_setting(setting)
        editor.entered.connect(partial(self.entered.emit, editor))
        editor.text.textEdited.connect(lambda: self._pause.start())
        return editor

    def _shot_tabs(self) -> Iterator[Item]:
        weapon = self._catalog.part_at(self._part)
        if not isinstance(weapon, Weapon):
            return
        for kind, ammo in weapon.ammo.items():
            if (key := (*self._part, "ammo", kind)) in self._tables:
                self.fired[kind] = QCheckBox("This weapon can fire it")
                self.fired[kind].setChecked(not ammo.banned)
                page = column(self.fired[kind], *self._sections(key), None, spacing=6, margin=10)
                self.shots.addTab(panel(page, "card"), "")
        self.show_shot_names(weapon)
        self.shots.setDocumentMode(True)
        self.shots.tabBar().setExpanding(False)
        self.shots.show()
        yield from (_heading("Ammunition"), self.shots)


def _heading(text: str) -> QWidget:
    title = heading(text)
    title.setContentsMargins(0, 10, 0, 0)
    title.setIndent(0)
    return title
