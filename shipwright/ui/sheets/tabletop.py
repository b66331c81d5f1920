"""Exports an encounter for a virtual tabletop: its chart and every token, at one scale."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import floor
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.encounter.deployment import Deployment
from shipwright.battle.encounter.grid import ROW
from shipwright.battle.state.dice import SeededDice
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, quoted
from shipwright.pdf.fights import players_viewpoint
from shipwright.storage.files import write_atomically
from shipwright.ui.sheets.chart_picture import ChartPicture
from shipwright.ui.sheets.exporting import busy_cursor, folder_to_export, unused_path
from shipwright.ui.sheets.grid_pictures import GridPicture, encode_picture, ending_for
from shipwright.ui.sheets.picture_dialog import PictureDialog
from shipwright.ui.sheets.token import TabletopToken
from shipwright.ui.sheets.token_dialog import bow_choice
from shipwright.ui.workspace import Workspace
from shipwright.view.plotting import plot_for
from shipwright.view.viewpoint import Viewpoint, viewpoint_of

ROLL20_PIXELS = 70  # to one of its cells
USUAL_FEET = (5, 10, 20, 25, 50, 100, 200, 500)
USUAL_CELLS = 70  # along the chart's longer side, at most
SETTINGS_FILE = "Grid settings.txt"
UNSEEN_FOLDER = "Not yet seen"


@dataclass(frozen=True)
class TabletopSet:
    """An encounter's chart and tokens. The chart, and the tokens' names, are the players' own."""

    deployment: Deployment
    cell_feet: int
    grid: bool = True
    bow_down: bool = False

    @cached_property
    def chart(self) -> ChartPicture:
        plot = plot_for(self._seen, self.deployment.any_spec)
        return ChartPicture(plot, self.cell_feet, self.grid)

    @cached_property
    def tokens(self) -> dict[int, TabletopToken]:
        """Each ship's token by index, under the name that the players have or will have for it."""
        in_the_open = self.deployment.start.fork(SeededDice(0))
        for vessel in in_the_open.vessels:
            vessel.hidden, vessel.arrives = False, 1
        names = viewpoint_of(in_the_open, self._seen.side, earlier=self._seen).names
        feet = None if self.chart.hexes else self.cell_feet
        return {
            index: TabletopToken(self.deployment.ships[index], name, feet, self.bow_down)
            for index, name in names.items()
        }

    def grid_settings(self, pixels: int) -> str:
        """Say what to type into Roll20 and Foundry so that their grid falls on the chart's."""
        extent, size = self.chart.extent, (self.chart.extent * pixels).toSize()
        if self.chart.hexes:
            roll20, foundry, scale = "hexes with their points up", "Hexagonal Rows – Even", "1 hex"
        else:
            roll20, foundry, scale = "squares", "Square", f"{self.cell_feet:,} ft"
        return (
            f"Roll20: a page {extent.width():.4g} × {round(extent.height(), 1):g} cells, with a "
            f"grid of {roll20}, and {scale} per cell. Stretch the chart to fill the page.\n"
            f"Foundry: a scene {size.width()} × {size.height()} pixels, padding 0, grid type "
            f"“{foundry}”, grid size {pixels}, and {scale} per cell."
        )

    def save(self, folder: Path, pixels: int) -> None:
        """Write the chart, the tokens and the settings into a new folder."""
        pictures: list[tuple[Path, GridPicture]] = [(folder, self.chart)]
        for index, token in self.tokens.items():
            is_seen = index in self._seen.in_sight
            pictures.append((folder if is_seen else folder / UNSEEN_FOLDER, token))
        for place, picture in pictures:
            data = encode_picture(picture, pixels)
            try:
                place.mkdir(exist_ok=True)
            except OSError as error:
                raise ShipwrightError(f"{place} could not be made: {error.strerror}.") from None
            write_atomically(unused_path(place, picture.name, ending_for(picture)), data)
        lines = [self.grid_settings(pixels), "", *self._starting_places(), ""]
        write_atomically(folder / SETTINGS_FILE, "\n".join(lines).encode())

    @cached_property
    def _seen(self) -> Viewpoint:
        return players_viewpoint(self.deployment)

    def _starting_places(self) -> Iterator[str]:
        yield "For the GM. Each token's size in cells, and the cell under its middle at the start."
        yield "Columns and rows count from 1, at the top left. Headings are clockwise from north."
        fight, area = self.deployment.start, self.chart.area
        for index, token in self.tokens.items():
            vessel = fight.vessels[index]
            x, y, heading, level = fight.rules.board.pose(vessel)
            if self.chart.hexes:
                row = round(y / ROW)
                column = round(x - row % 2 / 2)
            else:
                column, row = floor(x / self.cell_feet), floor(y / self.cell_feet)
            place = f"column {column - area.left() + 1}, row {row - area.top() + 1}"
            place += "" if area.contains(column, row) else " (off the chart)"
            place += f", level {level}" if level else ""
            alias = "" if token.name == vessel.name else f" ({vessel.name} in your pack)"
            unseen = "" if index in self._seen.in_sight else "; not yet seen"
            size = f"{token.cells.width()} × {token.cells.height()}"
            yield f"{token.name}{alias}: {size}; {place}; heading {heading:.0f}°{unseen}"


class TabletopDialog(PictureDialog):
    """Chooses the one scale of an encounter's chart and tokens, and exports them all."""

    def __init__(self, workspace: Workspace, parent: QWidget, deployment: Deployment) -> None:
        super().__init__(
            workspace, parent, "Export the chart and tokens", QSize(420, 300), ROLL20_PIXELS
        )
        self._deployment = deployment
        chart = TabletopSet(deployment, USUAL_FEET[0]).chart
        trials = [replace(chart, cell_feet=feet) for feet in USUAL_FEET]
        fitting = (each for each in trials if max(each.cells.toTuple()) <= USUAL_CELLS)
        self.feet.show_value(next(fitting, trials[-1]).cell_feet)
        self.form.setRowVisible(self.feet, not chart.hexes)
        self.bow, self.grid = bow_choice(), QCheckBox("Draw the grid on the chart")
        self.grid.setChecked(True)
        self.form.addRow("Tokens point", self.bow)
        self.form.addRow("", self.grid)
        self.measure.setMinimumWidth(320)
        self.grid.toggled.connect(self.refresh)
        self.refresh()

    @property
    def chosen(self) -> TabletopSet:
        feet, grid = self.feet.value(), self.grid.isChecked()
        return TabletopSet(self._deployment, feet, grid, self.bow.currentData())

    def pictures(self) -> list[GridPicture]:
        chosen = self.chosen
        return [chosen.chart, *chosen.tokens.values()]

    def describe(self, pixels: int) -> str:
        chosen = self.chosen
        files = f"the chart, {counted(len(chosen.tokens), 'token')} and these settings"
        settings = chosen.grid_settings(pixels).replace("\n", "\n\n")
        return f"{settings}\n\nExport makes a folder with {files}."

    def save(self, pixels: int) -> None:
        if parent := folder_to_export(self.workspace, self):
            chosen, folder = self.chosen, unused_path(parent, self._deployment.encounter.title, "")
            self.accept()
            with self.workspace.reporting(), busy_cursor():
                chosen.save(folder, pixels)
                self.workspace.tell(f"Exported the chart and tokens to {quoted(folder.name)}.")
