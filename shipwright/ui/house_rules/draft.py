"""The house rules being edited. Whatever they hold is in force at once."""

from dataclasses import replace
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.design import house_edits
from shipwright.design.catalog import Catalog
from shipwright.design.homebrew import NOT_COPIED
from shipwright.design.house_rules import HouseRules
from shipwright.design.settings import Setting, settings
from shipwright.design.sources import Key
from shipwright.rules.registry import load_catalog
from shipwright.storage import house_rules as storage
from shipwright.ui.document import Document, FileKind
from shipwright.ui.house_rules.in_force import remember
from shipwright.ui.workspace import Workspace

PLAIN = "Plain catalog"

HOUSE_RULES = FileKind[HouseRules](
    noun="house rules",
    suffix=storage.SUFFIX,
    title=lambda house: house.title or PLAIN,
    load=lambda path: storage.load_house_rules(path).house,
    save=storage.save_house_rules,
    to_text=storage.house_rules_text,
    from_text=storage.parse_house_rules,
)


class Draft(QObject):
    """Each edit is one undoable step, or raises `ShipwrightError` and changes nothing."""

    changed = Signal()

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.settings: dict[Key, Setting] = {}
        self.headings: dict[Key, str] = {}  # of every table
        self._checked = workspace.catalog
        self.document = Document(HOUSE_RULES, workspace.catalog.house, workspace, owner)
        if path := workspace.house_path:
            try:
                self.document.replace(HOUSE_RULES.load(path), path)
            except ShipwrightError:  # gone or spoilt since the start, so ours is the only copy
                self.document.replace(self.house, path, unsaved=True)
        self._put_in_force()
        self.document.changed.connect(self._put_in_force)
        self.document.state_changed.connect(self._remember_file)

    @property
    def house(self) -> HouseRules:
        return self.document.value

    def default(self, key: Key) -> Any:
        """What a reset would leave: the catalog's value, or that of the part it was copied from."""
        if key not in self.house.values:
            return self.settings[key].value
        origin = house_edits.copied_from(self.house, key)
        if origin and (
            key[-1] == "name" or (key[-1] in NOT_COPIED and self.house.base_of(key[:-1]))
        ):
            return None
        found = self.settings.get(origin) if origin and origin != key else _plain().get(key)
        return found.value if found else None

    def can_reset(self, key: Key) -> bool:
        return house_edits.reset(self.house, key) != self.house

    def set(self, key: Key, value: object) -> None:
        setting = self.settings[key]
        if value == setting.value:
            return
        house = self.house.with_value(key, value)
        if key in self.house.values and value == self.default(key):
            bare = self.house.without(key)
            if _by_key(self._catalog(bare))[key].value == value:
                house = bare
        self._edit(house, f"change “{setting.label}”")

    def reset(self, key: Key) -> None:
        self._edit(house_edits.reset(self.house, key), "reset")

    def rename(self, name: str) -> None:
        self._edit(replace(self.house, name=name.strip()), "rename")

    def copy(self, part: Key, name: str) -> Key:
        name = name.strip() or f"{self.headings[part]} copy"
        key = house_edits.free_key(part[:-1], name, self.headings)
        self._edit(self.house.with_homebrew(key, part[-1], name), "add homebrew")
        return key

    def remove(self, part: Key) -> None:
        self._edit(house_edits.without_homebrew(self.house, part), "remove homebrew")

    def _edit(self, house: HouseRules, what: str) -> None:
        # Designs record the title, so it must not become the file's name at the next start.
        house = replace(house, name=house.title)
        self._catalog(house)
        self.document.edit(house, what)

    def _catalog(self, house: HouseRules) -> Catalog:
        if self._checked.house is not house:
            self._checked = load_catalog(house)
        return self._checked

    def _put_in_force(self) -> None:
        catalog = self._catalog(self.house)
        self.settings = _by_key(catalog)
        self.headings = {
            key[:depth]: heading
            for key, setting in self.settings.items()
            for depth, heading in enumerate(setting.headings, 1)
        }
        if catalog.house != self.workspace.catalog.house:
            self.workspace.set_catalog(catalog)
        self.changed.emit()

    def _remember_file(self) -> None:
        remember(self.workspace, self.document.path)


def _by_key(catalog: Catalog) -> dict[Key, Setting]:
    return {setting.key: setting for setting in settings(catalog)}


@cache
def _plain() -> dict[Key, Setting]:
    return _by_key(load_catalog())
