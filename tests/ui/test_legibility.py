"""A dark palette, at this run's scale and at 200%."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from shipwright.sheet.art.drawing import COLOURS
from shipwright.sheet.art.shapes import Paint
from shipwright.ui import theme
from tests.support import case_path


@pytest.fixture
def player(player):
    player.menu_item("Dark").trigger()
    yield player
    theme.apply_theme(theme.Theme.LIGHT)


def colour_at(widget, point):
    picture = widget.grab().toImage()
    assert picture.devicePixelRatio() == float(os.environ.get("QT_SCALE_FACTOR", 1))
    return picture.pixelColor(point * picture.devicePixelRatio()).name()


def test_dark_preview_is_on_white(player, qtbot):
    player.turn_to("Sheets")
    page = player.find("Preview of the PDF").viewport()
    qtbot.waitUntil(lambda: colour_at(page, QPoint(26, 100)) == "#ffffff")  # in the paper's margin
    assert colour_at(page, QPoint(5, 100)) == theme.DARK.line


def test_dark_deck_takes_a_click_on_the_weapon_drawn_there(player):
    player.window.open_path(case_path("gull"))
    deck = player.find("Deck plan")
    (spot,) = (each for each in deck.spots if each.weapon and each.position == "port")
    box = deck.projection().box(spot).toRect()
    rim = QPoint(box.center().x(), box.top() + 2)
    assert colour_at(deck, rim) == COLOURS[Paint.MOUNT]
    at = deck.mapTo(player.window, rim)
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    player.choose_from_popup("Remove")
    assert player.design.weapon_count("light-catapult", "port") == 0
    assert player.design.weapon_count("light-catapult") == 1


def test_both_hold_at_200_percent():
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", __file__, "-k", "_dark_"]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "2"}, check=True)
