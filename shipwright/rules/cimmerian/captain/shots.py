"""Estimate what a Cimmerian shot is worth, and how much a ship can take."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from shipwright.battle.captain.prizes import is_about_to_yield
from shipwright.battle.captain.tactics import TargetInfo
from shipwright.battle.captain.threats import (
    Armament,
    armament,
    first_of_type,
    weather_visibility,
)
from shipwright.battle.rule_set import CREW, HULL, ShotChoice
from shipwright.battle.state.spec import Gun
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.design.ids import Position
from shipwright.rules.cimmerian import gunnery
from shipwright.rules.cimmerian.captain.grappling import would_board
from shipwright.rules.cimmerian.mishaps import hull_damage
from shipwright.rules.cimmerian.profiles import AmmoProfile
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

MISHAP_WORTH = 1.5
FOULING_WORTH = 0.5
HAND_WORTH = 0.6  # of the track shared among the crew
CREW_BIAS = 1.8  # a ship short of crew is slowed and open to boarders long before it is silent
SLOWING_A_PRIZE = 10  # how much more it is worth to slow a prize or thin its crew
LAST_RESORT = 0.01  # the same for a shot that might wreck it

_ENDS_AND_SIDES = Position.FORE, Position.AFT, Position.PORT, Position.STARBOARD


def choices(
    fight: CimmerianFight, gun: Gun, aim_at: TargetInfo[CimmerianVessel]
) -> Sequence[ShotChoice]:
    """Return a weapon's shots that reach the target, best first."""
    vessel, (target, distance, fog, is_prize) = fight.acting, aim_at
    if distance > vessel.spec.reach:
        return ()
    found = _in_range(vessel.spec, gun.weapon.id, target.spec, distance, fog)
    if is_prize:
        return _shots_at_prize(fight, target, found)
    if _is_crew_the_quicker_way(vessel, target):
        return sorted(found, key=lambda choice: choice.aim != CREW)
    return found


def _is_crew_the_quicker_way(vessel: CimmerianVessel, target: CimmerianVessel) -> bool:
    """Whether the target's weapons would run out of hands before its track was full."""
    boxes, hands = _harm_a_volley(vessel.spec, target.spec)
    return CREW_BIAS * hands * durability(target) > boxes * (target.gun_hands + 1) > 0


@lru_cache(maxsize=1024)
def _harm_a_volley(spec: CimmerianSpec, target: CimmerianSpec) -> tuple[float, float]:
    """Sum the worth of each weapon's best shot at the hull, and the hands they could fell."""
    boxes = hands = 0.0
    for gun in spec.guns:
        shots = _choices(spec, gun.weapon.id, target, None)
        boxes += next((shot.worth for shot in shots if shot.aim != CREW), 0)
        if shot := next((shot for shot in shots if shot.aim == CREW), None):
            hit = gunnery.odds(spec, gun.weapon, shot.load.ammo, target, 1, CREW).hit
            ammo = shot.load.ammo.profile(AmmoProfile)
            hands += hit * target.rules.gunnery.hands_knocked_out(ammo)
    return boxes, hands


@lru_cache(maxsize=2**13)
def _in_range(
    spec: CimmerianSpec,
    weapon: str,
    target: CimmerianSpec,
    distance: int,
    fog: Surroundings | None,
) -> list[ShotChoice]:
    found = _choices(spec, weapon, target, fog)
    return [each for each in found if 0 < distance <= each.load.ammo.profile(AmmoProfile).range]


@lru_cache(maxsize=2**12)
def _choices(
    spec: CimmerianSpec, weapon: str, target: CimmerianSpec, fog: Surroundings | None
) -> list[ShotChoice]:
    """List a weapon's shots, best first. The odds are the same at any range that each reaches."""
    gun, found = first_of_type(spec, weapon), []
    declared = gunnery.WEAPON if target.guns and target.can.carry_crew else ""
    for load in gun.loads.values():
        ammo = load.ammo.profile(AmmoProfile)
        for aim in target.allowed_aims(gunnery.aims(gun, load)):
            odds = gunnery.odds(spec, gun.weapon, load.ammo, target, 1, aim, fog)
            if worth := odds.mean_damage + odds.hit * _after_effect(ammo, target, aim):
                found.append(ShotChoice(worth, load, aim, declared))
    return sorted(found, key=lambda choice: -choice.worth)


def _after_effect(ammo: AmmoProfile, target: CimmerianSpec, aim: str) -> float:
    """Value what a hit does besides damage: fire, lost hands, mishaps and fouled rigging."""
    if not target.can.carry_crew:
        return ammo.burning
    # A fire does its damage at least once, and again for as long as it outlasts the fire rating.
    worth = ammo.burning * max(1, (1 + ammo.burning / max(1, target.fire_rating)) / 2)
    if aim == CREW:
        hands = target.rules.gunnery.hands_knocked_out(ammo)
        return worth + hands * HAND_WORTH * target.health / target.total_crew
    is_mishap = ammo.damage >= target.mishap_at
    return worth + MISHAP_WORTH * is_mishap + FOULING_WORTH * (aim != HULL)


def _shots_at_prize(
    fight: CimmerianFight, prize: CimmerianVessel, found: Sequence[ShotChoice]
) -> list[ShotChoice]:
    """Rank shots at a prize: what slows it or thins its crew, then what cannot wreck it."""
    vessel, room, is_boarded = fight.acting, durability(prize), prize.locked_with is not None
    will_yield = is_about_to_yield(fight, prize) or would_board(vessel, prize)
    has_other_hope = is_boarded or (will_yield and vessel.movement > prize.movement)
    declared = gunnery.RIGGING if prize.can.sail else ""
    weighed = []
    for choice in found:
        ammo = choice.load.ammo.profile(AmmoProfile)
        harm = 0 if choice.aim == CREW else hull_damage(prize.spec, ammo.damage, ammo.fire_impact)
        if harm > room or ammo.burning:
            factor = 0 if has_other_hope else LAST_RESORT / (1 + harm) ** 2
        elif choice.aim == CREW or (choice.aim == gunnery.RIGGING and prize.movement):
            factor = SLOWING_A_PRIZE
        else:
            factor = 1 if choice.aim == HULL and not is_boarded else 0
        if factor:
            weighed.append(choice._replace(worth=choice.worth * factor, declared=declared))
    return sorted(weighed, key=lambda choice: -choice.worth)


def durability(vessel: CimmerianVessel) -> float:
    """Return the boxes left, once the fire and flood aboard have had their next turn."""
    left = vessel.spec.health - vessel.filled - vessel.burning - vessel.leaks
    return max(0, left if vessel.spec.can.sink else left - vessel.driven_off_at)


def firepower(
    vessel: CimmerianVessel, target: CimmerianVessel, distance: int | None = None
) -> float:
    """Return the worth of a ship's best broadside at this range, or at the closest."""
    if distance and distance > vessel.spec.reach:
        return 0
    return broadsides(armament(vessel), target.spec)[distance or 1].best()


def can_harm_from_above(vessel: CimmerianVessel, target: CimmerianVessel) -> bool:
    """Whether a weapon that can fire down would do this target any harm."""
    hull, rules = vessel.spec.hull, vessel.spec.rules.gunnery
    downward = [each for each in Position if rules.hexes_per_level_down(hull, each)]
    return broadsides(armament(vessel), target.spec)[1].of(downward) > 0


def can_fire_down(vessel: CimmerianVessel) -> bool:
    """Whether any of a ship's working weapons can fire at a lower level."""
    hull, rules = vessel.spec.hull, vessel.spec.rules.gunnery
    return any(rules.hexes_per_level_down(hull, gun.position) for gun in vessel.working_guns)


class ShotWorths(NamedTuple):
    """The worth of a shot from each weapon at one range."""

    by_position: dict[Position, float]

    def of(self, mounts: Iterable[Position]) -> float:
        return sum([self.by_position[each] for each in mounts])

    def best(self, fired: Collection[Position] = ()) -> float:
        """Return the most that can bear at once, of what has not fired: one end and one side."""
        worths = self.by_position.items()
        fore, aft, port, starboard = [0 if each in fired else worth for each, worth in worths]
        return max(fore, aft) + max(port, starboard)


class Broadsides(dict[int, ShotWorths]):
    """What some weapons can do to a target, by range."""

    def __init__(self, arms: Armament[CimmerianSpec], target: CimmerianSpec) -> None:
        self.arms, self.target, self.fog = arms, target, weather_visibility(arms.spec)
        self.reach = min(arms.spec.reach, (self.fog and self.fog.sight_range) or arms.spec.reach)

    def __missing__(self, distance: int) -> ShotWorths:
        (spec, guns, used_up), worths = self.arms, dict.fromkeys(_ENDS_AND_SIDES, 0.0)
        if distance > self.reach:
            guns = ()
        for gun in guns:
            for worth, load, _, _ in _in_range(
                spec, gun.weapon.id, self.target, distance, self.fog
            ):
                if load not in used_up:
                    worths[gun.position] += worth
                    break
        fire = self[distance] = ShotWorths(worths)
        return fire


broadsides = lru_cache(maxsize=2048)(Broadsides)
