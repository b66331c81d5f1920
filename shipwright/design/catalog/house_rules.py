"""A GM's changes to the catalog."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import quoted_key
from shipwright.design.catalog.sources import Key, is_under, nested
from shipwright.design.ids import LONGEST_NAME, as_id

BASED_ON = "based_on"
UNNAMED = "Custom rules"
_UNNAMED_IN_OLD_FILES = "House rules"
DEEPEST_KEY = 8
# The tables whose keys are ids of parts, and what one of each is called.
CATEGORIES = {
    "hulls": "hull",
    "helms": "helm",
    "weapons": "weapon",
    "ammo": "ammunition",
    "crews": "crew",
    "fittings": "fitting",
}


@dataclass(frozen=True)
class HouseRules:
    """The GM's custom rules: changes to the catalog, by keys like `("hulls", "cog", "price")`.

    Files and the API call these house rules. On screen, that name is only for our own † numbers.
    """

    name: str = ""
    values: Mapping[Key, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or len(self.name) > LONGEST_NAME:
            raise ShipwrightError(f'"name" must be text of at most {LONGEST_NAME} characters.')

    def __bool__(self) -> bool:
        return bool(self.name or self.values)

    @property
    def title(self) -> str:
        """What designs and sheets call these rules; empty for the plain catalog."""
        return self.name.strip() or (UNNAMED if self.values else "")

    @property
    def own_name(self) -> str:
        """The title, or nothing if it is only the default one."""
        return "" if self.title in (UNNAMED, _UNNAMED_IN_OLD_FILES) else self.title

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        """Read the nested tables of a custom-rules file."""
        values: dict[Key, Any] = {}
        for key, value in _flatten(table, ()):
            if key in values:
                raise ShipwrightError(f"{quoted_key(*key)} is set twice.")
            values[key] = value
        return cls(values.pop(("name",), ""), values)

    def as_table(self) -> dict[str, Any]:
        """Return the nested tables of a custom-rules file."""
        return ({"name": self.name} if self.name else {}) | nested(self.values)

    def with_value(self, key: Key, value: object) -> Self:
        return replace(self, values={**self.values, key: value})

    def without(self, key: Key) -> Self:
        """Reset one value, or everything about one part or table."""
        return replace(self, values={k: v for k, v in self.values.items() if not is_under(k, key)})

    def base_of(self, part: Key) -> str | None:
        """Return the id that a homebrew part was copied from; None for any other part."""
        base = self.values.get((*part, BASED_ON))
        return as_id(base) if isinstance(base, str) else None


def _flatten(table: Mapping[str, Any], at: Key) -> Iterator[tuple[Key, Any]]:
    holds_parts = len(at) % 2 == 1 and at[-1] in CATEGORIES
    for name, value in table.items():
        key = (*at, as_id(name) if holds_parts else name)
        if isinstance(value, dict) and key != ("name",) and len(key) < DEEPEST_KEY:
            yield from _flatten(value, key)
        else:
            yield key, value
