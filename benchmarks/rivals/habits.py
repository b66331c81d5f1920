"""Captains who play as the computer does, but for one habit that they never break."""

from dataclasses import replace

from shipwright.battle.captain import best_shots, by_distance, next_order
from shipwright.battle.turns import EndTurn
from shipwright.battle.volley import Volley
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.captain.steering import CLOSING, Steering
from shipwright.rules.cimmerian.maneuvers import Boost, Maneuver
from shipwright.rules.cimmerian.movement import Move as HexMove
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.captain.orders import follow
from shipwright.rules.redmoon.captain.plans import Plan
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.sailing import ExtraSpeed

DEAD_ZONE, FAR_OFF = 30, 900  # feet


def first_legal(fight, *orders):
    return next((order for order in orders if order and not order.refusal(fight)), None)


def loading(prefers):
    """She loads each weapon with the first of its loads that `prefers` likes, if she may."""

    def captain(fight):
        order = next_order(fight)
        for number, shot in enumerate(order.shots if isinstance(order, Volley) else ()):
            if not prefers(shot.ammo):
                kinds = filter(prefers, fight.acting.spec.guns[shot.gun].loads)
                before, after = order.shots[:number], order.shots[number + 1 :]
                volleys = (
                    replace(order, shots=(*before, shot._replace(ammo=kind), *after))
                    for kind in kinds
                )
                order = first_legal(fight, *volleys) or order
        return order

    return captain


def aiming(rank):
    """She fires at the enemy in reach who ranks first; of equals, the nearest."""

    def captain(fight):
        order = next_order(fight)
        if isinstance(order, Volley):
            for enemy in sorted(by_distance(fight, fight.acting), key=lambda e: rank(fight, e)):
                if shots := best_shots(fight, enemy):
                    return Volley(enemy.index, shots)
        return order

    return captain


def steering(steer):
    """She has her own idea of where to go, given the nearest enemy."""

    def captain(fight):
        order, vessel = next_order(fight), fight.acting
        if not isinstance(order, Move | HexMove | ExtraSpeed | EndTurn):
            return order
        return first_legal(fight, *steer(fight, vessel, by_distance(fight, vessel)[0])) or EndTurn()

    return captain


def following(plan):
    def steer(fight, vessel, enemy):
        if plan.kind == "board":
            yield Board(enemy.index)
        if vessel.best_speed and not vessel.helm_refusal():
            yield follow(fight, vessel, enemy, plan)

    return steering(steer)


def always_boosts(fight):
    order = next_order(fight)
    return (isinstance(order, HexMove) and first_legal(fight, Boost(), Maneuver())) or order


def _grapple(fight, vessel, enemy):
    yield Grapple(enemy.index)
    if not vessel.helm_refusal():
        yield Steering(fight, enemy).close_with(enemy)


def _stand_off(fight, vessel, enemy):
    """Out to the longest range of her weapons."""
    if not vessel.helm_refusal():
        board = fight.rules.board
        ours, theirs = board.pose(vessel), board.pose(enemy)
        share = vessel.spec.reach / max(1, board.distance(vessel, enemy))
        place = tuple(b + (a - b) * share for a, b in zip(ours[:2], theirs[:2], strict=True))
        yield Steering(fight, enemy).make_for(place, CLOSING)


def _soundness(fight, enemy):
    return fight.rules.captain.durability(enemy)


GUNNERY = {
    "fire only": loading(lambda kind: kind == "fire"),
    "never fire": loading(lambda kind: kind in ("stone", "bolt")),
    "shoot the best-armed": aiming(lambda fight, enemy: -len(enemy.ready_guns(fight.round + 9))),
    "shoot the weakest": aiming(_soundness),
    "shoot the nearest": aiming(lambda fight, enemy: 0),
    "never steer": steering(lambda *_: ()),
}
HABITS = {
    "redmoon": GUNNERY
    | {
        "hug the dead zone": following(Plan("shoot", DEAD_ZONE)),
        "keep away": following(Plan("shoot", FAR_OFF)),
        "board at once": following(Plan("board")),
    },
    "cimmerian": GUNNERY
    | {
        "always boost": always_boosts,
        "keep away": steering(_stand_off),
        "board at once": steering(_grapple),
    },
}
