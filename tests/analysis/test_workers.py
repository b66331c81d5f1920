import multiprocessing
import os
import signal
import subprocess
import sys
import time
from itertools import count

import pytest

from shipwright.analysis.simulation import workers_for
from shipwright.analysis.workers import Workers
from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import encounter_of
from tests.support import case_ship

BUSY_OWNER = """
import time
from shipwright.analysis.workers import Workers
for _ in Workers(1).map(time.sleep, [0, 600]):
    print("busy", flush=True)
"""


def test_results_come_in_order_and_tasks_are_taken_only_as_needed():
    with Workers(2) as workers:
        results = workers.map(abs, count(0, -1))
        assert [next(results) for _ in range(20)] == list(range(20))


def test_a_small_job_starts_no_process():
    encounter = encounter_of([[case_ship("gull")], [case_ship("wolf")]])
    with workers_for(encounter, 100, jobs=8) as workers:
        assert list(workers.map(lambda _: os.getpid(), [1])) == [os.getpid()]


def test_a_worker_that_has_loaded_the_engine_has_no_qt(qapp):
    search = "shipwright.analysis.optimiser.search"
    question = f"[__import__('{search}'), *__import__('sys').modules][1:]"
    with Workers(1) as workers:
        (modules,) = workers.map(eval, [question])
    assert "shipwright.battle.captain" in modules
    assert "PySide6" not in modules


def test_closing_ends_a_worker_in_the_middle_of_its_task():
    before = set(multiprocessing.active_children())
    with Workers(1) as workers:
        next(workers.map(time.sleep, [0, 600]))
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_gets_a_message_and_not_a_hang():
    with Workers(1) as workers, pytest.raises(ShipwrightError, match="has stopped"):
        list(workers.map(os._exit, [1]))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold a signal back")
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting():
    before = set(multiprocessing.active_children())

    def tasks():
        yield -1
        (worker,) = set(multiprocessing.active_children()) - before
        os.kill(worker.pid, signal.SIGINT)
        yield -2

    with Workers(1) as workers:
        assert list(workers.map(abs, tasks())) == [1, 2]


def test_workers_end_when_their_owner_is_killed():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", BUSY_OWNER], **pipes) as owner:
        assert owner.stdout.readline().strip() == b"busy"
        owner.kill()
        assert owner.communicate(timeout=60)[0] == b""  # a living worker would hold the pipe open
