"""Choosing the sides, the start and the places."""

from math import dist

import pytest

from shipwright.ui.combat.setup.ship_line import ShipLine
from tests.ui.player import Player


def deployed(table):
    fight = table.setup.board.fight
    return [fight.rules.board.pose(vessel) for vessel in fight.vessels]


def test_nothing_starts_until_two_sides_have_ships(table):
    table.add("Gull")
    assert not table.buttons("Resolve")[0].isEnabled()
    assert table.setup.board.empty_text == "Click a ship in the list for Side 2."
    table.add("Wolf")
    assert table.buttons("Resolve")[0].isEnabled()
    table.press("Take Wolf out")
    assert not table.buttons("Resolve")[0].isEnabled()


def test_three_sides_with_an_empty_one_between(table):
    table.add("Gull")
    table.add("Wolf")
    table.press("Add a side")
    table.press("Add a side")
    table.press("Add a side")
    table.press("Remove Side 5")
    table.start("Resolve", "Otter")
    assert [vessel.side for vessel in table.fight.vessels] == [0, 1, 3]
    assert table.fight.finished


def test_copies_stop_at_forty_ships(table, told):
    table.add("Gull")
    table.add("Wolf")
    gulls, wolves = table.setup.findChildren(ShipLine)
    table.type(gulls.copies, "30")
    table.type(wolves.copies, "30")
    assert (gulls.copies.value(), wolves.copies.value()) == (30, 10)
    table.add("Otter")
    assert "40" in told[-1]
    assert len(deployed(table)) == 40


def test_the_start_the_wind_and_a_dragged_place_are_those_of_the_fight(table):
    table.add("Gull")
    table.add("Wolf")
    far = dist(*(pose[:2] for pose in deployed(table)))
    table.pick(table.setup.options.start, "Close")
    assert dist(*(pose[:2] for pose in deployed(table))) < far
    table.pick(table.setup.options.wind, "To the east")
    gull, board = deployed(table)[0], table.setup.board
    table.drag(gull, (gull.x, gull.y + 60), board)
    table.click(table.buttons("Computer")[1])
    table.start("Play on the board")
    assert table.fight.wind == 90
    assert table.pose(0)[:2] == pytest.approx((gull.x, gull.y + 60), abs=1)


def test_a_ship_is_not_dropped_on_another(table, told):
    table.add("Gull")
    table.add("Wolf")
    before = deployed(table)
    table.drag(*before, table.setup.board)
    assert deployed(table) == before
    assert "Wolf" in told[-1]


def test_the_unsaved_ship_fights_as_she_is_and_no_design_changes(window, sit_down, folders):
    player = Player(window)
    player.click("Save")
    saved = (path := folders.documents / "Gull.ship").read_bytes()
    player.type("Name", "Tern")
    design = player.design
    table = sit_down(window)
    table.add("Tern", open_ship=True)
    table.start("Resolve", "Red Tithe")
    assert table.fight.vessels[0].name == "Tern"
    assert any(table.fight.vessels[0].damage.values())
    assert (player.design, path.read_bytes()) == (design, saved)


def test_two_copies_have_their_own_names_and_damage(table):
    table.start_by_hand("Gull", "Gull")
    first, second = table.fight.vessels
    assert first.name != second.name
    table.press(f"Edit {second.name}")
    table.enter(table.field("Front AV left"), "7")
    assert "undamaged" in table.card(0)
    assert "AV 7/67/66" in table.card(1)
