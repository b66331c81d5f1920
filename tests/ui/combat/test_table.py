"""Real dice, miniatures, and a computer that can be stopped."""

import pytest

from shipwright.ui.combat import computer
from shipwright.ui.combat.setup.side_card import LineRow


@pytest.fixture
def gull_fires(table):
    """With miniatures, and the Gull's first shot waiting for its d20."""
    table.start("Play with miniatures", "Gull", "Wolf")
    for initiative in ("20", "1"):
        table.enter(table.page.dice.faces, initiative)
    assert table.sees("Wind to the")
    table.enter(table.volley.range, "150")
    return table.page.dice


def test_what_a_roll_did_shows_before_the_next_is_asked_for(table, gull_fires):
    table.enter(gull_fires.faces, "1")
    assert gull_fires.isVisible()
    assert table.log.endswith("A miss.")
    table.keys("Esc")
    assert not gull_fires.isVisible()
    assert "fires" not in table.log


def test_an_impossible_roll_is_asked_for_again(table, gull_fires):
    question = gull_fires.question.text()
    table.enter(gull_fires.faces, "21")
    assert table.sees("A d20 shows 1 to 20.")
    assert gull_fires.question.text() == question


def test_typed_dice_stand_if_real_dice_are_given_up_in_mid_volley(table, gull_fires):
    table.enter(gull_fires.faces, "1")
    so_far = table.log
    table.show_panel("Players")
    table.press("Side 1")
    table.press("Roll the rest")
    assert table.log.startswith(so_far)


def test_a_turn_with_miniatures_needs_no_mouse(table, gull_fires):
    table.keys("A")
    assert table.log.count(" fires ") == 3
    table.keys("E", "A")  # the Wolf may have a fire to roll for
    assert table.fight.turn == 1
    table.keys("2", "0", "0", "Return", "A")
    assert table.session.battle.steps[-1].order["distance"] == 200


def test_the_gm_names_the_arc_and_a_pool_is_typed_as_digits(table):
    table.start("Play with miniatures", "Patient Margin", "Kestrel")
    for initiative in ("10", "1"):
        table.enter(table.page.dice.faces, initiative)
    table.type(table.volley.range, "3")
    table.pick(table.volley.arc, "Starboard")
    table.press("Fire 2 weapons")
    table.enter(table.page.dice.faces, "89022")
    assert "starboard Light Catapult 1 fires" in table.log
    assert "8 9 10 2 2 at difficulty 8: 3 successes" in table.log


@pytest.mark.parametrize("button", ["Resolve", "Watch"])
def test_forty_ships_are_played_between_events_and_can_be_stopped(table, monkeypatch, button):
    monkeypatch.setattr(computer, "SLICE_SECONDS", 0.001)
    table.add("Gull")
    table.add("Wolf")
    for line in table.setup.findChildren(LineRow):
        table.type(line.copies, "20")
    table.start_by_hand()
    battle, cursor = table.session.battle, table.session.battle.cursor
    table.press(button)
    table.qtbot.waitUntil(lambda: battle.cursor > cursor + 2)
    table.press("Pause")
    cursor = battle.cursor
    table.qtbot.wait(30)
    assert (battle.cursor, table.fight.finished) == (cursor, False)
    assert table.field("Timeline").value() == cursor
    assert table.buttons("End turn")


def test_two_unarmed_rowboats_come_to_an_end(table):
    table.start("Resolve", "Minnow", "Minnow")
    assert table.page.side.result.isVisible()
