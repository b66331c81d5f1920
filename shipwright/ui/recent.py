"""The files that were last opened or saved."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, QSettings, Signal

KEY = "recent_files"
MOST = 12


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

    def _store(self, paths: list[Path]) -> None:
        self._settings.setValue(KEY, [str(path) for path in paths])
        self.changed.emit()
