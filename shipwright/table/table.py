"""The owner of the turn: what is due, who may act, the computer's next step, and undo."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from shipwright.battle.gm.control import DecideBoarding
from shipwright.battle.gm.ships import Reinforce
from shipwright.battle.history import Battle
from shipwright.battle.play.orders import Order, Refused, refusal
from shipwright.battle.play.turns import Begin
from shipwright.battle.players import Players, with_member
from shipwright.battle.state.dice import secret_seed
from shipwright.battle.state.fight import Fight
from shipwright.design.ids import Post
from shipwright.table import questions
from shipwright.table.entry import Habits
from shipwright.table.questions import HowToBoard, Question, Reply
from shipwright.table.rolls import Rolling
from shipwright.table.seat_view import SeatView, offers, seat_view
from shipwright.table.seats import GM, Seat
from shipwright.view.viewpoint import Viewpoint, viewpoint, viewpoint_mid_order

DueKind = Literal["start", "orders", "dice", "question", "computer", "paused", "over"]
NOT_YOURS = "That is for someone else to decide."
LEAST_SECRET_BITS = 100
OUT_OF_DATE = "The fight has moved on."


class Due(NamedTuple):
    """What the fight is waiting for. It is "paused" at a computer's ship, until `resume`."""

    kind: DueKind
    question: Question | None = None


class Autoplay(NamedTuple):
    """How far the computer is to play."""

    is_done: Callable[[Fight], bool]
    is_watched: bool = False  # so a client leaves time to see each order
    asks_nothing: bool = False  # for no dice, and no boarding


class Table:
    """A battle in play. Every change to it goes through here, and raises `Refused` if illegal."""

    def __init__(self, battle: Battle, *, has_gm: bool = True, keeps_seed: bool = False) -> None:
        self.battle = battle
        self.has_gm = has_gm  # with no GM, every boarding is fought by quick rolls
        self.seated: frozenset[Seat] | None = None  # None while a GM acts for the empty seats
        self.pending: Rolling | None = None  # an order that waits for real dice
        self.autoplay: Autoplay | None = None
        self.habits: Habits = {}
        self._keeps_seed = keeps_seed
        self._mid_order: dict[int | None, tuple[Rolling, Viewpoint]] = {}  # by side
        self._held: HowToBoard | None = None  # an end of turn that waits for this answer
        self._declined: dict[Question, int] = {}  # and the step at which each was
        self._asked: tuple[Fight | None, Players | None, list[Question]] = (None, None, [])
        self._passed: set[tuple[int, int, int]] = set()  # a round, a ship and a character
        self._undo_stops = set(range(len(battle.steps)))
        self._typed: dict[int, Rolling] = {}  # the real dice of the order after an undo stop

    @property
    def fight(self) -> Fight:
        return self.battle.fight

    @property
    def players(self) -> Players:
        return self.battle.players

    @property
    def round_and_turn(self) -> tuple[int, int]:
        """The round and the acting ship, which together tell this turn from every other."""
        return self.fight.round, self.fight.turn

    @property
    def is_mid_order(self) -> bool:
        """Whether an order has been given, and waits for dice or an answer."""
        return bool(self.pending or self._held)

    @property
    def is_looking_back(self) -> bool:
        """Whether there are later steps, which undo or the timeline has gone back from."""
        return self.battle.cursor < len(self.battle.steps) - 1

    def due(self) -> Due:
        """Say what the fight is waiting for."""
        fight = self.fight
        if self.pending:
            return Due("dice")
        if fight.finished:
            return Due("over")
        if boarding := self._held or questions.boarding_result(fight):
            return Due("question", boarding)
        if self.autoplay:
            return Due("computer")
        if not fight.round:
            return Due("start")
        if fight.turn in self.players.computer:
            return Due("paused")
        for question in self._turn_questions():
            if question not in self._declined:
                return Due("question", question)
        return Due("orders")

    def _turn_questions(self) -> list[Question]:
        """Return the questions for this turn. They are kept, since clients ask `due` often."""
        fight, players, found = self._asked
        if fight is not self.fight or players is not self.players:
            found = list(questions.turn_questions(self.battle))
            self._asked = self.fight, self.players, found
        return found

    # Seats

    def viewpoint(self, side: int | None) -> Viewpoint:
        """Return what a side knows, up to any roll that an order is waiting for."""
        pending = self.pending
        if not (pending and pending.fight_so_far):
            return viewpoint(self.battle, side)
        if side not in self._mid_order or self._mid_order[side][0] is not pending:
            seen = viewpoint_mid_order(self.battle, side, pending.fight_so_far, pending.events)
            self._mid_order[side] = pending, seen
        return self._mid_order[side][1]

    def hide_seed(self) -> None:
        """Replace a short seed once people are to act, or they could work out the dice to come."""
        is_short = self.battle.seed.bit_length() < LEAST_SECRET_BITS and not self._keeps_seed
        if is_short and self.fight.round and self.due().kind in ("orders", "dice", "question"):
            self.battle.seed = secret_seed()

    def view(self, seat: Seat, since: int | None = None, *, every_course: bool = False) -> SeatView:
        """Return all that a seat may be shown, with a log of the steps after `since`."""
        return seat_view(self, seat, since, every_course)

    def choose(self, seat: Seat, choice_id: str, text: str = "") -> None:
        """Take a choice from a seat's view. `text` is the dice typed, or one of its options."""
        for choice, take in offers(self, seat, every_course=True):
            if choice.id == choice_id:
                return take(text)
        raise Refused(OUT_OF_DATE)

    def has_passed(self, character: int) -> bool:
        """Whether a character of the acting ship has said that they are done for this turn."""
        return (*self.round_and_turn, character) in self._passed

    def mark_passed(self, character: int) -> None:
        """Note that a character of the acting ship is done for this turn."""
        self._passed.add((*self.round_and_turn, character))

    # People's orders

    def refusal(self, seat: Seat, order: Order) -> str | None:
        """Say why this seat cannot give this order now, or None if it can."""
        if order.BY_GM:
            return refusal(self.fight, order) if seat == GM else NOT_YOURS
        due, vessel = self.due().kind, self.fight.acting
        if due in ("computer", "paused"):
            return "The computer is playing this turn."
        if due in ("dice", "question"):
            return "The fight is waiting for an answer."
        return refusal(self.fight, order) or (None if seat.may_order(vessel, order) else NOT_YOURS)

    def give(self, seat: Seat, order: Order) -> None:
        """Give a person's order. The GM's may come while another waits for dice."""
        if reason := self.refusal(seat, order):
            raise Refused(reason)
        waiting, turn = self.pending, self.round_and_turn
        self._mark_undo_stop()
        self._attempt(order)
        if not waiting or self.pending:
            return
        # A ship's order names no ship, so in a later turn it would fall to the wrong one.
        still_applies = waiting.order.BY_GM or self.round_and_turn == turn
        if still_applies and not refusal(self.fight, waiting.order):
            self._mark_undo_stop()
            self.continue_with(replace(waiting, fight=self.fight))

    def may_reply(self, seat: Seat, question: Question) -> bool:
        """Whether a question is for this seat to answer."""
        if question.FOR_GM:
            return seat == GM
        return seat.holds_post(self.fight.acting, Post.CAPTAIN)

    def reply(self, seat: Seat, reply: Reply) -> None:
        """Answer the question that is due."""
        question = self.due().question
        if not question or reply not in question.replies(self.fight):
            raise Refused(OUT_OF_DATE)
        if not self.may_reply(seat, question):
            raise Refused(NOT_YOURS)
        self._mark_undo_stop()
        if reply.order:
            self._held = None
            self._roll_for(reply.order)
            self.resume()
        elif self._held:
            self.withdraw()
        else:
            self._declined[question] = self.battle.cursor

    def continue_with(self, rolling: Rolling) -> None:
        """Take the dice entered for an order, and carry it out if it needs no more."""
        if not rolling.is_complete:
            self.pending = rolling
            return
        if rolling.answers:
            self._mark_undo_stop()
            self._typed[self.battle.cursor] = rolling
        order = rolling.order
        self.battle.give(order, rolling.dice())
        self.pending = self._held = None
        if isinstance(order, Reinforce):
            self.battle.players = self.players.with_newcomer(self.fight)
        self._follow_order(order)

    def withdraw(self) -> None:
        """Take back the order that is waiting, and stop the computer."""
        self.pending = self._held = self.autoplay = None

    def _attempt(self, order: Order) -> None:
        if self.has_gm and (question := questions.how_to_board(self.battle, order)):
            self._held = question
        else:
            self._roll_for(order)

    def _roll_for(self, order: Order) -> None:
        self.continue_with(Rolling(self.fight, order, self.battle.seed, self.players))

    # Who plays

    def set_players(self, **changes: Any) -> None:
        """Change these fields of `Players`."""
        self.battle.players = replace(self.players, **changes)
        if self.pending:
            self.continue_with(replace(self.pending, players=self.players))

    def hand_over(self, ship: int, to_computer: bool) -> None:
        """Give a ship to the computer, or to a person."""
        self.set_players(computer=with_member(self.players.computer, ship, to_computer))
        if ship == self.fight.turn and not (self.is_mid_order or self.is_looking_back):
            self.resume()

    # The computer

    def play_turn(self) -> None:
        """Let the computer finish the acting ship's turn, whoever runs it."""
        now = self.round_and_turn
        self._start(Autoplay(lambda fight: (fight.round, fight.turn) != now))

    def play_round(self) -> None:
        """Let the computer finish the round, for every ship."""
        last = max(self.fight.round, 1)
        self._start(Autoplay(lambda fight: fight.round > last))

    def watch(self) -> None:
        """Let the computer play every ship, slowly enough to follow."""
        self._start(Autoplay(lambda _: False, is_watched=True))

    def resolve(self) -> None:
        """Let the computer play to the end, with its own dice and quick boardings."""
        self._start(Autoplay(lambda _: False, asks_nothing=True))
        while question := questions.boarding_result(self.fight):
            self.battle.give(DecideBoarding(question.ship, "quick"))

    def resume(self) -> None:
        """Let the computer play its own ships, until it is a person's turn."""
        if not (self.autoplay or self._is_a_persons_turn(self.fight)):
            self.autoplay = Autoplay(self._is_a_persons_turn, is_watched=True)

    def resume_after_pause(self) -> None:
        """Resume, so that one undo comes back to this point."""
        self._mark_undo_stop()
        self.resume()

    def pause(self) -> None:
        """Stop the computer. An order that waits for dice goes on waiting."""
        self.autoplay = None

    def play_computer_step(self) -> None:
        """Give the computer's next order, if that is what is due."""
        if not (self.autoplay and self.due().kind == "computer"):
            return
        if self.autoplay.is_done(self.fight):  # the GM has taken the ship over
            self.autoplay = None
        elif self.autoplay.asks_nothing:
            order = self.battle.computer_order()
            self.battle.give(order)
            self._follow_order(order)
        else:
            self._attempt(self.battle.computer_order())

    def play_computer(self) -> None:
        """Give the computer's orders, with no pauses, until something else is due."""
        while self.due().kind == "computer":
            self.play_computer_step()

    def _start(self, autoplay: Autoplay) -> None:
        if not self.fight.round and (reason := refusal(self.fight, Begin())):
            raise Refused(reason)
        self.withdraw()
        self._mark_undo_stop()
        self.autoplay = None if self.fight.finished else autoplay

    def _follow_order(self, order: Order) -> None:
        """Stop or start the computer, as the order just carried out calls for."""
        fight = self.fight
        if self.autoplay:
            if fight.finished or self.autoplay.is_done(fight):
                self.autoplay = None
                if any(each.index not in self.players.computer for each in fight.in_play):
                    self.resume()
        elif isinstance(order, Begin) or not order.BY_GM:
            self.resume()

    def _is_a_persons_turn(self, fight: Fight) -> bool:
        return fight.finished or not fight.round or fight.turn not in self.players.computer

    # Undo

    def undo(self) -> None:
        """Take back the last roll that was typed, or else the last order and the reply to it."""
        rolling = self.pending
        if not self.is_mid_order:
            cursor = self.battle.cursor
            self.seek(max((each for each in self._undo_stops if each < cursor), default=0))
            rolling = self._typed.get(self.battle.cursor)
        if rolling and rolling.fight is self.fight and (earlier := rolling.taken_back()):
            self.continue_with(earlier)
        else:
            self.withdraw()

    def redo(self) -> None:
        """Go forward to where the last undo came from."""
        later = (each for each in self._undo_stops if each > self.battle.cursor)
        self.seek(min(later, default=len(self.battle.steps)))

    def seek(self, cursor: int) -> None:
        """Go to a step of the fight. Later steps are kept until a new order replaces them."""
        self.withdraw()
        self.battle.seek(cursor)
        self._passed.clear()
        declined = self._declined.items()
        self._declined = {each: step for each, step in declined if step < self.battle.cursor}

    def _mark_undo_stop(self) -> None:
        """Make one undo come back here, however many orders the computer gives meanwhile."""
        cursor = self.battle.cursor
        self._undo_stops = {each for each in self._undo_stops if each < cursor} | {cursor}
        self._typed = {step: each for step, each in self._typed.items() if step < cursor}
