"""`shipwright odds`."""

from collections.abc import Mapping
from typing import TypeVar

import click

from shipwright.battle.rule_set import HULL
from shipwright.cli.options import (
    house_option,
    json_option,
    print_json,
    read_ships,
    rules_option,
    warn_of_unknown_parts,
)
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.ids import as_id
from shipwright.design.schema import MOST
from shipwright.rules.registry import deployment_of, encounter_of

T = TypeVar("T")


@click.command("odds")
@click.argument("ship")
@click.option("--against", metavar="SHIP", required=True, help="The target.")
@click.option("--weapon", metavar="ID", required=True, help="Such as ballista; need not be aboard.")
@click.option("--ammo", metavar="KIND", required=True, help="Such as bolt.")
@click.option(
    "--range",
    "distance",
    type=click.IntRange(0, MOST),
    metavar="N",
    required=True,
    help="Feet or hexes.",
)
@house_option
@rules_option
@json_option
def command(
    ship: str,
    against: str,
    weapon: str,
    ammo: str,
    distance: int,
    catalog: Catalog,
    rules: str | None,
    as_json: bool,
) -> None:
    """Work out the exact odds of one shot at the hull."""
    sides = [read_ships([name], catalog, rules) for name in (ship, against)]
    deployment = deployment_of(encounter_of(sides))
    warn_of_unknown_parts(deployment.ships)
    ours, theirs = deployment.specs[0], deployment.specs[-1]
    gun = _look_up(weapon, ours.ship.catalog.weapons, "There is no weapon")
    load = _look_up(ammo, gun.ammo, f"The {gun.name} has no ammunition")
    odds = deployment.rules.gunnery.odds(ours, gun, load, theirs, distance, HULL)
    if as_json:
        print_json({name: round(value, 12) for name, value in odds._asdict().items()})
        return
    click.echo(
        f"{ours.ship.name}'s {ours.outfit.name_of(gun)}, {ours.outfit.name_of(load)}, at "
        f"{theirs.ship.name}'s {theirs.can.hull_word}, "
        f"{distance:,} {deployment.rules.view.BOARD.unit}:\n"
        f"  Hit          {odds.hit:7.2%}\n"
        f"  Critical     {odds.critical:7.2%}\n"
        f"  Misfire      {odds.misfire:7.2%}\n"
        f"  Mean damage  {odds.mean_damage:6.2f}"
    )


def _look_up(name: str, parts: Mapping[str, T], missing: str) -> T:
    if as_id(name) not in parts:
        raise ShipwrightError(f"{missing} {quoted(name)}. Choose {listed(parts, 'or')}.")
    return parts[as_id(name)]
