"""What she thinks a Cimmerian shot is worth, and how much of it a ship can take."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from shipwright.battle.captain.appraisal import (
    Armament,
    armament,
    weather_murk,
)
from shipwright.battle.captain.prizes import has_had_enough
from shipwright.battle.captain.tactics import Sighting
from shipwright.battle.rule_set import CREW, HULL, Choice
from shipwright.battle.spec import Gun
from shipwright.design.battle_numbers import Surroundings
from shipwright.design.ids import Position
from shipwright.rules.cimmerian import gunnery
from shipwright.rules.cimmerian.captain.grappling import would_board
from shipwright.rules.cimmerian.mishaps import hull_damage
from shipwright.rules.cimmerian.profiles import AmmoProfile
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

# Judgement, not rules.
MISHAP_WORTH = 1.5
FOULING_WORTH = 0.5
HAND_WORTH = 0.6  # of the track shared among her crew
TAMING = 10  # how much more it is worth to slow a prize or thin her crew
LAST_RESORT = 0.01  # the same for a shot that might wreck her

BROADSIDES = [
    {end, side} for end in Position for side in Position if side.is_side and not end.is_side
]


def choices(
    fight: CimmerianFight, gun: Gun, sighting: Sighting[CimmerianVessel]
) -> Sequence[Choice]:
    vessel, (target, distance, murk, is_prize) = fight.acting, sighting
    if distance > vessel.spec.reach:
        return ()
    found = _choices(vessel.spec, gun, target.spec, distance, murk)
    return _sparing(fight, target, found) if is_prize else found


@lru_cache(maxsize=2**13)
def _choices(
    spec: CimmerianSpec, gun: Gun, target: CimmerianSpec, distance: int, murk: Surroundings | None
) -> Sequence[Choice]:
    found = []
    for load in gun.loads.values():
        ammo = load.ammo.profile(AmmoProfile)
        for aim in gunnery.aims(gun, load):
            odds = gunnery.odds(spec, gun.weapon, load.ammo, target, distance, aim, murk)
            if worth := odds.mean_damage + odds.hit * _after_effect(ammo, target, aim):
                found.append(Choice(worth, load, aim, gunnery.WEAPON if target.guns else ""))
    return sorted(found, key=lambda choice: -choice.worth)


def _after_effect(ammo: AmmoProfile, target: CimmerianSpec, aim: str) -> float:
    # A fire does its damage at least once, and again for as long as it outlasts her fire rating.
    worth = ammo.burning * max(1, (1 + ammo.burning / max(1, target.fire_rating)) / 2)
    if aim == CREW:
        hands = target.rules.gunnery.hands_knocked_out(ammo)
        return worth + hands * HAND_WORTH * target.health / target.total_crew
    is_mishap = ammo.damage >= target.mishap_at
    return worth + MISHAP_WORTH * is_mishap + FOULING_WORTH * ammo.fouls_rigging


def _sparing(
    fight: CimmerianFight, prize: CimmerianVessel, found: Sequence[Choice]
) -> list[Choice]:
    """For a prize: what slows her or thins her crew, then what her track has room for."""
    room = soundness(prize)
    vessel, is_beaten = fight.acting, has_had_enough(fight, prize)
    has_other_hope = is_beaten or would_board(vessel, prize)
    has_other_hope = prize.locked_with is not None or (
        has_other_hope and vessel.movement > prize.movement
    )
    weighed = []
    for choice in found:
        ammo = choice.load.ammo.profile(AmmoProfile)
        harm = 0 if choice.aim == CREW else hull_damage(prize.spec, ammo.damage, ammo.fire_impact)
        if harm > room or ammo.burning:
            factor = 0 if has_other_hope else LAST_RESORT / (1 + harm) ** 2
        elif choice.aim == CREW or (choice.aim == gunnery.RIGGING and prize.movement):
            factor = TAMING
        else:
            factor = choice.aim == HULL and prize.locked_with is None
        if factor:
            weighed.append(choice._replace(worth=choice.worth * factor, declared=gunnery.RIGGING))
    return sorted(weighed, key=lambda choice: -choice.worth)


def soundness(vessel: CimmerianVessel) -> float:
    """The boxes left, once the fire and flood aboard have had their next turn."""
    return max(0, vessel.spec.health - vessel.filled - vessel.burning - vessel.leaks)


def firepower(
    vessel: CimmerianVessel, target: CimmerianVessel, distance: int | None = None
) -> float:
    return best_broadside(armament(vessel), target.spec, distance or 1)


@lru_cache(maxsize=2**13)
def best_broadside(arms: Armament[CimmerianSpec], target: CimmerianSpec, distance: int) -> float:
    """The most that can bear at once: one side and one end."""
    return max(fire_from(arms, target, distance, mounts) for mounts in BROADSIDES)


def fire_from(
    arms: Armament[CimmerianSpec],
    target: CimmerianSpec,
    distance: int,
    mounts: Collection[Position],
) -> float:
    """The worth of a shot from each weapon at these positions."""
    by_position = _fire_by_position(arms, target, distance) if distance <= arms.spec.reach else {}
    return sum([worth for position, worth in by_position.items() if position in mounts])


@lru_cache(maxsize=2**13)
def _fire_by_position(
    arms: Armament[CimmerianSpec], target: CimmerianSpec, distance: int
) -> dict[Position, float]:
    murk, worths = weather_murk(arms.spec), dict.fromkeys(Position, 0.0)
    for gun in () if murk and 0 < murk.sight_range < distance else arms.guns:
        shots = _choices(arms.spec, gun, target, distance, murk)
        worths[gun.position] += next((s.worth for s in shots if s.load not in arms.used_up), 0)
    return worths
