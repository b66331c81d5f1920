"""Add one GM's homebrew parts to another's custom rules, so that they play as they did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from shipwright.design.catalog.assembly import extend_catalog
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.house_rules import BASED_ON
from shipwright.design.catalog.parts import Weapon
from shipwright.design.catalog.settings import settings_under
from shipwright.design.catalog.sources import Key

# Setting a weapon's shot changes the shot copied from it, which a second pass puts right.
PASSES = 3


def adopt_parts(ours: Catalog, theirs: Catalog, parts: Sequence[Key]) -> Catalog:
    """Add these parts of their catalog to ours, or raise `ShipwrightError` at a limit.

    Each becomes a copy of one of our parts, with every value set in which it would differ from
    theirs.
    """
    values: dict[Key, Any] = {}
    for part in parts:
        values |= dict(_defining_values(ours, theirs, part))
    catalog = ours
    for _ in range(PASSES):
        house = catalog.house_with_ship_parts
        catalog = extend_catalog(ours, replace(house, values={**house.values, **values}))
        values = {
            key: value for part in parts for key, value in _differing_values(catalog, theirs, part)
        }
        if not values:
            break
    return catalog


def _defining_values(ours: Catalog, theirs: Catalog, key: Key) -> Iterator[tuple[Key, Any]]:
    """Yield the values that create a part: its name, and what it and its shot copy."""
    part, category = theirs.part_at(key), key[:-1]
    assert part
    yield (*key, "name"), str(part.name)
    if category == ("fittings",):
        return
    base = _base(ours, theirs, key)
    yield (*key, BASED_ON), base
    copied = ours.part_at((*category, base))
    if isinstance(part, Weapon) and isinstance(copied, Weapon):
        for kind in part.ammo:
            if kind not in copied.ammo:
                yield (*key, "ammo", kind, BASED_ON), next(iter(copied.ammo))
        for kind in copied.ammo:
            if kind not in part.ammo:
                yield (*key, "ammo", kind, "banned"), True


def _base(ours: Catalog, theirs: Catalog, key: Key) -> str:
    """Choose the nearest of the part's ancestors that we have; failing that, any of its kind."""
    category, part = key[:-1], key[-1]
    while (base := theirs.house.base_of((*category, part))) and base != part:
        if ours.part_at((*category, base)):
            return base
        part = base
    same_kind: dict[str, object] = getattr(ours.table_at(category[:-1]), category[-1])
    return next(iter(same_kind))


def _differing_values(ours: Catalog, theirs: Catalog, part: Key) -> Iterator[tuple[Key, Any]]:
    have = settings_under(ours, part)
    for key, setting in settings_under(theirs, part).items():
        if setting.value is not None and setting.value != have[key].value:
            value = setting.value
            yield key, str(value) if isinstance(value, str) else value
