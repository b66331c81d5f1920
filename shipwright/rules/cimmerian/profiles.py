"""How each part plays under Cimmerian."""

from typing import Annotated, Literal

from shipwright.core.figure import HOUSE, Number
from shipwright.design import schema as table
from shipwright.design.ids import Post
from shipwright.design.schema import ZERO, Between, Count, Few, Positive, Switch, UsedAt, setting

ID = "cimmerian"
MOST_HEXES = 15

Difficulty = Annotated[Number, Between(2, 10)]
Pool = Annotated[Number, Between(1, 30)]
Hexes = Annotated[Number, Between(0, MOST_HEXES)]


class Profile(table.Profile):
    rule_set = ID


class HullProfile(Profile):
    extra_armour: Count = setting("Extra armour boxes")
    movement: Hexes = setting("Movement in hexes")
    maneuverability: Few = setting("Maneuverability")
    threshold: Positive = setting("Damage threshold")


class HelmProfile(Profile):
    difficulty: Difficulty = setting("Difficulty")
    movement: Hexes = setting("Movement in hexes")


class WeaponProfile(table.WeaponProfile):
    rule_set = ID


class AmmoProfile(Profile):
    essentials = ("damage", "difficulty", "range")

    difficulty: Difficulty = setting("Targeting difficulty")
    range: Annotated[Number, Between(1, 100)] = setting("Range in hexes")
    damage: Count = setting("Damage")
    burning: Count = setting("Fire damage each turn", ZERO)
    fire_impact: Switch = setting("The impact itself is fire damage", False)
    fouls_rigging: Switch = setting("Fouls the rigging, as chain does", False)
    anti_personnel: Literal["no", "piercing", "scatter"] = setting("Can aim at the crew", "no")


class RamProfile(Profile):
    damage: Count = setting("Damage to both ships")
    hexes_per_point: Positive = setting("Hexes run for each added point")


_PILOTING = UsedAt((Post.HELM,), "Dex + Navigation", "Piloting", "dice")
_NAVIGATION = UsedAt((Post.NAVIGATOR, Post.HELM), "Int + Navigation", "Navigation", "dice")
_GUNNERY = UsedAt((Post.GUNNER,), "Int + Siege Gunner", "Gunnery", "dice")
_SHIPWRIGHT = UsedAt((Post.DAMAGE_CONTROL,), "Int or Dex + Shipwright", "Shipwright", "dice")
_MELEE = UsedAt((Post.BOARDING_PARTY,), "Dex or Str + Melee", "Melee", "dice")
_COMMAND = UsedAt((Post.CAPTAIN,), "Charisma + Leadership", "Command", "dice", needs_character=True)
_FIRE = UsedAt((Post.DAMAGE_CONTROL,), "Fire put out a turn")
_REPAIR = UsedAt((Post.DAMAGE_CONTROL,), "Damage mended a turn")


class CrewProfile(Profile):
    piloting_pool: Annotated[Pool, _PILOTING] = setting("Piloting pool")
    navigation_pool: Annotated[Pool, _NAVIGATION] = setting("Navigation pool")
    gunnery_pool: Annotated[Pool, _GUNNERY] = setting("Gunnery pool")
    shipwright_pool: Annotated[Pool, _SHIPWRIGHT] = setting("Shipwright pool")
    melee_pool: Annotated[Pool, _MELEE] = setting("Melee pool")
    command_pool: Annotated[Pool, _COMMAND] = setting("Command pool", Number(5, HOUSE))
    fire_rating: Annotated[Few, _FIRE] = setting("Fire rating")
    repair_rating: Annotated[Few, _REPAIR] = setting("Repair rating")
