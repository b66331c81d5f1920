"""Decide when the computer gives up a fight, and whether its ship then runs or strikes."""

import math

from shipwright.battle.captain.objectives import is_running
from shipwright.battle.captain.places import mark_of, place_of
from shipwright.battle.captain.threats import dares_board, friends_of
from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import can_fight, can_fire
from shipwright.battle.play.turns import RunForIt, Strike
from shipwright.battle.rule_set import HULL
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V

LONGEST_CHASE = 50  # rounds
OPTIMISM = 1.5  # a ship runs through fire that should sink it this many times over
PURSUERS_WEIGHED = 4


def give_up(fight: Fight[V], vessel: V) -> Order[V] | None:
    """Run if there is hope and else strike, once the crew has broken or can hurt nobody."""
    if vessel.moved or vessel.hands_used or not (vessel.routed or _cannot_attack(fight, vessel)):
        return None
    if vessel.locked_with is not None:
        is_winning = vessel.strength > fight.vessels[vessel.locked_with].strength
        return None if is_winning else Strike("boarded")
    if not vessel.can.move:
        return Strike("cannot move")
    has_hope, why = _chance_to_escape(fight, vessel)
    if not has_hope:
        return Strike(why)
    return None if vessel.stance == "flee" else RunForIt(why)


def _cannot_attack(fight: Fight[V], vessel: V) -> bool:
    """Whether a ship that is there to fight has nothing left to fight with."""
    if can_fire(vessel) or vessel.locked_with is not None or vessel.stance in ("hold", "escort"):
        return False
    if vessel.stance != "flee" and any(HULL in each.effects for each in vessel.attacks_left()):
        return False
    if vessel.stance == "flee":  # with morale on, it stops only when its crew breaks
        return not (fight.scene.morale or is_goal_ship(fight, vessel))
    enemies, can_close = fight.enemies(vessel), fight.rules.turns.can_close_with
    if not enemies or is_running(fight, vessel):
        return False
    return not any(
        can_close(vessel, enemy) and fight.rules.captain.can_assault(vessel, enemy)
        for enemy in enemies
    )


def _chance_to_escape(fight: Fight[V], vessel: V) -> tuple[bool, str]:
    """Whether a ship can hope to get away, and the log's id for the reason."""
    tactics, distance = fight.rules.captain, fight.rules.board.distance
    pursuers = [each for each in fight.enemies(vessel) if _would_chase(fight, each, vessel)]
    if vessel.hidden or not pursuers:
        return True, "unpursued"
    if not (speed := tactics.speed(fight, vessel)):
        return False, "cannot move"
    pursuers = sorted(pursuers, key=lambda each: distance(vessel, each))[:PURSUERS_WEIGHED]
    if is_goal_ship(fight, vessel) and _lasts(
        fight, vessel, pursuers, _rounds_to_win(fight, vessel)
    ):
        return True, "goal in reach"
    if any(_engages(fight, friend, pursuers[0]) for friend in friends_of(fight, vessel)):
        return True, "covered"
    rounds, clear = 0.0, fight.rules.board.escape_distance(vessel)
    for enemy in pursuers:
        if (gain := speed - tactics.speed(fight, enemy)) <= 0:
            return False, "too slow"
        rounds = max(rounds, (clear - distance(vessel, enemy)) / gain)
    rounds = min(rounds, LONGEST_CHASE)
    return (True, "faster") if _lasts(fight, vessel, pursuers, rounds) else (False, "under fire")


def _would_chase(fight: Fight[V], enemy: V, vessel: V) -> bool:
    can_hurt = can_fire(enemy) or enemy.spec.has_ram or dares_board(enemy, vessel)
    return can_hurt and not (enemy.routed or is_running(fight, enemy)) and can_fight(fight, enemy)


def _engages(fight: Fight[V], friend: V, enemy: V) -> bool:
    """Whether a friend is standing firm, and has this enemy under fire or soon could have."""
    if friend.hidden or friend.routed or friend.stance == "flee":
        return False
    tactics, apart = fight.rules.captain, fight.rules.board.distance(friend, enemy)
    nearer = max(1, round(apart - 2 * tactics.speed(fight, friend)))
    return any(tactics.firepower(friend, enemy, each) for each in (apart, nearer))


def _rounds_to_win(fight: Fight[V], vessel: V) -> float:
    """Return how many more rounds a ship must last to meet its side's goal."""
    goal = fight.scene.goal(vessel.side)
    if not (mark := mark_of(fight, vessel)):
        return goal.rounds - fight.round + 1
    to_go = math.dist(place_of(fight, vessel), mark) - goal.radius
    return to_go / fight.rules.captain.speed(fight, vessel)


def _lasts(fight: Fight[V], vessel: V, pursuers: list[V], rounds: float) -> bool:
    """Whether a ship might survive so many rounds of its pursuers' fire, as the range opens."""
    if rounds > LONGEST_CHASE:
        return False
    tactics, taken = fight.rules.captain, 0.0
    for enemy in pursuers:
        apart = fight.rules.board.distance(vessel, enemy)
        gain = max(0, tactics.speed(fight, vessel) - tactics.speed(fight, enemy))
        for round_ in range(1, math.ceil(rounds) + 1):
            taken += tactics.firepower(enemy, vessel, round(apart + gain * round_))
    return taken <= OPTIMISM * tactics.durability(vessel)
