"""TOML and JSON documents that carry a format version."""

import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli
from pydantic_core import from_json

from shipwright.core.errors import ShipwrightError
from shipwright.storage.files import (
    as_text,
    check_size,
    prefix_errors,
    read_bytes,
    write_atomically,
)
from shipwright.storage.toml_errors import describe_toml_error

TOML_MEGABYTES = 1

Migration = Callable[[dict[str, Any]], dict[str, Any]]


def only_added_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Migrate to a format in which every older key keeps its meaning."""
    return table


def migrate(table: dict[str, Any], version: int, chain: Sequence[Migration]) -> dict[str, Any]:
    """Bring a table up to the newest format. The first of `chain` leads from format 1 to 2."""
    for migration in chain[version - 1 :]:
        table = migration(table)
    return table


def without_format(document: object, newest: int) -> dict[str, Any]:
    """Check a document's format number, and return its other keys."""
    return split_format(document, newest)[1]


def split_format(document: object, newest: int) -> tuple[int, dict[str, Any]]:
    """Check a document's format number, and split it from the other keys.

    A document with no number has the newest format.
    """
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


def toml_document(text: str, megabytes: int = TOML_MEGABYTES) -> dict[str, Any]:
    """Parse TOML, or raise an error that says how to fix the line."""
    check_size(len(text), megabytes)
    text = io.StringIO(text, newline=None).read()  # any system's line ends
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise ShipwrightError(describe_toml_error(text, error)) from None
    except (RecursionError, ValueError):
        raise ShipwrightError("It is nested too deeply, or holds too long a number.") from None


def parse_json(text: str, newest: int) -> dict[str, Any]:
    """Parse JSON, check its format number, and return its other keys."""
    return without_format(json_document(text), newest)


def json_document(text: str) -> object:
    """Parse JSON, or raise an error in plain words."""
    try:
        # Unlike `json`, this refuses half characters, which could never be shown or saved.
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise ShipwrightError(f"It is damaged or cut short: {error}.") from None


def read_toml_text(path: Path, megabytes: int = TOML_MEGABYTES) -> str:
    return as_text(read_bytes(path, megabytes))


def toml_text(table: Mapping[str, Any]) -> str:
    import tomlkit  # only saving needs it

    return tomlkit.dumps(table)


def save_toml(
    path: Path,
    table: Mapping[str, Any],
    spelt_out: Mapping[str, Any] | None = None,
    megabytes: int = TOML_MEGABYTES,
) -> None:
    """Save over a file that someone may have edited by hand, keeping their comments.

    `spelt_out` is the table with its defaults too: a line that restates one keeps its place.
    """
    from shipwright.storage.toml_comments import edit_in_place  # only saving needs tomlkit

    text = toml_text(table)
    with suppress(ShipwrightError):
        if "#" in (old := read_toml_text(path, megabytes)):
            written = without_format(toml_document(old, megabytes), table["format"])
            text = edit_in_place(old, written, table, spelt_out or {}) or text
    data = text.encode()
    with prefix_errors(path):
        check_size(len(data), megabytes)  # never write what could not be read back
    write_atomically(path, data)
