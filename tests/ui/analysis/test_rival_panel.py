import pytest

from shipwright.ui.analysis.compare_dialog import CompareDialog
from shipwright.ui.analysis.rival_panel import PAUSE_MILLISECONDS, RivalPanel
from shipwright.ui.analysis.search_dialog import SearchDialog
from shipwright.ui.library import Shelf
from tests.support import case_design


@pytest.fixture
def panel(player):
    player.open_ship("Gull")
    player.click("Test against a rival")
    return player.window.findChild(RivalPanel)


def percent(panel):
    return int(panel.wins.text().removeprefix("Wins ").split("%")[0])


def test_the_rate_against_an_earlier_version_follows_the_edits(player, panel, finish, until):
    panel.box.choose(Shelf.OPEN)
    panel.box.chosen.emit()
    assert panel.box.currentText() == "Gull (earlier version)"
    finish(panel)
    before = percent(panel)
    player.type("Armor", 3)
    until(lambda: panel.job.running)
    finish(panel)
    assert percent(panel) > before
    assert panel.wins.text().endswith(f"was {before}%")


def test_a_new_name_starts_no_fights(player, panel, finish, qtbot):
    finish(panel)
    with qtbot.assertNotEmitted(panel.job.running_changed, wait=2 * PAUSE_MILLISECONDS):
        player.type("Name", "Tern")
    assert player.design.name == "Tern"


def test_with_no_rival_or_no_hull_the_fights_stop(player, panel, workspace, until, workers):
    player.pick("Rival", "No rival")
    until(lambda: not workers())
    assert not panel.wins.isVisible()
    player.pick("Rival", "Wolf (Longship)")
    workspace.open_design(case_design("gull", hull="raft"))
    until(lambda: not panel.wins.isVisible())
    assert not panel.job.running


def test_the_rival_goes_along_to_both_dialogs(player, panel):
    player.pick("Rival", "Otter (Keelboat)")
    player.click("Best ship")
    player.click("Compare")
    assert player.window.findChild(SearchDialog).form.requirements().rivals.main[0].name == "Otter"
    assert player.window.findChild(CompareDialog).table.texts()[0] == ["", "Gull", "Otter"]


def test_another_ship_does_not_inherit_the_last_rate(player, panel, finish):
    finish(panel)
    player.open_ship("Otter")
    finish(panel)
    assert panel.wins.text().startswith("Wins ")
    assert "was" not in panel.wins.text()
