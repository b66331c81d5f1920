"""The window among other programs: double clicks, file types and small screens."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QDialog, QMenu

from shipwright.ui import contents, file_types, menus
from shipwright.ui.arrivals import Arrivals, hand_over
from shipwright.ui.folders import Folders
from tests.support import case_path
from tests.ui.player import Player

# A running app, which macOS tells of a double click.
OPEN_EVENT = """
import sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMainWindow
from shipwright.cli import main

def look(app):
    app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
    app.processEvents()
    window = next(each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
    print(window.workspace.ship.name)

QApplication.exec = look
main([])
"""


def test_a_double_clicked_file_opens_in_the_running_window(player, tmp_path, monkeypatch, qtbot):
    monkeypatch.setenv("SHIPWRIGHT_HOME", str(tmp_path))
    path = shutil.copy(case_path("wolf"), tmp_path / "Żmija [2].ship")
    assert not hand_over([path], Folders.of_user())
    arrivals = Arrivals(Folders.of_user(), player.window)
    arrivals.arrived.connect(player.window.welcome)
    with subprocess.Popen([sys.executable, "-m", "shipwright", path.name], cwd=tmp_path) as second:
        try:
            qtbot.waitUntil(lambda: second.poll() == 0, timeout=120_000)
        finally:
            second.kill()
            arrivals.close()
    qtbot.waitUntil(lambda: player.design.name == "Wolf")


def test_an_arriving_file_waits_for_the_answer_to_a_question(player, qtbot):
    (question := QDialog(player.window)).open()
    player.window.welcome(case_path("wolf"))
    qtbot.wait(50)
    assert player.design.name == "Gull"
    question.close()
    qtbot.waitUntil(lambda: player.design.name == "Wolf")


def test_a_macs_open_event_opens_the_file(tmp_path):
    env = os.environ | {"SHIPWRIGHT_HOME": str(tmp_path)}
    command = [sys.executable, "-c", OPEN_EVENT, case_path("wolf")]
    assert subprocess.run(command, env=env, capture_output=True).stdout.strip() == b"Wolf"


def test_a_macs_edit_menu_has_the_clipboard(start, monkeypatch):
    monkeypatch.setattr(menus, "IS_MAC", True)
    player = Player(start())
    player.type("Name", "Tern")
    for item in ("Select All", "Cut", "Paste", "Paste"):
        player.menu_item(item).trigger()
    assert player.design.name == "TernTern"


@pytest.mark.skipif(sys.platform != "linux", reason="the desktop files are Linux's")
def test_file_types_are_offered_once_and_registered_for_the_user(player, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/my games/python")
    for _ in range(2):
        file_types.offer_file_types(player.window.workspace)
    assert len(player.messages) == 1
    assert not (tmp_path / "applications").exists()
    player.click("Yes, set that up")
    lines = (tmp_path / "applications" / "shipwright.desktop").read_text().splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    assert shlex.split(entry["Exec"]) == ["/opt/my games/python", "-m", "shipwright", "%F"]
    types = (tmp_path / "mime" / "packages" / "shipwright.xml").read_text()
    assert all(f'"{name}"' in types for name in entry["MimeType"].rstrip(";").split(";"))
    assert all(f'"*.{kind}"' in types for kind in ("ship", "encounter", "battle", "fleet"))


@pytest.mark.skipif(sys.platform != "win32", reason="the registry is Windows'")
def test_windows_is_told_the_command(workspace, monkeypatch):
    monkeypatch.setattr(file_types, "CLASSES", key := r"HKEY_CURRENT_USER\Software\ShipwrightTest")
    file_types.register_file_types(workspace)
    classes = QSettings(key, QSettings.Format.NativeFormat)
    command = classes.value(f"{classes.value('.fleet/Default')}/shell/open/command/Default")
    classes.clear()
    assert "pythonw.exe" in command
    assert command.endswith(' -m shipwright "%1"')


def test_a_hidden_tab_sets_no_least_size(player):
    least = player.window.minimumSizeHint()
    player.window.show_tab(contents.FLEET_TAB).setMinimumSize(1500, 900)
    player.window.show_tab(contents.DESIGN_TAB)
    player.shown(QMenu)
    assert player.window.minimumSizeHint() == least


@pytest.mark.parametrize("tab", [entry.title for entry in contents.TABS])
def test_each_tab_fits_a_small_laptop(player, tab):
    player.window.show_tab(tab)
    player.shown()
    least = player.window.minimumSizeHint()
    assert (least.width() <= 1090, least.height() <= 570) == (True, True), least


def test_spare_height_goes_to_the_tab(player):
    window = player.window
    window.workspace.warn("A message")
    window.resize(1280, 1000)
    player.shown()
    assert window.front.height() > 850
