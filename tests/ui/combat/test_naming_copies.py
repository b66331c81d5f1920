"""Naming the copies of a ship in the set-up."""

from tests.ui.player import Player


def test_one_click_names_the_copies_and_the_button_shows_only_while_there_are_some(table):
    player = Player(table.window)
    table.add("Gull")
    table.add("Magpie")
    assert not player.sees("Name the copies")
    table.add("Magpie")
    player.click("Name the copies")
    ships = table.setup.draft.deployment.start.vessels
    assert [ship.name for ship in ships] == ["Gull", "Magpie", "Bad Penny"]
    assert not player.sees("Name the copies")
