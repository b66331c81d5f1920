"""A creature in Cimmerian's terms: it plays as a hull with nothing but extra armour."""

from typing import Annotated

from shipwright.core.figure import Number
from shipwright.design.catalog import creature_numbers
from shipwright.design.catalog.creature_numbers import (
    AttackProfiles,
    BodyProfiles,
    BySize,
    CreatureRules,
)
from shipwright.design.choices.creatures import Trait
from shipwright.design.schema import ZERO, Between, Count, Positive, Table, setting
from shipwright.rules.cimmerian.profiles import Difficulty, Hexes, Pool


class CreatureNumbers(creature_numbers.CreatureNumbers):
    """A creature's Cimmerian numbers, and the hull and weapons that they become."""

    of_an_attack = ("damage", "reach", "burn")
    of_fire = ("burn",)

    health: Positive = setting("Health")
    threshold: Positive = setting("Threshold")
    movement: Hexes = setting("Movement")
    pool: Pool = setting("Attack dice")
    difficulty: Difficulty = setting("Attack difficulty")
    damage: Count = setting("Damage")
    reach: Annotated[Number, Between(1, 20)] = setting("Reach in hexes")
    burn: Count = setting("Fire each turn")

    def body_profiles(self) -> BodyProfiles:
        hull = {"extra_armour": self.health, "threshold": self.threshold, "movement": self.movement}
        pools = (
            "piloting_pool",
            "navigation_pool",
            "gunnery_pool",
            "shipwright_pool",
            "melee_pool",
        )
        return BodyProfiles(
            hull | {"maneuverability": ZERO},
            {"difficulty": self.difficulty, "movement": ZERO},
            dict.fromkeys(pools, self.pool) | {"fire_rating": ZERO, "repair_rating": ZERO},
        )

    def attack_profiles(self, trait: Trait, rules: CreatureRules) -> AttackProfiles:
        ammo = {"difficulty": self.difficulty, "range": self.reach, "damage": self.damage}
        fire = {"burning": self.burn, "fire_impact": True} if trait == "breathes-fire" else {}
        return AttackProfiles({}, ammo | fire)


class Creatures(Table):
    """The rule numbers for creatures, and for fighting them off."""

    free_turns: Annotated[Number, Between(0, 5)] = setting("A creature's 60° turns each turn")
    fight_off_difficulty: Difficulty = setting("Melee difficulty to fight one off, or cut loose")
    fight_off_reach: Count = setting("Hexes within which the crew can do that")
    blow: Count = setting("Damage of each of their blows")
    sizes: BySize[CreatureNumbers] = setting("Usual numbers")
