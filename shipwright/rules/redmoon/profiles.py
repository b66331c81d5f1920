"""How each part plays under Redmoon."""

from typing import Annotated, Literal, Self

from pydantic import field_validator, model_validator

from shipwright.core.dice import Dice
from shipwright.core.figure import Number
from shipwright.design import schema as table
from shipwright.design.ids import Post
from shipwright.design.schema import (
    ZERO,
    Between,
    Count,
    DiceRoll,
    Modifier,
    Positive,
    Switch,
    UsedAt,
    setting,
)

ID = "redmoon"

FASTEST = 1000

Speed = Annotated[Number, Between(0, FASTEST)]


class Profile(table.Profile):
    rule_set = ID


class HullProfile(Profile):
    essentials = (
        "masts",
        "oars",
        "speed",
        "av",
        "ac",
        "sections",
        "threshold",
        "rigging",
        "sailing",
    )

    av: Positive = setting("AV of the whole hull")
    sections: Annotated[Number, Between(1, 8)] = setting("Sections")
    masts: Annotated[Number, Between(0, 8)] = setting("Masts")
    ac: Modifier = setting("AC")
    speed: Speed = setting("Speed in feet a round")
    oars: Switch = setting("Has oars")
    sailing: Modifier = setting("Handling: bonus on sailing checks", ZERO)
    threshold: Annotated[Number, Between(0, 1000)] = setting("Damage threshold (0: none)", ZERO)
    rigging: Annotated[Number | None, Between(1, table.MOST)] = setting(
        "AV of the rigging (empty: by the book)", None
    )

    @model_validator(mode="after")
    def _no_section_starts_holed(self) -> Self:
        if self.av < self.sections:
            raise ValueError("needs at least 1 AV for each of its sections")
        return self


class HelmProfile(Profile):
    speed: Speed = setting("Feet added to speed")
    sailing: Modifier = setting("Bonus on sailing checks")


class WeaponProfile(table.WeaponProfile):
    essentials = ("increment", "rounds_per_shot", "attack", "hands", "minimum_range")

    rule_set = ID
    increment: Positive = setting("Range increment in feet")
    minimum_range: Count = setting("Minimum range in feet", ZERO)
    attack: Modifier = setting("Attack modifier", ZERO)
    attack_is_for_size: Switch = setting("An attack penalty is only for medium creatures", False)
    rounds_per_shot: Positive = setting("Fires once in this many rounds")
    anti_personnel: Switch = setting("Aims at rigging or one hand, never the hull", False)

    def is_for_size(self) -> bool:
        return self.attack_is_for_size and self.attack < 0


def one_kind_of_die(burn: Dice) -> Dice:
    """Refuse a fire of mixed dice."""
    if burn.others:
        raise ValueError('must have only one kind of die, such as "2d6+1"')
    return burn


class AmmoProfile(Profile):
    essentials = ("damage", "critical", "critical_multiplier")

    effect: Literal["impact", "scatter", "tow"] = setting("What a hit does", "impact")
    damage: DiceRoll = setting("Damage")
    critical: Annotated[Number, Between(2, 20)] = setting("Least d20 for a critical", Number(20))
    critical_multiplier: Annotated[Number, Between(1, 10)] = setting(
        "Critical multiplier", Number(2)
    )
    burn: DiceRoll = setting("Fire damage each round", Dice(0, 6))
    douse_dc: Count = setting("DC to put out its fire", Number(10))
    reach: Count = setting("Greatest range in feet (0: the weapon's)", ZERO)

    _check_burn = field_validator("burn")(one_kind_of_die)


class RamProfile(Profile):
    damage: DiceRoll = setting("Damage to both ships")
    feet_per_point: Positive = setting("Feet run for each added point")
    minimum_run: Count = setting("Least run in feet")


_SAILING = UsedAt((Post.HELM,), "Profession (sailor)")
_NAVIGATION = UsedAt((Post.NAVIGATOR,), "Navigation")
_COMMAND = UsedAt((Post.CAPTAIN, Post.BOARDING_PARTY), "Charisma, Intimidate or Diplomacy")
_ATTACK = UsedAt((Post.GUNNER,), "BAB + Int")
_CRAFT = UsedAt((Post.DAMAGE_CONTROL,), "Craft (carpentry)")


class CrewProfile(Profile):
    sailing: Annotated[Modifier, _SAILING] = setting("Sailing")
    navigation: Annotated[Modifier, _NAVIGATION] = setting("Navigation")
    command: Annotated[Modifier, _COMMAND] = setting("Command")
    attack: Annotated[Modifier, _ATTACK] = setting("Attack")
    craft: Annotated[Modifier, _CRAFT] = setting("Craft")
