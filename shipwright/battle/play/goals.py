"""What each side is fighting for, and whether it has been won or lost."""

import math

from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import Ending
from shipwright.battle.state.scene import Goal
from shipwright.battle.state.vessel import V, Vessel
from shipwright.core.words import counted

_STILL_IN = (None, "not arrived")


def sides_in(fight: Fight[V]) -> set[int]:
    """Return the sides with a ship in play, or yet to come."""
    return {vessel.side for vessel in fight.vessels if vessel.out in _STILL_IN}


def goal_ships(fight: Fight[V], side: int) -> list[V]:
    """List the ships that could still meet a side's "reach" or "survive" goal."""
    goal = fight.scene.goal(side)
    if goal.type not in ("reach", "survive"):
        return []
    ships = fight.vessels if goal.ship is None else [fight.vessels[goal.ship]]
    return [vessel for vessel in ships if vessel.side == side and _is_in_time(vessel, goal)]


def _is_in_time(vessel: Vessel, goal: Goal) -> bool:
    """Whether a ship is in play, or will arrive soon enough to meet the goal."""
    if vessel.out == "not arrived":
        return goal.type != "survive" or vessel.arrives <= goal.rounds
    return not vessel.out


def is_goal_ship(fight: Fight[V], vessel: V) -> bool:
    """Whether a ship's side wins if that ship reaches its mark, or lasts its rounds."""
    return fight.scene.has_goals and any(each is vessel for each in goal_ships(fight, vessel.side))


def has_arrived(fight: Fight[V], vessel: V, goal: Goal) -> bool:
    """Whether a ship is in play with its centre inside the goal's mark."""
    x, y, _, _ = fight.rules.board.pose(vessel)
    return not vessel.out and math.dist((x, y), goal.at) <= goal.radius + 1e-6


def is_met(fight: Fight[V], side: int) -> bool:
    """Whether a side has reached its mark, taken its prize or defeated the enemy it names."""
    goal = fight.scene.goal(side)
    if goal.type == "reach":
        return any(has_arrived(fight, vessel, goal) for vessel in goal_ships(fight, side))
    if goal.ship is None:
        return False
    named = fight.vessels[goal.ship]
    if goal.type == "capture":
        return named.fate == "taken" and named.taken_by in (side, None)
    return goal.type == "defeat" and named.out not in _STILL_IN


def can_be_met(fight: Fight[V], side: int) -> bool:
    """Whether a side that has not met its goal still could."""
    goal = fight.scene.goal(side)
    if goal.type == "capture":
        return goal.ship is not None and fight.vessels[goal.ship].out in _STILL_IN
    return goal.type == "defeat" or bool(goal_ships(fight, side))


def result(fight: Fight[V]) -> tuple[Ending | None, int | None]:
    """Return the ending and winner that the ships and goals give, or two Nones."""
    sides = sides_in(fight)
    if not sides:
        return "nobody left", None
    if fight.scene.has_goals:
        if met := [side for side in sorted(sides) if is_met(fight, side)]:
            return "goal", met[0]
        sides = {side for side in sides if can_be_met(fight, side)}
        if not sides:
            return "no winner", None
    return ("victory", min(sides)) if len(sides) == 1 else (None, None)


def survivor(fight: Fight[V]) -> int | None:
    """Return the first side that has lasted long enough, now that a round is over."""
    for side in range(len(fight.scene.sides)):
        goal = fight.scene.goal(side)
        if goal.type == "survive" and fight.round >= goal.rounds and goal_ships(fight, side):
            return side
    return None


def last_round(fight: Fight[V]) -> int:
    """Return the round after which the fight is a draw. Goals and late ships extend it."""
    limit = fight.acting.spec.battles.round_limit
    # A ship that arrives after the limit still has a whole fight ahead of it.
    arrivals = [each.arrives - 1 + limit for each in fight.vessels if each.arrives > limit]
    return max([limit, *arrivals, *(side.goal.rounds for side in fight.scene.sides)])


def can_end_without_fighting(fight: Fight[V]) -> bool:
    """Return whether a late ship or a goal could still decide the fight."""
    if any(vessel.out == "not arrived" for vessel in fight.vessels):
        return True
    return any(
        fight.scene.goal(side).type == "survive" or fight.rules.turns.can_move(vessel)
        for side in range(len(fight.scene.sides))
        for vessel in goal_ships(fight, side)
    )


def describe_goal(fight: Fight[V], side: int) -> str:
    """Say what a side must do, in words that follow "must": "capture Gull"."""
    goal = fight.scene.goal(side)
    ship = "" if goal.ship is None else fight.vessels[goal.ship].name
    match goal.type:
        case "reach":
            return f"bring {ship or 'a ship'} to the mark"
        case "capture":
            return f"capture {ship}"
        case "survive":
            rounds = counted(goal.rounds, "round")
            return f"keep {ship} in the fight for {rounds}" if ship else f"survive {rounds}"
        case "defeat":
            return f"defeat {ship or 'the enemy'}"
