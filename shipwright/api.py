"""What `import shipwright` offers.

It takes and gives plain data, with the keys of the design file and of the commands' JSON, so that
no class of ours becomes a promise.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any

from shipwright.analysis import simulation
from shipwright.battle.encounter import Encounter
from shipwright.battle.history import new_seed
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship
from shipwright.design.ship import evaluate as evaluated
from shipwright.pdf.options import PAPERS, PrintOptions
from shipwright.rules.registry import encounter_of, load_catalog, start_battle
from shipwright.sheet.printout import Layout, Printout
from shipwright.storage import designs
from shipwright.storage.attachments import PDF_SUFFIX, load_designs
from shipwright.storage.files import protect_other_files, write_atomically
from shipwright.storage.house_rules import load_house_rules

File = str | PathLike[str]
AnyShip = Mapping[str, Any] | File  # a design, a file, or the name of a ready-made ship
Ships = AnyShip | Sequence[AnyShip]


def load_design(ship: File) -> dict[str, Any]:
    """Return the keys of a design file, with the defaults filled in."""
    return _design(ship).model_dump(mode="json", exclude_none=True)


def save_design(design: Mapping[str, Any], path: File, *, house: File | None = None) -> None:
    """Check the keys, and write a design file. An illegal design saves too.

    With `house`, the file includes the custom rules that affect the ship.
    """
    catalog = _catalog(house) if house else None
    designs.save_design(_design(design), _output(path, designs.SUFFIX), catalog)


def evaluate(
    ship: AnyShip, *, rules: str | None = None, house: File | None = None
) -> dict[str, Any]:
    """Return a ship's price, findings and stats, as `shipwright check --json` does."""
    return evaluated(_design(ship), _catalog(house), _rules(rules)).as_json()


def write_sheets(
    ships: Ships,
    path: File,
    *,
    paper: str = PrintOptions.paper,
    rules: str | None = None,
    house: File | None = None,
    layout: str = "sheet",
) -> list[str]:
    """Write one PDF for all the ships. Return any warnings, such as of missing letters."""
    from shipwright.pdf.sheets import printout_pdf  # reportlab is slow to import

    for name, value, choices in (("paper", paper, list(PAPERS)), ("layout", layout, list(Layout))):
        if value not in choices:
            raise ShipwrightError(f'"{name}" must be {listed(map(quoted, choices), "or")}.')
    output = _output(path, PDF_SUFFIX)
    pdf = printout_pdf(
        Printout.of(_ships(ships, rules, house), Layout(layout)), PrintOptions(paper)
    )
    write_atomically(output, pdf.data)
    return list(pdf.warnings)


def run_battle(
    ships: Ships,
    against: Ships,
    *,
    seed: int | None = None,
    rules: str | None = None,
    house: File | None = None,
) -> dict[str, Any]:
    """Let the computer play one fight, and return what `shipwright battle --json` does."""
    battle = start_battle(_encounter(ships, against, rules, house), _seed(seed))
    battle.play_out()
    return battle.as_json()


def simulate(
    ships: Ships,
    against: Ships,
    *,
    runs: int = simulation.USUAL_RUNS,
    seed: int | None = None,
    rules: str | None = None,
    house: File | None = None,
) -> dict[str, Any]:
    """Play many fights in this process, and return what `shipwright simulate --json` does."""
    runs, seed = _whole_number("runs", runs), _seed(seed)
    result = simulation.simulate(_encounter(ships, against, rules, house), runs, seed)
    return asdict(result) | {"wins": list(result.wins), "seed": seed}


def _encounter(ships: Ships, against: Ships, rules: str | None, house: File | None) -> Encounter:
    return encounter_of([_ships(side, rules, house) for side in (ships, against)])


def _catalog(house: File | None) -> Catalog:
    return load_house_rules(_path("house", house)) if house else load_catalog()


def _ships(ships: Ships, rules: str | None, house: File | None) -> list[Ship]:
    catalog = _catalog(house)
    several = (
        ships if isinstance(ships, Iterable) and not isinstance(ships, Mapping | str) else [ships]
    )
    rules = _rules(rules)
    return [evaluated(design, catalog, rules) for each in several for design in _designs(each)]


def _designs(ship: AnyShip) -> list[Design]:
    if isinstance(ship, Mapping):
        return [designs.design_from_document(dict(ship))]
    if isinstance(ship, str):
        return load_designs(designs.locate(ship))
    return load_designs(_path("ship", ship, "a design, a path or a ready-made ship's name"))


def _design(ship: AnyShip) -> Design:
    first, *others = _designs(ship)
    if others:
        raise ShipwrightError(f"{ship} carries {1 + len(others)} ships, and only one is wanted.")
    return first


def _path(name: str, value: File, wanted: str = "a path") -> Path:
    try:
        return Path(value)
    except TypeError:
        raise _wrong_type(name, value, wanted) from None


def _output(value: File, suffix: str) -> Path:
    path = _path("path", value)
    protect_other_files(path, suffix)
    return path


def _rules(value: str | None) -> str | None:
    if not isinstance(value, str | None):
        raise _wrong_type("rules", value, "the id of a rule set")
    return value


def _seed(value: int | None) -> int:
    return new_seed() if value is None else _whole_number("seed", value)


def _whole_number(name: str, value: int) -> int:
    try:
        return index(value)
    except TypeError:
        raise _wrong_type(name, value, "a whole number") from None


def _wrong_type(name: str, value: object, wanted: str) -> ShipwrightError:
    return ShipwrightError(f'"{name}" must be {wanted}, not {type(value).__name__}.')
