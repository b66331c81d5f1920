"""The turn at the table: steady buttons, the questions that the fight asks, and the cards."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from shipwright.battle.characters.stations import stations
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.ships import Adjust
from shipwright.table.seats import Seat
from shipwright.ui.combat import computer
from shipwright.ui.combat.decks.exporting import DeckPicture
from tests.battle.test_character_actions import ZED, party
from tests.support import case_design
from tests.table.seats import crewed, duel


def ships(name, side, count):
    return [Entrant(case_design(name), side)] * count


def test_nothing_moves_under_a_double_click_and_striking_asks(table, user):
    table.show(duel("cimmerian", "kestrel", "merchant"))
    [maneuver], [strike] = table.buttons("Combat maneuver"), table.buttons("Surrender")
    places = [each.mapTo(table.window, each.rect().center()) for each in (maneuver, strike)]
    for _ in range(2):
        under = table.window.childAt(places[0])
        table.qtbot.mouseClick(under, Qt.MouseButton.LeftButton)
        QApplication.processEvents()
    assert table.log.count("combat maneuver") == 1
    assert [table.window.childAt(place) for place in places] == [maneuver, strike]
    user.answers += [None, "Surrender"]
    table.press("Surrender")
    assert not table.fight.finished
    table.press("Surrender")
    assert table.fight.vessels[0].out == "struck"


def test_the_target_stays_when_a_move_brings_another_nearer(table):
    entrants = (
        Entrant(case_design("gull"), 0, at=(0, 0), heading=0),
        Entrant(case_design("wolf"), 1, at=(0, 300), heading=0),
        Entrant(case_design("wolf"), 1, at=(0, -305), heading=0),
    )
    table.begin(Encounter("redmoon", entrants, wind=0))
    assert table.volley.plan.volley.target == 1
    table.click_board(min(table.board.courses, key=lambda course: course.spot[1]).spot)
    table.keys("F")
    assert table.session.battle.steps[-1].order["target"] == 1


@pytest.mark.parametrize(("rules", "gap"), [("redmoon", 115), ("cimmerian", 3)])
def test_a_ram_is_one_button(table, rules, gap):
    entrants = (
        Entrant(case_design("red-tithe"), 0, at=(0, 0), heading=90),
        Entrant(case_design("gull"), 1, at=(gap, 0), heading=90),
    )
    table.begin(Encounter(rules, entrants, wind=90 if rules == "redmoon" else None))
    table.press("Ram Gull")
    assert "Red Tithe rams Gull" in table.log


@pytest.fixture
def boarded(table):
    """Gull's 20 have boarded Wolf's 90, and her turn is about to end."""
    table.show(duel("redmoon", "gull", "wolf"))
    table.place(0, 0, 0, 0)
    table.place(1, 20, 0, 0)
    table.session.set_players(real_dice=frozenset({0}))
    table.press("Board Wolf")
    table.call("d20")
    table.session.set_players(real_dice=frozenset())
    table.press("End turn")
    return table


def test_a_boarding_shows_its_odds_before_a_die_is_rolled(boarded):
    assert boarded.sees("Gull has 20 against Wolf’s 90. By quick rolls Gull almost never wins")
    assert "people fight" not in boarded.log
    boarded.press("Use quick rolls")
    assert "people fight" in boarded.log


def test_the_characters_can_fight_a_boarding_instead(boarded):
    boarded.press("Let the characters fight")
    assert "people fight" not in boarded.log
    assert not boarded.buttons("End turn")
    assert boarded.sees("Wolf: 50 crew and 40 soldiers.")
    assert boarded.page.decks.isVisible()
    boarded.type(boarded.field("Gull: hands lost"), "3")
    boarded.type(boarded.field("Wolf: soldiers lost"), "12")
    steps = len(boarded.session.battle.steps)
    boarded.press("Gull wins")
    gull, wolf = boarded.fight.vessels
    assert (gull.crew, wolf.soldiers, wolf.out) == (17, 28, "struck")
    assert len(boarded.session.battle.steps) == steps + 1
    assert boarded.page.board.isVisible()


def test_the_decks_are_on_the_players_screen_and_can_be_exported(boarded, user, tmp_path):
    boarded.press("Players’ screen")
    page = boarded.page.players_screen.players_window.page
    boarded.press("Let the characters fight")
    assert (page.decks.isVisible(), page.board.isVisible()) == (True, False)
    user.paths.append(tmp_path / "decks.pdf")
    boarded.page.side.question.boarding.export_pdf()
    pages = PdfReader(tmp_path / "decks.pdf").pages
    assert "Gull: 20 crew" in " ".join(pages[0].extract_text().split())
    assert " ".join(pages[1].extract_text().split()) == "Row 1, column 1"
    picture = DeckPicture(page.decks.decks)
    assert picture.image(10).size() == picture.cells * 10
    boarded.press("The ships separate")
    assert (page.decks.isVisible(), page.board.isVisible()) == (False, True)


@pytest.mark.parametrize(("answer", "stance"), [("Fight on", "fight"), ("Flee", "flee")])
def test_a_person_whose_crew_breaks_is_asked_once(table, answer, stance):
    table.show(duel("redmoon", "gull", "wolf"), computer=())
    table.session.give(Adjust(0, "crew_lost", 16))
    table.keys("E", "E")
    assert table.sees("too many have fallen")
    assert not table.buttons("End turn")
    table.press(answer)
    table.keys("E", "E")
    gull = table.fight.acting
    assert (gull.index, gull.out, gull.stance, len(table.buttons("End turn"))) == (
        0,
        None,
        stance,
        1,
    )


def test_the_turn_panel_has_a_line_for_each_character_with_their_actions(table):
    table.show(duel("redmoon", crewed("gull"), "wolf"))
    assert table.buttons("Di, free hand: has an action to use")
    assert not table.buttons("Keep a lookout†")
    menu = table.page.orders.stations.menu_for(3)
    lookout = next(each for each in menu.actions() if each.text().startswith("Keep a lookout†"))
    assert lookout.text().endswith("Navigation, DC 15")
    lookout.trigger()
    assert "Di keeps a lookout from Gull" in table.log
    assert table.buttons("Di, free hand: has acted")
    table.page.orders.stations.menu_for(2).actions()[-1].trigger()
    assert [each.is_out for each in stations(table.fight.acting)] == [False, False, True, False]


def test_a_spell_that_cannot_reach_stays_in_the_menu_with_the_reason(table):
    table.show(duel("cimmerian", party("cimmerian").design, "wolf"))
    items = table.page.orders.stations.menu_for(ZED).actions()
    [fireball] = (each for each in items if each.text().startswith("Fireball"))
    assert fireball.text().endswith("Wolf is out of the range of Fireball.")
    assert not fireball.isEnabled()


def test_with_no_characters_and_the_apps_dice_a_turn_is_three_clicks(table):
    table.show(duel("redmoon", "gull", "wolf"))
    cursor = table.session.battle.cursor
    table.click_board(table.board.courses[0].spot)
    table.click_board(table.pose(1))
    table.press("End turn")
    orders = [step.order["type"] for step in table.session.battle.steps[cursor + 1 :]]
    assert orders[:3] == ["Move", "Volley", "EndTurn"]


@pytest.mark.parametrize(("rules", "name"), [("redmoon", "gull"), ("cimmerian", "kestrel")])
def test_six_cards_fit_a_small_screen_with_the_acting_one_open(table, rules, name):
    table.window.resize(1280, 680)  # what a 720 px screen leaves
    table.begin(Encounter(rules, (*ships(name, 0, 3), *ships(name, 1, 3))))
    cards = table.page.cards
    assert [cards.card(ship).is_open for ship in range(6)] == [True] + [False] * 5
    assert cards.verticalScrollBar().maximum() == 0
    table.qtbot.mouseClick(cards.card(4), Qt.MouseButton.LeftButton)
    assert cards.card(4).is_open


def test_a_ship_with_no_enemy_in_sight_can_still_take_her_turn(table):
    table.show(duel("redmoon", "gull", Entrant(case_design("wolf"), hidden=True)), computer=())
    assert table.sees("No enemy is in sight")
    table.press("Edit Wolf")
    table.apply("Reveal to enemies", {})
    table.show_panel("Orders")
    assert table.page.orders.fire.isEnabled()


@pytest.mark.parametrize("button", ["Resolve", "Watch"])
def test_forty_ships_are_played_between_events_and_can_be_stopped(table, monkeypatch, button):
    monkeypatch.setattr(computer, "SLICE_SECONDS", 0)  # one order between events
    table.begin(Encounter("redmoon", (*ships("gull", 0, 20), *ships("wolf", 1, 20))))
    battle, cursor = table.session.battle, table.session.battle.cursor
    table.press(button)
    while battle.cursor <= cursor + 2:
        QApplication.processEvents()
    table.press("Pause")
    cursor = battle.cursor
    for _ in range(5):
        QApplication.processEvents()
    assert (battle.cursor, table.fight.finished) == (cursor, False)
    assert table.field("Timeline").value() == cursor
    assert table.buttons("End turn")


def test_two_unarmed_rowboats_come_to_an_end(table):
    table.start("Resolve", "Minnow", "Minnow")
    assert table.page.side.result.isVisible()


def test_boarding_leaves_the_fire_controls_whole(table):
    table.show(duel("redmoon", "gull", "wolf"), real_dice={0})
    table.place(0, 0, 0, 0)
    table.place(1, 20, 0, 0)
    table.press("Board Wolf")
    table.call("d20")
    assert table.sees("In a boarding")
    assert table.volley.height() >= table.volley.minimumSizeHint().height()


def test_the_gm_ends_a_fight_with_the_winner_they_name(table):
    table.show(duel("redmoon", "gull", "wolf"))
    table.press("End the fight here")
    table.pick(table.field("Winner"), "Side 2")
    table.press("Apply")
    assert (table.fight.finished, table.fight.winner) == (True, 1)


def test_the_gm_takes_the_course_that_the_players_call(table):
    table.show(duel("cimmerian", "kestrel", "merchant"))
    [called] = [each for each in table.session.table.view(Seat(0)).choices if each.letter == "C"]
    menu = table.page.orders.moving.letters
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text().startswith("&C")).trigger()
    assert table.pose(0) == called.pose


def test_a_form_stays_open_while_a_player_acts(table):
    table.show(duel("redmoon", "gull", "wolf"))
    table.press("Note")
    table.type(table.field("Note"), "A squall")
    course = table.session.table.view(Seat(0)).choices[0]
    table.session.act(lambda each: each.choose(Seat(0), course.id))
    assert table.field("Note").text() == "A squall"
