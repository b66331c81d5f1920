"""The second window."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.control import Reorder
from shipwright.battle.gm.ships import Adjust
from shipwright.battle.players import party_side
from shipwright.rules.redmoon.miniatures import TakeDamage
from shipwright.rules.registry import RULE_SETS
from shipwright.storage.battles import battle_text, parse_battle
from shipwright.ui.combat.screen.news import most_important_lines
from shipwright.ui.combat.screen.window import PlayersWindow
from shipwright.view.plotting import plot_of
from shipwright.view.side import LogLine, view_of
from tests.rules.bathtub import bathtub
from tests.support import case_design
from tests.table.seats import begun, crewed, duel


@pytest.fixture
def screen(table):
    entrants = (
        Entrant(crewed("gull", attack=11), 0),
        Entrant(case_design("wolf"), 1),
        Entrant(case_design("wolf"), 1, "Lurker", hidden=True, at=(0, 2000)),
    )
    table.show(begun(Encounter("redmoon", entrants)))
    table.press("Players’ screen")
    return table.page.players_screen.players_window


def words(screen):
    screen.grab()  # which paints it
    page = screen.page
    parts = (page.headline, page.roster, page.choices, page.notes, page.news)
    return " ".join(each.accessibleDescription() for each in parts if each.isVisible())


def test_it_shows_the_turn_the_roll_and_the_result_and_follows_undo(table, screen):
    before = words(screen)
    assert "Gull’s turn Yet to act: Ada, Bo" in before
    assert ("Wolf, Undamaged" in before, "Lurker" in before) == (True, False)
    table.session.set_players(real_characters=frozenset({(0, "Cy")}))
    table.press("Fire")
    assert ("Cy, Ballista attack: d20" in words(screen), "hits on" in words(screen)) == (
        True,
        False,
    )
    table.press("Roll the rest")
    assert "Gull fires 3 weapons at Wolf (Cy)" in words(screen)
    table.keys("Ctrl+Z")
    assert words(screen) == before


def test_the_gm_freezes_and_blanks_it(table, screen):
    before = words(screen)
    table.press("Freeze")
    table.press("Fire")
    assert words(screen) == before
    table.press("Frozen")
    assert words(screen) != before
    table.press("Blank")
    picture = screen.grab().toImage()
    assert {picture.pixel(x, x // 2) for x in range(0, picture.width(), 20)} == {0xFF000000}


def test_it_fits_the_screen_and_leaves_out_the_encounters_name(table, screen):
    assert screen.screen().availableGeometry().size().width() >= screen.width()
    entrants = Entrant(case_design("gull"), 0), Entrant(case_design("wolf"), 1)
    battle = begun(Encounter("redmoon", entrants).with_scene(name="The ambush"))
    assert (plot_of(battle.fight).title, view_of(battle, 0).plot.title) == ("The ambush", "")


def test_handing_the_party_to_the_computer_shows_no_other_sides_secrets(table, screen):
    table.session.set_players(computer=frozenset({0}))
    assert "Lurker" not in words(screen)


def test_it_closes_with_the_main_window(table, screen):
    assert screen.isVisible()
    table.window.shut_down()
    assert not screen.isVisible()


def test_a_third_rule_set_is_played_with_real_dice_models_and_the_screen(table, monkeypatch):
    monkeypatch.setitem(RULE_SETS, bathtub.ID, bathtub.RULE_SET)
    table.show(duel("bathtub", crewed("gull"), "wolf"), real_dice={0})
    table.press("Players’ screen")
    table.session.set_players(miniatures=True)
    table.press("Fire")
    for face in "611":
        table.call(face)
    seen = words(table.page.players_screen.players_window)
    assert ("Wolf, Damaged" in seen, "2 planks" in seen) == (True, False)
    assert "2 planks" in table.page.models.card(1).accessibleDescription()


def test_it_gives_their_numbers_when_holed_and_their_courses_and_shots(table, screen):
    table.session.give(Adjust(0, "av/0", 0))
    seen = words(screen)
    for phrase in ("Front 0/67", "Front holed", "Ballista: ready", "3 weapons can fire", "A Turn"):
        assert phrase in seen


def test_nothing_changes_during_a_hidden_ships_turn(table, screen):
    table.session.set_players(computer=frozenset())
    table.session.give(Reorder(2, 2))
    before = words(screen)
    table.press("End turn")
    assert (table.fight.acting.name, words(screen)) == ("Lurker", before)
    table.press("End turn")
    assert "Wolf’s turn" in words(screen)


def test_the_view_is_copied_as_text_and_as_a_picture_with_no_window_open(table):
    wolf = case_design("wolf")
    entrants = Entrant(case_design("gull"), 0), Entrant(wolf, 1, hidden=True), Entrant(wolf, 1)
    table.show(begun(Encounter("redmoon", entrants)))
    picture, text = table.buttons("Copy for players")[0].menu().actions()
    text.trigger()
    copied = QApplication.clipboard().text()
    assert copied.startswith("Round 1: Gull’s turn")
    assert ("\nWolf: undamaged" in copied, "Wolf 2" in copied, "\nC: " in copied) == (
        True,
        False,
        True,
    )
    assert "“Wolf” to the players" in table.card(2)
    assert table.board.pieces[2].remark == "players see “Wolf”"
    picture.trigger()
    assert QApplication.clipboard().image().size().toTuple() == (1600, 900)


def test_with_miniatures_it_shows_the_peoples_side_which_the_file_keeps(table):
    wolf = case_design("wolf")
    entrants = Entrant(wolf, 0), Entrant(wolf, 0, "Lurker", hidden=True), Entrant(crewed("gull"), 1)
    encounter = Encounter("redmoon", entrants, wind=90, by_people=frozenset({1}))
    table.window.workspace.show_tab("Combat", encounter)
    table.press("Play with miniatures")
    table.press("Players’ screen")
    seen = words(table.page.players_screen.players_window)
    assert ("Lurker" in seen, "Wind to the east" in seen, "Gull can go" in seen) == (
        False,
        True,
        True,
    )
    for side in (1, 0):
        table.page.players_screen.show_side(side)
        saved = parse_battle(battle_text(table.session.battle), "a.battle")
        assert party_side(saved.fight, saved.players) == side


def test_a_sighting_outlasts_later_news_and_news_outlasts_moves():
    kinds = ("alarm", "news", "check", "news", "move")
    log = [LogLine(1, f"{kind} {place}", kind) for place, kind in enumerate(kinds)]
    assert most_important_lines(log, 3) == ["alarm 0", "news 1", "news 3"]
    assert most_important_lines(log, 2) == ["alarm 0", "news 3"]


def test_it_shows_the_hole_before_it_asks_for_the_check_to_stay_afloat(table, screen):
    table.session.set_players(real_dice=frozenset({0}))
    table.session.give(TakeDamage(0, 67, 0))
    seen = words(screen)
    assert ("stay afloat" in seen, "Front 0/67" in seen, "is holed" in seen) == (True, True, True)


def test_on_a_second_monitor_it_fills_that_and_leaves_the_keyboard_with_the_gm(qtbot):
    qtbot.addWidget(window := PlayersWindow())
    gms_window = Mock()  # whose monitor is therefore not the only real one
    window.show_beside(gms_window)
    assert window.isFullScreen()
    assert window.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    gms_window.activateWindow.assert_called_once()
