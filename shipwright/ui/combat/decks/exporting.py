"""Exports a boarding's deck map: as a picture for a virtual tabletop, or as a PDF to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.core.words import quoted
from shipwright.pdf.options import INCH, PAPERS
from shipwright.storage.files import write_atomically
from shipwright.ui.combat.decks.painting import map_box, paint_decks, paint_decks_within
from shipwright.ui.sheets.choices import usual_paper
from shipwright.ui.sheets.exporting import busy_cursor, path_to_export
from shipwright.ui.sheets.grid_pictures import JPEG, blank_picture
from shipwright.ui.sheets.picture_dialog import PictureDialog
from shipwright.ui.sheets.tabletop import ROLL20_PIXELS
from shipwright.ui.workspace import Workspace
from shipwright.view.decks import SQUARE, DeckMap

NAME = "Boarding"
EDGE = INCH // 4  # points of paper that a printer may not reach
ON_PAPER = ("white", "black")  # the water and the lettering
TYPE_SIZE = 11


@dataclass(frozen=True)
class DeckPicture:
    decks: DeckMap
    grid: bool = True
    name: str = NAME
    suffix: str = JPEG

    @property
    def cells(self) -> QSize:
        return QSize(*self.decks.squares[2:])

    @property
    def extent(self) -> QSizeF:
        return self.cells.toSizeF()

    def image(self, cell_pixels: float) -> QImage:
        image, box = blank_picture(self.name, self.extent * cell_pixels), map_box(self.decks)
        with QPainter(image) as painter:
            painter.scale(image.width() / box.width(), image.height() / box.height())
            painter.translate(-box.topLeft())
            paint_decks(painter, self.decks, grid=self.grid)
        return image


class DeckPictureDialog(PictureDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, decks: DeckMap) -> None:
        super().__init__(workspace, parent, "Export the decks", QSize(520, 340), ROLL20_PIXELS)
        self._decks, self.grid = decks, QCheckBox("Draw the grid")
        self.feet.show_value(SQUARE)
        self.form.setRowVisible(self.feet, False)
        self.grid.setChecked(True)
        self.form.addRow("", self.grid)
        self.grid.toggled.connect(self.refresh)
        self.refresh()

    def pictures(self) -> list[DeckPicture]:
        return [DeckPicture(self._decks, self.grid.isChecked())]


def decks_pdf(decks: DeckMap, forces: Sequence[str], paper: str) -> bytes:
    """Make the GM's page of both decks and both sides, and then sheets with 1-inch squares."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(NAME)
    writer.setResolution(INCH)
    writer.setPageSize(QPageSize(QSizeF(*PAPERS[paper].size), QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF(EDGE, EDGE, EDGE, EDGE))
    page = QRectF(0, 0, writer.width(), writer.height())
    # Whole squares on each sheet, and a line below them for its place.
    across, down = int(page.width() // INCH), int((page.height() - 2 * TYPE_SIZE) // INCH)
    left, top, width, height = decks.squares
    rows, columns = range(top, top + height, down), range(left, left + width, across)
    joining = (
        f"This page is for the GM. The next {len(rows) * len(columns)} hold the map, with an inch "
        f"to each {SQUARE}-foot square. Print them at actual size, and join them {len(columns)} "
        f"across and {len(rows)} down."
    )
    with QPainter(writer) as painter:
        font = painter.font()
        font.setPixelSize(TYPE_SIZE)
        painter.setFont(font)
        half = page.height() / 2
        paint_decks_within(painter, decks, page.adjusted(0, 0, 0, -half), *ON_PAPER)
        words = "\n\n".join((*forces, joining))
        painter.drawText(page.adjusted(0, half + EDGE, 0, 0), Qt.TextFlag.TextWordWrap, words)
        for (row, y), (column, x) in product(enumerate(rows, 1), enumerate(columns, 1)):
            writer.newPage()
            painter.drawText(0, down * INCH + TYPE_SIZE + 4, f"Row {row}, column {column}")
            painter.save()
            painter.setClipRect(0, 0, across * INCH, down * INCH)
            painter.translate(-x * INCH, -y * INCH)
            painter.scale(INCH / SQUARE, INCH / SQUARE)
            paint_decks(painter, decks, *ON_PAPER)
            painter.restore()
    return bytes(buffer.data().data())


def export_pdf(workspace: Workspace, parent: QWidget, decks: DeckMap, forces: list[str]) -> None:
    if path := path_to_export(workspace, parent, NAME, ".pdf"):
        with workspace.reporting(), busy_cursor():
            write_atomically(path, decks_pdf(decks, forces, usual_paper(workspace.settings)))
            workspace.tell(f"Exported {quoted(path.name)}.")
