"""Reading and writing bytes, with size limits, atomic saves and plain error messages."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from shipwright.core.errors import ShipwrightError

MEGABYTE = 1024 * 1024
LONGEST_STEM_BYTES = 120
RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4, 0)
OUR_SUFFIXES = {".ship", ".toml", ".encounter", ".battle", ".fleet", ".campaign", ".pdf"}


@contextmanager
def prefix_errors(what: Path | str) -> Iterator[None]:
    """Put a name, such as a file's, in front of any `ShipwrightError` in the block."""
    try:
        yield
    except ShipwrightError as error:
        raise ShipwrightError(f"{what}: {error}") from None


def read_bytes(path: Path, megabytes: int) -> bytes:
    """Read an ordinary file, and refuse one that is over the limit."""
    try:
        _refuse_special(path)
        with path.open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size, megabytes)
            return file.read()
    except (OSError, ValueError) as error:
        raise ShipwrightError(f"It cannot be read: {_reason(error)}.") from None


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise ShipwrightError(f"It is over the limit of {megabytes} MB.")


def as_text(data: bytes) -> str:
    """Decode UTF-8, with or without a byte-order mark."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ShipwrightError(
            f"Line {line} is not UTF-8 text. Save the file again with the encoding UTF-8."
        ) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that, even after a crash, it is wholly old or wholly new."""
    try:
        target = Path(os.path.realpath(path))  # a link keeps pointing at the saved file
        _refuse_special(target)
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError("the file is read-only")
        _replace(target, data)
    except (OSError, ValueError) as error:
        raise ShipwrightError(f"{path} could not be saved: {_reason(error)}.") from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".shipwright-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # no old file, or a disk that keeps no permissions
            shutil.copymode(target, draft)
        _rename(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _rename(draft: Path, target: Path) -> None:
    """Rename, and retry on Windows, where a virus scanner may have the target open."""
    for pause in RETRY_SECONDS:
        try:
            draft.replace(target)
        except PermissionError:
            if sys.platform != "win32":
                raise
            time.sleep(pause)
        else:
            return
    raise OSError("it is in use. Close it in the other program, and try again")


def protect_other_files(path: Path, suffix: str) -> None:
    """Refuse to replace one kind of Shipwright file with another kind."""
    if path.suffix.lower() in OUR_SUFFIXES - {suffix} and path.is_file():
        raise ShipwrightError(
            f"{path} is not a {suffix} file, so it was not replaced. Choose another name."
        )


def safe_file_name(name: str, suffix: str) -> str:
    """Make a file name that every system accepts, from any title."""
    from pathvalidate import sanitize_filename  # slow to import, and seldom needed

    stem = sanitize_filename(name.strip(". "), "_", max_len=LONGEST_STEM_BYTES)
    return (stem.strip(". ") or "Untitled") + suffix


def _refuse_special(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise OSError("that is a folder" if path.is_dir() else "that is not an ordinary file")


def _reason(error: Exception) -> str:
    reason = getattr(error, "strerror", None) or str(error)
    return reason[:1].lower() + reason[1:]
