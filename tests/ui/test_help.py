import pytest
from PySide6.QtWidgets import QMessageBox

from shipwright.design.ship import evaluate
from shipwright.rules.registry import RULE_SETS
from shipwright.ui.help.reference import Reference
from shipwright.ui.help.terms import terms
from tests.support import case_design, house_catalog


@pytest.fixture
def reference(player):
    player.press("F1")
    return player.window.findChild(Reference)


def titles(reference):
    return [reference.topics.item(row).text() for row in range(reference.topics.count())]


def test_a_search_keeps_the_topics_with_every_word_and_marks_them(reference):
    reference.search.setText("Plank  boarding")
    assert titles(reference) == ["Checks"]
    marked = [each.cursor.selectedText() for each in reference.reader.extraSelections()]
    assert marked == ["boarding", "plank"]


def test_a_search_in_vain_says_so_and_the_other_book_is_a_click_away(reference):
    reference.search.setText("mishap")
    assert (titles(reference), reference.reader.toPlainText()) == ([], "")
    assert '"mishap"' in reference.reader.placeholderText()
    next(
        each for each in reference.rules.children() if each.property("text") == "Cimmerian"
    ).click()
    assert "Mishaps" in titles(reference)


def test_the_reference_has_the_numbers_in_force(reference, workspace):
    assert "100† rounds" in reference.reader.toPlainText()
    workspace.set_catalog(house_catalog("battles.round_limit = 30"))
    assert "30∆ rounds" in reference.reader.toPlainText()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_stat_has_a_meaning(catalog, rules):
    stats = evaluate(case_design("gull"), catalog, rules).stats
    assert {figure.label for figure in stats.figures} <= set(terms(rules))


def test_about_credits_both_books(player):
    player.menu_item("About Shipwright").trigger()
    box = player.window.findChild(QMessageBox)
    assert "Redmoon Sea Rules and Cimmerian Shade Naval Combat" in box.informativeText()
    box.close()
