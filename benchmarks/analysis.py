"""How `shipwright simulate` grows with cores and with fights, and how long `optimize` takes."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import floors

FEW, MANY = 1_000, 10_000
LEAST_SPEED_UP = 1.7
MEMORY_NOISE = 1.05
DUELS = ("simulate", "gull", "--against", "wolf", "--seed", 1, "--json")
SEARCHES = (
    ("--budget", 14_665, "--against", "gull"),
    ("--budget", 31_350, "--against", "kestrel"),
)

# The command's own peak and that of its largest worker. Windows has no `resource`.
PEAK_MEMORY = """
import sys
from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage
from shipwright.cli import main
main(sys.argv[1:], standalone_mode=False)
peak = getrusage(RUSAGE_SELF).ru_maxrss + 2 * getrusage(RUSAGE_CHILDREN).ru_maxrss
print(peak * (1 if sys.platform == "darwin" else 1024))
"""


def shipwright(*arguments: object) -> Callable[[], object]:
    return partial(floors.python, "-m", "shipwright", *arguments)


def verdict(is_met: bool, text: str) -> bool:
    print(f"{text}: {'met' if is_met else 'MISSED'}")
    return is_met


def two_cores() -> bool:
    runs = (shipwright(*DUELS, "--runs", MANY, "--jobs", jobs) for jobs in (1, 2))
    one, two = (cost.wall for cost in floors.in_turn(*runs, runs=3))
    return verdict(
        one / two >= LEAST_SPEED_UP,
        f"{MANY:,} duels: {one:.1f} s on one core and {two:.1f} s on two = {one / two:.2f} times "
        f"as fast; at least {LEAST_SPEED_UP}",
    )


def flat_memory() -> bool:
    few, many = (
        int(floors.python("-c", PEAK_MEMORY, *DUELS, "--runs", runs, "--jobs", 2).split()[-1])
        for runs in (FEW, MANY)
    )
    return verdict(
        many <= MEMORY_NOISE * few,
        f"{MANY:,} duels on two cores: {many / 1e6:.0f} MB in all = {many / few:.2f} × {FEW:,} "
        f"duels; at most {MEMORY_NOISE}",
    )


def searches(folder: Path) -> bool:
    megaroll, met = floors.megaroll(), True
    for terms in SEARCHES:
        search = shipwright("optimize", *terms, "--seed", 1, "--jobs", 2, "-o", folder / "a.ship")
        title = f"optimize against {terms[-1]}"
        met &= floors.report(title, floors.timed(search), megaroll, "megaroll", 60)
    return met


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        results = [two_cores(), sys.platform == "win32" or flat_memory(), searches(Path(scratch))]
    sys.exit(not all(results))
