"""Rebuilding a fleet's ship to a changed design."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.arithmetic import percent_down
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import Number
from shipwright.core.words import number
from shipwright.design.design import MOODS, Design
from shipwright.design.outfit import Outfit
from shipwright.design.pricing import Bill, price_line
from shipwright.design.ship import Ship, evaluate


class _Part(NamedTuple):
    label: str
    price: Number | None
    unit: str = ""


@dataclass(frozen=True)
class Refit:
    ship: FleetShip
    built: Ship
    added: Bill
    removed: Bill  # at what the parts cost new
    free: tuple[str, ...]  # the changes that have no price

    @property
    def changes_nothing(self) -> bool:
        return self.built.design == self.ship.built.design

    def sale(self, percent: int) -> int:
        """Neither book buys parts back, so what they fetch is the GM's call."""
        return percent_down(self.removed.total, percent)

    def cost(self, sale_percent: int = 0) -> int:
        return self.added.total - self.sale(sale_percent)


def plan_refit(ship: FleetShip, design: Design) -> Refit:
    was = ship.built
    # These belong to the vessel and her people, whatever plan she is built to.
    kept = {mood: getattr(design, mood) or getattr(was.design, mood) for mood in MOODS}
    built = evaluate(design.changed(**kept), was.catalog, was.rules.id)
    if design.hull != was.design.hull:
        raise ShipwrightError(
            f"A refit keeps the hull. {ship.title} has the hull {was.hull_name}, and this design "
            f"has the hull {built.hull_name}."
        )
    old, new = was.known_outfit(), built.known_outfit()
    before, after = _parts(old), _parts(new)
    free = tuple(_free_changes(old, new))
    return Refit(ship, built, _bill(after - before), _bill(before - after), free)


def refitted(fleet: Fleet, refit: Refit, sale_percent: int = 0) -> Fleet:
    details = [f"Added {line.spelt_out}" for line in refit.added.lines]
    details += [f"Removed {line.spelt_out}" for line in refit.removed.lines]
    if sale := refit.sale(sale_percent):
        details.append(f"Removed parts sold at {sale_percent}%: {number(sale)}")
    ship = replace(refit.ship, name=refit.ship.title).rebuilt(refit.built)
    return fleet.with_ship(ship).with_entry(
        f"{ship.title}: refit", -refit.cost(sale_percent), (*details, *refit.free)
    )


def _parts(outfit: Outfit) -> Counter[_Part]:
    design, catalog, name = outfit.design, outfit.catalog, outfit.name_of
    prices = catalog.construction
    parts = Counter({_Part(name(outfit.helm), outfit.helm.price): int(outfit.helm.price != 0)})
    parts[_Part("Armor upgrades", prices.armor_price)] = design.armor
    parts[_Part("Extra slots", prices.slot_price)] = design.extra_slots
    parts[_Part(name(catalog.ram), catalog.ram.price)] = design.ram
    for weapon, count in outfit.batteries:
        parts[_Part(name(weapon), weapon.price)] += count
    for load in outfit.ammo:
        label = f"{name(load.weapon)}: {name(load.ammo)}"
        parts[_Part(label, load.ammo.price, "pack")] += load.packs
    parts[_Part("Repair stores", prices.stores_price, "ton")] = design.stores
    return parts


def _bill(parts: Counter[_Part]) -> Bill:
    return Bill(
        tuple(price_line(part.label, part.price, n, part.unit) for part, n in parts.items())
    )


def _free_changes(old: Outfit, new: Outfit) -> Iterator[str]:
    was, now = old.design, new.design
    for weapon, count in new.batteries:
        stay = sum(
            min(each.count, was.weapon_count(weapon.id, each.position))
            for each in now.weapons
            if each.type == weapon.id
        )
        if moved := min(count, was.weapon_count(weapon.id)) - stay:
            yield f"{moved} × {new.name_of(weapon)} moved"
    for label, before, after in (
        ("Crew", old.name_of(old.crew), new.name_of(new.crew)),
        ("Cargo", f"{was.cargo:,} t", f"{now.cargo:,} t"),
        ("Soldiers", number(was.soldiers), number(now.soldiers)),
    ):
        if before != after:
            yield f"{label}: {before} → {after}"
    if (was.officers, was.skills, was.gunners) != (now.officers, now.skills, now.gunners):
        yield "Officers or skills changed"
