"""The Cimmerian stat block."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from shipwright.core.figure import Figure, Number, by_house_rule, derived, marked, times
from shipwright.core.words import counted, listed
from shipwright.design.catalog.assembly import read_resource
from shipwright.design.catalog.parts import Weapon
from shipwright.design.checks.approval import ApprovalRequest, approval_findings
from shipwright.design.checks.findings import Finding, note
from shipwright.design.choices.abilities import Abilities
from shipwright.design.choices.characters import Character, leader
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Position, Post
from shipwright.design.rule_set import DeckFeatures, Schema, Topic, Vocabulary
from shipwright.design.schema import MOST
from shipwright.rules.cimmerian.character_numbers import ActionRules, AttackProfile
from shipwright.rules.cimmerian.firepower import firepower
from shipwright.rules.cimmerian.numbers import Box, Rules
from shipwright.rules.cimmerian.profiles import (
    ID,
    MOST_HEXES,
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
    """A design's Cimmerian numbers."""

    can: Abilities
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
        if not self.can.carry_crew:
            return self.health, self.movement, self.threshold
        if not self.can.move:
            crew = self.shipwright_pool, self.melee_pool, self.fire_rating, self.repair_rating
            return self.health, self.threshold, self.mishap_at, *crew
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
    """Work out a design's Cimmerian numbers."""
    rules = outfit.catalog.rules(Rules)
    hull, helm = outfit.hull.profile(HullProfile), outfit.helm.profile(HelmProfile)
    can, track = outfit.can, _track(outfit.can, rules)
    terms = (hull.movement, can.hull_word), (helm.movement, outfit.helm.name)
    movement = outfit.with_fitting_bonuses(
        Figure.of("Movement", *terms, id="movement"), 0, 2 * MOST_HEXES
    )
    if not can.move:
        movement = Figure.of("Movement", (Number(0), "for a fort"), id="movement")
    threshold = Figure.of("Threshold", (hull.threshold, can.hull_word), id="threshold")
    threshold = outfit.with_fitting_bonuses(threshold, 1, MOST)
    multiple = rules.mishaps.threshold_multiple
    mishap_at = derived(threshold.value * multiple, threshold, multiple)
    return Stats(
        can=can,
        health=_health(outfit, rules),
        track=track,
        movement=movement,
        boost_cap=rules.movement.boost_cap(movement.number),
        maneuver_difficulty=_maneuver_difficulty(outfit, rules),
        threshold=threshold,
        mishap_at=Figure.of(
            "Mishap at", (mishap_at, f"which is {marked(multiple)} × the threshold"), id="mishap_at"
        ),
        piloting_pool=outfit.posted_skill("piloting_pool"),
        navigation_pool=outfit.posted_skill("navigation_pool"),
        shipwright_pool=outfit.posted_skill("shipwright_pool"),
        melee_pool=outfit.posted_skill("melee_pool"),
        fire_rating=outfit.posted_skill("fire_rating"),
        repair_rating=outfit.posted_skill("repair_rating"),
        arcs={
            position: rules.gunnery.arc(position)
            for position in Position
            if not can.attack_all_round
        },
    )


def boost_roller(outfit: Outfit) -> Character | None:
    """Return who rolls a boost: a helm with a Navigation pool, or else the navigator."""
    helm = leader(outfit.characters, Post.HELM, "navigation_pool")
    has_pool = helm is not None and "navigation_pool" in helm.skills
    return helm if has_pool else outfit.who_rolls("navigation_pool")


def boost_pool(outfit: Outfit) -> Figure:
    return outfit.skill_of(boost_roller(outfit), "navigation_pool")


def gunnery_pool(outfit: Outfit, weapon: Weapon) -> Figure:
    return outfit.posted_skill("gunnery_pool", weapon)


def _track(can: Abilities, rules: Rules) -> tuple[Box, ...]:
    """Return the boxes after the extra armour. One that would hamper sailing is plain on a fort."""
    if not can.carry_crew:
        return ()
    track = rules.health.track
    return tuple(box if can.sail or box in ("hardpoint", "repair") else "armour" for box in track)


def _health(outfit: Outfit, rules: Rules) -> Figure:
    own = outfit.hull.profile(HullProfile).extra_armour, outfit.can.hull_word
    if not outfit.can.carry_crew:
        return Figure.of("Health", own, id="health")
    track = Number(len(rules.health.track), outfit.catalog.entries[ID, "health", "track"].source)
    health = Figure.of(
        "Health",
        (track, f"every {outfit.can.kind} has"),
        own,
        (times(rules.health.armor_levels, outfit.design.armor), "armor"),
        id="health",
    )
    return outfit.with_fitting_bonuses(health, track, MOST)


def _maneuver_difficulty(outfit: Outfit, rules: Rules) -> Figure:
    helm = outfit.helm.profile(HelmProfile).difficulty
    hull = outfit.hull.profile(HullProfile).maneuverability
    # The book prints both numbers, but subtracting one from the other is our rule.
    eased = (by_house_rule(-hull, hull), "the hull's Maneuverability")
    figure = Figure.of("Maneuver", (helm, outfit.helm.name), eased, id="maneuver_difficulty")
    bounds = rules.dice.least_difficulty, rules.dice.most_difficulty
    return outfit.with_fitting_bonuses(figure, -MOST, MOST).within(*bounds)


def _requests(outfit: Outfit) -> Iterator[ApprovalRequest]:
    design = outfit.design
    for key, noun in (("armor", "armor upgrade"), ("extra_slots", "extra slot")):
        if count := getattr(design, key):
            yield ApprovalRequest.for_count(key, count, counted(count, noun))
    if outfit.helm.id not in outfit.hull.stock_helms:
        yield ApprovalRequest.for_part(outfit.helm.id, f"a {outfit.helm.name}, which is not stock")
    for load in outfit.ammo:
        if load.ammo.availability in ("difficult", "rare"):
            words = f"{outfit.name_of(load.ammo)} ({load.ammo.availability})"
            yield ApprovalRequest.for_part(f"{load.weapon.id} {load.ammo.id}", words)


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
    """Cimmerian's rules for designing a ship."""

    id = ID
    name = "Cimmerian"
    book = "Cimmerian Shade Naval Combat"
    gunner_skill = "gunnery_pool"
    schema = Schema(
        HullProfile,
        HelmProfile,
        WeaponProfile,
        AmmoProfile,
        RamProfile,
        CrewProfile,
        Rules,
        fitting_stats={
            "health": "Health",
            "movement": "Movement",
            "maneuver_difficulty": "Maneuver difficulty",
            "threshold": "Threshold",
        },
        stat_tables=("health",),
        words=Vocabulary(frozenset({Topic.ROYALS, Topic.LOYALTY}), mount="hardpoint"),
        firepower=firepower,
        attack=AttackProfile,
        actions=ActionRules,
        creatures=lambda catalog: catalog.rules(Rules).creatures.sizes,
    )

    def numbers(self) -> list[str]:
        return [read_resource(f"cimmerian/{name}.toml") for name in ("rules", "parts")]

    def stats(self, outfit: Outfit) -> Stats:
        return stats_of(outfit)

    def findings(self, outfit: Outfit) -> Iterator[Finding]:
        yield from approval_findings(outfit.design, list(_requests(outfit)))
        if outfit.weapons and (blind := list(_blind_spots(outfit))):
            advice = "Mount a weapon that faces that way."
            if "downward" in blind:
                advice += f" Only side {outfit.offer.words.mount}s fire down."
            yield note("blind-spot", f"No weapon can fire {listed(blind, 'or')}.", advice)

    def travel(self, outfit: Outfit) -> None:
        """Return None, as this book has no travel speeds."""


def box_labels(stats: Stats, rules: Rules) -> list[str]:
    """Say what filling each box of a health track does, in order."""
    size = rules.health.box_penalty
    labels = {
        "armour": "Armour",
        "maneuverability": f"Piloting {marked(size)} harder",
        "hardpoint": "Weapon disabled",
        "movement": f"Move {marked(size)} less",
        "repair": f"Repairs {marked(size)} harder",
        "helm": "Helm damage",
    }
    return [labels[box] for box in stats.track]
