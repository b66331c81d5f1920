"""A campaign's ships and rules in an encounter."""

from collections.abc import Iterator
from dataclasses import replace

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.other_rules import embed_missing_parts
from shipwright.design.catalog.catalog import Catalog


def entrant_under(ship: FleetShip, catalog: Catalog, side: int = 0) -> Entrant:
    """Make an entrant of a fleet's ship, for an encounter that uses this catalog."""
    own = ship.catalog
    is_same = (own.house.values, own.edition) == (catalog.house.values, catalog.edition)
    return (ship if is_same else ship.under(catalog)).entrant(side)


def refresh_fleet_ships(encounter: Encounter, catalog: Catalog, fleet: Fleet | None) -> Encounter:
    """Bring the fleet's ships in an encounter up to date. `catalog` is the encounter's."""

    def as_now(entrant: Entrant) -> Entrant:
        ship = fleet.find(entrant.tag) if fleet else None
        if not ship or _why_not_current(entrant, encounter, fleet):
            return entrant
        now = entrant_under(ship, catalog)
        return replace(entrant, design=now.design, name=now.name, condition=now.condition)

    entrants = tuple(map(as_now, encounter.entrants))
    return encounter if entrants == encounter.entrants else replace(encounter, entrants=entrants)


def stale_ship_warnings(encounter: Encounter, fleet: Fleet | None) -> Iterator[str]:
    """Yield a warning for each fleet ship that will fight as the file has it, and why."""
    for entrant in encounter.entrants:
        if reason := _why_not_current(entrant, encounter, fleet):
            name = entrant.name or entrant.design.name
            yield f"{name} {reason}, so the copy saved in this encounter is used."
            ship = fleet.find(entrant.tag) if fleet else None
            if ship and not ship.lost:
                yield f"{name}’s damage in this fight will not be carried over to the fleet."


def encounter_under(encounter: Encounter, old: Catalog, new: Catalog) -> Encounter:
    """Put an encounter under other custom rules and numbers. Its ships keep their parts."""
    entrants = tuple(
        replace(each, design=embed_missing_parts(each.design, old, new))
        for each in encounter.entrants
    )
    return replace(encounter, entrants=entrants, house=new.house, edition=new.edition)


def _why_not_current(entrant: Entrant, encounter: Encounter, fleet: Fleet | None) -> str:
    if not entrant.tag:
        return ""
    if not (ship := fleet and fleet.find(entrant.tag)):
        return "is not in this campaign’s fleet"
    if ship.lost:
        return "is lost"
    if ship.built.rules.id != encounter.rules:
        return f"is a {ship.built.rules.name} ship in the fleet"
    return ""
