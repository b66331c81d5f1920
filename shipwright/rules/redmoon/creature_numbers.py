"""A creature in Redmoon's terms: it plays as a rowed hull of one section."""

from typing import Annotated

from pydantic import field_validator

from shipwright.core.figure import HOUSE, Number
from shipwright.design.catalog import creature_numbers
from shipwright.design.catalog.creature_numbers import (
    AttackProfiles,
    BodyProfiles,
    BySize,
    CreatureRules,
)
from shipwright.design.choices.creatures import Trait
from shipwright.design.schema import (
    ZERO,
    Between,
    Count,
    DiceRoll,
    Modifier,
    Positive,
    Table,
    setting,
)
from shipwright.rules.redmoon.profiles import Speed, one_kind_of_die

_ONE = Number(1, HOUSE)


class CreatureNumbers(creature_numbers.CreatureNumbers):
    """A creature's Redmoon numbers, and the hull and weapons that they become."""

    of_an_attack = ("damage", "reach", "burn")
    of_fire = ("burn",)

    health: Positive = setting("Hit points")
    ac: Modifier = setting("AC")
    speed: Speed = setting("Speed in feet")
    attack: Modifier = setting("Attack bonus")
    initiative: Modifier = setting("Initiative")
    damage: DiceRoll = setting("Damage")
    reach: Annotated[Number, Between(5, 1000)] = setting("Reach in feet")
    burn: DiceRoll = setting("Fire each round")

    _check_burn = field_validator("burn")(one_kind_of_die)

    def body_profiles(self) -> BodyProfiles:
        hull = {"av": self.health, "ac": self.ac, "speed": self.speed}
        skills = dict.fromkeys(("navigation", "command", "craft"), ZERO)
        return BodyProfiles(
            hull | {"sections": _ONE, "masts": ZERO, "oars": True},
            {"speed": ZERO, "sailing": ZERO},
            skills | {"sailing": self.initiative, "attack": self.attack},
        )

    def attack_profiles(self, trait: Trait, rules: CreatureRules) -> AttackProfiles:
        is_fire = trait == "breathes-fire"
        return AttackProfiles(
            {
                "increment": self.reach,
                "rounds_per_shot": rules.recharge_rounds if is_fire else _ONE,
            },
            {"damage": self.damage, "reach": self.reach} | ({"burn": self.burn} if is_fire else {}),
        )


class Creatures(Table):
    """The rule numbers for creatures, and for fighting them off."""

    fight_off_dc: Count = setting("Crew check DC to fight a creature off, or cut loose")
    fight_off_reach: Count = setting("Feet within which the crew can do that")
    blow: DiceRoll = setting("Damage of each of their blows")
    sizes: BySize[CreatureNumbers] = setting("Usual numbers")
