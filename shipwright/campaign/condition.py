"""The state that a fleet's ship is in, to read and to print."""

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
    return _card(ship.rules, *ship.solo_fight())


def _card(rules: CampaignRules, fight: Fight, vessel: Vessel) -> Card:
    """Her card in a fight, without the bare facts of where she is on a board."""
    whole = rules.battle.view.card(fight, vessel)
    return replace(whole, statuses=tuple(each for each in whole.statuses if each.why))


def summary(ship: FleetShip) -> str:
    if ship.lost or not ship.is_damaged:
        return "lost" if ship.lost else "undamaged"
    status = card(ship)
    is_hit = any(box.fill for box in status.boxes) or any(
        bar.left < bar.full for bar in status.meters
    )
    return status.summary if is_hit else "hull sound, other damage"


def state_of(ship: FleetShip) -> str:
    """Her summary, with whatever else is wrong with her."""
    if ship.lost:
        return summary(ship)
    return ", ".join([summary(ship), *troubles_of(card(ship), burning=False)])


def lost_with(ship: FleetShip) -> str:
    """A sentence on who and what were aboard when she was lost, if anything was."""
    people = ((ship.vessel.strength, "hand"), (ship.prisoners, "prisoner"))
    aboard = [counted(count, noun) for count, noun in people if count]
    lost = listed([*aboard, "her cargo"] if cargo_of(ship) else aboard)
    return f" Lost to the fleet with her: {lost}." if lost else ""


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
    return vessel_condition(ship.rules, *ship.solo_fight())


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
