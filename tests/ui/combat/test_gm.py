"""What the GM enters."""

import pytest

from shipwright.battle.gm.ships import Adjust
from shipwright.ui.combat.log.text import LogText


def test_damage_is_typed_in_logged_and_undone(table):
    table.start_by_hand("Gull", "Wolf")
    table.press("Edit Wolf")
    table.enter(table.field("Middle AV left"), "12")
    assert table.log.endswith("GM: Wolf, Middle AV left: 40 → 12.")
    assert "AV 40/12/40" in table.card(1)
    table.keys("Ctrl+Z")
    assert table.field("Middle AV left").value() == 40


def test_a_ship_is_dragged(table):
    table.start_by_hand("Gull", "Wolf")
    x, y = table.pose(1)[:2]
    table.drag((x, y), (x - 100, y + 50))
    assert table.pose(1)[:2] == pytest.approx((x - 100, y + 50), abs=1.5)


def test_a_characters_blow_loses_the_sections_hardness(table):
    table.start_by_hand("Gull", "Wolf")
    table.press("Edit Wolf")
    blow = {"Attack": "A melee blow", "Damage rolled": 45, "Aimed at": "Back"}
    table.apply("A spell, arrow or blow", blow)
    assert "AV 40/40/35" in table.card(1)


def test_a_fire_is_started_shown_and_doused(table):
    table.start_by_hand("Gull", "Wolf")
    table.apply("Start a fire", {"Where": "Rigging"})
    assert "Burning 1 fire" in table.card(0)
    assert table.board.pieces[0].burning
    table.apply("A character puts out", {})
    assert "Burning" not in table.card(0)


def test_reinforcements_join_under_the_rules_of_the_fight(table):
    table.start_by_hand("Gull", "Wolf")
    table.apply("Reinforcements", {"Design": "Kestrel", "Side": "A new side"})
    kestrel = table.fight.vessels[2]
    assert (kestrel.name, kestrel.side, kestrel.spec.ship.rules.id) == ("Kestrel", 2, "redmoon")
    assert sorted(table.fight.turn_order) == [0, 1, 2]
    assert "Sailing" in table.card(2)


def test_a_newcomer_is_run_like_the_rest_of_her_side(table):
    table.start("Play on the board", "Gull", "Wolf")
    for side in ("Side 1", "Side 2"):
        table.apply("Reinforcements", {"Design": "Otter", "Side": side})
    assert [table.card(ship).split()[0] for ship in (2, 3)] == ["Person", "Computer"]


def test_a_boarding_is_offered_alongside_and_its_result_entered(table):
    table.start_by_hand("Gull", "Wolf")
    assert not table.buttons("Board Wolf")
    table.place(0, 0, 0, 0)
    table.place(1, 20, 0, 0)
    table.show_panel("Players")
    table.press("Everyone on Gull")
    table.show_panel("Orders")
    table.press("Board Wolf")
    table.call("d20")
    assert "Boarding with Gull" in table.card(1)
    assert table.sees("In a boarding")
    table.apply("Decide the boarding", {"Result": "Gull wins"})
    assert (table.fight.vessels[1].out, table.fight.winner) == ("struck", 0)


def test_a_refused_entry_says_why_and_changes_nothing(table, told):
    table.start_by_hand("Gull", "Wolf")
    fight = table.fight
    table.apply("Remove or bring back", {"State": "In the fight"})
    assert (told, table.fight) == (["That would change nothing."], fight)


def test_the_computer_does_not_begin_with_one_side_taken_out(table, told):
    table.start_by_hand("Gull", "Wolf")
    table.field("Timeline").setValue(0)
    table.apply("Remove or bring back", {})
    table.press("Resolve")
    table.wait()
    assert told == ["A fight needs ships on at least two sides."]


@pytest.mark.parametrize(
    ("ship", "harm", "more"),
    [
        ("Red Tithe", None, {"Start a fire", "Enter a ram by hand", "Change the wind"}),
        ("Leviathan", "normal", {"A mishap", "Enter a ram by hand"}),
        ("Kestrel", "burning", {"A mishap", "Set the level"}),
    ],
)
def test_every_form_works_as_it_is_first_filled_in(table, told, ship, harm, more):
    table.start_by_hand(ship, "Herring")
    if harm:
        table.session.give(Adjust(0, harm, 2))
    table.show_panel("GM")
    forms = table.field("What happens")
    titles = [forms.itemText(index) for index in range(forms.count())]
    assert more <= set(titles)
    cursor = table.session.battle.cursor
    for title in titles:
        table.apply(title, {"Note": 1} if title == "A note in the log" else {})
        assert (told, table.session.battle.cursor) == ([], cursor + 1), title
        table.keys("Ctrl+Z")


def test_the_result_comes_forward_and_the_log_shows_its_last_line(table, qtbot):
    table.start_by_hand("Gull", "Wolf")
    table.show_panel("GM")
    table.press("Resolve")
    table.wait()
    assert table.page.side.result.isVisible()
    bar = table.page.findChild(LogText).verticalScrollBar()
    qtbot.waitUntil(lambda: bar.value() == bar.maximum() > 0)
