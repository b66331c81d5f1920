"""Undo, the timeline, saving, and a fight that outlives a kill."""

import subprocess
import sys
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from shipwright.battle.encounter import Entrant
from shipwright.battle.gm.ships import Adjust
from shipwright.storage.battles import load_battle
from tests.support import case_design
from tests.table.seats import duel
from tests.ui.player import Player

FIGHT_AND_WAIT = """
import sys
from pathlib import Path
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from shipwright.battle.gm.ships import Adjust
from shipwright.rules.registry import load_catalog
from shipwright.ui.folders import Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace

app = QApplication([])
documents, state, battle = map(Path, sys.argv[1:])
window = MainWindow(Workspace(Folders(documents, state), load_catalog()))
window.open_path(battle)
window.front.session.give(Adjust(1, "av/0", 7))
app.exec()
"""


def test_undo_takes_back_the_computers_reply_too_and_cannot_reroll(table):
    table.start("Play on the board", "Gull", "Wolf", seed=3)
    before = table.log
    table.keys("F")
    fired = table.log
    table.keys("E")
    table.wait()
    answered = table.log
    assert "Wolf's turn" in answered.removeprefix(fired)
    table.keys("Ctrl+Z")
    assert table.log == fired
    table.keys("Ctrl+Shift+Z")
    assert table.log == answered
    table.keys("Ctrl+Z", "Ctrl+Z")
    assert table.log == before
    table.keys("F")
    assert table.log == fired


def test_the_timeline_goes_back_and_forward(table):
    table.start("Resolve", "Gull", "Wolf")
    whole = table.log
    table.press("Back")
    assert not table.fight.finished
    assert whole.startswith(table.log)
    table.press("Forward")
    assert table.log == whole
    table.field("Timeline").setFocus()
    table.keys("Home", "Right", "Right")
    assert (table.session.battle.cursor, table.fight.round) == (2, 1)
    assert table.sees("You are looking back")
    table.press("Back to the present")
    assert table.log == whole


def test_rounds_lost_to_an_order_in_the_past_are_offered_back(table, user):
    table.start_by_hand("Gull", "Wolf")
    for _ in range(6):
        table.press("End turn")
    whole = table.log
    table.field("Timeline").setValue(1)
    user.answers.append("Surrender")
    table.press("Surrender")
    assert table.fight.finished
    Player(table.window).click("Go back to the old one")
    assert table.log == whole


def test_the_lost_rounds_are_not_offered_once_the_fight_goes_home(table, user):
    table.start_by_hand("Gull", "Wolf")
    for _ in range(6):
        table.press("End turn")
    table.field("Timeline").setValue(1)
    user.answers.append("Surrender")
    table.press("Surrender")
    table.press("Bring it home")
    assert not Player(table.window).sees("Go back to the old one")


def test_the_log_is_copied_and_saved_with_its_legend(table, folders):
    table.start("Resolve", "Gull", "Wolf")
    table.press("Copy log")
    table.press("Save log")
    text = (folders.documents / "Gull v Wolf.txt").read_text(encoding="utf-8")
    assert text == QApplication.clipboard().text()
    assert text.split() == f"{table.log} † house rule: no book prints it".split()


def test_a_saved_fight_resumes_as_it_was_being_played(table, start, sit_down, folders):
    table.start("Play on the board", "Gull", "Wolf", seed=3)
    table.apply("Start a fire", {})
    table.show_panel("Orders")
    table.keys("F", "Ctrl+S")
    table.press("Resolve")
    table.wait()
    window = start()
    window.open_path(folders.documents / "Gull v Wolf.battle")
    resumed = sit_down(window)
    assert "Burning" in resumed.card(0)
    assert resumed.card(1).startswith("Computer")
    resumed.press("Resolve")
    resumed.wait()
    assert resumed.log == table.log


def test_only_a_fight_played_by_hand_is_asked_about(table, user):
    table.start("Resolve", "Gull", "Wolf")
    table.press("New fight")
    table.start("Play on the board", seed=3)
    assert user.questions == []
    table.press("Fire")
    fight = table.fight
    table.press("New fight")
    user.answers.append(None)
    table.press("Resolve")
    table.press("Back to the fight")
    assert (len(user.questions), table.fight) == (1, fight)


def test_save_in_the_set_up_never_means_the_earlier_fight(table, folders, told):
    table.start_by_hand("Gull", "Wolf")
    table.keys("Ctrl+S")
    table.press("New fight")
    table.add("Otter")
    table.keys("Ctrl+S")
    saved = sorted(path.suffix for path in folders.documents.glob("Gull*"))
    assert (saved, told[-1].endswith(".encounter.")) == ([".battle", ".encounter"], True)


def test_an_unfinished_fight_is_offered_at_the_next_start(table, start, sit_down):
    table.start("Play with miniatures", "Gull", "Wolf")
    table.keys("A", "Ctrl+S")
    table.window.close()
    player = Player(start())
    player.click("Continue: Gull v Wolf")
    resumed = sit_down(player.window)
    assert (resumed.log, resumed.session.players) == (table.log, table.session.players)


def test_a_fleets_fight_is_not_lost_before_it_has_come_home(table, user, workspace):
    battle = duel("redmoon", Entrant(case_design("gull"), tag="flagship"), "wolf")
    table.show(battle)
    table.press("Resolve")
    table.wait()
    user.answers.append(None)
    assert not table.tab.may_close()
    assert "has not been brought home" in user.questions[0]
    table.session.give(Adjust(0, "crew_lost", 1))
    workspace.edit_fleet("bring it home", lambda fleet: replace(fleet, fights=(battle.id,)))
    assert table.tab.may_close()


def test_print_in_a_fight_is_for_its_ships(table, workspace):
    table.show(duel("redmoon", "gull", "wolf"))
    sent = []
    workspace.tab_requested.connect(lambda *request: sent.append(request))
    table.keys("Ctrl+P")
    assert sent == [("Sheets", table.session.battle)]


def test_the_log_is_brief_until_a_line_is_opened(window, sit_down):
    table = sit_down(window, brief=True)
    table.show(duel("redmoon", "gull", "wolf"))
    table.keys("F")
    assert table.log.splitlines()[-1].startswith("▸ Gull fires 3 weapons at Wolf: ")
    text = table.page.log.text
    table.qtbot.mouseClick(
        text.viewport(), Qt.MouseButton.LeftButton, pos=text.cursorRect().center()
    )
    assert table.log.count("against AC") >= 3
    assert "rolls initiative" not in table.log
    table.press("Every roll")
    assert "rolls initiative" in table.log


def test_a_fight_outlives_a_kill(table, start, sit_down, folders, qtbot):
    table.start_by_hand("Gull", "Wolf")
    table.keys("Ctrl+S")
    path = folders.documents / "Gull v Wolf.battle"
    command = [sys.executable, "-c", FIGHT_AND_WAIT, folders.documents, folders.state, path]
    with subprocess.Popen(command) as other:
        try:
            qtbot.waitUntil(lambda: any(folders.recovery.glob("*/*.autosave")), timeout=60_000)
        finally:
            other.kill()
    player = Player(start())
    assert '"Gull v Wolf"' in player.messages[0]
    player.click("Restore")
    restored = sit_down(player.window)
    assert restored.log.endswith("Front AV left: 40 → 7.")
    restored.keys("Ctrl+S")
    assert load_battle(path).fight.vessels == restored.fight.vessels
