"""A character's own rolls under Redmoon, and the book's table of what harms a ship."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from shipwright.battle.rule_set import CREW, HULL
from shipwright.battle.state.dice import OWN_ATTACK
from shipwright.battle.state.spec import HAND, OwnAttack, own_roll
from shipwright.core.arithmetic import percent_down
from shipwright.core.figure import Figure, times
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.rules.redmoon import checks, damage, gunnery
from shipwright.rules.redmoon.captain.shots import TO_SINK, hands_worth
from shipwright.rules.redmoon.character_numbers import AttackProfile, hull_share
from shipwright.rules.redmoon.checks import Check, roll_d20
from shipwright.rules.redmoon.gunnery import AT_RIGGING
from shipwright.rules.redmoon.vessel import FRONT, RIGGING, RedmoonFight, RedmoonVessel, SumTerms


class Harm(NamedTuple):
    """What a spell, arrow or blow does to one part."""

    dealt: int
    why: str  # the log's id for the reason
    factor: int = 0  # the hardness or percentage behind it


def harm_of(target: RedmoonVessel, part: int, kind: str, level: int, amount: int) -> Harm:
    """Work out what a character's attack does to one part, by the book's table."""
    if not target.can.carry_crew:
        return Harm(amount, "flesh")
    if kind == "arrows":
        return Harm(0, "harmless")
    if kind == "melee":
        hardness = 0 if part == RIGGING else target.spec.av[part]
        return Harm(max(0, amount - hardness), "hardness", hardness)
    if (share := hull_share(target.spec.rules.characters, kind, level)) is not None:
        return Harm(percent_down(amount, share), "share", share)
    return Harm(amount if part == RIGGING else 0, "rigging")


def check(fight: RedmoonFight, purpose: str, roller: str, skill: Figure, difficulty: int) -> Check:
    """Roll a character's d20 check."""
    terms = ((skill.number, skill.label.lower()),)
    return roll_d20(fight, fight.acting, purpose, terms, difficulty, roller)


def chance(vessel: RedmoonVessel, skill: int, difficulty: int) -> float:
    return checks.chance(((skill, ""),), difficulty)


def effects(attack: OwnAttack, target: RedmoonVessel) -> Mapping[str, str]:
    if not target.can.carry_crew:
        return {HULL: "it takes all the damage"}
    gone = gunnery.aims_gone(target)
    return {aim: text for aim, text in attack.effects.items() if aim not in gone}


def attack(
    fight: RedmoonFight,
    attack: OwnAttack,
    target: RedmoonVessel,
    aims: Sequence[str],
    fog: Surroundings | None,
    facts: Mapping[str, str],
) -> None:
    """Roll a character's attack, log it and deal its damage."""
    vessel, roller = fight.acting, own_roll(attack.character)
    profile, throw = cast(AttackProfile, attack.profile), None
    if profile.attack is not None:
        terms: SumTerms = ((profile.attack, "attack"), *vessel.spec.weather_terms)
        if fog:
            terms += ((times(fog.sight_penalty, -1), fog.name.lower()),)
        ac = _armor_class(target, aims)
        throw = roll_d20(fight, vessel, OWN_ATTACK, terms, ac, roller, is_attack=True)
    # Damage is rolled even for a miss, so that a player can call both dice at once.
    amount = fight.total(vessel, f"{OWN_ATTACK}.damage", profile.damage, skill=roller)
    if throw is None:
        fight.log("attack", vessel, target, result="hit", **facts)
    else:
        result = "hit" if throw.success else "miss"
        fight.log("attack.rolled", vessel, target, result=result, throw=throw, **facts)
    if throw is None or throw.success:
        fight.log("roll.damage", vessel, dice=profile.damage, amount=amount)
        for aim in aims:
            if not target.out:
                _hit(fight, profile, target, aim, amount)


def _armor_class(target: RedmoonVessel, aims: Sequence[str]) -> int:
    return gunnery.armor_class(target.spec, HAND if aims[0] == CREW else aims[0])


def _hit(
    fight: RedmoonFight, profile: AttackProfile, target: RedmoonVessel, aim: str, amount: int
) -> None:
    if aim == CREW and profile.area:
        gunnery.hit_hands_in_area(
            fight, target, gunnery.roll_hands_caught(fight, fight.acting), amount
        )
    elif aim == CREW:
        gunnery.hit_one_hand(fight, target, amount)
    else:
        part = RIGGING if aim == AT_RIGGING else damage.random_section(fight, fight.acting, target)
        harm = harm_of(target, part, profile.kind, profile.level, amount)
        name = target.spec.part_name(part)
        fight.log("harm", target, part=name, amount=amount, **harm._asdict())
        damage.hit_part(fight, target, part, harm.dealt)


def worth(
    vessel: RedmoonVessel, attack: OwnAttack, target: RedmoonVessel, aims: Sequence[str]
) -> float:
    """Estimate what a character's attack is worth to the computer."""
    profile, total = cast(AttackProfile, attack.profile), 0.0
    mean = profile.damage.mean
    for aim in aims:
        if aim == CREW:
            falls = min(1, mean / (2 * target.spec.rules.gunnery.hand_falls_at))
            total += falls * hands_worth(target.spec, CREW if profile.area else HAND)
        else:
            part = RIGGING if aim == AT_RIGGING else next(iter(target.standing), FRONT)
            dealt = harm_of(target, part, profile.kind, profile.level, round(mean)).dealt
            if not target.spec.is_under_threshold(dealt):
                total += min(dealt, target.av_left(part)) * getattr(TO_SINK, aim)
    if profile.attack is None:
        return total
    return total * chance(vessel, profile.attack, _armor_class(target, aims))
