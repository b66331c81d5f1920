"""`shipwright check`."""

from collections.abc import Iterator

import click

from shipwright.cli import BAD_INPUT
from shipwright.cli.options import (
    house_option,
    json_option,
    print_json,
    read_ships,
    rules_option,
    ships_argument,
)
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import legend
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.evaluation.firepower import describe_attacks
from shipwright.design.ship import Ship

ILLEGAL = 1


@click.command("check")
@ships_argument
@house_option
@rules_option
@json_option
def command(ships: tuple[str, ...], catalog: Catalog, rules: str | None, as_json: bool) -> None:
    """Print each ship's price, stats and findings.

    Exits with 0 if all are legal, 1 if not, and 2 if any is unreadable.
    """
    reports, status = [], 0
    for name in ships:
        try:
            found = read_ships([name], catalog, rules)
        except ShipwrightError as error:
            click.echo(error, err=True)
            reports.append({"file": name, "error": str(error)})
            status = BAD_INPUT
            continue
        for ship in found:
            reports.append({"file": name, **ship.as_json()})
            status = max(status, 0 if ship.legal else ILLEGAL)
            if not as_json:
                click.echo(_report(ship))
    if as_json:
        print_json(reports)
    raise SystemExit(status)


def _report(ship: Ship) -> str:
    text = "\n".join(_lines(ship))
    return "\n".join([text, "", *(f"  {line}" for line in legend(text)), ""])


def _lines(ship: Ship) -> Iterator[str]:
    verdict = "legal" if ship.legal else "not legal"
    house = f" with {title}" if (title := ship.catalog.house.title) else ""
    yield f"{ship.name}: {ship.hull_name}, {ship.rules.name} rules{house}, {verdict}"
    yield ""
    if ship.design.creature and ship.stats:
        yield from (f"  {each.label} {each.text}" for each in ship.stats.figures)
        yield from (f"  {line}" for line in describe_attacks(ship.known_outfit()))
        return
    for line in ship.bill.lines:
        yield f"  {line.label:<40}{line.detail:>20}{line.text:>12}"
    royals = f" ({text})" if (text := ship.offer.royals(ship.price)) else ""
    incomplete = "" if ship.bill.complete else ", incomplete"
    yield f"  Total: {ship.catalog.money.amount(ship.bill.number)}{royals}{incomplete}"
    if ship.outfit and ship.stats:
        outfit = ship.outfit
        hold = (outfit.cargo_capacity, outfit.cargo_used)
        shared = (ship.broadside, *hold, outfit.open_slots, outfit.hands_needed, outfit.wages)
        yield ""
        yield from (f"  {each.explain()}" for each in (*ship.stats.figures, *shared) if each)
    if ship.findings:
        yield ""
        yield from (f"  {each.severity} ({each.code}): {each.message}" for each in ship.findings)
