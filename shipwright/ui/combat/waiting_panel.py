"""The orders' place while nobody can give any: before the fight, and while the computer plays."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.play.turns import Begin
from shipwright.table.table import Table
from shipwright.ui.combat.board.placing import PLACING_HINT
from shipwright.ui.combat.gm.players_panel import DicePicker, invite_button
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.buttons import OnceButton
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.narrow import OneLine
from shipwright.ui.widgets.text import button, heading, wrapped


class WaitingPanel(QWidget):
    """Says what is being waited for, with a button to begin or to let the computer go on."""

    players_requested = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._status, self._advice, self._notes = OneLine("subtitle"), wrapped("muted"), wrapped()
        self.dice = DicePicker(session)
        each = button("By ship or character…", self.players_requested.emit, "quiet")
        phones = (heading("Phones"), invite_button(session))
        self._dice = panel(column(heading("Dice"), self.dice, row(each, None), *phones, spacing=4))
        self._begin = OnceButton("Roll initiative", "Begin the fight", self._roll, "primary")
        self._resume = OnceButton("Continue", "Let the computer play", self._continue, "primary")
        page = column(self._status, self._advice, self._dice, self._notes, None, margin=10)
        buttons = column(self._begin, self._resume, margin=8)
        self.setLayout(column(scrolling(panel(page, "panel")), buttons, spacing=0))

    def refresh(self) -> None:
        fight, idle = self._session.fight, self._session.table.due().kind != "computer"
        if not idle:
            advice = "The computer is playing."
        elif fight.round:
            advice = "The computer is paused. To play this ship yourself, see Players."
        elif self._session.players.miniatures:
            advice = "Put the ships on the table."
        else:
            advice = PLACING_HINT
        is_before = idle and not fight.round
        self._status.setText(f"{fight.acting.name}’s turn" if fight.round else "Before the fight")
        self._advice.setText(advice)
        self._notes.setText(fight.scene.notes if is_before else "")
        if is_before:
            self.dice.refresh()
        self._dice.setVisible(is_before)
        self._begin.setVisible(is_before)
        self._resume.setVisible(idle and fight.round > 0)

    def take_focus(self) -> bool:
        self._begin.setFocus()
        return self._begin.isVisible()

    def _roll(self) -> None:
        self._session.give(Begin())

    def _continue(self) -> None:
        self._session.act(Table.resume_after_pause)
