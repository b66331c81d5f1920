import pytest

from shipwright.table import pacing


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(pacing, "WATCHED_SECONDS", 0)
