"""The words for events and rolls, which the engine knows only by their ids.

`resources/log.toml` explains how they are written.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any, NamedTuple, Self, get_args

import tomli

from shipwright.battle.log.facts import log_number
from shipwright.core.figure import Number, percent
from shipwright.design.catalog.assembly import read_resource
from shipwright.design.choices.abilities import Kind


@dataclass(frozen=True)
class Wording:
    """How one kind of event is told, by how much the reader may know."""

    full: str
    own: str  # to those who know the ship's numbers, but not the target's
    seen: str  # to those who do not know the ship's
    phrases: Mapping[str, Mapping[str, str]] = field(default_factory=dict, hash=False)
    by_kind: Mapping[str, "Wording"] = field(default_factory=dict, hash=False)  # "fort", "creature"

    @classmethod
    def read(cls, entry: str | Mapping[str, Any]) -> Self:
        """Read one event's entry in a `log.toml`."""
        if isinstance(entry, str):
            return cls(entry, entry, entry)
        entry = dict(entry)
        kinds = {kind: entry.pop(kind) for kind in get_args(Kind) if kind in entry}
        full = entry["full"]
        phrases = {name: table for name, table in entry.items() if isinstance(table, dict)}
        by_kind = {kind: cls.read(_merge(entry, changes)) for kind, changes in kinds.items()}
        return cls(full, entry.get("own", full), entry.get("seen", full), phrases, by_kind)

    def fill_in(self, sentence: str, facts: Mapping[str, Any]) -> str:
        """Put an event's facts into one of its sentences."""
        return _PhraseFormatter(self.phrases, facts).vformat(sentence, (), facts)


def _merge(entry: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Return an entry with some of its sentences, and some phrases of its tables, replaced."""
    return dict(entry) | {
        name: entry.get(name, {}) | new if isinstance(new, dict) else new
        for name, new in changes.items()
    }


class _PhraseFormatter(Formatter):
    def __init__(self, phrases: Mapping[str, Mapping[str, str]], facts: Mapping[str, Any]) -> None:
        self._phrases, self._facts = phrases, facts

    def format_field(self, value: Any, format_spec: str) -> str:
        if (table := self._phrases.get(format_spec)) is not None:
            phrase = table.get(str(value).lower(), table.get("else"))
            return str(value) if phrase is None else self.vformat(phrase, (), self._facts)
        if format_spec == "%":
            return percent(value if isinstance(value, Number) else Number(value))
        return log_number(value) if isinstance(value, int) else format(value, format_spec)


class Purpose(NamedTuple):
    """What a roll is for."""

    label: str  # "{gun}" stands for the weapon
    is_minor: bool = False  # nobody at the table minds if the app rolls it
    is_quick: bool = False  # minor too, if the crew rolls it on a ship that has characters
    step: str = ""  # its place in a series, such as "Grapple, 1 of 3"


@dataclass(frozen=True)
class Phrasebook:
    """The words for all of one rule set's events and rolls, by id."""

    events: Mapping[str, Wording]
    rolls: Mapping[str, Purpose]

    @classmethod
    def read(cls, *documents: str) -> Self:
        """Read the words that every rule set shares, and then these TOML documents."""
        events: dict[str, Wording] = {}
        rolls: dict[str, Purpose] = {}
        for text in (read_resource("log.toml"), *documents):
            table = tomli.loads(text)
            events |= {name: Wording.read(each) for name, each in table["events"].items()}
            rolls |= {name: Purpose(label) for name, label in table.get("rolls", {}).items()}
            minor = table.get("minor_rolls", {})
            rolls |= {name: Purpose(label, is_minor=True) for name, label in minor.items()}
            for name in table.get("quick_rolls", ()):
                rolls[name] = rolls[name]._replace(is_quick=True)
            for title, names in table.get("series", {}).items():
                for place, name in enumerate(names, 1):
                    rolls[name] = rolls[name]._replace(step=f"{title}, {place} of {len(names)}")
        return cls(events, rolls)
