"""Asks whether a number that was called out is the die or the total."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from shipwright.battle.play.roll_text import roller
from shipwright.core.words import sentence
from shipwright.table.entry import Answer, doubt_question, meaning_names
from shipwright.ui.widgets.buttons import OnceButton
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.narrow import Tick
from shipwright.ui.widgets.text import set_role, wrapped


class DoubtBox(QFrame):
    """Two buttons for a doubtful call, and a tick box to remember the answer."""

    settled = Signal(str, str, bool)  # the roller, the `Meaning`, and whether it is always so

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "banner")
        self._roller = ""
        self._question, self._always = wrapped("strong"), Tick()
        self.die = OnceButton("The die", "What the die shows (D)", partial(self._settle, "die"))
        self._total = OnceButton("", "The result of the roll (T)", partial(self._settle, "total"))
        self.die.set_key("D")
        self._total.set_key("T")
        for each in (self.die, self._total):
            each.setAutoDefault(True)  # so that Enter presses the one with the focus
        buttons = row(self.die, self._total, spacing=6)
        self.setLayout(column(self._question, buttons, self._always, spacing=4, margin=8))

    def show_doubts(self, doubts: Sequence[Answer]) -> None:
        self.setVisible(bool(doubts))
        if doubts:
            self._roller = roller(doubts[0].roll)
            self._question.setText(doubt_question(doubts))
            self._total.setText(sentence(meaning_names(doubts[0].roll)["total"]))
            self._always.offer(f"Remember this for {self._roller}", True)

    def _settle(self, meaning: str) -> None:
        self.settled.emit(self._roller, meaning, self._always.isChecked())
