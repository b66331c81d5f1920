"""A pool of worker processes. Each one imports this module first, so it imports little."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import Self, TypeVar

from shipwright.core.errors import ShipwrightError

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS = 61  # all that Windows can wait for
TASKS_AHEAD = 4  # for each worker, so that one slow task does not leave the others idle
NICENESS = 5


def cores() -> int:
    """Return how many workers this computer can usefully run."""
    return min(os.cpu_count() or 1, MOST_JOBS)


class Workers:
    """A pool of processes, started when first needed. With none, the work is done in this one."""

    def __init__(self, processes: int = 0, *, background: bool = False) -> None:
        """`background` work has a low priority, and leaves no queue if it is cancelled."""
        self._ahead = processes if background else TASKS_AHEAD * processes
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()  # a task given to a pool as it breaks is never answered
        if processes:
            spawn = multiprocessing.get_context("spawn")  # a fork would copy Qt and its threads
            self._worker_end, self._keep_alive = spawn.Pipe(duplex=False)
            arguments = (self._worker_end, background)
            self._pool = ProcessPoolExecutor(processes, spawn, _start_worker, arguments)

    @classmethod
    def up_to(cls, jobs: int) -> Self:
        """Make workers for so many jobs. For one job, the caller does the work itself."""
        return cls(jobs if jobs > 1 else 0)

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        """Yield each task's result, in order. Tasks are read only as fast as they are done."""
        if not self._pool:
            yield from map(work, tasks)
            return
        pending: deque[Future[R]] = deque()
        try:
            for task in tasks:
                with self._lock, _ctrl_c_held():
                    if self._keep_alive.closed:
                        raise BrokenExecutor
                    pending.append(self._pool.submit(work, task))
                if len(pending) >= self._ahead:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenExecutor:
            raise ShipwrightError(
                "A process that was playing the fights has stopped. Try again."
            ) from None

    def terminate(self) -> None:
        """End the processes at once, even in mid-fight. Any thread may call this."""
        if self._pool:
            with self._lock:
                self._keep_alive.close()

    def close(self) -> None:
        """End the processes, and wait until they have gone."""
        self.terminate()
        if self._pool:
            self._pool.shutdown()
            self._worker_end.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Block Ctrl+C. A worker started in here inherits that until it sets its own handler."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(keep_alive: Connection, background: bool) -> None:
    """Set up a worker, which exits when the pipe's other end is closed or its owner dies."""

    def watch() -> None:
        wait([keep_alive])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent process handles Ctrl+C
    if background and sys.platform != "win32":
        os.nice(NICENESS)
    gc.set_threshold(100_000)
    threading.Thread(target=watch, daemon=True).start()
