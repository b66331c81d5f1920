"""A player who has chosen one book builds her ship, and never meets a word of the other."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QMenu

from tests.support import case_design
from tests.ui.player import Player, name_of

FOREIGN = {
    "redmoon": "cimmerian|helms?|pilot\\w*|upkeep|hardpoints?|hex(es)?|pools?|dice|threshold"
    "|mishap|scorpion|skyrunner|blackiron|black dragon|knarr|cog|tall galley|airships?",
    "cimmerian": "redmoon|royals?|loyalty|expectations|(?<!\\. )mounts?|av|ac|bab|d20"
    "|increment|\\dd\\d|rowboat|keelboat|longship|warship|sailing ship|coastal galley",
}
PEOPLE = {
    "redmoon": ("Warship", "Ballista", "Charisma, Intimidate or Diplomacy", "BAB + Int"),
    "cimmerian": ("Cog", "Heavy Ballista", "Dex + Navigation", "Int + Siege Gunner"),
}


def words_in_view(player):
    """Every label, name, tip and choice, with what each list says when it is opened."""
    for widget in player.shown():
        yield from (name_of(widget), widget.accessibleDescription())
        if isinstance(widget, QLabel):
            yield widget.text()
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QMenu):
            menus = (widget, *widget.findChildren(QMenu))
            yield from (action.text() for menu in menus for action in menu.actions())
        elif isinstance(widget, QComboBox):
            roles = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleDescriptionRole)
            yield from (widget.itemData(n, r) or "" for n in range(widget.count()) for r in roles)
    yield from (f"{entry.name} {entry.detail}" for entry in player.ships.entries())


@pytest.mark.parametrize("book", FOREIGN)
def test_a_flagged_ship_with_four_characters_is_built_in_one_books_words(start, workspace, book):
    workspace.choose_book(book)
    player, met = Player(start(workspace)), set()
    hull, weapon, *terms = PEOPLE[book]

    def look():
        met.update(words_in_view(player))

    look()
    player.click("New ship")
    player.click("Budget")
    player.type("Most she may cost", "20,000")
    player.pick("Hull", hull)
    player.pick("Crew", "Good")
    for position in ("fore", "aft", "aft", "aft", "aft"):  # more than she can carry
        player.click_deck(position)
        look()
        player.choose_from_popup(weapon)
    assert player.verdict != "✓ Legal"
    look()
    player.press(*["Ctrl+Z"] * 4)
    if book == "redmoon":
        player.pick("Hull", "Sailing Ship")
    player.click("Add a fitting")
    look()
    player.choose_from_popup("Chart Room")
    player.click("Add goods")
    player.click("Add a bill line")
    look()
    player.turn_to("Crew")
    for number, name in enumerate(("Ada", "Bo", "Cy", "Di"), 1):
        player.click("Add a character")
        player.type(f"Character {number}", name)
    assert all(map(player.sees, terms))
    player.click("Character 1, more")
    for page in ("Crew", "Weapons", "Notes", "Looks"):
        player.turn_to(page)
        look()
    player.click("Flag: Star")

    design = player.design
    assert (len(design.company), len(design.fittings), len(design.manifest)) == (4, 1, 1)
    assert (design.looks.flag, design.budget, player.verdict) == ("star", 20_000, "✓ Legal")
    foreign = re.compile(rf"\b({FOREIGN[book]})\b", re.IGNORECASE)
    lines = {" ".join(line.split()) for text in met for line in text.splitlines()}
    lines = {line for line in lines if not line.startswith("Price from")}  # the credit stays
    slips = "\n".join(sorted(filter(foreign.search, lines)))
    assert not slips, slips


def test_choosing_a_book_puts_away_only_an_untouched_example_of_the_other(player):
    player.window.workspace.choose_book("cimmerian")
    assert player.find("Name").text() == "Kestrel"
    player.type("Cargo", 1)
    player.window.workspace.choose_book("redmoon")
    assert player.find("Name").text() == "Kestrel"


def test_a_ship_with_the_other_books_parts_still_shows_them(player):
    player.window.workspace.choose_book("redmoon")
    scorpion = [{"type": "scorpion", "position": "port"}]
    player.window.workspace.open_design(case_design("bare-cog", helm="soul", weapons=scorpion))
    assert [player.find(name).currentText() for name in ("Hull", "Helm")] == ["Cog", "Soul Helm"]
    assert player.verdict == "✓ Legal"
    player.pick("Helm", "Minor Helm")
    assert not player.sees("Helm")
    player.turn_to("Weapons")
    assert player.find("Scorpion, port").value() == 1
