"""Everything in the catalog that a GM can set, described for the editor and the docs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from shipwright.core.dice import Dice
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import CHOICE
from shipwright.core.validation import misplaced_key, quoted_key, unknown_key
from shipwright.core.words import number, sentence
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.house_rules import BASED_ON, CATEGORIES
from shipwright.design.catalog.sources import Key
from shipwright.design.schema import Between, Table

NOTHING = "–"


@dataclass(frozen=True)
class Setting:
    """One value that a GM can change, with what an editor needs to show and check it."""

    key: Key
    headings: tuple[str, ...]  # one for each step of the key but the last
    label: str
    value: Any  # as a custom-rules file would write it; None for a missing price
    source: str
    bounds: Between | None  # for a number
    choices: tuple[str, ...]  # for one word, or a list of words, out of a few
    lengths: range  # that a list may have
    is_dice: bool


def settings(catalog: Catalog) -> Iterator[Setting]:
    """Yield every setting of the catalog, in the schema's order."""
    return _settings(catalog, catalog, (), ())


def settings_under(catalog: Catalog, key: Key) -> dict[Key, Setting]:
    """Return the settings of one part or table, by key; none if there is no such part."""
    table = catalog.table_at(key)
    return {each.key: each for each in _settings(catalog, table, key, ())} if table else {}


def _settings(catalog: Catalog, table: Table, at: Key, path: tuple[str, ...]) -> Iterator[Setting]:
    entries = catalog.entries
    for name, (label, bounds, choices, lengths) in _shapes(type(table)).items():
        value, key = getattr(table, name), (*at, name)
        if isinstance(value, dict):
            for part in value.values():
                yield from _settings(catalog, part, (*key, part.id), (*path, label, part.name))
        elif isinstance(value, int | float | str | tuple | Dice | None):
            source = entries[key].source if key in entries else CHOICE
            words = choices or _ids(catalog, name)
            is_dice = isinstance(value, Dice)
            yield Setting(
                key, path, label, _as_written(value), source, bounds, words, lengths, is_dice
            )
        else:
            yield from _settings(catalog, value, key, (*path, label))


@cache
def _shapes(model: type[Table]) -> dict[str, tuple[str, Between | None, tuple[str, ...], range]]:
    """Return the label, bounds, choices and lengths of each of a table's settings."""
    return {
        name: (field.title or name, bounds_of(field), _choices(field.annotation), _lengths(field))
        for name, field in settable_fields(model).items()
    }


def _choices(kind: Any) -> tuple[str, ...]:
    if get_origin(kind) is tuple:
        kind = get_args(kind)[0]
    return get_args(kind) if get_origin(kind) is Literal else ()


def _ids(catalog: Catalog, name: str) -> tuple[str, ...]:
    """Return the choices of a setting that names something else in the catalog."""
    if name == "book":
        return tuple(catalog.rule_sets)
    return tuple(catalog.helms) if name == "stock_helms" else ()


def _lengths(field: FieldInfo) -> range:
    least = max((getattr(item, "min_length", 0) or 0 for item in field.metadata), default=0)
    most = max((getattr(item, "max_length", 0) or 0 for item in field.metadata), default=0)
    return range(least, most + 1)


def _as_written(value: object) -> object:
    if isinstance(value, Dice):
        return str(value)
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, float):
        return float(value)
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value


@cache
def settable_fields(model: type[Table]) -> dict[str, FieldInfo]:
    """Return the fields that a GM can set, which are those with a label."""
    return {name: field for name, field in model.model_fields.items() if field.title}


def bounds_of(field: FieldInfo) -> Between | None:
    return next((item for item in field.metadata if isinstance(item, Between)), None)


def check_key(model: type[Table], key: Key) -> None:
    """Refuse a key that does not lead to exactly one setting."""
    kind: Any = model
    for depth, step in enumerate(key):
        if get_origin(kind) is dict:
            kind = get_args(kind)[1]
            if key[depth + 1 :] == (BASED_ON,):
                return
        elif not _is_table(kind):
            raise ShipwrightError(f"{quoted_key(*key[:depth])} must be a value, not a table.")
        elif step in (fields := settable_fields(kind)):
            kind = fields[step].annotation
        else:
            is_in_a_part = depth > 1 and key[depth - 2] in CATEGORIES
            known = [*fields, *([BASED_ON] if is_in_a_part else []), *([] if depth else ["name"])]
            if depth and key[depth:] == (step,) and step in ("format", *model.model_fields):
                raise ShipwrightError(misplaced_key(".".join(key[: depth + 1]), step))
            raise ShipwrightError(unknown_key(".".join(key[: depth + 1]), known))
    if get_origin(kind) is dict or _is_table(kind):
        raise ShipwrightError(f"{quoted_key(*key)} must be a [table] of keys.")


def _is_table(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Table)


def value_text(value: object) -> str:
    """Format a setting's value for the GM to read."""
    if isinstance(value, bool):
        return "On" if value else "Off"
    if isinstance(value, int | float):
        return number(value)
    if isinstance(value, list):
        return ", ".join(map(choice_name, value))
    return str(value or NOTHING)


def choice_name(word: str) -> str:
    """Format an id for reading: "sailing-ship" becomes "Sailing ship"."""
    return sentence(word.replace("-", " "))
