"""Long work that leaves the window responsive."""

from collections.abc import Callable, Iterator
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from shipwright.analysis.workers import Workers, cores
from shipwright.core.errors import ShipwrightError
from shipwright.ui.workspace import Workspace

Work = Callable[[Workers], Iterator[Any]]

POLL_MILLISECONDS = 100


class BackgroundJob(QObject):
    """One piece of work at a time, whose latest result is polled and signalled.

    The fights are played in other processes, since a thread that played them would hold the GIL and
    slow the window.
    """

    reported = Signal(object)  # the latest result so far
    failed = Signal(str)
    running_changed = Signal(bool)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._run: _Run | None = None
        self._timer = QTimer(self, interval=POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        workspace.closing.connect(self.cancel)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self, work: Work, processes: int = 0) -> None:
        """Begin this work in place of any under way, by default on every core."""
        self.cancel()
        self._begin(_Run(work, Workers(processes or cores())))

    def _begin(self, run: "_Run") -> None:
        self._run = run
        run.start()
        self._timer.start()
        self.running_changed.emit(True)

    def cancel(self) -> None:
        if run := self._run:
            run.drop()
            self._run = None
            self._timer.stop()
            self.running_changed.emit(False)

    def _poll(self) -> None:
        run = self._run
        assert run
        is_over = not run.is_alive()
        if (latest := run.latest) is not run.shown:
            run.shown = latest
            self.reported.emit(latest)
        if is_over:
            self.cancel()
            if isinstance(run.error, ShipwrightError):
                self.failed.emit(str(run.error))
            elif run.error:
                raise run.error


class RestartingJob(BackgroundJob):
    """A job that restarts at every edit.

    It keeps its one process, since starting another takes longer than a first result does.
    """

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(workspace, parent)
        self._workers: Workers | None = None
        self.failed.connect(self.terminate)
        workspace.closing.connect(self.terminate)

    @property
    def is_warm(self) -> bool:
        """Whether its process has been started."""
        return self._workers is not None

    def start(self, work: Work, processes: int = 1) -> None:
        self.cancel()
        self._workers = self._workers or Workers(processes, background=True)
        self._begin(_Run(work, self._workers, keeps_workers=True))

    def terminate(self) -> None:
        """End its process, without making the window wait."""
        if workers := self._workers:
            self._workers = None
            Thread(target=workers.close, daemon=True).start()


class _Run(Thread):
    """The thread that hands out the work. It never touches Qt: the job polls it."""

    def __init__(self, work: Work, workers: Workers, keeps_workers: bool = False) -> None:
        super().__init__(daemon=True)
        self._work, self._workers, self._keeps_workers = work, workers, keeps_workers
        self._is_dropped = False
        self.latest: object = None
        self.shown: object = None
        self.error: Exception | None = None

    def drop(self) -> None:
        """Abandon the work. The thread then ends by itself."""
        self._is_dropped = True
        if not self._keeps_workers:
            self._workers.terminate()

    def run(self) -> None:
        try:
            for result in self._work(self._workers):
                self.latest = result
                if self._is_dropped:
                    break
        except Exception as error:
            self.error = error
        finally:
            if not self._keeps_workers:
                self._workers.close()
