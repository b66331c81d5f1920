"""The computer captain, under any rule set.

It has no memory and rolls no dice: each order follows from the state alone, so a person can hand
a ship over in mid-turn, and a saved fight resumes as if it had never stopped.

`surrender` decides whether a ship fights on, `chase` when to let an enemy go, `objectives` what a
ship tries to do this turn, `targeting` what it fires, and `characters` what its characters do.
 A rule set's `Tactics` turn the
objective into moves, with help from `places`, `race` and `pathfinding`.
The constants in these packages are tuned by trial. They are not rules of the game.
"""

from collections.abc import Callable, Collection

from shipwright.battle.captain import creatures
from shipwright.battle.captain.characters import with_characters
from shipwright.battle.captain.chase import end_chase
from shipwright.battle.captain.surrender import give_up
from shipwright.battle.captain.targeting import best_shots, best_volley, is_wanted_afloat
from shipwright.battle.captain.threats import by_distance
from shipwright.battle.play.orders import Order, apply_unchecked
from shipwright.battle.play.turns import Begin, EndTurn, FightOn
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V

__all__ = ["Captain", "best_shots", "by_distance", "is_wanted_afloat", "next_order", "play_out"]

Captain = Callable[[Fight[V]], Order[V]]


def next_order(fight: Fight[V], by_people: Collection[int] = ()) -> Order[V]:
    """Choose a legal order for the acting ship. Each turn runs out of them, so none stalls.

    `by_people` are the ships that people run. The computer never gives one up for its morale, and
    lets no enemy of theirs go unless it is standing in for one of them.
    """
    if not fight.round:
        return Begin()
    vessel = fight.acting
    if vessel.routed and vessel.index in by_people:
        return FightOn()
    if order := give_up(fight, vessel) or end_chase(fight, by_people):
        return order
    order = ships_order(fight)
    return with_characters(fight, order) if vessel.spec.company else order


def ships_order(fight: Fight[V]) -> Order[V]:
    """Choose the acting ship's next order, leaving its characters' own actions aside."""
    vessel, tactics = fight.acting, fight.rules.captain
    if tactics.is_steering(fight, vessel) and (order := tactics.next_move(fight, vessel)):
        return order
    return (
        _crew_work(fight, vessel)
        or best_volley(fight, vessel)
        or creatures.before_moving(fight, vessel)
        or tactics.next_move(fight, vessel)
        or EndTurn()
    )


def _crew_work(fight: Fight[V], vessel: V) -> Order[V] | None:
    """Cutting loose from a creature comes before other work; fighting one off comes after it."""
    if vessel.worked or not vessel.spec.can.carry_crew:
        return None
    if vessel.is_held and (order := creatures.fight_off(fight, vessel)):
        return order
    return fight.rules.captain.crew_work(fight, vessel) or creatures.fight_off(fight, vessel)


def play_out(fight: Fight[V], by_people: Collection[int] = ()) -> None:
    """Let the computer fight to the end in place, with no history.

    Its orders are not checked again: it chooses only legal ones, which the tests hold it to.
    """
    while not fight.ending:
        apply_unchecked(fight, next_order(fight, by_people))
