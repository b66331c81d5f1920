"""`shipwright optimize`."""

from pathlib import Path

import click

from shipwright.analysis.brief import Brief
from shipwright.analysis.rate import INTERVAL_NOTE
from shipwright.analysis.search import USUAL_EFFORT, search
from shipwright.analysis.wording import outline
from shipwright.analysis.workers import Workers
from shipwright.cli.fights import against_option, close_option, seed_option
from shipwright.cli.long_work import jobs_option, last_of
from shipwright.cli.options import FILE, house_option, read_ships, rules_option
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted
from shipwright.design.catalog import Catalog
from shipwright.design.design import DEFAULT_CREW
from shipwright.design.ids import as_id
from shipwright.design.table import MOST, MOST_MARKS
from shipwright.rules.registry import RULE_SETS
from shipwright.storage.designs import SUFFIX, locate, save_design

NOTHING_FITS = 1


@click.command("optimize")
@click.option(
    "--budget", type=click.IntRange(0, MOST_MARKS), metavar="N", required=True, help="In Marks."
)
@against_option
@click.option("-o", "--output", type=FILE, metavar=f"OUT{SUFFIX}", required=True, help="To write.")
@click.option("--crew", type=as_id, metavar="ID", default=DEFAULT_CREW, show_default=True)
@click.option("--hull", type=as_id, metavar="ID", help="Only this hull.")
@click.option("--helm", type=as_id, metavar="ID", help="Only this helm.")
@click.option(
    "--free-cargo", type=click.IntRange(0, MOST), metavar="N", default=0, help="Tons to keep free."
)
@click.option(
    "--book",
    type=click.Choice(list(RULE_SETS), case_sensitive=False),
    help="Only this book's parts.",
)
@seed_option
@jobs_option
@close_option
@house_option
@rules_option
def command(
    budget: int,
    against: tuple[str, ...],
    output: Path,
    crew: str,
    hull: str | None,
    helm: str | None,
    free_cargo: int,
    book: str | None,
    seed: int,
    jobs: int,
    close: bool,
    catalog: Catalog,
    rules: str | None,
) -> None:
    """Search for the best legal design that the money can buy."""
    rivals = tuple(read_ships(against, catalog, rules))
    brief = Brief(budget, rivals, crew, hull, helm, free_cargo, book, close)
    _check_output(output, against)
    with Workers.up_to(jobs) as workers:
        progress = search(brief, seed, USUAL_EFFORT, workers)
        _, designs, offers = last_of(progress, "Searching", lambda so_far: so_far.share)
    if not offers:
        click.echo(brief.nothing_fits, err=True)
        raise click.exceptions.Exit(NOTHING_FITS)
    click.echo(
        f"The best of {counted(designs, 'design')} under {rivals[0].rules.name} rules, from seed "
        f"{seed}. Wins in {counted(offers[0].wins.runs, 'fresh fight')} each:\n"
    )
    for ship, wins in offers:
        click.echo(f"  {wins!s:<16}{catalog.money.amount(ship.price):>14}  {outline(ship)}")
    save_design(offers[0].ship.design, output, catalog)
    click.echo(f"\n{INTERVAL_NOTE}\nSaved the first as {output}.")


def _check_output(path: Path, rivals: tuple[str, ...]) -> None:
    """Before the search, so that nobody waits for a result that cannot be kept."""
    if not path.parent.is_dir():
        raise ShipwrightError(f"{path} could not be saved: there is no such folder.")
    if not path.exists():
        return
    if path.suffix.lower() != SUFFIX or not path.is_file():
        raise ShipwrightError(
            f"{path} is not a {SUFFIX} file, so it was not replaced. Choose another name."
        )
    if any(path.samefile(locate(rival)) for rival in rivals):
        raise ShipwrightError(f"{path} is the rival, so it was not replaced. Choose another name.")
