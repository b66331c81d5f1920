"""Loyalty: grievances count against it, the app proposes a change, and the GM decides."""

from dataclasses import replace

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.figure import Number
from shipwright.core.words import counted

LOYALTIES = ("Low", "Medium", "High")
EXPECTATIONS = ("None", "Medium", "High")


def grievance_limit(ship: FleetShip) -> Number | None:
    """Return how many grievances lower a crew's loyalty a step, or None if none do."""
    numbers, outfit = ship.catalog.campaign, ship.outfit
    step = _step(EXPECTATIONS, outfit.expectations, outfit.crew.expectations)
    return (None, numbers.medium_grievances, numbers.high_grievances)[step]


def is_restless(ship: FleetShip) -> bool:
    """Tell whether the crew has enough grievances for the GM to rule on its loyalty."""
    enough = grievance_limit(ship)
    return not ship.lost and enough is not None and ship.grievances >= enough


def lower_loyalty(ship: FleetShip) -> str | None:
    """Return the step below the crew's loyalty, or None if it is at its lowest."""
    step = _step(LOYALTIES, ship.outfit.loyalty, ship.outfit.crew.loyalty)
    return LOYALTIES[step - 1] if step else None


def add_grievances(ship: FleetShip, by: int) -> FleetShip:
    """Add to a crew's grievances, or remove some if `by` is below 0."""
    return replace(ship, grievances=max(0, ship.grievances + by))


def rule_on_loyalty(fleet: Fleet, ship: FleetShip, *, lowered: bool) -> Fleet:
    """Lower a crew's loyalty or leave it. Either choice uses up the grievances."""
    spent, lower, word = grievance_limit(ship) or 0, lower_loyalty(ship), ship.loyalty_word
    text = f"{ship.title}: {word} stays the same"
    if lowered and lower:
        text = f"{ship.title}: {word} falls from {ship.outfit.loyalty} to {lower}"
        ship = ship.with_choices(loyalty=lower)
    why = f"The GM's decision, after {counted(spent, 'grievance')}."
    return fleet.with_ship(add_grievances(ship, -spent)).with_entry(text, 0, (why,))


def _step(steps: tuple[str, ...], *words: str) -> int:
    """Return the index of the first word that is one of the steps, or else of the middle one."""
    known = (word.strip().capitalize() for word in words)
    return next((steps.index(word) for word in known if word in steps), 1)
