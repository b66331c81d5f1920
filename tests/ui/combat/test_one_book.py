"""With one book chosen, a fight says nothing in the other's words."""

import pytest

from shipwright.battle.encounter import Encounter, Entrant
from tests.support import case_design
from tests.table.seats import begun, crewed
from tests.ui.designer.other_book import Reader
from tests.ui.player import Player

DUELS = {"redmoon": ("gull", "wolf", 150), "cimmerian": ("kestrel", "kestrel", 2)}


@pytest.mark.parametrize("book", DUELS)
def test_no_panel_of_a_fight_has_the_other_books_words(sit_down, start, workspace, book):
    workspace.choose_book(book)
    table = sit_down(window := start(workspace))
    reader = Reader(Player(window), book)
    ours, theirs, distance = DUELS[book]
    encounter = Encounter(book, (Entrant(crewed(ours), 0), Entrant(case_design(theirs), 1)))
    table.show(begun(encounter, book=book), real_dice={0}, computer=())
    reader.look("Orders")
    table.show_panel("GM")
    forms = table.field("What happens")
    for title in [forms.itemText(index) for index in range(forms.count())]:
        table.pick(forms, title)
        reader.look(title)
    table.show_panel("Players")
    table.press("Play with miniatures")
    reader.look("Players")
    table.show_panel("Orders")
    reader.look("Miniatures")
    table.measure(distance)
    assert table.page.dice.isVisible()
    reader.look("Dice")
    table.press("Roll the rest")
    table.press("Resolve")
    table.wait()
    assert table.page.side.result.isVisible()
    reader.look("Result")
    assert not reader.slips, reader.report()
