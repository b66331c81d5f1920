"""The table's choice of book, and of the marks."""

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QPushButton

from shipwright.ui.book_choice import ask_for_book
from shipwright.ui.help.manual import Manual
from tests.ui.player import Player


def listed(window):
    window.workspace.library.fill()
    return {entry.name: entry.ship for entry in window.workspace.library.entries() if entry.path}


def test_the_book_is_asked_once_and_remembered(start):
    player = Player(start())
    ask_for_book(player.window.workspace)
    answers = player.window.messages.findChildren(QPushButton)
    next(each for each in answers if each.text() == "Cimmerian").click()
    later = Player(start())
    ask_for_book(later.window.workspace)
    assert (player.messages, later.messages) == ([], [])
    assert later.menu_item("Cimmerian").isChecked()
    assert later.window.workspace.ship.rules.id == "cimmerian"


def test_the_library_follows_the_book(player):
    everything = listed(player.window).keys()
    player.menu_item("Redmoon").trigger()
    ships = listed(player.window)
    assert ("Gull" in ships, "Kestrel" in ships) == (True, False)
    assert {ship.rules.id for ship in ships.values()} == {"redmoon"}
    player.menu_item("Both").trigger()
    assert listed(player.window).keys() == everything


def test_a_list_of_ships_has_no_marks(player):
    library = player.window.workspace.library
    library.fill()
    assert {entry.name: entry.price for entry in library.entries()}["Kestrel"] == "31,350"


def test_a_new_ship_has_a_hull_of_the_book(workspace):
    for book in workspace.catalog.rule_sets:
        workspace.choose_book(book)
        design = workspace.new_design()
        assert (design.rules, workspace.catalog.hulls[design.hull].book) == (book, book)


def test_the_marks_can_be_hidden_and_stay_so(start):
    player = Player(start())
    player.open_ship("Kestrel")
    assert player.sees("†")
    player.menu_item("Mark numbers that no book prints (†)").trigger()
    assert not player.sees("†")
    assert not start().workspace.marks_shown


def test_the_manual_is_searched_follows_links_and_leaves_out_the_other_book(player):
    player.window.workspace.choose_book("redmoon")
    player.menu_item("Manual").trigger()
    manual = player.window.findChild(Manual)
    titles = " ".join(manual.pages.item(row).text() for row in range(manual.pages.count()))
    assert ("Redmoon" in titles, "Cimmerian" in titles) == (True, False)
    manual.search.setText("SHIPWRIGHT_HOME")
    assert manual.pages.currentItem().text() == "Installing"
    manual.follow(QUrl("formats/design.md"))
    manual.follow(QUrl("../commands.md#json"))
    assert manual.reader.toPlainText().startswith("Commands")
    assert manual.reader.verticalScrollBar().value() > 0


def test_the_manual_opens_on_the_short_pages(player):
    player.menu_item("Manual").trigger()
    manual = player.window.findChild(Manual)
    assert [manual.pages.item(row).text() for row in (0, 1)] == ["For a player", "For a GM"]
    assert manual.reader.toPlainText().startswith("For a player")
