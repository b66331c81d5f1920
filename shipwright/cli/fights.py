"""What the commands about fights share."""

from collections.abc import Sequence

import click

from shipwright.battle.history import Battle, new_seed
from shipwright.battle.setup import Setup, check_ship_count
from shipwright.cli.options import print_json, read_ships
from shipwright.design.catalog import Catalog
from shipwright.rules.registry import setup_of

against_option = click.option(
    "--against", metavar="SHIP", multiple=True, required=True, help="An enemy; repeat for more."
)
seed_option = click.option(
    "--seed", type=int, metavar="N", default=new_seed, help="The same seed gives the same dice."
)
close_option = click.option("--close", is_flag=True, help="Start close, for rams and boarding.")


def read_setup(
    ships: Sequence[str],
    against: Sequence[str],
    catalog: Catalog,
    rules: str | None,
    close: bool = False,
) -> Setup:
    check_ship_count(len(ships) + len(against))
    sides = [read_ships(names, catalog, rules) for names in (ships, against)]
    return setup_of(sides, close)


def print_battle(battle: Battle, as_json: bool) -> None:
    if as_json:
        print_json(battle.as_json())
        return
    fight = battle.fight
    click.echo(f"Seed {battle.seed}.\n{battle.log_text()}")
    if not fight.finished:
        click.echo("\nThe fight is not over.")
    for vessel in fight.vessels:
        state = "; ".join(filter(None, (vessel.out, fight.rules.view.card(fight, vessel).summary)))
        click.echo(f"  {vessel.name}: {state}; {vessel.crew} of {vessel.spec.total_crew} crew fit")
