"""Preparing an encounter in the Combat tab, as a GM would."""

from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import Qt

from shipwright.battle.encounter.parts import ChartPart, circle_of
from shipwright.battle.state.scene import Goal
from shipwright.storage.encounters import load_encounter, ready_made
from tests.campaign.support import fleet_of, fleet_ship
from tests.encounter.support import NARROWS
from tests.support import house_catalog
from tests.ui.player import Player

LEFT = Qt.MouseButton.LeftButton


def encounter(table):
    return table.setup.document.value


def turn_to(table, title):
    tabs = table.setup.left_column.tabBar()
    index = [tabs.tabText(index) for index in range(tabs.count())].index(title)
    table.qtbot.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())


def click_chart(table, point):
    table.qtbot.mouseClick(table.setup.board, LEFT, pos=table.pixel(point, table.setup.board))


@pytest.fixture
def scene(table):
    """Gull and Wolf, with the scene's controls shown."""
    table.add("Gull")
    table.add("Wolf")
    table.press("Set the scene")
    return table


@pytest.fixture
def narrows(tmp_path):
    (path := tmp_path / "narrows.encounter").write_text(NARROWS, "utf-8")
    return path


def test_ships_alone_show_none_of_it_and_nobody_is_asked_to_save_them(table):
    table.add("Gull")
    table.add("Wolf")
    assert not table.buttons("Draw")
    assert not table.setup.left_column.tabBar().isVisible()
    assert encounter(table).scene.morale
    assert table.tab.may_close()


@pytest.mark.parametrize(
    ("party", "trader", "pirate", "unit"),
    [("Gull", "Otter", "Wolf", 1), ("Kestrel", "Patient Margin", "Herring", 1 / 30)],
)
def test_an_ambush_is_prepared_saved_reopened_and_played(
    table, folders, party, trader, pirate, unit
):
    for name in (party, pirate, pirate):
        table.add(name)
    table.press("Side 1")
    table.add(trader)
    table.press("Set the scene")
    turn_to(table, "Scene")
    table.type(table.field("Encounter’s name"), "Ambush")
    table.pick(table.field("Weather"), "Gale")
    table.press("Draw Reef")
    table.drag((-60 * unit, -90 * unit), (60 * unit, -90 * unit), table.setup.board)
    table.pick(table.field("Goal of side 1"), "Reach")
    table.pick(table.field("Ship in the goal of side 1"), f"With {trader}")
    table.pick(table.field("Goal of side 2"), "Capture")
    table.pick(table.field("Ship in the goal of side 2"), trader)
    for name, stance in (
        (party, "Escort"),
        (trader, "Flee"),
        (pirate, "Plunder"),
        (f"{pirate} 2", "Plunder"),
    ):
        table.press(f"Edit {name}")
        table.pick(table.field("Stance"), stance)
    table.press("Hidden")
    table.keys("Ctrl+S")
    table.press("Clear")
    assert not encounter(table).entrants

    table.window.open_path(folders.documents / "Ambush.encounter")
    table.start("Resolve")
    first = table.session.battle.steps[0].fight
    assert [each.stance for each in first.vessels] == ["escort", "flee", "plunder", "plunder"]
    assert (first.weather, first.vessels[3].hidden) == ("gale", True)
    assert (first.scene.goal(0).ship, first.scene.goal(1)) == (1, Goal("capture", 1))
    assert [(each.type, len(each.spots) > 1) for each in first.scene.terrain] == [("reef", True)]
    assert table.fight.finished
    assert table.sees("In shoal water, in a howling gale")


def test_terrain_is_drawn_dragged_resized_removed_and_each_step_undone(scene):
    board, piece = scene.setup.board, ChartPart("terrain")
    scene.press("Draw Island")
    click_chart(scene, (0, -100))
    (x, y), radius = circle_of(encounter(scene).scene, piece)
    assert (x, y) == pytest.approx((0, -100), abs=2)
    scene.drag((x, y), (x + 50, y + 200), board)
    (x, y), _ = circle_of(encounter(scene).scene, piece)
    assert (x, y) == pytest.approx((50, 100), abs=3)
    scene.drag((x + radius, y), (x + 70, y), board)
    assert circle_of(encounter(scene).scene, piece) == ((x, y), pytest.approx(70, abs=2))
    scene.qtbot.keyClick(board, Qt.Key.Key_Delete)
    assert not encounter(scene).scene.terrain
    scene.keys("Ctrl+Z", "Ctrl+Z")
    assert circle_of(encounter(scene).scene, piece) == ((x, y), radius)
    scene.keys("Ctrl+Z", "Ctrl+Z")
    assert not encounter(scene).scene.terrain


def test_terrain_can_be_laid_by_the_keys_and_a_ship_on_it_stops_the_fight(scene):
    scene.press("Draw Island")
    scene.keys("Return", "Up")
    assert encounter(scene).scene.terrain
    x, y = scene.setup.board.pieces[0].pose[:2]
    scene.drag((x, y), (x, y + 80), scene.setup.board)
    scene.pick(scene.field("Details of"), "Island 1")
    scene.enter(scene.field("East"), str(round(x)))
    scene.enter(scene.field("South"), "80")
    assert scene.sees('"Gull" cannot start in that place')
    assert not scene.buttons("Resolve")[0].isEnabled()


def test_scattering_again_keeps_what_was_drawn_and_a_seed_repeats(scene):
    scene.press("Draw Fog")
    click_chart(scene, (0, 0))
    turn_to(scene, "Scene")
    scene.type(scene.field("Seed of the terrain"), "7")
    scene.press("Use seed")
    seventh = encounter(scene).scene.terrain
    scene.press("Scatter")
    drawn, *strewn = encounter(scene).scene.terrain
    assert (drawn, len(strewn)) == (seventh[0], len(seventh) - 1)
    assert tuple(strewn) != seventh[1:]
    scene.type(scene.field("Seed of the terrain"), "7")
    scene.press("Use seed")
    assert encounter(scene).scene.terrain == seventh


def test_a_picture_lies_under_the_chart_and_a_broken_one_is_refused(scene, user, told, tmp_path):
    Image.new("RGB", (80, 80), "#ff0000").save(tmp_path / "map.png")
    (tmp_path / "broken.png").write_bytes(b"\x89PNG")
    user.paths = [tmp_path / "broken.png", tmp_path / "map.png"]
    turn_to(scene, "Scene")
    scene.press("Choose a picture")
    assert ("broken.png" in told[-1], encounter(scene).scene.background) == (True, None)
    scene.press("Choose a picture")
    pixel = scene.pixel((33, 47), scene.setup.board)
    assert scene.setup.board.grab().toImage().pixelColor(pixel).name() == "#ff0000"


def test_a_save_in_the_set_up_is_of_the_set_up_and_never_of_the_last_fight(table, folders, told):
    table.start("Resolve", "Gull", "Wolf")
    table.keys("Ctrl+S")
    fight = (folders.documents / "Gull v Wolf.battle").read_bytes()
    table.press("New fight")
    table.add("Otter")
    table.keys("Ctrl+S")
    assert told[-1] == "Saved Gull v Wolf.encounter."
    assert len(load_encounter(folders.documents / "Gull v Wolf.encounter").entrants) == 3
    assert (folders.documents / "Gull v Wolf.battle").read_bytes() == fight


def test_unsaved_work_is_asked_about_and_can_be_recovered(scene, user, folders):
    scene.press("Scatter")
    work = encounter(scene)
    user.answers = [None]
    assert not scene.tab.may_close()
    scene.setup.document.autosave()
    (autosave,) = folders.recovery.glob("*/*.encounter.autosave")
    kept = autosave.read_bytes()
    scene.press("Clear")
    (path := folders.state / "1.encounter.autosave").write_bytes(kept)
    scene.window.open_path(path)
    assert (encounter(scene).entrants, encounter(scene).scene.terrain) == (
        work.entrants,
        work.scene.terrain,
    )


def test_the_partys_ship_is_dropped_into_a_ready_made_one(table):
    table.press("Ready-made encounters")
    Player(table.window).choose_from_popup("The blockade")
    assert table.sees("in place of Gull")
    assert table.sees("The town has eaten its last horse")
    table.add("Tidewarden")
    party, *others = encounter(table).entrants
    before = load_encounter(ready_made()["the-blockade"]).entrants
    assert (party.design.name, party.at, others) == ("Tidewarden", before[0].at, list(before[1:]))
    assert table.tab.may_close()


def test_a_ship_that_was_chosen_first_sails_in_a_ready_made_one(table, told):
    table.add("Tidewarden")
    table.press("Ready-made encounters")
    Player(table.window).choose_from_popup("The blockade")
    assert encounter(table).scene.name == "The blockade"
    assert encounter(table).entrants[0].design.name == "Tidewarden"
    assert told[-1] == "Tidewarden sails for the party."


def test_with_one_book_the_other_is_not_offered(table):
    table.window.workspace.choose_book("cimmerian")
    table.add("Kestrel")
    table.press("Set the scene")
    table.press("Edit Kestrel")
    assert encounter(table).rules == "cimmerian"
    assert not table.setup.options.rules.isVisible()
    assert (table.sees("Morale"), table.sees("Loyalty"), table.sees("WIND")) == (True, False, False)


def test_a_file_is_played_under_its_own_rules_until_those_in_force_are_chosen(table, narrows):
    catalog = house_catalog('name = "Ours"\n[hulls.cog]\nprice = 1')
    table.window.workspace.set_catalog(catalog)
    assert encounter(table).house == catalog.house
    table.window.open_path(narrows)
    assert table.sees("Made under other rules")
    table.press("Use the campaign’s rules")
    assert table.setup.new_battle().fight.vessels[0].spec.ship.catalog.house == catalog.house


def test_a_fleet_ship_is_listed_with_her_damage_and_brings_her_fleets_rules(table):
    catalog = house_catalog("[hulls.sailing-ship.redmoon]\nav = 250")
    tern = fleet_ship("gull", {"damage": {"0": 30}}, catalog=catalog)
    workspace = table.window.workspace
    workspace.edit_fleet("start", lambda _: fleet_of(replace(tern, name="Tern")))
    table.add("Tern", open_ship=True)
    assert table.sees("70/100/100")  # 250 and an armor upgrade, in three sections
    table.add("Wolf")
    assert table.sees("Made under other rules")
    mended = replace(tern, name="Tern", condition={"damage": {"0": 10}})
    workspace.edit_fleet("mend", lambda fleet: fleet.with_ship(mended))
    vessel = table.setup.new_battle().fight.vessels[0]
    assert (vessel.tag, vessel.av_left(0)) == (tern.tag, 90)
    workspace.edit_fleet("sell", lambda fleet: fleet.without(tern))
    assert table.sees("Tern is not in this campaign’s fleet, so the copy saved in this encounter")


@pytest.mark.parametrize(
    ("added", "left"), [((), ["Gull"]), (("Otter",), ["Gull", "Wolf", "Otter"])]
)
def test_enemies_that_a_fleet_has_come_home_from_go_unless_more_was_prepared(table, added, left):
    workspace, tern = table.window.workspace, fleet_ship("gull")
    workspace.edit_fleet("start", lambda _: fleet_of(tern))
    workspace.show_tab("Combat", (tern,))
    table.add("Wolf")
    fought = table.setup.new_battle().id
    workspace.edit_fleet("bring it home", lambda fleet: replace(fleet, fights=(fought,)))
    for name in added:
        table.add(name)
    workspace.show_tab("Combat", (tern,))
    assert [each.design.name for each in encounter(table).entrants] == left


def test_a_part_that_the_rules_lack_is_named(table, folders):
    folders.documents.mkdir(parents=True, exist_ok=True)
    text = 'name = "Thunder"\nhull = "warship"\n[[weapons]]\ntype = "cannon"\n'
    (folders.documents / "Thunder.ship").write_text(text)
    table.window.workspace.library.refresh()
    table.window.workspace.library.fill()
    table.add("Thunder")
    assert table.sees("Thunder: ")
    assert "cannon" in table.setup.sides.warnings.text()
