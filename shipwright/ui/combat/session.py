"""The fight on the board, and the one route by which the tab changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.dice import Roll, RollNeeded
from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.gm import Reinforce
from shipwright.battle.history import Battle
from shipwright.battle.options import events_so_far
from shipwright.battle.orders import Order, refusal
from shipwright.ui.combat.battle_file import BATTLE_FILE, BattleDocument, Snapshot
from shipwright.ui.combat.players import Players, recall, remember, with_newcomer
from shipwright.ui.workspace import Workspace

Answers = tuple[Sequence[int] | None, ...]


@dataclass(frozen=True)
class Pending:
    """An order that is waiting for the table's dice."""

    order: Order
    sides: frozenset[int]  # whose dice are real, as it stood when the order was given
    answers: Answers
    roll: Roll
    events: tuple[Event, ...]  # what has come of it so far


class Session(QObject):
    opened = Signal()  # another fight; `changed` follows
    changed = Signal()  # the fight, the players or the roll being waited for
    ordered = Signal(Order)  # and carried out
    interrupted = Signal()  # the user has gone back in time, or withdrawn an order

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.document = BattleDocument(BATTLE_FILE, Snapshot(), workspace, owner)
        self.battle = Battle(0, ())
        self.players = Players()
        self.pending: Pending | None = None
        self._bookmarks: set[int] = set()  # where undo and redo stop
        self.document.replaced.connect(self._adopt)

    @property
    def has_fight(self) -> bool:
        return bool(self.battle.steps)

    @property
    def fight(self) -> Fight:
        return self.battle.fight

    @property
    def looking_back(self) -> bool:
        return self.battle.cursor < len(self.battle.steps) - 1

    def open(self, battle: Battle, players: Players) -> bool:
        """False if the user would rather keep the fight that is open."""
        if not self.document.may_discard():
            return False
        remember(self.workspace.settings, battle, players)
        self.document.replace(Snapshot.of(battle))
        return True

    def set_players(self, **changes: Any) -> None:
        self.players = replace(self.players, **changes)
        remember(self.workspace.settings, self.battle, self.players)
        self.changed.emit()

    def give(self, order: Order) -> None:
        """A person's order."""
        if reason := refusal(self.fight, order):
            self.workspace.tell(reason)
            self.changed.emit()  # so that a field that was refused goes back
            return
        self.document.played_by_hand = True
        self.bookmark()
        self.attempt(order)

    def attempt(self, order: Order) -> None:
        """Carry out a legal order, or wait for the first roll that the table owes it."""
        self._attempt(order, self.players.real_dice, ())

    def answer(self, faces: Sequence[int] | None) -> None:
        """None is "roll for me"."""
        if pending := self.pending:
            self.document.played_by_hand = True
            self._attempt(pending.order, pending.sides, (*pending.answers, faces))

    def withdraw(self) -> None:
        self.pending = None
        self.interrupted.emit()
        self.changed.emit()

    def bookmark(self) -> None:
        """One undo comes back here, however many orders the computer gives meanwhile."""
        cursor = self.battle.cursor
        self._bookmarks = {each for each in self._bookmarks if each < cursor} | {cursor}

    def undo(self) -> None:
        cursor = self.battle.cursor
        if self.pending:
            self.withdraw()
        else:
            self.seek(max((each for each in self._bookmarks if each < cursor), default=0))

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
        self.pending = None
        self.document.set_value(now)
        self.changed.emit()
        by_order = now.steps[-1] is not before.steps[-1]
        was_over = before.steps[before.cursor].fight.finished
        ended = by_order and self.fight.finished and not was_over
        self.workspace.combat.report(now.battle(), ended=ended)
        if by_order:
            self._offer_back(before)

    def _attempt(self, order: Order, sides: frozenset[int], answers: Answers) -> None:
        dice = partial(self.battle.table_dice, sides, answers)
        try:
            self.battle.give(order, dice())
        except RollNeeded as need:
            events = events_so_far(self.fight, order, dice())
            self.pending = Pending(order, sides, answers, need.roll, events)
            self.changed.emit()
            return
        if isinstance(order, Reinforce):
            self.players = with_newcomer(self.players, self.fight)
            remember(self.workspace.settings, self.battle, self.players)
        self.publish()
        self.ordered.emit(order)

    def _offer_back(self, lost: Snapshot) -> None:
        """A stray click while looking back must not cost the evening."""
        last = lost.steps[-1].fight.round
        if last > lost.steps[lost.cursor].fight.round + 1:
            self.workspace.tell(
                f"The fight has taken a new course. The old one ran to round {last}.",
                ("Go back to the old one", partial(self._restore, lost)),
            )

    def _restore(self, lost: Snapshot) -> None:
        self.interrupted.emit()
        if (lost.seed, lost.steps[0]) == (self.battle.seed, self.battle.steps[0]):
            self.battle = Battle(lost.seed, lost.steps)
            self.publish()
        else:
            self.open(Battle(lost.seed, lost.steps), self.players)

    def _adopt(self) -> None:
        self.interrupted.emit()
        self.battle, self.pending = self.document.value.battle(), None
        self.players = recall(self.workspace.settings, self.battle)
        self.document.played_by_hand = self.document.dirty  # recovered after a crash
        self._bookmarks = set(range(len(self.battle.steps)))
        self.opened.emit()
        self.changed.emit()
        self.workspace.combat.report(self.document.value.battle())
