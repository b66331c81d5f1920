"""Hardpoints: what bears, a shot's odds, and what a hit does."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from shipwright.battle.display import Odds
from shipwright.battle.log.facts import SumTerms, log_number
from shipwright.battle.play.outcome import lose_hands
from shipwright.battle.rule_set import ATTACK, CREW, HULL, Shot
from shipwright.battle.state.record_types import Modifier
from shipwright.battle.state.spec import Gun, Load
from shipwright.core.dice import pool_chance
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.ids import Position
from shipwright.rules.cimmerian import board, damage
from shipwright.rules.cimmerian.mishaps import hull_damage, pierces, take_hit
from shipwright.rules.cimmerian.pools import apply_modifiers, botch_chance, roll_pool
from shipwright.rules.cimmerian.profiles import AmmoProfile
from shipwright.rules.cimmerian.stats import gunnery_pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

RIGGING, STEERING, WEAPON, PERSON = "rigging", "steering", "weapon", "person"
_DECLARATIONS = {RIGGING: "Rigging", STEERING: "Steering", PERSON: "A person", WEAPON: "Any weapon"}


def aims(gun: Gun, load: Load) -> Mapping[str, str]:
    """Return what a weapon can aim at with this ammunition."""
    ammo = load.ammo.profile(AmmoProfile)
    if ammo.fouls_rigging:
        return {RIGGING: "Movement", STEERING: "steering"}
    return {HULL: "hull"} if ammo.anti_personnel == "no" else {HULL: "hull", CREW: "crew"}


def declarations(target: CimmerianVessel) -> Mapping[str, str]:
    """Return what a gunner can name on a target, to hit as well with a critical."""
    if not target.can.carry_crew:
        return {}
    parts = _DECLARATIONS if target.can.sail else (WEAPON, PERSON)
    usual = {part: _DECLARATIONS[part] for part in parts}
    return usual | {str(gun.index): f"The {gun.name}" for gun in target.working_guns}


def bearing_refusal(
    vessel: CimmerianVessel, gun: Gun, target: CimmerianVessel, by_hand: bool
) -> str | None:
    if vessel.short_of_crew and vessel.has_used_helm and not vessel.manning_guns:
        return "the crew is too small, and did not man the guns before moving"
    if by_hand:
        return None
    q, r, below = target.q - vessel.q, target.r - vessel.r, vessel.level - target.level
    return arc_refusal(vessel.spec, gun.position, q, r, vessel.facing, below)


@lru_cache(maxsize=2**15)
def arc_refusal(
    spec: CimmerianSpec, position: Position, q: int, r: int, facing: int, below: int
) -> str | None:
    """Say why a mount cannot bear on a target at this offset, so many levels below."""
    if spec.can.attack_all_round:
        return None
    gunnery, hexes = spec.rules.gunnery, board.hexes(q, r)
    if not hexes:
        return "nothing can fire at its own hex"
    if not gunnery.covers(position, board.bearing(q, r, facing)):
        return f"outside the {spec.can.position_name(position)} arc"
    if below <= 0:
        return None
    per_level = gunnery.hexes_per_level_down(spec.hull, position)
    if per_level is None:
        return f"{'an' if position == Position.AFT else 'a'} {position} hardpoint cannot fire down"
    return (
        f"too steep: the target must be {per_level * below} hexes away"
        if hexes < per_level * below
        else None
    )


def shot_refusal(
    vessel: CimmerianVessel, shot: Shot, target: CimmerianVessel, distance: int
) -> str | None:
    return range_refusal(vessel.spec.guns[shot.gun].loads[shot.ammo].ammo, distance)


def range_refusal(ammo: Ammo, distance: int) -> str | None:
    if distance > (reach := ammo.profile(AmmoProfile).range):
        return f"beyond its range of {log_number(reach)}"
    return None if distance else "nothing can fire at its own hex"


def shots_a_round(weapon: Weapon) -> float:
    return 1


def harder_to_hit(spec: CimmerianSpec, fog: Surroundings | None) -> SumTerms:
    """Return what weather and fog add to a shot's difficulty."""
    return (
        (*spec.weather_difficulty, (fog.sight_penalty, fog.name.lower()))
        if fog
        else spec.weather_difficulty
    )


def odds(
    spec: CimmerianSpec,
    weapon: Weapon,
    ammo: Ammo,
    target: CimmerianSpec,
    distance: int,
    aim: str,
    fog: Surroundings | None = None,
    modifiers: Sequence[Modifier] = (),
) -> Odds:
    """Work out a shot's exact odds, with criticals and misfires."""
    if range_refusal(ammo, distance):
        return Odds()
    profile, rules = ammo.profile(AmmoProfile), spec.rules
    dice = spec.gunnery.get(weapon.id) or gunnery_pool(spec.outfit, weapon).value
    dice, difficulty = apply_modifiers(
        spec, dice, profile.difficulty, harder_to_hit(spec, fog), modifiers
    )
    cancel = rules.dice.ones_cancel
    hit = pool_chance(dice, difficulty, 1, cancel)
    critical = misfire = mean_damage = 0.0
    if target.can.carry_crew:
        critical = pool_chance(dice, difficulty, rules.gunnery.declared_successes, cancel)
    if spec.can.carry_crew:
        misfire = botch_chance(dice, difficulty)
    if aim != CREW:
        mean_damage = hit * hull_damage(target, profile.damage, pierces(target, profile))
    return Odds(hit, critical, misfire, mean_damage)


def fire(
    fight: CimmerianFight,
    vessel: CimmerianVessel,
    shot: Shot,
    target: CimmerianVessel,
    distance: int,
    fog: Surroundings | None,
) -> bool:
    """Roll a shot, and deal its damage or its misfire. Return whether it hit."""
    gun, gunnery = vessel.spec.guns[shot.gun], vessel.spec.rules.gunnery
    load = gun.loads[shot.ammo]
    ammo = load.ammo.profile(AmmoProfile)
    vessel.manning_guns = vessel.short_of_crew
    dice, harder = vessel.spec.gunnery[gun.weapon.id], harder_to_hit(vessel.spec, fog)
    pool = roll_pool(fight, vessel, ATTACK, dice, ammo.difficulty, "gunnery_pool", gun, harder)
    hit, misfire = pool.success, pool.botch and vessel.can.carry_crew
    critical = pool.total >= gunnery.declared_successes and target.can.carry_crew
    failure = "misfire" if misfire else "miss"
    ready = fight.round + 1
    if misfire:
        ready += gunnery.misfire_turns
    vessel.ready_round[gun.index] = ready
    fight.log(
        "shot",
        vessel,
        target,
        result="hit" if hit else failure,
        gun=gun.name,
        ammo=load.name,
        aim=target.can.hull_word if shot.aim == HULL else shot.aim,
        distance=distance,
        throw=pool,
        hit=hit,
        critical=critical,
        misfire=misfire,
        ready=ready,
    )
    if misfire and ammo.burning:
        damage.ignite(fight, vessel, gunnery.misfire_burning)
    if hit:
        _hit(fight, ammo, shot.aim, pool.total, target)
    if critical and not target.out:
        _hit_declared(fight, shot.declared or next(iter(declarations(target))), target)
    return hit


def _hit(
    fight: CimmerianFight, ammo: AmmoProfile, aim: str, successes: int, target: CimmerianVessel
) -> None:
    gunnery = target.spec.rules.gunnery
    if aim == CREW:
        lose_hands(fight, target, gunnery.hands_knocked_out(ammo), killed=False)
    else:
        take_hit(fight, target, ammo.damage, ammo.fire_impact, pierces(target.spec, ammo))
    damage.ignite(fight, target, ammo.burning)
    if ammo.fouls_rigging and not target.out:
        is_great = successes >= gunnery.great_fouling_successes
        damage.damage_part(
            fight, target, aim, gunnery.great_fouling if is_great else gunnery.fouling
        )


def _hit_declared(fight: CimmerianFight, declared: str, target: CimmerianVessel) -> None:
    fight.log("declared", target)
    named = [gun for gun in target.working_guns if str(gun.index) == declared]
    if declared in (RIGGING, STEERING):
        damage.damage_part(fight, target, declared, target.spec.rules.gunnery.declared_penalty)
    elif declared == PERSON:
        fight.log("declared.person", target)
        lose_hands(fight, target, 1, killed=False)
    elif named:
        target.disabled += (named[0].index,)
        fight.log("weapon.declared", target, gun=named[0].name)
    else:
        damage.disable_weapon(fight, target)
