"""Choose the scale of pictures for a virtual tabletop, see the first, and export them."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, quoted
from shipwright.storage.files import write_atomically
from shipwright.ui.sheets.exporting import (
    busy_cursor,
    folder_to_export,
    path_to_export,
    unused_path,
)
from shipwright.ui.sheets.grid_pictures import (
    CELL_PIXELS,
    USUAL_PIXELS,
    GridPicture,
    check_size,
    encode_picture,
    ending_for,
)
from shipwright.ui.widgets.inputs import ChoiceBox, NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label
from shipwright.ui.workspace import Workspace


class PictureDialog(QDialog):
    """Previews and exports gridded pictures.

    A subclass adds rows to `form`, says what `pictures` they give, and calls `refresh`.
    """

    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget,
        title: str,
        preview: QSize,
        pixels: int = USUAL_PIXELS,
    ) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.setWindowTitle(title)
        self.pixels = ChoiceBox("Pixels per cell")
        for each in CELL_PIXELS:
            self.pixels.addItem(str(each), each)
        self.pixels.show_value(pixels)
        self.feet = NumberBox("Feet per cell", 1, 500)
        self.form = QFormLayout()
        for field in (self.pixels, self.feet):
            self.form.addRow(field.accessibleName(), field)
        self.measure = label("", "muted", wrap=True)
        self.export_button = button("Export…", self._export, "primary")
        self.export_button.setDefault(True)
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedSize(preview)
        buttons = row(None, button("Cancel", self.reject), self.export_button)
        choices = column(self.form, self.measure, None, buttons)
        picture = panel(column(self._preview, margin=8), "card")
        self.setLayout(row(picture, choices, spacing=14, margin=14))

        self.pixels.currentIndexChanged.connect(self.refresh)
        self.feet.valueChanged.connect(self.refresh)
        self.finished.connect(self.deleteLater)

    def pictures(self) -> Sequence[GridPicture]:
        """Return the pictures that the present choices give. The first is previewed."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Show the preview and its size, or why the pictures would be too large."""
        pictures, pixels = self.pictures(), self.pixels.currentData()
        try:
            for picture in pictures:
                check_size(picture.name, picture.extent * pixels)
        except ShipwrightError as error:
            self.measure.setText(str(error))
            self.export_button.setEnabled(False)
            return
        first, ratio = pictures[0], self.devicePixelRatio()
        fitted = first.extent.scaled(self._preview.size(), Qt.AspectRatioMode.KeepAspectRatio)
        small = first.image(ratio * fitted.width() / first.extent.width())
        small.setDevicePixelRatio(ratio)
        self._preview.setPixmap(QPixmap.fromImage(small))
        self.export_button.setEnabled(True)
        self.measure.setText(self.describe(pixels))

    def describe(self, pixels: int) -> str:
        """Say what will be exported, and how large to make it on the tabletop."""
        first, *others = self.pictures()
        cells, size = first.cells, (first.extent * pixels).toSize()
        more = f"\n{len(others) + 1:,} pictures in all. Each file’s name gives its size in cells."
        return (
            f"Make {quoted(first.name, 30)} {cells.width()} × {cells.height()} cells on the "
            f"tabletop: {size.width():,} × {size.height():,} pixels.{more if others else ''}"
        )

    def save(self, pixels: int) -> None:
        """Ask for a file, or for a folder if there are several pictures, and write them."""
        workspace, pictures = self.workspace, self.pictures()
        several = len(pictures) > 1
        if several:
            path = folder_to_export(workspace, self)
        else:
            path = path_to_export(workspace, self, pictures[0].name, ending_for(pictures[0]))
        if not path:
            return
        self.accept()
        with workspace.reporting(), busy_cursor():
            for picture in pictures:
                file = unused_path(path, picture.name, ending_for(picture)) if several else path
                write_atomically(file, encode_picture(picture, pixels))
            what = f"{counted(len(pictures), 'picture')} to " if several else ""
            workspace.tell(f"Exported {what}{quoted(path.name)}.")

    def _export(self) -> None:
        if self.feet.settle():
            self.save(self.pixels.currentData())
