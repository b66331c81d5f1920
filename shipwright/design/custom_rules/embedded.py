"""The custom rules that are saved inside a design, so that it opens at any table."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.assembly import build_catalog
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.editions import Edition
from shipwright.design.catalog.house_rules import CATEGORIES, HouseRules
from shipwright.design.catalog.parts import Hull
from shipwright.design.catalog.sources import Key, is_under
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules.adoption import adopt_parts
from shipwright.design.rule_set import DesignRules

CACHE_SIZE = 64
# What a design buys by the count, and how the keys of the numbers that go with it begin.
COUNTED = {"armor": "armor_", "extra_slots": "slot_", "stores": "stores_", "soldiers": "soldier_"}

_extended_catalogs: dict[tuple[int, str, tuple[Key, ...]], Catalog] = {}


def embed_house_rules(design: Design, catalog: Catalog) -> Design:
    """Prepare a design to be saved or sent, with the custom rules that affect it.

    If no custom rules are in force, the design keeps any that it already holds.
    """
    return adopt_house_rules(design, catalog) if catalog.house else design


def adopt_house_rules(design: Design, catalog: Catalog) -> Design:
    """Replace a design's embedded rules with these, keeping any of its parts that they lack."""
    catalog = catalog_for(design, catalog)
    if not catalog.house_with_ship_parts:
        return design.changed(house="", carried=None)
    carried = {
        "covers": [".".join(key) for key in parts_used(design, catalog)],
        "rules": rules_affecting(design, catalog).as_table(),
    }
    return design.changed(house=catalog.house.title, carried=carried)


def parts_used(design: Design, catalog: Catalog) -> list[Key]:
    """List the key of each known part of a design, and of each thing that it buys by number."""
    if design.creature:
        return []
    hull = catalog.hulls.get(design.hull)
    parts = [
        ("hulls", design.hull),
        ("helms", design.helm or (hull.stock_helms[0] if hull else "")),
        ("crews", design.crew),
        *(("weapons", each.type) for each in design.weapons),
        *(("weapons", each.weapon) for each in design.ammo),
        *(("weapons", each.weapon, "ammo", each.type) for each in design.ammo),
        *(("fittings", each.type) for each in design.fittings),
        *([("ram",)] if design.ram else []),
    ]
    known: list[Key] = [key for key in dict.fromkeys(parts) if catalog.part_at(key)]
    return known + [(name,) for name in COUNTED if getattr(design, name)]


def shared_tables(catalog: Catalog) -> list[Key]:
    """List the tables besides parts that a price or a stat block is worked out from."""
    books = catalog.rule_sets.values()
    return [("construction",), *((b.id, table) for b in books for table in b.schema.stat_tables)]


def applies_to(key: Key, used: list[Key]) -> bool:
    """Test whether a number of `shared_tables` matters to a ship that uses these things."""
    return all((name,) in used for name, start in COUNTED.items() if key[-1].startswith(start))


def rules_affecting(design: Design, catalog: Catalog) -> HouseRules:
    """Select the custom rules that affect a design, with the originals of its homebrew."""
    house, used = catalog.house_with_ship_parts, parts_used(design, catalog)
    parts = {each for key in used for each in _with_origins(key, catalog)}
    # A homebrew weapon comes with all its shot, so that another GM gets the whole of it.
    whole = {each for key in used if house.base_of(key) for each in _with_origins(key, catalog)}
    hull, tables = catalog.hulls.get(design.hull), shared_tables(catalog)

    def affects(key: Key) -> bool:
        if key == ("marks_per_royal",):
            return hull is not None and hull.price is None
        if key[0] == "weapons" and key[2] == "ammo":
            return key[:4] in parts or key[:2] in whole
        if key[0] in CATEGORIES:
            return key[:2] in parts
        if any(is_under(key, table) for table in tables):
            return applies_to(key, used)
        return key[0] == "money" or key[:1] in parts

    return HouseRules("", {key: value for key, value in house.values.items() if affects(key)})


def _with_origins(key: Key, catalog: Catalog) -> set[Key]:
    """Return a part's key, and the key of each part that it cannot be built without."""
    found: set[Key] = set()
    waiting = [key]
    while waiting:
        if (key := waiting.pop()) not in found:
            found.add(key)
            if base := catalog.house_with_ship_parts.base_of(key):
                waiting.append((*key[:-1], base))
            waiting += _stock_helms(key, catalog)
    return found


def _stock_helms(key: Key, catalog: Catalog) -> Iterator[Key]:
    if isinstance(hull := catalog.part_at(key), Hull):
        yield from (("helms", helm) for helm in hull.stock_helms)


def embedded_catalog(design: Design, catalog: Catalog) -> Catalog:
    """Build the catalog for a design's embedded rules. Bad ones raise `ShipwrightError`."""
    return _catalog_under(_rules_text(design), catalog.edition, *catalog.rule_sets.values())


def _rules_text(design: Design) -> str:
    return json.dumps(design.carried.rules if design.carried else {}, default=str)


@lru_cache(maxsize=CACHE_SIZE)
def _catalog_under(rules: str, edition: Edition, *rule_sets: DesignRules) -> Catalog:
    return build_catalog(rule_sets, HouseRules.from_table(json.loads(rules)), edition)


def missing_parts(design: Design, catalog: Catalog) -> list[Key]:
    """List the parts that a design uses and embeds, and that the rules in force lack."""
    if not (design.carried and design.carried.rules):
        return []
    ours, theirs = catalog.in_force, embedded_catalog(design, catalog)
    used = [key for key in parts_used(design, theirs) if theirs.part_at(key)]
    if design.hull not in ours.hulls:
        used += _stock_helms(("hulls", design.hull), theirs)
    elif not design.helm:  # it takes the hull's stock helm under our rules
        used = [key for key in used if key[0] != "helms"]
    lacking = [key for key in dict.fromkeys(used) if not ours.part_at(key)]
    return [key for key in lacking if len(key) == 2 or key[:2] not in lacking]


def catalog_for(design: Design, catalog: Catalog) -> Catalog:
    """Return the catalog in force, with any parts that it lacks read from the design."""
    catalog = catalog.in_force
    if not (missing := tuple(missing_parts(design, catalog))):
        return catalog
    # Each cached value holds its `catalog`, whose id therefore cannot be used again.
    key = id(catalog), _rules_text(design), missing
    if key not in _extended_catalogs:
        if len(_extended_catalogs) >= CACHE_SIZE:
            _extended_catalogs.clear()
        _extended_catalogs[key] = catalog
        with suppress(ShipwrightError):  # past a limit of homebrew, they are unknown parts
            _extended_catalogs[key] = adopt_parts(
                catalog, embedded_catalog(design, catalog), missing
            )
    return _extended_catalogs.get(key, catalog)
