"""Size up a ship: what it can still fire, and how dangerous it is."""

from functools import lru_cache
from typing import Generic, NamedTuple

from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Gun, Load, Spec
from shipwright.battle.state.vessel import S, V, Vessel
from shipwright.design.catalog.battle_numbers import Surroundings

BOARDING_ODDS = 1.3  # a ship's strength over the enemy's, to board by choice
BOARDING_ROUNDS = 12  # a boarder is as bad as guns that would sink the ship in so many
RUNNER_WEIGHT = 4  # how much more a ship matters when a goal depends on it


class Armament(NamedTuple, Generic[S]):
    """What a ship can still fire. Its position is left out, so that this can key a cache."""

    spec: S
    guns: tuple[Gun, ...]
    used_up: tuple[Load, ...]


def armament(vessel: Vessel[S], ready_by: int | None = None) -> Armament[S]:
    """Return a ship's working weapons: all of them, or those that are loaded by a given round."""
    spec, spent = vessel.spec, vessel.spent
    guns = vessel.working_guns if ready_by is None else vessel.ready_guns(ready_by)
    used_up = [load for load in _loads(spec) if spent.get(load.key, 0) >= load.shots]
    return Armament(spec, _manned(spec, tuple(guns), vessel.gun_hands), tuple(used_up))


@lru_cache(maxsize=4096)
def _manned(spec: Spec, guns: tuple[Gun, ...], hands: int) -> tuple[Gun, ...]:
    # Weapons of a type at one position are alike, so it does not matter which of them is lost.
    first = {(gun.weapon.id, gun.position): gun for gun in reversed(spec.guns)}
    return tuple(first[gun.weapon.id, gun.position] for gun in guns if gun.hands <= hands)


@lru_cache(maxsize=256)
def _loads(spec: Spec) -> list[Load]:
    return [load for loads in spec.loads.values() for load in loads.values()]


def first_of_type(spec: Spec, weapon: str) -> Gun:
    """Return a weapon that can stand for all of its type, wherever they are mounted."""
    return next(gun for gun in spec.guns if gun.weapon.id == weapon)


def weather_visibility(spec: Spec) -> Surroundings | None:
    """Return the fog or darkness that hinders every shot of a ship, wherever it is."""
    weather = spec.weather_kinds.get(spec.situation.weather)
    return weather if weather and weather.limits_sight else None


def by_distance(fight: Fight[V], vessel: V) -> list[V]:
    """List the enemies that a ship can see, nearest first."""
    enemies, distance = fight.enemies(vessel), fight.rules.board.distance
    if len(enemies) > 1:
        enemies.sort(key=lambda enemy: distance(vessel, enemy))
    return enemies


def friends_of(fight: Fight[V], vessel: V) -> list[V]:
    """List the other ships of a ship's side that are in play."""
    return [each for each in fight.others(vessel) if each.side == vessel.side]


def would_win_boarding(vessel: Vessel, enemy: Vessel) -> bool:
    """Whether a ship is clearly stronger than an enemy that is free to be boarded."""
    return _may_board(vessel, enemy) and vessel.strength >= BOARDING_ODDS * enemy.strength


def dares_board(vessel: Vessel, enemy: Vessel) -> bool:
    """Whether a boarding is worth trying, for a ship with nothing else left."""
    return _may_board(vessel, enemy) and BOARDING_ODDS * vessel.strength >= enemy.strength


def _may_board(vessel: Vessel, enemy: Vessel) -> bool:
    return enemy.locked_with is None and vessel.spec.can.board and enemy.spec.can.be_boarded


def threat_per_round(fight: Fight[V], enemy: V, vessel: V) -> float:
    """Estimate an enemy's harm to a ship in a round, raised if a goal depends on that enemy."""
    tactics = fight.rules.captain
    harm = tactics.firepower(enemy, vessel)
    could_board = enemy.can.board and vessel.can.be_boarded
    if enemy.spec.has_ram or (could_board and enemy.strength >= BOARDING_ODDS * vessel.strength):
        harm += tactics.durability(vessel) / BOARDING_ROUNDS
    goal = fight.scene.goal(vessel.side)
    if is_goal_ship(fight, enemy) or (goal.type == "defeat" and goal.ship == enemy.index):
        return RUNNER_WEIGHT * max(harm, tactics.firepower(vessel, enemy))
    return harm


def has_odds_of(fight: Fight[V], vessel: V, odds: float) -> bool:
    """Whether a ship's side is so many times stronger than the enemies that it can see.

    A side's strength is its firepower times its durability. With no enemy in sight, it is not.
    """
    if not (enemies := fight.enemies(vessel)):
        return False
    friends = [vessel, *friends_of(fight, vessel)]
    durability, firepower = fight.rules.captain.durability, fight.rules.captain.firepower
    ours = sum(firepower(each, enemies[0]) for each in friends) * sum(map(durability, friends))
    theirs = sum(firepower(each, vessel) for each in enemies) * sum(map(durability, enemies))
    return not theirs or ours > odds * theirs
