"""Lets the GM set any damage or count that a fleet's ship keeps between fights."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from shipwright.battle.records import condition_of
from shipwright.battle.state.vessel import Adjustable
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import fuel_name
from shipwright.core.words import sentence
from shipwright.design.schema import MOST


def lasting_adjustables(ship: FleetShip) -> list[Adjustable]:
    """List what the GM can set on a ship, with each present value."""
    lasting, trial = [], ship.solo_fight()[1]
    for adjustable in list(trial.adjustables()):
        before = condition_of(trial)
        adjustable.set(0 if adjustable.value else 1)
        if condition_of(trial) != before:
            lasting.append(adjustable)
    return [*lasting, *_campaign_adjustables(ship)]


def _campaign_adjustables(ship: FleetShip) -> Iterator[Adjustable]:
    """Yield the counts that only a fleet keeps. Each id is a field of `FleetShip`."""
    counts = {"grievances": "Grievances", "prisoners": "Prisoners"}
    if fuel := fuel_name(ship):
        counts["fuel"] = f"{sentence(fuel)} for her helm"
    if ship.rules.repairs.voyages.boost_percent(ship.catalog):
        counts["boosted_hours"] = "Boosted hours not yet paid for"
    for name, label in counts.items():
        value = int(getattr(ship, name))
        yield Adjustable(name, label, value, max(value, MOST), lambda _: None)


def set_adjustable(ship: FleetShip, adjustable_id: str, value: int) -> FleetShip:
    """Return the ship with one of its `lasting_adjustables` set to a value."""
    if any(each.id == adjustable_id for each in _campaign_adjustables(ship)):
        count: Any = Fraction(value) if adjustable_id == "fuel" else value
        return replace(ship, **{adjustable_id: count})
    vessel = ship.solo_fight()[1]
    adjustable = next(
        adjustable for adjustable in vessel.adjustables() if adjustable.id == adjustable_id
    )
    adjustable.set(max(0, min(value, adjustable.most)))
    return ship.with_state_of(vessel)
