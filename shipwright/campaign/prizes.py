"""Ships captured in a fight: keeping, selling or releasing each one and its cargo."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from shipwright.battle.state.vessel import Vessel
from shipwright.campaign.condition import state_of
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip, crew_shortage
from shipwright.campaign.items_aboard import Hands
from shipwright.campaign.other_rules import embed_missing_parts
from shipwright.campaign.trade import cargo_of, cargo_value, listed_value_text, valuation
from shipwright.campaign.voyage import why_cannot_sail
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, listed, quoted
from shipwright.design.checks.findings import UNKNOWN_PART
from shipwright.design.ship import evaluate


class Fate(StrEnum):
    """What becomes of a prize."""

    KEEP = "keep"
    SELL = "sell"
    RELEASE = "release"


class CargoFate(StrEnum):
    """What becomes of a prize's cargo."""

    LEAVE = "leave"  # aboard the prize
    MOVE = "move"  # to the captor, as far as it fits
    SELL = "sell"


@dataclass(frozen=True)
class Prize:
    """A captured ship that waits for the GM's decision."""

    index: int  # in the fight
    ship: FleetShip  # with nobody aboard
    prisoners: int
    cannot_keep: str = ""  # why not


@dataclass(frozen=True)
class PrizeDecision:
    """The GM's decision on one prize."""

    fate: Fate
    captor: str  # the tag of the ship that gives the prize crew, or takes cargo and prisoners
    hands: int  # in the prize crew
    price: int  # if the prize is sold
    cargo: CargoFate
    cargo_price: int


def prize_of(fleet: Fleet, vessel: Vessel, name: str) -> Prize:
    """Make a prize of a captured vessel, without its people, their names or their skills."""
    fought_as, reason = vessel.spec.ship, fleet.no_room
    design = fought_as.design.with_company([]).changed(soldiers=0, skills={})
    design = embed_missing_parts(design, fought_as.catalog.in_force, fleet.catalog)
    built = evaluate(design, fleet.catalog, fleet.rules_id)
    if not built.outfit:
        reason = f"the fleet's rules lack her hull, {quoted(fought_as.hull_name)}"
        built = evaluate(design, fought_as.catalog, fleet.rules_id)
    ship = FleetShip(built, fleet.ships[0].rules, name).with_state_of(vessel)
    empty = ship.solo_fight()[1]
    prisoners = empty.crew + vessel.soldiers
    empty.crew_lost = empty.spec.total_crew
    return Prize(vessel.index, ship.with_state_of(empty), prisoners, reason)


def default_decision(prize: Prize, captors: list[FleetShip]) -> PrizeDecision:
    """Suggest keeping a prize if the best-crewed captor can crew it, or else selling it."""
    captor = max(captors, key=_spare_hands)
    spec = prize.ship.vessel.spec
    least = max(1, spec.helm_hands)
    hands = max(least, min(spec.hull.minimum_crew, _spare_hands(captor)))
    can_keep = not prize.cannot_keep and hands <= min(_most_hands(captor), spec.total_crew)
    fate, cargo = (Fate.KEEP, CargoFate.LEAVE) if can_keep else (Fate.SELL, CargoFate.SELL)
    price = valuation(_without_cargo(prize.ship)).marks
    return PrizeDecision(fate, captor.tag, hands, price, cargo, cargo_value(prize.ship))


def settle_prize(fleet: Fleet, prize: Prize, decision: PrizeDecision) -> Fleet:
    """Carry out a decision, with one ledger row for the prize and one for its cargo."""
    ship, captor = prize.ship, fleet.find(decision.captor)
    if not captor or captor.lost:
        raise ShipwrightError(f"No ship of the fleet is there to take {ship.title}.")
    if decision.fate is Fate.KEEP:
        ship = replace(ship, name=fleet.free_name(ship.title))
    if decision.cargo is CargoFate.MOVE:
        fleet, ship, captor = _move_cargo(fleet, ship, captor)
    is_for_sale = decision.cargo is CargoFate.SELL or decision.fate is Fate.SELL
    if is_for_sale and cargo_of(ship):
        marks = decision.cargo_price if decision.cargo is CargoFate.SELL else cargo_value(ship)
        text = f"{ship.title}'s cargo is {'sold' if marks else 'given away'}"
        fleet = fleet.with_entry(text, marks, _manifest(ship))
        ship = _without_cargo(ship)
    if decision.fate is Fate.KEEP:
        return _keep_prize(fleet, replace(prize, ship=ship), captor, decision.hands)
    if decision.fate is Fate.RELEASE:
        return fleet.with_entry(f"{ship.title} is released", 0, ("Her people go free with her.",))
    details = [f"Suggested: {valuation(ship).working}.", *_prisoners(prize, captor)]
    if prize.cannot_keep:
        details.append(f"She could not be kept: {prize.cannot_keep}.")
    fleet = fleet.with_ship(replace(captor, prisoners=captor.prisoners + prize.prisoners))
    return fleet.with_entry(f"{ship.title} is sold as a prize", decision.price, tuple(details))


def _keep_prize(fleet: Fleet, prize: Prize, captor: FleetShip, hands: int) -> Fleet:
    ship = prize.ship
    if prize.cannot_keep:
        raise ShipwrightError(f"{ship.title} cannot be kept: {prize.cannot_keep}.")
    if hands < (least := max(1, ship.vessel.spec.helm_hands)):
        raise ShipwrightError(f"{ship.title} needs a prize crew of at least {least}.")
    if hands > (most := _most_hands(captor)):
        raise ShipwrightError(f"{captor.title} can spare only {counted(most, 'sailor')}.")
    ours = captor.built.design
    ship = ship.with_choices(crew=ours.crew, loyalty=ours.loyalty, expectations=ours.expectations)
    crew = Hands(captor, "crew", "Crew", Decimal(hands))
    ship = replace(crew.given(ship, crew.amount), prisoners=prize.prisoners)
    captor = crew.taken(crew.amount)
    details = [
        f"{ship.title}: {state_of(ship)}.",
        f"A prize crew of {hands:,} goes over from {captor.title}.",
        *_prisoners(prize, ship),
        *crew_shortage(ship, captor),
    ]
    if why := why_cannot_sail(ship, ship.working_day):
        behind = " If the fleet sails on, she stays behind with all aboard." if fleet.voyage else ""
        details.append(f"{ship.title} cannot sail. {why}{behind}")
    elif peril := ship.rules.repairs.peril(ship.vessel):
        details.append(peril)
    if unknown := [each.message for each in ship.built.findings if each.code == UNKNOWN_PART]:
        details += ["The fleet's rules lack some of her parts.", *unknown]
    fleet = fleet.with_ship(captor).with_ship(ship)
    if (voyage := fleet.voyage) and captor.tag in voyage.tags:
        tags = (*(each.tag for each in fleet.ships if each.tag in voyage.tags), ship.tag)
        fleet = replace(fleet, voyage=replace(voyage, tags=tags))
    return fleet.with_entry(f"{ship.title} is kept as a prize", 0, tuple(details))


def _move_cargo(
    fleet: Fleet, ship: FleetShip, captor: FleetShip
) -> tuple[Fleet, FleetShip, FleetShip]:
    """Move as much of a prize's cargo as the captor's hold will take."""
    lines: list[str] = []
    for item_id in reversed([each.id for each in cargo_of(ship)]):  # earlier lots keep their ids
        item = next(each for each in cargo_of(ship) if each.id == item_id)
        amount = item.share_that_fits(captor, item.amount)
        if amount or not item.refusal(captor, item.amount):  # a lot may weigh nothing
            captor, ship = item.given(captor, amount), item.taken(amount)
            lines.insert(0, f"{item.name}: {item.measure(amount)}")
    if left := [each.name for each in cargo_of(ship)]:
        lines.append(f"{captor.title} has no room for the rest: {listed(left[:20])}.")
    if lines:
        text = f"Cargo from {ship.title} to {captor.title}"
        fleet = fleet.with_ship(captor).with_entry(text, 0, tuple(lines))
    return fleet, ship, captor


def _manifest(ship: FleetShip) -> tuple[str, ...]:
    return tuple(
        f"{each.name}: {each.measure(each.amount)}, {listed_value_text(each.value_of(each.amount))}"
        for each in cargo_of(ship)
    )


def _prisoners(prize: Prize, keeper: FleetShip) -> list[str]:
    held = f"{keeper.title} holds {counted(prize.prisoners, 'prisoner')}."
    return [held] if prize.prisoners else []


def _without_cargo(ship: FleetShip) -> FleetShip:
    return ship.with_choices(cargo=0, manifest=())


def _spare_hands(ship: FleetShip) -> int:
    return ship.vessel.crew - ship.outfit.hull.minimum_crew


def _most_hands(ship: FleetShip) -> int:
    """Return how many sailors a ship can give up and still be steered."""
    return max(0, ship.vessel.crew - max(1, ship.vessel.spec.helm_hands))
