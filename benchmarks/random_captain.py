"""A captain who picks legal orders at random: the yardstick for the real one, and a fuzzer."""

from random import Random
from typing import Any

from shipwright.battle.options import actions, gun_options
from shipwright.battle.play.orders import Order
from shipwright.battle.play.turns import Begin, Strike
from shipwright.battle.play.volley import Volley
from shipwright.battle.state.fight import Fight


def random_order(fight: Fight[Any], random: Random) -> Order[Any]:
    """First a kind of order, then one of that kind, so that courses do not crowd out shots.

    It never surrenders, which would make it too easy to beat.
    """
    if not fight.round:
        return Begin()
    others = [each for each in actions(fight) if not isinstance(each, Strike)]
    shots = [
        Volley(enemy.index, (option.shot,))
        for enemy in fight.enemies(fight.acting)
        for gun in gun_options(fight, enemy)
        for option in gun.shots
        if not option.refusal
    ]
    kinds = [[order] for order in others] + [shots] * len({each.shots[0].gun for each in shots})
    if not fight.acting.helm_refusal() and random.randrange(len(kinds) + 1) == 0:
        kinds = [[course.order for course in fight.rules.view.courses(fight)] or others]
    return random.choice(random.choice(kinds))
