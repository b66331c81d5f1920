"""Paying the crews: their wages, and shares of plunder."""

import math
from dataclasses import replace
from fractions import Fraction

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.loyalty import aggrieved
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, number


def monthly_wages(ship: FleetShip) -> int:
    """A month's pay for the hands and soldiers who are aboard now."""
    vessel, soldier = ship.vessel, ship.catalog.construction.soldier_wage
    return vessel.crew * ship.outfit.crew.wage + vessel.soldiers * soldier


def owed_by(ship: FleetShip) -> int:
    """What her people have earned since they were last paid, rounded up."""
    return math.ceil(ship.wages_owed)


def wages_owed(fleet: Fleet) -> int:
    return sum(map(owed_by, fleet.afloat))


def payday(fleet: Fleet) -> int:
    """The day on which wages fall due, or fell due: a month after the oldest were begun."""
    longest = max((ship.unpaid_days for ship in fleet.afloat), default=0)
    return fleet.day - longest + fleet.catalog.campaign.month_days


def wages_paid(fleet: Fleet) -> Fleet:
    """Pay every crew up to today."""
    owing, total = [ship for ship in fleet.afloat if ship.wages_owed], wages_owed(fleet)
    if not owing:
        raise ShipwrightError("No wages are owed.")
    details = tuple(
        f"{ship.title}: {number(owed_by(ship))} for {counted(ship.unpaid_days, 'day')}; "
        f"a month now costs {number(monthly_wages(ship))}"
        for ship in owing
    )
    for ship in owing:
        fleet = fleet.with_ship(replace(ship, wages_owed=Fraction(0), unpaid_days=0))
    return fleet.with_entry("Wages", -total, details)


def hands_aboard(fleet: Fleet) -> int:
    return sum(ship.vessel.strength for ship in fleet.afloat)


def shared_out(fleet: Fleet, marks: int) -> Fleet:
    """Share plunder among all hands, which strikes a grievance in each ship that has any."""
    hands = hands_aboard(fleet)
    if not hands or marks <= 0:
        raise ShipwrightError("A share-out needs a sum, and a crew to share it.")
    details = [f"Among {counted(hands, 'hand')}: about {marks / hands:,.1f} each."]
    for ship in fleet.afloat:
        if ship.grievances and ship.vessel.strength:
            fleet = fleet.with_ship(aggrieved(ship, -1))
            details.append(f"{ship.title}'s crew forgets a grievance.")
    return fleet.with_entry("Plunder shared out", -marks, tuple(details))
