"""What the commands that play many fights share."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import click

from shipwright.analysis.workers import MOST_JOBS, cores
from shipwright.core.errors import ShipwrightError
from shipwright.design.choices.design import Design
from shipwright.storage.designs import load_design, ready_made

T = TypeVar("T")

STEPS = 1000
NOTHING_FOUND = 1  # the exit status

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


def check_output(path: Path, suffix: str) -> None:
    """Refuse a path before the work, so that nobody waits for a result that cannot be kept."""
    if not path.parent.is_dir():
        raise ShipwrightError(f"{path} could not be saved: there is no such folder.")
    if path.exists() and (path.suffix.lower() != suffix or not path.is_file()):
        raise ShipwrightError(
            f"{path} is not a {suffix} file, so it was not replaced. Choose another name."
        )


def ready_made_designs() -> list[Design]:
    return [load_design(path) for path in ready_made().values()]
