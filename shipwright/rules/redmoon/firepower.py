"""What a weapon does in a round under Redmoon."""

from shipwright.core.figure import mark, marked, weakest
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.evaluation.firepower import Firepower
from shipwright.design.evaluation.outfit import Outfit
from shipwright.rules.redmoon.numbers import Rules
from shipwright.rules.redmoon.profiles import AmmoProfile, WeaponProfile


def firepower(outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Firepower:
    """Work out a weapon's figures for the designer.

    A hull is so easy to hit that the damage counts every shot, and a fire for one round.
    """
    gun, shot = weapon.profile(WeaponProfile), ammo.profile(AmmoProfile)
    rounds = gun.rounds_per_shot
    dice = [each for each in (shot.damage, shot.burn) if each and shot.effect == "impact"]
    mean = sum(each.mean for each in dice)
    reload = {1: "every round", 2: "every second round"}.get(rounds, f"once in {rounds:,} rounds")
    working = "It does no harm to a ship."
    if dice:
        rolled = " and ".join(map(str, dice))
        working = f"{mean:g} on average from {rolled}, {reload}, if every shot hits."
        if gun.anti_personnel:
            working += " It harms rigging, never a hull."
    return Firepower(
        attack=outfit.posted_skill("attack", weapon),
        reload=reload + mark(rounds),
        least_range=f"{marked(gun.minimum_range)} ft" if gun.minimum_range else "",
        reach=f"{marked(outfit.catalog.rules(Rules).gunnery.greatest_range(gun, shot))} ft",
        effect=describe_effect(shot),
        per_round=mean / rounds,
        working=working,
        source=weakest([rounds.source, *(each.source for each in dice)]),
    )


def describe_effect(ammo: AmmoProfile) -> str:
    """Say what a hit does: "3d8, critical 19–20, burns 1d6 a round"."""
    effects = []
    if ammo.effect == "tow":
        effects.append("chains the ships together")
    elif ammo.damage:
        victim = " to the crew" if ammo.effect == "scatter" else ""
        effects.append(f"{ammo.damage}{mark(ammo.damage)}{victim}")
        critical = [f"{marked(ammo.critical)}–20"] if ammo.critical < 20 else []
        if ammo.critical_multiplier != 2:
            critical.append(f"×{marked(ammo.critical_multiplier)}")
        if critical:
            effects.append(f"critical {' '.join(critical)}")
    if ammo.burn:
        effects.append(f"burns {ammo.burn}{mark(ammo.burn)} a round")
    return ", ".join(effects) or "no effect"
