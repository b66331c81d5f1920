import pytest

from shipwright.analysis.search import Effort
from shipwright.ui.analysis.search_dialog import SearchDialog


@pytest.fixture
def dialog(player):
    player.open_ship("Gull")
    player.menu_item("Find the best ship…").trigger()
    return player.window.findChild(SearchDialog)


def test_an_offer_keeps_to_the_form_and_is_one_click_from_the_designer(player, dialog, finish):
    dialog.effort = Effort(6, 1, 4, 1, 2, 2, 2, 5)
    assert dialog.form.budget.value() == 15_000
    dialog.form.budget.setValue(9000)
    dialog.form.hull.setCurrentText("Keelboat")
    dialog.form.free_cargo.setValue(45)
    player.click("Search")
    finish(dialog)
    best = dialog.offers[0]
    assert player.sees(f"Wins {best.wins}")
    player.click("Open in the designer")
    ship = player.window.workspace.ship
    assert ship.design == best.ship.design
    assert (ship.design.hull, ship.design.crew, ship.legal) == ("keelboat", "good", True)
    assert ship.price <= 9000
    assert ship.outfit.cargo_free >= 45


def test_it_says_when_nothing_fits(player, dialog, finish):
    dialog.form.budget.setValue(10)
    player.click("Search")
    finish(dialog)
    assert player.sees("No legal ship can be had for 10 Marks.")


def test_a_search_can_be_stopped(player, dialog, until, workers):
    player.click("Search")
    until(lambda: player.sees("Tried"))
    player.click("Stop")
    until(lambda: not workers())
    assert not dialog.offers
    assert player.sees("Stopped.")
