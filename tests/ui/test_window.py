import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QScreen
from PySide6.QtWidgets import QMenu

from shipwright.storage.designs import load_design
from shipwright.ui import theme
from shipwright.ui.crashes import report_crash
from shipwright.ui.sheets.pdf_panel import PdfPanel
from shipwright.ui.window import MainWindow
from tests.support import case_path
from tests.ui.player import Player


@pytest.mark.parametrize(
    ("answer", "closes", "saved"), [(None, False, 0), ("Don’t save", True, 0), ("Save", True, 1)]
)
def test_closing_asks_about_unsaved_work(player, user, folders, answer, closes, saved):
    player.type("Cargo", 1)
    user.answers.append(answer)
    assert player.window.close() == closes
    assert len(list(folders.documents.glob("*.ship"))) == saved


def test_cancelling_the_file_dialog_cancels_the_closing_too(player, user):
    player.type("Cargo", 1)
    user.answers.append("Save")
    user.paths.append(None)
    assert not player.window.close()


def test_an_unreadable_file_leaves_the_open_ship_alone(player, user, tmp_path):
    (bad := tmp_path / "bad.ship").write_text('hull = "cog"\narmour = 1')
    player.type("Cargo", 1)
    user.paths.append(bad)
    player.press("Ctrl+O")
    assert all(word in player.messages[0] for word in ("bad.ship", '"armour"', '"armor"'))
    assert player.design.cargo == 1


def test_a_dropped_file_opens_and_joins_the_recent_ones(player, qtbot):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(case_path("wolf"))])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    qtbot.waitUntil(lambda: player.design.name == "Wolf")
    player.click("New ship")
    menus = player.window.menuBar().findChildren(QMenu)
    next(menu for menu in menus if "recent" in menu.title()).aboutToShow.emit()
    player.menu_item("wolf.ship  (designs)").trigger()
    assert player.design.name == "Wolf"


def test_the_menus_suit_the_tab_in_front(player):
    assert player.menu_item("Find a ship").isEnabled()
    player.turn_to("Custom rules")
    assert player.menu_item("Find a setting").isEnabled()
    assert not player.menu_item("Duplicate").isEnabled()
    player.turn_to("Sheets")
    assert player.menu_item("Export PDF…").isEnabled()


def test_print_in_the_designer_prints_the_open_ship(player, monkeypatch):
    printed = []
    monkeypatch.setattr(PdfPanel, "send_to_printer", lambda _: printed.extend(sheets.ships()))
    sheets = player.window.show_tab("Sheets")
    sheets.library.chooser.list.selectAll()
    player.press("Ctrl+1", "Ctrl+P")
    assert [ship.name for ship in printed] == ["Gull"]


def test_the_ship_the_size_and_the_theme_are_remembered(player, start):
    player.open_ship("Wolf")
    player.window.resize(player.window.width(), 640)
    player.menu_item("Dark").trigger()
    player.window.close()
    theme.apply_theme(theme.Theme.LIGHT)
    later = Player(start())
    assert (later.design.name, later.window.height()) == ("Wolf", 640)
    assert theme.colours() is theme.DARK


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_every_ink_can_be_read_on_every_ground(colours):
    def luminance(name):
        channels = QColor(getattr(colours, name)).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.05 + sum(map(float.__mul__, linear, (0.2126, 0.7152, 0.0722)))

    for ink in ("ink", "muted", "accent", "good", "warning", "error"):
        for ground in ("window", "panel", "field", "sea"):
            dark, light = sorted(map(luminance, (ink, ground)))
            assert light / dark >= 4.5, (ink, ground)  # WCAG AA


def test_an_accident_keeps_the_work_says_so_and_is_logged(player, folders):
    player.type("Cargo", 77)
    for text in ("first fault", "second fault"):
        report_crash(player.window, KeyError, KeyError(text), None)
    (message,) = player.messages
    assert str(folders.log) in message
    assert "KeyError" not in message
    assert folders.log.read_text(encoding="utf-8").count("KeyError") == 2
    (autosave,) = folders.recovery.glob("*/*")
    assert "cargo = 77" in autosave.read_text(encoding="utf-8")
    player.press("Ctrl+S")
    assert load_design(folders.documents / "Gull.ship").cargo == 77


FAULT_IN_A_SLOT = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from shipwright.rules.registry import load_catalog
from shipwright.ui import app, window
from shipwright.ui.folders import Folders

def go_wrong(main):
    QTimer.singleShot(0, lambda: 1 / 0)
    QTimer.singleShot(1, lambda: (print(main.messages.messages()), QApplication.quit()))

Folders.of_user = lambda: Folders(*map(Path, sys.argv[1:]))
window.MainWindow.offer_recovery = go_wrong
sys.exit(app.run([], load_catalog(), None, None))
"""


def test_the_running_app_outlives_a_fault_in_a_slot(folders):
    command = [sys.executable, "-c", FAULT_IN_A_SLOT, folders.documents, folders.state]
    ended = subprocess.run(command, capture_output=True, check=True, timeout=120)
    assert (b"Something went wrong" in ended.stdout, b"Traceback" in ended.stderr) == (True, False)
    assert "ZeroDivisionError" in folders.log.read_text(encoding="utf-8")


def test_a_first_window_leaves_room_for_its_title_bar(workspace, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1280, 720))
    window = MainWindow(workspace)
    window.shut_down()
    assert (window.width(), 660 < window.height() < 700) == (1280, True)
