"""A design on a known hull, and the figures that every rule set works out the same way."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from math import ceil

from shipwright.core.figure import (
    Figure,
    Number,
    Quantity,
    by_house_rule,
    derived,
    marked,
    quantity,
    times,
)
from shipwright.core.words import counted, number
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Crew, Fitting, Helm, Hull, Part, Size, Weapon
from shipwright.design.catalog.skills import skills_of
from shipwright.design.choices.abilities import FORT, SHIP, Abilities
from shipwright.design.choices.characters import Character, leader
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.loadout import AmmoLoad
from shipwright.design.evaluation.mounting import Mounting, assign_mounts
from shipwright.design.ids import Position
from shipwright.design.rule_set import DesignRules, Topic


def offer_for(catalog: Catalog, rules: DesignRules) -> Offer:
    """Return what a ship under these rules is offered. Under an unplayed book, that is all."""
    one_book = catalog.book == rules.id or not catalog.crossover
    return Offer(catalog, rules.id if one_book else None)


@dataclass(frozen=True)
class Outfit:
    """A design with its parts looked up, under one rule set."""

    design: Design
    catalog: Catalog
    rules: DesignRules
    hull: Hull
    helm: Helm
    crew: Crew
    weapons: tuple[tuple[Weapon, Position], ...]
    ammo: tuple[AmmoLoad, ...]
    fittings: tuple[tuple[Fitting, int], ...]

    @cached_property
    def offer(self) -> Offer:
        return offer_for(self.catalog, self.rules)

    @cached_property
    def can(self) -> Abilities:
        """What it can do in a fight, as a ship, a fort or a creature."""
        if self.design.creature:
            return self.design.creature.can
        return FORT if self.hull.fort else SHIP

    def shows(self, topic: Topic) -> bool:
        """Test whether to show a topic. Helms are shown for any ship that has a special one."""
        if topic is Topic.HELMS and not self.can.sail:
            return False
        if topic is Topic.HELMS and (not self.offer.in_book(self.helm) or self.helm.price != 0):
            return True
        return self.offer.shows(topic)

    def name_of(self, part: Part) -> str:
        """Return a part's name in this rule set's book."""
        return part.name_under(self.rules.id)

    @cached_property
    def batteries(self) -> tuple[tuple[Weapon, int], ...]:
        """Each type of weapon aboard, and how many."""
        counts = Counter(weapon.id for weapon, _ in self.weapons)
        weapons = {weapon.id: weapon for weapon, _ in self.weapons}
        return tuple((weapons[weapon], count) for weapon, count in counts.items())

    def ammo_for(self, weapon: Weapon) -> list[AmmoLoad]:
        return [load for load in self.ammo if load.weapon is weapon]

    @cached_property
    def mounting(self) -> Mounting:
        known = self.catalog.weapons
        wanted = [each.mount for each in self.design.placements if each.type in known]
        return assign_mounts(self.hull, self.weapons, self.open_slots.value, wanted)

    @cached_property
    def open_slots(self) -> Figure:
        extra = Number(self.design.extra_slots)
        return Figure.of(
            "Open slots", (self.hull.open_slots, "hull"), (extra, "extra"), id="open_slots"
        )

    @cached_property
    def fixed_mounts(self) -> Figure:
        def total(size: Size) -> tuple[Number, str]:
            counts = [self.hull.mounts(size).at(position) for position in Position]
            return derived(sum(counts), *filter(None, counts)), size

        label = f"{self.offer.words.mount.capitalize()}s"
        return Figure.of(label, total("light"), total("heavy"), id="mounts")

    @property
    def armor_limit(self) -> int:
        return self.catalog.construction.armor_limit if self.hull.takes_armor else 0

    @property
    def slot_limit(self) -> int:
        return self.catalog.construction.slot_limit if self.hull.takes_slots else 0

    @cached_property
    def cargo_capacity(self) -> Figure:
        armor = times(self.catalog.construction.armor_tons, -self.design.armor)
        return Figure.of(
            "Capacity", (self.hull.cargo, "hull"), (armor, "armor"), unit="t", id="cargo_capacity"
        )

    @property
    def soldiers_share(self) -> Quantity:
        """The tons of the hold that the soldiers take."""
        soldiers, hull = self.design.soldiers, self.hull
        if not (soldiers and hull.soldiers_use_hold and hull.berths):
            return Number(0)
        tons = self._rounded_up(soldiers * Decimal(str(hull.cargo)) / hull.berths)
        return quantity(tons, by_house_rule(0, hull.cargo, hull.berths).source)

    def _rounded_up(self, tons: Decimal) -> float:
        """Round a load up to whole tons, or to hundredths if the hold is not whole tons."""
        return ceil(tons * 100) / 100 if self.hull.cargo % 1 else ceil(tons)

    @cached_property
    def cargo_used(self) -> Figure:
        design = self.design
        return Figure.of(
            "Hold used",
            (quantity(self._rounded_up(design.cargo + design.manifest_tons)), "cargo"),
            (Number(design.stores), "repair stores"),
            (self.soldiers_share, f"for {counted(design.soldiers, 'soldier')}"),
            *((times(each.tons, count), self.name_of(each)) for each, count in self.fittings),
            unit="t",
            id="cargo_used",
        )

    @property
    def cargo_free(self) -> float:
        """The tons left in the hold; negative when the ship is overloaded."""
        return round(self.cargo_capacity.exact - self.cargo_used.exact, 2)

    @property
    def hold_text(self) -> str:
        """How full the hold is, or by how much the armor alone is too heavy."""
        used, capacity = self.cargo_used, self.cargo_capacity
        if capacity.value >= 0:
            return f"{marked(quantity(used.exact, used.source))} of {capacity.text}"
        return f"{number(-self.cargo_free)} t too heavy"

    @cached_property
    def wages(self) -> Figure:
        """A month's pay for the crew and soldiers, which is not part of the price."""
        wage, hands, soldiers = self.crew.wage, self.hull.total_crew, self.design.soldiers
        pay = self.catalog.construction.soldier_wage
        return Figure.of(
            "Wages a month",
            (derived(wage * hands, wage), f"for {counted(hands, 'hand')} at {marked(wage)}"),
            (times(pay, soldiers), f"for {counted(soldiers, 'soldier')} at {marked(pay)}"),
            unit=self.catalog.money.name,
            id="wages",
        )

    @cached_property
    def helm_hands(self) -> Number:
        hands = self.helm.hands if self.can.sail else Number(0)
        is_asked_for = hands.source == self.rules.id  # by this book, and not only by the other
        return hands if is_asked_for or not hands else by_house_rule(hands, hands)

    @cached_property
    def hands_needed(self) -> Figure:
        """The crew that it takes to steer and to work every weapon at once."""
        gun_crews = [
            (times(weapon.hands(self.rules.id), count), f"for {count} × {self.name_of(weapon)}")
            for weapon, count in self.batteries
        ]
        steering = "at the helm" if self.shows(Topic.HELMS) else "to steer"
        return Figure.of("Hands needed", (self.helm_hands, steering), *gun_crews, id="hands_needed")

    @property
    def loyalty(self) -> str:
        return self.design.loyalty or self.crew.loyalty

    @property
    def expectations(self) -> str:
        return self.design.expectations or self.crew.expectations

    @cached_property
    def characters(self) -> tuple[Character, ...]:
        return self.design.company

    def with_fitting_bonuses(self, figure: Figure, low: int, high: int) -> Figure:
        """Add a term for each fitting that changes a stat, keeping within `low` and `high`."""
        effects = [
            (times(bonus, count), self.name_of(fitting))
            for fitting, count in self.fittings
            if (bonus := fitting.under(self.rules.id).bonus(figure.id))
        ]
        if not effects:
            return figure
        return figure.plus(*effects).within(min(low, figure.value), max(high, figure.value))

    def who_rolls(self, skill: str, weapon: Weapon | None = None) -> Character | None:
        """Return the character who rolls a skill, at the posts that the design gives them."""
        posts = skills_of(self.rules)[skill].posts
        if not posts:
            return None
        return leader(self.characters, posts[0], skill, weapon.id if weapon else None)

    def posted_skill(self, skill: str, weapon: Weapon | None = None) -> Figure:
        """Return a skill as it is rolled: by the character at its post, else by the crew."""
        return self.skill_of(self.who_rolls(skill, weapon), skill, weapon)

    def skill_of(
        self, character: Character | None, skill: str, weapon: Weapon | None = None
    ) -> Figure:
        """Return a skill with all its terms: a character's or, for None, the crew's."""
        rules, definition = self.rules.id, skills_of(self.rules)[skill]
        figure = Figure.of(
            definition.label,
            self.own_skill(character, skill),
            *(
                (part.under(rules).bonus(skill), self.name_of(part))
                for part in (self.hull, self.helm)
            ),
            unit=definition.unit,
            is_bonus=definition.bounds.low < 0,
            id=skill,
        )
        if weapon and not weapon.is_for_size(rules):
            figure = figure.plus((weapon.under(rules).bonus(skill), self.name_of(weapon)))
        elif weapon and not (character and character.large):
            why = f"for a medium creature at a {self.name_of(weapon)}"
            figure = figure.plus((weapon.under(rules).bonus(skill), why))
        return self.with_fitting_bonuses(figure, definition.bounds.low, definition.bounds.high)

    def own_skill(self, character: Character | None, skill: str) -> tuple[Number, str]:
        """Return a skill's first term, and whose it is: a character's, design's or crew's."""
        if character and skill in character.skills:
            whose = character.name.strip() or f"the {self.offer.post_name(character.post).lower()}"
            return Number(character.skills[skill]), f"{whose}'s own"
        if skill in self.design.skills:
            return Number(self.design.skills[skill]), "set in the design"
        return getattr(self.crew.under(self.rules.id), skill), f"{self.crew.name} crew"
