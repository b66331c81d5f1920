"""Awkward inputs, of the kinds that users of other designers have reported."""

import errno
import html
import json
import os

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QLabel

from shipwright.storage.designs import load_design, locate, save_design
from shipwright.ui.widgets.ship_row import detail
from tests.pdf.reading import says
from tests.support import case_design, run
from tests.ui.player import Player


def open_design(player, folders, design):
    folders.documents.mkdir(exist_ok=True)
    save_design(design, path := folders.documents / "ship.ship")
    player.window.open_path(path)
    return path


def test_window_list_pdf_and_check_agree(player, folders):
    player.click("New ship")
    player.pick("Hull", "Warship")
    player.type("Armor", 3)
    player.type("Extra slots", 2)
    player.click_deck("fore")
    player.choose_from_popup("Ballista")
    player.press("Ctrl+S")
    player.window.workspace.library.fill()
    assert player.price == "31,015 Marks"
    assert player.ships.entries()[0].price == "31,015"
    player.press("Ctrl+2", "Ctrl+S")
    assert says((folders.documents / "Warship.pdf").read_bytes(), "31,015")
    (checked,) = json.loads(run("check", folders.documents / "Warship.ship", "--json").stdout)
    assert checked["price"] == 31015


def test_markup_in_a_name_stays_text(player, user):
    name = "R&D <b>Victory</b>"
    player.type("Name", name)
    player.press("Ctrl+S")
    player.window.workspace.library.fill()
    assert player.window.windowTitle().startswith(name)
    assert player.ships.entries()[0].name == name
    assert {each.textFormat() for each in player.shown(QLabel)} == {Qt.TextFormat.PlainText}
    player.type("Cargo", 1)
    user.answers.append(None)
    player.click("New ship")
    assert name in user.questions[0]


def test_markup_in_an_unknown_part_stays_text_in_tooltips(player, folders):
    open_design(player, folders, case_design("gull", weapons=[{"type": "<b>gun</b>"}]))
    tips = [each.toolTip() for each in player.shown() if "gun" in each.toolTip()]
    assert any(html.escape("<b>gun</b>") in tip for tip in tips)
    assert not any("<b>" in tip for tip in tips)


@pytest.mark.parametrize("name", ['Wave/Runner: "II"?', "CON", "Żmija — Чайка", "海燕", "W" * 120])
def test_any_name_is_kept_and_saves_under_a_safe_file_name(player, folders, name):
    width = player.window.width()
    player.window.workspace.open_design(case_design("leviathan", name=name))
    player.press("Ctrl+S")
    (path,) = folders.documents.iterdir()
    assert path.stem != "CON"
    assert not set(path.name) & set('/:"?')
    assert load_design(path).name == player.find("Name").text() == name
    assert player.window.width() == width


def test_an_illegal_draft_reopens_with_her_error(player, start):
    player.open_ship("Minnow")
    player.click_deck("fore")
    assert "no mount" in player.choose_from_popup("Ballista")
    player.press("Ctrl+S")
    player.window.close()
    later = Player(start())
    assert later.design == player.design
    assert later.sees("Error: no mount")


def test_changing_hull_drops_no_part_and_two_undos_restore_her(player, folders):
    weapons = [{"type": "ballista", "count": 2}]
    warship = case_design("bare-warship", armor=1, weapons=weapons)
    open_design(player, folders, warship)
    parts = 1500 + 2 * 500
    player.pick("Hull", "Rowboat")
    assert player.price == f"{50 + parts:,} Marks"
    assert player.sees("Error: no mount")
    player.pick("Hull", "Longship")
    assert (player.price, player.verdict) == (f"{10_000 + parts:,} Marks", "✓ Legal")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert (player.design, player.price) == (warship, f"{25_000 + parts:,} Marks")


def test_removing_a_full_slot_is_undone_in_one_step(player):
    gull = player.design
    player.type("Extra slots", 0)
    assert player.sees("Error: no mount")
    player.press("Ctrl+Z")
    assert (player.design, player.verdict) == (gull, "✓ Legal")


def test_an_unknown_weapon_is_named_and_kept(player, folders):
    path = open_design(player, folders, case_design("gull", weapons=[{"type": "storm_cannon"}]))
    assert player.sees("storm-cannon")
    assert player.sees("Price incomplete")
    player.type("Cargo", 1)
    player.press("Ctrl+S")
    assert load_design(path).weapon_count("storm-cannon") == 1


def test_an_unknown_hull_opens_on_every_page_and_can_be_replaced(player, folders):
    open_design(player, folders, case_design("gull", hull="sloop"))
    for page in ("Weapons", "Crew", "Looks", "Notes", "Ship"):
        player.turn_to(page)
        assert player.sees("Error: unknown part")
    player.pick("Helm", "Minor Helm")
    player.pick("Hull", "Sailing Ship")
    assert player.price == "14,665 Marks"


def test_a_truncated_ship_is_named_and_left_alone(start, folders):
    folders.documents.mkdir()
    (bad := folders.documents / "cut.ship").write_text('name = "Cu')
    save_design(case_design("gull", name="Whole"), folders.documents / "whole.ship")
    player = Player(start())
    assert [entry.name for entry in player.ships.entries()[:2]] == ["cut.ship", "Whole"]
    player.open_ship("cut")
    (message,) = player.messages
    assert "cut.ship" in message
    assert (player.design.name, bad.read_text()) == ("Gull", 'name = "Cu')


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_says_why_and_loses_nothing(player, folders, monkeypatch, code):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    path = open_design(player, folders, case_design("gull"))
    player.type("Cargo", 7)
    monkeypatch.setattr(os, "fsync", refuse)
    player.press("Ctrl+S")
    assert f"could not be saved: {os.strerror(code).lower()}" in player.messages[0].lower()
    assert list(folders.documents.iterdir()) == [path]
    assert (load_design(path).cargo, player.design.cargo) == (20, 7)
    assert player.window.isWindowModified()


@pytest.fixture
def german():
    before = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(before)


@pytest.mark.usefixtures("german")
@pytest.mark.parametrize("typed", ["16.000", "16,000", "16 000", "16000"])
def test_a_budget_means_the_same_in_german(start, typed):
    player = Player(start())
    player.type("Maximum price", typed)
    player.press("Tab")
    assert (player.design.budget, player.price) == (16_000, "14,665 Marks")
    assert player.find("Maximum price").text() == "16,000"


def test_a_ready_made_ship_is_never_overwritten(player, user, folders):
    before = locate("gull").read_bytes()
    player.type("Cargo", 1)
    user.paths.append(locate("gull"))
    player.press("Ctrl+Shift+S")
    assert "is a ready-made ship" in player.messages[0]
    player.press("Ctrl+S")
    assert load_design(folders.documents / "Gull.ship").cargo == 1
    assert locate("gull").read_bytes() == before


@pytest.mark.parametrize(
    ("answer", "ships"),
    [("Save a new ship", ["Gull", "Tern"]), ("Rename this ship", ["Tern"]), (None, ["Gull"])],
)
def test_saving_under_a_new_name_asks_once_what_is_meant(player, user, folders, answer, ships):
    player.press("Ctrl+S")
    player.type("Name", "Tern")
    user.answers.append(answer)
    player.press("Ctrl+S")
    if answer:
        player.type("Cargo", 1)
        player.press("Ctrl+S")
    files = sorted(folders.documents.iterdir())
    assert [(path.stem, load_design(path).name) for path in files] == [(n, n) for n in ships]
    assert len(user.questions) == 1


def test_a_fraction_of_a_ton_of_stores_is_refused(player):
    player.type("Repair stores", "2.5")
    player.press("Tab")
    assert (player.design.stores, player.price) == (5, "14,665 Marks")


def test_an_illegal_ship_is_marked_in_the_list(player, folders):
    open_design(player, folders, case_design("gull", name="Dear", budget=100))
    player.window.workspace.library.fill()
    details = {entry.name: detail(entry) for entry in player.ships.entries()}
    assert (details["Dear"], details["Gull"]) == ("✗ over budget · Sailing Ship", "Sailing Ship")


def test_a_hold_that_armor_has_eaten_is_put_in_sensible_words(player, folders):
    open_design(player, folders, case_design("bare-blackiron", armor=3, cargo=35))
    assert player.sees("Hold: 40 t too heavy")  # 10 t, less 15 of armor
    assert not player.sees("of −5")
