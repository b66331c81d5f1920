"""A homebrew ship in the hands of a table with other rules."""

import pytest

from shipwright.design.catalog.house_rules import HouseRules
from shipwright.rules.registry import load_catalog
from shipwright.ui.folders import Folders
from shipwright.ui.workspace import Workspace
from tests.ui.player import Player

GOLDEN = {
    "money": {"name": "gp"},
    "construction": {"armor_price": 1000},
    "weapons": {"cannon": {"based_on": "ballista", "name": "Cannon", "price": 6000}},
    "fittings": {"figurehead": {"name": "Figurehead", "price": 800, "redmoon": {"sailing": 1}}},
}


@pytest.mark.parametrize("suffix", [".pdf", ".ship"])
def test_she_opens_whole_says_what_differs_and_offers_her_parts(
    start, folders, catalog, tmp_path, suffix
):
    gm = Player(start(Workspace(folders, load_catalog(HouseRules.from_table(GOLDEN)))))
    gm.click("New ship")
    gm.type("Armor", 1)
    gm.click_deck("fore")
    assert "+6,015 gp" in gm.choose_from_popup("Cannon")
    gm.click("Add a fitting")
    gm.choose_from_popup("Figurehead")
    assert (gm.price, gm.sees("Marks"), gm.sees("Royals")) == ("17,815 gp", False, False)
    gm.press(*(("Ctrl+2", "Ctrl+S") if suffix == ".pdf" else ("Ctrl+S",)))

    friend = Player(start(Workspace(Folders(tmp_path / "theirs", tmp_path / "state2"), catalog)))
    friend.window.open_path(folders.documents / f"Sailing Ship{suffix}")
    assert (friend.price, friend.verdict) == ("18,315 Marks", "✓ Legal")  # armor is 1,500 here
    assert all(map(friend.sees, ("Warning: a part from other rules", "17,815", "Sailing +6")))
    friend.drag(friend.spot("fore", "cannon"), friend.spot("aft"))
    friend.click("Add these parts to my custom rules")
    friend.turn_to("Design")
    assert friend.window.workspace.catalog.weapons["cannon"].price == 6000
    assert (friend.price, friend.sees("a part from other rules")) == ("18,315 Marks", False)
