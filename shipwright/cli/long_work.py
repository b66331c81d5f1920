"""What the commands that play many fights share."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

import click

from shipwright.analysis.workers import MOST_JOBS, cores

T = TypeVar("T")

STEPS = 1000

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="N",
    default=cores,
    help="Processes to use; by default one for each core.",
)


def last_of(results: Iterable[T], label: str, share_done: Callable[[T], float]) -> T:
    """Wait for the final result, with a progress bar if someone is watching."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=STEPS, label=label, file=sys.stderr, hidden=hidden) as bar:
        for result in results:
            bar.update(round(STEPS * share_done(result)) - bar.pos)
    return result
