"""A voyage: how far it is, how far it has got, and what can be foreseen before setting out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shipwright.battle.state.vessel import Vessel
from shipwright.campaign.fleet_ship import HOURS_IN_A_DAY, FleetShip, crew_shortage
from shipwright.campaign.helm import Upkeep, fraction_text, upkeep, upkeep_text
from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import mark, mark_of
from shipwright.core.words import counted


@dataclass(frozen=True)
class Voyage:
    """Ships that keep together, at the pace of the slowest."""

    tags: tuple[str, ...]
    length: int
    in_days: bool = False  # or else the length is in miles
    hours_a_day: int = 8
    mending: bool = True  # their crews make repairs under way
    days_sailed: int = 0
    miles_made: int = 0

    @property
    def left(self) -> int:
        """The miles or days still to go."""
        return max(0, self.length - (self.days_sailed if self.in_days else self.miles_made))

    def measure(self, length: int) -> str:
        """Format a length in the voyage's unit, days or miles."""
        return counted(length, "day" if self.in_days else "mile")

    def days_left(self, miles_a_day: int) -> int:
        """Count the days to sail if navigation never fails. The last may be a short one."""
        return self.left if self.in_days else divided_up(self.left, miles_a_day)

    def hours_left(self, miles_a_day: int) -> int:
        hours = self.left * self.hours_a_day
        return hours if self.in_days else divided_up(hours, miles_a_day)


class Pace(NamedTuple):
    """A day's distance, with its mark and the calculation behind it."""

    miles: int  # in a day
    mark: str = ""
    working: str = ""

    @property
    def text(self) -> str:
        return f"{self.miles:,}{self.mark} {'mile' if self.miles == 1 else 'miles'} a day"


def pace(ship: FleetShip, hours_a_day: int, vessel: Vessel | None = None) -> Pace:
    """Return a ship's miles a day, as damaged. `vessel` is its state during a voyage."""
    if not ship.built.travel:
        return Pace(0)
    listed, hours = ship.built.travel
    if not hours.value:
        return Pace(0)
    speed = ship.rules.repairs.voyages.speed_fraction(vessel or ship.vessel)
    miles = math.floor(speed.share * listed.value * hours_a_day / hours.value)
    working = f"{listed.text} miles in {hours.text} hours"
    if speed.share == 1:
        return Pace(miles, mark(listed), "" if hours_a_day == hours.value else working)
    working += f" when undamaged; she has {speed.why}"
    return Pace(miles, mark(listed) or mark_of(speed.source), working)


def why_cannot_sail(ship: FleetShip, hours_a_day: int) -> str | None:
    """Say why a ship cannot sail at all, if it cannot."""
    if ship.lost:
        return "She is lost."
    if wreck := ship.rules.repairs.voyages.wreck(ship.vessel):
        return f"{wreck} She must be repaired first."
    if not ship.vessel.crew or ship.vessel.gun_hands < 0:
        return "She has too few crew to steer her."
    if pace(ship, hours_a_day).miles:
        return None
    return " ".join(["Her travel speed is 0.", *crew_shortage(ship)])


def lack_of_fuel(ship: FleetShip, cost: Upkeep, when: str = "in all") -> str | None:
    """Return a warning if the ship has too little fuel for this upkeep."""
    if cost.fuel <= ship.fuel:
        return None
    needs = upkeep_text(cost.fuel, cost.helm)
    return f"{ship.title}'s helm needs {needs} {when}, and she has {fraction_text(ship.fuel)}."


def lack_of_pilots(ship: FleetShip, cost: Upkeep) -> str | None:
    """Return a warning if the ship has too few crew to take turns at the helm."""
    if not ship.has_helm or cost.pilots * cost.helm.hands <= ship.vessel.crew:
        return None
    return f"{ship.title} has too few crew for {cost.pilots} turns at the helm each day."


@dataclass(frozen=True)
class ShipForecast:
    """One ship's costs and risks on a voyage, if navigation never fails."""

    upkeep: Upkeep
    chance: float  # of arriving afloat
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Forecast:
    """The expected length of a voyage, and each ship's costs and risks."""

    pace: Pace  # of the slowest
    days: int
    miles: int
    prospects: dict[str, ShipForecast]  # by tag


def forecast(voyage: Voyage, ships: Sequence[FleetShip]) -> Forecast:
    """Forecast the rest of a voyage, for ships that can all sail."""
    slowest = min(pace(ship, voyage.hours_a_day) for ship in ships)
    days, hours = voyage.days_left(slowest.miles), voyage.hours_left(slowest.miles)
    miles = days * slowest.miles if voyage.in_days else voyage.left
    prospects = {ship.tag: _ship_forecast(ship, voyage, hours, days) for ship in ships}
    return Forecast(slowest, days, miles, prospects)


def _ship_forecast(ship: FleetShip, voyage: Voyage, hours: int, days: int) -> ShipForecast:
    repairs, cost, warnings = ship.rules.repairs, upkeep(ship, hours, days), crew_shortage(ship)
    chance = repairs.chance_afloat(ship.vessel, days * HOURS_IN_A_DAY, voyage.mending)
    if peril := repairs.peril(ship.vessel):
        warnings.append(f"{peril} Her chance of arriving is {_likelihood(chance)}.")
    if lacking := lack_of_fuel(ship, cost) or lack_of_pilots(ship, cost):
        warnings.append(lacking)
    tasks = list(repairs.tasks(*ship.solo_fight())) if voyage.mending else []
    if tasks and all(task.refusal for task in tasks):
        warnings.append(f"Her crew cannot repair her. {tasks[0].refusal}")
    if ship.outfit.hull.coastal:
        warnings.append("She is built for the coast, and is not fit for the open sea.")
    return ShipForecast(cost, chance, tuple(warnings))


def _likelihood(chance: float) -> str:
    """Format a chance, without rounding a small one to 0% or a large one to 100%."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"
