"""The custom rules being edited. Whatever they hold is in force at once."""

from dataclasses import replace
from functools import cache, reduce
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.homebrew import NOT_COPIED
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.catalog.settings import Setting, settings
from shipwright.design.catalog.sources import Key
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules import edits
from shipwright.design.custom_rules.embedded import catalog_for, missing_parts
from shipwright.design.custom_rules.part_draft import PartDraft
from shipwright.design.custom_rules.shown_settings import shown_settings
from shipwright.rules.registry import load_catalog
from shipwright.storage import house_rules as storage
from shipwright.ui.document import Document, FileKind
from shipwright.ui.workspace import Workspace

PLAIN = "No custom rules"

HOUSE_RULES = FileKind[HouseRules](
    noun="custom rules",
    suffix=storage.SUFFIX,
    title=lambda house: house.title or PLAIN,
    load=lambda path: storage.load_house_rules(path).house,
    save=storage.save_house_rules,
    to_text=storage.house_rules_text,
    from_text=storage.parse_house_rules,
    is_template=storage.is_ready_made,
)


class HouseRulesDraft(QObject):
    """The open custom rules. Each edit is one undo step, or raises `ShipwrightError`."""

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
            except ShipwrightError:  # deleted or damaged since the start, so ours is the only copy
                self.document.replace(self.house, path, unsaved=True)
        self._put_in_force()
        self.document.changed.connect(self._put_in_force)
        workspace.view_changed.connect(self._read_settings)
        self.document.state_changed.connect(self._remember_file)

    @property
    def house(self) -> HouseRules:
        return self.document.value

    @property
    def catalog(self) -> Catalog:
        return self._catalog(self.house)

    def default(self, key: Key) -> Any:
        """Return what a reset would leave: the catalog's value, or the copied part's."""
        if key not in self.house.values:
            return self.settings[key].value
        origin = edits.copied_from(self.house, key)
        if key[:-1] in self.catalog.homebrew and key[-1] in ("name", "text", *NOT_COPIED):
            return None
        found = self.settings.get(origin) if origin and origin != key else _plain().get(key)
        return found.value if found else None

    def can_reset(self, key: Key) -> bool:
        return edits.reset(self.catalog, key) != self.house

    def set(self, key: Key, value: object) -> None:
        """Change one setting. Setting it back to its default removes it from the rules."""
        setting = self.settings[key]
        if value == setting.value:
            return
        house = self.house.with_value(key, value)
        if key in self.house.values and value == self.default(key):
            bare = self.house.without(key)
            if (left := _by_key(self._catalog(bare)).get(key)) and left.value == value:
                house = bare
        self._edit(house, f"change “{setting.label}”")

    def reset(self, key: Key) -> None:
        self._edit(edits.reset(self.catalog, key), "reset")

    def rename(self, name: str) -> None:
        self._edit(replace(self.house, name=name.strip()), "rename")

    def add(self, part_draft: PartDraft) -> Key:
        """Put a form's part into the rules, and return its key."""
        key = part_draft.key(self.catalog)
        self._edit(
            part_draft.added_to(self.catalog),
            f"{'change' if part_draft.id else 'add'} {part_draft.noun}",
        )
        return key

    def adopt(self, design: Design) -> list[Key]:
        """Add the parts that a design embeds and these rules lack, and return their keys."""
        parts, extended = missing_parts(design, self.catalog), catalog_for(design, self.catalog)
        if not all(extended.part_at(key) for key in parts):
            raise ShipwrightError(
                "There is no room for these parts: the rules have too many homebrew parts."
            )
        self._edit(extended.house_with_ship_parts, "add a design’s parts")
        return parts

    def drop_obsolete_keys(self) -> None:
        self._edit(
            reduce(HouseRules.without, self.catalog.obsolete_keys, self.house), "remove old keys"
        )

    def remove(self, part: Key) -> None:
        self._edit(edits.without_homebrew(self.house, part), "remove homebrew")

    def _edit(self, house: HouseRules, what: str) -> None:
        # Designs record the title, so it must not become the file's name at the next start.
        house = replace(house, name=house.title)
        self._catalog(house)
        self.document.edit(house, what)

    def _catalog(self, house: HouseRules) -> Catalog:
        if self._checked.house != house:
            self._checked = load_catalog(house)
        self._checked = self._checked.for_book(self.workspace.book)
        return self._checked

    def _put_in_force(self) -> None:
        if self.house != self.workspace.catalog.house:
            self.workspace.set_catalog(self.catalog)
        self._read_settings()

    def _read_settings(self) -> None:
        self.settings = _by_key(self.catalog)
        self.headings = {
            key[:depth]: heading
            for key, setting in self.settings.items()
            for depth, heading in enumerate(setting.headings, 1)
        }
        self.changed.emit()

    def _remember_file(self) -> None:
        if self.document.path != self.workspace.house_path:
            self.workspace.set_house_file(self.document.path)


def _by_key(catalog: Catalog) -> dict[Key, Setting]:
    return {setting.key: setting for setting in shown_settings(catalog, settings(catalog))}


@cache
def _plain() -> dict[Key, Setting]:
    return _by_key(load_catalog())
