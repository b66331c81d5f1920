"""The ships that another tab sent to be printed, each of which can be left out."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from shipwright.core.words import shortened
from shipwright.sheet.printout import Printout, ShipToPrint
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.text import button, label, set_role, wrapped


class SentShips(QWidget):
    """A printout's ships, each with a tick."""

    changed = Signal()
    left = Signal()  # for the library

    def __init__(self) -> None:
        super().__init__()
        self._sent = Printout("", ())
        self._title = wrapped("strong")
        self.summary = QCheckBox("The summary page")
        self.list = QListWidget()
        set_role(self.list, "contents")
        self.list.setAccessibleName("Ships to print")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.back_button = button("Choose other ships", self.left.emit)
        hint = label("These ships are as they were when you chose Print.", "small", wrap=True)
        self.setLayout(column(self._title, hint, self.summary, self.list, self.back_button))
        self.summary.clicked.connect(self.changed)
        self.list.itemChanged.connect(self.changed)

    def show_printout(self, printout: Printout) -> None:
        """List a printout's ships, all ticked."""
        self._sent = printout
        self._title.setText(shortened(printout.title, 60))
        self.summary.setVisible(bool(printout.first))
        self.summary.setChecked(True)
        self.list.clear()
        for each in printout.ships:
            item = QListWidgetItem(" ".join(each.name.split()))
            item.setCheckState(Qt.CheckState.Checked)
            self.list.addItem(item)

    def tick_only(self, ships: Iterable[ShipToPrint]) -> None:
        names = {each.name for each in ships}
        with QSignalBlocker(self):
            for row, each in enumerate(self._sent.ships):
                ticked = Qt.CheckState.Checked if each.name in names else Qt.CheckState.Unchecked
                self.list.item(row).setCheckState(ticked)

    def printout(self) -> Printout:
        """Return the printout with only what is ticked."""
        ships = [
            each
            for row, each in enumerate(self._sent.ships)
            if self.list.item(row).checkState() is Qt.CheckState.Checked
        ]
        first = self._sent.first if self.summary.isChecked() else ()
        return replace(self._sent, ships=ships, first=first)
