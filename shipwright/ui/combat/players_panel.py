"""Who runs each ship, whose dice are real, and whether the board is in use."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.outcome import side_name
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.controls import wrapped
from shipwright.ui.combat.players import with_member
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.sides import badge_icon
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.text import heading, menu_text


class PlayersPanel(QWidget):
    def __init__(self, session: Session, computer: Computer) -> None:
        super().__init__()
        self._session, self._computer = session, computer
        self.miniatures = QCheckBox("Play with miniatures")
        self._dice, self._ships = column(spacing=4), column(spacing=4)
        about = wrapped("small", "You type each range and judge the arcs. The board is put away.")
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
        for tick, side in zip(pooled(self._dice, len(sides), _Tick), sides, strict=True):
            tick.offer(side, side_name(side), side in players.real_dice)
            tick.action = partial(self._set_dice, side)
        for tick, vessel in zip(pooled(self._ships, len(vessels), _Tick), vessels, strict=True):
            tick.offer(vessel.side, vessel.name, vessel.index in players.computer)
            tick.action = partial(self._computer.hand_over, vessel.index)

    def _set_dice(self, side: int, real: bool) -> None:
        session = self._session
        session.set_players(real_dice=with_member(session.players.real_dice, side, real))


class _Tick(QCheckBox):
    def __init__(self) -> None:
        super().__init__()
        self.action: Callable[[bool], None] = lambda _: None
        self.setMinimumWidth(40)
        self.clicked.connect(lambda ticked: self.action(ticked))

    def offer(self, side: int, text: str, ticked: bool) -> None:
        self.setIcon(badge_icon(side))
        self.setText(menu_text(text))
        self.setChecked(ticked)
