"""How long `shipwright sheet` takes, and how that grows with the number of ships."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import floors

from shipwright.storage.designs import load_design, ready_made, save_design

FEW, MANY, MOST_GROWTH = 10, 100, 11

PEAK_MEMORY = """
import sys, tracemalloc
from shipwright.cli import main
tracemalloc.start()
main(sys.argv[1:], standalone_mode=False)
print(tracemalloc.get_traced_memory()[1])
"""


def fleet(folder: Path) -> list[Path]:
    """The same ten designs over and over, each under a name of her own."""
    designs = [load_design(path) for path in islice(ready_made().values(), FEW)]
    paths = [folder / f"{n}.ship" for n in range(MANY)]
    for path, design in zip(paths, cycle(designs)):
        save_design(design.changed(name=f"{design.name} {path.stem}"), path)
    return paths


def main(folder: Path) -> bool:
    command, ships = ("sheet", "-o", folder / "sheets.pdf"), fleet(folder)

    def sheet(*ships: object) -> Callable[[], object]:
        return partial(floors.python, "-m", "shipwright", *command, *ships)

    def megabytes(*ships: object) -> float:
        return int(floors.python("-c", PEAK_MEMORY, *command, *ships).split()[-1]) / 1e6

    costs = floors.in_turn(sheet("leviathan"), partial(floors.python, "-c", floors.ONE_TABLE))
    one = floors.report("Leviathan’s sheet", *costs, "page", 3)
    few, many = floors.in_turn(sheet(*ships[:FEW]), sheet(*ships), runs=3)
    quick = floors.report(f"{MANY} ships", many, few, f"{FEW} ships", MOST_GROWTH)
    least, most = (megabytes(*ships[:count]) for count in (FEW, MANY))
    small = most <= MOST_GROWTH * least
    print(
        f"{MANY} ships: {most:.0f} MB of Python’s memory = {most / least:.3g} × {FEW} ships; "
        f"at most {MOST_GROWTH}: {'met' if small else 'MISSED'}"
    )
    return one and quick and small


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
