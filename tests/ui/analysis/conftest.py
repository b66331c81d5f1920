import gc
import multiprocessing

import pytest

from shipwright.analysis import comparison, difficulty, improvement
from shipwright.ui.analysis import rival_panel, simulation_dialog

PATIENCE = 120_000


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    gc.collect()  # or a job's thread might be the one to collect an earlier test's widgets
    monkeypatch.setattr(comparison, "DUELS", 30)
    monkeypatch.setattr(rival_panel, "DUELS", 30)
    monkeypatch.setattr(simulation_dialog, "USUAL_RUNS", 30)
    monkeypatch.setattr(difficulty, "MOST_FIGHTS", 40)
    monkeypatch.setattr(improvement, "EFFORT", improvement.Effort(60, 2, 10, 4, 2, 40))


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def finish(until):
    """Wait for a dialog's or a panel's job."""
    return lambda owner: until(lambda: not owner.job.running)


@pytest.fixture
def workers():
    return multiprocessing.active_children
