import pytest

from shipwright.analysis.opponents import search
from shipwright.rules.registry import encounter_of
from shipwright.ui.analysis import difficulty_panel
from shipwright.ui.analysis.difficulty_panel import DifficultyCard
from shipwright.ui.analysis.opponents_dialog import OpponentsDialog
from shipwright.ui.combat.setup.page import SetupPage
from tests.analysis.ready_made import ready_ship


@pytest.fixture
def panel(window, monkeypatch):
    monkeypatch.setattr(difficulty_panel, "PAUSE_MILLISECONDS", 0)
    return window.show_tab("Combat").findChild(DifficultyCard)


@pytest.fixture
def document(window, panel):
    return window.findChild(SetupPage).document


def sides(*names):
    return encounter_of([[ready_ship(name)] for name in names])


def test_the_reading_follows_the_edits_with_one_worker(
    player, panel, document, until, finish, workers
):
    assert not player.sees("Find opponents")
    assert not panel.job.is_warm
    document.edit(sides("red-tithe", "otter"), "add")
    until(lambda: panel.reading)
    finish(panel)
    assert panel.verdict.text() == "Easy"
    assert player.sees("Red Tithe 0%")
    started = set(workers())

    document.edit(document.value.with_scene(notes="Read this aloud."), "notes")
    assert panel.verdict.text() == "Easy"
    document.edit(sides("otter", "red-tithe"), "swap")
    assert panel.reading is None
    until(lambda: panel.verdict.text() == "Deadly")
    assert set(workers()) <= started
    player.window.show_tab("Design")
    assert not panel.job.running


def test_opponents_are_taken_in_one_step_that_can_be_undone(player, document, until, monkeypatch):
    monkeypatch.setattr(search, "GROUPS_WANTED", 1)
    document.edit(alone := sides("gull"), "add")
    player.click("Find opponents…")
    dialog = player.window.findChild(OpponentsDialog)
    until(lambda: dialog.proposals)
    group, reading = dialog.proposals[0]
    assert reading.difficulty == "fair"
    player.click("Use these opponents")
    assert not dialog.isVisible()
    assert [each.design for each in document.value.entrants[1:]] == [
        each.design for each in group.ships
    ]
    document.undo_stack.undo()
    assert document.value == alone
