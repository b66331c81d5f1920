"""Keeps a document's unsaved work on disk, without holding up the window."""

import gc
import sys
import time
from collections.abc import Callable
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer

from shipwright.core.errors import ShipwrightError
from shipwright.ui.recovery import Autosave, remove_autosave, write_autosave
from shipwright.ui.workspace import Workspace

SHORTEST_REST, LONGEST_REST = 1, 30  # seconds between writes
RESTS_PER_WRITE = 20  # so that writing a long fight takes a twentieth of the time
# While another thread computes, the window waits this long each time that Qt calls into Python.
SWITCH_SECONDS = 0.0001

Draft = Callable[[], Autosave]  # called on another thread, so it may read only what never changes


class Autosaver(QObject):
    """Writes one document's autosave on a background thread, soon after each change."""

    def __init__(
        self, suffix: str, draft: Callable[[], Draft | None], workspace: Workspace, parent: QObject
    ) -> None:
        """`draft` gives the work as it stands, or None while there is nothing to lose."""
        super().__init__(parent)
        self.path: Path | None = None
        self._suffix, self._draft, self._workspace = suffix, draft, workspace
        self._stale = False
        self._writing: _Write | None = None
        self._timer = QTimer(self, singleShot=True, interval=SHORTEST_REST * 1000)
        self._timer.timeout.connect(self._catch_up)

    def note_change(self) -> None:
        """Schedule a write."""
        self._stale = True
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> None:
        """Write the work now, and wait until it is on disk."""
        self._finish_writing()
        self._start_writing()
        self._finish_writing()

    def forget(self) -> None:
        """Stop writing, and delete the autosave."""
        self._timer.stop()
        self._stale = False
        if self._writing:
            self._writing.join()
            self._writing = None
        if self.path:
            remove_autosave(self.path)
            self.path = None
        self._workspace.withdraw(self)

    def _catch_up(self) -> None:
        if self._writing and self._writing.is_alive():
            self._timer.start()
            return
        self._finish_writing()
        if self._stale:
            self._start_writing()

    def _start_writing(self) -> None:
        self._stale = False
        if (draft := self._draft()) is None:
            self.forget()
            return
        self.path = self.path or self._workspace.recovery.new_path(self._suffix)
        self._writing = _Write(draft, self.path)
        self._writing.start()
        self._timer.start()  # to hear how it went

    def _finish_writing(self) -> None:
        write, self._writing = self._writing, None
        if write is None:
            return
        write.join()
        rest = min(max(write.seconds * RESTS_PER_WRITE, SHORTEST_REST), LONGEST_REST)
        self._timer.setInterval(round(rest * 1000))
        if isinstance(write.error, ShipwrightError):
            text = f"Your unsaved work is not safe from a crash. {write.error}"
            self._workspace.warn(text, topic=self)
        elif write.error:
            raise write.error
        else:
            self._workspace.withdraw(self)


class _Write(Thread):
    def __init__(self, draft: Draft, path: Path) -> None:
        super().__init__(name="autosave")
        self._draft, self._path = draft, path
        self.seconds = 0.0
        self.error: Exception | None = None

    def run(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.disable()  # a collection here would stop the window, and end Qt objects off their thread
        started = time.thread_time()
        try:
            write_autosave(self._draft(), self._path)
        except Exception as error:
            self.error = error
        finally:
            self.seconds = time.thread_time() - started
            gc.enable()
