"""The second window."""

import pytest

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.rules.registry import RULE_SETS
from shipwright.ui.combat.screen.showing import showing
from shipwright.view.plotting import plot_of
from tests.rules.bathtub import bathtub
from tests.support import case_design
from tests.table.seats import begun, crewed, duel


@pytest.fixture
def screen(table):
    entrants = (
        Entrant(crewed("gull", attack=11), 0),
        Entrant(case_design("wolf"), 1),
        Entrant(case_design("wolf"), 1, "Lurker", hidden=True),
    )
    table.show(begun(Encounter("redmoon", entrants)))
    table.press("Players’ screen")
    return table.page.players_screen.players_window


def words(screen):
    screen.grab()  # which paints it
    return f"{screen.news.accessibleDescription()} {screen.roster.accessibleDescription()}"


def test_it_shows_the_turn_the_roll_and_the_result_and_follows_undo(table, screen):
    before = words(screen)
    assert "Gull’s turn Yet to act: Ada, Bo, Cy and Di" in before
    assert ("Wolf, undamaged" in before, "Lurker" in before) == (True, False)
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
    assert (plot_of(battle.fight).title, showing(battle, 0).plot.title) == ("The ambush", "")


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
    assert ("Wolf, battered" in seen, "2 planks" in seen) == (True, False)
    assert "2 planks" in table.page.models.card(1).accessibleDescription()
