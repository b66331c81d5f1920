"""How `shipwright simulate` grows with cores and with fights, and how long each advice takes."""

import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import floors

from shipwright.analysis import difficulty
from shipwright.analysis.enemies import likely_enemies, ships_near_price
from shipwright.analysis.improvement import advise
from shipwright.analysis.shopping_lists import Shop
from shipwright.analysis.trials import Rivals
from shipwright.analysis.workers import Workers
from shipwright.cli.long_work import ready_made_designs
from shipwright.cli.options import read_ships
from shipwright.rules.registry import encounter_of, load_catalog
from shipwright.ui.analysis.difficulty_panel import PAUSE_MILLISECONDS
from shipwright.ui.analysis.job import POLL_MILLISECONDS

FEW, MANY = 1_000, 10_000
LEAST_SPEED_UP = 1.7
MEMORY_NOISE = 1.05
DUELS = ("simulate", "gull", "--against", "wolf", "--seed", 1, "--json")
SEARCHES = (
    ("--budget", 14_665, "--against", "gull"),
    ("--budget", 31_350, "--against", "kestrel"),
)
PARTIES = (("gull",), ("kestrel",), ("gull", "wolf", "otter"))
SET_UPS = (
    (["gull"], ["wolf"]),
    (["kestrel"], ["merchant"]),
    (["kestrel", "swift", "swift"], ["ember", "merchant", "herring"]),
)

# The command's own peak and that of its largest worker. Windows has no `resource`.
PEAK_MEMORY = """
import sys
import time
from collections import deque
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


def first_readings(megaroll: floors.Cost) -> bool:
    """From an edit to a reading on screen, with the worker that the first ship has started."""
    met = True
    for names in SET_UPS:
        encounter = encounter_of([read_ships(side, load_catalog(), None) for side in names])
        with Workers(1, background=True) as workers:
            deque(difficulty.warm_up(encounter.rules, workers))
            began = time.perf_counter()
            next(difficulty.measure_difficulty(encounter, workers))
            wall = time.perf_counter() - began + (PAUSE_MILLISECONDS + POLL_MILLISECONDS) / 1000
        title = f"first difficulty of {' v '.join(map('+'.join, names))}"
        met &= floors.report(
            title, floors.Cost(wall, wall), megaroll._replace(cpu=0), "megaroll", 2
        )
    return met


def improvements(megaroll: floors.Cost) -> bool:
    def improve(names: tuple[str, str], money: int) -> None:
        ship, rival = both = read_ships(names, load_catalog(), None)
        others = ships_near_price(ship.price, likely_enemies([ship], ready_made_designs()), both)
        with Workers(2) as workers:
            deque(advise(Shop(ship, ship, money), Rivals((rival,), others), workers), maxlen=0)

    met = True
    for names, money in product((("gull", "wolf"), ("kestrel", "merchant")), (3000, 30_000)):
        cost = floors.timed(partial(improve, names, money))
        met &= floors.report(f"improve {names[0]} for {money:,}", cost, megaroll, "megaroll", 60)
    return met


def opponents(megaroll: floors.Cost, folder: Path) -> bool:
    met, terms = True, ("--seed", 1, "--jobs", 2, "-o", folder / "a.encounter")
    for party, wanted in zip(PARTIES, ("fair", "hard", "deadly"), strict=True):
        cost = floors.timed(shipwright("encounter", *party, "--difficulty", wanted, *terms))
        met &= floors.report(
            f"{wanted} encounter for {'+'.join(party)}", cost, megaroll, "megaroll", 60
        )
    return met


def searches(megaroll: floors.Cost, folder: Path) -> bool:
    met = True
    for terms in SEARCHES:
        search = shipwright("optimize", *terms, "--seed", 1, "--jobs", 2, "-o", folder / "a.ship")
        title = f"optimize against {terms[-1]}"
        met &= floors.report(title, floors.timed(search), megaroll, "megaroll", 60)
    return met


if __name__ == "__main__":
    floor = floors.megaroll()
    with TemporaryDirectory() as scratch:
        results = [
            first_readings(floor),
            opponents(floor, Path(scratch)),
            searches(floor, Path(scratch)),
            improvements(floor),
            two_cores(),
            sys.platform == "win32" or flat_memory(),
        ]
    sys.exit(not all(results))
