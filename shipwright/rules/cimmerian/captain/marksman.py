"""What she thinks a Cimmerian shot is worth, and how much of it a ship can take."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from shipwright.battle.captain.appraisal import (
    Armament,
    armament,
    first_of_type,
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

_ENDS_AND_SIDES = Position.FORE, Position.AFT, Position.PORT, Position.STARBOARD


def choices(
    fight: CimmerianFight, gun: Gun, sighting: Sighting[CimmerianVessel]
) -> Sequence[Choice]:
    vessel, (target, distance, murk, is_prize) = fight.acting, sighting
    if distance > vessel.spec.reach:
        return ()
    found = _in_range(vessel.spec, gun.weapon.id, target.spec, distance, murk)
    return _sparing(fight, target, found) if is_prize else found


@lru_cache(maxsize=2**13)
def _in_range(
    spec: CimmerianSpec,
    weapon: str,
    target: CimmerianSpec,
    distance: int,
    murk: Surroundings | None,
) -> list[Choice]:
    found = _choices(spec, weapon, target, murk)
    return [each for each in found if 0 < distance <= each.load.ammo.profile(AmmoProfile).range]


@lru_cache(maxsize=2**12)
def _choices(
    spec: CimmerianSpec, weapon: str, target: CimmerianSpec, murk: Surroundings | None
) -> list[Choice]:
    """A weapon's shots, best first. The odds are the same at any range that each reaches."""
    gun, found = first_of_type(spec, weapon), []
    for load in gun.loads.values():
        ammo = load.ammo.profile(AmmoProfile)
        for aim in gunnery.aims(gun, load):
            odds = gunnery.odds(spec, gun.weapon, load.ammo, target, 1, aim, murk)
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
    """Rank shots at a prize: what slows her or thins her crew, then what she has room for."""
    vessel, room, is_boarded = fight.acting, soundness(prize), prize.locked_with is not None
    will_yield = has_had_enough(fight, prize) or would_board(vessel, prize)
    has_other_hope = is_boarded or (will_yield and vessel.movement > prize.movement)
    weighed = []
    for choice in found:
        ammo = choice.load.ammo.profile(AmmoProfile)
        harm = 0 if choice.aim == CREW else hull_damage(prize.spec, ammo.damage, ammo.fire_impact)
        if harm > room or ammo.burning:
            factor = 0 if has_other_hope else LAST_RESORT / (1 + harm) ** 2
        elif choice.aim == CREW or (choice.aim == gunnery.RIGGING and prize.movement):
            factor = TAMING
        else:
            factor = 1 if choice.aim == HULL and not is_boarded else 0
        if factor:
            weighed.append(choice._replace(worth=choice.worth * factor, declared=gunnery.RIGGING))
    return sorted(weighed, key=lambda choice: -choice.worth)


def soundness(vessel: CimmerianVessel) -> float:
    """The boxes left, once the fire and flood aboard have had their next turn."""
    return max(0, vessel.spec.health - vessel.filled - vessel.burning - vessel.leaks)


def firepower(
    vessel: CimmerianVessel, target: CimmerianVessel, distance: int | None = None
) -> float:
    if distance and distance > vessel.spec.reach:
        return 0
    return broadsides(armament(vessel), target.spec)[distance or 1].best()


def can_fire_down(vessel: CimmerianVessel) -> bool:
    hull, rules = vessel.spec.hull, vessel.spec.rules.gunnery
    return any(rules.hexes_per_level_down(hull, gun.position) for gun in vessel.working_guns)


class ShotWorths(NamedTuple):
    """The worth of a shot from each weapon at one range."""

    by_position: dict[Position, float]

    def of(self, mounts: Iterable[Position]) -> float:
        return sum([self.by_position[each] for each in mounts])

    def best(self, fired: Collection[Position] = ()) -> float:
        """The most that can bear at once, of what has not fired: one end and one side."""
        worths = self.by_position.items()
        fore, aft, port, starboard = [0 if each in fired else worth for each, worth in worths]
        return max(fore, aft) + max(port, starboard)


class Broadsides(dict[int, ShotWorths]):
    """What some weapons can do to a target, by range."""

    def __init__(self, arms: Armament[CimmerianSpec], target: CimmerianSpec) -> None:
        self.arms, self.target, self.murk = arms, target, weather_murk(arms.spec)
        self.reach = min(arms.spec.reach, (self.murk and self.murk.sight_range) or arms.spec.reach)

    def __missing__(self, distance: int) -> ShotWorths:
        (spec, guns, used_up), worths = self.arms, dict.fromkeys(_ENDS_AND_SIDES, 0.0)
        for gun in guns if distance <= self.reach else ():
            for worth, load, _, _ in _in_range(
                spec, gun.weapon.id, self.target, distance, self.murk
            ):
                if load not in used_up:
                    worths[gun.position] += worth
                    break
        fire = self[distance] = ShotWorths(worths)
        return fire


broadsides = lru_cache(maxsize=2048)(Broadsides)
