"""One of the optimiser's ships: its picture, its wins and its bill."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from shipwright.analysis import wording
from shipwright.analysis.rate import Rate
from shipwright.core.words import shortened
from shipwright.design.ship import Ship
from shipwright.sheet.art.drawing import drawing_of
from shipwright.ui.analysis.grid import Grid, GridText
from shipwright.ui.analysis.rate_bar import RateBar, explanation
from shipwright.ui.widgets.bill_rows import BillRows
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.ship_art import Portrait
from shipwright.ui.widgets.text import button, set_role, wrapped

LONGEST_NAME = 16
PICTURE_HEIGHT = 84


class ProposalCard(QFrame):
    taken = Signal(object)  # its design
    _ship: Ship

    def __init__(self) -> None:
        super().__init__()
        self._outline, self._picture = wrapped("strong"), Portrait(PICTURE_HEIGHT)
        self._wins, self._bill = Grid((0, 0, 1)), BillRows()
        take = button("Open in the designer", lambda: self.taken.emit(self._ship.design))
        title = row(self._outline, take)
        title.setStretch(0, 1)
        halves = row(column(self._wins, self._picture, None), column(self._bill, None), spacing=20)
        halves.setStretch(0, 5)
        halves.setStretch(1, 6)
        self.setLayout(column(title, halves, spacing=6, margin=10))
        set_role(self, "card")

    def show_ship(self, ship: Ship, wins: Iterable[tuple[str, Rate]] = ()) -> None:
        self._ship, rows = ship, 0
        self._outline.setText(wording.outline(ship))
        for rows, (rival, rate) in enumerate(wins, 1):
            beats = GridText(f"Beats {shortened(rival, LONGEST_NAME)}")
            self._wins.show_row(
                rows - 1, beats, GridText(rate.percent, "strong", explanation(rate))
            )
            self._wins.cell(rows - 1, 2, RateBar).show_rate(rate)
        self._wins.trim(rows)
        self._bill.show_bill(wording.short_bill(ship), ship.catalog)
        self._picture.show_art(drawing_of(ship))
