"""Cimmerian's share of a ship's sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from shipwright.core.figure import Number, derived, mark, marked
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.choices.characters import Character
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Position
from shipwright.rules.cimmerian.firepower import special_effects
from shipwright.rules.cimmerian.numbers import Rules
from shipwright.rules.cimmerian.profiles import AmmoProfile, HelmProfile
from shipwright.rules.cimmerian.reference import describe_ram, reference
from shipwright.rules.cimmerian.reference_surroundings import terrain, weather
from shipwright.rules.cimmerian.sheet_stations import station
from shipwright.rules.cimmerian.stats import Stats, box_labels, stats_of
from shipwright.sheet.blocks import Block, Column, Text, Tile, Track, WriteIn
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.cutouts import AngleTemplate
from shipwright.sheet.phrases import amount, die_for
from shipwright.sheet.rule_set import SheetRules, ShipSection, StationSection

_COUNTERS = {
    "burning": ("Burning", "each turn"),
    "leaks": ("Leaks", "how many"),
    "rigging": ("Rigging", "damage"),
    "steering": ("Steering", "damage"),
    "helm": ("Helm", "damage"),
}


class CimmerianSheet(SheetRules):
    """The parts of printed sheets and cards that depend on Cimmerian's rules."""

    hexes = True
    shot_columns = (
        Column("Difficulty", "centre"),
        Column("Range", "centre"),
        Column("Damage", "centre"),
        Column("Effect"),
    )

    def shot_cells(self, outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Sequence[str]:
        shot = ammo.profile(AmmoProfile)
        effects = ", ".join(
            [*(["fire damage"] if shot.fire_impact else []), *special_effects(shot)]
        )
        return (marked(shot.difficulty), marked(shot.range), marked(shot.damage), effects)

    def describe_weapon(self, outfit: Outfit, weapon: Weapon) -> Sequence[str]:
        return [outfit.posted_skill("gunnery_pool", weapon).text]

    def describe_ram(self, catalog: Catalog) -> str:
        return describe_ram(catalog)

    def weapons_note(self, count: int) -> str:
        note = "In a weapon's box, write the round when it can fire again, or × if it is disabled."
        if count == 1 or not (die := die_for(count)):
            return note
        reroll = f", and reroll over {count}" if die > count else ""
        return f"{note} For a random weapon roll d{die}{reroll}."

    def fighting_off(self, catalog: Catalog) -> str:
        rules = catalog.rules(Rules).creatures
        return (
            f"Crew work, within {amount(rules.fight_off_reach, 'hex', 'hexes')}: melee at "
            f"difficulty {marked(rules.fight_off_difficulty)} deals {marked(rules.blow)}"
        )

    def storming(self, catalog: Catalog) -> str:
        reach = amount(catalog.rules(Rules).boarding.storm_reach, "hex", "hexes")
        return (
            f"A ship that touches its shore within {reach} of it can storm it: a combat maneuver, "
            "and then as a boarding, with no lines."
        )

    def front(self, outfit: Outfit, condition: SheetCondition) -> ShipSection:
        if not outfit.can.sail:
            return _without_sails(outfit, condition)
        stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
        play: list[Block] = [_track(stats, rules, condition)]
        if outfit.hull.airship and outfit.weapons:
            play.append(Text("", [("Firing down.", _firing_down(outfit, rules))]))
        pools = (stats.piloting_pool, stats.navigation_pool, stats.shipwright_pool)
        return ShipSection(
            headline=list(_headline(outfit, stats, condition)),
            play=play,
            skills=(*pools, stats.melee_pool),
            counters=_counters(outfit, condition),
        )

    def card(self, outfit: Outfit, condition: SheetCondition) -> ShipSection:
        if not outfit.can.sail:
            return _without_sails(outfit, condition)
        stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
        front = self.front(outfit, condition)
        track = replace(_track(stats, rules, condition), title="", note="")
        return replace(
            front,
            headline=front.headline[:-2],  # the ratings go with the skills
            play=[track, *front.play[1:]],
            skills=[*front.skills, stats.fire_rating, stats.repair_rating],
            hull_left=(_health_left(stats, condition), "Health"),
        )

    def station(self, outfit: Outfit, character: Character) -> StationSection:
        return station(outfit, character)

    def angle_templates(self, catalog: Catalog) -> Sequence[AngleTemplate]:
        gunnery = catalog.rules(Rules).gunnery
        arcs = (
            ("Fore or aft", gunnery.end_arc, "ahead or astern"),
            ("Side", gunnery.side_arc, "at a right angle to her bow"),
        )
        return [
            AngleTemplate(
                f"{name} arc, {marked(width)}°.",
                f"Put its point on the middle of her hex, the arrow {direction}. A hex whose "
                "centre is on the edge is inside.",
                width,
            )
            for name, width, direction in arcs
        ]

    def initiative(self, outfit: Outfit) -> str:
        return f"d10 +{marked(stats_of(outfit).piloting_pool.number)}"

    def terrain(self, catalog: Catalog) -> Mapping[str, tuple[str, str]]:
        return terrain(catalog.rules(Rules))

    def weather(self, catalog: Catalog) -> Mapping[str, tuple[str, str]]:
        return weather(catalog)

    def reference(self, catalog: Catalog) -> Sequence[Block]:
        return reference(catalog)


def _without_sails(outfit: Outfit, condition: SheetCondition) -> ShipSection:
    """Return a fort's or creature's share of a sheet, which is short enough for a card too."""
    stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
    headline = [Tile(each.label, each.text) for each in stats.figures[:3]]
    track = replace(_track(stats, rules, condition), title="")
    hull_left = _health_left(stats, condition), "Health"
    if outfit.can.carry_crew:
        note = "With all filled it is destroyed. Leaks, and rigging and helm damage, do nothing."
        burning = _counters(outfit, condition)[:1]
        return ShipSection(
            headline, [replace(track, note=note)], stats.figures[3:], (), burning, hull_left
        )
    turns = amount(rules.creatures.free_turns, "turn")
    headline.append(Tile("Attack", outfit.posted_skill("gunnery_pool").text))
    note = f"It has {turns} of 60° in a move. Fire and anti-personnel shot ignore its threshold."
    return ShipSection(
        headline, [replace(track, plain_label="Health", note=note)], hull_left=hull_left
    )


def _headline(outfit: Outfit, stats: Stats, condition: SheetCondition) -> Iterator[Tile]:
    boost, left = outfit.helm.profile(HelmProfile).difficulty, _health_left(stats, condition)
    yield Tile("Movement", stats.movement.text, f"hexes, +{marked(stats.boost_cap)} by boost")
    yield Tile("Boost", marked(boost), "difficulty")
    yield Tile("Maneuver", stats.maneuver_difficulty.text, "difficulty")
    yield Tile("Threshold", stats.threshold.text, "least damage that harms")
    yield Tile("Mishap at", stats.mishap_at.text, "damage in one hit")
    note = f"left of {stats.health.text}" if left < stats.health.value else "boxes"
    yield Tile("Health", marked(left), note)
    yield Tile("Fire rating", stats.fire_rating.text, "burning put out each turn")
    yield Tile("Repair rating", stats.repair_rating.text, "most repairs in a turn")


def _health_left(stats: Stats, condition: SheetCondition) -> Number:
    lost = condition.normal_damage + condition.aggravated_damage
    return derived(max(stats.health.value - lost, 0), stats.health)


def _counters(outfit: Outfit, condition: SheetCondition) -> list[WriteIn]:
    counters = _COUNTERS | ({"level": ("Height", "in levels")} if outfit.hull.airship else {})
    return [
        WriteIn(name, note, condition.counter_text(id)) for id, (name, note) in counters.items()
    ]


def _track(stats: Stats, rules: Rules, condition: SheetCondition) -> Track:
    return Track(
        "Health",
        f"Extra armour{mark(stats.health)}",
        stats.extra_armour,
        box_labels(stats, rules),
        "Fill the boxes in order: / for normal damage, × for aggravated. Penalties add up. With "
        "all filled she is crippled, and any more wrecks her.",
        condition.normal_damage,
        condition.aggravated_damage,
    )


def _firing_down(outfit: Outfit, rules: Rules) -> str:
    ends, sides = (
        rules.gunnery.hexes_per_level_down(outfit.hull, at) for at in (Position.FORE, Position.PORT)
    )
    assert sides is not None
    mounts = "Side hardpoints only" if ends is None else "Any hardpoint"
    return f"{mounts}, from {amount(sides, 'hex', 'hexes')} away for each level."
