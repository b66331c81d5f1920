"""The round, the turn order, and the buttons that let the computer play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from shipwright.table.table import Table
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.turn_strip import TurnStrip
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import label, set_role, tipped


class PlayBar(QFrame):
    """The bar above the fight."""

    def __init__(self, session: Session, screen: QWidget, new_fight: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        set_role(self, "header")
        self.round = label(role="subtitle")
        self.round.setMinimumWidth(96)
        self._order = TurnStrip()
        self._watch = tipped("Watch", "Watch the computer play every ship", self._watch_or_pause)
        self._watch.setMinimumWidth(self._watch.sizeHint().width())
        self._plays = (
            tipped(
                "One turn",
                "The computer finishes this ship’s turn",
                partial(session.act, Table.play_turn),
            ),
            tipped(
                "One round",
                "The computer finishes this round",
                partial(session.act, Table.play_round),
            ),
            self._watch,
            tipped(
                "Resolve",
                "The computer plays to the end, with its own dice",
                partial(session.act, Table.resolve),
            ),
        )
        new = tipped("New fight", "Go to the set-up. This fight stays open.", new_fight, "quiet")
        plays = row(label("Computer plays", "small"), *self._plays, spacing=4)
        line = row(self.round, self._order, screen, plays, new)
        line.setContentsMargins(10, 5, 8, 5)
        self.setLayout(line)

    def refresh(self) -> None:
        fight, playing = self._session.fight, self._session.table.autoplay
        self.round.setText(f"Round {fight.round}" if fight.round else "Set-up")
        self._order.show_fight(fight)
        self._watch.setText("Pause" if playing else "Watch")
        for each in self._plays:
            each.setEnabled(not fight.finished)

    def _watch_or_pause(self) -> None:
        self._session.act(Table.pause if self._session.table.autoplay else Table.watch)
