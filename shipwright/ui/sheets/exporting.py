"""Choosing where exported files go."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from shipwright.storage.files import safe_file_name
from shipwright.ui import prompts
from shipwright.ui.workspace import Workspace

FOLDER = "sheets/folder"


def path_to_export(workspace: Workspace, parent: QWidget, title: str, ending: str) -> Path | None:
    """Ask for a file to export to, suggesting a safe name in the last folder used."""
    suggested = _last_folder(workspace) / safe_file_name(title, ending)
    if path := prompts.path_to_save(parent, suggested, f"{suggested.suffix[1:].upper()} files"):
        workspace.campaign_settings.setValue(FOLDER, str(path.parent))
    return path


def folder_to_export(workspace: Workspace, parent: QWidget) -> Path | None:
    """Ask for a folder to export to. Return None if the user cancels."""
    name = QFileDialog.getExistingDirectory(parent, "Export to", str(_last_folder(workspace)))
    if name:
        workspace.campaign_settings.setValue(FOLDER, name)
    return Path(name) if name else None


def unused_path(folder: Path, name: str, ending: str) -> Path:
    """Return a safe name that replaces no file: Gull.ship, then Gull 2.ship."""
    endings = (f" {number}{ending}" if number > 1 else ending for number in count(1))
    paths = (folder / safe_file_name(name, each) for each in endings)
    return next(path for path in paths if not path.exists())


@contextmanager
def busy_cursor() -> Iterator[None]:
    """Show that the window is busy."""
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def _last_folder(workspace: Workspace) -> Path:
    return Path(str(workspace.campaign_settings.value(FOLDER) or workspace.folders.documents))
