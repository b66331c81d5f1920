"""The story so far, as text for the players."""

from shipwright.campaign.campaign import Campaign
from shipwright.campaign.condition import state_of
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.trade import cargo_and_prisoners
from shipwright.campaign.voyage import Voyage
from shipwright.core.words import counted, number


def recap(campaign: Campaign) -> str:
    """Write what the party knows: the day, the last story, its ships and its money.

    The GM's notes, the prepared encounters and the names of fights are secret, and left out.
    """
    fleet = campaign.fleet
    if not fleet:
        return campaign.title
    ships = [f"{ship.title}: {ship_state(ship)}." for ship in campaign.ships]
    totals = [voyage_progress(fleet.voyage)] if fleet.voyage else []
    if any(entry.marks for entry in fleet.ledger):
        totals.append(f"Treasury: {fleet.catalog.money.amount(fleet.treasury)}.")
    heading = f"{campaign.title}, day {number(fleet.day)}"
    paragraphs = (heading, campaign.last_story, "\n".join(ships), "\n".join(totals))
    return "\n\n".join(filter(None, paragraphs))


def ship_state(ship: FleetShip) -> str:
    """Describe a ship's hull, damage, crew and cargo in one line."""
    crew = f"{ship.vessel.crew:,} of {ship.vessel.spec.total_crew:,} crew"
    return "; ".join([ship.built.hull_name, state_of(ship), crew, *cargo_and_prisoners(ship)])


def voyage_progress(voyage: Voyage) -> str:
    """Describe how far a voyage has come, and how far is left."""
    made = f"{counted(voyage.miles_made, 'mile')} in {counted(voyage.days_sailed, 'day')}"
    return f"On a voyage: {made}, with {voyage.measure(voyage.left)} to go."
