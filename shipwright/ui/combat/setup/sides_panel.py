"""The sides of the set-up, one of which takes the next ship that is clicked."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.vessel import MOST_SHIPS
from shipwright.ui.combat.setup.roster import Roster
from shipwright.ui.combat.setup.side_card import SideCard
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button


class SidesPanel(QWidget):
    edited = Signal()
    clear_requested = Signal()

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self._roster = roster
        self.adding_to = 0
        self._cards = column()
        self._add_side = button("Add a side", self._another_side, "quiet")
        tools = row(self._add_side, None, button("Clear", self.clear_requested.emit, "quiet"))
        self.setLayout(column(self._cards, tools, None, margin=10))

    def refresh(self) -> None:
        for side, card in enumerate(pooled(self._cards, self._roster.sides, self._new_card)):
            card.refresh(side == self.adding_to)
        self._add_side.setEnabled(self._roster.sides < MOST_SHIPS)

    def move_on(self) -> None:
        """To a side that has no ship yet, if there is one."""
        sides = (self.adding_to, *range(self._roster.sides))
        empty = (side for side in sides if not self._roster.on(side))
        self._choose(next(empty, self.adding_to))

    def _new_card(self) -> SideCard:
        card = SideCard(self._roster, self._cards.count())
        card.edited.connect(self.move_on)
        card.chosen.connect(self._choose)
        return card

    def _choose(self, side: int) -> None:
        self.adding_to = side
        self.edited.emit()

    def _another_side(self) -> None:
        self._roster.sides += 1
        self._choose(self._roster.sides - 1)
