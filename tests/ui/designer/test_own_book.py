"""A player who has chosen one book builds her ship, and never meets a word of the other."""

import pytest
from PySide6.QtWidgets import QDialog, QTabBar

from shipwright.battle.captain import next_order
from shipwright.battle.play.turns import Begin
from shipwright.pdf.fights import gm_pack
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.rules.registry import deployment_of, encounter_of, start_battle
from shipwright.sheet.printout import Layout
from shipwright.ui.contents import TABS
from tests.pdf.printing import pdf_of
from tests.support import case_design
from tests.ui.designer.other_book import FOREIGN, Reader
from tests.ui.player import Player, name_of

PEOPLE = {
    "redmoon": ("Warship", "Ballista", "Charisma, Intimidate or Diplomacy", "BAB + Int"),
    "cimmerian": ("Cog", "Heavy Ballista", "Dex + Navigation", "Int + Siege Gunner"),
}
DIALOGS = ("Compare ships…", "Find the best ship…", "Rules reference", "Export a token…")


@pytest.mark.parametrize("book", FOREIGN)
def test_a_flagged_ship_with_four_characters_is_built_in_one_books_words(start, workspace, book):
    workspace.choose_book(book)
    player = Player(start(workspace))
    hull, weapon, *terms = PEOPLE[book]
    reader = Reader(player, book)
    look = reader.look
    look()
    player.click("New ship")
    player.click("Budget")
    player.type("Maximum price", "20,000")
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
    player.click("Add a cost or discount")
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
    assert not reader.slips, reader.report()


def test_a_cimmerian_table_sees_no_ram_and_no_empty_gauge_of_slots(start, workspace):
    workspace.choose_book("cimmerian")
    player = Player(start(workspace))
    workspace.open_design(case_design("kestrel"))
    names = [name_of(widget) for widget in player.shown()]
    assert not [name for name in names if name == "Ram" or name.startswith("Slots")]
    workspace.edit_requested.emit("ram", case_design("kestrel", ram=True, extra_slots=1))
    assert {"Ram", "Slots: 0 of 1"} <= {name_of(widget) for widget in player.shown()}


@pytest.mark.parametrize("book", FOREIGN)
def test_no_tab_dialog_or_printout_has_the_other_books_words(start, workspace, book):
    workspace.choose_book(book)
    player = Player(window := start(workspace))
    reader, ship = Reader(player, book), workspace.ship
    encounter = encounter_of([[ship], [ship]], close=True)

    for text in DIALOGS:
        player.menu_item(text).trigger()
        reader.look(text)
        for dialog in player.shown(QDialog):
            dialog.close()
    for tab in TABS[1:]:
        window.show_tab(tab.title)
        reader.look(tab.title)

    window.show_tab("Fleet")
    player.click("Add her without paying")
    for bar in window.front.findChildren(QTabBar):
        for index in filter(bar.isTabVisible, range(bar.count())):
            bar.setCurrentIndex(index)
            reader.look(f"Fleet, {bar.tabText(index)}")

    window.show_tab("Combat", encounter)
    player.click("Set the scene")
    reader.look("An encounter")
    battle = start_battle(encounter, 1)
    battle.give(Begin())
    for _ in range(8):
        battle.give(next_order(battle.fight))
    workspace.show_tab("Combat", battle)
    reader.look("A fight")

    for layout in Layout:
        reader.read_pdf(layout, pdf_of([ship], layout, reference=layout is Layout.SHEET))
    pack = gm_pack(deployment_of(encounter, book))
    reader.read_pdf("The GM's pack", printout_pdf(pack, PrintOptions(reference=False)))
    assert not reader.slips, reader.report()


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
