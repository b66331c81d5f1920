"""The fleet's roster: a printed page that lists every ship."""

from collections.abc import Iterator

from shipwright.campaign.bill import bill_of, tons_of_stores, total_of
from shipwright.campaign.condition import sheet_condition, summary
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.ledger import ledger_rows
from shipwright.campaign.trade import cargo_and_prisoners
from shipwright.core.words import counted, listed, number, sentence
from shipwright.design.catalog.offer import Offer
from shipwright.design.rule_set import Topic
from shipwright.sheet.blocks import Block, Column, Page, Row, RuledLines, Table, Text, Tile, Tiles
from shipwright.sheet.pages import footer, rules_in_force
from shipwright.sheet.printout import Printout, ShipToPrint

LEDGER_LINES = 12
ROOMY = 10  # ships, up to which there is room for each one's weapons and for the ledger
_FIGURES = ("Crew", "Shots", "Stores", "New", "Bill")


def fleet_printout(fleet: Fleet) -> Printout:
    """Lay out the roster, followed by a sheet for each ship in its present state."""
    ships = [ShipToPrint(ship.built, sheet_condition(ship)) for ship in fleet.afloat]
    return Printout(fleet.title, ships, [roster_page(fleet)])


def roster_page(fleet: Fleet) -> Page:
    rules = fleet.ships[0].built.rules
    return Page(
        title=fleet.title,
        subtitle=f"Fleet roster · day {number(fleet.day)} · {rules_in_force(rules, fleet.catalog)}",
        blocks=tuple(_blocks(fleet)),
        footer=footer(rules, fleet.catalog),
        corner=(fleet.catalog.money.amount(fleet.treasury), "in the treasury"),
    )


def _blocks(fleet: Fleet) -> Iterator[Block]:
    ships = fleet.afloat
    crew = sum(ship.vessel.crew for ship in ships)
    soldiers = sum(ship.vessel.soldiers for ship in ships)
    offer, money = Offer.of(fleet.catalog), fleet.catalog.money.name
    royals = offer.royals(fleet.value) or money
    yield Tiles(
        [
            Tile("Ships", number(len(ships)), counted(_weapons(ships), "weapon")),
            Tile(
                "Crew", number(crew), f"and {counted(soldiers, 'soldier')}" if soldiers else "fit"
            ),
            Tile("Price when new", total_of(*(ship.built.bill for ship in ships)), royals),
            Tile("Bill", total_of(*map(bill_of, ships)), f"{money} to repair and restock"),
        ]
    )
    mood = "Loyalty, expectations" if offer.shows(Topic.LOYALTY) else "Morale"
    headings = ("Ship", "Hull", "Condition", mood)
    columns = (*map(Column, headings), *(Column(title, "right") for title in _FIGURES))
    yield Table("Ships", columns, [_row(ship) for ship in ships])
    if lost := [ship.title for ship in fleet.ships if ship.lost]:
        yield Text("", [("Lost:", f"{listed(lost)}.")])
    if len(ships) <= ROOMY:
        yield Text("Aboard", [(f"{ship.title}:", _aboard(ship)) for ship in ships])
    if fleet.ledger and len(ships) <= 2 * ROOMY:
        yield _ledger(fleet)
    yield RuledLines("Log")


def _weapons(ships: list[FleetShip]) -> int:
    return sum(len(ship.vessel.spec.guns) for ship in ships)


def _row(ship: FleetShip) -> Row:
    vessel, outfit = ship.vessel, ship.vessel.spec.outfit
    loads = [load for loads in vessel.spec.loads.values() for load in loads.values()]
    left, full = sum(map(vessel.shots_left, loads)), sum(load.shots for load in loads)
    bill = bill_of(ship)
    return (
        ship.title,
        ship.built.hull_name,
        sentence(summary(ship)),
        outfit.loyalty + (f", {outfit.expectations}" if outfit.shows(Topic.LOYALTY) else ""),
        f"{vessel.crew:,}/{vessel.spec.total_crew:,}",
        f"{left:,}/{full:,}" if full else "–",
        f"{tons_of_stores(vessel, vessel.stores):,g} t" if vessel.spec.stores else "–",
        total_of(ship.built.bill),
        total_of(bill) if bill.lines else "–",
    )


def _aboard(ship: FleetShip) -> str:
    return "; ".join([_armament(ship), *cargo_and_prisoners(ship)])


def _armament(ship: FleetShip) -> str:
    vessel, outfit = ship.vessel, ship.vessel.spec.outfit
    batteries = [
        f"{count} × {outfit.name_of(weapon)} ("
        + (
            ", ".join(
                f"{vessel.shots_left(load):,} {load.name}"
                for load in vessel.spec.loads[weapon.id].values()
            )
            or "no shots"
        )
        + ")"
        for weapon, count in outfit.batteries
    ]
    return "; ".join([*batteries, "a ram"] if outfit.design.ram else batteries) or "unarmed"


def _ledger(fleet: Fleet) -> Table:
    rows = ledger_rows(fleet.ledger)
    money = fleet.catalog.money.name
    title = "Ledger" if len(rows) <= LEDGER_LINES else f"Ledger: the last {LEDGER_LINES} entries"
    columns = (Column("Day"), Column("Entry"), Column(money, "right"), Column("Balance", "right"))
    return Table(title, columns, rows[-LEDGER_LINES:])
