"""Earlier versions of the catalog, so that saved work keeps the numbers it was played under."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, Self

from pydantic_core import from_json

from shipwright.core.figure import CHOICE, HOUSE
from shipwright.design.catalog.sources import Entries, Key, SourcedValue, nested, read_entries

# Prose changes no result, so it is always today's.
PROSE = {"description", "erratum", "remark", "text"}


@dataclass(frozen=True)
class Edition:
    """The values of an earlier catalog that differ from today's."""

    changes: Mapping[Key, SourcedValue] = field(default_factory=dict, hash=False)

    def __bool__(self) -> bool:
        return bool(self.changes)

    @classmethod
    def read(cls, table: Mapping[str, Any], today: Entries, books: Collection[str]) -> Self:
        """Read a whole catalog as `as_table` wrote it. Numbers that it lacks are today's."""
        kept = read_entries(table, {CHOICE, HOUSE, *books})
        return cls(
            {
                key: entry
                for key, entry in kept.items()
                if key[-1] not in PROSE and (key not in today or today[key].value != entry.value)
            }
        )

    def as_table(self, today: Entries) -> dict[str, Any]:
        """Return the whole catalog, since a later release may have other numbers than today's."""
        entries = {**today, **self.changes}
        return nested(
            {
                key: {source: value}
                for key, (value, source) in entries.items()
                if key[-1] not in PROSE
            }
        )


TODAY = Edition()


@cache
def first_edition() -> dict[str, Any]:
    """Read the first release's catalog, since its battles and fleets hold no numbers."""
    table: dict[str, Any] = from_json(
        (files("shipwright.resources") / "edition-1.json").read_bytes()
    )
    return table
