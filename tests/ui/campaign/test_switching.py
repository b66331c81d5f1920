"""Making, opening, copying and switching campaigns, and folders that cannot be trusted."""

import shutil
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from shipwright.campaign.bill import pay_for_all_repairs
from shipwright.core.errors import ShipwrightError
from shipwright.storage import campaigns
from shipwright.storage.campaigns import FILE_NAME, CampaignFolder
from shipwright.storage.encounters import encounter_path
from shipwright.ui.folders import Folders
from shipwright.ui.library import Shelf
from shipwright.ui.tab import Command
from shipwright.ui.workspace import Workspace
from tests.campaign.support import fleet_ship
from tests.formats.test_second_release import HOME
from tests.support import house_catalog
from tests.ui.campaign.gm import Gm
from tests.ui.house_rules.editor import Editor

TABLES = {  # the book, the party's ship, her enemy, and a homebrew weapon with its original
    "Saltmarsh": ("Redmoon", "Gull", "Minnow", "Thunderpipe", "weapons.ballista"),
    "Cloudreach": ("Cimmerian", "Kestrel", "Swift", "Stormlance", "weapons.ballista"),
}

copy_folder = partial(shutil.copytree, copy_function=shutil.copyfile)  # Wine lacks CopyFile2


@pytest.fixture
def released(tmp_path):
    """The user's folder of the last release, as if it had been made here."""
    home = Path(copy_folder(HOME, tmp_path / "Shipwright"))
    for path in (home / "settings").rglob("*.*"):
        text = path.read_text("utf-8").replace("/home/gm/Shipwright", home.as_posix())
        path.write_text(text, "utf-8")
    return Folders(home, home / "settings")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_newcomer_sees_no_campaign_and_gets_no_file(gm, folders):
    assert (gm.window.windowTitle(), gm.window.close()) == ("Gull[*] – Shipwright", True)
    assert not folders.documents.exists()


def test_the_last_releases_folder_becomes_the_first_campaign(start, released, catalog, user):
    before = contents(released.documents)
    gm = Gm(start(Workspace(released, catalog)))
    campaign = gm.campaign
    assert (campaign.book, campaign.catalog.house.title) == ("redmoon", "Friday game")
    assert (campaign.fleet.title, gm.sees("Day 13")) == ("Home Fleet", True)
    assert all(map(gm.sees, ("Continue: Ambush", "Open: Sloop night", "Show: Tern")))
    gm.turn_to("Fleet")
    assert campaign.fleet.catalog.weapons["ballista"].price != 600
    assert gm.sees("but 600 in the campaign’s rules")
    assert contents(released.documents).items() - before.items() == {
        (FILE_NAME, (released.documents / FILE_NAME).read_bytes())
    }

    gm.turn_to("Campaign")
    gm.click("Continue: Ambush")
    assert "A saved fight keeps its own." in gm.messages[-1]
    gm.turn_to("Campaign")
    user.answers = ["Make it a campaign"]
    gm.click("Open as a campaign: Sky Fleet")
    assert (gm.campaign.name, gm.campaign.book) == ("Sky Fleet", "cimmerian")
    assert (gm.campaign.ships[0].title, gm.messages) == ("Skylark", [])
    gm.window.open_path(released.documents / "Home Fleet.fleet")
    assert gm.campaign.folder == released.documents
    assert before.items() <= contents(released.documents).items()


def test_the_last_releases_autosaves_are_restored(start, released, catalog):
    gm = Gm(start(Workspace(released, catalog)))
    gm.click("Restore")
    assert (gm.design.armor, gm.campaign.catalog.construction.armor_price) == (2, 1234)
    assert gm.campaign.fleet.ledger[-1].text == "A bribe"
    assert gm.setup.draft.encounter.scene.notes == "Not saved yet."
    assert gm.workspace.battle.title == "Ambush"


def test_a_copy_opens_elsewhere_with_a_fleet_that_was_kept_outside(
    start, released, catalog, user, tmp_path
):
    gm = Gm(start(Workspace(released, catalog)))
    user.answers = ["Make it a campaign"]
    gm.window.open_path(released.documents / "Sky Fleet.fleet")
    gm.window.front.notes.setPlainText("The pilot is a traitor.")
    gm.window.close()
    copy = copy_folder(gm.campaign.folder, tmp_path / "stick" / "deep" / "Sky")
    elsewhere = Workspace(Folders(tmp_path / "other", tmp_path / "other state"), catalog, copy)
    there = Gm(start(elsewhere))
    assert there.window.windowTitle() == "Sky Fleet[*] – Shipwright"
    assert (there.campaign.notes, there.messages) == ("The pilot is a traitor.", [])
    assert there.campaign.fleet.ledger == gm.campaign.fleet.ledger


def test_two_campaigns_through_three_weeks_show_nothing_of_each_other(start, qtbot, user):
    for week in range(3):
        for name, (book, ours, enemy, weapon, original) in TABLES.items():
            gm = Gm(start())
            if week:
                gm.switch_to(name)
                assert gm.sees(f"Secret of {name}, week {week - 1}")
                assert gm.window.front.notes.toPlainText() == f"Notes on {name}"
            else:
                gm.start_campaign(name, book)
                Editor(gm.window, qtbot).copy(original, weapon)
                gm.window.run(Command.SAVE)
                gm.turn_to("Fleet")
                gm.open_ship(ours)
                gm.type("Her name", f"{name} Queen")
                gm.click("Add her without paying")
                gm.window.show_tab("Campaign").notes.setPlainText(f"Notes on {name}")
            gm.send()
            gm.choose(enemy, Shelf.READY_MADE)
            secret = f"Secret of {name}, week {week}"
            gm.setup.draft.edit("name it", lambda old, name=secret: old.with_scene(name=name))
            gm.window.run(Command.SAVE)
            cargo = gm.fight().fight.vessels[0].spec.ship.design.cargo
            assert cargo == week or not week  # as last week's refit left it
            gm.bring_home()
            gm.workspace.edit_fleet("pay for repairs", pay_for_all_repairs)
            gm.refit(f"{name} Queen", cargo=week + 1)
            gm.turn_to("Campaign")
            gm.click("Copy a recap for the players")
            recap = QApplication.clipboard().text()
            assert f"{name} Queen" in gm.campaign.last_story in recap
            assert ("Secret" in recap, "Notes on" in recap) == (False, False)
            (other,) = TABLES.keys() - {name}
            words = gm.words_on_every_tab().lower()
            assert weapon.lower() in words
            assert [each for each in (other, TABLES[other][3]) if each.lower() in words] == []
            user.answers = ["Save"]  # the fleet
            assert (gm.messages, gm.window.close(), user.answers) == ([], True, [])


@pytest.mark.parametrize("spoil", [lambda path: path.write_text('notes = "Cut sh'), Path.unlink])
def test_a_damaged_or_missing_file_is_told_of_and_the_ships_still_open(
    start, released, catalog, spoil
):
    start(Workspace(released, catalog)).close()
    spoil(file := released.documents / FILE_NAME)
    was_damaged = file.exists()
    gm = Gm(start(Workspace(released, catalog)))
    assert FILE_NAME in gm.messages[0]
    assert "Skylark" in [entry.name for entry in gm.workspace.library.entries()]
    gm.workspace.choose_book("redmoon")
    assert CampaignFolder(released.documents).read_keys()["book"] == "redmoon"
    kept = [path.read_text() for path in released.documents.glob("*.damaged")]
    assert kept == ['notes = "Cut sh'] * was_damaged


def test_notes_that_the_folder_refuses_are_kept_and_written_later(start, folders, monkeypatch):
    def refuse(path, _table):
        raise ShipwrightError(f"{path} could not be saved: the file is read-only.")

    gm = Gm(start())
    with monkeypatch.context() as read_only:
        read_only.setattr(campaigns, "save_toml", refuse)
        gm.workspace.write_notes("The pilot is a traitor.")
        gm.window.close()
        assert "read-only" in gm.messages[0]
    assert start().workspace.campaign.notes == "The pilot is a traitor."
    assert CampaignFolder(folders.documents).read_keys() == {"notes": "The pilot is a traitor."}


def test_two_windows_on_one_campaign_keep_what_each_wrote(start, folders):
    first, second = start(), start()
    first.workspace.write_notes("Buy rope.")
    first.workspace.choose_book("redmoon")
    second.workspace.write_notes("Hire a cook.")
    second.close()
    keys = CampaignFolder(folders.documents).read_keys()
    assert keys == {"book": "redmoon", "notes": "Hire a cook.\n\nBuy rope."}


def test_a_folder_that_goes_is_made_again_by_saving_and_missed_at_the_next_start(start):
    gm = Gm(start())
    gm.start_campaign("Saltmarsh", "Redmoon")
    shutil.rmtree(folder := gm.campaign.folder)
    gm.window.run(Command.SAVE)
    assert set(contents(folder)) == {"Gull.ship", FILE_NAME}
    gm.window.close()
    shutil.rmtree(folder)
    assert "Saltmarsh is not there" in Gm(start()).messages[0]


def test_a_ready_made_encounter_has_nothing_of_the_last_campaigns_fleet(gm, user):
    gm.workspace.set_catalog(house_catalog("marks_per_royal = 20"))
    gm.own(fleet_ship("gull", name="Tern", catalog=gm.campaign.catalog))
    gm.send()
    user.answers = ["Don’t save"]  # the fleet
    gm.start_campaign("Cloudreach", "Cimmerian")
    gm.setup.draft.open_ready_made(encounter_path("duel-in-the-clouds"))
    encounter = gm.setup.draft.encounter
    assert (encounter.rules, bool(encounter.house), encounter.has_a_fleet) == (
        "cimmerian",
        False,
        False,
    )


def test_a_switch_asks_about_unsaved_work_and_can_be_called_off(gm, user, tmp_path):
    (folder := tmp_path / "Winter war").mkdir()
    gm.type("Name", "Tern")
    closed = []
    gm.workspace.closing.connect(lambda: closed.append(True))
    user.answers = [None, "Don’t save"]
    gm.window.open_path(folder)
    assert (gm.design.name, closed) == ("Tern", [])
    gm.window.open_path(folder)
    assert (gm.window.windowTitle(), closed) == ("Gull[*] – Winter war – Shipwright", [True])
