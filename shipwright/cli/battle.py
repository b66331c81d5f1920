"""`shipwright battle`."""

from pathlib import Path

import click

from shipwright.battle.history import Battle
from shipwright.cli.fights import (
    against_option,
    close_option,
    print_battle,
    read_setup,
    seed_option,
)
from shipwright.cli.options import FILE, house_option, json_option, rules_option, ships_argument
from shipwright.design.catalog import Catalog
from shipwright.storage.battles import SUFFIX, save_battle
from shipwright.storage.files import protect_other_files


@click.command("battle")
@ships_argument
@against_option
@seed_option
@close_option
@click.option("--save", type=FILE, metavar="FILE", help=f"Keep the fight as a {SUFFIX} file.")
@house_option
@rules_option
@json_option
def command(
    ships: tuple[str, ...],
    against: tuple[str, ...],
    seed: int,
    close: bool,
    save: Path | None,
    catalog: Catalog,
    rules: str | None,
    as_json: bool,
) -> None:
    """Let the computer play one fight, and print its log."""
    battle = Battle.start(read_setup(ships, against, catalog, rules, close), seed)
    battle.play_out()
    if save:
        protect_other_files(save, SUFFIX)
        save_battle(battle, save)
    print_battle(battle, as_json)
