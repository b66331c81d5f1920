"""The catalog as a flat list of values, each with its source.

In `resources/`, a table's `source` holds for everything in and under it, and a value written
`{ house = 5 }` names its own.
"""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from shipwright.core.figure import CHOICE, Fractional, Number, Text

Key = tuple[str, ...]


class SourcedValue(NamedTuple):
    """A value, and who set it: a rule set's id, a house rule or the GM."""

    value: Any
    source: str


Entries = dict[Key, SourcedValue]


def read_entries(
    table: Mapping[str, Any], sources: Collection[str], at: Key = (), source: str = CHOICE
) -> Entries:
    """Flatten nested tables into entries, giving each value its source."""
    source = table.get("source", source)
    entries: Entries = {}
    for name, value in table.items():
        if name == "source":
            continue
        if not isinstance(value, dict):
            entries[*at, name] = SourcedValue(value, source)
        elif own := _with_own_source(value, sources):
            entries[*at, name] = own
        else:
            entries |= read_entries(value, sources, (*at, name), source)
    return entries


def _with_own_source(table: Mapping[str, Any], sources: Collection[str]) -> SourcedValue | None:
    if len(table) != 1:
        return None
    [(source, value)] = table.items()
    if source not in sources or isinstance(value, dict):
        return None
    return SourcedValue(value, source)


def nested(values: Mapping[Key, Any]) -> dict[str, Any]:
    """Turn flat keys back into nested tables."""
    tree: dict[str, Any] = {}
    for (*path, name), value in values.items():
        table = tree
        for step in path:
            table = table.setdefault(step, {})
        table[name] = value
    return tree


def with_source(entry: SourcedValue) -> object:
    """Return an entry's value, as a type that remembers its source where there is one."""
    if type(entry.value) is int:
        return Number(*entry)
    if type(entry.value) is float:
        return Fractional(*entry)
    return Text(*entry) if isinstance(entry.value, str) else entry.value


def is_under(key: Key, table: Key) -> bool:
    """Test whether a key is a table's own, or that of something inside it."""
    return key[: len(table)] == table
