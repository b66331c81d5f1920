"""Who runs each ship, whose dice are real, and whether the board is in use."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from shipwright.battle.players import with_member
from shipwright.battle.state.vessel import Vessel
from shipwright.ui import contents
from shipwright.ui.combat.badges import badge_icon
from shipwright.ui.combat.screen.control import ScreenControl
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.narrow import Picker, Tick
from shipwright.ui.widgets.text import heading, set_tooltip, tipped, wrapped

COMPUTER_WARNING = (
    "The computer cannot see where your models are, so it uses its own hidden board."
    " Untick its ships below to move their models yourself."
)


def invite_button(session: Session) -> QPushButton:
    """Make the button that lets players join. The server is imported only when it is pressed."""

    def invite() -> None:
        contents.load(contents.INVITE.target)(session.workspace, button)

    button = tipped("Invite players…", "Let each player play from their own phone", invite)
    return button


class DicePicker(Picker):
    """A list of the usual choices of whose dice are real."""

    def __init__(self, session: Session) -> None:
        super().__init__("Whose dice are real")
        self._session = session
        self.activated.connect(self._choose)

    def refresh(self) -> None:
        players = self._session.players
        ships = frozenset(range(len(self._session.fight.vessels)))
        choices: dict[frozenset[int] | None, str] = {frozenset(): "The app rolls everything"}
        choices.setdefault(ships - players.computer, "The players roll real dice")
        choices[ships] = "Real dice for every ship"
        chosen = None if players.real_characters else players.real_dice
        if chosen not in choices:
            choices[chosen] = "Real dice for some"
        self.offer(choices, chosen)

    def _choose(self) -> None:
        if (ships := self.currentData()) is not None:
            self._session.set_players(real_dice=ships, real_characters=frozenset())


class PlayersPanel(QWidget):
    """The choices of miniatures, real dice, the computer's ships and the players' side."""

    def __init__(self, session: Session, screen: ScreenControl) -> None:
        super().__init__()
        self._session, self._screen = session, screen
        self.dice, self.side = DicePicker(session), Picker("Side on the players’ screen")
        self.dull = QCheckBox("Ask for minor rolls too")
        set_tooltip(self.dull, "Such as where a shot lands, or how a fire burns")
        self.miniatures = QCheckBox("Play with miniatures")
        set_tooltip(
            self.miniatures, "Hide the board. You move models on your table, and type each range."
        )
        self._computer_warning = wrapped("warning", COMPUTER_WARNING)
        blank = QPixmap(16, 16)
        blank.fill(Qt.GlobalColor.transparent)
        self._indent = QIcon(blank)
        self._dice, self._ships = column(spacing=4), column(spacing=4)
        groups = (
            (invite_button(session),),
            (self.miniatures, self._computer_warning),
            (heading("Real dice"), self.dice, self._dice, self.dull),
            (heading("Run by the computer"), self._ships),
            (heading("The players’ screen shows"), self.side),
        )
        columns = (column(*group, spacing=4) for group in groups)
        self.setLayout(column(*columns, None, spacing=14, margin=10))
        self.miniatures.clicked.connect(lambda on: session.set_players(miniatures=on))
        self.dull.clicked.connect(lambda on: session.set_players(dull_dice=on))
        self.side.activated.connect(lambda: screen.show_side(self.side.currentData()))

    def refresh(self) -> None:
        fight, players = self._session.fight, self._session.players
        self.miniatures.setChecked(players.miniatures)
        self._computer_warning.setVisible(players.miniatures and bool(players.computer))
        self.dull.setChecked(players.dull_dice)
        self.dice.refresh()
        self._show_rollers()
        ticks = pooled(self._ships, len(fight.vessels), Tick)
        for tick, vessel in zip(ticks, fight.vessels, strict=True):
            tick.setIcon(badge_icon(vessel.side))
            tick.offer(vessel.name, vessel.index in players.computer)
            tick.action = partial(self._hand_over, vessel.index)
        sides = sorted({vessel.side for vessel in fight.vessels})
        self.side.offer({side: fight.scene.side_name(side) for side in sides}, self._screen.side)

    def _hand_over(self, ship: int, to_computer: bool) -> None:
        self._session.act(lambda table: table.hand_over(ship, to_computer))

    def _show_rollers(self) -> None:
        """Show a tick for each ship, and under it one for each character aboard."""
        players, vessels = self._session.players, self._session.fight.vessels
        rollers = [(vessel, name) for vessel in vessels for name in ("", *_names(vessel))]
        ticks = pooled(self._dice, len(rollers), Tick)
        for tick, (vessel, name) in zip(ticks, rollers, strict=True):
            ship = vessel.index
            is_real = ship in players.real_dice or (ship, name) in players.real_characters
            tick.setIcon(self._indent if name else badge_icon(vessel.side))
            tick.offer(name or f"Everyone on {vessel.name}", is_real)
            tick.action = partial(self._set_real, vessel, name)

    def _set_real(self, vessel: Vessel, name: str, real: bool) -> None:
        players, ship = self._session.players, vessel.index
        aboard = {(ship, each) for each in _names(vessel)}
        characters = players.real_characters - aboard
        if name:
            before = players.real_characters | (aboard if ship in players.real_dice else set())
            characters = with_member(before, (ship, name), real)
        ships = with_member(players.real_dice, ship, real and not name)
        self._session.set_players(real_dice=ships, real_characters=characters)


def _names(vessel: Vessel) -> list[str]:
    return list(dict.fromkeys(each.name for each in vessel.spec.ship.design.company if each.name))
