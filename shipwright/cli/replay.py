"""`shipwright replay`."""

from pathlib import Path

import click

from shipwright.cli.fights import print_battle
from shipwright.cli.options import FILE, json_option
from shipwright.storage.battles import load_battle


@click.command("replay")
@click.argument("file", type=FILE)
@json_option
def command(file: Path, as_json: bool) -> None:
    """Print the log of a saved fight."""
    print_battle(load_battle(file), as_json)
