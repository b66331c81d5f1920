import pytest

from shipwright.rules.registry import RULE_SETS, rule_set_of
from shipwright.sheet.blocks import (
    DeckPlanBlock,
    Group,
    Table,
    Tally,
    Track,
    WriteIns,
    in_reading_order,
)
from shipwright.sheet.condition import AS_NEW, SheetCondition
from shipwright.sheet.markdown import as_markdown, blocks_as_markdown
from shipwright.sheet.pages import front_page
from tests.support import build, case_ship, house_catalog


def page(ship, condition=AS_NEW):
    return front_page(ship, rule_set_of(ship).sheet, condition)


def block(ship, kind, title="", condition=AS_NEW):
    blocks = in_reading_order(page(ship, condition).blocks)
    return next(each for each in blocks if isinstance(each, kind) and each.title.startswith(title))


def test_redmoon_has_a_box_for_each_section_and_the_rigging():
    condition = SheetCondition(section_damage=(7, 0, 99), rigging_damage=31)
    assert block(case_ship("gull"), WriteIns, condition=condition).pools == [
        ("Front", "AV and hardness 67", "60"),
        ("Middle", "AV and hardness 67", ""),
        ("Back", "AV and hardness 66", "0"),
        ("Rigging", "60, torn at 30", "29"),
    ]


def test_redmoon_gives_speeds_for_each_wind_and_range_bands():
    gull = case_ship("gull")
    assert block(gull, Table, "Feet a round").rows == [
        ("Straight", "30", "20†", "20", "10", "10†", "10"),
        ("After a turn", "26", "16†", "16", "6", "6†", "6"),
        ("Extra Speed, DC 15", "40", "30†", "30", "20", "20†", "20"),
    ]
    bands = block(gull, Table, "Range bands")
    assert bands.rows[0][:4] == ("Light Catapult", "100", "150", "300")
    assert (bands.columns[-1].title, bands.rows[0][-1]) == ("−18†", "1,500")


def test_the_cimmerian_track_has_every_box_and_fills_in_order():
    condition = SheetCondition(normal_damage=2, aggravated_damage=1)
    track = block(case_ship("leviathan"), Track, condition=condition)
    assert track.plain + len(track.labels) == 61
    assert track.labels[:4] == ["Armour", "Diff. +1†", "Weapon out", "Move −1†"]
    assert [track.strokes(box) for box in range(4)] == [2, 1, 1, 0]


def test_shots_left_and_disabled_weapons_are_filled_in():
    gull = case_ship("gull")
    condition = SheetCondition(shots={("light-catapult", "stone"): 33}, disabled=frozenset({0}))
    battery, stone, *_ = block(gull, Table, "Weapons", condition).rows
    assert isinstance(battery, Group)
    assert "1 out of action" in battery.detail
    assert stone == ("Stone", "4d6", "20", "", "easy, safe", "33", Tally(40, 7))
    assert block(gull, DeckPlanBlock, condition=condition).disabled == {0}


def test_an_airship_says_where_she_lands_and_how_she_fires_down():
    text = as_markdown(page(build("black-dragon", helm="soul")))
    assert "**Lands on:** Ground" in text
    assert "Side mounts only, from 2† hexes" in text
    assert "1 soul for 48 hours" in text


def test_house_rules_are_named_and_marked():
    catalog = house_catalog('name = "Friday game"\nhulls.cog.cimmerian.threshold = 2')
    text = as_markdown(page(build("cog", catalog=catalog)))
    for phrase in ("house rules: Friday game", "**Threshold** 2‡", "**Mishap at** 4‡", "‡ set by"):
        assert phrase in text


@pytest.mark.parametrize(
    ("rules", "change", "book", "changed"),
    [
        ("redmoon", "redmoon.sinking.dc = 17", "DC 15, +4 for", "DC 17‡, +4 for"),
        ("cimmerian", "cimmerian.mishaps.burning = 3", "2 | Fire | Burning +1†", "Burning +3‡"),
    ],
)
def test_the_reference_reads_the_catalog(rules, change, book, changed, catalog):
    reference = RULE_SETS[rules].sheet.reference
    assert book in blocks_as_markdown(reference(catalog))
    assert changed in blocks_as_markdown(reference(house_catalog(change)))


def test_markdown_has_the_stat_block_and_keeps_users_text_as_text():
    text = as_markdown(page(case_ship("gull", name="R&D <b>*V*</b>", notes="- one\n2. two")))
    assert text.startswith(r"# R\&D \<b\>\*V\*\</b\>")
    for phrase in ("14,665 Marks", "**AC** −3", "| Bolt | 3d8 | 19–20 |", r"\- one", r"2\. two"):
        assert phrase in text
