"""An encounter's chart as a gridded picture, without its ships, for a virtual tabletop."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor, sqrt

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QPen

from shipwright.battle.encounter.grid import ROW
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.chart import draw_chart, picture_box
from shipwright.ui.combat.board.chart_colours import LIGHT_CHART
from shipwright.ui.combat.board.grid import grid_lines
from shipwright.ui.sheets.grid_pictures import JPEG, blank_picture
from shipwright.ui.theme import faded
from shipwright.view.chart import Plot

DRAWN_AT = 30  # the pixels to a cell that the chart's lines and waves look right at
MARGIN = 4  # cells
HEX_HEIGHT = 2 / sqrt(3)


@dataclass(frozen=True)
class ChartPicture:
    """The chart's picture.

    Its top left corner is a cell's, so that a tabletop's own grid falls on it.
    """

    plot: Plot
    cell_feet: int = 5  # of a square; a hex is one cell
    grid: bool = True

    @property
    def name(self) -> str:
        return "Chart"  # the encounter's title may give a secret away

    @property
    def suffix(self) -> str:
        return JPEG  # a tenth the size of a PNG, for a textured sea

    @property
    def hexes(self) -> bool:
        return self.plot.board.hexes

    @property
    def cells(self) -> QSize:
        return self.area.size()

    @property
    def extent(self) -> QSizeF:
        size = self.cells.toSizeF()
        return QSizeF(size.width(), (size.height() - 1) * ROW + HEX_HEIGHT) if self.hexes else size

    def image(self, cell_pixels: float) -> QImage:
        extent, chart = self.extent, self.plot.chart
        image = blank_picture(self.name, extent * cell_pixels)
        left, top = float(self.area.left()), float(self.area.top())
        if self.hexes:
            left, top = left - 0.5, top * ROW - HEX_HEIGHT / 2
        middle = QRectF(left, top, extent.width(), extent.height()).center() * self._cell
        size = extent * DRAWN_AT
        camera = Camera(middle.x(), middle.y(), DRAWN_AT / self._cell, size.width(), size.height())
        with QPainter(image) as painter:
            painter.scale(image.width() / size.width(), image.height() / size.height())
            draw_chart(painter, camera, chart, LIGHT_CHART, grid=False)
            if self.grid:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(faded(LIGHT_CHART.contour, 0.5), 0.6))
                painter.drawLines(grid_lines(camera, chart.board, self._cell))
        return image

    @property
    def _cell(self) -> int:
        return 1 if self.hexes else self.cell_feet

    @cached_property
    def area(self) -> QRect:
        """The cells shown. The first row is even, which on hexes is not shifted."""
        box = QRectF(*self.plot.bounds)
        if background := self.plot.chart.background:
            box |= picture_box(Camera(width=0, height=0), background) or box
        down = ROW if self.hexes else self._cell
        left = floor(box.left() / self._cell) - MARGIN
        right = ceil(box.right() / self._cell) + MARGIN
        top, bottom = floor(box.top() / down / 2) * 2 - MARGIN, ceil(box.bottom() / down) + MARGIN
        return QRect(left, top, right - left, bottom - top)
