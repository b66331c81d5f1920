"""The window among other programs: double clicks, file types and small screens."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QSettings, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QMenu

from shipwright.ui import contents, file_types, menus
from shipwright.ui.folders import Folders
from shipwright.ui.other_programs import LinkOpener
from shipwright.ui.single_instance import FileReceiver, send_to_running_window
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
    assert not send_to_running_window([path], Folders.of_user())
    receiver = FileReceiver(Folders.of_user(), player.window)
    receiver.arrived.connect(player.window.open_from_desktop)
    with subprocess.Popen([sys.executable, "-m", "shipwright", path.name], cwd=tmp_path) as second:
        try:
            qtbot.waitUntil(lambda: second.poll() == 0, timeout=120_000)
        finally:
            second.kill()
            receiver.close()
    qtbot.waitUntil(lambda: player.design.name == "Wolf")


def test_a_second_window_leaves_the_files_to_the_first_and_takes_over_after_it(
    folders, qapp, qtbot, monkeypatch
):
    def goes_to(receiver):
        with qtbot.waitSignal(receiver.arrived):
            send_to_running_window([case_path("wolf")], folders)

    monkeypatch.setattr("shipwright.ui.single_instance.TIMEOUT_MILLISECONDS", 100)
    monkeypatch.setattr("shipwright.ui.single_instance.RETRY_MILLISECONDS", 1)
    first, second, third = (FileReceiver(folders, qapp) for _ in range(3))
    goes_to(first)
    second.close()
    goes_to(first)
    first.close()
    qtbot.waitUntil((folders.state / "window.lock").exists)
    goes_to(third)
    third.close()


@pytest.mark.skipif(sys.platform != "linux", reason="only a Linux bundle sets these variables")
def test_a_program_that_a_bundle_opens_gets_the_users_own_libraries(
    qapp, qtbot, tmp_path, monkeypatch
):
    viewer, seen = tmp_path / "xdg-open", tmp_path / "seen"
    viewer.write_text(f'#!/bin/sh\necho "$1 $LD_LIBRARY_PATH ${{QT_PLUGIN_PATH-unset}}" >"{seen}"')
    viewer.chmod(0o700)
    monkeypatch.setattr(sys, "_MEIPASS", "/bundle", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/own")
    monkeypatch.setenv("QT_PLUGIN_PATH", "/bundle/plugins")
    opener = LinkOpener(qapp)
    QDesktopServices.openUrl(QUrl.fromLocalFile("/a b.pdf"))
    opener.close()
    qtbot.waitUntil(lambda: seen.exists() and seen.read_text() != "", timeout=60_000)
    assert seen.read_text() == "file:///a%20b.pdf /own unset\n"


def test_qt_is_told_a_macs_arguments_and_the_desktop_files_name():
    code = (
        "from shipwright.ui import display; display.IS_MAC = True; app = display.start_qt();"
        "print(app.arguments()[-1], app.desktopFileName())"
    )
    output = subprocess.check_output([sys.executable, "-c", code, "gull"], text=True)
    assert output.split() == ["gull", "shipwright"]


def test_an_arriving_file_waits_for_the_answer_to_a_question(player, qtbot):
    (question := QDialog(player.window)).open()
    player.window.open_from_desktop(case_path("wolf"))
    qtbot.wait(50)
    assert player.design.name == "Gull"
    question.close()
    qtbot.waitUntil(lambda: player.design.name == "Wolf")


def test_a_macs_open_event_opens_the_file(tmp_path):
    env = os.environ | {"SHIPWRIGHT_HOME": str(tmp_path)}
    command = [sys.executable, "-c", OPEN_EVENT, case_path("wolf")]
    assert subprocess.run(command, env=env, capture_output=True).stdout.strip() == b"Wolf"


def test_a_mac_minimizes_and_closes_the_window_in_front(start, monkeypatch, qtbot):
    monkeypatch.setattr(menus, "IS_MAC", True)
    player = Player(start())
    (dialog := QDialog(player.window)).show()
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    close, minimize = player.menu_item("Close window"), player.menu_item("Minimize")
    assert [each.shortcut().toString() for each in (close, minimize)] == ["Ctrl+W", "Ctrl+M"]
    close.trigger()
    assert (dialog.isVisible(), player.window.isVisible()) == (False, True)
    player.window.activateWindow()
    qtbot.waitUntil(player.window.isActiveWindow)
    minimize.trigger()
    assert player.window.isMinimized()


def test_a_macs_edit_menu_has_the_clipboard(start, monkeypatch):
    monkeypatch.setattr(menus, "IS_MAC", True)
    player = Player(start())
    player.type("Name", "Tern")
    for item in ("Select All", "Cut", "Paste", "Paste"):
        player.menu_item(item).trigger()
    assert player.design.name == "TernTern"


@pytest.mark.skipif(sys.platform != "linux", reason="the desktop files are Linux's")
def test_file_types_are_registered_for_the_user(player, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/my games/python")
    player.menu_item("Open Shipwright’s files by double click").trigger()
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
