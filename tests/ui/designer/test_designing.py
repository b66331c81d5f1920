import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLabel, QScrollArea

from shipwright.storage.designs import load_design
from shipwright.ui import contents
from tests.pdf.reading import says
from tests.support import case_design
from tests.ui.player import Player, name_of

PAGES = ("Ship", "Weapons", "Crew", "Looks", "Notes")


def test_the_gull_is_built_saved_reopened_and_printed(player, start, folders):
    player.click("New ship")
    player.type("Name", "My Gull")
    player.pick("Crew", "Good")
    for field, value in {"Armor": 1, "Extra slots": 1, "Cargo": 20, "Repair stores": 5}.items():
        player.type(field, value)
    for position, weapon in (("port", "Light"), ("starboard", "Light"), ("fore", "Ballista")):
        player.click_deck(position)
        player.choose_from_popup(weapon)
    player.turn_to("Weapons")
    player.type("Light Catapult, Stone", 40)
    player.type("Light Catapult, Fire", 10)
    player.type("Ballista, Bolt", 20)
    player.type("Ballista, Fire Bolt", 10)
    assert (player.price, player.verdict) == ("14,665 Marks", "✓ Legal")
    player.click("Save")
    assert player.window.close()

    gm = Player(start())
    gm.open_ship("Wolf")
    gm.open_ship("My Gull")
    built, gull = (
        dict(gm.design),
        dict(case_design("gull", name="My Gull", rules=None, budget=None)),
    )
    assert set(built.pop("ammo")) == set(gull.pop("ammo"))
    assert built == gull
    gm.turn_to("Sheets")
    gm.click("Export PDF…")
    assert says((folders.documents / "My Gull.pdf").read_bytes(), "My Gull", "14,665")


def test_a_first_start_shows_a_ship(player):
    assert player.price == "14,665 Marks"
    assert player.window.windowTitle() == "Gull[*] – Shipwright"


def test_a_picker_shows_cost_and_change_before_the_choice(player):
    hulls = player.find("Hull")
    hulls.showPopup()
    warship = hulls.itemData(hulls.findText("Warship"), Qt.ItemDataRole.AccessibleDescriptionRole)
    hulls.hidePopup()
    for phrase in (
        "25,000 Marks (+15,000)",
        "AV 550 (+350)",
        "AC −4 (−1)",
        "Open slots 5",
        "over budget",
    ):
        assert phrase in warship.replace("\N{NO-BREAK SPACE}", " ")
    assert player.sees("One more: +1,500 Marks\nAV +50 · Capacity −5 t")
    assert not player.window.isWindowModified()


def test_choosing_what_she_has_already_changes_nothing(player):
    player.pick("Helm", "Minor Helm")
    assert not player.window.isWindowModified()


def test_a_figure_gives_its_sum_and_its_meaning(player):
    tip = player.find("AV 200").toolTip()
    assert "AV 200 = 150 hull + 50 armor" in tip
    assert "damage that her hull can take" in tip


def test_gauges_count_slots_and_fixed_mounts(player):
    assert all(map(player.sees, ("Budget: 335 left", "Hold: 25 of 145 t", "Slots: 3 of 3")))
    assert not player.sees("Mounts:")
    player.click("New ship")
    player.pick("Hull", "Cog")
    player.click_deck("port")
    player.choose_from_popup("Scorpion")
    assert player.sees("Mounts: 1 of 11")


def test_a_finding_is_fixed_or_waived_in_one_click(player):
    player.type("Cargo", 150)
    assert player.sees("10 tons overloaded")
    player.click("The GM allows it")
    assert (player.verdict, player.design.waived) == ("✓ Legal", ("overloaded",))
    player.click("Stop allowing it")
    player.click("Unload 10 tons of cargo")
    assert (player.verdict, player.design.cargo) == ("✓ Legal", 140)


def test_the_rule_set_changes_her_stats_and_not_her_price(player):
    player.click("Cimmerian")
    assert player.sees("Health 31†")
    assert not player.sees("AV 200")
    assert player.price == "14,665 Marks"
    player.open_ship("Wolf")  # with no question, as only a ready-made ship's rule set changed
    assert player.design.name == "Wolf"


def test_typing_in_one_field_is_one_step_of_undo(player):
    player.type("Name", "Albatross")
    player.type("Cargo", 100)
    assert player.menu_item("Undo cargo").isEnabled()
    player.press("Ctrl+Z")
    assert (player.design.name, player.find("Cargo").value()) == ("Albatross", 20)
    player.press("Ctrl+Z")
    assert not player.window.isWindowModified()
    player.press("Ctrl+Y", "Ctrl+Y")
    assert (player.find("Name").text(), player.design.cargo) == ("Albatross", 100)


def test_an_edit_past_a_limit_is_refused_and_the_field_put_back(player):
    player.turn_to("Weapons")
    player.type("Scorpion, fore", 200)
    assert "limit of 200 weapons" in player.messages[0]
    assert player.find("Scorpion, fore").value() == player.design.weapon_count("scorpion") == 20


def test_a_duplicate_is_a_new_unsaved_ship(player, folders):
    player.click("Duplicate")
    player.press("Ctrl+S")
    assert load_design(folders.documents / "Gull (copy).ship").name == "Gull (copy)"


def test_the_list_is_searched_by_name_or_hull(player):
    player.press("Ctrl+F")
    player.type("Search ships", "longs")
    assert [entry.name for entry in player.ships.entries()] == ["Magpie", "Stormcrow", "Wolf"]
    player.press("Down", "Down", "Down", "Return")
    assert player.design.name == "Wolf"
    player.type("Search ships", "submarine")
    assert player.sees("No ship or hull has that name.")


def test_a_narrow_window_shows_the_list_or_the_deck(player):
    player.window.resize(960, 540)
    assert (player.sees("Deck plan"), player.sees("Search ships")) == (True, False)
    player.press("Ctrl+F")
    assert (player.sees("Deck plan"), player.sees("Search ships")) == (False, True)


def test_tab_reaches_every_control_from_left_to_right_and_each_has_a_name(player):
    player.type("Cargo", 150)
    player.click("Add goods")
    player.turn_to("Crew")
    player.click("Add a character")
    for page in PAGES:
        player.turn_to(page)
        player.find("New ship").setFocus()
        stops = []
        while (stop := QApplication.focusWidget()) not in stops:
            stops.append(stop)
            QTest.keyClick(stop, Qt.Key.Key_Tab)
        assert all(map(name_of, stops))
        assert {box for box in player.shown(QAbstractSpinBox) if box.isEnabled()} <= set(stops)
        landmarks = ["Search ships", "Name", "Deck plan", "AV 200", "The GM allows it"]
        assert [name for name in map(name_of, stops) if name in landmarks] == landmarks


@pytest.mark.parametrize(("ship", "narrowest"), [("red-tithe", False), ("leviathan", True)])
def test_nothing_is_too_wide_at_1280_by_720_or_at_the_narrowest(player, ship, narrowest):
    width = player.window.minimumSizeHint().width() if narrowest else 1280
    player.window.resize(width, 720)
    player.window.workspace.open_design(
        case_design(
            ship,
            fittings=[{"type": "carpenters-shop", "count": 2}],
            manifest=[{"name": "W" * 200, "tons": 2.25, "value": 100_000}],
            bill=[{"label": "W" * 200, "marks": 1_000_000}],
            characters=[{"name": "W" * 200, "post": "gunner", "weapon": "ballista"}],
        )
    )
    for rules in ("Redmoon", "Cimmerian"):
        player.click(rules)
        for page in PAGES:
            player.turn_to(page)
            assert not any(
                area.horizontalScrollBar().maximum() for area in player.shown(QScrollArea)
            )
            lines = [each for each in player.shown(QLabel) if not each.wordWrap()]
            assert [each.text() for each in lines if each.sizeHint().width() > each.width()] == []
    assert (player.window.width(), player.window.height()) == (width, 720)


def test_a_summary_panel_is_built_only_when_it_is_asked_for(start, monkeypatch):
    panel = contents.PanelEntry("More ships", "widgets.ship_chooser:ShipChooser")
    monkeypatch.setattr("shipwright.ui.designer.summary.SUMMARY_PANELS", [panel])
    player = Player(start())
    assert len(player.shown(type(player.ships))) == 1
    player.click("More ships")
    assert len(player.shown(type(player.ships))) == 2
    assert not player.sees("More ships")


def test_a_dialog_can_edit_her_in_one_step_and_hears_when_another_is_opened(player, workspace):
    gull, opened = player.design, []
    workspace.ship_opened.connect(lambda: opened.append(player.design.name))
    workspace.edit_requested.emit("improvement", gull.changed(armor=2))
    assert player.price == "16,165 Marks"
    player.press("Ctrl+Z")
    assert player.design == gull
    player.open_ship("Wolf")
    assert opened == ["Wolf"]


def test_the_books_slip_is_told_where_the_hull_is_chosen_and_is_no_finding(player):
    player.click("New ship")
    player.pick("Hull", "Black Dragon")
    assert sum("lists 6" in label.text() for label in player.shown(QLabel)) == 1
    assert not any("lists 6" in each.message for each in player.window.workspace.ship.findings)
