from PySide6.QtWidgets import QPushButton

from shipwright.ui.analysis.improve_dialog import ImproveDialog, SuggestionCard, show_improvements
from tests.analysis.ready_made import ready_design
from tests.campaign.support import fleet_ship
from tests.ui.campaign.gm import Gm


def test_a_list_is_applied_in_one_undoable_step(player, workspace, finish):
    workspace.open_design(before := ready_design("gull", name="Tern", ammo=[], budget=15_000))
    money = 15_000 - workspace.ship.price
    show_improvements(workspace, player.window, ready_design("otter", soldiers=0))
    dialog = player.window.findChild(ImproveDialog)
    finish(dialog)
    shopping, wins = dialog.advice.suggestions[0]
    assert dialog.money.value() == money
    assert player.sees(f"Now Tern wins {dialog.advice.wins.percent} of her fights with Otter")
    assert player.sees(f"She would win {wins.percent} of her fights")

    dialog.findChild(SuggestionCard).findChild(QPushButton).click()
    after = player.design
    assert (after.name, after.ammo) == ("Tern", shopping.ship.design.ammo)
    assert dialog.money.value() == money - shopping.cost
    assert not player.sees("She would win")  # that advice was for the ship that she was
    player.click("Undo")
    assert (player.design, dialog.money.value()) == (before, money)
    dialog.close()
    player.window.show_tab("Design").document.undo_stack.undo()
    assert player.design == after


def test_another_sum_drops_the_advice_and_asks_again(player, workspace, until):
    workspace.open_design(ready_design("gull", ammo=[]))
    show_improvements(workspace, player.window, ready_design("otter", soldiers=0))
    dialog = player.window.findChild(ImproveDialog)
    dialog.money.setValue(0)
    assert not dialog.job.running
    until(lambda: player.sees("That money buys nothing"))


def test_a_fleets_ship_has_the_treasury_to_spend_and_the_ledger_agrees(window, finish):
    gm = Gm(window)
    gm.own(fleet_ship("gull", ammo=[], budget=None), treasury=400)
    gm.choose("Gull")
    show_improvements(window.workspace, window, ready_design("otter", soldiers=0))
    dialog = window.findChild(ImproveDialog)
    finish(dialog)
    assert dialog.money.value() == 400
    cost = dialog.advice.suggestions[0].shopping.cost
    dialog.findChild(SuggestionCard).taken.emit(dialog.advice.suggestions[0].shopping)
    dialog.close()
    gm.click("Pay and refit")
    assert gm.campaign.fleet.treasury == 400 - cost < 400
