"""The Redmoon stat block."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from shipwright.core.arithmetic import percent_down
from shipwright.core.figure import Figure, derived, marked, times
from shipwright.core.words import counted
from shipwright.design import schema as table
from shipwright.design.catalog.assembly import read_resource
from shipwright.design.catalog.parts import Weapon
from shipwright.design.checks.findings import Finding, note
from shipwright.design.checks.limits import impossible_hull
from shipwright.design.choices.abilities import SHIP, Abilities
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.design.rule_set import DeckFeatures, Schema, Topic, Vocabulary
from shipwright.design.schema import MOST
from shipwright.rules.redmoon.character_numbers import ActionRules, AttackProfile
from shipwright.rules.redmoon.firepower import firepower
from shipwright.rules.redmoon.numbers import Rules
from shipwright.rules.redmoon.profiles import (
    FASTEST,
    ID,
    AmmoProfile,
    CrewProfile,
    HelmProfile,
    HullProfile,
    RamProfile,
    WeaponProfile,
)


@dataclass(frozen=True)
class Stats:
    """A design's Redmoon numbers."""

    can: Abilities
    av: Figure
    sections: tuple[int, ...]  # bow first; each one's AV is also its hardness
    section_names: tuple[str, ...]
    rigging: Figure
    torn_rigging: int  # at or below this, the rigging's first penalties apply
    ac: Figure
    rigging_ac: Figure
    threshold: Figure  # a hit for less does nothing; the books' own hulls have none
    speed: Figure
    masts: int
    oars: bool
    sailing: Figure
    navigation: Figure
    command: Figure
    craft: Figure

    @property
    def figures(self) -> tuple[Figure, ...]:
        rigging = (self.rigging, self.rigging_ac) if self.masts else ()
        skills = (self.sailing, self.navigation, self.command, self.craft)
        threshold = (self.threshold,) if self.threshold.value else ()
        if not self.can.sail:
            speed = (self.speed,) if self.can.move else ()
            crew = (self.command,) if self.can.carry_crew else ()
            return (self.av, self.ac, *speed, *threshold, *crew)
        return (self.av, self.ac, self.speed, *threshold, *rigging, *skills)

    @property
    def deck(self) -> DeckFeatures:
        sections = tuple(zip(self.section_names, self.sections, strict=True))
        return DeckFeatures(sections, self.masts, self.oars)

    def as_json(self) -> dict[str, object]:
        return {
            "av": self.av.value,
            "sections": list(self.sections),
            "rigging": self.rigging.value,
            "ac": self.ac.value,
            "speed": self.speed.value,
            "sailing": self.sailing.value,
            **({"threshold": self.threshold.value} if self.threshold.value else {}),
        }


def stats_of(outfit: Outfit) -> Stats:
    """Work out a design's Redmoon numbers."""
    rules, hull = outfit.catalog.rules(Rules), outfit.hull.profile(HullProfile)
    armor = times(rules.hull.armor_av, outfit.design.armor)
    can, label = outfit.can, rules.hull.av_name if outfit.can.carry_crew else "Hit points"
    av = Figure.of(label, (hull.av, can.hull_word), (armor, "armor"), id="av")
    av = outfit.with_fitting_bonuses(av, hull.sections, MOST)
    ac = outfit.with_fitting_bonuses(Figure.of("AC", (hull.ac, can.hull_word), id="ac"), -100, 100)
    rigging_ac = ac.plus((rules.hull.rigging_ac, "rigging"))
    rigging = _rigging(outfit)
    return Stats(
        can=can,
        av=av,
        sections=split(av.value, hull.sections),
        section_names=section_names(hull.sections, can),
        rigging=rigging,
        torn_rigging=percent_down(rigging.value, rules.damage.torn_rigging_percent),
        ac=ac,
        rigging_ac=replace(rigging_ac, label="Rigging AC", id="rigging_ac"),
        threshold=Figure.of("Threshold", (hull.threshold, "hull"), id="threshold"),
        speed=listed_speed(outfit),
        masts=int(hull.masts) if can.sail else 0,
        oars=hull.oars and can.move,
        sailing=outfit.posted_skill("sailing"),
        navigation=outfit.posted_skill("navigation"),
        command=outfit.posted_skill("command"),
        craft=outfit.posted_skill("craft"),
    )


def _rigging(outfit: Outfit) -> Figure:
    hull, numbers = outfit.hull.profile(HullProfile), outfit.catalog.rules(Rules).hull
    if not outfit.can.sail:
        return Figure.of("Rigging", (table.ZERO, "none"), id="rigging")
    if hull.masts and hull.rigging:
        return outfit.with_fitting_bonuses(
            Figure.of("Rigging", (hull.rigging, "hull"), id="rigging"), 1, MOST
        )
    share, av = numbers.rigging_percent, f"{marked(hull.av)} hull {numbers.av_name}"
    rigging = derived(percent_down(hull.av, share) * hull.masts, hull.av, share, hull.masts)
    masts = f"for {counted(hull.masts, 'mast')}, each {marked(share)}% of {av}"
    figure = Figure.of("Rigging", (rigging, masts), id="rigging")
    return outfit.with_fitting_bonuses(figure, 1, MOST) if hull.masts else figure


def listed_speed(outfit: Outfit) -> Figure:
    """Work out a design's speed before wind and damage."""
    hull, helm = outfit.hull.profile(HullProfile), outfit.helm.profile(HelmProfile)
    if not outfit.can.move:
        return Figure.of("Speed", (table.ZERO, "for a fort"), unit="ft", id="speed")
    terms = (hull.speed, outfit.can.hull_word), (helm.speed, outfit.helm.name)
    return outfit.with_fitting_bonuses(
        Figure.of("Speed", *terms, unit="ft", id="speed"), 0, FASTEST
    )


def attack_bonus(outfit: Outfit, weapon: Weapon) -> Figure:
    return outfit.posted_skill("attack", weapon)


def split(av: int, sections: int) -> tuple[int, ...]:
    """Share AV evenly; the remainder goes to the sections nearest the middle, bow side first."""
    each, spare = divmod(av, sections)
    favoured = sorted(range(sections), key=lambda index: abs(2 * index - (sections - 1)))[:spare]
    return tuple(each + (index in favoured) for index in range(sections))


def section_names(sections: int, can: Abilities = SHIP) -> tuple[str, ...]:
    """Name a hull's sections, bow first."""
    if sections == 1:
        return (can.hull_word.removesuffix("s").capitalize(),)
    inner = {3: ["Middle"], 4: ["Mid-front", "Mid-back"]}.get(sections)
    names = ("Front", *(inner or (f"Section {n}" for n in range(2, sections))), "Back")
    return tuple(f"{name} wall" for name in names) if can.stand_on_land else names


class RedmoonDesign:
    """Redmoon's rules for designing a ship."""

    id = ID
    name = "Redmoon"
    book = "Redmoon Sea Rules"
    gunner_skill = "attack"
    schema = Schema(
        HullProfile,
        HelmProfile,
        WeaponProfile,
        AmmoProfile,
        RamProfile,
        CrewProfile,
        Rules,
        fitting_stats={"av": "AV", "rigging": "Rigging", "ac": "AC", "speed": "Speed"},
        stat_tables=("hull", "travel"),
        words=Vocabulary(frozenset({Topic.HELMS}), posts={Post.HELM: "Sailing master"}),
        firepower=firepower,
        attack=AttackProfile,
        actions=ActionRules,
        creatures=lambda catalog: catalog.rules(Rules).creatures.sizes,
    )

    def numbers(self) -> list[str]:
        return [read_resource(f"redmoon/{name}.toml") for name in ("rules", "parts")]

    def stats(self, outfit: Outfit) -> Stats:
        return stats_of(outfit)

    def findings(self, outfit: Outfit) -> Iterator[Finding]:
        name, hull = outfit.hull.name, outfit.hull.profile(HullProfile)
        if outfit.can.sail and hull.speed and not (hull.masts or hull.oars):
            yield impossible_hull(f"The {name} has no masts and no oars, so she cannot move.")
        if hull.rigging and not hull.masts:
            yield impossible_hull(f"The {name} has no masts, so her rigging does not count.")
        ranges = [weapon.profile(WeaponProfile).minimum_range for weapon, _ in outfit.batteries]
        nearest = min(ranges, default=table.ZERO)
        if nearest:
            yield note(
                "blind-spot",
                f"None of her weapons can fire at under {marked(nearest)} ft.",
                "A ballista would cover that.",
            )

    def travel(self, outfit: Outfit) -> tuple[Figure, Figure]:
        travel, speed = outfit.catalog.rules(Rules).travel, listed_speed(outfit)
        rate, hours = travel.feet_per_mph, travel.hours_per_day
        miles = derived(speed.value * hours // rate, speed, rate, hours)
        pace = f"in {marked(hours)} hours at {speed.value / rate:g} mph"
        return (
            Figure.of("Miles a day", (miles, pace), id="miles_a_day"),
            Figure.of("Hours a day", (hours, "hours"), id="hours_a_day"),
        )
