"""Open the ships that a PDF carries."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from shipwright.core.words import counted, quoted
from shipwright.design.ship import Ship, evaluate
from shipwright.storage.attachments import load_designs
from shipwright.storage.designs import SUFFIX, save_design
from shipwright.ui.sheets.exporting import unused_path
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, label
from shipwright.ui.workspace import Workspace


def open_pdf(workspace: Workspace, parent: QWidget, path: Path) -> None:
    """Open the ship that a PDF carries or, if it has several, ask which."""
    designs = load_designs(path)
    if len(designs) == 1:
        workspace.open_design(designs[0])
    else:
        ships = [evaluate(design, workspace.catalog) for design in designs]
        PdfShipsDialog(workspace, parent, path, ships).open()


class PdfShipsDialog(QDialog):
    """Lists a PDF's ships, to open one or to add them all to the library."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, path: Path, ships: Sequence[Ship]
    ) -> None:
        super().__init__(parent)
        self._workspace, self._ships = workspace, ships
        self.setWindowTitle("Ships in this PDF")
        self.list = QListWidget()
        self.list.setAccessibleName("Ships in this PDF")
        self.list.addItems([f"{ship.name} · {ship.hull_name}" for ship in ships])
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setCurrentRow(0)
        self.keep_button = button("Add all to My ships", self._keep_all)
        self.open_button = button("Open", self._open_one, "primary")
        buttons = row(self.keep_button, None, button("Cancel", self.reject), self.open_button)
        about = label(f"{quoted(path.name)} contains {counted(len(ships), 'ship')}.", wrap=True)
        self.setLayout(column(about, self.list, buttons, margin=14))
        self.resize(460, 340)
        self.list.activated.connect(self._open_one)
        self.finished.connect(self.deleteLater)

    def _open_one(self) -> None:
        self.accept()
        self._workspace.open_design(self._ships[self.list.currentRow()].design)

    def _keep_all(self) -> None:
        self.accept()
        folder = self._workspace.folders.documents
        with self._workspace.reporting():
            with suppress(OSError):  # saving will say what is wrong
                folder.mkdir(parents=True, exist_ok=True)
            for ship in self._ships:
                save_design(ship.design, unused_path(folder, ship.name, SUFFIX))
            self._workspace.tell(f"Added {counted(len(self._ships), 'ship')} to My ships.")
        self._workspace.library.refresh()
