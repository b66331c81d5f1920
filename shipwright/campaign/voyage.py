"""How long a voyage takes, and what it costs the helm."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import Number, mark, marked
from shipwright.core.words import counted, number
from shipwright.design.parts import Helm

HOURS_IN_A_DAY = 24
_QUARTERS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}
_UPKEEP = {
    "rest": ("hour of rest", "hours of rest"),
    "souls": ("soul", "souls"),
    "blood": ("point of blood", "points of blood"),
}


@dataclass(frozen=True)
class Voyage:
    helm: Helm
    miles: int
    mph: Fraction
    pace_mark: str
    hours_a_day: int
    boosted_hours: int = 0
    boost_percent: Number | None = None

    @property
    def hours(self) -> Fraction:
        return self.miles / self.mph

    @property
    def days(self) -> int:
        """The last may be a short one."""
        return math.ceil(self.hours / self.hours_a_day)

    @property
    def upkeep(self) -> Fraction:
        """Hours of rest, or whole souls or points of blood."""
        helm = self.helm
        amount = (self.hours + self._extra_hours) * helm.upkeep_amount / helm.upkeep_hours
        return amount if helm.upkeep == "rest" else Fraction(math.ceil(amount))

    @property
    def pilots(self) -> int:
        """How many must take turns, so that each has rested by the next day."""
        if self.helm.upkeep != "rest" or self.days <= 1:
            return 1
        with_rest = self.hours_a_day * (1 + self.upkeep / self.hours)
        return math.ceil(with_rest / HOURS_IN_A_DAY)

    @property
    def time_text(self) -> str:
        return counted(self.days, "day") + self.pace_mark

    @property
    def time_working(self) -> str:
        return (
            f"{counted(self.miles, 'mile')} ÷ {written(self.mph)}{self.pace_mark} mph = "
            f"{_counted(self.hours, 'hour', 'hours')}, at {self.hours_a_day} a day"
        )

    @property
    def upkeep_text(self) -> str:
        helm = self.helm
        if helm.upkeep == "magic":
            return "Magic, from items or casters"
        house = mark(helm.upkeep_amount, helm.upkeep_hours) or self.pace_mark
        turns = f", for {self.pilots} pilots in turn" if self.pilots > 1 else ""
        return _counted(self.upkeep, *_UPKEEP[helm.upkeep], house) + turns

    @property
    def upkeep_working(self) -> str:
        helm = self.helm
        if helm.upkeep == "magic":
            return f"{helm.name}: all the way; the book prints no quantity"
        hours = _counted(self.hours, "hour", "hours")
        if self._extra_hours:
            hours = f"({hours} + {written(self._extra_hours)} for boosts)"
        per = f" ÷ {marked(helm.upkeep_hours)}" if helm.upkeep_hours != 1 else ""
        rounded = "" if helm.upkeep == "rest" else ", rounded up"
        return f"{helm.name}: {hours} × {marked(helm.upkeep_amount)}{per}{rounded}"

    @property
    def _extra_hours(self) -> Fraction:
        if self.boost_percent is None:
            return Fraction(0)
        return min(Fraction(self.boosted_hours), self.hours) * (self.boost_percent - 100) / 100


def pace(ship: FleetShip) -> tuple[Fraction, str]:
    """Miles an hour at her listed speed, and that figure's mark."""
    miles, hours = ship.built.travel or (None, None)
    if not miles or not hours or not miles.value:
        raise ShipwrightError(f"{ship.title} has no speed to travel at.")
    return Fraction(miles.value, hours.value), mark(miles)


def slowest(ships: Iterable[FleetShip]) -> FleetShip | None:
    """Of those that can move at all."""
    moving = (ship for ship in ships if ship.built.travel and ship.built.travel[0].value)
    return min(moving, key=pace, default=None)


def plan_voyage(
    ship: FleetShip,
    miles: int,
    hours_a_day: int,
    boosted_hours: int = 0,
    leader: FleetShip | None = None,
) -> Voyage:
    """She keeps the pace of `leader`, if there is one."""
    percent = ship.rules.repairs.boost_upkeep_percent(ship.built.catalog)
    helm = ship.built.known_outfit().helm
    return Voyage(helm, miles, *pace(leader or ship), hours_a_day, boosted_hours, percent)


def written(amount: Fraction) -> str:
    """As people say it: "13½", or else to two places."""
    whole, part = divmod(amount, 1)
    if not part or part in _QUARTERS:
        return (number(whole) if whole or not part else "") + _QUARTERS.get(part, "")
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".")


def _counted(amount: Fraction, one: str, several: str, house: str = "") -> str:
    return f"{written(amount)}{house} {one if 0 < amount <= 1 else several}"
