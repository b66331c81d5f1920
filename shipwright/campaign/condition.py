"""The state that a fleet's ship is in: to read, to print, and for the GM to set."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from shipwright.battle.fight import Fight
from shipwright.battle.records import condition_of
from shipwright.battle.vessel import Adjustable, Vessel
from shipwright.battle.view import Card, Meter
from shipwright.campaign.bill import tons_of_stores
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import fuel_name
from shipwright.campaign.rule_set import CampaignRules
from shipwright.core.words import sentence
from shipwright.design.table import MOST
from shipwright.sheet.condition import SheetCondition


def card(ship: FleetShip) -> Card:
    return _card(ship.rules, *ship.alone())


def _card(rules: CampaignRules, fight: Fight, vessel: Vessel) -> Card:
    """Her card in a fight, without the bare facts of where she is on a board."""
    whole = rules.battle.view.card(fight, vessel)
    return replace(whole, statuses=tuple(each for each in whole.statuses if each.why))


def summary(ship: FleetShip) -> str:
    if ship.lost or not ship.is_damaged:
        return "lost" if ship.lost else "undamaged"
    hers = card(ship)
    is_hit = any(box.fill for box in hers.boxes) or any(bar.left < bar.full for bar in hers.meters)
    return hers.summary if is_hit else "hull sound, other damage"


def supplies(ship: FleetShip) -> Iterator[Meter]:
    vessel = ship.vessel
    spec = vessel.spec
    yield Meter("Crew", vessel.crew, spec.total_crew, "too few" if vessel.short_of_crew else "")
    if spec.soldiers:
        yield Meter("Soldiers", vessel.soldiers, spec.soldiers)
    if spec.stores:
        label = f"Stores ({tons_of_stores(vessel, vessel.stores):,g} t)"
        yield Meter(label, vessel.stores, spec.stores)
    for weapon, _ in spec.outfit.batteries:
        for load in spec.loads[weapon.id].values():
            label = f"{load.name} ({spec.outfit.name_of(weapon)})"
            yield Meter(label, vessel.shots_left(load), load.shots)


def sheet_condition(ship: FleetShip) -> SheetCondition:
    return vessel_condition(ship.rules, *ship.alone())


def vessel_condition(rules: CampaignRules, fight: Fight, vessel: Vessel) -> SheetCondition:
    """Her present state for a sheet. The remarks give the speeds and checks that have fallen."""
    damage = rules.repairs.sheet_condition(vessel)
    remarks = [
        f"{status.label} now: {status.text} · {status.why}"
        for status in _card(rules, fight, vessel).statuses
        if status.is_bad
    ]
    return replace(
        damage,
        name=vessel.name,
        shots={
            (weapon, kind): vessel.shots_left(load)
            for weapon, loads in vessel.spec.loads.items()
            for kind, load in loads.items()
        },
        stores=tons_of_stores(vessel, vessel.stores),
        crew=vessel.crew,
        soldiers=vessel.soldiers,
        remarks=[*remarks, *damage.remarks],
    )


def lasting_adjustables(ship: FleetShip) -> list[Adjustable]:
    """Of all that the GM can set in a fight, what she would keep after it. To read only."""
    lasting, trial = [], ship.alone()[1]
    for adjustable in list(trial.adjustables()):
        before = condition_of(trial)
        adjustable.set(0 if adjustable.value else 1)
        if condition_of(trial) != before:
            lasting.append(adjustable)
    return [*lasting, *_campaign_adjustables(ship)]


def _campaign_adjustables(ship: FleetShip) -> Iterator[Adjustable]:
    """What only a fleet keeps count of. Each id is a field of the ship."""
    counts = {"grievances": "Grievances", "prisoners": "Prisoners"}
    if fuel := fuel_name(ship):
        counts["fuel"] = f"{sentence(fuel)} for her helm"
    if ship.rules.repairs.voyages.boost_percent(ship.catalog):
        counts["boosted_hours"] = "Boosted hours to make good"
    for name, label in counts.items():
        value = int(getattr(ship, name))
        yield Adjustable(name, label, value, max(value, MOST), lambda _: None)


def adjusted(ship: FleetShip, adjustable_id: str, value: int) -> FleetShip:
    if any(each.id == adjustable_id for each in _campaign_adjustables(ship)):
        count: Any = Fraction(value) if adjustable_id == "fuel" else value
        return replace(ship, **{adjustable_id: count})
    vessel = ship.alone()[1]
    adjustable = next(
        adjustable for adjustable in vessel.adjustables() if adjustable.id == adjustable_id
    )
    adjustable.set(max(0, min(value, adjustable.most)))
    return ship.as_she_is(vessel)
