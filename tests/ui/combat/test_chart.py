"""The board: what it plots for each viewer, the ruler, and picking a hex and then a facing."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from shipwright.battle.play.turns import Begin
from shipwright.rules.registry import start_battle
from shipwright.ui.combat.board import canvas, gunfire
from shipwright.ui.combat.board.canvas import Canvas
from shipwright.ui.combat.board.picking import facing_button
from shipwright.view.chart import Impact, ShotTrack
from shipwright.view.plotting import plot_for, plot_of
from shipwright.view.viewpoint import viewpoint_of
from tests.encounter.support import narrows


@pytest.fixture
def fight():
    (battle := start_battle(narrows(), 1)).give(Begin())
    return battle.fight


@pytest.fixture
def maneuvering(table):
    """Patient Margin at the centre, facing east, with two more turns to spend."""
    table.start_by_hand("Patient Margin", "Kestrel")
    table.place(0, 0, 0, 90)
    table.fight.acting.maneuvers = 2
    table.board.offer(list(table.fight.rules.view.courses(table.fight)))
    return table


def test_the_gm_sees_every_ship_and_goal_and_a_side_only_its_own(qapp, fight):
    whole, ours = plot_of(fight), plot_for(viewpoint_of(fight, 0))
    assert [each.remark for each in whole.pieces.values()] == ["", "", "hidden", "in round 3"]
    assert (whole.pieces[1].prize_of, len(whole.goals)) == ((1,), 2)
    assert (list(ours.pieces), ours.pieces[1].prize_of) == ([0, 1], ())
    assert ours.goals == ((0, "Convoy: bring Patient Margin to the mark"),)
    assert ours.conditions == "Gale, wind to the east"


def test_a_shot_flies_and_then_its_damage_rises_once(qtbot, fight, monkeypatch):
    monkeypatch.setattr(canvas, "GLIDE_MILLISECONDS", 1000)
    risen = []
    monkeypatch.setattr(gunfire, "draw_rising_damage", lambda *given: risen.append(given[3]))
    qtbot.addWidget(board := Canvas(large=True))
    board.show()
    board.show_plot(quiet := plot_of(fight))
    shot = replace(
        quiet, flights=(ShotTrack((1,), 0, 2, True, False),), blows=(Impact((2,), 2, 12),)
    )
    for expected in (["−12"], []):
        board.show_plot(shot)
        board.grab()
        assert not risen
        board._clock.setCurrentTime(1500)
        board.grab()
        assert risen == expected
        risen.clear()


def test_after_a_maneuver_she_picks_the_hex_and_then_the_facing(maneuvering):
    table, board = maneuvering, maneuvering.board
    table.click_board((2, 0))
    assert (board.choices.picked.spot, table.pose(0)[:2]) == ((2, 0), (0, 0))
    about = next(each for each in board.choices.picked.courses if each.pose.heading == 270)
    pixel = facing_button(board.camera, about).toPoint()
    table.qtbot.mouseClick(board, Qt.MouseButton.LeftButton, pos=pixel)
    assert table.pose(0)[:3] == (2, 0, 270)


def test_so_she_does_by_the_keys_and_escape_goes_back(maneuvering):
    table = maneuvering
    table.board.setFocus()
    table.keys("Right", "Return", "Esc")
    assert not table.board.choices.picked
    table.keys("Right", "Return", "Left", "Left", "Left", "Return")
    assert table.pose(0)[:3] == (2, 0, 270)


def test_the_ruler_gives_the_length_and_between_ships_the_range(table):
    table.start_by_hand("Gull", "Wolf")
    table.place(0, 0, 0, 0)
    table.place(1, 200, 0, 0)
    steps = len(table.session.battle.steps)
    table.press("Ruler")
    table.drag((0, 0), (200, 0))
    length, range_ = table.board.accessibleDescription().split("; ")
    assert int(length.split()[0]) == pytest.approx(200, abs=2)
    assert (range_, len(table.session.battle.steps)) == ("range 180 ft", steps)  # 20 ft of beam


def test_the_chart_stays_still_when_a_panel_takes_some_of_its_room(table):
    table.start_by_hand("Gull", "Wolf")
    board = table.board
    before = [board.camera.at(table.pose(ship)) for ship in (0, 1)]
    board.resize(board.width(), board.height() - 90)
    board.offer(None)
    assert [board.camera.at(table.pose(ship)) for ship in (0, 1)] == before
