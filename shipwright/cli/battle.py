"""`shipwright battle`."""

from pathlib import Path

import click

from shipwright.cli.fights import (
    close_option,
    enemies_option,
    fighters_argument,
    party_option,
    print_battle,
    read_encounter,
    seed_option,
)
from shipwright.cli.options import FILE, house_option, json_option, rules_option
from shipwright.design.catalog.catalog import Catalog
from shipwright.rules.registry import start_battle
from shipwright.storage.battles import SUFFIX, save_battle
from shipwright.storage.files import protect_other_files


@click.command("battle")
@fighters_argument
@enemies_option
@party_option
@seed_option
@close_option
@click.option("--save", type=FILE, metavar="FILE", help=f"Keep the fight as a {SUFFIX} file.")
@house_option
@rules_option
@json_option
def command(
    ships: tuple[str, ...],
    against: tuple[str, ...],
    party: str | None,
    seed: int,
    close: bool,
    save: Path | None,
    catalog: Catalog,
    rules: str | None,
    as_json: bool,
) -> None:
    """Let the computer play one fight, and print its log."""
    battle = start_battle(read_encounter(ships, against, catalog, rules, close, party), seed)
    battle.play_out()
    if save:
        protect_other_files(save, SUFFIX)
        save_battle(battle, save)
    print_battle(battle, as_json)
