"""The passing of days: wages add up, an unpaid month is a grievance, and helms use fuel."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import upkeep, upkeep_text
from shipwright.campaign.ledger import LAST_DAY
from shipwright.campaign.wages import monthly_wages
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted

MOST_DAYS = 365  # in one step


def advance_days(fleet: Fleet, days: int, hours_run: Mapping[str, int] | None = None) -> Fleet:
    """Move the calendar on. `hours_run` is how long each ship's helm ran, by tag."""
    if not days:
        return fleet
    if fleet.day + days > LAST_DAY:
        raise ShipwrightError(f"The calendar ends on day {LAST_DAY:,}.")
    hours = hours_run or {}
    ships = (
        ship if ship.lost else _ship_after(ship, days, hours.get(ship.tag, 0))
        for ship in fleet.ships
    )
    return replace(fleet, day=fleet.day + days, ships=tuple(ships))


def wait_days(fleet: Fleet, days: int) -> Fleet:
    """Let days pass in safety, with a row in the ledger."""
    burnt = tuple(
        f"{ship.title}'s helm takes {upkeep_text(fuel, ship.outfit.helm)}."
        for ship in fleet.afloat
        if (fuel := min(ship.fuel, upkeep(ship, 0, days).fuel))
    )
    return advance_days(fleet.with_entry(counted(days, "day passes", "days pass"), 0, burnt), days)


def _ship_after(ship: FleetShip, days: int, hours: int) -> FleetShip:
    month, wages = ship.catalog.campaign.month_days, monthly_wages(ship)
    owed = ship.wages_owed + Fraction(wages * days, month)
    unpaid_days = ship.unpaid_days + days if owed else 0
    months = _months_unpaid(unpaid_days, month) - _months_unpaid(ship.unpaid_days, month)
    return replace(
        ship,
        wages_owed=owed,
        unpaid_days=unpaid_days,
        grievances=ship.grievances + max(0, months),
        fuel=max(Fraction(0), ship.fuel - upkeep(ship, hours, days).fuel),
        boosted_hours=0,
        hours_worked=0,
    )


def _months_unpaid(days: int, month: int) -> int:
    """Count the overdue months. A month is overdue from the day after it falls due."""
    return max(0, days - 1) // month
