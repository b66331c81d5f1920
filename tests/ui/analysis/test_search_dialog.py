import pytest

from shipwright.analysis.optimiser.search import Effort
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
    best = dialog.progress.finalists[0]
    assert player.sees(best.wins[0].percent)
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
    assert player.sees("No legal ship can be built for 10 Marks.")


def test_a_stopped_search_keeps_the_best_so_far(player, dialog, until, workers):
    dialog.effort = Effort(6, 1000, 4, 1, 2, 2, 2, 5)
    player.click("Search")
    until(lambda: player.sees("The best so far"))
    player.click("Stop")
    until(lambda: not workers())
    assert player.sees("Stopped.")
    player.click("Open in the designer")
    assert player.design == dialog.progress.leader.design


def test_a_result_does_not_become_its_own_rival(player, dialog, finish):
    dialog.effort = Effort(4, 0, 0, 1, 1, 2, 1, 4)
    player.pick("Rival", "Gull (in the designer)")
    player.click("Search")
    finish(dialog)
    player.click("Open in the designer")
    player.menu_item("Find the best ship…").trigger()
    assert player.design.name != "Gull"
    assert dialog.form.requirements().rivals.main[0].name == "Gull"


def test_a_table_of_one_book_is_offered_only_its_parts(player, dialog, workspace):
    workspace.choose_book("redmoon")
    player.menu_item("Find the best ship…").trigger()
    form = player.window.findChild(SearchDialog).form
    assert form.hull.findText("Cog") == -1
    assert not any(field.isVisible() for field in (form.helm, form.book, form.rules))
