"""Work outlives a kill, and two running copies leave each other's alone."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from shipwright.storage.designs import load_design
from shipwright.ui.tab import Command
from tests.support import FORMATS
from tests.ui.player import Player

EDIT_AND_WAIT = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from shipwright.rules.registry import load_catalog
from shipwright.ui.folders import Folders
from shipwright.ui.window import MainWindow
from shipwright.ui.workspace import Workspace

app = QApplication([])
window = MainWindow(Workspace(Folders(*map(Path, sys.argv[1:])), load_catalog()))
window.front.draft.choose("name", name="Phoenix")
app.exec()
"""


@pytest.fixture
def autosave(folders):
    """As the first release wrote it, left by a copy that died."""
    (folder := folders.recovery / "dead").mkdir(parents=True)
    path = folder / "1.ship.autosave"
    shutil.copyfile(FORMATS / "ship-1.ship.autosave", path)
    return path


def test_work_is_offered_back_once_its_copy_is_killed_and_not_before(start, folders, qtbot):
    command = [sys.executable, "-c", EDIT_AND_WAIT, folders.documents, folders.state]
    with subprocess.Popen(command) as other:
        try:
            qtbot.waitUntil(lambda: any(folders.recovery.glob("*/*.autosave")), timeout=60_000)
            assert Player(start()).messages == []
        finally:
            other.kill()
    player = Player(start())
    assert '"Phoenix"' in player.messages[0]
    player.click("Restore")
    assert (player.design.name, player.window.isWindowModified()) == ("Phoenix", True)
    player.click("Save")
    assert load_design(folders.documents / "Phoenix.ship").armor == 1
    assert not any(folders.recovery.glob("*/*"))


def test_an_offer_is_made_to_one_copy_and_stands_until_it_is_answered(start, autosave):
    first = Player(start())
    assert (len(first.messages), Player(start()).messages) == (1, [])
    first.window.close()
    Player(start()).click("Discard")
    assert not autosave.exists()


def test_an_autosave_of_format_1_is_restored(start, autosave):
    player = Player(start())
    player.click("Restore")
    assert (player.design.name, player.design.hull) == ("Phoenix", "cog")


def test_a_truncated_autosave_is_named_and_left_alone(start, autosave):
    autosave.write_bytes(cut := autosave.read_bytes()[:70])
    player = Player(start())
    assert autosave.name in player.messages[0]
    assert player.design.name == "Gull"
    player.window.close()
    assert autosave.read_bytes() == cut


def test_closing_one_copy_leaves_the_others_autosave(start, user, folders):
    players = [Player(start()), Player(start())]
    for player, name in zip(players, ("One", "Two"), strict=True):
        player.type("Name", name)
        player.window.autosave()
    user.answers.append("Don’t save")
    players[0].window.close()
    (left,) = folders.recovery.glob("*/*")
    assert "Two" in left.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("answer", "cargoes"), [(None, [1]), ("Save a copy…", [1, 2]), ("Overwrite", [2])]
)
def test_a_file_that_another_copy_saved_is_not_overwritten_unawares(
    start, user, folders, answer, cargoes
):
    first = Player(start())
    first.click("Save")
    second = Player(start())
    second.window.open_path(folders.documents / "Gull.ship")
    user.answers.append(answer)
    for player, cargo in ((first, 1), (second, 2)):
        player.type("Cargo", cargo)
        player.click("Save")
    assert user.questions == ["Gull.ship has changed on disk since it was opened here."]
    assert sorted(load_design(path).cargo for path in folders.documents.iterdir()) == cargoes


@pytest.mark.parametrize("name", ["fleet-1.fleet", "house-rules-1.toml"])
def test_nor_is_a_fleet_or_a_house_rules_file(start, user, tmp_path, name):
    shutil.copyfile(FORMATS / name, path := tmp_path / name)
    windows = [start(), start()]
    for window, title in zip(windows, ("Mine", "Yours"), strict=True):
        window.open_path(path)
        document = window.front.document
        document.edit(replace(document.value, name=title), "rename")
        window.autosave()
    assert len({each.parent for each in tmp_path.rglob("*.autosave")}) == 2
    user.answers.append(None)
    for window in windows:
        window.run(Command.SAVE)
    assert user.questions == [f"{name} has changed on disk since it was opened here."]
    assert '"Mine"' in path.read_text(encoding="utf-8")
    (unsaved,) = tmp_path.rglob("*.autosave")
    assert "Yours" in unsaved.read_text(encoding="utf-8")
