"""The range and the arc, as the GM finds them on the table."""

from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.display import BoardKind
from shipwright.core.words import listed, sentence
from shipwright.design.ids import Position
from shipwright.table.aiming import ANY_ARC, Measure
from shipwright.ui.fight_keys import leave_keys_to_the_fight
from shipwright.ui.widgets.inputs import DecimalBox, NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import label

CLOCKWISE = sorted(Position, key=lambda position: position.bearing % 360)
ARCS = {(): "Which arc is the target in?"} | {
    arcs: sentence(listed(arcs))
    for arcs in (*zip(CLOCKWISE), *pairwise([*CLOCKWISE, CLOCKWISE[0]]))
}
LONGEST_TABLE = 10_000  # inches


class Measuring(QWidget):
    """The boxes for a range and an arc, when the ships are miniatures."""

    measured = Signal(object)  # a `Measure`
    entered = Signal()  # Enter, with nothing left to ask

    def __init__(self) -> None:
        super().__init__()
        self._scale, self._has_arcs = 1.0, False
        self.range, self.arc = NumberBox("Range"), Picker("Arc")
        self.inches = DecimalBox("Range in inches", 0, LONGEST_TABLE, "″")
        self._last: NumberBox = self.range  # the one that this table measures in
        self._arc_row = panel(row(label("Arc"), self.arc))
        ranges = row(label("Range"), self.range, self.inches, spacing=6)
        self.setLayout(column(ranges, self._arc_row, spacing=6))
        for box in (self.range, self.inches):
            box.setMinimumWidth(70)
            leave_keys_to_the_fight(box)
            box.lineEdit().returnPressed.connect(self._enter)
        self.range.valueChanged.connect(lambda distance: self._measure(self.range, distance))
        self.inches.amount_changed.connect(
            lambda inches: self._measure(self.inches, round(inches * self._scale))
        )
        self.arc.activated.connect(self._choose_arc)

    def show_measure(self, board: BoardKind, measure: Measure, scale: float) -> None:
        self._scale, self._has_arcs = scale, board.arcs
        self.range.setSuffix(f" {board.unit}")
        self.range.show_value(measure.distance)
        self.inches.setVisible(not board.hexes)  # hexes are counted, not measured
        if round(self.inches.amount * scale) != measure.distance:
            self.inches.show_amount(measure.distance / scale)
        self._arc_row.setVisible(board.arcs)
        self.arc.offer(ARCS, measure.arcs)

    def settle(self) -> bool:
        """Take the range that has been typed. False if it is refused."""
        return self.range.settle() and self.inches.settle()

    def take_focus(self) -> None:
        box = self._last if self._last.isVisible() else self.range
        box.setFocus()
        box.selectAll()

    def _measure(self, source: NumberBox, distance: int) -> None:
        self._last = source
        self.measured.emit(Measure(distance, self.arc.currentData() if self._has_arcs else ANY_ARC))

    def _choose_arc(self) -> None:
        self._measure(self.range, self.range.value())
        self.take_focus()

    def _enter(self) -> None:
        if self._has_arcs and not self.arc.currentData():
            self.arc.setFocus()
            self.arc.showPopup()
        else:
            self.entered.emit()
