"""A character's own rolls under Cimmerian, and what their attacks do to a ship."""

from collections.abc import Mapping, Sequence
from typing import cast

from shipwright.battle.play.outcome import lose_hands
from shipwright.battle.rule_set import CREW, HULL
from shipwright.battle.state.dice import OWN_ATTACK
from shipwright.battle.state.spec import OwnAttack, own_roll
from shipwright.core.dice import pool_chance
from shipwright.core.figure import Figure
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.rules.cimmerian import damage
from shipwright.rules.cimmerian.captain.shots import FOULING_WORTH, HAND_WORTH, MISHAP_WORTH
from shipwright.rules.cimmerian.character_numbers import AttackProfile
from shipwright.rules.cimmerian.gunnery import RIGGING, harder_to_hit
from shipwright.rules.cimmerian.mishaps import hull_damage, take_hit
from shipwright.rules.cimmerian.pools import Pool, roll_pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel


def hit_hull(fight: CimmerianFight, target: CimmerianVessel, amount: int, is_fire: bool) -> None:
    """Deal a character's hit. A creature's threshold does not stop one."""
    take_hit(fight, target, amount, is_fire, not target.can.carry_crew)


def check(fight: CimmerianFight, purpose: str, roller: str, skill: Figure, difficulty: int) -> Pool:
    """Roll a character's pool."""
    vessel = fight.acting
    return roll_pool(
        fight,
        vessel,
        purpose,
        skill.value,
        difficulty,
        roller,
        None,
        vessel.spec.weather_difficulty,
    )


def chance(vessel: CimmerianVessel, skill: int, difficulty: int, successes: int = 1) -> float:
    dice = vessel.spec.rules.dice
    return pool_chance(skill, dice.within_bounds(difficulty), successes, dice.ones_cancel)


def effects(attack: OwnAttack, target: CimmerianVessel) -> Mapping[str, str]:
    if not target.can.carry_crew:
        return {HULL: "it takes all the damage"}
    return {aim: text for aim, text in attack.effects.items() if aim != RIGGING or target.can.sail}


def attack(
    fight: CimmerianFight,
    attack: OwnAttack,
    target: CimmerianVessel,
    aims: Sequence[str],
    fog: Surroundings | None,
    facts: Mapping[str, str],
) -> None:
    """Roll a character's attack, log it and deal its damage."""
    vessel, rules = fight.acting, fight.acting.spec.rules
    profile = cast(AttackProfile, attack.profile)
    if profile.pool is None:
        fight.log("attack", vessel, target, result="hit", **facts)
    else:
        roller, harder = own_roll(attack.character), harder_to_hit(vessel.spec, fog)
        difficulty = profile.difficulty_under(rules)
        pool = roll_pool(fight, vessel, OWN_ATTACK, profile.pool, difficulty, roller, None, harder)
        aims = [aim for aim in aims if pool.total >= _successes_for(vessel, aim)]
        result = "hit" if aims else "miss"
        fight.log("attack.rolled", vessel, target, result=result, throw=pool, **facts)
    for aim in aims:
        if target.out:
            break
        if aim == HULL:
            hit_hull(fight, target, profile.damage, profile.kind == "fire")
        elif aim == CREW:
            lose_hands(fight, target, int(profile.hands_hit()), killed=False)
        else:
            damage.damage_part(fight, target, RIGGING, rules.gunnery.declared_penalty)


def _successes_for(vessel: CimmerianVessel, aim: str) -> int:
    return vessel.spec.rules.actions.rigging_successes if aim == RIGGING else 1


def worth(
    vessel: CimmerianVessel, attack: OwnAttack, target: CimmerianVessel, aims: Sequence[str]
) -> float:
    """Estimate what a character's attack is worth to the computer."""
    profile, spec = cast(AttackProfile, attack.profile), target.spec
    dealt = hull_damage(spec, profile.damage, profile.kind == "fire" or not spec.can.carry_crew)
    worths = {
        HULL: dealt + MISHAP_WORTH * (dealt >= spec.mishap_at),
        RIGGING: FOULING_WORTH * (target.movement > 0),
        CREW: profile.hands_hit() * HAND_WORTH * spec.health / (spec.total_crew or 1),
    }
    if profile.pool is None:
        return sum(worths[aim] for aim in aims)
    pool, difficulty = profile.pool, profile.difficulty_under(spec.rules)
    return sum(
        worths[aim] * chance(vessel, pool, difficulty, _successes_for(vessel, aim)) for aim in aims
    )
