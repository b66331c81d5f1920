"""Asks whether a number that was called out is the die or the total."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from shipwright.battle.table.asking import roller
from shipwright.battle.table.entry import Doubt
from shipwright.core.words import listed
from shipwright.ui.combat.buttons import OnceButton
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.narrow import Tick
from shipwright.ui.widgets.text import set_role, wrapped


class DoubtBox(QFrame):
    settled = Signal(str, str, bool)  # the roller, the `Meaning`, and whether it is always so

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "banner")
        self._roller = ""
        self._question, self._always = wrapped("strong"), Tick()
        self._die = OnceButton("The die", "Add the bonus to it (D)", partial(self._settle, "die"))
        total = OnceButton("The total", "The bonus is in it (T)", partial(self._settle, "total"))
        self._die.set_key("D")
        total.set_key("T")
        for each in (self._die, total):
            each.setAutoDefault(True)  # so that Enter presses the one with the focus
        buttons = row(self._die, total, spacing=6)
        self.setLayout(column(self._question, buttons, self._always, spacing=4, margin=8))

    def ask(self, doubts: Sequence[Doubt]) -> None:
        """Ask about all the first roller's doubtful numbers at once."""
        self._roller = who = roller(doubts[0].roll)
        calls = listed(each.call for each in doubts if roller(each.roll) == who)
        self._question.setText(f"{who}’s {calls}: the die, or the total?")
        self._always.offer(f"Always so for {who}", True)
        self.show()
        self._die.setFocus()

    def _settle(self, meaning: str) -> None:
        self.settled.emit(self._roller, meaning, self._always.isChecked())
