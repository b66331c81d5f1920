"""The few questions that must be answered before anything else can happen."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from shipwright.ui.folders import APP_NAME


def ask(parent: QWidget, question: str, detail: str, *answers: str) -> str | None:
    """Ask a question, and return the answer, or None for Cancel. The first is the default."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, APP_NAME, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    roles = QMessageBox.ButtonRole
    buttons = {
        answer: box.addButton(answer, roles.DestructiveRole if index else roles.AcceptRole)
        for index, answer in enumerate(answers)
    }
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[answers[0]])
    box.exec()
    box.deleteLater()
    return next((text for text, button in buttons.items() if button is box.clickedButton()), None)


def path_to_open(parent: QWidget, folder: Path, what: str, suffixes: Sequence[str]) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    name, _ = QFileDialog.getOpenFileName(
        parent, "Open", str(folder), f"{what} ({patterns});;All files (*)"
    )
    return Path(name) if name else None


def folder_to_open(parent: QWidget, start: Path, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start))
    return Path(name) if name else None


def path_to_save(parent: QWidget, suggested: Path, what: str) -> Path | None:
    """Ask where to save. The answer always ends in the suggested suffix."""
    with suppress(OSError):
        suggested.parent.mkdir(parents=True, exist_ok=True)
    suffix = suggested.suffix
    name, _ = QFileDialog.getSaveFileName(parent, "Save as", str(suggested), f"{what} (*{suffix})")
    if not name:
        return None
    if name.lower().endswith(suffix):
        return Path(name)
    path = Path(name + suffix)  # the dialog asked about replacing another name than this
    if path.exists() and not ask(parent, f"{path.name} already exists.", "Replace it?", "Replace"):
        return None
    return path
