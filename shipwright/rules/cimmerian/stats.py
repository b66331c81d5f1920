"""The Cimmerian stat block."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from shipwright.core.arithmetic import percent_up
from shipwright.core.figure import HOUSE, Figure, Number, by_house_rule, derived, marked, times
from shipwright.core.words import counted, listed
from shipwright.design import table
from shipwright.design.assembly import read_resource
from shipwright.design.findings import Finding, note
from shipwright.design.ids import Position
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Weapon
from shipwright.design.rule_set import DeckFeatures, Schema
from shipwright.rules.cimmerian.numbers import Box, Rules
from shipwright.rules.cimmerian.profiles import (
    ID,
    AmmoProfile,
    CrewProfile,
    HelmProfile,
    HullProfile,
    RamProfile,
    WeaponProfile,
)

_DIRECTIONS = {0: "ahead", 90: "to starboard", 180: "astern", 270: "to port"}


@dataclass(frozen=True)
class Stats:
    health: Figure
    track: tuple[Box, ...]  # the boxes that follow the extra armour
    movement: Figure
    boost_cap: Number
    maneuver_difficulty: Figure
    threshold: Figure
    mishap_at: Figure
    piloting_pool: Figure
    navigation_pool: Figure
    shipwright_pool: Figure
    melee_pool: Figure
    fire_rating: Figure
    repair_rating: Figure
    arcs: Mapping[Position, int]

    @property
    def extra_armour(self) -> int:
        return self.health.value - len(self.track)

    @property
    def figures(self) -> tuple[Figure, ...]:
        ship = (
            self.health,
            self.movement,
            self.maneuver_difficulty,
            self.threshold,
            self.mishap_at,
        )
        pools = (self.piloting_pool, self.navigation_pool, self.shipwright_pool, self.melee_pool)
        return (*ship, *pools, self.fire_rating, self.repair_rating)

    @property
    def deck(self) -> DeckFeatures:
        return DeckFeatures(arcs=self.arcs)

    def as_json(self) -> dict[str, object]:
        return {
            "health": self.health.value,
            "movement": self.movement.value,
            "maneuver_difficulty": self.maneuver_difficulty.value,
            "threshold": self.threshold.value,
        }


def stats_of(outfit: Outfit) -> Stats:
    rules = outfit.catalog.rules(Rules)
    hull, helm = outfit.hull.profile(HullProfile), outfit.helm.profile(HelmProfile)
    track = Number(len(rules.health.track), outfit.catalog.entries[ID, "health", "track"].source)
    armor = times(rules.health.armor_levels, outfit.design.armor)
    movement = Figure.of("Movement", (hull.movement, "hull"), (helm.movement, outfit.helm.name))
    cap, multiple = rules.movement.boost_cap_percent, rules.mishaps.threshold_multiple
    mishap_at = derived(hull.threshold * multiple, hull.threshold, multiple)
    rounded = by_house_rule if movement.value * cap % 100 else derived  # no book says which way
    return Stats(
        health=Figure.of(
            "Health", (track, "every ship has"), (hull.extra_armour, "hull"), (armor, "armor")
        ),
        track=rules.health.track,
        movement=movement,
        boost_cap=rounded(percent_up(movement.value, cap), movement, cap),
        maneuver_difficulty=_maneuver_difficulty(outfit, rules),
        threshold=Figure.of("Threshold", (hull.threshold, "hull")),
        mishap_at=Figure.of(
            "Mishap at", (mishap_at, f"which is {marked(multiple)} × the threshold")
        ),
        piloting_pool=Figure.of("Piloting", outfit.skill("piloting_pool"), unit="dice"),
        navigation_pool=Figure.of("Navigation", outfit.skill("navigation_pool"), unit="dice"),
        shipwright_pool=Figure.of("Shipwright", outfit.skill("shipwright_pool"), unit="dice"),
        melee_pool=Figure.of("Melee", outfit.skill("melee_pool"), unit="dice"),
        fire_rating=Figure.of("Fire rating", outfit.skill("fire_rating")),
        repair_rating=Figure.of("Repair rating", outfit.skill("repair_rating")),
        arcs={position: rules.gunnery.arc(position) for position in Position},
    )


def gunnery_pool(outfit: Outfit, weapon: Weapon) -> Figure:
    return Figure.of("Gunnery", outfit.skill("gunnery_pool", weapon), unit="dice")


def _maneuver_difficulty(outfit: Outfit, rules: Rules) -> Figure:
    helm = outfit.helm.profile(HelmProfile).difficulty
    hull = outfit.hull.profile(HullProfile).maneuverability
    # The book prints both numbers, but subtracting one from the other is our rule.
    eased = by_house_rule(-hull, hull)
    bounded = Number(rules.dice.within_bounds(helm + eased) - (helm + eased), HOUSE)
    return Figure.of(
        "Difficulty",
        (helm, outfit.helm.name),
        (eased, "the hull's Maneuverability"),
        (bounded, "to stay within bounds"),
    )


def _approvals(outfit: Outfit) -> Iterator[str]:
    design = outfit.design
    if design.armor:
        yield counted(design.armor, "armor upgrade")
    if design.extra_slots:
        yield counted(design.extra_slots, "extra slot")
    if outfit.helm.id not in outfit.hull.stock_helms:
        yield f"a {outfit.helm.name}, which is not stock"
    for load in outfit.ammo:
        if load.ammo.availability in ("difficult", "rare"):
            yield f"{outfit.name_of(load.ammo)} ({load.ammo.availability})"


def _blind_spots(outfit: Outfit) -> Iterator[str]:
    gunnery = outfit.catalog.rules(Rules).gunnery
    positions = {position for _, position in outfit.weapons}
    for bearing, direction in _DIRECTIONS.items():
        if not any(gunnery.covers(position, bearing) for position in positions):
            yield direction
    fires_down = any(gunnery.hexes_per_level_down(outfit.hull, at) is not None for at in positions)
    if outfit.hull.airship and not fires_down:
        yield "downward"


class CimmerianDesign:
    id = ID
    name = "Cimmerian"
    book = "Cimmerian Shade Naval Combat"
    gunner_skill = "gunnery_pool"
    schema = Schema(
        HullProfile, HelmProfile, WeaponProfile, AmmoProfile, RamProfile, CrewProfile, Rules
    )

    def numbers(self) -> list[str]:
        return [read_resource(f"cimmerian/{name}.toml") for name in ("rules", "parts")]

    def stats(self, outfit: Outfit) -> Stats:
        return stats_of(outfit)

    def findings(self, outfit: Outfit) -> Iterator[Finding]:
        if approvals := list(_approvals(outfit)):
            yield note("needs-approval", f"Ask the GM to approve {listed(approvals)}.")
        if outfit.weapons and (blind := list(_blind_spots(outfit))):
            advice = "Mount a weapon that faces that way."
            if "downward" in blind:
                advice += " Only side mounts fire down."
            yield note("blind-spot", f"No weapon can fire {listed(blind, 'or')}.", advice)

    def travel(self, outfit: Outfit) -> None:
        """This book has no travel speeds."""

    def describe_shot(self, weapon: table.WeaponProfile, ammo: table.Profile) -> str:
        assert isinstance(ammo, AmmoProfile)
        shot = f"damage {marked(ammo.damage)}, range {marked(ammo.range)}"
        return ", ".join([shot, f"difficulty {marked(ammo.difficulty)}", *special_effects(ammo)])


def special_effects(ammo: AmmoProfile) -> Iterator[str]:
    if ammo.burning:
        yield f"burns {marked(ammo.burning)} a turn"
    if ammo.fouls_rigging:
        yield "fouls rigging"
    if ammo.anti_personnel != "no":
        yield "may aim at crew"
