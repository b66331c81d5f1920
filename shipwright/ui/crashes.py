"""Handles an exception that nothing caught."""

import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from types import TracebackType

from shipwright.core.errors import ShipwrightError
from shipwright.storage.files import read_bytes, write_atomically
from shipwright.ui.window import MainWindow

KEPT_BYTES = 200_000


def report_crash(
    window: MainWindow, _kind: type[BaseException], error: BaseException, _: TracebackType | None
) -> None:
    """Autosave all work, log the exception and tell the user. Used as `sys.excepthook`."""
    workspace = window.workspace
    if isinstance(error, ShipwrightError):
        workspace.warn(str(error))
        return
    with suppress(Exception):  # the fault may lie in this very work; the message must still show
        window.autosave()
    try:
        _log(error, workspace.folders.log)
        details = f" The details are in {workspace.folders.log}"
    except (OSError, ShipwrightError):
        traceback.print_exception(error)
        details = ""
    workspace.warn(
        f"Something went wrong in Shipwright. Your work is still here: save it to be safe.{details}"
    )


def _log(error: BaseException, path: Path) -> None:
    old = b""
    with suppress(ShipwrightError):
        old = read_bytes(path, 1)[-KEPT_BYTES:]
    entry = (
        f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC\n{''.join(traceback.format_exception(error))}\n"
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, old + entry.encode(errors="replace"))
