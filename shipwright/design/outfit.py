"""A design on a known hull, and the figures that every rule set works out the same way."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import Figure, Number, by_house_rule, derived, times
from shipwright.core.words import counted
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.ids import Position
from shipwright.design.loadout import AmmoLoad
from shipwright.design.mounting import Mounting, mount
from shipwright.design.parts import Crew, Helm, Hull, Part, Size, Weapon
from shipwright.design.rule_set import DesignRules


@dataclass(frozen=True)
class Outfit:
    design: Design
    catalog: Catalog
    rules: DesignRules
    hull: Hull
    helm: Helm
    crew: Crew
    weapons: tuple[tuple[Weapon, Position], ...]
    ammo: tuple[AmmoLoad, ...]

    def name_of(self, part: Part) -> str:
        """What the active rule set's book calls the part."""
        return part.name_under(self.rules.id)

    @cached_property
    def batteries(self) -> tuple[tuple[Weapon, int], ...]:
        """Each type of weapon aboard, and how many."""
        counts = Counter(weapon.id for weapon, _ in self.weapons)
        return tuple((self.catalog.weapons[weapon], count) for weapon, count in counts.items())

    def ammo_for(self, weapon: Weapon) -> list[AmmoLoad]:
        return [load for load in self.ammo if load.weapon is weapon]

    @cached_property
    def mounting(self) -> Mounting:
        return mount(self.hull, self.weapons, self.open_slots.value)

    @cached_property
    def open_slots(self) -> Figure:
        extra = Number(self.design.extra_slots)
        return Figure.of("Open slots", (self.hull.open_slots, "hull"), (extra, "extra"))

    @cached_property
    def fixed_mounts(self) -> Figure:
        def total(size: Size) -> tuple[Number, str]:
            counts = [self.hull.mounts(size).at(position) for position in Position]
            return derived(sum(counts), *filter(None, counts)), size

        return Figure.of("Mounts", total("light"), total("heavy"))

    @property
    def armor_limit(self) -> int:
        return self.catalog.construction.armor_limit if self.hull.takes_armor else 0

    @property
    def slot_limit(self) -> int:
        return self.catalog.construction.slot_limit if self.hull.takes_slots else 0

    @cached_property
    def cargo_capacity(self) -> Figure:
        armor = times(self.catalog.construction.armor_tons, -self.design.armor)
        return Figure.of("Capacity", (self.hull.cargo, "hull"), (armor, "armor"), unit="t")

    @property
    def soldiers_share(self) -> Number:
        """Tons of the hold that her soldiers take."""
        soldiers, hull = self.design.soldiers, self.hull
        if not (soldiers and hull.soldiers_use_hold and hull.berths):
            return Number(0)
        tons = divided_up(soldiers * hull.cargo, hull.berths)
        return by_house_rule(tons, hull.cargo, hull.berths)

    @cached_property
    def cargo_used(self) -> Figure:
        design = self.design
        return Figure.of(
            "Hold used",
            (Number(design.cargo), "cargo"),
            (Number(design.stores), "repair stores"),
            (self.soldiers_share, f"for {counted(design.soldiers, 'soldier')}"),
            unit="t",
        )

    @property
    def cargo_free(self) -> int:
        return self.cargo_capacity.value - self.cargo_used.value

    @cached_property
    def hands_needed(self) -> Figure:
        helm = self.helm.hands
        if helm.source != self.rules.id:  # this book asks for no hands at the helm
            helm = by_house_rule(helm, helm)
        gun_crews = [
            (times(weapon.hands(self.rules.id), count), f"for {count} × {self.name_of(weapon)}")
            for weapon, count in self.batteries
        ]
        return Figure.of("Hands needed", (helm, "at the helm"), *gun_crews)

    @property
    def loyalty(self) -> str:
        return self.design.loyalty or self.crew.loyalty

    @property
    def expectations(self) -> str:
        return self.design.expectations or self.crew.expectations

    def skill(self, skill: str, weapon: Weapon | None = None) -> tuple[Number, str]:
        """A skill and whose it is: that weapon's gunner's, the design's, or the crew's."""
        gunner = self.design.gunners.get(weapon.id) if weapon else None
        if gunner and skill in gunner.skills:
            return Number(gunner.skills[skill]), "her gunner's own"
        if skill in self.design.skills:
            return Number(self.design.skills[skill]), "set in the design"
        return getattr(self.crew.under(self.rules.id), skill), f"{self.crew.name} crew"
