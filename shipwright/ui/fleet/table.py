"""A plain table of words and figures."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from shipwright.ui.fleet.page import RIGHT
from shipwright.ui.widgets.text import set_role


class FigureTable(QTreeWidget):
    """A table in which one column of words takes the spare width, and the rest hold numbers."""

    def __init__(self, name: str, headings: Sequence[str], stretch: int) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self._figures = [at for at in range(len(headings)) if at != stretch]
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)
        self._align(self.headerItem())
        set_role(self, "ledger")

    def show_rows(self, rows: Sequence[Sequence[str]], current: int) -> None:
        """Show these rows with one of them chosen, or none for -1."""
        items = [QTreeWidgetItem([" ".join(cell.split()) for cell in row]) for row in rows]
        for item in items:
            self._align(item)
        self.clear()
        self.addTopLevelItems(items)
        if 0 <= current < len(items):
            self.setCurrentItem(items[current])

    def _align(self, item: QTreeWidgetItem) -> None:
        for at in self._figures:
            item.setTextAlignment(at, RIGHT)
