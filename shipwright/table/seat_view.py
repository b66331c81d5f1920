"""What one seat is shown: its side's view, what is due, and the choices that are its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from hashlib import blake2s
from itertools import takewhile
from typing import TYPE_CHECKING, Literal, NamedTuple

from shipwright.battle.characters.stations import stations
from shipwright.battle.play import roll_text
from shipwright.battle.play.orders import Refused
from shipwright.battle.play.turns import Begin, EndTurn
from shipwright.battle.state.dice import Roll
from shipwright.core.figure import unmarked
from shipwright.core.words import listed, sentence
from shipwright.design.ids import Post
from shipwright.table.calls import Meaning, share_out
from shipwright.table.choices import (
    Choice,
    OrderChoice,
    is_useful,
    order_choices,
    unlettered_courses,
)
from shipwright.table.entry import Answer, doubt_question, meaning_names, read_call
from shipwright.table.questions import Reply
from shipwright.table.rolls import Rolling
from shipwright.table.seats import GM, Seat, deciders
from shipwright.view.side import SideView, log_after, view_from
from shipwright.view.viewpoint import Viewpoint, rolls_for, viewpoint

if TYPE_CHECKING:
    from shipwright.table.table import Table

# What a side is told is due. All that is another side's, or the GM's, is "waiting".
Stage = Literal["start", "orders", "dice", "question", "waiting", "over"]


@dataclass(frozen=True)
class SeatView:
    """Plain data, which `view.side.as_json` turns into JSON."""

    seen: SideView
    stage: Stage
    headline: str  # whose turn or roll it is, the question, or who won
    detail: str
    waiting_for: tuple[str, ...]  # the side's own characters or ships
    is_your_move: bool
    choices: tuple[Choice, ...]


class Offer(NamedTuple):
    """A choice, and how the table takes it. `take` is given the dice typed, or an option."""

    choice: Choice
    take: Callable[[str], None]


_side_view = lru_cache(maxsize=4)(view_from)  # every seat of a side has the same


def seat_view(table: Table, seat: Seat, since: int | None, every_course: bool) -> SeatView:
    """Make a seat's view. Its log is of the steps after `since`, or else of the last round."""
    battle, seen = table.battle, table.viewpoint(seat.side)
    view, stage = _side_view(seen, battle.players.miniatures), _stage(table, seat)
    if since is not None:
        start = viewpoint(battle, seat.side, min(since, battle.cursor))
        view = replace(view, log=log_after(seen, start))
    choices = tuple(each.choice for each in offers(table, seat, every_course))
    headline, detail, waiting_for = _status(table, seen, view, stage)
    is_your_move = bool(choices)
    if stage == "orders" and seat.character is not None and waiting_for:
        is_your_move = any(each.kind == "done" for each in choices)
    elif stage == "dice" and table.pending and (doubts := _doubts(table.pending, seat)):
        headline, detail = doubt_question(doubts), ""
    return SeatView(view, stage, headline, unmarked(detail), waiting_for, is_your_move, choices)


def offers(table: Table, seat: Seat, every_course: bool = False) -> Iterator[Offer]:
    """List a seat's choices, each with an id that holds until its ship does something."""
    seen = viewpoint(table.battle, seat.side)
    stage = _stage(table, seat)
    if stage == "dice" and table.pending:
        found = _dice_offers(table, seat, table.pending)
    elif stage == "question":
        found = _reply_offers(table, seat)
    elif stage == "orders":
        found = _order_offers(table, seat, seen, every_course)
    elif stage == "start" and not table.has_gm and not table.pending:
        start = Choice("roll", "Start the fight", "For everyone")
        found = iter([Offer(start, lambda _: table.give(GM, Begin()))])
    else:
        return
    moment = _moment(table, seen)
    for place, (choice, take) in enumerate(found):
        yield Offer(replace(choice, id=_digest(moment, place, choice.label, choice.group)), take)


def characters_to_act(table: Table) -> list[int]:
    """List the acting ship's characters who have something useful to do, and have not passed."""
    vessel = table.fight.acting
    useful = _have_something_to_do(viewpoint(table.battle, vessel.side), table.players.miniatures)
    seated = table.seated
    if seated is not None and Seat(vessel.side, vessel.index) not in seated:
        useful = [each for each in useful if Seat(vessel.side, vessel.index, each) in seated]
    return [each for each in useful if not table.has_passed(each)]


@lru_cache(maxsize=4)
def _have_something_to_do(seen: Viewpoint, miniatures: bool) -> list[int]:
    spec = seen.fight.acting.spec
    orders = (each.order for each in order_choices(seen, miniatures) if is_useful(each.choice))
    return sorted({character for order in orders for character in deciders(spec, order)})


def _stage(table: Table, seat: Seat) -> Stage:
    due, side = table.due(), Seat(seat.side)
    if due.kind == "over":
        return "over"
    if table.pending:
        rolls = [*table.pending.wanted, *(each.roll for each in _doubts(table.pending, side))]
        if any(side.may_roll(roll) for roll in rolls):
            return "dice"
    if not table.fight.round:
        return "start"
    if due.question and table.may_reply(side, due.question):
        return "question"
    return "orders" if due.kind == "orders" and side.runs(table.fight.acting) else "waiting"


def _status(
    table: Table, seen: Viewpoint, view: SideView, stage: Stage
) -> tuple[str, str, tuple[str, ...]]:
    """Word the headline and its detail, and name those who are waited for."""
    if stage == "over":
        return view.verdict, "", ()
    if table.pending and (calls := rolls_for(table.pending.wanted, seen)):
        ours = (roll for roll in table.pending.wanted if Seat(seen.side).may_roll(roll))
        rollers = dict.fromkeys(roll.character or seen.names[roll.vessel.index] for roll in ours)
        return unmarked(calls[0]), " · ".join(calls[1:]), tuple(rollers)
    if not (acting := view.ship(view.acting)):
        return ("Waiting for the GM" if view.round else "Ready for initiative"), "", ()
    question = table.due().question
    if question and stage == "question":
        return question.title(seen.fight), question.detail(table.battle), (acting.name,)
    if question and question.FOR_GM and question.ship in seen.in_sight:
        return question.title(seen.fight), "", ()
    turn = f"{acting.name}’s turn"
    if stage != "orders":
        return turn, "", ()
    aboard = stations(table.fight.acting)
    names = tuple(aboard[each].name for each in characters_to_act(table)) if aboard else ()
    return (
        turn,
        f"Yet to act: {listed(names)}" if names else "",
        names if aboard else (acting.name,),
    )


def _order_offers(table: Table, seat: Seat, seen: Viewpoint, every_course: bool) -> Iterator[Offer]:
    vessel = table.fight.acting
    if not seat.runs(vessel):
        return
    to_act = [] if seat.character is None else characters_to_act(table)
    for each in order_choices(seen, table.players.miniatures):
        if seat.may_order(vessel, each.order):
            yield Offer(each.choice, partial(_give, table, seat, each))
        elif each.choice.kind == "end" and table.has_gm and not to_act:  # so it never sticks
            yield Offer(each.choice, lambda _: _end_turn_if_all_are_done(table))
    if seat.character in to_act:
        done = Choice("done", "Done", "Nothing more this turn")
        yield Offer(done, partial(_pass, table, seat.character))
    if every_course and not table.players.miniatures and seat.holds_post(vessel, Post.HELM):
        for each in unlettered_courses(seen):
            yield Offer(each.choice, partial(_give, table, seat, each))


def _give(table: Table, seat: Seat, chosen: OrderChoice, option: str) -> None:
    variants = dict(zip(chosen.choice.options, chosen.variants, strict=True))
    if option and option not in variants:
        raise Refused("That cannot be declared.")
    order = variants.get(option, chosen.order)
    if seat != GM and table.refusal(seat, order):  # the real reason may name a hidden ship
        raise Refused("Something unseen is in the way. Choose again.")
    turn = table.round_and_turn
    table.give(seat, order)
    if seat.character is not None and table.round_and_turn == turn:
        _end_turn_if_all_are_done(table)


def _pass(table: Table, character: int, _: str) -> None:
    table.mark_passed(character)
    _end_turn_if_all_are_done(table)


def _end_turn_if_all_are_done(table: Table) -> None:
    """End the turn. With no GM, `stand_in` does that, after playing the empty seats."""
    if table.has_gm and table.due().kind == "orders" and not characters_to_act(table):
        table.give(GM, EndTurn(table.players.miniatures))


def _reply_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    def take(reply: Reply, _: str) -> None:
        table.reply(seat, reply)

    question = table.due().question
    if question and table.may_reply(seat, question):
        for reply in question.replies(table.fight):
            choice = Choice("reply", reply.label, reply.detail, is_drastic=reply.is_drastic)
            yield Offer(choice, partial(take, reply))


def _doubts(pending: Rolling, seat: Seat) -> list[Answer]:
    """Find the doubts that a seat may settle. That the GM's call matters can be a secret."""
    return [
        each
        for each in pending.doubts
        if seat == GM or (each.by_player and seat.may_roll(each.roll))
    ]


def _dice_offers(table: Table, seat: Seat, pending: Rolling) -> Iterator[Offer]:
    def settle(roll: Roll, meaning: Meaning, _: str) -> None:
        table.habits[roll_text.roller(roll)] = meaning
        table.continue_with(pending.settled(roll_text.roller(roll), meaning))

    def enter(typed: str) -> None:
        calls = zip(rolls, share_out(rolls, typed), strict=False)
        answers = (read_call(roll, call, table.habits, len(rolls) == 1) for roll, call in calls)
        table.continue_with(pending.answered(a._replace(by_player=seat != GM) for a in answers))

    if doubts := _doubts(pending, seat):
        for meaning, name in meaning_names(doubts[0].roll).items():
            choice = Choice("reply", sentence(name), "Now and from now on")
            yield Offer(choice, partial(settle, doubts[0].roll, meaning))
    elif rolls := [roll for roll in pending.wanted if seat.may_roll(roll)]:
        what = unmarked(" · ".join(rolls_for(rolls, table.viewpoint(seat.side))))
        for_me = pending.answered(map(Answer, rolls))
        yield Offer(Choice("roll", "Roll for me", what), lambda _: table.continue_with(for_me))
        yield Offer(Choice("dice", what, roll_text.hint(rolls)), enter)


def _moment(table: Table, seen: Viewpoint) -> object:
    """Tell this moment from others of the fight, by nothing that the side has not seen."""
    this_turn = takewhile(
        lambda step: all(event.type != "turn" for event in step.latest), seen.looking_back()
    )
    orders = sum(bool(step.latest) for step in this_turn)
    answers = table.pending.answers.values() if table.pending else ()
    rolled = [(each.call, each.if_total) for each in answers if Seat(seen.side).may_roll(each.roll)]
    return seen.fight.round, seen.ids.get(seen.fight.turn), orders, rolled


def _digest(*parts: object) -> str:
    return blake2s(repr(parts).encode(), digest_size=6).hexdigest()
