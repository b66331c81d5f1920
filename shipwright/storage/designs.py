"""Design files, and the ready-made ships."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import validated
from shipwright.core.words import listed, nearest, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.skills import check_skills
from shipwright.design.choices.attacks import check_attacks
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules.embedded import embed_house_rules, embedded_catalog
from shipwright.design.evaluation.creature_parts import check_creature
from shipwright.design.ids import as_id
from shipwright.design.ship import rule_set_named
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
from shipwright.storage.pictures import check_picture

MIGRATIONS = (only_added_keys, only_added_keys)
FORMAT = len(MIGRATIONS) + 1
SUFFIX = ".ship"


def design_from_table(table: object, version: int = FORMAT) -> Design:
    """Read a design of this format. One inside another file is as old as that file."""
    if isinstance(table, dict):
        table = migrate(table, version, MIGRATIONS)
    catalog = load_catalog()
    check_attacks(table, catalog.rule_sets.values())
    design = validated(Design, table)
    if design.creature:
        check_creature(design.creature, catalog)
    if design.rules:
        rule_set_named(design.rules, catalog)
    check_skills(design, catalog.rule_sets.values())
    if design.carried:
        with prefix_errors('"carried.rules"'):
            embedded_catalog(design, catalog)
    if design.looks.picture:
        with prefix_errors('"looks.picture"'):
            check_picture(design.looks.picture)
    return design


def _naming_a_foe(table: Mapping[str, Any]) -> AbstractContextManager[None]:
    """Put the name of a creature or fort before any message about its keys."""
    if isinstance(name := table.get("name"), str) and name.strip():
        hull = load_catalog().hulls.get(as_id(str(table.get("hull"))))
        if "creature" in table or (hull and hull.fort):
            return prefix_errors(quoted(name))
    return nullcontext()


def design_from_document(document: object) -> Design:
    """Read a design that may name its own `format`."""
    version, table = split_format(document, FORMAT)
    return design_from_table(table, version)


def design_as_table(design: Design) -> dict[str, Any]:
    """Convert a design to the keys of its file, without the defaults."""
    table = design.model_dump(mode="json", exclude_defaults=True)
    if design.creature:
        del table["hull"]
    if design.weapons:  # spelt out, as a pattern for anyone who edits the file
        table["weapons"] = [
            choice.model_dump(mode="json", exclude=None if choice.mounts else {"mounts"})
            for choice in design.weapons
        ]
    return table


def parse_design(text: str) -> Design:
    document = toml_document(text)
    with _naming_a_foe(document):
        return design_from_document(document)


def design_text(design: Design, catalog: Catalog | None = None) -> str:
    """Write a design as TOML. With `catalog`, include the custom rules that affect it."""
    return toml_text(_document(embed_house_rules(design, catalog) if catalog else design))


def load_design(path: Path) -> Design:
    with prefix_errors(path):
        return parse_design(read_toml_text(path))


def save_design(design: Design, path: Path, catalog: Catalog | None = None) -> None:
    """Save a design. With `catalog`, include the custom rules that affect it."""
    if is_ready_made(path):
        raise ShipwrightError(f"{path} is a ready-made ship. Save a copy somewhere else.")
    design = embed_house_rules(design, catalog) if catalog else design
    save_toml(path, _document(design), design.model_dump(mode="json", exclude_none=True))


def _document(design: Design) -> dict[str, Any]:
    return {"format": FORMAT, **design_as_table(design)}


def _ready_made_folder() -> Path:
    return Path(str(files("shipwright.designs"))).resolve()


@cache
def ready_made() -> Mapping[str, Path]:
    """Return the file of each ready-made ship, by id."""
    return {path.stem: path for path in sorted(_ready_made_folder().glob(f"*{SUFFIX}"))}


@cache
def ready_made_foes() -> Mapping[str, Path]:
    """Return the file of each ready-made fort and creature, by id."""
    return {path.stem: path for path in sorted(_ready_made_folder().glob(f"foes/*{SUFFIX}"))}


def all_ready_made() -> Mapping[str, Path]:
    return {**ready_made(), **ready_made_foes()}


def is_ready_made(path: Path) -> bool:
    return path.resolve() in all_ready_made().values()


def locate(ship: str) -> Path:
    """Find a ship's file from a path, or from the name of a ready-made ship.

    Text with a suffix or a separator is a path.
    """
    if Path(ship).suffix or "/" in ship or "\\" in ship:
        return Path(ship)
    ships = all_ready_made()
    if as_id(ship) not in ships:
        raise ShipwrightError(
            f"No ready-made ship is called {quoted(ship)}. Did you mean "
            f"{listed(nearest(ship, ships, most=3), 'or')}? For a file, give its whole name, "
            f"ending in {SUFFIX}."
        )
    return ships[as_id(ship)]
