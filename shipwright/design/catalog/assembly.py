"""Put the catalog together from `resources/`, the rule sets and the custom rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, TypeVar

import tomli
from pydantic import create_model

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import CHOICE, HOUSE, Number
from shipwright.core.validation import quoted_key, validated
from shipwright.core.words import listed, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.editions import TODAY, Edition, first_edition
from shipwright.design.catalog.homebrew import apply_house_rules, homebrew_parts
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.catalog.parts import (
    KEYED_BY_ID,
    Ammo,
    Crew,
    Fitting,
    Helm,
    Hull,
    Ram,
    Weapon,
)
from shipwright.design.catalog.settings import check_key
from shipwright.design.catalog.skills import fitting_stats
from shipwright.design.catalog.sources import Entries, Key, nested, read_entries, with_source
from shipwright.design.rule_set import DesignRules
from shipwright.design.schema import ZERO, Between, Profile, Table, setting

T = TypeVar("T", bound=Table)
Effect = Annotated[Number, Between(-1000, 1000)]


def read_resource(name: str) -> str:
    return (files("shipwright.resources") / name).read_text(encoding="utf-8")


def build_catalog(
    rule_sets: Sequence[DesignRules], house: HouseRules, edition: Edition = TODAY
) -> Catalog:
    """Lay custom rules over an edition. Bad ones raise `ShipwrightError`, naming the key."""
    model = _model(*rule_sets)
    obsolete = _obsolete_keys(rule_sets, house)
    in_force = replace(house, values={k: v for k, v in house.values.items() if k not in obsolete})
    plain = todays_entries(*rule_sets) | dict(edition.changes)
    entries = apply_house_rules(plain, in_force)
    catalog = validated(model, nested({key: with_source(entry) for key, entry in entries.items()}))
    catalog._rule_sets = {rules.id: rules for rules in rule_sets}
    for hull in catalog.hulls.values():
        if hull.book not in catalog.rule_sets:
            known = listed(map(quoted, catalog.rule_sets), "or")
            raise ShipwrightError(f"{quoted_key('hulls', hull.id, 'book')} must be {known}.")
    catalog._house = catalog._house_with_ship_parts = house
    catalog._edition = edition
    catalog._entries = entries
    catalog._homebrew = homebrew_parts(plain, in_force)
    catalog._obsolete_keys = obsolete
    return catalog


def extend_catalog(catalog: Catalog, house: HouseRules) -> Catalog:
    """Build one ship's catalog from `house`: the rules in force plus the ship's own parts."""
    extended = build_catalog(list(catalog.rule_sets.values()), house, catalog.edition)
    extended._house, extended._in_force = catalog.house, catalog
    return extended.for_book(catalog.book)


def read_edition(rule_sets: Sequence[DesignRules], table: Mapping[str, Any]) -> Edition:
    """Read the numbers that a saved file holds, less those that no rule uses any more."""
    model, books = _model(*rule_sets), [rules.id for rules in rule_sets]
    changes = Edition.read(table, todays_entries(*rule_sets), books).changes
    return Edition({key: entry for key, entry in changes.items() if _is_setting(model, key)})


def edition_as_table(catalog: Catalog) -> dict[str, Any]:
    """Return the numbers for a battle or fleet to save, as `read_edition` reads them."""
    return catalog.edition.as_table(todays_entries(*catalog.rule_sets.values()))


def _is_setting(model: type[Catalog], key: Key) -> bool:
    try:
        check_key(model, key)
    except ShipwrightError:
        return False
    return True


def _obsolete_keys(rule_sets: Sequence[DesignRules], house: HouseRules) -> tuple[Key, ...]:
    """Return the keys that only an earlier release knew. Refuse any other unknown key."""
    model, sources = _model(*rule_sets), {CHOICE, HOUSE, *(rules.id for rules in rule_sets)}
    unknown = tuple(key for key in house.values if not _is_setting(model, key))
    for key in unknown:
        if key not in read_entries(first_edition(), sources):
            check_key(model, key)
    return unknown


@cache
def todays_entries(*rule_sets: DesignRules) -> Entries:
    """Read this release's catalog from `resources/`, with no custom rules."""
    sources = {HOUSE, *(rules.id for rules in rule_sets)}
    entries: Entries = {}
    shared = (read_resource(f"{name}.toml") for name in ("catalog", "battles", "campaign"))
    for text in (*shared, *(text for rules in rule_sets for text in rules.numbers())):
        entries |= read_entries(tomli.loads(text), sources)
    return entries


@cache
def _model(*rule_sets: DesignRules) -> type[Catalog]:
    """Make the catalog's schema, with every rule set's tables added under its id."""

    def with_rule_sets(base: type[T], table: str, **inner: Any) -> type[T]:
        """Subclass `base`, with new types for the `inner` fields and each rule set's `table`."""
        fields: dict[str, Any] = {
            name: (kind, setting(base.model_fields[name].title or name))
            for name, kind in inner.items()
        }
        for rules in rule_sets:
            profile = _fitting_profile(rules) if base is Fitting else getattr(rules.schema, table)
            fields[rules.id] = (profile, setting(f"{rules.name} rules", {}))
        return create_model(base.__name__, __base__=base, **fields)

    def category(part: Any) -> Any:
        return Annotated[dict[str, part], KEYED_BY_ID]

    return with_rule_sets(
        Catalog,
        "rules",
        hulls=category(with_rule_sets(Hull, "hull")),
        helms=category(with_rule_sets(Helm, "helm")),
        weapons=category(
            with_rule_sets(Weapon, "weapon", ammo=category(with_rule_sets(Ammo, "ammo")))
        ),
        ram=with_rule_sets(Ram, "ram"),
        crews=category(with_rule_sets(Crew, "crew")),
        fittings=category(with_rule_sets(Fitting, "fitting")),
    )


def _fitting_profile(rules: DesignRules) -> type[Profile]:
    stats: dict[str, Any] = {
        stat: (Effect, setting(label, ZERO)) for stat, label in fitting_stats(rules).items()
    }
    return create_model("FittingProfile", __base__=Profile, **stats)
