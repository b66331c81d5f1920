"""Options and arguments that several commands share."""

import json
from collections.abc import Iterable
from pathlib import Path

import click

from shipwright.design.catalog.catalog import Catalog
from shipwright.design.checks.findings import CARRIED_PART, UNKNOWN_PART
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import RULE_SETS, load_catalog
from shipwright.storage.attachments import load_designs
from shipwright.storage.designs import locate
from shipwright.storage.house_rules import load_house_rules


def _catalog(_context: click.Context, _option: click.Parameter, path: Path | None) -> Catalog:
    catalog = load_house_rules(path) if path else load_catalog()
    if catalog.obsolete_keys:
        click.echo(f"Warning: {path}: {catalog.obsolete_keys_notice}", err=True)
    return catalog


FILE = click.Path(path_type=Path, readable=False)  # storage words the faults

ships_argument = click.argument("ships", metavar="SHIP...", nargs=-1, required=True)
house_option = click.option(
    "--house",
    "catalog",
    type=FILE,
    metavar="FILE",
    callback=_catalog,
    help="A custom-rules file, or a ready-made set's name.",
)
rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULE_SETS), case_sensitive=False),
    help="The rule set, in place of the design's own.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")


def read_ships(names: Iterable[str], catalog: Catalog, rules: str | None) -> list[Ship]:
    """Load and evaluate the named ships. A PDF stands for all the ships attached to it."""
    designs = [design for name in names for design in load_designs(locate(name))]
    return [evaluate(design, catalog, rules) for design in designs]


def warn_of_unknown_parts(ships: Iterable[Ship]) -> None:
    """Warn on standard error of parts that the catalog in force lacks."""
    messages = (
        f"Warning: {ship.name}: {finding.message}"
        for ship in ships
        for finding in ship.findings
        if finding.code in (UNKNOWN_PART, CARRIED_PART)
    )
    for message in dict.fromkeys(messages):
        click.echo(message, err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))
