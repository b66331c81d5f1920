"""Redmoon's share of a ship's sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from shipwright.core.figure import Number, derived, mark, marked
from shipwright.core.words import number
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.choices.characters import Character
from shipwright.design.evaluation.outfit import Outfit
from shipwright.rules.redmoon.numbers import Rules
from shipwright.rules.redmoon.profiles import AmmoProfile, WeaponProfile
from shipwright.rules.redmoon.reference import describe_ram, dice, reference
from shipwright.rules.redmoon.reference_surroundings import terrain, weather
from shipwright.rules.redmoon.sheet_distances import (
    angle_templates,
    brief_speeds,
    range_bands,
    speeds,
    turn_costs,
)
from shipwright.rules.redmoon.sheet_stations import station
from shipwright.rules.redmoon.stats import Stats, stats_of
from shipwright.sheet.blocks import Block, Column, Tile, WriteIn, WriteIns
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.cutouts import AngleTemplate
from shipwright.sheet.phrases import DICE, die_for
from shipwright.sheet.rule_set import SheetRules, ShipSection, StationSection


class RedmoonSheet(SheetRules):
    """The parts of printed sheets and cards that depend on Redmoon's rules."""

    shot_columns = (Column("Damage", "centre"), Column("Critical", "centre"), Column("Effect"))

    def shot_cells(self, outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Sequence[str]:
        shot = ammo.profile(AmmoProfile)
        critical = "20" if shot.critical == 20 else f"{shot.critical}–20"
        critical += mark(shot.critical)
        critical += f" ×{marked(shot.critical_multiplier)}"
        return (
            dice(shot.damage) if shot.damage else "–",
            critical if shot.damage and shot.effect == "impact" else "–",
            ", ".join(_effects(shot, outfit.catalog.rules(Rules))),
        )

    def describe_weapon(self, outfit: Outfit, weapon: Weapon) -> Sequence[str]:
        profile = weapon.profile(WeaponProfile)
        rate = profile.rounds_per_shot
        phrases = (
            f"Attack {outfit.posted_skill('attack', weapon).text}",
            f"fires every round{mark(rate)}" if rate == 1 else f"fires every {marked(rate)} rounds",
            "hurts only rigging or crew" if profile.anti_personnel else "",
        )
        return [phrase for phrase in phrases if phrase]

    def describe_range(self, weapon: Weapon) -> str:
        profile = weapon.profile(WeaponProfile)
        least = f", minimum {marked(profile.minimum_range)} ft" if profile.minimum_range else ""
        return f"range increment {marked(profile.increment)} ft{least}"

    def describe_ram(self, catalog: Catalog) -> str:
        return describe_ram(catalog)

    def fighting_off(self, catalog: Catalog) -> str:
        rules = catalog.rules(Rules).creatures
        return (
            f"Crew work, within {marked(rules.fight_off_reach)} ft: command DC "
            f"{marked(rules.fight_off_dc)} deals {dice(rules.blow)}"
        )

    def storming(self, catalog: Catalog) -> str:
        rules = catalog.rules(Rules).boarding
        return (
            f"A ship that touches its shore within {marked(rules.storm_reach)} ft of it can storm "
            f"it: sailing DC {marked(rules.dc)}, and then as a boarding."
        )

    def front(self, outfit: Outfit, condition: SheetCondition) -> ShipSection:
        stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
        if not outfit.can.sail:
            bands = [range_bands(outfit, rules)] if outfit.weapons else []
            return replace(_without_sails(outfit, condition), gunnery=bands)
        return ShipSection(
            headline=list(_headline(stats, rules, condition)),
            play=(_damage(stats, rules, condition), speeds(stats, rules)),
            skills=(stats.navigation, stats.command, stats.craft),
            gunnery=[range_bands(outfit, rules)] if outfit.weapons else [],
            counters=_counters(condition),
        )

    def card(self, outfit: Outfit, condition: SheetCondition) -> ShipSection:
        if not outfit.can.sail:
            return _without_sails(outfit, condition)
        stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
        left = _av_left(stats, condition)
        headline = [
            Tile("Hull AC", stats.ac.text),
            *([Tile("Rigging AC", stats.rigging_ac.text)] if stats.masts else []),
            *([Tile("Threshold", stats.threshold.text)] if stats.threshold.value else []),
            Tile(f"Total {stats.av.label}", marked(left)),
            *(Tile(each.label, each.text) for each in (stats.speed, stats.sailing, stats.command)),
        ]
        pools = _pools(stats, rules, condition, stats.av.label)
        return ShipSection(
            headline=headline,
            play=(brief_speeds(stats, rules), WriteIns("", pools, _where_hit(stats))),
            skills=(stats.craft,),
            counters=_counters(condition),
            hull_left=(left, stats.av.label),
        )

    def station(self, outfit: Outfit, character: Character) -> StationSection:
        return station(outfit, character)

    def angle_templates(self, catalog: Catalog) -> Sequence[AngleTemplate]:
        return angle_templates(catalog.rules(Rules))

    def initiative(self, outfit: Outfit) -> str:
        return f"d20 {stats_of(outfit).sailing.text}"

    def terrain(self, catalog: Catalog) -> Mapping[str, tuple[str, str]]:
        return terrain(catalog.rules(Rules))

    def weather(self, catalog: Catalog) -> Mapping[str, tuple[str, str]]:
        return weather(catalog.rules(Rules))

    def reference(self, catalog: Catalog) -> Sequence[Block]:
        return reference(catalog)


def _without_sails(outfit: Outfit, condition: SheetCondition) -> ShipSection:
    """Return a fort's or creature's share of a sheet, which is short enough for a card too."""
    stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
    left = _av_left(stats, condition)
    headline = [Tile(each.label, each.text) for each in stats.figures]
    note, counters = "", []
    if outfit.can.carry_crew:
        note = f"{_where_hit(stats)} At 0 a wall is breached; with none left it is destroyed."
        counters = _counters(condition)[:1]
    else:
        headline.append(Tile("Attack", outfit.posted_skill("attack").text))
    headline.append(Tile("Initiative", stats.sailing.text))
    pools = WriteIns("", _pools(stats, rules, condition, stats.av.label), note.strip())
    return ShipSection(headline, [pools], counters=counters, hull_left=(left, stats.av.label))


def _effects(shot: AmmoProfile, rules: Rules) -> Iterator[str]:
    if shot.effect == "scatter":
        gunnery = rules.gunnery
        yield f"hits {dice(gunnery.scatter_hands)} hands; Reflex DC {marked(gunnery.reflex_dc)}"
    if shot.effect == "tow":
        yield "chains the ships"
    if shot.burn:
        yield f"burns {dice(shot.burn)} a round, put out DC {marked(shot.douse_dc)}"
    if shot.reach:
        yield f"up to {marked(shot.reach)} ft"


def _headline(stats: Stats, rules: Rules, condition: SheetCondition) -> Iterator[Tile]:
    yield Tile("AC", stats.ac.text, "to hit the hull")
    if stats.masts:
        yield Tile("Rigging AC", stats.rigging_ac.text, "to hit the rigging")
    left = _av_left(stats, condition)
    note = f"left of {stats.av.text}" if left < stats.av.value else "the whole hull"
    yield Tile(stats.av.label, marked(left), note)
    if stats.threshold.value:
        yield Tile("Threshold", stats.threshold.text, "a smaller hit does nothing")
    drives = (("sail", stats.masts), ("oars", stats.oars))
    yield Tile("Speed", stats.speed.text, " or ".join(name for name, has in drives if has))
    if costs := turn_costs(stats, rules):
        yield Tile("Turn cost", f"{' / '.join(costs.values())} ft", f"for 90°, {' / '.join(costs)}")
    yield Tile("Sailing", stats.sailing.text, "checks and initiative")


def _av_left(stats: Stats, condition: SheetCondition) -> Number:
    lost = sum(map(min, condition.section_damage, stats.sections))
    return derived(stats.av.value - lost, stats.av)


def _where_hit(stats: Stats) -> str:
    """Say which die picks the section that a hit lands on."""
    names = [name for name, _ in stats.deck.sections]
    if len(names) < 2:
        return ""
    die = next((sides for sides in DICE if sides % len(names) == 0), None) or die_for(len(names))
    each = (die or 0) // len(names)
    faces = (
        f"{top} {name}" if each == 1 else f"{top - each + 1}–{top} {name}"
        for top, name in zip(count(each, each), names)
    )
    return f"Roll d{die} for a {'hull hit' if stats.can.sail else 'hit'}: {', '.join(faces)}."


def _counters(condition: SheetCondition) -> list[WriteIn]:
    return [
        WriteIn("Fires", "where, damage, DC", condition.counter_text("fires")),
        WriteIn("Extra Speed", "ends after round"),
    ]


def _pools(stats: Stats, rules: Rules, condition: SheetCondition, strength: str) -> list[WriteIn]:
    def left(full: int, lost: int) -> str:
        return number(max(full - lost, 0)) if lost else ""

    lost = dict(enumerate(condition.section_damage))
    pools = [
        WriteIn(name, f"{strength} {av:,}{mark(stats.av)}", left(av, lost.get(index, 0)))
        for index, (name, av) in enumerate(stats.deck.sections)
    ]
    if stats.masts:
        torn = derived(stats.torn_rigging, stats.rigging, rules.damage.torn_rigging_percent)
        detail = f"{stats.rigging.text}, torn at {marked(torn)}"
        pools.append(
            WriteIn("Rigging", detail, left(stats.rigging.value, condition.rigging_damage))
        )
    return pools


def _damage(stats: Stats, rules: Rules, condition: SheetCondition) -> WriteIns:
    damage = rules.damage
    note = (
        f"At 0 a section is holed: −{marked(damage.hole_speed)} ft speed, "
        f"−{marked(damage.hole_sailing)} sailing and a sinking check."
    )
    if stats.masts:
        note += (
            f" Torn rigging: −{marked(damage.torn_rigging_speed)} ft, "
            f"−{marked(damage.torn_rigging_sailing)} sailing; at 0, "
            f"−{marked(damage.dismasted_speed)} ft and −{marked(damage.dismasted_sailing)} instead."
        )
    note = f"{_where_hit(stats)} {note}".strip()
    pools = _pools(stats, rules, condition, f"{stats.av.label} and hardness")
    return WriteIns("Hull and rigging left" if stats.masts else "Hull left", pools, note)
