"""What running a helm costs: a pilot's rest, blood, souls or magic."""

import math
from dataclasses import dataclass
from fractions import Fraction

from shipwright.campaign.fleet_ship import HOURS_IN_A_DAY, FleetShip
from shipwright.core.figure import mark, marked
from shipwright.core.words import number
from shipwright.design.catalog.parts import Helm

FUELS = ("souls", "blood")  # the kinds of upkeep that must be carried aboard
_QUARTERS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}
_UNITS = {
    "rest": ("hour of rest", "hours of rest"),
    "souls": ("soul", "souls"),
    "blood": ("point of blood", "points of blood"),
}


@dataclass(frozen=True)
class Upkeep:
    """A helm's cost for some hours of running, over some days of the calendar."""

    helm: Helm
    hours: int
    days: int
    boost_hours: Fraction = Fraction(0)  # what boosts add, in hours of running

    @property
    def amount(self) -> Fraction:
        """Hours of rest, souls or points of blood."""
        hours = self._hours_counted + self.boost_hours
        return hours * self.helm.upkeep_amount / self.helm.upkeep_hours

    @property
    def fuel(self) -> Fraction:
        """The souls or blood that must be aboard."""
        return self.amount if self.helm.upkeep in FUELS else Fraction(0)

    @property
    def pilots(self) -> int:
        """The number of pilots who must take turns, so that each is rested by the next day."""
        if self.helm.upkeep != "rest" or self.days <= 1:
            return 1
        return math.ceil((self.hours + self.amount) / (self.days * HOURS_IN_A_DAY))

    @property
    def text(self) -> str:
        helm = self.helm
        if helm.upkeep == "magic":
            return "magic, from items or casters"
        turns = f", for {self.pilots} pilots in turn" if self.pilots > 1 else ""
        return upkeep_text(self.amount, helm, mark(helm.upkeep_amount, helm.upkeep_hours)) + turns

    @property
    def working(self) -> str:
        """The calculation behind `amount`, as text."""
        helm = self.helm
        if helm.upkeep == "magic":
            return f"{helm.name}: all the way; the book prints no quantity"
        hours = f"{number(self._hours_counted)} hours"
        if self.boost_hours:
            hours = f"({hours} + {fraction_text(self.boost_hours)} for boosts)"
        per = f" ÷ {marked(helm.upkeep_hours)}" if helm.upkeep_hours != 1 else ""
        always = ", running or not" if helm.upkeep == "souls" else ""
        return f"{helm.name}: {hours} × {marked(helm.upkeep_amount)}{per}{always}"

    @property
    def _hours_counted(self) -> int:
        return self.days * HOURS_IN_A_DAY if self.helm.upkeep == "souls" else self.hours


def upkeep(ship: FleetShip, hours: int, days: int) -> Upkeep:
    """Return the cost of running a ship's helm, including any boosts not yet paid for."""
    extra = Fraction(0)
    if ship.boosted_hours and (percent := ship.rules.repairs.voyages.boost_percent(ship.catalog)):
        extra = Fraction(ship.boosted_hours * max(0, percent - 100), 100)
    return Upkeep(ship.outfit.helm, hours, days, extra)


def fuel_name(ship: FleetShip) -> str:
    """Name the fuel of a ship's helm: "souls", "points of blood", or "" for none."""
    kind = ship.outfit.helm.upkeep
    return _UNITS[kind][1] if kind in FUELS else ""


def upkeep_text(amount: Fraction, helm: Helm, house: str = "") -> str:
    """Format an amount of a helm's upkeep: "2½ souls"."""
    one, several = _UNITS[helm.upkeep]
    return f"{fraction_text(amount)}{house} {one if 0 < amount <= 1 else several}"


def fraction_text(amount: Fraction) -> str:
    """Write an amount as people say it, "13½", or else to two places."""
    whole, part = divmod(amount, 1)
    if not part or part in _QUARTERS:
        return (number(whole) if whole or not part else "") + _QUARTERS.get(part, "")
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".")
