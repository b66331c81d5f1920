"""`shipwright simulate`."""

from collections.abc import Iterator
from dataclasses import asdict

import click

from shipwright.analysis import wording
from shipwright.analysis.rate import INTERVAL_NOTE, Rate
from shipwright.analysis.simulation import MOST_RUNS, USUAL_RUNS, Simulation, tallies, workers_for
from shipwright.analysis.tally import Tally
from shipwright.battle.encounter import Encounter
from shipwright.cli.fights import (
    close_option,
    enemies_option,
    fighters_argument,
    party_option,
    read_encounter,
    seed_option,
)
from shipwright.cli.long_work import jobs_option, last_of
from shipwright.cli.options import (
    house_option,
    json_option,
    print_json,
    rules_option,
)
from shipwright.core.figure import legend
from shipwright.core.words import counted
from shipwright.design.catalog.catalog import Catalog
from shipwright.rules.registry import deployment_of

MOST_BARS, LONGEST_BAR = 12, 40


@click.command("simulate")
@fighters_argument
@enemies_option
@party_option
@click.option(
    "--runs",
    type=click.IntRange(1, MOST_RUNS),
    metavar="N",
    default=USUAL_RUNS,
    show_default=True,
    help="How many fights.",
)
@seed_option
@jobs_option
@close_option
@house_option
@rules_option
@json_option
def command(
    ships: tuple[str, ...],
    against: tuple[str, ...],
    party: str | None,
    runs: int,
    seed: int,
    jobs: int,
    close: bool,
    catalog: Catalog,
    rules: str | None,
    as_json: bool,
) -> None:
    """Let the computer play many fights, and count who wins."""
    encounter = read_encounter(ships, against, catalog, rules, close, party)
    with workers_for(encounter, runs, jobs) as workers:
        so_far = tallies(encounter, runs, seed, workers)
        tally = last_of(so_far, "Fighting", lambda tally: tally.runs / runs)
    if as_json:
        print_json(asdict(Simulation.of(tally, encounter)) | {"seed": seed})
        return
    book = catalog.rule_sets[encounter.rules].name
    text = "\n".join(_report(tally, encounter))
    title = f"{counted(runs, 'fight')} under {book} rules, from seed {seed}."
    click.echo("\n".join([title, "", text, "", INTERVAL_NOTE, *legend(text)]))


def _report(tally: Tally, encounter: Encounter) -> Iterator[str]:
    names, catalog = wording.side_names(encounter), deployment_of(encounter).catalog
    width = max(map(len, ["Draws", *names.values()])) + 2
    yield f"{'':{width}}{'Wins':<17}{'Ships lost':<12}Mean repair bill"
    for side, name in names.items():
        lost, bill = wording.ships_lost(tally, side), wording.repairs(tally, side, catalog)
        yield f"{name:{width}}{tally.wins(side)!s:<17}{lost:<12}{bill}"
    yield f"{'Draws':{width}}{tally.wins(None)}"

    yield "\nHow they ended. Give a seed to `shipwright battle` to read such a fight."
    for outcome, times in tally.outcomes.most_common():
        share = Rate(times, tally.runs).percent
        yield f"  {share:>4}  {wording.ending(outcome, names)} (seed {tally.samples[outcome]})"

    yield f"\n{wording.lengths(tally)}"
    bars = tally.histogram(MOST_BARS)
    tallest = max(bar.fights for bar in bars)
    for bar in bars:
        drawn = "#" * round(LONGEST_BAR * bar.fights / tallest)
        yield f"  {bar.label:>7} {Rate(bar.fights, tally.runs).percent:>5} {drawn}".rstrip()
