"""What the commands about fights share."""

from collections.abc import Sequence
from dataclasses import replace

import click

from shipwright.battle.encounter import Encounter, Entrant, check_ship_count
from shipwright.battle.encounter.edits import with_stand_in
from shipwright.battle.history import Battle, new_seed
from shipwright.battle.story import story
from shipwright.cli.options import print_json, read_ships, warn_of_unknown_parts
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.rules.registry import deployment_of, encounter_of
from shipwright.storage.encounters import encounter_path, load_encounter
from shipwright.storage.files import prefix_errors

against_option = click.option(
    "--against", metavar="SHIP", multiple=True, required=True, help="An enemy; repeat for more."
)
# For the commands that take an encounter in place of ships.
fighters_argument = click.argument("ships", metavar="SHIP...|ENCOUNTER", nargs=-1, required=True)
enemies_option = click.option(
    "--against", metavar="SHIP", multiple=True, help="An enemy of the ships; repeat for more."
)
party_option = click.option(
    "--party", metavar="SHIP", help="A ship to take the place of the encounter's first."
)
seed_option = click.option(
    "--seed", type=int, metavar="N", default=new_seed, help="The same seed gives the same dice."
)
close_option = click.option("--close", is_flag=True, help="Start close, for rams and boarding.")


def read_encounter(
    ships: Sequence[str],
    against: Sequence[str],
    catalog: Catalog,
    rules: str | None,
    close: bool = False,
    party: str | None = None,
) -> Encounter:
    """Build the encounter that a command's arguments describe, and print any warnings."""
    if any(map(encounter_path, (*ships, *against))):
        if against or len(ships) > 1:
            raise click.UsageError(
                "An encounter has its own ships: give it alone, with no --against."
            )
        encounter = _from_file(ships[0], catalog, rules, close, party)
    elif not against:
        raise click.UsageError("Missing option '--against'. Only an encounter needs none.")
    elif party:
        raise click.UsageError("--party is for an encounter.")
    else:
        check_ship_count(len(ships) + len(against))
        sides = [read_ships(names, catalog, rules) for names in (ships, against)]
        encounter = encounter_of(sides, close)
    deployment = deployment_of(encounter)
    warn_of_unknown_parts(deployment.ships)
    for remark in deployment.remarks:
        click.echo(f"Warning: {remark}", err=True)
    return encounter


def _from_file(
    name: str, catalog: Catalog, rules: str | None, close: bool, party: str | None
) -> Encounter:
    path = encounter_path(name)
    assert path
    encounter = load_encounter(path, rules, catalog if catalog.house else None)
    if close:
        encounter = replace(encounter, close=True)
    if party and encounter.entrants:
        ship, *others = read_ships([party], catalog, encounter.rules)
        if others:
            raise ShipwrightError(f"{party} carries several ships, and --party takes one.")
        encounter = with_stand_in(encounter, 0, Entrant(ship.design))
    with prefix_errors(path):
        deployment_of(encounter).check()
    return encounter


def print_battle(battle: Battle, as_json: bool) -> None:
    """Print a fight's log, story and final state, as text or JSON."""
    if as_json:
        print_json(battle.as_json())
        return
    fight = battle.fight
    click.echo(f"Seed {battle.seed}.\n{battle.log_text()}\n\n{story(fight, battle.events)}")
    for vessel in fight.vessels:
        crew = (
            f"{vessel.crew} of {vessel.spec.total_crew} crew fit" if vessel.can.carry_crew else ""
        )
        state = filter(None, (vessel.out, fight.rules.view.card(fight, vessel).summary, crew))
        click.echo(f"  {vessel.name}: {'; '.join(state)}")
