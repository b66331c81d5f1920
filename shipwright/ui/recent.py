"""The files that were last opened or saved."""

import os
from pathlib import Path
from typing import NamedTuple, cast

from PySide6.QtCore import QObject, QSettings, Signal

KEY = "recent_files"
UNFINISHED_PATH, UNFINISHED_TITLE = "unfinished/path", "unfinished/title"
MOST = 12


class Unfinished(NamedTuple):
    path: Path
    title: str


class RecentFiles(QObject):
    changed = Signal()

    def __init__(self, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings

    def paths(self) -> list[Path]:
        return [Path(each) for each in cast(list[str], self._settings.value(KEY, [], list)) if each]

    def add(self, path: Path) -> None:
        self._store([path, *(each for each in self.paths() if each != path)][:MOST])

    def clear(self) -> None:
        self._store([])

    def unfinished(self) -> Unfinished | None:
        """The last fight that was saved or opened before its end, if its file is still there."""
        path = str(self._settings.value(UNFINISHED_PATH, ""))
        if not os.path.lexists(path):
            return None
        return Unfinished(Path(path), str(self._settings.value(UNFINISHED_TITLE, "")))

    def leave_unfinished(self, path: Path, title: str) -> None:
        self._settings.setValue(UNFINISHED_PATH, str(path))
        self._settings.setValue(UNFINISHED_TITLE, title)

    def finish(self, path: Path) -> None:
        if self._settings.value(UNFINISHED_PATH) == str(path):
            self._settings.remove(UNFINISHED_PATH)

    def _store(self, paths: list[Path]) -> None:
        self._settings.setValue(KEY, [str(path) for path in paths])
        self.changed.emit()
