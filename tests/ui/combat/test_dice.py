"""The table's own dice."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.table.seats import crewed, duel


@pytest.fixture
def prompt(table):
    """Gull fires her three weapons from 110 ft, and waits for their attacks."""
    table.show(duel("redmoon", crewed("gull", attack=11), "wolf"), real_dice={0})
    table.place(0, 0, 0, 0)
    table.place(1, 130, 0, 0)
    table.pick(table.field("Ammunition and aim"), "Stone, hull")
    table.keys("F")
    return table.page.dice


def calls(table):
    return [answer.call for answer in table.session.table.pending.given]


def test_whose_dice_are_real_is_chosen_before_any_roll(table):
    table.start("Play on the board", "Gull", "Wolf", begin=False)
    assert table.log == ""
    table.pick(table.field("Whose dice are real"), "The players")
    table.press("Roll initiative")
    assert table.sees("Gull: d20 + 8")
    assert [roll.ship for roll in table.session.table.pending.wanted] == ["Gull"]


def test_one_character_can_roll_while_the_app_rolls_for_the_crew(table):
    table.show(duel("redmoon", crewed("gull"), "wolf"))
    table.show_panel("Players")
    table.press("Cy")
    table.keys("Ctrl+Z", "Ctrl+Shift+Z")
    table.show_panel("Orders")
    table.keys("F")
    assert [roll.character for roll in table.session.table.pending.wanted] == ["Cy"]


def test_the_prompt_names_the_gunner_and_leaves_the_board_where_it_is(table, prompt):
    assert table.sees("Cy: d20 + 7, hits on 2 or more")
    board = table.board.geometry()
    table.keys("Esc")
    assert (prompt.isVisible(), table.board.geometry()) == (False, board)
    assert "fires" not in table.log


def test_undo_takes_back_one_roll_even_after_the_volley(table, prompt):
    table.call("d15 d15 d1")
    table.call("9, 8")
    assert not prompt.isVisible()
    table.keys("Ctrl+Z")
    assert (calls(table), prompt.box.text()) == (["d15", "d15", "d1", "9"], "8")
    table.keys("7", "Return")
    assert "= 9." in table.log
    assert ("= 7." in table.log, "= 8." in table.log) == (True, False)


def test_an_earlier_roll_is_corrected_in_its_own_box(table, prompt):
    table.call("d15 d15 d15")
    table.enter(prompt.rows[1].box, "d1")
    assert (calls(table), len(table.session.table.pending.wanted)) == (["d15", "d1", "d15"], 2)


def test_die_or_total_is_asked_once_for_each_roller(table, prompt):
    table.call("20")
    assert table.sees("20: the die, or the total?")
    table.keys("T")
    assert sum(table.session.table.pending.given[0].faces) < 20
    table.keys("Ctrl+Z", "Return")
    assert calls(table) == ["20"]


def test_an_impossible_roll_is_asked_for_again(table, prompt):
    table.call("99")
    assert (table.sees("A d20 shows 1 to 20"), calls(table)) == (True, [])


@pytest.mark.parametrize("letter", ["r", "R", "\N{CYRILLIC SMALL LETTER KA}"])
def test_r_rolls_under_any_layout(table, prompt, letter):
    press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
    QApplication.sendEvent(prompt.box, press)
    assert [answer.faces for answer in table.session.table.pending.given] == [None]


def test_a_roll_is_modified_in_one_step_and_the_sum_shows_why(table, prompt):
    table.call("d15")
    table.press("Modify")
    table.type(table.field("Amount"), "-3")
    table.enter(table.field("Reason"), "smoke")
    assert calls(table) == ["d15"]
    table.keys("A")
    assert table.log.count("− 3∆ smoke") == 1


def test_typed_dice_stand_if_real_dice_are_given_up_in_mid_volley(table, prompt):
    table.call("d1")
    so_far = table.log
    table.show_panel("Players")
    table.press("Everyone on Gull")
    assert (table.session.table.pending, table.log.startswith(so_far)) == (None, True)


def test_enter_takes_the_answer_that_has_the_focus(table, prompt):
    table.call("20")
    table.keys("Return")
    assert list(table.session.table.pending.given[0].faces) == [20]


def test_undo_takes_back_one_call_that_is_only_typed(table, prompt):
    table.type(prompt.box, "d15, d14, d1")
    table.keys("Ctrl+Z")
    assert prompt.box.text() == "d15, d14"
    table.keys("Ctrl+Z", "Ctrl+Z")
    assert (prompt.isVisible(), prompt.box.text()) == (True, "")
    table.keys("Ctrl+Z")
    assert not prompt.isVisible()
