"""Who runs each ship, whose dice are real, and whether the board is in use."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.outcome import side_name
from shipwright.ui.combat.badges import badge_icon
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.players import with_member
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.narrow import Tick
from shipwright.ui.widgets.text import heading, wrapped


class PlayersPanel(QWidget):
    def __init__(self, session: Session, computer: Computer) -> None:
        super().__init__()
        self._session, self._computer = session, computer
        self.miniatures = QCheckBox("Play with miniatures")
        self._dice, self._ships = column(spacing=4), column(spacing=4)
        about = wrapped(
            "small",
            "The board is put away, and you type each range. A ship that the computer runs"
            " still goes by her place on the board.",
        )
        groups = (
            (self.miniatures, about),
            (heading("Ask for real dice"), self._dice),
            (heading("Run by the computer"), self._ships),
        )
        columns = (column(*group, spacing=4) for group in groups)
        self.setLayout(column(*columns, None, spacing=14, margin=10))
        self.miniatures.clicked.connect(lambda on: session.set_players(miniatures=on))

    def refresh(self) -> None:
        vessels, players = self._session.fight.vessels, self._session.players
        self.miniatures.setChecked(players.miniatures)
        sides = sorted({vessel.side for vessel in vessels})
        for tick, side in zip(pooled(self._dice, len(sides), Tick), sides, strict=True):
            tick.setIcon(badge_icon(side))
            tick.offer(side_name(side), side in players.real_dice)
            tick.action = partial(self._set_dice, side)
        for tick, vessel in zip(pooled(self._ships, len(vessels), Tick), vessels, strict=True):
            tick.setIcon(badge_icon(vessel.side))
            tick.offer(vessel.name, vessel.index in players.computer)
            tick.action = partial(self._computer.hand_over, vessel.index)

    def _set_dice(self, side: int, real: bool) -> None:
        session = self._session
        session.set_players(real_dice=with_member(session.players.real_dice, side, real))
