"""Where exported files go."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from shipwright.storage.files import safe_file_name
from shipwright.ui import prompts
from shipwright.ui.workspace import Workspace

FOLDER = "sheets/folder"


def path_to_export(workspace: Workspace, parent: QWidget, title: str, suffix: str) -> Path | None:
    """Ask, suggesting a safe name in the folder that the last export went to."""
    folder = Path(str(workspace.settings.value(FOLDER) or workspace.folders.documents))
    kind = f"{suffix[1:].upper()} files"
    if path := prompts.path_to_save(parent, folder / safe_file_name(title, suffix), kind):
        workspace.settings.setValue(FOLDER, str(path.parent))
    return path
