"""A ship from above as a transparent picture, to scale, for a virtual tabletop."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QImage, QPainter

from shipwright.design.ship import Ship
from shipwright.sheet.armament import known_drawing
from shipwright.sheet.art.drawing import Drawing
from shipwright.ui.sheets.grid_pictures import PNG, blank_picture
from shipwright.ui.widgets.ship_art import paint_ship


@dataclass(frozen=True)
class TabletopToken:
    """A ship's picture in whole cells, centred on its middle, where a tabletop turns it."""

    ship: Ship
    name: str
    cell_feet: int | None = 5  # None to fill one cell, whatever the ship's size
    bow_down: bool = False

    @property
    def suffix(self) -> str:
        return PNG

    @cached_property
    def _drawing(self) -> Drawing:
        return known_drawing(self.ship)

    @property
    def _reach(self) -> tuple[float, float]:
        """Feet from the ship's middle to the edge of its drawing: sideways, and lengthways."""
        left, top, _, height = self._drawing.body.bounds
        return -left, max(-top, top + height)

    @property
    def cells(self) -> QSize:
        """The hull's cells, and an equal margin on each side, which keeps it on the grid."""
        if not (feet := self.cell_feet):
            return QSize(1, 1)
        frame, cells = self._drawing.body.frame, []
        for hull, reach in zip((frame.beam, frame.length), self._reach, strict=True):
            hull_cells = ceil(hull / feet)
            overhang = max(reach / feet - hull_cells / 2, 0)
            margin = ceil(round(overhang, 6))  # so that a float's error adds no cell
            cells.append(hull_cells + 2 * margin)
        return QSize(*cells)

    @property
    def extent(self) -> QSizeF:
        return self.cells.toSizeF()

    def image(self, cell_pixels: float) -> QImage:
        image = blank_picture(self.name, self.extent * cell_pixels)
        zoom = cell_pixels / (self.cell_feet or 2 * max(self._reach))
        with QPainter(image) as painter:
            painter.translate(image.width() / 2, image.height() / 2)
            painter.rotate(180 if self.bow_down else 0)
            painter.scale(zoom, zoom)
            paint_ship(painter, self._drawing)
        return image
