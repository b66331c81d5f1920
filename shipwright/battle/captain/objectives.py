"""Choose a ship's objective for this turn, from its stance and its side's goal."""

import math

from shipwright.battle.captain.places import away_from, mark_of, next_place, place_of, search_place
from shipwright.battle.captain.prizes import prize_of
from shipwright.battle.captain.tactics import Objective
from shipwright.battle.captain.threats import (
    by_distance,
    friends_of,
    has_odds_of,
    threat_per_round,
    would_win_boarding,
)
from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.play.outcome import can_fire
from shipwright.battle.play.sight import is_in_plain_sight
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V

TARGETS_WEIGHED = 4
PATIENCE = 2  # an enemy this many rounds away is half as tempting
TEMPTING_ODDS = 2  # for a ship that has only to last, to give battle
LONGEST_AMBUSH = 8  # rounds that a hidden ship waits for the enemy to come


def objective_of(fight: Fight[V], vessel: V) -> Objective[V]:
    """Return what a ship should try to do this turn."""
    enemies = by_distance(fight, vessel)
    nearest = enemies[0] if enemies else None
    if is_running(fight, vessel):
        return _run(fight, vessel, enemies)
    if vessel.stance == "hold":
        return Objective("hold", nearest)
    if vessel.stance == "escort" and (escorted := _escorted_ship(fight, vessel)):
        return _guard(fight, vessel, escorted)
    if not enemies:
        return _search(fight, vessel)
    if vessel.hidden and _should_lie_in_wait(fight, vessel, enemies[0]):
        return Objective("hold", nearest)
    return _attack(fight, vessel, enemies)


def is_running(fight: Fight[V], vessel: V) -> bool:
    """Whether a ship is getting away, or going to its side's mark, instead of fighting."""
    if vessel.stance == "flee":
        return True
    if not fight.scene.has_goals or vessel.stance != "fight":
        return False
    if is_goal_ship(fight, vessel):
        if fight.scene.goal(vessel.side).type == "reach":
            return True
        return not has_odds_of(fight, vessel, TEMPTING_ODDS)
    return _is_wanted(fight, vessel) and not can_fire(vessel)


def _is_wanted(fight: Fight[V], vessel: V) -> bool:
    """Whether another side wins by capturing this ship."""
    goals = (side.goal for side in fight.scene.sides)
    return any(goal.type == "capture" and goal.ship == vessel.index for goal in goals)


def _run(fight: Fight[V], vessel: V, enemies: list[V]) -> Objective[V]:
    """Run for the side's mark, or else away from the enemy."""
    nearest, mark = enemies[0] if enemies else None, mark_of(fight, vessel)
    if mark and (is_goal_ship(fight, vessel) or not vessel.routed):
        return Objective("run", nearest, mark, fight.scene.goal(vessel.side).radius)
    if not enemies:
        return Objective("hold")
    return Objective("run", nearest, away_from(fight, vessel, enemies))


def _escorted_ship(fight: Fight[V], vessel: V) -> V | None:
    """Return the ship that an escort guards: the one named, or else the one that most needs it."""
    if vessel.escorts is not None:
        named = fight.vessels[vessel.escorts]
        return None if named.out else named

    def need(each: V) -> tuple[bool, bool, int]:
        is_at_stake = is_goal_ship(fight, each) or _is_wanted(fight, each)
        return is_at_stake, each.stance == "flee" and not each.routed, -len(each.spec.guns)

    candidates = (each for each in friends_of(fight, vessel) if each.stance != "escort")
    return max(candidates, key=need, default=None)


def _guard(fight: Fight[V], vessel: V, escorted: V) -> Objective[V]:
    if escorted.locked_with is not None:
        return Objective("fight", fight.vessels[escorted.locked_with])
    enemies = by_distance(fight, escorted)
    threat = next((each for each in enemies if threat_per_round(fight, each, escorted)), None)
    if enemies and not threat:
        return _attack(fight, vessel, by_distance(fight, vessel))
    place = (
        next_place(fight, escorted) if is_running(fight, escorted) else place_of(fight, escorted)
    )
    return Objective("guard", threat, place)


def _search(fight: Fight[V], vessel: V) -> Objective[V]:
    """With no enemy in sight: make for the side's mark, or aspect in wait for a time, or search."""
    if mark := mark_of(fight, vessel):
        return Objective("run", None, mark, fight.scene.goal(vessel.side).radius)
    if is_goal_ship(fight, vessel):  # it has only to survive
        return Objective("hold")
    if vessel.hidden and fight.round < vessel.arrives + LONGEST_AMBUSH:
        return Objective("hold")
    return Objective("run", None, search_place(fight, vessel))


def _should_lie_in_wait(fight: Fight[V], vessel: V, enemy: V) -> bool:
    """Whether a hidden ship would be seen if it moved, and its enemy is coming closer anyway."""
    if fight.round >= vessel.arrives + LONGEST_AMBUSH or enemy.stance == "hold":
        return False
    here = place_of(fight, vessel)
    is_coming = math.dist(next_place(fight, enemy), here) < math.dist(place_of(fight, enemy), here)
    return is_coming and is_in_plain_sight(fight, vessel, enemy)


def _attack(fight: Fight[V], vessel: V, enemies: list[V]) -> Objective[V]:
    """Go for the prize, unless that can be left to others while this ship fights its escort."""
    prize = prize_of(fight, vessel)
    if not prize:
        return Objective("fight", _best_target(fight, vessel, enemies))
    escorts = [
        each for each in enemies if each is not prize and threat_per_round(fight, each, vessel)
    ]
    if prize.locked_with is not None or (prize.routed and not would_win_boarding(vessel, prize)):
        is_left_to_others = True
    else:
        stances = {each.stance for each in friends_of(fight, vessel)}
        is_left_to_others = vessel.stance != "plunder" and "plunder" in stances
    if escorts and is_left_to_others:
        return Objective("fight", _best_target(fight, vessel, escorts))
    return Objective("take", prize)


def _best_target(fight: Fight[V], vessel: V, enemies: list[V]) -> V:
    """Choose the enemy to steer by: of the nearer ones, whose fire can be stopped soonest."""
    if len(enemies) == 1:
        return enemies[0]
    tactics, distance = fight.rules.captain, fight.rules.board.distance
    one_move = PATIENCE * tactics.speed(fight, vessel) + 1
    weighed: list[tuple[float, V]] = []
    for enemy in enemies:
        if harm := threat_per_round(fight, enemy, vessel):
            effort = (1 + tactics.durability(enemy)) * (one_move + distance(vessel, enemy))
            weighed.append((harm / effort, enemy))
        if len(weighed) == TARGETS_WEIGHED:
            break
    return max(weighed, key=lambda each: each[0])[1] if weighed else enemies[0]
