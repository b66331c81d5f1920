"""The fight on the board, and the one route by which the tab changes it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.fight import Fight
from shipwright.battle.gm.ships import Reinforce
from shipwright.battle.history import Battle
from shipwright.battle.orders import Order, refusal
from shipwright.battle.players import Players
from shipwright.battle.table.rolls import Answer, Rolling
from shipwright.battle.table.seating import boarding_at_stake, with_newcomer
from shipwright.ui.combat.battle_file import BATTLE_FILE, BattleDocument, Snapshot
from shipwright.ui.workspace import Workspace


class Session(QObject):
    opened = Signal()  # another fight; `changed` follows
    changed = Signal()  # the fight, the players or what is being waited for
    ordered = Signal(Order)  # and carried out
    interrupted = Signal()  # the user has gone back in time, or withdrawn an order

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = BattleDocument(BATTLE_FILE, Snapshot(), workspace, owner)
        self.battle = Battle(0, ())
        self.pending: Rolling | None = None  # an order that waits for the table's dice
        self.held: Order | None = None  # one that waits to hear how a boarding is to be fought
        self._boardings: set[object] = set()  # that the table has left to quick rolls
        self._bookmarks: set[int] = set()  # where undo and redo stop
        self._typed: dict[int, Rolling] = {}  # the table's dice for the order after a bookmark
        self.document.replaced.connect(self._adopt)

    @property
    def has_fight(self) -> bool:
        return bool(self.battle.steps)

    @property
    def fight(self) -> Fight:
        return self.battle.fight

    @property
    def players(self) -> Players:
        return self.battle.players

    @property
    def waiting(self) -> bool:
        """Whether an order has been given, and waits on the table."""
        return bool(self.pending or self.held)

    @property
    def looking_back(self) -> bool:
        return self.battle.cursor < len(self.battle.steps) - 1

    def open(self, battle: Battle) -> bool:
        """Play this fight. False if the user would rather keep the one that is open."""
        if not self.document.may_discard():
            return False
        self.document.replace(Snapshot.of(battle))
        return True

    def set_players(self, **changes: Any) -> None:
        self.battle.players = replace(self.players, **changes)
        self.document.set_value(Snapshot.of(self.battle))
        if self.pending:
            self._go_on(replace(self.pending, players=self.players))
        else:
            self.changed.emit()

    def give(self, order: Order) -> None:
        """A person's order. A GM's may come while another waits for dice, which then goes on."""
        if reason := refusal(self.fight, order):
            self.workspace.tell(reason)
            self.changed.emit()  # so that a field that was refused goes back
            return
        waiting = self.pending if order.BY_GM else None
        self.document.played_by_hand = True
        self.bookmark()
        self.attempt(order)
        if waiting and not self.pending and not refusal(self.fight, waiting.order):
            self.bookmark()
            self._go_on(replace(waiting, fight=self.fight))

    def attempt(self, order: Order) -> None:
        """Carry out a legal order, or wait for what the table owes it."""
        boarding = boarding_at_stake(self.fight, order, self.players)
        if boarding and boarding not in self._boardings:
            self.held = order
            self.changed.emit()
        else:
            self._go_on(Rolling(self.fight, order, self.battle.seed, self.players))

    def release(self, ruling: Order | None = None) -> None:
        """Go on with the order that was held, after the GM's ruling or else by quick rolls."""
        if order := self.held:
            self.held = None
            if ruling:
                self.give(ruling)
            else:
                self._boardings.add(boarding_at_stake(self.fight, order, self.players))
            self.attempt(order)

    def answer(self, answers: Iterable[Answer]) -> None:
        if self.pending:
            self.document.played_by_hand = True
            self._go_on(self.pending.answered(answers))

    def roll_the_rest(self) -> None:
        if self.pending:
            self._go_on(self.pending.left_to_the_app())

    def withdraw(self) -> None:
        self.pending = self.held = None
        self.interrupted.emit()
        self.changed.emit()

    def bookmark(self) -> None:
        """One undo comes back here, however many orders the computer gives meanwhile."""
        cursor = self.battle.cursor
        self._bookmarks = {each for each in self._bookmarks if each < cursor} | {cursor}
        self._typed = {step: each for step, each in self._typed.items() if step < cursor}

    def undo(self) -> None:
        """Take back the last roll that was typed, or else the last order."""
        rolling = self.pending
        if not self.waiting:
            cursor = self.battle.cursor
            self.seek(max((each for each in self._bookmarks if each < cursor), default=0))
            rolling = self._typed.get(self.battle.cursor)
        if rolling and rolling.fight is self.fight and (earlier := rolling.taken_back()):
            self._go_on(earlier)
        elif self.waiting:
            self.withdraw()

    def redo(self) -> None:
        later = (each for each in self._bookmarks if each > self.battle.cursor)
        self.seek(min(later, default=len(self.battle.steps)))

    def seek(self, cursor: int) -> None:
        self.interrupted.emit()
        self.battle.seek(cursor)
        self.publish()

    def publish(self) -> None:
        """Tell everyone of what has been done to `battle`."""
        before, now = self.document.value, Snapshot.of(self.battle)
        self.pending = self.held = None
        self.document.set_value(now)
        self.changed.emit()
        by_order = now.steps[-1] is not before.steps[-1]
        ended = by_order and self.fight.finished and not before.fight.finished
        self.workspace.combat.report(now.battle(), ended=ended)
        if by_order:
            self._offer_back(before)

    def _go_on(self, rolling: Rolling) -> None:
        if rolling.wanted:
            self.pending = rolling
            self.changed.emit()
            return
        if rolling.answers:
            self.bookmark()
            self._typed[self.battle.cursor] = rolling
        self.battle.give(rolling.order, rolling.dice())
        if isinstance(rolling.order, Reinforce):
            self.battle.players = with_newcomer(self.players, self.fight)
        self.publish()
        self.ordered.emit(rolling.order)

    def _offer_back(self, lost: Snapshot) -> None:
        """A stray click while looking back must not cost the evening."""
        last = lost.steps[-1].fight.round
        if last > lost.fight.round + 1:
            self.workspace.tell(
                f"The fight has taken a new course. The old one ran to round {last}.",
                ("Go back to the old one", partial(self._restore, lost)),
            )

    def _restore(self, lost: Snapshot) -> None:
        self.interrupted.emit()
        battle = replace(lost, cursor=len(lost.steps) - 1).battle()
        if battle.id == self.battle.id:
            self.battle = battle
            self.publish()
        else:
            self.open(battle)

    def _adopt(self) -> None:
        self.interrupted.emit()
        self.battle, self.pending, self.held = self.document.value.battle(), None, None
        self.document.played_by_hand = self.document.dirty  # recovered after a crash
        self._bookmarks, self._typed = set(range(len(self.battle.steps))), {}
        self._boardings.clear()
        self.opened.emit()
        self.changed.emit()
        self.workspace.combat.report(self.document.value.battle())
