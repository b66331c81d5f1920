"""The Combat tab's `Table`, with Qt's signals and the document that saves it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.history import Battle
from shipwright.battle.play.orders import Order, Refused
from shipwright.battle.players import Players
from shipwright.battle.state.fight import Fight
from shipwright.table.seats import GM
from shipwright.table.table import Table
from shipwright.ui.combat.battle_file import BATTLE_FILE, BattleDocument
from shipwright.ui.workspace import Workspace


class Session(QObject):
    """Passes the widgets' changes to the table, and tells them all what came of each."""

    opened = Signal()  # another fight; `changed` follows
    changed = Signal()  # the fight, the players or what is due

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = BattleDocument(BATTLE_FILE, Battle(0, ()), workspace, owner)
        self.table = Table(self.document.value.copy())  # changed only through `act`
        self.document.replaced.connect(self._open_documents_battle)

    @property
    def battle(self) -> Battle:
        return self.table.battle

    @property
    def has_fight(self) -> bool:
        return bool(self.battle.steps)

    @property
    def fight(self) -> Fight:
        return self.battle.fight

    @property
    def players(self) -> Players:
        return self.battle.players

    def open(self, battle: Battle) -> bool:
        """Play this fight. False if the user would rather keep the one that is open."""
        if not self.document.may_discard():
            return False
        self.document.replace(battle.copy())
        return True

    def act(self, change: Callable[[Table], object]) -> None:
        """Make a change to the table, show the reason if it is refused, and tell the widgets."""
        try:
            change(self.table)
        except Refused as reason:
            self.workspace.tell(str(reason))
        self.publish()

    def play(self, change: Callable[[Table], object]) -> None:
        """Make a change that is a person's own play, which no seed would repeat."""
        self.document.played_by_hand = True
        self.act(change)

    def give(self, order: Order) -> None:
        """Give an order as the GM."""
        self.play(lambda table: table.give(GM, order))

    def set_players(self, **changes: Any) -> None:
        self.act(lambda table: table.set_players(**changes))

    def seek(self, cursor: int) -> None:
        self.act(lambda table: table.seek(cursor))

    def publish(self) -> None:
        """Tell the document and the widgets what the table now holds."""
        before = self.document.value
        has_changed = self.battle != before
        if has_changed:
            self.document.set_value(self.battle.copy())
        self.changed.emit()
        if not has_changed:
            return
        has_new_step = self.battle.steps[-1] is not before.steps[-1]
        self.workspace.set_battle(self.document.value)
        if has_new_step:
            self._offer_to_restore(before)

    def _offer_to_restore(self, lost: Battle) -> None:
        """Offer to restore the rounds that an order in the past replaced."""
        last = lost.steps[-1].fight.round
        if last > lost.fight.round + 1:
            self.workspace.tell(
                f"The fight has taken a new course. The old one ran to round {last}.",
                ("Go back to the old one", partial(self._restore, lost)),
                topic=self,
            )

    def _restore(self, lost: Battle) -> None:
        battle = lost.copy()
        battle.seek(len(battle.steps))
        if battle.id == self.battle.id:
            self.table = Table(battle)
            self.publish()
        else:
            self.open(battle)

    def _open_documents_battle(self) -> None:
        self.table = Table(self.document.value.copy())
        self.document.played_by_hand = self.document.dirty  # recovered after a crash
        self.opened.emit()
        self.changed.emit()
        self.workspace.set_battle(self.document.value)
