import re

import pytest

from shipwright.design.choices.design import Design
from shipwright.storage.designs import design_text, parse_design
from shipwright.storage.house_rules import load_house_rules, parse_house_rules
from shipwright.ui.tab import Command
from tests.support import codes, house_catalog


def test_a_cannon_in_gold_pieces_is_one_form_and_one_undo(gm):
    gm.set("money.name", "gp")
    gm.new("weapon")
    gm.fill({"name": "Cannon", "price": "6,000", "ammo.bolt.name": "Cannonball"})
    gm.fill({"ammo.bolt.redmoon.damage": "3d8+7", "ammo.bolt.redmoon.critical_multiplier": "4"})
    gm.tab.form.fields.fired["chain"].click()
    for words in ("6,000 gp", "3d8+7∆ · critical 19†–20 ×4∆", "10.2∆ damage a round"):
        assert words in gm.preview
    assert "Chain" not in gm.preview
    assert "cannon" not in gm.catalog.weapons
    gm.tab.form.add.click()
    cannon = gm.catalog.weapons["cannon"]
    assert (cannon.price, cannon.ammo["chain"].banned, gm.tab.form) == (6000, True, None)
    assert gm.tab.page.tree.key == ("weapons", "cannon")
    gm.window.run(Command.UNDO)
    assert list(gm.catalog.house.values) == [("money", "name")]


def test_a_hulls_first_page_has_her_shape_and_warns_of_an_impossible_one(gm):
    gm.new("hull")
    gm.fill({"length": "20", "beam": "30", "cargo": "1/2", "heavy_mounts.fore": "2"})
    gm.fill({"redmoon.masts": "0", "redmoon.threshold": "10"})
    for words in (
        "wider (30 ft)",
        "no masts and no oars",
        "Capacity 0.5",
        "Mounts 2",
        "Threshold 10",
    ):
        assert words in gm.preview
    gm.tab.form.fields.editors["redmoon", "oars"].switch.click()
    assert "no oars" not in gm.preview


def test_a_fitting_is_copied_from_nothing_and_outlasts_a_reset(gm):
    gm.new("fitting")
    gm.fill({"name": "Figurehead", "price": "800", "redmoon.sailing": "+1"})
    assert "Sailing +1∆" in gm.preview
    gm.window.run(Command.SAVE)
    assert load_house_rules(gm.tab.document.path).fittings["figurehead"].price == 800
    gm.choose("fittings")
    gm.inspector.reset.click()
    assert gm.catalog.fittings["figurehead"].price is None
    gm.choose("fittings.figurehead")
    gm.inspector.remove.click()
    assert "figurehead" not in gm.catalog.fittings


@pytest.mark.parametrize(
    ("noun", "fields", "words"),
    [
        ("hull", {"redmoon.av": "333"}, "AV 333∆"),
        ("ammunition", {"cimmerian.damage": "9"}, "damage 9∆"),
        ("helm", {"redmoon.speed": "15"}, "Speed 20 ft → 35∆ ft"),
        ("crew", {"wage": "20"}, "→ 400∆ Marks"),
    ],
)
def test_each_kind_of_part_has_a_live_preview(gm, noun, fields, words):
    gm.new(noun)
    gm.tab.form.everything.click()
    gm.fill(fields)
    assert words in gm.preview
    gm.tab.form.add.click()
    assert len(gm.catalog.homebrew) == 1


def test_a_wrong_field_is_named_and_holds_the_form_open(gm):
    gm.new("hull")
    gm.fill({"redmoon.av": "2"})
    gm.tab.form.add.click()
    assert "at least 1 AV for each" in gm.tab.form.error.text()
    gm.fill({"redmoon.sections": "1", "cargo": "two"})
    assert gm.tab.form.error.text() == "✕ Cargo in tons must be a number."
    assert "AV 2∆" in gm.preview
    assert not gm.catalog.house


def test_what_is_filled_in_is_not_lost_without_a_question(gm, user):
    gm.new("crew")
    gm.tab.form.cancel.click()
    gm.new("crew")
    gm.fill({"name": "Pirates"})
    user.answers = [None, "Keep it"]
    assert not gm.tab.may_close()
    gm.tab.form.cancel.click()
    assert gm.catalog.crews["pirates"].name == "Pirates"


def test_a_part_of_the_book_is_changed_and_banned(gm):
    gm.choose("weapons.ballista")
    gm.inspector.edit.click()
    gm.fill({"price": "700"})
    gm.tab.form.add.click()
    gm.inspector.ban.click()
    assert (gm.catalog.weapons["ballista"].price, gm.row("weapons.ballista")[0]) == (700, "Banned")
    assert codes(gm.workspace.ship, "error") == ["banned-part"]
    gm.inspector.ban.click()
    assert list(gm.catalog.house.values) == [("weapons", "ballista", "price")]


def test_her_missing_parts_are_added_in_one_step(gm, told):
    theirs = house_catalog("fittings.figurehead.price = 800")
    design = Design(hull="warship", fittings=[{"type": "figurehead"}])
    gm.workspace.open_design(parse_design(design_text(design, theirs)))
    assert codes(gm.workspace.ship, "warning") == ["carried-part"]
    gm.workspace.show_tab("Custom rules", gm.workspace.ship.design)
    assert (gm.workspace.ship.price, gm.workspace.ship.findings) == (25_800, ())
    assert told[-1] == 'Added "Figurehead" to your custom rules.'


def test_a_key_that_no_longer_counts_is_named(gm):
    gm.tab.receive(parse_house_rules("format = 1\ncimmerian.boarding.throwers = 4"))
    assert '"cimmerian.boarding.throwers" no longer' in gm.tab.page.obsolete_keys.text()
    gm.tab.page.drop_obsolete.click()
    assert (gm.catalog.house.values, gm.tab.page.obsolete_keys.isVisible()) == ({}, False)


@pytest.mark.parametrize(
    ("book", "foreign"),
    [
        ("redmoon", r"cimmerian|helm|hardpoint|scorpion|skyrunner|pilot|\bhex|\bpool"),
        ("cimmerian", r"redmoon|royal|loyalty|expectation|longship|\bmounts?\b|\bAV\b"),
    ],
)
def test_with_one_book_the_others_words_are_gone(gm, book, foreign):
    gm.workspace.choose_book(book)
    rows = gm.tab.page.tree.rows.values()
    texts = [row.text(column) for row in rows for column in range(4)]
    texts += [each.text() for each in gm.tab.page.add_menu.actions()]
    assert {text for text in texts if re.search(foreign, text, re.IGNORECASE)} == set()
