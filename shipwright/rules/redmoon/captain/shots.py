"""Estimate what a Redmoon shot is worth."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from shipwright.battle.captain.prizes import can_afford_to_close, is_about_to_yield
from shipwright.battle.captain.tactics import TargetInfo
from shipwright.battle.captain.threats import (
    Armament,
    armament,
    first_of_type,
    friends_of,
    weather_visibility,
    would_win_boarding,
)
from shipwright.battle.display import Odds
from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.rule_set import CREW, HULL, ShotChoice
from shipwright.battle.state.spec import AIMS_AT_PEOPLE, Gun, Load
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.rules.redmoon import gunnery
from shipwright.rules.redmoon.captain.durability import burning, durability
from shipwright.rules.redmoon.checks import chance
from shipwright.rules.redmoon.profiles import AmmoProfile, WeaponProfile
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonSpec, RedmoonVessel

HAND_WORTH = 0.25  # of the hull's AV shared among the crew, for each hand that is hit
USUAL_BURN = 2.5  # rounds that a fire is counted on for, in comparing two ships
LONGEST_BURN = 8  # rounds
BURN_SHARE = 0.7  # of the rounds that the target should last, since more fires will hasten it


class Aims(NamedTuple):
    """The weight of each kind of harm, where 1 is harm to the hull of a ship to be sunk."""

    hull: float
    rigging: float
    crew: float
    tow: float


TO_SINK = Aims(hull=1, rigging=0.3, crew=1, tow=0.01)
TO_BOARD = Aims(hull=0, rigging=1, crew=3, tow=20)
TO_BREAK = Aims(hull=1, rigging=0.5, crew=3, tow=0)  # a prize that cannot simply be boarded
LAST_RESORT = 0.05  # for the hull of a prize that would otherwise get away


def choices(
    fight: RedmoonFight, gun: Gun, aim_at: TargetInfo[RedmoonVessel]
) -> Sequence[ShotChoice]:
    """Return a weapon's useful shots at the target, best first."""
    vessel, (target, distance, fog, is_prize) = fight.acting, aim_at
    aims = _aims_at_prize(fight, vessel, target) if is_prize else TO_SINK
    gone = gunnery.aims_gone(target)
    aims = aims._replace(**dict.fromkeys(gone, 0)) if gone else aims
    burn = _Burn(0, 0) if is_prize or not _has_fire(gun) else _burn(fight, vessel, target)
    return _choices(vessel.spec, gun.weapon.id, target.spec, _band(gun, distance), fog, aims, burn)


def _aims_at_prize(fight: RedmoonFight, vessel: RedmoonVessel, prize: RedmoonVessel) -> Aims:
    if prize.locked_with is not None:
        return TO_BOARD._replace(rigging=0, tow=0)
    can_board = would_win_boarding(vessel, prize)
    can_catch = vessel.best_speed > prize.best_speed or prize.av_left(RIGGING)
    if can_board and can_catch and can_afford_to_close(fight, vessel, prize):
        return TO_BOARD._replace(tow=0) if vessel.chains else TO_BOARD
    if not is_about_to_yield(fight, prize):
        return TO_BREAK
    # The prize has broken but not struck, so it hopes to escape. Holes are the last way to slow it.
    is_escaping = prize.routed and (not can_catch or is_goal_ship(fight, prize))
    return TO_BOARD._replace(tow=0, hull=LAST_RESORT if is_escaping else 0)


class _Burn(NamedTuple):
    """What decides how long a new fire would last."""

    fires: int  # aboard the target, once this volley has landed
    rounds_left: float  # before it sinks


def _burn(fight: RedmoonFight, vessel: RedmoonVessel, target: RedmoonVessel) -> _Burn:
    friends = 1 + len(friends_of(fight, vessel))
    incoming = friends * firepower(vessel, target) + burning(target)
    rounds_left = 1 + BURN_SHARE * durability(target) / (incoming or 1)
    fires = len(target.fires) + friends * sum(map(_has_fire, vessel.spec.guns))
    return _Burn(min(fires, LONGEST_BURN), min(round(2 * rounds_left) / 2, LONGEST_BURN))


@lru_cache(maxsize=1024)
def _has_fire(gun: Gun) -> bool:
    return any(load.ammo.profile(AmmoProfile).burn for load in gun.loads.values())


@lru_cache(maxsize=2**14)
def _band(gun: Gun, distance: int) -> int:
    """Return one range for all that have the same odds, since fewer are easier to cache."""
    profile = gun.weapon.profile(WeaponProfile)
    edges = [distance + -distance % profile.increment, profile.minimum_range - 1]
    edges += [load.ammo.profile(AmmoProfile).reach or 0 for load in gun.loads.values()]
    return min(edge for edge in edges if edge >= distance)


@lru_cache(maxsize=2**13)
def _choices(
    spec: RedmoonSpec,
    weapon: str,
    target: RedmoonSpec,
    distance: int,
    fog: Surroundings | None,
    aims: Aims,
    burn: _Burn,
) -> Sequence[ShotChoice]:
    found = []
    for load, aim, odds in _shots(spec, weapon, target, distance, fog):
        ammo = load.ammo.profile(AmmoProfile)
        if ammo.effect == "tow":
            worth = odds.hit * aims.tow
        elif aim in AIMS_AT_PEOPLE:
            worth = odds.hit * hands_worth(target, aim) * aims.crew
        elif aim == HULL and ammo.burn and not burn.rounds_left:
            worth = 0  # nobody could stop it sinking a prize
        else:
            harm = odds.mean_damage + odds.hit * _fire_worth(ammo, target, burn)
            worth = harm * (aims.hull if aim == HULL else aims.rigging)
        if worth:
            found.append(ShotChoice(worth, load, aim))
    return sorted(found, key=lambda choice: -choice.worth)


@lru_cache(maxsize=2**13)
def _shots(
    spec: RedmoonSpec, weapon: str, target: RedmoonSpec, distance: int, fog: Surroundings | None
) -> list[tuple[Load, str, Odds]]:
    gun = first_of_type(spec, weapon)
    return [
        (load, aim, gunnery.odds(spec, gun.weapon, load.ammo, target, distance, aim, fog))
        for load in gun.loads.values()
        for aim in target.allowed_aims(gunnery.aims(gun, load))
    ]


def hands_worth(target: RedmoonSpec, aim: str) -> float:
    hands = target.rules.gunnery.scatter_hands.mean if aim == CREW else 1
    return hands * HAND_WORTH * target.stats.av.value / target.total_crew


def _fire_worth(ammo: AmmoProfile, target: RedmoonSpec, burn: _Burn) -> float:
    """Value a new fire. A crew douses one a round, so each burns until its turn comes."""
    if not target.can.carry_crew:
        return ammo.burn.mean
    doused = chance(((target.command, "command"),), ammo.douse_dc)
    rounds = min(burn.fires / doused, burn.rounds_left) if doused else burn.rounds_left
    return ammo.burn.mean * max(1, rounds)


def firepower(vessel: RedmoonVessel, target: RedmoonVessel, distance: int | None = None) -> float:
    """Return the worth of a ship's fire in a round: at this range, or at its best one."""
    return firepower_of(armament(vessel), target.spec, distance)


@lru_cache(maxsize=2**15)
def firepower_of(arms: Armament[RedmoonSpec], target: RedmoonSpec, distance: int | None) -> float:
    """Work out `firepower` for weapons apart from their ship, so that it can be cached."""
    if distance is None:
        least = {gun.weapon.profile(WeaponProfile).minimum_range for gun in arms.guns}
        return max((firepower_of(arms, target, feet) for feet in least), default=0)
    fog, total = weather_visibility(arms.spec), 0.0
    if fog and 0 < fog.sight_range < distance:
        return 0
    burn = _Burn(sum(map(_has_fire, arms.guns)), USUAL_BURN)
    for gun, count in _by_type(arms.guns):
        shots = _choices(arms.spec, gun.weapon.id, target, _band(gun, distance), fog, TO_SINK, burn)
        worth = next((shot.worth for shot in shots if shot.load not in arms.used_up), 0)
        total += count * worth * gunnery.shots_a_round(gun.weapon)
    return total


@lru_cache(maxsize=1024)
def _by_type(guns: tuple[Gun, ...]) -> list[tuple[Gun, int]]:
    """List one weapon of each type, and how many there are."""
    examples = {gun.weapon.id: gun for gun in guns}
    return list(Counter(examples[gun.weapon.id] for gun in guns).items())
