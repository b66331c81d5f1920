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
    about,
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

    av: Positive = about("AV of the whole hull")
    sections: Annotated[Number, Between(1, 8)] = about("Sections")
    masts: Annotated[Number, Between(0, 8)] = about("Masts")
    ac: Modifier = about("AC")
    speed: Speed = about("Speed in feet a round")
    oars: Switch = about("Has oars")
    sailing: Modifier = about("Handling: bonus on sailing checks", ZERO)
    threshold: Annotated[Number, Between(0, 1000)] = about("Damage threshold (0: none)", ZERO)
    rigging: Annotated[Number | None, Between(1, table.MOST)] = about(
        "AV of the rigging (empty: by the book)", None
    )

    @model_validator(mode="after")
    def _no_section_starts_holed(self) -> Self:
        if self.av < self.sections:
            raise ValueError("needs at least 1 AV for each of its sections")
        return self


class HelmProfile(Profile):
    speed: Speed = about("Feet added to speed")
    sailing: Modifier = about("Bonus on sailing checks")


class WeaponProfile(table.WeaponProfile):
    essentials = ("increment", "rounds_per_shot", "attack", "hands", "minimum_range")

    rule_set = ID
    increment: Positive = about("Range increment in feet")
    minimum_range: Count = about("Minimum range in feet", ZERO)
    attack: Modifier = about("Attack modifier", ZERO)
    attack_is_for_size: Switch = about("An attack penalty is only for medium creatures", False)
    rounds_per_shot: Positive = about("Fires once in this many rounds")
    anti_personnel: Switch = about("Aims at rigging or one hand, never the hull", False)

    def is_for_size(self) -> bool:
        return self.attack_is_for_size and self.attack < 0


def one_kind_of_die(burn: Dice) -> Dice:
    """Refuse a fire of mixed dice."""
    if burn.others:
        raise ValueError('must have only one kind of die, such as "2d6+1"')
    return burn


class AmmoProfile(Profile):
    essentials = ("damage", "critical", "critical_multiplier")

    effect: Literal["impact", "scatter", "tow"] = about("What a hit does", "impact")
    damage: DiceRoll = about("Damage")
    critical: Annotated[Number, Between(2, 20)] = about("Least d20 for a critical", Number(20))
    critical_multiplier: Annotated[Number, Between(1, 10)] = about("Critical multiplier", Number(2))
    burn: DiceRoll = about("Fire damage each round", Dice(0, 6))
    douse_dc: Count = about("DC to douse its fire", Number(10))
    reach: Count = about("Greatest range in feet (0: the weapon's)", ZERO)

    _check_burn = field_validator("burn")(one_kind_of_die)


class RamProfile(Profile):
    damage: DiceRoll = about("Damage to both ships")
    feet_per_point: Positive = about("Feet run for each added point")
    minimum_run: Count = about("Least run in feet")


_SAILING = UsedAt((Post.HELM,), "Profession (sailor)")
_NAVIGATION = UsedAt((Post.NAVIGATOR,), "Navigation")
_COMMAND = UsedAt((Post.CAPTAIN, Post.BOARDING_PARTY), "Charisma, Intimidate or Diplomacy")
_ATTACK = UsedAt((Post.GUNNER,), "BAB + Int")
_CRAFT = UsedAt((Post.DAMAGE_CONTROL,), "Craft (carpentry)")


class CrewProfile(Profile):
    sailing: Annotated[Modifier, _SAILING] = about("Sailing")
    navigation: Annotated[Modifier, _NAVIGATION] = about("Navigation")
    command: Annotated[Modifier, _COMMAND] = about("Command")
    attack: Annotated[Modifier, _ATTACK] = about("Attack")
    craft: Annotated[Modifier, _CRAFT] = about("Craft")
