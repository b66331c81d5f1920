"""Buying, selling, and moving things between ships."""

from decimal import Decimal
from typing import NamedTuple

from shipwright.campaign.bill import bill_of
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.holdings import Holding, Lot, holdings, loaded
from shipwright.campaign.wages import owed_by
from shipwright.core.arithmetic import percent_down
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import percent
from shipwright.core.words import counted, number


class Offer(NamedTuple):
    """A suggested price, and the sum behind it."""

    marks: int
    working: str


def cargo_of(ship: FleetShip) -> list[Holding]:
    return [each for each in holdings(ship) if each.is_cargo]


def cargo_value(ship: FleetShip) -> int:
    return sum(each.value_of(each.amount) for each in cargo_of(ship))


def offer_for(ship: FleetShip) -> Offer:
    """What she should fetch with her cargo, once her crew is paid off."""
    share, bill = ship.catalog.campaign.sale_percent, bill_of(ship).total
    marks = percent_down(max(0, ship.built.price - bill), share)
    worth = f"{number(ship.built.price)} new"
    if bill:
        worth = f"({worth} − {number(bill)} to repair and restock)"
    working = f"{percent(share)} of {worth}"
    if cargo := cargo_value(ship):
        working += f" + {number(cargo)} for her cargo"
    if wages := owed_by(ship):
        working += f" − {number(wages)} in wages owed"
    total = max(0, marks + cargo - wages)
    return Offer(total, f"{working} = {number(total)}")


def ship_sold(fleet: Fleet, ship: FleetShip, marks: int) -> Fleet:
    details = [f"Suggested: {offer_for(ship).working}."]
    if hands := ship.vessel.strength:
        details.append(f"{counted(hands, 'hand')} paid off.")
    if ship.prisoners:
        details.append(f"{counted(ship.prisoners, 'prisoner')} put ashore.")
    return fleet.without(ship).with_entry(f"{ship.title} is sold", marks, tuple(details))


def cargo_bought(fleet: Fleet, ship: FleetShip, name: str, tons: Decimal, marks: int) -> Fleet:
    """It is listed at what it cost."""
    text = f"{ship.title} buys {tons.normalize():,f} t of {name}"
    return fleet.with_ship(loaded(ship, name, tons, marks)).with_entry(text, -marks)


def holding_sold(fleet: Fleet, holding: Holding, amount: Decimal, marks: int) -> Fleet:
    """Sell cargo, or let prisoners go for a ransom, which may be nothing."""
    _check(holding, amount)
    text = f"{holding.ship.title} lets {counted(int(amount), 'prisoner')} go"
    details: tuple[str, ...] = ()
    if holding.is_cargo:
        text = f"{holding.ship.title} sells {holding.measure(amount)} of {holding.name}"
        details = (f"Listed at {number(holding.value_of(amount))}.",)
    return fleet.with_ship(holding.taken(amount)).with_entry(text, marks, details)


def moved(fleet: Fleet, holding: Holding, amount: Decimal, to: FleetShip) -> Fleet:
    _check(holding, amount)
    if to.tag == holding.ship.tag:
        raise ShipwrightError("Choose another ship to take it.")
    text = f"{holding.name} from {holding.ship.title} to {to.title}: {holding.measure(amount)}"
    return (
        fleet.with_ship(holding.given(to, amount)).with_ship(holding.taken(amount)).with_entry(text)
    )


def _check(holding: Holding, amount: Decimal) -> None:
    if amount > holding.amount:
        has = holding.measure(holding.amount)
        raise ShipwrightError(f"{holding.name}: {holding.ship.title} has only {has}.")
    if amount <= 0 < holding.amount:  # a lot that weighs nothing goes whole
        raise ShipwrightError("Say how much of it.")
    if amount % 1 and not isinstance(holding, Lot):
        raise ShipwrightError(f"{holding.name}: give a whole number.")
