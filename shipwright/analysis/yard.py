"""The designs that meet a brief."""

from collections import Counter

from shipwright.analysis.brief import Brief
from shipwright.analysis.plan import Plan
from shipwright.design.design import MOST_UPGRADES, MOST_WEAPONS, Design
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.mounting import Mounting, mount
from shipwright.design.parts import Part
from shipwright.design.ship import Ship, evaluate
from shipwright.design.table import MOST


class Yard:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.catalog = brief, brief.catalog
        catalog = self.catalog
        self._books = {brief.book, None if catalog.crossover else brief.rules} - {None}
        by_price = sorted(catalog.helms, key=lambda helm: catalog.helms[helm].price or 0)
        helms = [brief.helm] if brief.helm else by_price
        self._has_rams = self._stocks(catalog.ram)
        self.ammo = {  # the kinds for each weapon that can be had
            weapon.id: kinds
            for weapon in filter(self._stocks, catalog.weapons.values())
            if (kinds := [ammo.id for ammo in weapon.ammo.values() if self._stocks(ammo)])
        }
        self.bare = {  # every hull that can be had, with each helm she can afford, cheapest first
            hull: plans
            for hull in ([brief.hull] if brief.hull else catalog.hulls)
            if (plans := [plan for helm in helms if self.is_legal(plan := Plan(hull, helm))])
        }

    def fits(self, plan: Plan) -> bool:
        """Quick enough to ask at every purchase; `is_legal` has the last word."""
        return self._fitting(plan) is not None

    def is_legal(self, plan: Plan) -> bool:
        ship = self._fitting(plan)
        return ship is not None and ship.legal

    def mounting(self, plan: Plan) -> Mounting:
        hull = self.catalog.hulls[plan.hull]
        weapons = [(self.catalog.weapons[weapon], at) for weapon, at in plan.weapons]
        return mount(hull, weapons, hull.open_slots)

    def ship(self, plan: Plan) -> Ship:
        brief, catalog = self.brief, self.catalog
        hull, aboard = catalog.hulls[plan.hull], Counter(weapon for weapon, _ in plan.weapons)
        design = Design.model_validate(
            {
                "name": f"{hull.name} against {brief.rivals[0].name}"[:LONGEST_NAME],
                "rules": brief.rules,
                "house": catalog.house.title,
                "budget": brief.budget,
                "crew": brief.crew,
                "hull": plan.hull,
                "helm": plan.helm,
                "armor": plan.armor,
                "ram": plan.ram,
                "stores": plan.stores,
                "extra_slots": self._extra_slots(plan),
                "weapons": [
                    {"type": weapon, "position": at, "count": count}
                    for (weapon, at), count in Counter(plan.weapons).items()
                ],
                "ammo": [
                    {
                        "weapon": weapon,
                        "type": kind,
                        "shots": self._whole_packs(weapon, kind, shots),
                    }
                    for weapon, kind in sorted(plan.ammo)
                    if (shots := plan.shots * aboard[weapon])
                ],
            }
        )
        return evaluate(design, catalog)

    def _fitting(self, plan: Plan) -> Ship | None:
        upgrades = max(plan.armor, self._extra_slots(plan))
        if len(plan.weapons) > MOST_WEAPONS or upgrades > MOST_UPGRADES:
            return None
        ship = self.ship(plan)
        outfit = ship.known_outfit()
        is_within = (
            ship.bill.complete
            and ship.price <= self.brief.budget
            and outfit.cargo_free >= self.brief.free_cargo
            and plan.armor <= outfit.armor_limit
            and ship.design.extra_slots <= outfit.slot_limit
            and (not plan.ram or (self._has_rams and outfit.hull.takes_ram))
            and self._is_allowed(outfit.hull)
            and self._is_allowed(outfit.helm)
        )
        return ship if is_within else None

    def _extra_slots(self, plan: Plan) -> int:
        return sum(each.mount == "none" for each in self.mounting(plan).weapons)

    def _whole_packs(self, weapon: str, kind: str, shots: int) -> int:
        return min(shots + -shots % self.catalog.weapons[weapon].ammo[kind].pack, MOST)

    def _stocks(self, part: Part) -> bool:
        """A part with no price would be a bargain that no GM meant to offer."""
        return getattr(part, "price", None) is not None and self._is_allowed(part)

    def _is_allowed(self, part: Part) -> bool:
        return not any(part.under(book).crossover for book in self._books if book)
