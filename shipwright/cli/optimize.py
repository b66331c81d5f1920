"""`shipwright optimize`."""

from collections.abc import Iterator
from pathlib import Path

import click

from shipwright.analysis import wording
from shipwright.analysis.enemies import likely_enemies, ships_near_price
from shipwright.analysis.optimiser.requirements import Requirements
from shipwright.analysis.optimiser.search import USUAL_EFFORT, Finalist, search
from shipwright.analysis.rate import INTERVAL_NOTE
from shipwright.analysis.trials import Rivals
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import check_ship_count
from shipwright.cli.fights import against_option, close_option, seed_option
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
    warn_of_unknown_parts,
)
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import legend, mark_of
from shipwright.core.words import counted, number
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.design import DEFAULT_CREW
from shipwright.design.ids import as_id
from shipwright.design.schema import MOST, MOST_MARKS
from shipwright.rules.registry import RULE_SETS
from shipwright.storage.designs import SUFFIX, locate, save_design


@click.command("optimize")
@click.option(
    "--budget",
    type=click.IntRange(0, MOST_MARKS),
    metavar="N",
    required=True,
    help="The most to spend.",
)
@against_option
@click.option(
    "-o", "--output", type=FILE, metavar=f"OUT{SUFFIX}", required=True, help="The file to write."
)
@click.option("--crew", type=as_id, metavar="ID", default=DEFAULT_CREW, show_default=True)
@click.option("--hull", type=as_id, metavar="ID", help="Only this hull.")
@click.option("--helm", type=as_id, metavar="ID", help="Only this helm.")
@click.option(
    "--free-cargo", type=click.IntRange(0, MOST), metavar="N", default=0, help="Tons to keep free."
)
@click.option(
    "--book",
    type=click.Choice(list(RULE_SETS), case_sensitive=False),
    help="Only this book's parts, so no fittings.",
)
@click.option("--lopsided", is_flag=True, help="Let her two sides be armed differently.")
@click.option("--specialist", is_flag=True, help="Try her against the rival and no other ship.")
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
    lopsided: bool,
    specialist: bool,
    seed: int,
    jobs: int,
    close: bool,
    catalog: Catalog,
    rules: str | None,
) -> None:
    """Search for the best legal design that the money can buy."""
    main = read_ships(against, catalog, rules)
    warn_of_unknown_parts(main)
    check_ship_count(1 + len(main))
    others = (
        ()
        if specialist
        else ships_near_price(budget, likely_enemies(main, ready_made_designs()), main)
    )
    rivals = Rivals(tuple(main), others, close)
    wanted = Requirements(budget, rivals, crew, hull, helm, free_cargo, book, lopsided)
    check_output(output, SUFFIX)
    if output.exists() and any(output.samefile(locate(rival)) for rival in against):
        raise ShipwrightError(
            f"{output} is the rival, so it was not replaced. Choose another name."
        )
    with Workers.up_to(jobs) as workers:
        progress = search(wanted, seed, USUAL_EFFORT, workers)
        result = last_of(progress, "Searching", lambda so_far: so_far.share)
    if not result.finalists:
        click.echo(wanted.nothing_fits, err=True)
        raise click.exceptions.Exit(NOTHING_FOUND)
    text = "\n".join(line for each in result.finalists for line in _card(each, rivals))
    designs = counted(result.designs, "design")
    click.echo(f"The best of {designs} under {wanted.rules.name} rules, from seed {seed}.\n{text}")
    save_design(result.finalists[0].ship.design, output, catalog)
    click.echo("\n".join(["", INTERVAL_NOTE, *legend(text), f"Saved the first as {output}."]))


def _card(finalist: Finalist, rivals: Rivals) -> Iterator[str]:
    ship, wins = finalist
    yield f"\n{wording.outline(ship)}"
    for name, rate in zip(rivals.names, wins, strict=True):
        yield f"  Wins {rate} of {counted(rate.runs, 'test fight')} against {name}"
    for line in wording.short_bill(ship).lines:
        yield f"  {_in_column(line.marks, line.source)} {line.label}  {line.detail}".rstrip()
    yield f"  {_in_column(ship.price, ship.bill.number.source)} {ship.catalog.money.name} in all"


def _in_column(marks: int, source: str) -> str:
    return f"{number(marks):>10}{mark_of(source):1}"
