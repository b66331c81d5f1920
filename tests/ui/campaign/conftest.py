import pytest

from tests.ui.campaign.gm import Gm


@pytest.fixture
def gm(window):
    return Gm(window)
