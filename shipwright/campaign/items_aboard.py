"""The cargo, supplies and people that can be moved from one ship to another."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import ClassVar

from shipwright.battle.state.spec import Load
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import fuel_name
from shipwright.core.arithmetic import divided_up
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, sentence
from shipwright.design.choices.design import Goods


@dataclass(frozen=True)
class ItemAboard:
    """One kind of thing aboard one ship. Each subclass says how it is removed and added."""

    is_cargo: ClassVar[bool] = False  # to be sold, and counted in tons
    step: ClassVar[Decimal] = Decimal(1)  # the least of it that can be split off

    ship: FleetShip
    id: str
    name: str
    amount: Decimal
    unit: str = ""

    def measure(self, amount: Decimal) -> str:
        """Format an amount with this item's unit."""
        return f"{amount.normalize():,f} {self.unit}".rstrip()

    def value_of(self, amount: Decimal) -> int:
        """Return the listed value of this amount."""
        return 0

    def taken(self, amount: Decimal) -> FleetShip:
        """Return this item's ship with the amount removed."""
        raise NotImplementedError

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        """Return the other ship with the amount added. Raises if it cannot take it."""
        raise NotImplementedError

    def refusal(self, other: FleetShip, amount: Decimal) -> str | None:
        """Say why the other ship cannot take this amount, if it cannot."""
        try:
            self.given(other, amount)
        except ShipwrightError as error:
            return str(error)
        return None

    def share_that_fits(self, other: FleetShip, amount: Decimal) -> Decimal:
        """Return as much of the amount as the other ship can take."""
        if not self.refusal(other, amount):
            return amount
        steps = range(1, math.ceil(amount / self.step))
        return self.step * bisect_left(
            steps, True, key=lambda count: bool(self.refusal(other, count * self.step))
        )


def items_aboard(ship: FleetShip) -> list[ItemAboard]:
    """List everything of which a ship has some, cargo first."""
    return [each for each in _all_items(ship) if each.amount or isinstance(each, Lot)]


def _all_items(ship: FleetShip) -> Iterator[ItemAboard]:
    design, vessel = ship.built.design, ship.vessel
    for place, lot in enumerate(design.manifest):
        yield Lot(ship, f"lot/{place}", lot.name or "Cargo", lot.exact_tons, "t", place)
    yield Bulk(ship, "cargo", "Cargo", Decimal(design.cargo), "t")
    yield Stores(ship, "stores", "Repair stores", Decimal(vessel.stores), ship.catalog.money.name)
    for weapon, _ in ship.outfit.batteries:
        for load in vessel.spec.loads[weapon.id].values():
            name, left = f"{ship.outfit.name_of(weapon)}: {load.name}", vessel.shots_left(load)
            yield Shots(ship, f"shots/{load.key}", name, Decimal(left), "", weapon.id, load.ammo.id)
    yield Hands(ship, "crew", "Crew", Decimal(vessel.crew))
    yield Soldiers(ship, "soldiers", "Soldiers", Decimal(vessel.soldiers))
    yield Prisoners(ship, "prisoners", "Prisoners", Decimal(ship.prisoners))
    if fuel := fuel_name(ship):
        yield Fuel(ship, "fuel", f"{sentence(fuel)} for her helm", Decimal(math.floor(ship.fuel)))


def add_cargo(ship: FleetShip, name: str, tons: Decimal, value: int) -> FleetShip:
    """Add cargo to a ship. It joins any lot of the same name."""
    lots = list(ship.built.design.manifest)
    place = next((at for at, lot in enumerate(lots) if lot.name == name), len(lots))
    if place < len(lots):
        tons, value = tons + lots[place].exact_tons, value + lots[place].value
    return _stow(ship, manifest=_with_lot(lots, place, name, tons, value))


def _with_lot(lots: list[Goods], place: int, name: str, tons: Decimal, value: int) -> list[object]:
    return [*lots[:place], {"name": name, "tons": float(tons), "value": value}, *lots[place + 1 :]]


def _stow(ship: FleetShip, **choices: object) -> FleetShip:
    """Change what a ship carries. Raises if the hold is too small."""
    fuller = ship.with_choices(**choices)
    used, capacity = fuller.outfit.cargo_used.exact, fuller.outfit.cargo_capacity.exact
    if used > max(capacity, ship.outfit.cargo_used.exact):
        raise ShipwrightError(
            f"{ship.title} has no room: that makes {used:,} t in a hold of {max(0, capacity):,}."
        )
    return fuller


def _change_count(ship: FleetShip, tally: str, change: int) -> FleetShip:
    """Change one of a ship's counts of losses."""
    vessel = ship.solo_fight()[1]
    setattr(vessel, tally, getattr(vessel, tally) + change)
    return ship.with_state_of(vessel)


@dataclass(frozen=True)
class Lot(ItemAboard):
    """One line of the manifest. Its value is divided by weight."""

    is_cargo = True
    step = Decimal("0.01")
    place: int = 0

    def value_of(self, amount: Decimal) -> int:
        value = self.ship.built.design.manifest[self.place].value
        return value if amount >= self.amount else int(value * amount / self.amount)

    def taken(self, amount: Decimal) -> FleetShip:
        lots, place = list(self.ship.built.design.manifest), self.place
        if amount >= self.amount:
            return self.ship.with_choices(manifest=lots[:place] + lots[place + 1 :])
        name, value = lots[place].name, lots[place].value - self.value_of(amount)
        left = _with_lot(lots, place, name, self.amount - amount, value)
        return self.ship.with_choices(manifest=left)

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        name = self.ship.built.design.manifest[self.place].name
        return add_cargo(other, name, amount, self.value_of(amount))


class Bulk(ItemAboard):
    """Whole tons of cargo that have no name or value."""

    is_cargo = True

    def taken(self, amount: Decimal) -> FleetShip:
        return self.ship.with_choices(cargo=int(self.amount - amount))

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        return _stow(other, cargo=other.built.design.cargo + int(amount))


class Stores(ItemAboard):
    """Repair stores. Any beyond what the ship has used take more whole tons of its hold."""

    def taken(self, amount: Decimal) -> FleetShip:
        return _change_count(self.ship, "stores_used", int(amount))

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        ton = other.catalog.construction.stores_price
        tons = divided_up(max(0, int(amount) - other.vessel.stores_used), ton)
        other = _stow(other, stores=other.built.design.stores + tons)
        return _change_count(other, "stores_used", tons * ton - int(amount))


@dataclass(frozen=True)
class Shots(ItemAboard):
    """One kind of ammunition for one kind of weapon."""

    weapon: str = ""
    kind: str = ""

    def taken(self, amount: Decimal) -> FleetShip:
        return self._spending(self.ship, int(amount))

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        if self.weapon not in other.vessel.spec.loads:
            raise ShipwrightError(f"{other.title} has no weapon that fires it.")
        load = self._load(other)
        room = load.shots - other.vessel.shots_left(load) if load else 0
        if more := max(0, int(amount) - room):
            added = {"weapon": self.weapon, "type": self.kind, "shots": more}
            other = other.with_choices(ammo=[*other.built.design.ammo, added])
        return self._spending(other, more - int(amount))

    def _load(self, ship: FleetShip) -> Load | None:
        return ship.vessel.spec.loads[self.weapon].get(self.kind)

    def _spending(self, ship: FleetShip, shots: int) -> FleetShip:
        vessel = ship.solo_fight()[1]
        key = vessel.spec.loads[self.weapon][self.kind].key
        vessel.spent[key] = vessel.spent.get(key, 0) + shots
        return ship.with_state_of(vessel)


class Hands(ItemAboard):
    """Sailors, who serve with the skill of the crew that they join."""

    def taken(self, amount: Decimal) -> FleetShip:
        return _change_count(self.ship, "crew_lost", int(amount))

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        if amount > (room := other.vessel.crew_lost):
            places = f"places for only {counted(room, 'more sailor')}" if room else "a full crew"
            raise ShipwrightError(f"{other.title} has {places}.")
        return _change_count(other, "crew_lost", -int(amount))


class Soldiers(ItemAboard):
    def taken(self, amount: Decimal) -> FleetShip:
        return self.ship.with_choices(soldiers=self.ship.built.design.soldiers - int(amount))

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        returning = min(int(amount), other.vessel.soldiers_lost)
        soldiers = other.built.design.soldiers + int(amount) - returning
        if soldiers > max(berths := other.outfit.hull.berths, other.built.design.soldiers):
            raise ShipwrightError(f"{other.title} has berths for only {berths:,} soldiers.")
        return _change_count(_stow(other, soldiers=soldiers), "soldiers_lost", -returning)


class Prisoners(ItemAboard):
    def taken(self, amount: Decimal) -> FleetShip:
        return replace(self.ship, prisoners=self.ship.prisoners - int(amount))

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        return replace(other, prisoners=other.prisoners + int(amount))


class Fuel(ItemAboard):
    """Souls or blood for a helm."""

    def taken(self, amount: Decimal) -> FleetShip:
        return replace(self.ship, fuel=self.ship.fuel - Fraction(amount))

    def given(self, other: FleetShip, amount: Decimal) -> FleetShip:
        if fuel_name(other) != fuel_name(self.ship):
            raise ShipwrightError(f"{other.title}'s helm has no use for {fuel_name(self.ship)}.")
        return replace(other, fuel=other.fuel + Fraction(amount))
