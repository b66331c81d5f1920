"""The computer at a table with no GM, where it also plays the seats that nobody has taken."""

from collections.abc import Sequence
from dataclasses import replace

from shipwright.battle.captain import next_order
from shipwright.battle.gm.control import DecideBoarding
from shipwright.battle.play.orders import Order, apply, refusal
from shipwright.battle.play.turns import EndTurn
from shipwright.battle.play.volley import Volley
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.table.entry import Answer
from shipwright.table.questions import BoardingResult
from shipwright.table.seat_view import characters_to_act
from shipwright.table.seats import GM, Seat
from shipwright.table.table import Table


def stand_in(table: Table) -> bool:
    """Do the next thing that nobody in `table.seated` is there to do. False if there is none."""
    due, seated = table.due(), list(table.seated or ())
    if due.kind == "computer":
        table.play_computer_step()
    elif due.kind == "paused":
        table.resume()
    elif table.pending:
        return _roll_for_the_absent(table, seated)
    elif isinstance(due.question, BoardingResult):  # in a fight that a GM saved
        table.give(GM, DecideBoarding(due.question.ship, "quick"))
    elif due.question and not any(table.may_reply(seat, due.question) for seat in seated):
        table.reply(GM, due.question.replies(table.fight)[0])
    elif due.kind == "orders" and (order := _order_for_the_absent(table, seated)):
        table.give(GM, order)
    else:
        return False
    return True


def _roll_for_the_absent(table: Table, seated: Sequence[Seat]) -> bool:
    assert table.pending
    pending = table.pending
    rolls = [*pending.wanted, *(each.roll for each in pending.doubts)]
    absent = [roll for roll in rolls if not any(seat.may_roll(roll) for seat in seated)]
    if absent:
        table.continue_with(pending.answered(map(Answer, absent)))
    return bool(absent)


def _order_for_the_absent(table: Table, seated: Sequence[Seat]) -> Order | None:
    """Find the computer's next order for an empty post, or the end of the turn when all is done.

    While a player has yet to act, it gives only the order that it would give first of all.
    """
    fight = table.fight
    aboard = [seat for seat in seated if seat.runs(fight.acting)]
    if not aboard:
        return table.battle.computer_order()
    if any(seat.character is None for seat in aboard):
        return None
    is_waiting = bool(characters_to_act(table))
    trial = fight.fork(SeededDice("stand-in"))
    while not trial.finished and (trial.round, trial.turn) == (fight.round, fight.turn):
        order = next_order(trial, {fight.turn})
        if isinstance(order, EndTurn):
            break
        if (share := _share_of_the_absent(fight, order, aboard)) and not refusal(fight, share):
            return share
        if is_waiting:
            break
        apply(trial, order)  # a player has passed this up, so look at what would come next
    return None if is_waiting else EndTurn()


def _share_of_the_absent(fight: Fight, order: Order, aboard: Sequence[Seat]) -> Order | None:
    def is_for_a_player(part: Order) -> bool:
        return any(seat.may_order(fight.acting, part) for seat in aboard)

    if not isinstance(order, Volley):
        return None if is_for_a_player(order) else order
    shots = [shot for shot in order.shots if not is_for_a_player(replace(order, shots=(shot,)))]
    return replace(order, shots=tuple(shots)) if shots else None
