"""Rebuilding a fleet's ship to a changed design."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from shipwright.campaign.bill import bill_of
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import fuel_name
from shipwright.core.arithmetic import percent_down
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, number
from shipwright.design.choices.design import MOODS, Design
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.evaluation.pricing import Bill, Item
from shipwright.design.ship import Ship, evaluate


@dataclass(frozen=True)
class Refit:
    """A planned change of design, with the parts that it adds and removes."""

    ship: FleetShip
    built: Ship
    added: Bill
    removed: Bill  # at what the parts cost new
    used_up: int  # of that: what was fired, used or destroyed, and so fetches nothing
    free: tuple[str, ...]  # the changes that have no price

    @property
    def changes_nothing(self) -> bool:
        return self.built.design in (self.ship.built.design, self.ship.design)

    def sale(self, percent: int) -> int:
        """Return what the removed parts sell for. Neither book has a rate, so the GM sets it."""
        return percent_down(max(0, self.removed.total - self.used_up), percent)

    def cost(self, sale_percent: int = 0) -> int:
        """Return the price of the added parts, less the sale of the removed ones."""
        return refit_cost(self.ship.built, self.built) - self.sale(sale_percent)


def refit_cost(was: Ship, now: Ship) -> int:
    """Return the cost of rebuilding one ship as the other, with nothing for removed parts."""
    return _surplus(now.items, was.items).total


def with_own_characters(ship: FleetShip, design: Design) -> Design:
    """Put a ship's characters aboard a design, unless it has its own version of any of them."""
    aboard = ship.built.design.company
    if not aboard or _names(ship.built.design) & _names(design):
        return design
    return design.with_company(aboard)


def plan_refit(ship: FleetShip, design: Design) -> Refit:
    """Work out a refit to a design. Raises if the design has another hull."""
    was = ship.built
    # These belong to the ship and its people, whatever its design.
    kept = {mood: getattr(design, mood) or getattr(was.design, mood) for mood in MOODS}
    planned = design.changed(**kept, manifest=was.design.manifest)
    built = evaluate(planned, was.catalog, was.rules.id)
    if design.hull != was.design.hull:
        raise ShipwrightError(
            f"A refit keeps the hull. {ship.title} has the hull {was.hull_name}, and this design "
            f"has the hull {built.hull_name}."
        )
    added, removed = _surplus(built.items, was.items), _surplus(was.items, built.items)
    used_up = max(0, bill_of(ship).total - bill_of(ship.with_build(built)).total)
    free = tuple(_free_changes(was.known_outfit(), built.known_outfit()))
    return Refit(ship, built, added, removed, used_up, free)


def apply_refit(fleet: Fleet, refit: Refit, sale_percent: int = 0) -> Fleet:
    """Rebuild the ship, and charge the cost to the ledger."""
    details = [f"Added {line.spelt_out}" for line in refit.added.lines]
    details += [f"Removed {line.spelt_out}" for line in refit.removed.lines]
    if refit.used_up and sale_percent:
        details.append(f"Fired, used or destroyed, and so not sold: {number(refit.used_up)}")
    if sale := refit.sale(sale_percent):
        details.append(f"Removed parts sold at {sale_percent}%: {number(sale)}")
    ship = replace(refit.ship, name=refit.ship.title).with_build(refit.built)
    if ship.fuel and (fuel := fuel_name(refit.ship)) != fuel_name(ship):
        details.append(f"Her new helm has no use for the {fuel} that she had aboard.")
        ship = replace(ship, fuel=Fraction(0))
    return fleet.with_ship(ship).with_entry(
        f"{ship.title}: refit", -refit.cost(sale_percent), (*details, *refit.free)
    )


def _surplus(items: Sequence[Item], others: Sequence[Item]) -> Bill:
    """Make a bill for the parts that the first list has more of than the second."""
    counts = {item.key: item.count for item in others}
    more = ((item, item.count - counts.get(item.key, 0)) for item in items)
    return Bill(tuple(item.line(count) for item, count in more if count > 0))


def _names(design: Design) -> set[str]:
    return {each.name.strip() for each in design.company} - {""}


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
    if (was.company, was.skills) != (now.company, now.skills):
        yield "Characters or skills changed"
    if leaving := sorted(_names(was) - _names(now)):
        yield f"No longer aboard: {listed(leaving)}"
