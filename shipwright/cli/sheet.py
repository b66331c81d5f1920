"""`shipwright sheet`."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shipwright.cli.options import (
    FILE,
    house_option,
    read_ships,
    rules_option,
    ships_argument,
    warn_of_unknown_parts,
)
from shipwright.core.words import counted
from shipwright.design.catalog.catalog import Catalog
from shipwright.pdf.options import FEET_TO_INCH, PAPERS, PrintOptions
from shipwright.pdf.typeface import unpack_in_background
from shipwright.sheet.printout import Layout, Printout
from shipwright.storage.attachments import PDF_SUFFIX
from shipwright.storage.designs import SUFFIX, ready_made
from shipwright.storage.files import protect_other_files, write_atomically

if TYPE_CHECKING:
    from shipwright.battle.encounter.deployment import Deployment


@click.command("sheet")
@ships_argument
@click.option("-o", "--output", type=FILE, metavar="OUT.pdf", required=True, help="Where to save.")
@click.option(
    "--players",
    type=FILE,
    metavar="FILE.pdf",
    help="With an encounter, also write the players' pages, with nothing of the enemy.",
)
@click.option(
    "--layout",
    type=click.Choice([layout.value for layout in Layout], case_sensitive=False),
    help="A full sheet for each ship (the default), cards, station cards, counters, or all "
    "that a party needs.",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default=PrintOptions.paper,
    show_default=True,
)
@click.option(
    "--reference/--no-reference",
    default=PrintOptions.reference,
    help="Add a page of rules for each rule set (the default), or not.",
)
@click.option(
    "--bill/--no-bill",
    default=PrintOptions.bill,
    help="Put the bill and findings on a full sheet (the default), or not.",
)
@click.option("--colour", is_flag=True, help="Print ships and pictures in colour.")
@click.option(
    "--scale",
    "feet_to_inch",
    type=click.IntRange(*FEET_TO_INCH),
    default=PrintOptions.feet_to_inch,
    metavar="FEET",
    show_default=True,
    help="Feet to an inch, for counters.",
)
@click.option(
    "--hex",
    "hex_inches",
    type=float,
    default=PrintOptions.hex_inches,
    metavar="INCHES",
    show_default=True,
    help="A hex from side to side, for counters.",
)
@click.option("--font", type=FILE, metavar="FILE", help="A font to try before the system's own.")
@house_option
@rules_option
def command(
    ships: tuple[str, ...],
    output: Path,
    players: Path | None,
    layout: str | None,
    catalog: Catalog,
    rules: str | None,
    **options: Any,
) -> None:
    """Write the ships' sheets as one PDF, which carries their designs.

    For an encounter in place of ships, write the GM's pack.
    """
    unpack_in_background()
    from shipwright.pdf.sheets import printout_pdf  # so that --help does not load reportlab

    gc.freeze()  # what is imported lasts, and one collection over it is a fifteenth of a sheet
    deployment = _encounter(ships, catalog, rules)
    if deployment:
        files = _encounter_files(deployment, layout, output, players)
    elif players:
        raise click.UsageError("--players needs an encounter. For ships, use --layout party.")
    else:
        chosen = Layout(layout or Layout.SHEET)
        files = {output: Printout.of(read_ships(ships, catalog, rules), chosen)}
    for path in files:
        protect_other_files(path, PDF_SUFFIX)
    pdfs = {path: printout_pdf(each, PrintOptions(**options)) for path, each in files.items()}
    for path, pdf in pdfs.items():
        write_atomically(path, pdf.data)
        for warning in pdf.warnings:
            click.echo(f"Warning: {warning}", err=True)
        click.echo(f"Wrote {counted(pdf.pages, 'page')} to {path}.")


def _encounter_files(
    deployment: "Deployment", layout: str | None, output: Path, players: Path | None
) -> dict[Path, Printout]:
    """Choose what goes in each file: the GM's pack, a layout, or the evening's two files."""
    from shipwright.pdf.fights import encounter_printout, evening_printouts, gm_pack

    if not players:
        if layout:
            return {output: encounter_printout(deployment, Layout(layout))}
        return {output: gm_pack(deployment)}
    if layout:
        raise click.UsageError("--players chooses the layouts itself: leave out --layout.")
    if str(players.resolve()).casefold() == str(output.resolve()).casefold():
        raise click.UsageError("The players' file and the GM's need different names.")
    evening = evening_printouts(deployment)
    return {output: evening.gm, players: evening.players}


def _encounter(names: Sequence[str], catalog: Catalog, rules: str | None) -> "Deployment | None":
    """Read the encounter that is named, if any name is an encounter's."""
    ships = ready_made()
    if all(Path(name).suffix.lower() in (SUFFIX, PDF_SUFFIX) or name in ships for name in names):
        return None  # without the wait for the battle engine

    from shipwright.rules.registry import deployment_of
    from shipwright.storage.encounters import encounter_path, load_encounter

    if not (path := next(filter(None, map(encounter_path, names)), None)):
        return None
    if len(names) > 1:
        raise click.UsageError("An encounter has its own ships: give it alone.")
    deployment = deployment_of(load_encounter(path, rules, catalog if catalog.house else None))
    warn_of_unknown_parts(deployment.ships)
    for remark in (*deployment.faults, *deployment.remarks):
        click.echo(f"Warning: {remark}", err=True)
    return deployment
