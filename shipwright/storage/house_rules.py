"""House-rules files."""

from dataclasses import replace
from pathlib import Path

from shipwright.design.catalog import Catalog
from shipwright.design.house_rules import HouseRules
from shipwright.design.ids import LONGEST_NAME
from shipwright.rules.registry import load_catalog
from shipwright.storage.files import naming
from shipwright.storage.formats import parse_toml, read_toml_text, save_toml, toml_text

FORMAT = 1
SUFFIX = ".toml"


def load_house_rules(path: Path) -> Catalog:
    """The catalog under the house rules in this file. Unnamed rules take the file's name."""
    with naming(path):
        house = HouseRules.from_table(parse_toml(read_toml_text(path), FORMAT))
        return load_catalog(replace(house, name=house.name or path.stem[:LONGEST_NAME]))


def save_house_rules(house: HouseRules, path: Path) -> None:
    save_toml(path, _document(house))


def parse_house_rules(text: str) -> HouseRules:
    return load_catalog(HouseRules.from_table(parse_toml(text, FORMAT))).house


def house_rules_text(house: HouseRules) -> str:
    return toml_text(_document(house))


def _document(house: HouseRules) -> dict[str, object]:
    return {"format": FORMAT, **house.as_table()}
