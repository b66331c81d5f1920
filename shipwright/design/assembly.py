"""Put the catalog together from `resources/`, the rule sets and the house rules."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, TypeVar

import tomli
from pydantic import create_model

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import HOUSE
from shipwright.core.validation import quoted_key, validated
from shipwright.core.words import listed, quoted
from shipwright.design.catalog import Catalog
from shipwright.design.homebrew import apply_house_rules
from shipwright.design.house_rules import HouseRules
from shipwright.design.parts import KEYED_BY_ID, Ammo, Crew, Helm, Hull, Ram, Weapon
from shipwright.design.rule_set import DesignRules
from shipwright.design.settings import check_key
from shipwright.design.sources import Entries, nested, read_entries, sourced
from shipwright.design.table import Table, about

T = TypeVar("T", bound=Table)


def read_resource(name: str) -> str:
    return (files("shipwright.resources") / name).read_text(encoding="utf-8")


def build_catalog(rule_sets: Sequence[DesignRules], house: HouseRules) -> Catalog:
    """Raises `ShipwrightError`, naming the key, if the house rules are bad."""
    model = _model(*rule_sets)
    for key in house.values:
        check_key(model, key)
    entries = apply_house_rules(_entries(*rule_sets), house)
    catalog = validated(model, nested({key: sourced(entry) for key, entry in entries.items()}))
    catalog._rule_sets = {rules.id: rules for rules in rule_sets}
    for hull in catalog.hulls.values():
        if hull.book not in catalog.rule_sets:
            known = listed(map(quoted, catalog.rule_sets), "or")
            raise ShipwrightError(f"{quoted_key('hulls', hull.id, 'book')} must be {known}.")
    catalog._house = house
    catalog._entries = entries
    return catalog


@cache
def _entries(*rule_sets: DesignRules) -> Entries:
    sources = {HOUSE, *(rules.id for rules in rule_sets)}
    entries: Entries = {}
    for text in (read_resource("catalog.toml"), *(rules.numbers() for rules in rule_sets)):
        entries |= read_entries(tomli.loads(text), sources)
    return entries


@cache
def _model(*rule_sets: DesignRules) -> type[Catalog]:
    """The catalog's schema, with every rule set's tables grafted on under its id."""

    def grafted(base: type[T], table: str, **inner: Any) -> type[T]:
        fields: dict[str, Any] = {
            name: (kind, about(base.model_fields[name].title or name))
            for name, kind in inner.items()
        }
        for rules in rule_sets:
            fields[rules.id] = (getattr(rules.schema, table), about(f"{rules.name} rules", {}))
        return create_model(base.__name__, __base__=base, **fields)

    def shelf(part: Any) -> Any:
        return Annotated[dict[str, part], KEYED_BY_ID]

    return grafted(
        Catalog,
        "rules",
        hulls=shelf(grafted(Hull, "hull")),
        helms=shelf(grafted(Helm, "helm")),
        weapons=shelf(grafted(Weapon, "weapon", ammo=shelf(grafted(Ammo, "ammo")))),
        ram=grafted(Ram, "ram"),
        crews=shelf(grafted(Crew, "crew")),
    )
