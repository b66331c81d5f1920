"""`shipwright sheet`."""

from pathlib import Path

import click

from shipwright.cli.options import FILE, house_option, read_ships, rules_option, ships_argument
from shipwright.core.words import counted
from shipwright.design.catalog import Catalog
from shipwright.pdf.options import PAPERS, PrintOptions
from shipwright.storage.attachments import PDF_SUFFIX
from shipwright.storage.files import protect_other_files, write_atomically


@click.command("sheet")
@ships_argument
@click.option("-o", "--output", type=FILE, metavar="OUT.pdf", required=True, help="Where to save.")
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
@click.option("--font", type=FILE, metavar="FILE", help="A TrueType font for missing letters.")
@house_option
@rules_option
def command(
    ships: tuple[str, ...],
    output: Path,
    paper: str,
    reference: bool,
    font: Path | None,
    catalog: Catalog,
    rules: str | None,
) -> None:
    """Write the ships' sheets as one PDF, which carries their designs."""
    from shipwright.pdf.sheets import sheets_pdf  # so that --help does not load reportlab

    protect_other_files(output, PDF_SUFFIX)
    pdf = sheets_pdf(read_ships(ships, catalog, rules), PrintOptions(paper, reference, font))
    write_atomically(output, pdf.data)
    for warning in pdf.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(f"Wrote {counted(pdf.pages, 'page')} to {output}.")
