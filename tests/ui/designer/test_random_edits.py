"""Set WALKS to a number for that many times as many edits."""

import os
import random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QSpinBox

from tests.ui.player import LEFT, name_of

EDITS = 20 * int(os.environ.get("WALKS", "1"))
NOT_EDITS = ("New ship", "Duplicate", "Save", "Test against a rival", "Use a picture…")


def edit_at_random(player, dice):
    player.turn_to(dice.choice(("Ship", "Ship", "Weapons", "Crew", "Looks")))
    deck = player.find("Deck plan")
    here, there = (deck.projection().at(dice.choice(deck.spots).centre).toPoint() for _ in range(2))
    match dice.randrange(5):
        case 0 if boxes := player.shown(QSpinBox):
            dice.choice(boxes).stepBy(dice.choice((-1, 1, 3, 150)))
        case 1 if boxes := player.shown(QComboBox):
            box = dice.choice(boxes)
            box.setCurrentIndex(row := dice.randrange(box.count()))
            box.activated.emit(row)
        case 2:
            QTest.mouseClick(deck, LEFT, pos=here)
        case 3:
            player.drag(here, there)
        case _:
            buttons = {name_of(each): each for each in player.shown(QAbstractButton)}
            edits = [n for n in buttons if n and n not in NOT_EDITS and "another colour" not in n]
            buttons[dice.choice(edits)].click()
    for menu in player.shown(QMenu):
        dice.choice(menu.actions()).trigger()
        menu.close()


def test_undoing_any_run_of_edits_restores_the_ship(player):
    dice, gull = random.Random(7), player.design
    for _ in range(EDITS):
        edit_at_random(player, dice)
    assert player.window.front.undo_stack.count() > EDITS / 3
    while (undo := player.window.front.undo_stack).canUndo():
        undo.undo()
    assert (player.design, player.price) == (gull, "14,665 Marks")
