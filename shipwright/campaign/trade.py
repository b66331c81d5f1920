"""Buying, selling, and moving things between ships."""

from decimal import Decimal
from typing import NamedTuple

from shipwright.campaign.bill import bill_of
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip, crew_shortage
from shipwright.campaign.items_aboard import Hands, ItemAboard, Lot, add_cargo, items_aboard
from shipwright.campaign.wages import owed_by
from shipwright.core.arithmetic import percent_down
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import mark, percent
from shipwright.core.words import counted, number


class Valuation(NamedTuple):
    """A suggested price, and the sum behind it."""

    marks: int
    working: str
    mark: str  # of a house rule


def cargo_of(ship: FleetShip) -> list[ItemAboard]:
    """List a ship's cargo, without its supplies and people."""
    return [each for each in items_aboard(ship) if each.is_cargo]


def cargo_value(ship: FleetShip) -> int:
    return sum(each.value_of(each.amount) for each in cargo_of(ship))


def listed_value_text(marks: int) -> str:
    """Describe the value that a manifest gives for some cargo."""
    return f"listed at {number(marks)}" if marks else "with no listed value"


def cargo_summary(ship: FleetShip) -> str:
    """Describe a ship's cargo, as "30 t of cargo, listed at 900". Empty if it has none."""
    if not (cargo := cargo_of(ship)):
        return ""
    tons = sum((each.amount for each in cargo), Decimal(0))
    return f"{cargo[0].measure(tons)} of cargo, {listed_value_text(cargo_value(ship))}"


def cargo_and_prisoners(ship: FleetShip) -> list[str]:
    """Describe a ship's cargo and prisoners, in a few words each."""
    prisoners = counted(ship.prisoners, "prisoner") if ship.prisoners else ""
    return [each for each in (cargo_summary(ship), prisoners) if each]


def valuation(ship: FleetShip) -> Valuation:
    """Suggest a price for a ship with its cargo, less its repairs and the wages owed."""
    share, bill = ship.catalog.campaign.sale_percent, bill_of(ship).total
    # A line that the GM wrote on the bill, such as a discount, is no part of the ship's worth.
    new = ship.built.price - sum(line.marks for line in ship.built.design.bill)
    marks = percent_down(max(0, new - bill), share)
    worth = f"{number(new)} new"
    if bill:
        worth = f"({worth} − {number(bill)} to repair and restock)"
    working = f"{percent(share)} of {worth}"
    if cargo := cargo_value(ship):
        working += f" + {number(cargo)} for her cargo"
    if wages := owed_by(ship):
        working += f" − {number(wages)} in wages owed"
    total = max(0, marks + cargo - wages)
    return Valuation(total, f"{working} = {number(total)}", mark(share))


def sell_ship(fleet: Fleet, ship: FleetShip, marks: int) -> Fleet:
    """Sell a ship, pay off its crew and put its prisoners ashore."""
    details = [f"Suggested: {valuation(ship).working}."]
    if hands := ship.vessel.strength:
        details.append(f"{counted(hands, 'sailor')} paid off.")
    if ship.prisoners:
        details.append(f"{counted(ship.prisoners, 'prisoner')} put ashore.")
    return fleet.without(ship).with_entry(f"{ship.title} is sold", marks, tuple(details))


def buy_cargo(fleet: Fleet, ship: FleetShip, name: str, tons: Decimal, marks: int) -> Fleet:
    """Buy cargo, which is then listed at what it cost."""
    text = f"{ship.title} buys {tons.normalize():,f} t of {name}"
    return fleet.with_ship(add_cargo(ship, name, tons, marks)).with_entry(text, -marks)


def sell_item(fleet: Fleet, item: ItemAboard, amount: Decimal, marks: int) -> Fleet:
    """Sell cargo, or let prisoners go for a ransom, which may be nothing."""
    _check(item, amount)
    text = f"{item.ship.title} lets {counted(int(amount), 'prisoner')} go"
    details: tuple[str, ...] = ()
    if item.is_cargo:
        verb = "sells" if marks else "gives away"
        text = f"{item.ship.title} {verb} {item.measure(amount)} of {item.name}"
        if worth := item.value_of(amount):
            details = (f"It was {listed_value_text(worth)}.",)
    return fleet.with_ship(item.taken(amount)).with_entry(text, marks, details)


def move_item(fleet: Fleet, item: ItemAboard, amount: Decimal, to: FleetShip) -> Fleet:
    """Move an amount of something to another ship, with a row in the ledger."""
    _check(item, amount)
    if to.tag == item.ship.tag:
        raise ShipwrightError("Choose another ship to take it.")
    text = f"{item.name} from {item.ship.title} to {to.title}: {item.measure(amount)}"
    fleet = fleet.with_ship(item.given(to, amount)).with_ship(item.taken(amount))
    return fleet.with_entry(text, 0, tuple(shortage_after(item, amount)))


def shortage_after(item: ItemAboard, amount: Decimal) -> list[str]:
    """Return a warning if giving up this amount would leave the ship short of crew."""
    return crew_shortage(item.taken(amount)) if isinstance(item, Hands) else []


def _check(item: ItemAboard, amount: Decimal) -> None:
    if amount > item.amount:
        has = item.measure(item.amount)
        raise ShipwrightError(f"{item.name}: {item.ship.title} has only {has}.")
    if amount <= 0 < item.amount:  # a lot that weighs nothing goes whole
        raise ShipwrightError("Enter an amount above 0.")
    if amount % 1 and not isinstance(item, Lot):
        raise ShipwrightError(f"{item.name}: give a whole number.")
