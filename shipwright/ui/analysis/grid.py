"""A table of labels that is filled again and again as results come in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar, cast

from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from shipwright.core.figure import legend
from shipwright.ui.widgets.text import label, set_role, set_tooltip

W = TypeVar("W", bound=QWidget)


class GridText(NamedTuple):
    """The text of one cell, with its style and tooltip."""

    text: str
    role: str = ""
    tip: str = ""


class Grid(QWidget):
    """A table that reuses its widgets, so that an update does not remove a button in mid-click."""

    def __init__(self, stretches: Sequence[int]) -> None:
        """A column that stretches wraps its text; one of 0 is as wide as its text."""
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(12)
        self._grid.setVerticalSpacing(3)
        self._widgets: dict[tuple[int, int], QWidget] = {}
        self.set_stretches(stretches)

    def set_stretches(self, stretches: Sequence[int]) -> None:
        for column, stretch in enumerate(stretches):
            self._grid.setColumnStretch(column, stretch)

    def cell(self, row: int, column: int, make: Callable[[], W]) -> W:
        """Show and return the widget in a cell, creating it with `make` on first use."""
        if (row, column) not in self._widgets:
            self._widgets[row, column] = make()
            self._grid.addWidget(self._widgets[row, column], row, column)
        self._widgets[row, column].show()
        return cast(W, self._widgets[row, column])

    def show_row(self, row: int, *texts: GridText | None) -> None:
        """Fill a row with labels. None leaves a cell to the caller."""
        for column, each in enumerate(texts):
            if each:
                cell = self.cell(row, column, partial(self._label, column))
                cell.setText(each.text)
                set_role(cell, each.role)
                set_tooltip(cell, "\n".join([each.tip, *legend(each.tip + each.text)]).strip())

    def trim(self, rows: int, columns: int | None = None) -> None:
        """Hide the cells beyond so many rows and columns."""
        for (row, column), widget in self._widgets.items():
            if row >= rows or (columns is not None and column >= columns):
                widget.hide()

    def texts(self) -> list[list[str]]:
        """Return the visible labels' texts, row by row."""
        rows: dict[int, list[str]] = {}
        for (row, _), widget in sorted(self._widgets.items()):
            if isinstance(widget, QLabel) and not widget.isHidden():
                rows.setdefault(row, []).append(widget.text())
        return list(rows.values())

    def _label(self, column: int) -> QLabel:
        widget = label()
        if self._grid.columnStretch(column):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            widget.setWordWrap(True)
        return widget
