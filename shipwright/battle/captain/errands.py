"""From her stance and her side's goal to what she is about this turn."""

import math

from shipwright.battle.captain.appraisal import (
    by_distance,
    friends_of,
    menace,
    would_win_boarding,
)
from shipwright.battle.captain.places import away_from, mark_of, next_place, place_of, search_place
from shipwright.battle.captain.prizes import prize_of
from shipwright.battle.captain.tactics import Errand
from shipwright.battle.fight import Fight
from shipwright.battle.goals import is_runner
from shipwright.battle.outcome import can_fire
from shipwright.battle.scene import Point
from shipwright.battle.sight import is_in_plain_sight
from shipwright.battle.vessel import V

# Judgement, not rules.
QUARRIES_WEIGHED = 4
PATIENCE = 2  # an enemy this many rounds away is half as tempting
TEMPTING_ODDS = 2  # for a ship that has only to last, to give battle
LONGEST_AMBUSH = 8  # rounds that a hidden ship waits for the enemy to come


def errand_of(fight: Fight[V], vessel: V) -> Errand[V]:
    enemies = by_distance(fight, vessel)
    nearest = enemies[0] if enemies else None
    if is_running(fight, vessel):
        refuge = _refuge(fight, vessel, enemies)
        return Errand("run", nearest, refuge) if refuge else Errand("hold")
    if vessel.stance == "hold":
        return Errand("hold", nearest)
    if vessel.stance == "escort" and (ward := _ward(fight, vessel)):
        return _guard(fight, vessel, ward)
    if not enemies:
        return _search(fight, vessel)
    if vessel.hidden and _should_lie_in_wait(fight, vessel, enemies[0]):
        return Errand("hold", nearest)
    return _attack(fight, vessel, enemies)


def is_running(fight: Fight[V], vessel: V) -> bool:
    """Whether she is getting away, or to her side's mark, rather than giving battle."""
    if vessel.stance == "flee":
        return True
    if not fight.scene.has_goals or vessel.stance != "fight":
        return False
    if is_runner(fight, vessel):
        return fight.scene.goal(vessel.side).type == "reach" or _is_outmatched(fight, vessel)
    return _is_wanted(fight, vessel) and not can_fire(vessel)


def _is_wanted(fight: Fight[V], vessel: V) -> bool:
    """Whether another side wins by taking her."""
    goals = (side.goal for side in fight.scene.sides)
    return any(goal.type == "capture" and goal.ship == vessel.index for goal in goals)


def _is_outmatched(fight: Fight[V], vessel: V) -> bool:
    """Whether her side would lose a stand-up fight: each side's fire by what it can take."""
    if not (enemies := fight.enemies(vessel)):
        return False
    friends = [vessel, *friends_of(fight, vessel)]
    soundness, firepower = fight.rules.captain.soundness, fight.rules.captain.firepower
    ours = sum(firepower(each, enemies[0]) for each in friends) * sum(map(soundness, friends))
    theirs = sum(firepower(each, vessel) for each in enemies) * sum(map(soundness, enemies))
    return ours <= TEMPTING_ODDS * theirs


def _refuge(fight: Fight[V], vessel: V, enemies: list[V]) -> Point | None:
    """Her side's mark, or else open sea."""
    mark = mark_of(fight, vessel)
    if mark and (is_runner(fight, vessel) or not vessel.routed):
        return mark
    return away_from(fight, vessel, enemies) if enemies else None


def _ward(fight: Fight[V], vessel: V) -> V | None:
    """The ship that she guards: the one named, or else the one that most needs it."""
    if vessel.escorts is not None:
        named = fight.vessels[vessel.escorts]
        return None if named.out else named

    def need(each: V) -> tuple[bool, bool, int]:
        is_at_stake = is_runner(fight, each) or _is_wanted(fight, each)
        return is_at_stake, each.stance == "flee" and not each.routed, -len(each.spec.guns)

    wards = (each for each in friends_of(fight, vessel) if each.stance != "escort")
    return max(wards, key=need, default=None)


def _guard(fight: Fight[V], vessel: V, ward: V) -> Errand[V]:
    if ward.locked_with is not None:
        return Errand("fight", fight.vessels[ward.locked_with])
    enemies = by_distance(fight, ward)
    threat = next((each for each in enemies if menace(fight, each, ward)), None)
    if enemies and not threat:
        return _attack(fight, vessel, by_distance(fight, vessel))
    place = next_place(fight, ward) if is_running(fight, ward) else place_of(fight, ward)
    return Errand("guard", threat, place)


def _search(fight: Fight[V], vessel: V) -> Errand[V]:
    """With no enemy in sight: make for the side's mark, or lie in wait for a time, or search."""
    if mark := mark_of(fight, vessel):
        return Errand("run", None, mark)
    if vessel.hidden and fight.round < vessel.arrives + LONGEST_AMBUSH:
        return Errand("hold")
    return Errand("run", None, search_place(fight, vessel))


def _should_lie_in_wait(fight: Fight[V], vessel: V, enemy: V) -> bool:
    """Whether a hidden ship would be seen if it moved, and its enemy is coming closer anyway."""
    if fight.round >= vessel.arrives + LONGEST_AMBUSH or enemy.stance == "hold":
        return False
    here = place_of(fight, vessel)
    is_coming = math.dist(next_place(fight, enemy), here) < math.dist(place_of(fight, enemy), here)
    return is_coming and is_in_plain_sight(fight, vessel, enemy)


def _attack(fight: Fight[V], vessel: V, enemies: list[V]) -> Errand[V]:
    """Go for her prize, unless that can be left to others while she sees to its escort."""
    prize = prize_of(fight, vessel)
    if not prize:
        return Errand("fight", _quarry(fight, vessel, enemies))
    escorts = [each for each in enemies if each is not prize and menace(fight, each, vessel)]
    if prize.locked_with is not None or (prize.routed and not would_win_boarding(vessel, prize)):
        is_seen_to = True
    else:
        stances = {each.stance for each in friends_of(fight, vessel)}
        is_seen_to = vessel.stance != "plunder" and "plunder" in stances
    if escorts and is_seen_to:
        return Errand("fight", _quarry(fight, vessel, escorts))
    return Errand("take", prize)


def _quarry(fight: Fight[V], vessel: V, enemies: list[V]) -> V:
    """The enemy to steer by: of the nearer ones, she whose fire can be silenced soonest."""
    if len(enemies) == 1:
        return enemies[0]
    tactics, distance = fight.rules.captain, fight.rules.board.distance
    stride = PATIENCE * tactics.speed(fight, vessel) + 1
    weighed: list[tuple[float, V]] = []
    for enemy in enemies:
        if harm := menace(fight, enemy, vessel):
            effort = (1 + tactics.soundness(enemy)) * (stride + distance(vessel, enemy))
            weighed.append((harm / effort, enemy))
        if len(weighed) == QUARRIES_WEIGHED:
            break
    return max(weighed, key=lambda each: each[0])[1] if weighed else enemies[0]
