"""`shipwright`, with no command: the window."""

import os
import sys
from pathlib import Path

import click

from shipwright.cli.options import FILE, rules_option
from shipwright.core.errors import ShipwrightError
from shipwright.design.ids import as_id
from shipwright.rules.registry import load_catalog
from shipwright.storage.designs import locate, ready_made
from shipwright.storage.house_rules import load_house_rules

SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


@click.command("open")
@click.argument("files", metavar="[FILE]... | FOLDER", nargs=-1)
@click.option("--house", type=FILE, metavar="FILE", help="Custom rules to use.")
@rules_option
def command(files: tuple[str, ...], house: Path | None, rules: str | None) -> None:
    """Open the window, with these files or ready-made ships, or on a campaign's folder."""
    paths = [_path(name) for name in files]
    catalog = load_house_rules(house) if house else load_catalog()
    if sys.platform == "linux" and not any(map(os.environ.get, SCREEN_VARIABLES)):
        raise ShipwrightError(
            "Shipwright cannot open its window: there is no display. "
            'Its commands work without one: see "shipwright --help".'
        )
    try:
        from shipwright.ui.app import run  # the other commands must start without Qt
    except ImportError as error:
        hint = " On Debian or Ubuntu, try:\n  sudo apt install libegl1 libgl1 libxkbcommon0"
        raise ShipwrightError(
            f"Shipwright cannot open its window: a library is missing ({error})."
            + (hint if sys.platform == "linux" else "")
        ) from None
    raise SystemExit(run(paths, catalog, house.absolute() if house else None, rules))


def _path(name: str) -> Path:
    """Resolve an argument. A ready-made ship's name wins over a folder of the same name."""
    is_ship = as_id(name) in ready_made() and Path(name).name == name
    return Path(name) if not is_ship and os.path.isdir(name) else locate(name)  # noqa: PTH112
