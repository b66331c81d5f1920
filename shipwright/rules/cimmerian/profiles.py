"""How each part plays under Cimmerian."""

from typing import Annotated, Literal

from shipwright.core.figure import Number
from shipwright.design import table
from shipwright.design.table import ZERO, Between, Count, Few, Positive, Switch, about

ID = "cimmerian"

Difficulty = Annotated[Number, Between(2, 10)]
Pool = Annotated[Number, Between(1, 30)]
Hexes = Annotated[Number, Between(0, 15)]


class Profile(table.Profile):
    rule_set = ID


class HullProfile(Profile):
    extra_armour: Count = about("Extra armour boxes")
    movement: Hexes = about("Movement in hexes")
    maneuverability: Few = about("Maneuverability")
    threshold: Positive = about("Damage threshold")


class HelmProfile(Profile):
    difficulty: Difficulty = about("Difficulty")
    movement: Hexes = about("Movement in hexes")


class WeaponProfile(table.WeaponProfile):
    rule_set = ID


class AmmoProfile(Profile):
    difficulty: Difficulty = about("Targeting difficulty")
    range: Annotated[Number, Between(1, 100)] = about("Range in hexes")
    damage: Count = about("Damage")
    burning: Count = about("Fire damage each turn", ZERO)
    fire_impact: Switch = about("The impact itself is fire damage", False)
    fouls_rigging: Switch = about("Fouls the rigging, as chain does", False)
    anti_personnel: Literal["no", "piercing", "scatter"] = about("Can aim at the crew", "no")


class RamProfile(Profile):
    damage: Count = about("Damage to both ships")
    hexes_per_point: Positive = about("Hexes run for each added point")


class CrewProfile(Profile):
    piloting_pool: Pool = about("Piloting pool")
    navigation_pool: Pool = about("Navigation pool")
    gunnery_pool: Pool = about("Gunnery pool")
    shipwright_pool: Pool = about("Shipwright pool")
    melee_pool: Pool = about("Melee pool")
    fire_rating: Few = about("Fire rating")
    repair_rating: Few = about("Repair rating")
