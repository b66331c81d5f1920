"""The condition of a fleet's ship, as text, meters and marks for a sheet."""

from collections.abc import Iterator
from dataclasses import replace

from shipwright.battle.display import Card, Meter
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.campaign.bill import tons_of_stores
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.rule_set import CampaignRules
from shipwright.campaign.trade import cargo_of
from shipwright.core.words import counted, listed
from shipwright.sheet.condition import SheetCondition
from shipwright.view.viewpoint import troubles_of


def card(ship: FleetShip) -> Card:
    """Return the ship's card, as a fight would show it."""
    return _card(ship.rules, *ship.solo_fight())


def _card(rules: CampaignRules, fight: Fight, vessel: Vessel) -> Card:
    """Return a vessel's card, without the statuses that only give its place on a board."""
    whole = rules.battle.view.card(fight, vessel)
    return replace(whole, statuses=tuple(each for each in whole.statuses if each.why))


def summary(ship: FleetShip) -> str:
    """Describe a ship's hull damage in a few words."""
    if ship.lost:
        return "lost"
    if not ship.is_damaged:
        return "undamaged"
    status = card(ship)
    is_hit = any(box.fill for box in status.boxes) or any(
        bar.left < bar.full for bar in status.meters
    )
    return status.summary if is_hit else "damaged, but not the hull"


def state_of(ship: FleetShip) -> str:
    """Describe a ship's hull damage and anything else that is wrong with it."""
    if ship.lost:
        return summary(ship)
    return ", ".join([summary(ship), *troubles_of(card(ship), burning=False)])


def lost_with(ship: FleetShip) -> str:
    """Write a sentence on the people and cargo that were lost with a ship, if any."""
    people = ((ship.vessel.strength, "sailor"), (ship.prisoners, "prisoner"))
    aboard = [counted(count, noun) for count, noun in people if count]
    lost = listed([*aboard, "her cargo"] if cargo_of(ship) else aboard)
    return f" Lost with her: {lost}." if lost else ""


def supplies(ship: FleetShip) -> Iterator[Meter]:
    """Yield a meter for the crew, the soldiers, the stores and each kind of ammunition."""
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
    """Return a fleet ship's present state, for a printed sheet."""
    return vessel_condition(ship.rules, *ship.solo_fight())


def vessel_condition(rules: CampaignRules, fight: Fight, vessel: Vessel) -> SheetCondition:
    """Return a vessel's state for a sheet. Its remarks list reduced speeds and checks."""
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
