import os

import pytest
from hypothesis import settings

from shipwright.core.figure import show_house_marks
from shipwright.rules.registry import load_catalog

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def marks_shown_again():
    """The setting is the whole process's."""
    yield
    show_house_marks(True)


@pytest.fixture
def catalog():
    return load_catalog()
