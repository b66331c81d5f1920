"""An encounter's chart as a gridded picture, without its ships, for a virtual tabletop."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor, sqrt

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QPen
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.deployment import Deployment
from shipwright.battle.encounter.grid import ROW
from shipwright.battle.players import party_side
from shipwright.battle.viewer import viewpoint_of
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.chart import draw_chart, picture_box
from shipwright.ui.combat.board.grid import grid_lines
from shipwright.ui.combat.board.inks import DAY
from shipwright.ui.sheets.grid_pictures import blank_picture
from shipwright.ui.sheets.picture_dialog import PictureDialog
from shipwright.ui.theme import faded
from shipwright.ui.workspace import Workspace
from shipwright.view.chart import Plot
from shipwright.view.plotting import plot_for

DRAWN_AT = 30  # the pixels to a cell that the chart's lines and waves look right at
MARGIN = 4  # cells
HEX_HEIGHT = 2 / sqrt(3)
USUAL_FEET = (5, 10, 20, 25, 50, 100, 200, 500)
USUAL_CELLS = 70  # along its longer side, at most


@dataclass(frozen=True)
class ChartPicture:
    """The chart's picture.

    Its top left corner is a cell's, so that a tabletop's own grid falls on it.
    """

    deployment: Deployment
    cell_feet: int = 5  # of a square; a hex is one cell
    grid: bool = True

    @property
    def name(self) -> str:
        return "Chart"  # the encounter's title may give a secret away

    @property
    def hexes(self) -> bool:
        return self.deployment.rules.view.BOARD.hexes

    @property
    def cells(self) -> QSize:
        return self._area.size().toSize()

    @property
    def extent(self) -> QSizeF:
        size = self._area.size()
        return QSizeF(size.width(), (size.height() - 1) * ROW + HEX_HEIGHT) if self.hexes else size

    def image(self, cell_pixels: float) -> QImage:
        extent, chart = self.extent, self._plot.chart
        image = blank_picture(self.name, extent * cell_pixels)
        left, top = self._area.left(), self._area.top()
        if self.hexes:
            left, top = left - 0.5, top * ROW - HEX_HEIGHT / 2
        middle = QRectF(left, top, extent.width(), extent.height()).center() * self._cell
        size = extent * DRAWN_AT
        camera = Camera(middle.x(), middle.y(), DRAWN_AT / self._cell, size.width(), size.height())
        with QPainter(image) as painter:
            painter.scale(image.width() / size.width(), image.height() / size.height())
            draw_chart(painter, camera, chart, DAY, grid=False)
            if self.grid:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(faded(DAY.contour, 0.5), 0.6))
                painter.drawLines(grid_lines(camera, chart.board, self._cell))
        return image

    @cached_property
    def _plot(self) -> Plot:
        """What the players know of the encounter as it starts."""
        fight = self.deployment.start
        side = party_side(fight, self.deployment.players) if fight.vessels else 0
        return plot_for(viewpoint_of(fight, side), self.deployment.any_spec)

    @property
    def _cell(self) -> int:
        return 1 if self.hexes else self.cell_feet

    @cached_property
    def _area(self) -> QRectF:
        """The cells shown. The first row is even, which on hexes is not shifted."""
        box = QRectF(*self._plot.bounds)
        if background := self._plot.chart.background:
            box |= picture_box(Camera(width=0, height=0), background) or box
        down = ROW if self.hexes else self._cell
        left, right = (
            floor(box.left() / self._cell) - MARGIN,
            ceil(box.right() / self._cell) + MARGIN,
        )
        top, bottom = floor(box.top() / down / 2) * 2 - MARGIN, ceil(box.bottom() / down) + MARGIN
        return QRectF(left, top, right - left, bottom - top)


class ChartDialog(PictureDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, deployment: Deployment) -> None:
        super().__init__(workspace, parent, "Export the chart", QSize(420, 300))
        self._deployment = deployment
        trials = [ChartPicture(deployment, feet) for feet in USUAL_FEET]
        fitting = (each for each in trials if max(each.cells.toTuple()) <= USUAL_CELLS)
        self.feet.show_value(next(fitting, trials[-1]).cell_feet)
        self.form.setRowVisible(self.feet, not trials[0].hexes)
        self.grid = QCheckBox("Draw the hexes, in rows" if trials[0].hexes else "Draw the grid")
        self.grid.setChecked(True)
        self.form.addRow("", self.grid)
        self.grid.toggled.connect(self.follow)
        self.follow()

    def pictures(self) -> list[ChartPicture]:
        return [ChartPicture(self._deployment, self.feet.value(), self.grid.isChecked())]
