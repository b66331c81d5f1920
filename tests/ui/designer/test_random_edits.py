import random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QSpinBox

from tests.ui.player import LEFT, name_of

NOT_EDITS = ("New ship", "Duplicate", "Save")


def edit_at_random(player, dice):
    player.turn_to(dice.choice(("Ship", "Weapons", "Crew")))
    match dice.randrange(4):
        case 0:
            dice.choice(player.shown(QSpinBox)).stepBy(dice.choice((-1, 1, 3, 150)))
        case 1:
            buttons = [each for each in player.shown(QAbstractButton) if name_of(each)]
            dice.choice([each for each in buttons if name_of(each) not in NOT_EDITS]).click()
        case 2:
            player.turn_to("Ship")
            box = dice.choice(player.shown(QComboBox))
            player.pick(name_of(box), box.itemText(dice.randrange(box.count())))
        case 3:
            deck = player.find("Deck plan")
            spot = dice.choice(deck.spots)
            QTest.mouseClick(deck, LEFT, pos=deck.chart().at(spot.centre).toPoint())
            (menu,) = player.shown(QMenu)
            dice.choice(menu.actions()).trigger()
            menu.close()


def test_undoing_any_run_of_edits_restores_the_ship(player):
    dice, gull = random.Random(7), player.design
    for _ in range(80):
        edit_at_random(player, dice)
    assert player.window.front.undo_stack.count() > 40
    while (undo := player.window.front.undo_stack).canUndo():
        undo.undo()
    assert (player.design, player.price) == (gull, "14,665 Marks")
