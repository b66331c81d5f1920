"""Autosaves. Each running copy has a folder of its own, and holds that folder's lock."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict
from PySide6.QtCore import QLockFile

from shipwright.core.validation import validated
from shipwright.storage.files import as_text, prefix_errors, read_bytes, write_atomically
from shipwright.storage.formats import parse_json

FORMAT = 1
SUFFIX = ".autosave"
MEGABYTES = 400  # room for the largest battle, escaped


class Autosave(BaseModel):
    """Unsaved work, as JSON: TOML that is cut short may still read as a smaller ship."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    title: str
    text: str
    path: str | None = None  # the file that the work belongs to
    fingerprint: str | None = None  # of that file, when it was last read or written


def kind_suffix(path: Path) -> str:
    """Return a file's kind: ".ship" for both a ship and its autosave."""
    return (path.with_suffix("") if path.suffix == SUFFIX else path).suffix.lower()


def read_autosave(path: Path) -> Autosave:
    with prefix_errors(path):
        return validated(Autosave, parse_json(as_text(read_bytes(path, MEGABYTES)), FORMAT))


def write_autosave(autosave: Autosave, path: Path) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **autosave.model_dump()}).encode())


def remove_autosave(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


class Recovery:
    """The folders of autosaves, and the locks that show which ones are in use."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._own = root / secrets.token_hex(6)
        self._locks: dict[Path, QLockFile] = {}

    def new_path(self, suffix: str) -> Path:
        """Choose a path for one document's autosave."""
        with suppress(OSError):  # the write that follows will say what is wrong
            self._root.mkdir(parents=True, exist_ok=True)
            self._lock(self._own)
            self._own.mkdir(exist_ok=True)
        return self._own / f"{secrets.token_hex(4)}{suffix}{SUFFIX}"

    def abandoned(self) -> list[Path]:
        """List the autosaves of copies that crashed, and lock them against other copies."""
        folders = [path for path in self._root.glob("*") if path.is_dir() and path != self._own]
        return sorted(
            path for folder in folders if self._lock(folder) for path in folder.glob(f"*{SUFFIX}")
        )

    def release(self) -> None:
        """Unlock every folder, and remove the empty ones."""
        for folder, lock in self._locks.items():
            with suppress(OSError):  # it still holds work, to be offered at the next start
                folder.rmdir()
            lock.unlock()
        self._locks.clear()

    def _lock(self, folder: Path) -> bool:
        if folder not in self._locks:
            lock = QLockFile(f"{folder}.lock")
            lock.setStaleLockTime(0)  # stale only when its process is gone, however old
            # One left empty by a power cut names no process. One that is held cannot be removed.
            if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
                self._locks[folder] = lock
        return folder in self._locks
