"""What the computer thinks a Cimmerian shot is worth, in boxes of the enemy's track."""

from collections.abc import Sequence
from functools import lru_cache

from shipwright.battle.rule_set import CREW, Choice
from shipwright.battle.spec import Gun
from shipwright.rules.cimmerian import gunnery
from shipwright.rules.cimmerian.profiles import AmmoProfile
from shipwright.rules.cimmerian.vessel import CimmerianSpec

# Judgement, not rules.
MISHAP_WORTH = 1.5
FOULING_WORTH = 0.5
HAND_WORTH = 0.6  # of the track shared among her crew


@lru_cache(maxsize=2**13)
def choices_at(
    spec: CimmerianSpec, gun: Gun, target: CimmerianSpec, distance: int
) -> Sequence[Choice]:
    found = []
    for load in gun.loads.values():
        ammo = load.ammo.profile(AmmoProfile)
        for aim in gunnery.aims(gun, load):
            odds = gunnery.odds(spec, gun.weapon, load.ammo, target, distance, aim)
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
