"""What every kind of document shares: autosaves, lost files, and the offers at a start."""

import os
import shutil
import threading
from dataclasses import replace
from pathlib import Path

from shipwright.storage.designs import load_design
from shipwright.ui.document import Document, FileKind
from shipwright.ui.recovery import read_autosave
from shipwright.ui.tab import Command, Tab
from tests.support import FORMATS, case_path
from tests.ui.player import Player


def text_kind(suffix):
    return FileKind[str](
        noun="note",
        suffix=suffix,
        title=str,
        load=Path.read_text,
        save=lambda text, path: path.write_text(text),
        to_text=str,
        from_text=str,
    )


def test_edits_go_on_while_an_autosave_is_written_and_the_last_one_is_kept(window, folders, qtbot):
    written, go_on = [], threading.Event()

    def slowly(text):
        written.append((text, threading.current_thread() is threading.main_thread()))
        assert go_on.wait(30)
        return text

    document = Document(replace(text_kind(".a"), to_text=slowly), "", window.workspace, window)
    document.set_value("first")
    qtbot.waitUntil(lambda: bool(written))
    for text in ("second", "third", "last"):
        document.set_value(text)
    go_on.set()
    qtbot.waitUntil(lambda: len(written) == 2)
    assert written == [("first", False), ("last", False)]
    (path,) = folders.recovery.glob("*/*.autosave")
    qtbot.waitUntil(lambda: read_autosave(path).text == "last")


def test_a_tab_can_hold_two_documents(window, user, tmp_path):
    tab = Tab(window.workspace)
    tab.setParent(window)
    first, second = (Document(text_kind(each), "", window.workspace, tab) for each in (".a", ".b"))
    tab.set_document(first)
    tab.set_document(second)
    (path := tmp_path / "one.a").write_text("one")
    tab.open_file(path)
    first.edit("changed", "typing")
    assert (first.path, tab.dirty, Command.UNDO in tab.commands()) == (path, False, False)
    user.answers.append("Save")
    assert tab.may_close()
    assert path.read_text() == "changed"


def leave_everything_unsaved(window, tmp_path):
    for name in ("fleet-1.fleet", "house-rules-1.toml", "design-1.ship"):
        window.open_path(Path(shutil.copy(FORMATS / name, tmp_path)))
        (document,) = window.front.documents
        document.replace(document.value, unsaved=True)
    window.open_path(FORMATS / "battle-1.battle")
    (battle,) = (each for each in window.front.documents if each.kind.suffix == ".battle")
    battle.replace(battle.value, unsaved=True)


def crash_with_everything_unsaved(window, tmp_path):
    leave_everything_unsaved(window, tmp_path)
    window.autosave()
    window.workspace.recovery.release()


def test_all_that_a_crash_left_is_offered_back_at_once(start, tmp_path, folders):
    crash_with_everything_unsaved(start(), tmp_path)
    for folder in folders.recovery.iterdir():
        Path(f"{folder}.lock").touch()  # as a power cut leaves it
    player = Player(start())
    player.click("Restore")
    dirty = {each.kind.suffix for each in player.window.findChildren(Document) if each.dirty}
    assert dirty == {".ship", ".toml", ".fleet", ".battle"}


def test_closing_saves_everything_on_one_answer(start, tmp_path, user):
    window = start()
    leave_everything_unsaved(window, tmp_path)
    user.answers.append("Save all")
    assert window.close()
    saved = [each for each in window.findChildren(Document) if each.path and each.path.exists()]
    assert {each.kind.suffix for each in saved if not each.dirty} == {
        ".ship",
        ".toml",
        ".fleet",
        ".battle",
    }


def test_several_autosaves_are_not_discarded_by_one_click(start, tmp_path, folders, user):
    crash_with_everything_unsaved(start(), tmp_path)
    player = Player(start())
    for answer, left in ((None, 4), ("Discard", 0)):
        user.answers.append(answer)
        player.click("Discard")
        assert len(list(folders.recovery.glob("*/*.autosave"))) == left


def test_closing_asks_about_a_ship_whose_file_has_gone(player, user, tmp_path):
    player.window.open_path(path := Path(shutil.copy(case_path("wolf"), tmp_path)))
    path.unlink()
    user.answers.append("Save")
    assert player.window.close()
    assert load_design(path).name == "Wolf"


def test_a_good_save_clears_the_error_of_a_failed_one(player, user, tmp_path):
    user.paths += [tmp_path / "no such folder" / "a.ship", tmp_path / "a.ship"]
    player.window.run(Command.SAVE)
    assert "could not be saved" in player.messages[0]
    player.window.run(Command.SAVE)
    assert player.messages == []


def test_a_recent_file_that_may_not_be_read_hides_no_other(workspace, folders, monkeypatch):
    folders.documents.mkdir()
    shutil.copy(case_path("wolf"), folders.documents)
    forbidden = folders.state / "forbidden" / "a.ship"
    stat = os.stat

    def guarded(path, **options):
        if str(path) == str(forbidden):
            raise PermissionError(13, "Permission denied")
        return stat(path, **options)

    monkeypatch.setattr("os.stat", guarded)
    workspace.recent.add(forbidden)
    workspace.library.fill()
    assert [each.name for each in workspace.library.entries() if each.shelf == "My ships"] == [
        "Wolf"
    ]


def test_an_unfinished_file_is_offered_until_it_is_finished(start, tmp_path):
    window = start()
    kind = replace(text_kind(".battle"), is_unfinished=lambda text: text != "The end")
    document = Document(kind, "Gull v Wolf", window.workspace, window)
    document.save_to(path := tmp_path / "a.battle")
    later = Player(start())
    later.window.workspace.file_requested.disconnect()
    later.window.workspace.file_requested.connect((opened := []).append)
    later.click("Continue: Gull v Wolf")
    assert opened == [path]
    document.set_value("The end")
    document.save()
    assert not Player(start()).sees("Continue:")


def test_a_ship_that_is_copied_in_slowly_is_read_when_she_is_whole(start, folders, qtbot):
    def mine():
        entries = player.window.workspace.library.entries()
        return [each.ship and each.ship.price for each in entries if each.shelf == "My ships"]

    folders.documents.mkdir()
    player = Player(start())
    with (folders.documents / "slow.ship").open("wb", buffering=0) as file:
        for part, price in (
            (b'hull = "sailing', None),
            (b'-ship"\n', 10_000),
            (b"armor = 1", 11_500),
        ):
            file.write(part)
            qtbot.waitUntil(lambda price=price: mine() == [price])
    assert player.messages == []
