"""Forts and creatures in the window, as a GM meets them."""

import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from shipwright.analysis.difficulty import ENEMY
from shipwright.storage.designs import load_design, locate
from shipwright.ui.analysis import difficulty_panel
from shipwright.ui.analysis.enemies import listed_enemies
from shipwright.ui.creatures.dialog import CreatureDialog
from tests.ui.combat.test_encounter_editor import click_chart, encounter
from tests.ui.player import Player

FOES = "Forts and creatures"


def listed(chooser):
    return {entry.name for entry in chooser.entries()}


def form_of(window):
    QApplication.processEvents()
    (dialog,) = (each for each in window.findChildren(CreatureDialog) if each.isVisible())
    return dialog, Player(dialog)


def new_creature(table, party="Gull"):
    table.add(party)
    table.press(FOES)
    table.press("New creature…")
    return form_of(table.window)


def prepare_a_raid(table, party, guard):
    for name in (party, guard):
        table.add(name)
    table.press(FOES)
    table.add("Harbour Fort")
    table.press("Set the scene")
    table.press("Draw Island")
    board = table.setup.board
    shore = board.camera.under(QPointF(0.75 * board.width(), 0.2 * board.height()))
    click_chart(table, shore)
    table.drag(place_of(table, 2), shore, board)
    table.pick(table.field("Goal of side 1"), "Capture")
    table.pick(table.field("Ship in the goal of side 1"), guard)


def place_of(table, ship):
    deployment = table.setup.draft.deployment
    return deployment.rules.board.pose(deployment.start.vessels[ship])[:2]


def test_they_are_listed_only_when_asked_for(table):
    chooser = table.setup.left_column.chooser
    assert "Kraken" not in listed(chooser)
    assert not table.buttons("New creature")
    table.press(FOES)
    assert {"Kraken", "Watchtower"} <= listed(chooser)
    assert "Wolf" not in listed(chooser)
    table.press(FOES)
    table.type(chooser.search, "krak")
    assert listed(chooser) == {"Kraken"}

    designer = Player(table.window)
    designer.turn_to("Design")
    designer.type("Search ships", "krak")
    assert not designer.ships.entries()


def test_a_creature_chosen_first_is_the_enemy_under_the_partys_book(table):
    table.press(FOES)
    table.add("Roc")
    table.press(FOES)
    table.add("Kestrel")
    assert [each.design.name for each in encounter(table).entrants] == ["Kestrel", "Roc"]
    assert encounter(table).rules == "cimmerian"
    assert table.sees("1 creature.")


@pytest.mark.parametrize(("party", "guard"), [("Tidewarden", "Otter"), ("Kestrel", "Herring")])
def test_a_raid_on_a_fortified_harbour_is_prepared_and_played(table, party, guard):
    prepare_a_raid(table, party, guard)
    table.press("Edit Harbour Fort")
    assert not table.buttons("At anchor")
    table.start("Resolve")
    assert table.fight.finished
    assert "Harbour Fort's" in table.log


@pytest.mark.parametrize(
    ("party", "health", "damage"), [("Gull", "Hit points", "3d10"), ("Kestrel", "Health", 6)]
)
def test_a_monster_of_ones_own_is_made_saved_and_fought(table, folders, party, health, damage):
    _, gm = new_creature(table, party)
    gm.type("Name", "Old Grey")
    gm.type(health, 77)
    gm.type("Damage", damage)
    gm.pick("Size", "Gargantuan, 80 ft")
    gm.pick("It also", "Grips the ship")
    gm.click("Add an attack")
    gm.click("Add to the fight")

    design = encounter(table).entrants[ENEMY].design
    assert load_design(folders.documents / "Old Grey.ship") == design
    rules, (bite, claws) = encounter(table).rules, design.creature.attacks
    assert (design.creature.size, bite.trait, claws.name) == ("gargantuan", "grips", "Claws")
    assert design.creature.numbers == {rules: {"health": 77}}
    assert bite.numbers == {rules: {"damage": damage}}
    table.window.workspace.library.fill()
    assert "Old Grey" in listed(table.setup.left_column.chooser)
    table.start("Resolve")
    assert table.fight.finished


def test_the_form_says_how_hard_it_is(table, qtbot, monkeypatch):
    monkeypatch.setattr(difficulty_panel, "PAUSE_MILLISECONDS", 0)
    dialog, gm = new_creature(table)
    gm.type("Hit points", 1)
    qtbot.waitUntil(lambda: dialog.difficulty.verdict.text() == "Easy", timeout=120_000)


def test_bad_dice_are_explained_and_not_taken(table):
    dialog, gm = new_creature(table)
    gm.type("Damage", "lots")
    gm.click("Add to the fight")
    assert dialog.isVisible()
    assert "must be dice" in dialog.status.text()
    assert len(encounter(table).entrants) == 1


def test_a_ready_made_one_is_changed_for_this_fight_alone(table, folders, user, tmp_path):
    table.add("Gull")
    table.press(FOES)
    table.add("Roc")
    table.press("Edit Roc")
    _, gm = form_of(table.window)
    Image.new("RGB", (20, 20), "red").save(picture := tmp_path / "roc.png")
    user.paths.append(picture)
    gm.click("Use a picture…")
    gm.click("Change it")
    assert encounter(table).entrants[ENEMY].design.looks.picture
    assert not list(folders.documents.glob("*.ship"))
    table.keys("Ctrl+Z")
    assert encounter(table).entrants[ENEMY].design == load_design(locate("roc"))


def test_a_creatures_file_opens_in_its_form_and_not_in_the_designer(window):
    window.open_path(locate("kraken"))
    dialog, _ = form_of(window)
    assert dialog.form.name.text() == "Kraken"
    assert not window.workspace.ship.design.creature


@pytest.mark.parametrize("kind", ["ship", "fort", "creature"])
def test_opponents_are_only_of_the_kind_asked_for(window, kind):
    enemies = listed_enemies(window.workspace, [window.workspace.ship], kind)
    assert {each.can.kind for each in enemies} == {kind}
