"""Giving orders on the board, with the pointer and with the keys."""

import os
import subprocess
import sys
from math import cos, radians, sin

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board import overlays
from tests.ui.player import Player

ROW = sin(radians(60))
# Degrees from the bow, and how far to either side of that each arc reaches.
ARCS = {"fore": (0, 90), "aft": (180, 90), "starboard": (90, 60), "port": (270, 60)}


def note(table):
    return table.board.accessibleDescription().replace("\N{NO-BREAK SPACE}", " ")


def towards(heading, length):
    return sin(radians(heading)) * length, -cos(radians(heading)) * length


def test_a_click_lands_on_the_hex_that_is_drawn_there(table):
    table.start_by_hand("Patient Margin", "Kestrel")
    table.place(0, 0, 0, 90)
    table.place(1, -3, 0, 90)
    picture = table.board.grab().toImage()
    scale = picture.devicePixelRatio()
    assert scale == float(os.environ.get("QT_SCALE_FACTOR", 1))
    courses = [each for each in table.board.courses if each.pose[:2] != table.pose(0)[:2]]
    drawn = [picture.pixelColor(table.pixel(each.spot) * scale).name() for each in courses]
    assert drawn.count(side_colour(0).name()) > len(courses) / 2
    for cell in {each.pose[:2] for each in courses}:
        east, south = towards(270, 0.42)  # at its very edge, beside the next hex's arrow
        pixel = table.pixel((cell[0] + east, cell[1] + south))
        at = table.board.mapTo(table.window, pixel)
        QTest.mouseClick(table.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at, delay=0)
        assert table.pose(0)[:2] == cell
        table.session.act(lambda each: each.undo())


def test_so_it_does_at_200_percent():
    test = f"{__file__}::{test_a_click_lands_on_the_hex_that_is_drawn_there.__name__}"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "2"}, check=True)


def test_the_arcs_that_are_drawn_are_the_rule_for_all_six_facings(table, monkeypatch):
    table.start_by_hand("Patient Margin", "Patient Margin")
    drawn = []
    monkeypatch.setattr(overlays, "draw_overlays", lambda *given: drawn.append(list(given[3])))
    for heading in range(30, 360, 60):
        table.place(0, 0, 0, heading)
        table.board.repaint()
        zones = {
            zone.label: {(round(2 * x), round(y / ROW)) for x, y in zone.cells}
            for zone in drawn[-1]
        }
        for bearing in range(0, 360, 30):  # the hexes two away lie on every edge of an arc
            x, y = towards(heading + bearing, 2 * ROW if bearing % 60 else 2)
            table.place(1, x, y, 90)
            table.point_at((x, y))
            for name, (middle, reach) in ARCS.items():
                inside = abs((bearing - middle + 180) % 360 - 180) <= reach
                assert ((round(2 * x), round(y / ROW)) in zones[f"{name} arc"]) == inside
                assert (f"Outside the {name} arc" not in note(table)) == inside
        table.place(1, 9, 0, 90)


def test_pointing_gives_the_odds_and_the_reasons_and_a_click_fires(table):
    table.start_by_hand("Gull", "Wolf")
    table.place(0, 0, 0, 0)
    table.place(1, 80, 0, 0)
    table.point_at(table.pose(1))
    assert "Wolf, 60 ft" in note(table)  # between hulls of 20 ft beam
    assert "hull: 95% to hit" in note(table)  # against AC −3, only a natural 1 misses
    assert "100 ft: 2 × Light Catapult" in note(table)
    table.click_board(table.pose(1))
    assert table.log.count(" fires ") == 1
    assert "Ballista ready in round" in table.card(0).replace("\N{NO-BREAK SPACE}", " ")


def test_the_ammunition_the_aim_and_the_number_firing_are_the_persons(table):
    table.start_by_hand("Gull", "Wolf")
    table.press("Ballista")
    table.type(table.field("How many fire"), "1")
    table.pick(table.field("Ammunition and aim"), "Fire, rigging")
    table.press("Fire 1 weapon")
    assert table.log.count(" fires ") == 1
    assert "Light Catapult fires Fire at Wolf's rigging" in table.log


def test_a_course_says_what_would_bear_from_its_end(table):
    table.start_by_hand("Patient Margin", "Kestrel")
    table.place(0, 0, 0, 90)
    table.place(1, 7, 0, 270)
    table.point_at((2.3, 0))
    assert "From there, 1 weapon can fire at Kestrel, 5 hexes" in note(table)


def test_a_flier_changes_level(table):
    table.start_by_hand("Kestrel", "Patient Margin")
    level = table.pose(0).level
    table.pick(table.page.orders.mode, f"Level {level - 1}")
    table.click_board(table.board.courses[-1].spot)
    assert table.pose(0).level == level - 1


@pytest.mark.parametrize(("ship", "gap"), [("Red Tithe", 85), ("Stormcrow", 3)])
def test_a_ram(table, ship, gap):
    table.start_by_hand(ship, "Herring")
    table.place(0, 0, 0, 90)
    table.place(1, gap, 0, 0)
    course = next(each for each in table.board.courses if each.rams is not None)
    table.click_board(course.spot)
    assert "ram" in [event.type for event in table.session.battle.events]


def test_a_chain_is_fired_drawn_and_offered_to_be_cut(table):
    table.start_by_hand("Red Tithe", "Gull")
    table.place(0, 0, 0, 0)
    table.place(1, 70, 0, 0)
    table.session.set_players(real_dice=frozenset({0}))
    table.press("Scorpion")
    table.type(table.field("How many fire"), "1")
    table.pick(table.field("Ammunition and aim"), "Chain")
    table.press("Fire 1 weapon")
    table.call("15")
    table.keys("A", "E", "A")
    assert "Chained to Red Tithe" in table.card(1)
    assert table.board.pieces[0].tied_to + table.board.pieces[1].tied_to
    assert table.buttons("Cut")


def test_grappling_says_what_it_waits_for_and_is_then_offered(table):
    table.start_by_hand("Stormcrow", "Patient Margin")
    table.press("Why not more?")
    assert table.sees("be in a touching hex")
    table.place(0, 0, 0, 90)
    table.place(1, 1, 0, 90)
    table.session.set_players(real_dice=frozenset({0}))
    table.press("Grapple and board")
    while pending := table.session.table.pending:
        table.call("9 " * pending.wanted[0].dice)
    assert "Boarding with Patient Margin" in table.card(0)


def test_the_menu_of_a_ship_turns_her(table):
    table.start_by_hand("Kestrel", "Patient Margin")
    heading, at = table.pose(1).heading, table.pixel(table.pose(1))
    QApplication.sendEvent(table.board, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    Player(table.window).choose_from_popup("Turn to starboard")
    assert table.pose(1).heading == (heading + 60) % 360


def test_a_turn_by_the_keys_alone(table):
    table.start_by_hand("Gull", "Wolf")
    before = table.pose(0)
    table.keys("Down", "Return", "F", "E")
    assert table.pose(0) != before
    assert table.log.count("Gull's") > 3
    assert table.fight.turn == 1
    assert table.board.hasFocus()


def test_pan_zoom_and_fit(table):
    table.start_by_hand("Gull", "Wolf")
    table.press("Fit all")
    fitted, steps = table.board.camera, len(table.session.battle.steps)
    table.press("Zoom in")
    assert table.board.camera.scale > fitted.scale
    table.drag((0, -90), (50, -90))
    assert table.board.camera.x == pytest.approx(fitted.x - 50, abs=1)
    table.keys("0")
    assert (table.board.camera, len(table.session.battle.steps)) == (fitted, steps)
