"""A design, evaluated: the one result that the window, the sheet and the fight all read."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import HOUSE, Figure
from shipwright.core.words import listed, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.checks.findings import Finding, Severity
from shipwright.design.checks.limits import budget_findings, outfit_findings
from shipwright.design.checks.rule_differences import rule_findings
from shipwright.design.checks.unknown_parts import unknown_parts
from shipwright.design.choices.abilities import SHIP, Abilities
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules.embedded import catalog_for
from shipwright.design.evaluation.creature_parts import creature_loadout
from shipwright.design.evaluation.firepower import broadside
from shipwright.design.evaluation.loadout import look_up
from shipwright.design.evaluation.outfit import Outfit, offer_for
from shipwright.design.evaluation.pricing import Bill, Item, items_of
from shipwright.design.rule_set import DesignRules, StatBlock


@dataclass(frozen=True)
class Ship:
    """A priced design. Findings and stats are computed on first use, so listing ships is cheap."""

    design: Design
    catalog: Catalog
    rules: DesignRules
    items: tuple[Item, ...]
    outfit: Outfit | None  # None, like `stats`, when the hull is unknown

    @property
    def name(self) -> str:
        return self.design.name if self.design.name.strip() else self.hull_name

    @property
    def hull_name(self) -> str:
        return self.outfit.hull.name if self.outfit else self.design.hull

    @property
    def can(self) -> Abilities:
        return self.outfit.can if self.outfit else SHIP

    @property
    def offer(self) -> Offer:
        return offer_for(self.catalog, self.rules)

    @property
    def suits_any_book(self) -> bool:
        """Whether this is a fort or creature that has these rules only as the default."""
        is_default = self.rules.id == (self.catalog.book or next(iter(self.catalog.rule_sets)))
        return is_default and not own_book(self.design, self.catalog)

    def suits(self, offer: Offer) -> bool:
        """Test whether the ship and all its parts are from the book that a table plays."""
        parts = (item.part for item in self.items if item.part)
        return offer.book in (None, self.rules.id) and all(map(offer.in_book, parts))

    @cached_property
    def bill(self) -> Bill:
        return Bill(tuple(item.line() for item in self.items))

    @property
    def price(self) -> int:
        return self.bill.total

    @property
    def legal(self) -> bool:
        return all(finding.severity is not Severity.ERROR for finding in self.findings)

    @cached_property
    def stats(self) -> StatBlock | None:
        return self.rules.stats(self.outfit) if self.outfit else None

    @cached_property
    def broadside(self) -> Figure | None:
        return broadside(self.outfit, self.stats.deck) if self.outfit and self.stats else None

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """Errors first, then warnings, then notes. A creature is built to no limits."""
        if self.design.creature:
            return ()
        found = [*unknown_parts(self.design, look_up(self.design, self.catalog).unknown)]
        if self.outfit:
            found += [*outfit_findings(self.outfit), *self.rules.findings(self.outfit)]
        found += budget_findings(self.design, self.bill, self.catalog)
        found += rule_findings(self.design, self.catalog, self.rules.id, self.items)
        found = [finding.after_waivers(self.design) for finding in found]
        return tuple(sorted(found, key=lambda finding: list(Severity).index(finding.severity)))

    @cached_property
    def travel(self) -> tuple[Figure, Figure] | None:
        """Miles a day and hours a day, from the first book that has travel speeds."""
        for rules in (self.rules, *self.catalog.rule_sets.values()):
            if self.outfit and self.can.sail and (pace := rules.travel(self.outfit)):
                return pace
        return None

    def known_outfit(self) -> Outfit:
        """Return the outfit, or raise `ShipwrightError` if the hull is unknown."""
        if self.outfit is None:
            raise ShipwrightError(
                f"{quoted(self.name)} has an unknown hull, {quoted(self.design.hull)}."
                " Choose another, or load the custom rules that she was built under."
            )
        return self.outfit

    def as_json(self) -> dict[str, Any]:
        """Return the object that `shipwright check --json` prints."""
        return {
            "name": self.name,
            "rules": self.rules.id,
            "legal": self.legal,
            "price": self.price,
            "price_complete": self.bill.complete,
            "price_lines": [
                {
                    "label": line.label,
                    "marks": line.marks,
                    "source": line.origin if line.origin in self.catalog.rule_sets else HOUSE,
                }
                for line in self.bill.lines
            ],
            "wages": self.outfit.wages.value if self.outfit else None,
            "findings": [
                {
                    "code": finding.code,
                    "severity": finding.severity.value,
                    "message": finding.message,
                    "waived": finding.waived,
                }
                for finding in self.findings
            ],
            "stats": self._stats_as_json(),
        }

    def _stats_as_json(self) -> dict[str, object] | None:
        if not self.outfit or not self.stats:
            return None
        return {
            "cargo_capacity": self.outfit.cargo_capacity.exact,
            "cargo_used": self.outfit.cargo_used.exact,
            "open_slots": self.outfit.open_slots.value,
            "open_slots_used": self.outfit.mounting.slots_needed,
            "hands_needed": self.outfit.hands_needed.value,
            **self.stats.as_json(),
        }


def evaluate(design: Design, catalog: Catalog, rules: str | None = None) -> Ship:
    """Price and check a design under `rules`: by default its own, else its hull's book."""
    catalog = catalog_for(design, catalog)
    book = rules or own_book(design, catalog) or catalog.book or next(iter(catalog.rule_sets))
    active = rule_set_named(book, catalog)
    items: tuple[Item, ...]
    if design.creature:
        loadout, items = creature_loadout(design.creature, catalog, active), ()
    else:
        loadout = look_up(design, catalog)
        items = items_of(design, loadout, offer_for(catalog, active), active.id)
    hull, helm = loadout.hull, loadout.helm
    outfit = None
    if hull and helm:
        outfit = Outfit(
            design,
            catalog,
            active,
            hull,
            helm,
            loadout.crew,
            loadout.weapons,
            loadout.ammo,
            loadout.fittings,
        )
    return Ship(design, catalog, active, items, outfit)


def own_book(design: Design, catalog: Catalog) -> str | None:
    """Return the rule set that a design names, else its hull's. Forts and creatures have none."""
    hull = catalog.hulls.get(design.hull)
    return design.rules or (hull.book if hull and not hull.fort else None)


def rule_set_named(rules: str, catalog: Catalog) -> DesignRules:
    """Return the rule set with this id, or raise `ShipwrightError`."""
    if rules not in catalog.rule_sets:
        known = listed(map(quoted, catalog.rule_sets), "or")
        raise ShipwrightError(f'"rules" must be {known}, not {quoted(rules)}.')
    return catalog.rule_sets[rules]
