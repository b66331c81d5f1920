"""Catapults, ballistae and scorpions: what a shot can aim at, its odds, and what it does."""

from collections.abc import Mapping, Sequence
from functools import cache

from shipwright.battle.display import Odds
from shipwright.battle.log.facts import log_number, total_of
from shipwright.battle.play.outcome import lose_hands
from shipwright.battle.rule_set import ATTACK, CREW, HULL, Shot
from shipwright.battle.state.record_types import Modifier
from shipwright.battle.state.spec import HAND, Gun, Load
from shipwright.core.dice import Dice
from shipwright.core.figure import Number, times
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.rules.redmoon import chains
from shipwright.rules.redmoon.checks import D20, Check, gm_terms, roll_d20
from shipwright.rules.redmoon.damage import hit_part, ignite, random_section
from shipwright.rules.redmoon.profiles import AmmoProfile, WeaponProfile
from shipwright.rules.redmoon.record import Fire
from shipwright.rules.redmoon.stats import attack_bonus
from shipwright.rules.redmoon.vessel import (
    FRONT,
    RIGGING,
    RedmoonFight,
    RedmoonSpec,
    RedmoonVessel,
    SumTerms,
)

AT_RIGGING = "rigging"
_NOTHING_STANDING = {HULL: "every section is destroyed", AT_RIGGING: "there is no rigging left"}


def aims(gun: Gun, load: Load) -> Mapping[str, str]:
    """Return what a weapon can aim at with this ammunition."""
    effect = load.ammo.profile(AmmoProfile).effect
    if effect == "scatter":
        return {CREW: "crew"}
    if effect == "tow":
        return {HULL: "hull"}
    if gun.weapon.profile(WeaponProfile).anti_personnel:
        return {AT_RIGGING: "rigging", HAND: "one hand"}
    return {HULL: "hull", AT_RIGGING: "rigging"}


def declarations(target: RedmoonVessel) -> Mapping[str, str]:
    """Return the sections that the GM may choose, after the usual random one."""
    if not target.can.carry_crew:  # a creature has no sections
        return {}
    chosen = {
        str(part): f"The GM picks the {target.spec.part_name(part)}" for part in target.standing
    }
    return {"": "A random section", **chosen}


def bearing_refusal(
    vessel: RedmoonVessel, gun: Gun, target: RedmoonVessel, by_hand: bool
) -> str | None:
    """Refuse nothing, as there are no firing arcs."""
    return None


def shot_refusal(
    vessel: RedmoonVessel, shot: Shot, target: RedmoonVessel, distance: int
) -> str | None:
    gun = vessel.spec.guns[shot.gun]
    ammo = gun.loads[shot.ammo].ammo
    gone = _NOTHING_STANDING[shot.aim] if shot.aim in aims_gone(target) else None
    return (
        range_refusal(vessel.spec, gun.weapon, ammo, distance)
        or gone
        or _tow_refusal(ammo, target.spec)
    )


def _tow_refusal(ammo: Ammo, target: RedmoonSpec) -> str | None:
    is_chain = ammo.profile(AmmoProfile).effect == "tow"
    return "a chain holds only a ship" if is_chain and not target.can.sail else None


def range_refusal(spec: RedmoonSpec, weapon: Weapon, ammo: Ammo, distance: int) -> str | None:
    """Say why a target is too near or too far for a weapon with this ammunition."""
    profile = weapon.profile(WeaponProfile)
    if distance < profile.minimum_range:
        return f"inside its minimum range of {log_number(profile.minimum_range)} ft"
    increments = spec.rules.gunnery.increments
    if distance <= profile.increment * increments and not ammo.profile(AmmoProfile).reach:
        return None
    greatest = spec.rules.gunnery.greatest_range(profile, ammo.profile(AmmoProfile))
    return f"beyond its range of {log_number(greatest)} ft" if distance > greatest else None


def aims_gone(target: RedmoonVessel) -> tuple[str, ...]:
    """List the aims at which a target has nothing left to hit."""
    rigging = () if target.av_left(RIGGING) else (AT_RIGGING,)
    has_hull = target.av_left(FRONT) or target.standing  # the first is quicker, and usually true
    return rigging if has_hull else (HULL, *rigging)


def shots_a_round(weapon: Weapon) -> float:
    return 1 / weapon.profile(WeaponProfile).rounds_per_shot


def armor_class(target: RedmoonSpec, aim: str) -> Number:
    if aim == HAND:
        return target.rules.gunnery.hand_ac
    return target.rigging_ac if aim == AT_RIGGING else target.ac


def _attack_terms(
    spec: RedmoonSpec, weapon: Weapon, distance: int, fog: Surroundings | None
) -> SumTerms:
    gunnery = spec.rules.gunnery
    attack = spec.attack.get(weapon.id)
    if attack is None:  # `odds` may ask about a weapon that is not aboard
        attack = attack_bonus(spec.outfit, weapon).number
    terms: SumTerms = ((attack, "attack"), *spec.weather_terms)
    if penalty := gunnery.range_penalty(weapon.profile(WeaponProfile), distance):
        terms += ((Number(-penalty, gunnery.increment_penalty.source), "range"),)
    if fog:
        terms += ((times(fog.sight_penalty, -1), fog.name.lower()),)
    return terms


def _can_be_critical(ammo: AmmoProfile) -> bool:
    return ammo.effect == "impact" and bool(ammo.damage)


@cache
def _faces_that_hit(needed: int) -> list[int]:
    return [die for die in range(1, D20 + 1) if Check(die, (), needed, is_attack=True).success]


def odds(
    spec: RedmoonSpec,
    weapon: Weapon,
    ammo: Ammo,
    target: RedmoonSpec,
    distance: int,
    aim: str,
    fog: Surroundings | None = None,
    modifiers: Sequence[Modifier] = (),
) -> Odds:
    """Work out a shot's exact odds, with criticals and the damage threshold."""
    profile = ammo.profile(AmmoProfile)
    spares_hulls = profile.effect == "impact" and weapon.profile(WeaponProfile).anti_personnel
    if aim == HULL and spares_hulls and target.can.carry_crew:
        return Odds()
    if range_refusal(spec, weapon, ammo, distance) or _tow_refusal(ammo, target):
        return Odds()
    terms = _attack_terms(spec, weapon, distance, fog) + gm_terms(modifiers)
    ac = armor_class(target, aim)
    hits = _faces_that_hit(ac - total_of(terms))
    hit = len(hits) / D20
    if profile.effect == "scatter" and not target.can.carry_crew:
        return Odds(hit, mean_damage=hit * profile.damage.mean)
    if not _can_be_critical(profile):
        return Odds(hit)
    critical = sum(die >= profile.critical for die in hits) / D20 * hit
    if aim == HAND:
        return Odds(hit, critical)
    dice, multiple = profile.damage, profile.critical_multiplier
    if not target.threshold:
        return Odds(hit, critical, 0.0, (hit + critical * (multiple - 1)) * dice.mean)
    plain, multiplied = (each.mean_from(target.threshold) for each in (dice, dice.times(multiple)))
    return Odds(hit, critical, 0.0, (hit - critical) * plain + critical * multiplied)


def fire(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    shot: Shot,
    target: RedmoonVessel,
    distance: int,
    fog: Surroundings | None,
) -> bool:
    """Roll a shot and any critical, and deal its damage. Return whether it hit."""
    gun = vessel.spec.guns[shot.gun]
    load = gun.loads[shot.ammo]
    ammo = load.ammo.profile(AmmoProfile)
    vessel.ready_round[gun.index] = fight.round + gun.weapon.profile(WeaponProfile).rounds_per_shot
    terms = _attack_terms(vessel.spec, gun.weapon, distance, fog)
    ac = armor_class(target.spec, shot.aim)
    throw = roll_d20(fight, vessel, ATTACK, terms, ac, "attack", gun)
    hit, critical, confirm = throw.success, False, None
    result = "hit" if hit else "miss"
    if hit and throw.die >= ammo.critical and _can_be_critical(ammo):
        [die] = fight.roll(vessel, "confirm", 1, D20, gun, "attack", throw.terms, ac)
        confirm = throw._replace(die=die, by="")
        critical = confirm.success
        result = "critical" if critical else "unconfirmed"
    fight.log(
        "shot",
        vessel,
        target,
        result=result,
        gun=gun.name,
        ammo=load.name,
        aim={HAND: CREW, HULL: target.can.hull_word}.get(shot.aim, shot.aim),
        distance=distance,
        throw=throw,
        confirm=confirm,
        hit=hit,
        critical=critical,
    )
    if hit and ammo.effect == "tow":
        chains.fasten(fight, vessel, target)
    elif hit and shot.aim == CREW:
        caught = roll_hands_caught(fight, vessel, gun)
        hit_hands_in_area(fight, target, caught, _damage_roll(fight, vessel, gun, ammo.damage), gun)
    elif hit:
        dice = ammo.damage.times(ammo.critical_multiplier) if critical else ammo.damage
        _impact(fight, vessel, shot, ammo, target, _damage_roll(fight, vessel, gun, dice))
    return hit


def _damage_roll(fight: RedmoonFight, vessel: RedmoonVessel, gun: Gun, dice: Dice) -> int:
    amount = fight.total(vessel, "damage", dice, gun)
    if dice:
        fight.log("roll.damage", vessel, dice=dice, amount=amount)
    return amount


def _impact(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    shot: Shot,
    ammo: AmmoProfile,
    target: RedmoonVessel,
    amount: int,
) -> None:
    if shot.aim == HAND:
        hit_one_hand(fight, target, amount)
        return
    if shot.aim == AT_RIGGING:
        part = RIGGING
    elif shot.declared and target.av_left(int(shot.declared)):
        part = int(shot.declared)
    else:
        part = random_section(fight, vessel, target, vessel.spec.guns[shot.gun])
    hit_part(fight, target, part, amount)
    if ammo.burn and not target.spec.is_under_threshold(amount):
        ignite(
            fight,
            target,
            Fire(part, ammo.burn.count, ammo.burn.sides, int(ammo.douse_dc), ammo.burn.bonus),
        )


def hit_one_hand(fight: RedmoonFight, target: RedmoonVessel, amount: int) -> None:
    """Deal damage to one of the crew, who falls if it is enough."""
    _lose_fallen_hands(fight, target, int(amount >= target.spec.rules.gunnery.hand_falls_at))


def roll_hands_caught(fight: RedmoonFight, vessel: RedmoonVessel, gun: Gun | None = None) -> int:
    """Roll how many hands are in the area of a ship's attack."""
    dice = vessel.spec.rules.gunnery.scatter_hands
    caught = fight.total(vessel, "hands_caught", dice, gun)
    fight.log("roll.caught", vessel, dice=dice, caught=caught)
    return caught


def hit_hands_in_area(
    fight: RedmoonFight, target: RedmoonVessel, caught: int, amount: int, gun: Gun | None = None
) -> None:
    """Let each hand in an area save for half the damage, and fell those who take enough."""
    gunnery, fallen = target.spec.rules.gunnery, 0
    for _ in range(min(caught, target.crew)):
        die = fight.die(target, "reflex", D20, gun)
        save = Check(die, ((gunnery.reflex_bonus, "Reflex"),), gunnery.reflex_dc)
        taken = amount // 2 if save.success else amount
        fight.log("check.reflex", target, throw=save, taken=taken)
        fallen += taken >= gunnery.hand_falls_at
    _lose_fallen_hands(fight, target, fallen)


def _lose_fallen_hands(fight: RedmoonFight, target: RedmoonVessel, hands: int) -> None:
    if hands:
        lose_hands(fight, target, hands, killed=True)
    else:
        fight.log("crew.unhurt", target, least=target.spec.rules.gunnery.hand_falls_at)
