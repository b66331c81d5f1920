"""`shipwright encounter`."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

import click

from shipwright.analysis import wording
from shipwright.analysis.difficulty import Difficulty
from shipwright.analysis.enemies import likely_enemies
from shipwright.analysis.opponents.search import best_of, find_opponents, nothing_found_text
from shipwright.analysis.rate import INTERVAL_NOTE
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import check_ship_count
from shipwright.battle.state.scene import Scene
from shipwright.cli.fights import close_option, seed_option
from shipwright.cli.long_work import (
    NOTHING_FOUND,
    check_output,
    jobs_option,
    last_of,
    ready_made_designs,
)
from shipwright.cli.options import (
    FILE,
    house_option,
    read_ships,
    rules_option,
    ships_argument,
    warn_of_unknown_parts,
)
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, sentence
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.abilities import Kind
from shipwright.rules.registry import deployment_of, encounter_of
from shipwright.storage.encounters import SUFFIX, save_encounter


@click.command("encounter")
@ships_argument
@click.option(
    "--difficulty",
    type=click.Choice([each.value for each in Difficulty], case_sensitive=False),
    required=True,
    help="How hard it should be for these ships.",
)
@click.option(
    "-o", "--output", type=FILE, metavar=f"OUT{SUFFIX}", required=True, help="The file to write."
)
@click.option(
    "--from",
    "sources",
    metavar="SHIP",
    multiple=True,
    help="A ship, fort or creature to use in place of the ready-made ships; repeat for more.",
)
@seed_option
@jobs_option
@close_option
@house_option
@rules_option
def command(
    ships: tuple[str, ...],
    difficulty: str,
    output: Path,
    sources: tuple[str, ...],
    seed: int,
    jobs: int,
    close: bool,
    catalog: Catalog,
    rules: str | None,
) -> None:
    """Find opponents for these ships, who are the first side."""
    check_ship_count(len(ships))
    wanted = Difficulty(difficulty)
    if output.suffix.lower() != SUFFIX:
        raise ShipwrightError(f"The name of an encounter’s file must end in {SUFFIX}: {output}")
    alone = encounter_of([read_ships(ships, catalog, rules)], close)
    alone = replace(alone, scene=Scene(morale=True))
    party, own = deployment_of(alone).ships, read_ships(sources, catalog, alone.rules)
    warn_of_unknown_parts([*party, *own])
    check_output(output, SUFFIX)
    stock = [] if own else ready_made_designs()
    enemies = likely_enemies(party, stock, [ship.design for ship in own], get_args(Kind))
    for ship in own:
        if ship not in enemies:
            click.echo(f"Warning: {ship.name} is left out: she is unarmed or not legal.", err=True)
    with Workers.up_to(jobs) as workers:
        search = find_opponents(alone, wanted, [ship.design for ship in enemies], seed, workers)
        _, proposals = last_of(search, "Searching", lambda so_far: so_far.share)
    if not proposals:
        click.echo(nothing_found_text(wanted), err=True)
        raise click.exceptions.Exit(NOTHING_FOUND)
    best = best_of(proposals, wanted)
    click.echo(f"{sentence(wanted)} fights under {party[0].rules.name} rules, from seed {seed}:")
    for group, reading in (best, *(each for each in proposals if each is not best)):
        fights = counted(reading.wins.runs, "test fight")
        click.echo(f"\n  {group}\n    The party wins {reading.wins} of {fights}.")
        click.echo(f"    {wording.losses(reading, alone)}")
    save_encounter(best.group.put_into(alone), output)
    click.echo(f"\n{INTERVAL_NOTE}\nSaved the first as {output}.")
