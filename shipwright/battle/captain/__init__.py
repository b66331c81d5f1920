"""The computer captain, under any rule set.

She has no memory and rolls no dice: each order follows from the state alone, so a person can hand
a ship over in mid-turn, and a saved fight resumes as if it had never stopped.

`nerve` decides whether she fights on, `errands` what she is about, and `gunner` what she fires.
A rule set's `Tactics` turn her errand into moves, with `places`, `race` and `pilot` to help.
"""

from collections.abc import Callable, Collection

from shipwright.battle.captain.appraisal import by_distance
from shipwright.battle.captain.chase import end_chase
from shipwright.battle.captain.gunner import best_shots, best_volley, is_wanted_afloat
from shipwright.battle.captain.nerve import give_up
from shipwright.battle.fight import Fight
from shipwright.battle.orders import Order, apply
from shipwright.battle.turns import Begin, EndTurn, FightOn
from shipwright.battle.vessel import V

__all__ = ["Captain", "best_shots", "by_distance", "is_wanted_afloat", "next_order", "play_out"]

Captain = Callable[[Fight[V]], Order[V]]


def next_order(fight: Fight[V], by_people: Collection[int] = ()) -> Order[V]:
    """Choose a legal order for the acting ship. Each turn runs out of them, so none stalls.

    `by_people` are the ships that people run. The computer never gives one up for its morale, and
    lets no enemy of theirs go unless it is standing in for one of them.
    """
    if not fight.round:
        return Begin()
    vessel, tactics = fight.acting, fight.rules.captain
    if vessel.routed and vessel.index in by_people:
        return FightOn()
    if order := give_up(fight, vessel) or end_chase(fight, by_people):
        return order
    if tactics.is_steering(fight, vessel) and (order := tactics.handling(fight, vessel)):
        return order
    return (
        (None if vessel.worked else tactics.crew_work(fight, vessel))
        or best_volley(fight, vessel)
        or tactics.handling(fight, vessel)
        or EndTurn()
    )


def play_out(fight: Fight[V], captain: Captain[V] = next_order) -> None:
    """Fight to the end in place, with no history."""
    while not fight.ending:
        apply(fight, captain(fight))
