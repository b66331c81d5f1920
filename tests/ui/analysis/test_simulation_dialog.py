from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from shipwright.analysis.simulation import simulate
from shipwright.battle.display import Pose
from shipwright.battle.encounter.edits import with_ship
from shipwright.rules.registry import encounter_of
from shipwright.ui.analysis.simulation_dialog import SimulationDialog


@pytest.fixture
def ships(window):
    entries = {entry.name: entry for entry in window.workspace.library.entries()}
    return [entries["Gull"], entries["Wolf"]]


@pytest.fixture
def page(window, ships):
    page = window.show_tab("Combat").setup
    for entry in ships:
        page.draft.add(entry)
    page.options.seed.setValue(7)
    return page


def pressed(player):
    player.click("Simulate")
    return player.window.findChild(SimulationDialog)


def test_it_shows_the_simulation_of_that_seed_and_opens_its_fights(player, page, ships, finish):
    finish(dialog := pressed(player))
    expected = simulate(encounter_of([[entry.ship] for entry in ships]), 30, seed=7)
    _, gull, wolf, draws = dialog.sides.texts()
    assert (gull[0], wolf[0], draws[0]) == ("Gull", "Wolf", "Draws")
    assert gull[1] == f"{expected.wins[0] / 30:.0%}"
    assert gull[-1].endswith("Marks")
    assert player.sees("Played 30 fights.")
    assert player.sees("Won by Gull: enemy sunk")

    player.click("Watch one")
    workspace = player.window.workspace
    assert (workspace.battle.fight.winner, dialog.isVisible()) == (0, False)
    player.click("Back to the results")
    assert dialog.isVisible()

    longest = len(dialog.chart.bars)
    spot = dialog.chart.at(longest - 0.5, 1).toPoint()
    QTest.mouseClick(dialog.chart, Qt.MouseButton.LeftButton, pos=spot)
    assert workspace.battle.fight.round == longest


def test_the_wind_and_the_places_of_the_set_up_are_kept(player, page, finish):
    page.draft.edit(
        "place", lambda old: with_ship(replace(old, wind=45), 1, at=(300, 300), heading=0)
    )
    finish(pressed(player))
    player.click("Watch one")
    fight = player.window.workspace.battle.steps[0].fight
    assert (fight.wind, fight.rules.board.pose(fight.vessels[1])) == (45, Pose(300, 300, 0))


@pytest.mark.parametrize("way", ["Stop", "Close", "quit"])
def test_a_long_run_can_be_ended_and_leaves_no_worker(player, page, until, workers, way):
    dialog = pressed(player)
    player.type("Fights", "1,000,000")
    player.click("Run again")
    until(lambda: player.sees("of 1,000,000 fights"))
    assert workers()
    if way == "quit":
        player.window.shut_down()
    else:
        player.click(way)
        assert dialog.status.text().startswith("Stopped. Played")
    until(lambda: not workers())
    assert not dialog.job.running
