"""Large cards in place of the board."""

from PySide6.QtCore import Qt

from shipwright.storage.encounters import encounter_path, load_encounter
from shipwright.ui import prompts
from tests.table.seats import begun, duel


def with_models(table, battle):
    table.show(battle, computer=())
    table.session.set_players(miniatures=True)
    return table.page.models


def test_a_card_gives_her_ac_and_her_distances_at_the_tables_scale(table):
    models = with_models(table, duel("redmoon", "gull", "wolf", wind=90))
    gull = models.card(0)
    assert (table.board.isVisible(), "AC −3" in gull.accessibleDescription()) == (False, True)
    table.enter(table.field("Scale"), "10")
    assert gull.runs.rows[1] == ("With the wind (E)", "3″", "2¾″", "2½″")
    table.enter(table.field("Range in inches"), "12.5")
    assert table.session.battle.steps[-1].order["distance"] == 125


def test_damage_is_entered_in_one_step(table):
    models = with_models(table, duel("redmoon", "gull", "wolf"))
    table.pick(models.card(1).where, "Back")
    table.enter(table.field("Damage to Wolf"), "12")
    assert "AV 40/40/28" in models.card(1).accessibleDescription()


def test_a_box_is_clicked(table):
    card = with_models(table, duel("cimmerian", "kestrel", "merchant")).card(1)
    table.qtbot.mouseClick(card, Qt.MouseButton.LeftButton, pos=card.boxes[2].center())
    assert table.fight.vessels[1].normal == 3


def test_a_stop_asks_how_she_lies(table):
    with_models(table, duel("redmoon", "gull", "wolf"))
    table.press("Slice across the wind (DC 5)")
    table.press("Stop")
    table.pick(table.field("Angle to the wind"), "With the wind")
    table.pick(table.field("Stop"), "Sudden")
    table.press("Apply")
    assert ("DC 5" in table.log, "DC 15" in table.log) == (True, True)


def test_the_arc_is_asked_first_in_every_turn(table):
    with_models(table, duel("cimmerian", "kestrel", "merchant"))
    measuring = table.volley.measuring
    table.enter(measuring.range, "5")
    assert ("fires" in table.log, measuring.arc.view().isVisible()) == (False, True)
    measuring.arc.hidePopup()
    table.measure(5, "Starboard")
    assert (table.log.count("starboard Light Catapult"), "'s port" in table.log) == (2, False)
    table.press("End turn")
    table.press("End turn")
    assert not table.page.orders.fire.isEnabled()


def test_a_turn_needs_no_mouse(table):
    table.start("Play with miniatures", "Gull", "Wolf")
    table.keys(*"d20", "Space", *"d1", "Return", *"150", "Return", "A")
    assert table.log.count(" fires ") == 3
    table.keys("E")
    assert table.fight.turn == 1


def test_a_calm_shortens_the_runs_on_her_card_at_once(table):
    models = with_models(table, duel("redmoon", "gull", "wolf", wind=90))
    table.enter(table.field("Scale"), "10")
    table.apply("Change the weather", {"Weather": "Calm"})
    assert models.card(0).runs.rows[1][:2] == ("With the wind (E)", "1½″")
    assert table.sees("Calm")


def test_a_card_gives_the_goal_and_the_gm_says_that_she_has_reached_the_mark(table, monkeypatch):
    monkeypatch.setattr(prompts, "ask", lambda *given: given[-1])
    with_models(table, begun(load_encounter(encounter_path("the-blockade"))))
    assert table.sees("Goal: bring a ship to the mark, within 4″ of a point")  # 80 ft
    [button] = table.buttons("Has reached the mark")
    table.click(button)
    assert (table.fight.ending, table.fight.winner) == ("goal", 0)
    assert "Gull reaches the mark." in table.log
