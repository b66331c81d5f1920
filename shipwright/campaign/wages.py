"""Paying the crews: their wages, and shares of plunder."""

import math
from dataclasses import replace
from fractions import Fraction

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.loyalty import add_grievances
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import Number, marked
from shipwright.core.words import counted, number


def monthly_wages(ship: FleetShip) -> int:
    """Return a month's pay for the sailors and soldiers who are aboard now."""
    return sum(count * wage for count, _, wage in _payroll(ship))


def _payroll(ship: FleetShip) -> list[tuple[int, str, Number]]:
    """List the number of each kind of person aboard, and the wage of one."""
    people = (
        (ship.vessel.crew, "sailor", ship.outfit.crew.wage),
        (ship.vessel.soldiers, "soldier", ship.catalog.construction.soldier_wage),
    )
    return [each for each in people if each[0]]


def owed_by(ship: FleetShip) -> int:
    """Return what a ship's people have earned since they were last paid, rounded up."""
    return math.ceil(ship.wages_owed)


def wages_owed(fleet: Fleet) -> int:
    return sum(map(owed_by, fleet.afloat))


def payday(fleet: Fleet) -> int:
    """Return the day on which wages are due: a month after the earliest unpaid day of any crew."""
    longest = max((ship.unpaid_days for ship in fleet.afloat), default=0)
    return fleet.day - longest + fleet.catalog.campaign.month_days


def pay_wages(fleet: Fleet) -> Fleet:
    """Pay every crew up to today."""
    owing, total = [ship for ship in fleet.afloat if ship.wages_owed], wages_owed(fleet)
    if not owing:
        raise ShipwrightError("No wages are owed.")
    details = tuple(map(_wage_slip, owing))
    for ship in owing:
        fleet = fleet.with_ship(replace(ship, wages_owed=Fraction(0), unpaid_days=0))
    return fleet.with_entry("Wages", -total, details)


def _wage_slip(ship: FleetShip) -> str:
    """Explain the wages that one ship's crew is owed."""
    days, month = ship.unpaid_days, ship.catalog.campaign.month_days
    rate = " + ".join(f"{counted(n, noun)} × {marked(wage)}" for n, noun, wage in _payroll(ship))
    slip = f"{ship.title}: {number(owed_by(ship))} for {counted(days, 'day')}"
    slip += f", at {rate or 'nothing'} for {marked(month)} days"
    if ship.wages_owed != Fraction(monthly_wages(ship) * days, month):
        return f"{slip}; her crew was another size for part of that time"
    return slip if ship.wages_owed == owed_by(ship) else f"{slip}, rounded up"


def hands_aboard(fleet: Fleet) -> int:
    return sum(ship.vessel.strength for ship in fleet.afloat)


def share_plunder(fleet: Fleet, marks: int) -> Fleet:
    """Share money among all the crews. Each crew that has a grievance loses one."""
    hands = hands_aboard(fleet)
    if not hands or marks <= 0:
        raise ShipwrightError("To share plunder, enter an amount. The fleet must also have a crew.")
    details = [f"Among {counted(hands, 'sailor')}: about {marks / hands:,.1f} each."]
    for ship in fleet.afloat:
        if ship.grievances and ship.vessel.strength:
            fleet = fleet.with_ship(add_grievances(ship, -1))
            details.append(f"{ship.title}'s crew forgets a grievance.")
    return fleet.with_entry("Plunder shared out", -marks, tuple(details))
