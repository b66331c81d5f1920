"""Handling weapons on the deck plan."""

import re

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from shipwright.design.choices.design import Design
from shipwright.design.ship import evaluate
from shipwright.sheet.art.drawing import drawing_of
from shipwright.sheet.deck_plan import deck_plan
from shipwright.sheet.hull_shape import Point
from shipwright.storage.designs import load_design, ready_made
from shipwright.ui.designer.deck_projection import DeckProjection
from shipwright.ui.designer.deck_view import DIRECTIONS
from tests.support import case_design
from tests.ui.player import LEFT, name_of


def standing(player):
    mounted = player.window.workspace.ship.outfit.mounting.weapons
    return {(each.position, each.number): each.weapon.id for each in mounted}


@pytest.fixture
def blackiron(player):
    """Two light mounts a side, and a heavy one in the bow."""
    player.window.workspace.open_design(case_design("bare-blackiron"))
    return player


def arm(player, weapon, position, number):
    player.click_deck(position, number=number)
    player.choose_from_popup(weapon)


def test_the_mount_that_is_clicked_is_armed_with_a_first_pack(blackiron):
    aft = blackiron.spot("port", number=2)
    assert aft.y() > blackiron.spot("port", number=1).y()
    arm(blackiron, "Scorpion", "port", 2)
    assert blackiron.spot("port", "scorpion") == aft
    assert blackiron.design.shots("scorpion", "stone") == 20
    blackiron.click_deck("port", "scorpion")
    blackiron.choose_from_popup("Remove")
    assert blackiron.design == case_design("bare-blackiron")


def test_a_drag_moves_or_exchanges_and_opens_no_menu(blackiron):
    arm(blackiron, "Scorpion", "port", 1)
    arm(blackiron, "Light Catapult", "fore", 1)
    blackiron.drag(blackiron.spot("port", number=1), blackiron.spot("starboard", number=2))
    assert standing(blackiron) == {("starboard", 2): "scorpion", ("fore", 1): "light-catapult"}
    blackiron.drag(blackiron.spot("fore", number=1), blackiron.spot("starboard", number=2))
    assert standing(blackiron) == {("starboard", 2): "light-catapult", ("fore", 1): "scorpion"}
    assert not blackiron.shown(QMenu)
    blackiron.press("Ctrl+Z")
    assert standing(blackiron)["fore", 1] == "light-catapult"


def test_a_drag_that_cannot_be_done_or_is_given_up_changes_nothing(blackiron):
    arm(blackiron, "Heavy Ballista", "fore", 1)
    before, bow, deck = (
        blackiron.design,
        blackiron.spot("fore", number=1),
        blackiron.find("Deck plan"),
    )
    blackiron.drag(bow, light := blackiron.spot("port", number=1), let_go=False)
    assert blackiron.sees("too heavy for a light mount")
    QTest.mouseRelease(deck, LEFT, pos=light)
    blackiron.drag(bow, QPoint(2, 2))
    blackiron.drag(bow, stern := blackiron.spot("aft"), let_go=False)
    assert blackiron.sees("✗ no mount")
    blackiron.press("Esc")
    QTest.mouseRelease(deck, LEFT, pos=stern)
    assert (blackiron.design, blackiron.shown(QMenu)) == (before, [])


def test_a_weapon_let_go_on_bare_deck_stands_in_that_part_of_her(player):
    stern = player.find("Deck plan").projection().at(Point(0, 38)).toPoint()
    player.drag(player.spot("fore", "ballista"), stern)
    assert player.design.weapon_count("ballista", "aft") == 1


def test_a_side_is_mirrored_and_every_mount_filled(blackiron):
    arm(blackiron, "Scorpion", "port", 2)
    blackiron.click_deck("port", number=2)
    assert "+255" in blackiron.choose_from_popup("Make starboard the same as port")
    blackiron.click_deck("fore")
    blackiron.choose_from_popup("Fill every empty mount", "Light Catapult")
    catapults = dict.fromkeys([("fore", 1), ("port", 1), ("starboard", 1)], "light-catapult")
    assert (
        standing(blackiron) == {("port", 2): "scorpion", ("starboard", 2): "scorpion"} | catapults
    )
    assert blackiron.verdict == "✓ Legal"


def test_a_weapon_is_swapped_moved_and_removed_by_its_menu(player):
    player.click_deck("port", "light-catapult")
    assert "+250" in player.choose_from_popup("Swap for Heavy Catapult")  # 800 − 550
    player.click_deck("port", "heavy-catapult")
    player.choose_from_popup("Move to aft")
    assert player.design.weapon_count("heavy-catapult", "aft") == 1
    player.click_deck("aft", "heavy-catapult")
    player.choose_from_popup("Remove")
    assert player.price == "14,105 Marks"  # less a light catapult and its pack


def test_firepower_is_shown_wherever_a_weapon_is_chosen(player):
    assert player.sees("Broadside 37")  # two of 4d6, and 3d8 + 1d6 every second round
    player.click_deck("aft")
    offer = player.choose_from_popup("Heavy Catapult")
    for fact in ("Attack +4", "Fires every second round", "100 ft to", "Damage a round 10.5"):
        assert fact in offer
    player.turn_to("Weapons")
    assert player.sees("fires every round, minimum range 100 ft, 14 damage a round")


def test_the_weapons_page_gives_each_weapon_a_pack_too(player):
    player.turn_to("Weapons")
    player.type("Scorpion, aft", 2)
    assert player.design.shots("scorpion", "stone") == 2 * 20


def test_arrows_go_where_they_point(player):
    deck = player.find("Deck plan")
    deck.setFocus()
    assert deck.active.weapon.id == "ballista"
    player.press("Right", "Right")
    assert deck.active.position == "starboard"
    for key, x, y in (("Left", -1, 0), ("Down", 0, 1), ("Right", 1, 0), ("Up", 0, -1)):
        was = deck.active.centre
        player.press(key)
        assert (deck.active.centre.x - was.x) * x + (deck.active.centre.y - was.y) * y > 0


def test_arrows_reach_every_spot_of_every_ready_made_ship(catalog):
    for path in ready_made().values():
        ship = evaluate(load_design(path), catalog)
        chart = DeckProjection(deck_plan(ship), drawing_of(ship).body, QRectF(0, 0, 360, 500))
        reached = [chart.spots[0]]
        for spot in reached:
            beside = (chart.neighbour(spot, way) for way in DIRECTIONS.values())
            reached.extend(each for each in beside if each not in reached)
        assert len(reached) == len(chart.spots), ship.name


def test_the_keyboard_arms_carries_and_removes(blackiron):
    blackiron.find("Deck plan").setFocus()
    blackiron.press("Return")
    blackiron.choose_from_popup("Scorpion")
    blackiron.press("Space", "Left", "Space")
    assert standing(blackiron) == {("port", 1): "scorpion"}
    blackiron.press("Del")
    assert not blackiron.design.weapons


def test_a_fort_has_a_front_and_a_back_and_no_bow_or_stern(player):
    player.window.workspace.open_design(Design(hull="watchtower"))
    player.turn_to("Weapons")
    player.type("Ballista, left", "1")
    assert player.design.weapon_count("ballista", "port") == 1
    player.click_deck("port", "ballista")
    (menu,) = player.shown(QMenu)
    words = [action.text() for action in menu.actions()]
    words += [name_of(widget) for widget in player.shown()]
    assert any(each.startswith("Move to front") for each in words)
    assert not re.findall(r"(?i)\b(?:bow|stern|fore|aft|port|starboard)\b", " ".join(words))
