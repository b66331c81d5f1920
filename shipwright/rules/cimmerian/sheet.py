"""Cimmerian's share of a ship's sheet."""

from collections.abc import Iterator, Sequence

from shipwright.core.figure import mark, marked
from shipwright.design.catalog import Catalog
from shipwright.design.ids import Position
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Ammo, Weapon
from shipwright.rules.cimmerian.numbers import Rules
from shipwright.rules.cimmerian.profiles import AmmoProfile
from shipwright.rules.cimmerian.reference import describe_ram, reference
from shipwright.rules.cimmerian.stats import Stats, gunnery_pool, special_effects, stats_of
from shipwright.sheet.blocks import Block, Column, Pool, Text, Tile, Track, WriteIns
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.particulars import amount
from shipwright.sheet.rule_set import Front

_COUNTERS = ("Burning", "Leaks", "Rigging", "Steering", "Helm", "Hands out")


class CimmerianSheet:
    shot_columns = (
        Column("Diff.", "centre"),
        Column("Range", "centre"),
        Column("Dmg", "centre"),
        Column("Effect"),
    )

    def shot_cells(self, outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Sequence[str]:
        shot = ammo.profile(AmmoProfile)
        effects = ", ".join([*["fire damage"] * shot.fire_impact, *special_effects(shot)])
        return (marked(shot.difficulty), marked(shot.range), marked(shot.damage), effects)

    def describe_weapon(self, outfit: Outfit, weapon: Weapon) -> Sequence[str]:
        return [f"gunnery {gunnery_pool(outfit, weapon).text}", weapon.size]

    def describe_ram(self, catalog: Catalog) -> str:
        return describe_ram(catalog)

    def front(self, outfit: Outfit, condition: SheetCondition) -> Front:
        stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
        counters = [*_COUNTERS, *["Level"] * outfit.hull.airship]
        boxes = [Pool(label, entry=str(condition.counters.get(label) or "")) for label in counters]
        play: list[Block] = [_track(stats, rules, condition), WriteIns("", boxes, tall=False)]
        if outfit.hull.airship:
            play.append(Text("", [("Firing down.", _firing_down(outfit, rules))]))
        pools = (stats.piloting_pool, stats.navigation_pool, stats.shipwright_pool)
        return Front(list(_headline(stats)), play, (*pools, stats.melee_pool))

    def reference(self, catalog: Catalog) -> Sequence[Block]:
        return reference(catalog)


def _headline(stats: Stats) -> Iterator[Tile]:
    yield Tile("Movement", stats.movement.text, f"boost +{marked(stats.boost_cap)} at most")
    yield Tile("Difficulty", stats.maneuver_difficulty.text, "to maneuver")
    yield Tile("Threshold", stats.threshold.text, "less does no harm")
    yield Tile("Mishap at", stats.mishap_at.text, "in one hit")
    yield Tile("Health", stats.health.text, "boxes")
    yield Tile("Fire rating", stats.fire_rating.text, "put out a turn")
    yield Tile("Repair rating", stats.repair_rating.text, "mended a turn")


def _track(stats: Stats, rules: Rules, condition: SheetCondition) -> Track:
    size = rules.health.box_penalty
    labels = {
        "armour": "Armour",
        "maneuverability": f"Diff. +{marked(size)}",
        "hardpoint": "Weapon out",
        "movement": f"Move −{marked(size)}",
        "repair": f"Repair +{marked(size)}",
        "helm": "Helm damage",
    }
    return Track(
        "Health",
        f"Extra armour{mark(stats.health)}",
        stats.extra_armour,
        [labels[box] for box in stats.track],
        "Fill in order: / normal, × aggravated. Penalties add up. All filled, she is crippled; "
        "any more wrecks her.",
        condition.normal_damage,
        condition.aggravated_damage,
    )


def _firing_down(outfit: Outfit, rules: Rules) -> str:
    ends, sides = (
        rules.gunnery.hexes_per_level_down(outfit.hull, at) for at in (Position.FORE, Position.PORT)
    )
    assert sides is not None
    mounts = "Side mounts only" if ends is None else "Any mount"
    return f"{mounts}, from {amount(sides, 'hex', 'hexes')} away for each level."
