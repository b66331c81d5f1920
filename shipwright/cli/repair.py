"""`shipwright repair`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from shipwright.campaign.bill import bill_of, jobs_for, total_of
from shipwright.campaign.condition import summary
from shipwright.campaign.fleet import SUNK
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.cli.options import FILE, json_option, print_json
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import GM, HOUSE, legend
from shipwright.design.catalog.money import BOOK_MONEY
from shipwright.rules.registry import rule_set_of
from shipwright.storage import battles, fleets


@click.command("repair")
@click.argument("path", metavar="FILE", type=FILE)
@json_option
def command(path: Path, as_json: bool) -> None:
    """Print the bill to repair and restock a fleet, or the ships of a saved battle."""
    ships = _ships_in(path)
    if as_json:
        reports = [_as_json(ship) for ship in ships]
        print_json({"total": sum(each["total"] for each in reports), "ships": reports})
        return
    total = total_of(*(bill_of(ship) for ship in ships if not ship.lost))
    money = ships[0].catalog.money.name if ships else BOOK_MONEY
    lines = (line for ship in ships for line in _lines(ship))
    text = "\n".join([*lines, f"In all: {total} {money}"])
    click.echo("\n".join([text, *legend(text)]))


def _ships_in(path: Path) -> list[FleetShip]:
    suffix = path.suffix.lower()
    if suffix == fleets.SUFFIX:
        return list(fleets.load_fleet(path).ships)
    if suffix != battles.SUFFIX:
        raise ShipwrightError(
            f"{path}: Give a fleet ({fleets.SUFFIX}) or a saved battle ({battles.SUFFIX})."
        )
    return [
        FleetShip(
            each.spec.ship, rule_set_of(each.spec.ship), each.name, lost=each.out in SUNK
        ).with_state_of(each)
        for each in battles.load_battle(path).fight.vessels
        if each.can.carry_crew
    ]


def _lines(ship: FleetShip) -> Iterator[str]:
    yield f"{ship.title}: {ship.built.hull_name}, {summary(ship)}"
    jobs = [] if ship.lost else jobs_for(ship.vessel, ship.rules)
    for heading, listed in groupby(jobs, lambda job: job.heading):
        yield f"  {heading}"
        for job in listed:
            line = job.line(job.count)
            yield f"    {line.label:<36}{line.detail:>20}{line.text:>10}   {job.why}".rstrip()
    if jobs:
        yield f"  Total: {total_of(bill_of(ship))} {ship.catalog.money.name}"
    yield ""


def _as_json(ship: FleetShip) -> dict[str, Any]:
    lines = () if ship.lost else bill_of(ship).lines
    return {
        "name": ship.title,
        "lost": ship.lost,
        "total": sum(line.marks for line in lines),
        "complete": all(line.priced for line in lines),
        "lines": [
            {
                "label": line.label,
                "marks": line.marks,
                "source": HOUSE if line.source == GM else line.source,
            }
            for line in lines
        ],
    }
