"""Lets the computer captain play, a little at a time, so that the window stays live."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from shipwright.battle.fight import Fight
from shipwright.battle.orders import Order, refusal
from shipwright.battle.table.seating import has_real_dice, with_member
from shipwright.battle.turns import Begin
from shipwright.ui.combat.session import Session

SLICE_SECONDS = 0.02
REPORT_SECONDS = 0.4
WATCHED_MILLISECONDS = 800  # after an order that shows on the board, in a duel
WATCHED_SHIPS = 4  # with more in play, each gets less time
SEEN = frozenset(("move", "shot", "damage", "out"))

Goal = Callable[[Fight], bool]


class Computer(QObject):
    state_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._goal: Goal | None = None
        self._watched = self._own_dice = False
        self._reported = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play)
        session.ordered.connect(self._follow)
        session.interrupted.connect(self.stop)

    @property
    def playing(self) -> bool:
        return self._goal is not None

    def play_turn(self) -> None:
        now = self._session.fight
        self._start(lambda fight: (fight.round, fight.turn) != (now.round, now.turn))

    def play_round(self) -> None:
        last = max(self._session.fight.round, 1)
        self._start(lambda fight: fight.round > last)

    def watch(self) -> None:
        self._start(lambda _: False, watched=True)

    def resolve(self) -> None:
        """Play to the end, asking for no dice."""
        self._start(lambda _: False, own_dice=True)

    def play_own_ships(self) -> None:
        """Play until it is the turn of a ship that a person runs."""
        if not self.playing and not self._persons_turn(self._session.fight):
            self._goal, self._watched, self._own_dice = self._persons_turn, True, False
            self._timer.start(self._pause())
            self.state_changed.emit()

    def hand_over(self, ship: int, to_computer: bool) -> None:
        session = self._session
        session.set_players(computer=with_member(session.players.computer, ship, to_computer))
        if ship == session.fight.turn and not session.waiting and not session.looking_back:
            self.play_own_ships()

    def stop(self) -> None:
        if self.playing:
            self._goal = None
            self._timer.stop()
            if not self._watched and not self._session.waiting:
                self._session.publish()
            self.state_changed.emit()

    def _start(self, goal: Goal, *, watched: bool = False, own_dice: bool = False) -> None:
        self._session.withdraw()
        self._session.bookmark()
        self._goal, self._watched, self._own_dice = goal, watched, own_dice
        self._reported = time.monotonic()
        self._timer.start(0)
        self.state_changed.emit()

    def _persons_turn(self, fight: Fight) -> bool:
        return fight.finished or not fight.round or fight.turn not in self._session.players.computer

    def _done(self) -> bool:
        fight = self._session.fight
        return self._goal is None or fight.finished or self._goal(fight)

    def _play(self) -> None:
        session = self._session
        if session.waiting:  # after a GM's order that came while the table owed a roll
            return
        if self._done():
            self._finish()
        elif not session.fight.round and (reason := refusal(session.fight, Begin())):
            self.stop()
            session.workspace.tell(reason)
        elif self._watched or (has_real_dice(session.players) and not self._own_dice):
            session.attempt(session.battle.computer_order())  # `_follow` goes on from there
        else:
            self._play_quickly()

    def _play_quickly(self) -> None:
        battle, started = self._session.battle, time.monotonic()
        while not self._done() and time.monotonic() < started + SLICE_SECONDS:
            battle.give(battle.computer_order())
        if self._done():
            self._finish()
            return
        if started > self._reported + REPORT_SECONDS:
            self._session.publish()
            self._reported = time.monotonic()
        self._timer.start(0)

    def _finish(self) -> None:
        self.stop()
        session = self._session
        if any(vessel.index not in session.players.computer for vessel in session.fight.in_play):
            self.play_own_ships()

    def _follow(self, order: Order) -> None:
        if self.playing:
            self._timer.start(self._pause() if self._watched and not self._done() else 0)
        elif not order.BY_GM or isinstance(order, Begin):
            self.play_own_ships()

    def _pause(self) -> int:
        battle = self._session.battle
        seen = any(event.type in SEEN for event in battle.steps[battle.cursor].events)
        share = WATCHED_SHIPS / max(WATCHED_SHIPS, len(battle.fight.in_play))
        return round(WATCHED_MILLISECONDS * share * (1 if seen else 0.25))
