"""How each part plays under Cimmerian."""

from typing import Annotated, Literal

from shipwright.core.figure import HOUSE, Number
from shipwright.design import schema as table
from shipwright.design.ids import Post
from shipwright.design.schema import ZERO, Between, Count, Few, Positive, Switch, UsedAt, about

ID = "cimmerian"
MOST_HEXES = 15

Difficulty = Annotated[Number, Between(2, 10)]
Pool = Annotated[Number, Between(1, 30)]
Hexes = Annotated[Number, Between(0, MOST_HEXES)]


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
    essentials = ("damage", "difficulty", "range")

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


_PILOTING = UsedAt((Post.HELM,), "Dex + Navigation", "Piloting", "dice")
_NAVIGATION = UsedAt((Post.NAVIGATOR, Post.HELM), "Int + Navigation", "Navigation", "dice")
_GUNNERY = UsedAt((Post.GUNNER,), "Int + Siege Gunner", "Gunnery", "dice")
_SHIPWRIGHT = UsedAt((Post.DAMAGE_CONTROL,), "Int or Dex + Shipwright", "Shipwright", "dice")
_MELEE = UsedAt((Post.BOARDING_PARTY,), "Dex or Str + Melee", "Melee", "dice")
_COMMAND = UsedAt((Post.CAPTAIN,), "Charisma + Leadership", "Command", "dice", needs_character=True)
_FIRE = UsedAt((Post.DAMAGE_CONTROL,), "Fire put out a turn")
_REPAIR = UsedAt((Post.DAMAGE_CONTROL,), "Damage mended a turn")


class CrewProfile(Profile):
    piloting_pool: Annotated[Pool, _PILOTING] = about("Piloting pool")
    navigation_pool: Annotated[Pool, _NAVIGATION] = about("Navigation pool")
    gunnery_pool: Annotated[Pool, _GUNNERY] = about("Gunnery pool")
    shipwright_pool: Annotated[Pool, _SHIPWRIGHT] = about("Shipwright pool")
    melee_pool: Annotated[Pool, _MELEE] = about("Melee pool")
    command_pool: Annotated[Pool, _COMMAND] = about("Command pool", Number(5, HOUSE))
    fire_rating: Annotated[Few, _FIRE] = about("Fire rating")
    repair_rating: Annotated[Few, _REPAIR] = about("Repair rating")
