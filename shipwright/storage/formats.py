"""TOML and JSON documents that carry a format version."""

import io
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli
from pydantic_core import from_json

from shipwright.core.errors import ShipwrightError
from shipwright.design.ids import as_id
from shipwright.storage.files import as_text, check_size, naming, read_bytes, write_atomically

TOML_MEGABYTES = 1
# What word processors and web pages slip into text.
_HINTS = {
    "“”„": ' Use straight quotes: "like this".',
    "\N{NO-BREAK SPACE}": " It has a no-break space: type its spaces again.",
}


Migration = Callable[[dict[str, Any]], dict[str, Any]]


def only_added_keys(table: dict[str, Any]) -> dict[str, Any]:
    """The migration to a format in which every older key means what it did."""
    return table


def upgraded(table: dict[str, Any], version: int, chain: Sequence[Migration]) -> dict[str, Any]:
    """Bring a table up to the newest format. The first of `chain` leads from format 1 to 2."""
    for migration in chain[version - 1 :]:
        table = migration(table)
    return table


def without_format(document: object, newest: int) -> dict[str, Any]:
    return split_format(document, newest)[1]


def split_format(document: object, newest: int) -> tuple[int, dict[str, Any]]:
    """A document's format, checked before anything else, and the rest. With none, the newest."""
    if not isinstance(document, dict):
        raise ShipwrightError("It is not a Shipwright file.")
    version = document.get("format", newest)
    if type(version) is not int or version < 1:
        raise ShipwrightError('"format" must be a whole number from 1 up, without quotes.')
    if version > newest:
        raise ShipwrightError(
            f'A newer Shipwright wrote it: this one reads "format" up to {newest}. '
            "Update Shipwright to open it."
        )
    return version, {key: value for key, value in document.items() if key != "format"}


def parse_toml(text: str, newest: int) -> dict[str, Any]:
    return without_format(toml_document(text), newest)


def toml_document(text: str) -> dict[str, Any]:
    check_size(len(text), TOML_MEGABYTES)
    text = io.StringIO(text, newline=None).read()  # any system's line ends
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line = "".join(text.split("\n")[error.lineno - 1 : error.lineno])[:80]
        hint = next((hint for signs, hint in _HINTS.items() if set(signs) & set(line)), "")
        line = "".join(each if each.isprintable() else " " for each in line).strip()
        raise ShipwrightError(
            f"Line {error.lineno} is not valid TOML ({error.msg}): {line}{hint}"
        ) from None
    except (RecursionError, ValueError):
        raise ShipwrightError("It is nested too deeply, or holds too long a number.") from None


def parse_json(text: str, newest: int) -> dict[str, Any]:
    return without_format(json_document(text), newest)


def json_document(text: str) -> object:
    try:
        # Unlike `json`, this refuses half characters, which could never be shown or saved.
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise ShipwrightError(f"It is damaged or cut short: {error}.") from None


def read_toml_text(path: Path) -> str:
    return as_text(read_bytes(path, TOML_MEGABYTES))


def toml_text(table: Mapping[str, Any]) -> str:
    import tomlkit  # only saving needs it

    return tomlkit.dumps(table)


def save_toml(
    path: Path, table: Mapping[str, Any], spelt_out: Mapping[str, Any] | None = None
) -> None:
    """Save over a file that someone may have edited by hand, keeping their comments.

    `spelt_out` is the table with its defaults too: a line that restates one keeps its place.
    """
    text = toml_text(table)
    with suppress(ShipwrightError):
        text = _edited(read_toml_text(path), table, spelt_out or {}) or text
    data = text.encode()
    with naming(path):
        check_size(len(data), TOML_MEGABYTES)  # never write what could not be read back
    write_atomically(path, data)


def _edited(old: str, table: Mapping[str, Any], spelt_out: Mapping[str, Any]) -> str | None:
    import tomlkit

    if "#" not in old:
        return None
    written = parse_toml(old, table["format"])
    restated = {key: value for key, value in spelt_out.items() if key in written}
    wanted = {key: value for key, value in restated.items() if value != []} | dict(table)
    try:
        document = tomlkit.parse(old)
        _update(document, wanted)
        text = tomlkit.dumps(document)
        return text if tomli.loads(text) == wanted else None
    except (ValueError, tomlkit.exceptions.TOMLKitError):
        return None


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
    """A comment stays with its own [[row]], which is known by its words, not its counts."""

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
