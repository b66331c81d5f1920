"""Hits against the threshold, and the mishaps that the heavy ones cause."""

from shipwright.battle.outcome import lose_hands
from shipwright.core.arithmetic import percent_up
from shipwright.rules.cimmerian import damage
from shipwright.rules.cimmerian.numbers import Mishap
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


def hull_damage(target: CimmerianSpec, amount: int, is_fire: bool) -> int:
    return amount if is_fire or amount >= target.threshold else 0


def take_hit(
    fight: CimmerianFight, vessel: CimmerianVessel, amount: int, is_fire: bool = False
) -> None:
    spec = vessel.spec
    if not hull_damage(spec, amount, is_fire):
        fight.note("glance", vessel, amount=amount, threshold=spec.threshold)
        return
    is_mishap = amount >= spec.mishap_at
    aggravated = amount if is_fire else min(amount, spec.rules.mishaps.aggravated * is_mishap)
    damage.fill_boxes(fight, vessel, "hit", amount - aggravated, aggravated)
    if is_mishap and not vessel.out:
        roll_mishap(fight, vessel)


def roll_mishap(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    table = vessel.spec.rules.mishaps.table
    die = fight.die(vessel, "mishap", len(table))
    mishap = table[die - 1]
    fight.note("mishap", vessel, die=die, mishap=mishap, name=NAMES[mishap])
    suffer(fight, vessel, mishap)


def suffer(fight: CimmerianFight, vessel: CimmerianVessel, mishap: Mishap) -> None:
    sizes = vessel.spec.rules.mishaps
    match mishap:
        case "crew-out" | "crew-killed":
            hands = percent_up(vessel.spec.total_crew, sizes.crew_percent)
            lose_hands(fight, vessel, hands, killed=mishap == "crew-killed")
        case "fire":
            damage.ignite(fight, vessel, sizes.burning)
        case "rigging":
            damage.hamper(fight, vessel, "rigging", sizes.rigging)
        case "helm":
            damage.hamper(fight, vessel, "helm", sizes.helm)
        case "flooding":
            vessel.leaks += 1
        case "weapon-disabled":
            damage.disable_weapon(fight, vessel)
        case "weapon-destroyed":
            if (gun := damage.pick_weapon(fight, vessel, "destroyed")) != NO_WEAPON:
                vessel.destroyed += (gun,)
