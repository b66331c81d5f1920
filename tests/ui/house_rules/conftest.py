import pytest

from tests.ui.house_rules.editor import Editor


@pytest.fixture
def gm(window, qtbot):
    return Editor(window, qtbot)
