"""Hits against the threshold, and the mishaps that the heavy ones cause."""

from shipwright.battle.play.outcome import lose_hands
from shipwright.core.arithmetic import percent_up
from shipwright.rules.cimmerian import damage
from shipwright.rules.cimmerian.numbers import Mishap
from shipwright.rules.cimmerian.profiles import AmmoProfile
from shipwright.rules.cimmerian.vessel import (
    NO_WEAPON,
    CimmerianFight,
    CimmerianSpec,
    CimmerianVessel,
)

NAMES: dict[Mishap, str] = {
    "crew-out": "crew knocked out",
    "fire": "fire",
    "rigging": "rigging damage",
    "weapon-destroyed": "a weapon destroyed",
    "flooding": "a leak",
    "crew-killed": "crew lost",
    "helm": "helm damage",
    "weapon-disabled": "a weapon disabled",
}


def hull_damage(target: CimmerianSpec, amount: int, piercing: bool) -> int:
    """Return what a hit does to a hull: all of it, or nothing below the threshold."""
    return amount if piercing or amount >= target.threshold else 0


def pierces(target: CimmerianSpec, ammo: AmmoProfile) -> bool:
    """Return whether a shot ignores the threshold, as fire does, or anti-personnel on flesh."""
    return ammo.fire_impact or (ammo.anti_personnel != "no" and not target.can.carry_crew)


def take_hit(
    fight: CimmerianFight,
    vessel: CimmerianVessel,
    amount: int,
    is_fire: bool = False,
    piercing: bool = False,
) -> None:
    """Deal a hit that reaches the threshold, and roll a mishap if it is heavy enough."""
    spec = vessel.spec
    if not hull_damage(spec, amount, is_fire or piercing):
        fight.log("glance", vessel, amount=amount, threshold=spec.threshold)
        return
    is_mishap = amount >= spec.mishap_at and spec.can.carry_crew
    aggravated = 0
    if is_fire:
        aggravated = amount
    elif is_mishap:
        aggravated = min(amount, int(spec.rules.mishaps.aggravated))
    damage.fill_boxes(fight, vessel, "hit", amount - aggravated, aggravated)
    if is_mishap and not vessel.out:
        roll_mishap(fight, vessel)


def roll_mishap(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    table = vessel.spec.rules.mishaps.table
    die = fight.die(vessel, "mishap", len(table))
    mishap = table[die - 1]
    name = NAMES[mishap] if can_have_mishap(vessel, mishap) else "nothing that harms a fort"
    fight.log("mishap", vessel, die=die, mishap=mishap, name=name)
    apply_mishap(fight, vessel, mishap)


def can_have_mishap(vessel: CimmerianVessel, mishap: Mishap) -> bool:
    needs_a_ship = mishap in ("rigging", "helm", "flooding")
    return vessel.can.sail if needs_a_ship else vessel.can.carry_crew


def apply_mishap(fight: CimmerianFight, vessel: CimmerianVessel, mishap: Mishap) -> None:
    if not can_have_mishap(vessel, mishap):
        return
    sizes = vessel.spec.rules.mishaps
    match mishap:
        case "crew-out" | "crew-killed":
            hands = percent_up(vessel.spec.total_crew, sizes.crew_percent)
            lose_hands(fight, vessel, hands, killed=mishap == "crew-killed")
        case "fire":
            damage.ignite(fight, vessel, sizes.burning)
        case "rigging":
            damage.damage_part(fight, vessel, "rigging", sizes.rigging)
        case "helm":
            damage.damage_part(fight, vessel, "helm", sizes.helm)
        case "flooding":
            vessel.leaks += 1
        case "weapon-disabled":
            damage.disable_weapon(fight, vessel)
        case "weapon-destroyed":
            if (gun := damage.pick_weapon(fight, vessel, "destroyed")) != NO_WEAPON:
                vessel.destroyed += (gun,)
