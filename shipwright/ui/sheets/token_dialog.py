"""Choose a token's scale, and export it."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted
from shipwright.storage.files import write_atomically
from shipwright.ui.sheets.exporting import path_to_export
from shipwright.ui.sheets.token import CELL_PIXELS, Token
from shipwright.ui.widgets.inputs import ChoiceBox, NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label
from shipwright.ui.workspace import Workspace

PICTURE = 300


def export_token(workspace: Workspace, parent: QWidget) -> None:
    workspace.ship.known_outfit()
    TokenDialog(workspace, parent).open()


class TokenDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._usual = workspace, Token(workspace.ship)
        self.setWindowTitle("Export a token")
        self.pixels, self.bow = ChoiceBox("Pixels to a cell"), ChoiceBox("Bow")
        for pixels in CELL_PIXELS:
            self.pixels.addItem(str(pixels), pixels)
        self.pixels.show_value(self._usual.cell_pixels)
        self.bow.addItem("Up", False)
        self.bow.addItem("Down, for Foundry", True)
        self.feet = NumberBox("Feet to a cell", 1, 500)
        self.feet.show_value(self._usual.cell_feet)
        self.measure = label("", "muted", wrap=True)
        self.export_button = button("Export PNG…", self._export, "primary")
        self.export_button.setDefault(True)
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._picture.setFixedSize(PICTURE * 2 // 3, PICTURE)
        form = QFormLayout()
        for field in (self.pixels, self.feet, self.bow):
            form.addRow(field.accessibleName(), field)
        buttons = row(None, button("Cancel", self.reject), self.export_button)
        picture = panel(column(self._picture, margin=8), "card")
        self.setLayout(
            row(picture, column(form, self.measure, None, buttons), spacing=14, margin=14)
        )

        self.pixels.currentIndexChanged.connect(self._show)
        self.bow.currentIndexChanged.connect(self._show)
        self.feet.valueChanged.connect(self._show)
        self.finished.connect(self.deleteLater)
        self._show()

    @property
    def token(self) -> Token:
        return replace(
            self._usual,
            cell_pixels=self.pixels.currentData(),
            cell_feet=self.feet.value(),
            bow_down=self.bow.currentData(),
        )

    def _show(self) -> None:
        token, ratio = self.token, self.devicePixelRatio()
        try:
            image = token.image()
        except ShipwrightError as error:
            self.measure.setText(str(error))
            self.export_button.setEnabled(False)
            return
        small = image.scaled(
            self._picture.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        small.setDevicePixelRatio(ratio)
        self._picture.setPixmap(QPixmap.fromImage(small))
        self.export_button.setEnabled(True)
        self.measure.setText(
            f"Make {quoted(token.ship.name, 30)} {token.cells.width()} × {token.cells.height()} "
            f"cells on the tabletop: {image.width():,} × {image.height():,} pixels."
        )

    def _export(self) -> None:
        token = self.token
        if path := path_to_export(self._workspace, self, token.ship.name, ".png"):
            self.accept()
            with self._workspace.reporting():
                write_atomically(path, token.png())
                self._workspace.tell(f"Exported {quoted(path.name)}.")
