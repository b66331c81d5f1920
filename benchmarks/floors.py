"""The baselines that speed targets are ratios of, so that they hold on any machine.

window    a process that shows an empty Qt window
page      a process that writes a page with one table, using reportlab
megaroll  a million rolls of a d20

Every function returns a `Cost`. On a busy machine compare `cpu`, which leaves out the waiting.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

RUNS = 5

EMPTY_WINDOW = """
from PySide6 import QtWidgets
app = QtWidgets.QApplication([])
(window := QtWidgets.QMainWindow()).show()
app.processEvents()
"""

ONE_TABLE = """
from io import BytesIO
from reportlab import platypus
platypus.SimpleDocTemplate(BytesIO()).build([platypus.Table(30 * [list("01234567")])])
"""


class Cost(NamedTuple):
    """In seconds."""

    wall: float
    cpu: float  # with that of finished child processes, which Windows does not report


def measure(work: Callable[[], object], runs: int = RUNS) -> Cost:
    """The median of several runs, after one to warm the caches."""
    return in_turn(work, runs=runs)[0]


def in_turn(*works: Callable[[], object], runs: int = RUNS) -> list[Cost]:
    """Measure several by turns, so that a change in load falls on all alike."""
    rounds = [[timed(work) for work in works] for _ in range(1 + runs)][1:]
    return [_median(costs) for costs in zip(*rounds, strict=True)]


def timed(work: Callable[[], object]) -> Cost:
    wall, cpu = time.perf_counter(), _cpu_seconds()
    work()
    return Cost(time.perf_counter() - wall, _cpu_seconds() - cpu)


def python(*arguments: object, env: Mapping[str, str] | None = None) -> str:
    """Run this interpreter with no screen, and return what it prints."""
    command = [sys.executable, *map(str, arguments)]
    variables = {**os.environ, "QT_QPA_PLATFORM": "offscreen", **(env or {})}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled already
    return subprocess.run(
        command, env=variables, check=True, stdout=subprocess.PIPE
    ).stdout.decode()


def window() -> Cost:
    return measure(lambda: python("-c", EMPTY_WINDOW))


def page() -> Cost:
    return measure(lambda: python("-c", ONE_TABLE))


def megaroll() -> Cost:
    def roll() -> None:
        d20 = random.Random(0).randint
        for _ in range(1_000_000):
            d20(1, 20)

    return measure(roll)


def report(work: str, cost: Cost, floor: Cost, unit: str, most: float) -> bool:
    """Print a cost as a ratio to its baseline, and say whether it meets the target."""
    ratio = cost.wall / floor.wall
    by_cpu = f" ({cost.cpu / floor.cpu:.3g} by CPU time)" if floor.cpu else ""
    verdict = "met" if ratio <= most else "MISSED"
    print(f"{work}: {cost.wall:.3f} s = {ratio:.3g} × {unit}{by_cpu}; at most {most:g}: {verdict}")
    return ratio <= most


def _median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def _cpu_seconds() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


if __name__ == "__main__":
    for baseline in (window, page, megaroll):
        wall, cpu = baseline()
        print(f"{baseline.__name__:9} {wall:.3f} s, {cpu:.3f} s of CPU time")
