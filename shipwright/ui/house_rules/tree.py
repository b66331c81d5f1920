"""Every setting in one tree, with its value, default and source."""

from functools import cache, partial

from PySide6.QtCore import QModelIndex, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from shipwright.core.figure import GM, mark_of
from shipwright.core.words import counted
from shipwright.design.catalog.house_rules import CATEGORIES
from shipwright.design.catalog.settings import Setting, value_text
from shipwright.design.catalog.sources import Key
from shipwright.ui.house_rules.draft import HouseRulesDraft
from shipwright.ui.house_rules.wording import source_name

COLUMNS = ("Setting", "Value", "Default", "Source")
COLUMN_WIDTH = 135
ROW_HEIGHT = 25
MOST_UNFOLDED = 150  # more matches than this are easier to find under closed headings


class Row(QTreeWidgetItem):
    """A setting or a heading in the tree."""

    def __init__(self, parent: QTreeWidgetItem, key: Key) -> None:
        super().__init__(parent)
        self.key = key
        self._shown: object = None
        self._is_bold = False
        self.setSizeHint(0, QSize(0, ROW_HEIGHT))

    def show(self, texts: tuple[str, ...], bold: bool) -> None:
        if (texts, bold) == self._shown:
            return
        self._shown = texts, bold
        for column, text in enumerate(texts):
            self.setText(column, text)
        if bold != self._is_bold:
            self._is_bold, font = bold, self.font(0)
            font.setBold(bold)
            self.setFont(0, font)
            self.setFont(1, font)


class SettingsTree(QTreeWidget):
    chosen = Signal()

    def __init__(self, draft: HouseRulesDraft) -> None:
        super().__init__()
        self._draft = draft
        self.rows: dict[Key, Row] = {}
        self._words: list[str] = []
        self._changed_only = self._switches_only = False
        self.setAccessibleName("Settings")
        self.setHeaderLabels(COLUMNS)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setAlternatingRowColors(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.currentItemChanged.connect(self.chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for column in range(1, len(COLUMNS)):  # in a narrow window the names need the room more
            self.setColumnWidth(column, min(COLUMN_WIDTH, self.width() // 6))

    @property
    def key(self) -> Key:
        """The key of the chosen row; empty if there is none."""
        row = self.currentItem()
        return row.key if isinstance(row, Row) else ()

    def choose(self, key: Key) -> None:
        """Choose a row, or the nearest heading above it that still exists."""
        while key and key not in self.rows:
            key = key[:-1]
        if key:
            self.setCurrentItem(self.rows[key])
            self.scrollToItem(self.rows[key])

    def refresh(self) -> None:
        draft = self._draft
        if self.rows.keys() != draft.settings.keys() | draft.headings.keys():
            self._build_rows()
        house, catalog = draft.house, draft.catalog
        name_of = cache(partial(source_name, catalog=catalog))
        for key, setting in draft.settings.items():
            values = value_text(setting.value), value_text(draft.default(key))
            texts = (setting.label, *values, name_of(setting.source))
            self.rows[key].show(texts, key in house.values)
        changes = dict.fromkeys(draft.headings, 0)
        for key in house.values.keys() & draft.settings.keys():
            for depth in range(1, len(key)):
                changes[key[:depth]] += 1
        for key, heading in draft.headings.items():
            note = counted(changes[key], "change") if changes[key] else ""
            if (banned := draft.settings.get((*key, "banned"))) and banned.value:
                note = "Banned"
            source = f"{mark_of(GM)} Homebrew" if key in catalog.homebrew else ""
            self.rows[key].show((heading, note, "", source), bool(note or source))
        self._hide_others(keep=self.key)

    def apply_filter(self, text: str, changed_only: bool, switches_only: bool) -> int:
        """Show only the settings that match, and say how many do."""
        self._words = text.lower().split()
        self._changed_only, self._switches_only = changed_only, switches_only
        matches = self._hide_others()
        is_filtered = bool(self._words or changed_only or switches_only)
        if is_filtered and len(matches) <= MOST_UNFOLDED:
            self.expandAll()
        else:
            self.collapseAll()
        if is_filtered and matches and self.key not in matches:
            self.choose(matches[0])
        elif matches:
            self.choose(self.key)
        else:
            self.setCurrentIndex(QModelIndex())  # or the editor would stay on a hidden setting
        return len(matches)

    def _build_rows(self) -> None:
        current = self.key
        unfolded = {key for key, row in self.rows.items() if row.isExpanded()}
        with QSignalBlocker(self):
            self.clear()
            self.rows = {}
            for setting in self._draft.settings:
                for depth in range(1, len(setting) + 1):
                    if (key := setting[:depth]) not in self.rows:
                        parent = self.rows[key[:-1]] if depth > 1 else self.invisibleRootItem()
                        self.rows[key] = Row(parent, key)
            for key in unfolded & self.rows.keys():
                self.rows[key].setExpanded(True)
            self.choose(current)

    def _hide_others(self, keep: Key = ()) -> list[Key]:
        """Hide the rows that do not match, except `keep`, and return those that do."""
        matches = [key for key, setting in self._draft.settings.items() if self._matches(setting)]
        seen = {key[:depth] for key in (*matches, keep) for depth in range(1, len(key) + 1)}
        for key, row in self.rows.items():
            if row.isHidden() == (key in seen):
                row.setHidden(key not in seen)
        return matches

    def _matches(self, setting: Setting) -> bool:
        key = setting.key
        if self._changed_only and key not in self._draft.house.values:
            return False
        is_of_a_part = key[0] in CATEGORIES or key[0] == "ram"
        if self._switches_only and (is_of_a_part or not isinstance(setting.value, bool)):
            return False
        text = " ".join((*setting.headings, setting.label, ".".join(key))).lower()
        return all(word in text for word in self._words)
