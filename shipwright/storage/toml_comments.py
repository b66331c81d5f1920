"""Change a TOML file's values in place, so that its comments and spellings stay."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import tomli
import tomlkit

from shipwright.design.catalog.house_rules import CATEGORIES
from shipwright.design.ids import as_id

_KEYED_BY_ID = {*CATEGORIES, "gunners"}


def edit_in_place(
    old: str, written: Mapping[str, Any], table: Mapping[str, Any], spelt_out: Mapping[str, Any]
) -> str | None:
    """Edit the text `old`, which holds `written`, to hold `table`. None if that fails."""
    restated = {key: value for key, value in spelt_out.items() if key in written and value != []}
    wanted = _keep_spellings(restated | dict(table), written)
    try:
        document = tomlkit.parse(old)
        _update(document, wanted)
        text = tomlkit.dumps(document)
        return text if tomli.loads(text) == wanted else None
    except (ValueError, tomlkit.exceptions.TOMLKitError):
        return None


def _keep_spellings(
    table: Mapping[str, Any], written: object, holds_ids: bool = False
) -> dict[str, Any]:
    """Return the table with each id spelt as in the file: `[hulls."Sailing Ship"]`."""
    if not isinstance(written, dict):
        return dict(table)
    spellings: dict[str, list[str]] = {}
    for key in written if holds_ids else ():
        if isinstance(written[key], dict):
            spellings.setdefault(as_id(key), []).append(key)
    result: dict[str, Any] = {}
    for key, value in table.items():
        if not isinstance(value, dict):
            result[key] = value
        elif spelt := spellings.get(key):
            # One part may be spelt in two ways: each value stays under the heading that had it.
            for name, inner in value.items():
                home = next((each for each in spelt if name in written[each]), spelt[0])
                result.setdefault(home, {}).update(_keep_spellings({name: inner}, written[home]))
        else:
            result[key] = _keep_spellings(value, written.get(key), key in _KEYED_BY_ID)
    return result


def _update(document: MutableMapping[str, Any], table: Mapping[str, Any]) -> None:
    for key in [key for key in document if key not in table]:
        del document[key]
    for key, value in table.items():
        old = document.get(key)
        if isinstance(value, dict) and isinstance(old, MutableMapping):
            _update(old, value)
        elif _is_rows(value) and _is_rows(old):
            _update_rows(document[key], value)
        elif repr(old) != repr(value):  # true and 1.0 equal 1, but would not load as it
            document[key] = value


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _update_rows(rows: list[Any], wanted: list[Any]) -> None:
    """Update [[rows]] so that each keeps its comment. Rows are matched by their strings."""

    def words(row: Mapping[str, Any]) -> set[tuple[str, str]]:
        return {(key, as_id(value)) for key, value in row.items() if isinstance(value, str)}

    for index, row in enumerate(wanted):
        while index < len(rows) and not words(rows[index]) <= words(row):
            del rows[index]
        if index < len(rows):
            _update(rows[index], row)
        else:
            rows.append(row)
    del rows[len(wanted) :]
