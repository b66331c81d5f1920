"""Files of custom rules."""

from collections.abc import Mapping
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.ids import LONGEST_NAME, as_id
from shipwright.rules.registry import load_catalog
from shipwright.storage.files import prefix_errors
from shipwright.storage.formats import (
    migrate,
    only_added_keys,
    read_toml_text,
    save_toml,
    split_format,
    toml_document,
    toml_text,
)

MIGRATIONS = (only_added_keys, only_added_keys)
FORMAT = len(MIGRATIONS) + 1
SUFFIX = ".toml"


def house_from_table(table: dict[str, Any], version: int = FORMAT) -> HouseRules:
    """Read house rules of this format. Those inside another file are as old as that file."""
    return HouseRules.from_table(migrate(table, version, MIGRATIONS))


def _parsed(text: str) -> HouseRules:
    version, table = split_format(toml_document(text), FORMAT)
    return house_from_table(table, version)


def ready_made() -> Mapping[str, Path]:
    """Return the file of each ready-made set of rules, by id."""
    folder = Path(str(files("shipwright.resources") / "house-rules")).resolve()
    return {path.stem: path for path in sorted(folder.glob(f"*{SUFFIX}"))}


def ready_made_titles() -> dict[Path, str]:
    return {path: _parsed(read_toml_text(path)).title for path in ready_made().values()}


def is_ready_made(path: Path) -> bool:
    return locate(path).resolve() in ready_made().values()


def locate(path: Path) -> Path:
    """Return the file of the ready-made set with this name, or else the path itself."""
    return ready_made().get(as_id(str(path)), path)


def load_house_rules(path: Path) -> Catalog:
    """Build the catalog for the rules in a file. Unnamed rules take the file's name."""
    path = locate(path)
    with prefix_errors(path):
        house = _parsed(read_toml_text(path))
        return load_catalog(replace(house, name=house.name or path.stem[:LONGEST_NAME]))


def save_house_rules(house: HouseRules, path: Path) -> None:
    if path.resolve() in ready_made().values():
        raise ShipwrightError(f"{path} is a ready-made set. Save a copy somewhere else.")
    save_toml(path, _document(house))


def parse_house_rules(text: str) -> HouseRules:
    return load_catalog(_parsed(text)).house


def house_rules_text(house: HouseRules) -> str:
    return toml_text(_document(house))


def _document(house: HouseRules) -> dict[str, object]:
    return {"format": FORMAT, **house.as_table()}
