"""Encounter files, and the ready-made encounters."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from shipwright.battle.encounter import Encounter
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.ids import as_id
from shipwright.storage.encounter_reading import BACKGROUND_PIXELS, encounter_from_table
from shipwright.storage.encounter_writing import encounter_as_table
from shipwright.storage.files import prefix_errors
from shipwright.storage.formats import (
    read_toml_text,
    save_toml,
    toml_document,
    toml_text,
    without_format,
)
from shipwright.storage.pictures import read_picture

FORMAT = 2  # it only added keys to format 1
SUFFIX = ".encounter"
MEGABYTES = 5
BACKGROUND_BYTES = 1_000_000


def parse_encounter(
    text: str, rules: str | None = None, catalog: Catalog | None = None
) -> Encounter:
    table = without_format(toml_document(text, MEGABYTES), FORMAT)
    return encounter_from_table(table, rules, catalog)


def load_encounter(
    path: Path, rules: str | None = None, catalog: Catalog | None = None
) -> Encounter:
    """Read a file. `rules` and `catalog`, if given, stand in place of its own."""
    with prefix_errors(path):
        return parse_encounter(read_toml_text(path, MEGABYTES), rules, catalog)


def encounter_text(encounter: Encounter) -> str:
    return toml_text(_document(encounter))


def save_encounter(encounter: Encounter, path: Path) -> None:
    if is_ready_made(path):
        raise ShipwrightError(f"{path} is a ready-made encounter. Save a copy somewhere else.")
    save_toml(path, _document(encounter), megabytes=MEGABYTES)


def _document(encounter: Encounter) -> dict[str, Any]:
    return {"format": FORMAT, **encounter_as_table(encounter)}


def ready_made() -> Mapping[str, Path]:
    """Return the file of each ready-made encounter, by id."""
    folder = Path(str(files("shipwright.resources") / "encounters")).resolve()
    return {path.stem: path for path in sorted(folder.glob(f"*{SUFFIX}"))}


def is_ready_made(path: Path) -> bool:
    return path.resolve() in ready_made().values()


def encounter_path(name: str) -> Path | None:
    """Return the file, if this names an encounter file or a ready-made encounter."""
    if Path(name).suffix.lower() == SUFFIX:
        return Path(name)
    return ready_made().get(as_id(name))


def ready_made_titles(rules: str) -> dict[Path, str]:
    """Return the name of each ready-made encounter for this rule set."""
    tables = {path: toml_document(read_toml_text(path)) for path in ready_made().values()}
    return {path: table["name"] for path, table in tables.items() if table["rules"] == rules}


def read_background(path: Path) -> str:
    """Read an image file, and shrink it to the size that an encounter keeps."""
    return read_picture(path, BACKGROUND_PIXELS, BACKGROUND_BYTES, may_flatten=True)
