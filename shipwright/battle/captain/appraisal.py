"""How she sizes up a ship: what it can still fire, and how much it matters."""

from functools import lru_cache
from typing import Generic, NamedTuple

from shipwright.battle.fight import Fight
from shipwright.battle.goals import is_runner
from shipwright.battle.spec import Gun, Load, Spec
from shipwright.battle.vessel import S, V, Vessel
from shipwright.design.battle_numbers import Surroundings

# Judgement, not rules.
BOARDING_ODDS = 1.3  # her strength over the enemy's, to board by choice
BOARDING_ROUNDS = 12  # a ship that could board her is as bad as guns that sink her in so many
RUNNER_WEIGHT = 4  # how much more a ship matters when her side wins by her

_SOME_DAY = 10**9  # a round


class Armament(NamedTuple, Generic[S]):
    """What a ship can still fire. Her place is no part of it, so it can key a cache."""

    spec: S
    guns: tuple[Gun, ...]
    used_up: tuple[Load, ...]


def armament(vessel: Vessel[S], ready_by: int | None = None) -> Armament[S]:
    """Her working weapons: all of them, or those that are loaded by a given round."""
    spec, spent = vessel.spec, vessel.spent
    guns = vessel.ready_guns(_SOME_DAY if ready_by is None else ready_by)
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
    """A weapon that can stand for all of its type, wherever they are mounted."""
    return next(gun for gun in spec.guns if gun.weapon.id == weapon)


def weather_murk(spec: Spec) -> Surroundings | None:
    """The fog or darkness that spoils her every shot, wherever she lies."""
    weather = spec.weather_kinds.get(spec.situation.weather)
    return weather if weather and weather.is_murky else None


def by_distance(fight: Fight[V], vessel: V) -> list[V]:
    """The enemies that she can see, nearest first."""
    enemies, distance = fight.enemies(vessel), fight.rules.board.distance
    if len(enemies) > 1:
        enemies.sort(key=lambda enemy: distance(vessel, enemy))
    return enemies


def friends_of(fight: Fight[V], vessel: V) -> list[V]:
    return [each for each in fight.others(vessel) if each.side == vessel.side]


def would_win_boarding(vessel: Vessel, enemy: Vessel) -> bool:
    return enemy.locked_with is None and vessel.strength >= BOARDING_ODDS * enemy.strength


def dares_board(vessel: Vessel, enemy: Vessel) -> bool:
    """Whether a boarding is worth trying, for a ship with nothing else left."""
    return enemy.locked_with is None and BOARDING_ODDS * vessel.strength >= enemy.strength


def menace(fight: Fight[V], enemy: V, vessel: V) -> float:
    """What an enemy could cost her in a round; 0 for one that does not matter."""
    tactics = fight.rules.captain
    harm = tactics.firepower(enemy, vessel)
    if enemy.spec.has_ram or enemy.strength >= BOARDING_ODDS * vessel.strength:
        harm += tactics.soundness(vessel) / BOARDING_ROUNDS
    goal = fight.scene.goal(vessel.side)
    if is_runner(fight, enemy) or (goal.type == "defeat" and goal.ship == enemy.index):
        return RUNNER_WEIGHT * max(harm, tactics.firepower(vessel, enemy))
    return harm
