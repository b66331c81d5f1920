import pytest

from shipwright.rules.registry import rule_set_of
from shipwright.sheet.blocks import (
    DeckPlanBlock,
    RowGroup,
    Table,
    Text,
    TickBoxes,
    Tiles,
    Track,
    WriteIns,
    in_reading_order,
)
from shipwright.sheet.condition import AS_NEW, SheetCondition
from shipwright.sheet.markdown import as_markdown
from shipwright.sheet.pages import front_page
from tests.support import build, case_ship, house_catalog


def page(ship, condition=AS_NEW):
    return front_page(ship, rule_set_of(ship).sheet, condition)


def block(ship, kind, title="", condition=AS_NEW):
    blocks = in_reading_order(page(ship, condition).blocks)
    return next(each for each in blocks if isinstance(each, kind) and each.title.startswith(title))


def test_redmoon_has_a_box_for_each_section_and_the_rigging():
    condition = SheetCondition(section_damage=(7, 0, 99), rigging_damage=31)
    assert block(case_ship("gull"), WriteIns, condition=condition).boxes == [
        ("Front", "AV and hardness 67", "60"),
        ("Middle", "AV and hardness 67", ""),
        ("Back", "AV and hardness 66", "0"),
        ("Rigging", "60, torn at 30", "29"),
    ]


def test_redmoon_gives_speeds_for_each_wind_and_range_bands():
    gull = case_ship("gull")
    assert block(gull, Table, "Feet a move").rows == [
        ("Straight", "30", "20†", "20", "10", "10†", "10"),
        ("With 90° turn", "26", "16†", "16", "6", "6†", "6"),
        ("Extra Speed, DC 15", "40", "30†", "30", "20", "20†", "20"),
    ]
    bands = block(gull, Table, "Range:")
    assert bands.rows[0][:4] == ("Light Catapult", "100", "150", "300")
    assert (bands.columns[-1].title, bands.rows[0][-1]) == ("−18†", "1,500")


def test_the_cimmerian_track_has_every_box_and_fills_in_order():
    condition = SheetCondition(normal_damage=2, aggravated_damage=1)
    track = block(case_ship("leviathan"), Track, condition=condition)
    assert track.plain + len(track.labels) == 61
    assert track.labels[:4] == ["Armour", "Piloting 1† harder", "Weapon disabled", "Move 1† less"]
    assert [track.strokes(box) for box in range(4)] == [2, 1, 1, 0]


def test_shots_left_and_disabled_weapons_are_filled_in():
    gull = case_ship("gull")
    condition = SheetCondition(
        shots={("light-catapult", "stone"): 33}, disabled=frozenset({0}), ready={1: 4}
    )
    battery, stone, *_ = block(gull, Table, "Weapons", condition).rows
    assert isinstance(battery, RowGroup)
    assert battery.badge == "Attack +4†"
    assert battery.boxes == [("#1 port", True, ""), ("#2 starboard", False, "4")]
    assert stone == ("Stone", "4d6", "20 ×2", "", "easy, safe", "33", TickBoxes(40, 7))
    assert block(gull, DeckPlanBlock, condition=condition).disabled == {0}


def test_an_airship_says_where_she_lands_and_how_she_fires_down():
    text = as_markdown(page(build("black-dragon", helm="soul", weapons=[{"type": "ballista"}])))
    assert "**Lands on:** Ground" in text
    assert "Side hardpoints only, from 2† hexes" in text
    assert "1 soul for 48 hours" in text


def test_house_rules_are_named_and_marked():
    catalog = house_catalog('name = "Friday game"\nhulls.cog.cimmerian.threshold = 2')
    text = as_markdown(page(build("cog", catalog=catalog)))
    for phrase in ("custom rules: Friday game", "**Threshold** 2∆", "**Mishap at** 4∆", "∆ set by"):
        assert phrase in text


def test_markdown_has_the_stat_block_and_keeps_users_text_as_text():
    text = as_markdown(page(case_ship("gull", name="R&D <b>*V*</b>", notes="- one\n2. two")))
    assert text.startswith(r"# R\&D \<b\>\*V\*\</b\>")
    for phrase in (
        "14,665 Marks†",
        "**AC** −3",
        "| Bolt | 3d8 | 19–20 ×2 |",
        r"\- one",
        r"2\. two",
    ):
        assert phrase in text


def test_only_the_arcs_that_she_covers_are_shaded():
    arcs = block(case_ship("kestrel"), DeckPlanBlock).deck.arcs
    assert {arc.position for arc in arcs} == {"fore", "port", "starboard"}


@pytest.mark.parametrize(
    ("ship", "condition", "tile"),
    [
        ("gull", SheetCondition(section_damage=(7, 0, 99)), ("AV", "127", "left of 200")),
        ("kestrel", SheetCondition(normal_damage=3), ("Health", "18", "left of 21")),
    ],
)
def test_a_damaged_ships_headline_is_what_she_has_left(ship, condition, tile):
    tiles = page(case_ship(ship), condition).blocks[0]
    assert isinstance(tiles, Tiles)
    assert tile in tiles.tiles


@pytest.mark.parametrize(("reach", "bands"), [(60, ("60∆",)), (300, ("120", "240", "300∆"))])
def test_range_bands_stop_where_her_longest_shot_does(reach, bands):
    catalog = house_catalog(f"weapons.ballista.ammo.bolt.redmoon.reach = {reach}")
    ammo = [{"weapon": "ballista", "type": "bolt", "shots": 20}]
    ship = build("warship", catalog=catalog, weapons=[{"type": "ballista"}], ammo=ammo)
    assert block(ship, Table, "Range:").rows == [("Ballista", "0", *bands)]


@pytest.mark.parametrize(
    ("ship", "die"), [("gull", "d4, and reroll over 3."), ("kestrel", "d6, and reroll over 5.")]
)
def test_a_random_weapon_can_be_rolled(ship, die):
    assert block(case_ship(ship, "cimmerian"), Table, "Weapons").note.endswith(f"weapon roll {die}")


@pytest.mark.parametrize(
    ("helm", "fuel"), [("soul", "Souls used"), ("minor-blood", "Points of blood used")]
)
def test_only_a_helm_that_burns_fuel_has_a_track_for_it(helm, fuel):
    assert block(build("cog", helm=helm), Table).rows == [(fuel, TickBoxes(30))]
    assert block(build("cog", helm="major"), Table).title.startswith("Price")


def test_her_characters_fittings_cargo_and_the_gms_notes_are_on_her_sheet():
    catalog = house_catalog("""
        money.name = "gp"
        weapons.ballista.note = "Kicks like a mule."
        [fittings.mermaid]
        name = "Mermaid"
        price = 800
        text = "She winks."
        redmoon = { sailing = 1 }
    """)
    ship = case_ship(
        "gull",
        catalog=catalog,
        fittings=[{"type": "mermaid"}],
        manifest=[{"name": "Brandy", "tons": 2.5, "value": 900}],
        characters=[{"name": "Ada", "post": "helm", "skills": {"sailing": 11}}],
    )
    text = as_markdown(page(ship))
    assert "**Ada** · Helm · Sailing +12∆" in text
    assert "**Mermaid.** Sailing +1∆, already counted. She winks." in text
    assert "| Brandy | 2.5 | 900 |" in text
    assert "**Ballista:** Kicks like a mule." in text
    assert "15,465 gp∆" in text
    assert "Marks" not in text
    assert "Royal" not in text


def test_a_characters_attacks_and_their_numbers_are_on_the_sheet():
    fireball = {"name": "Fireball", "redmoon": {"kind": "fire", "damage": "8d6"}}
    ship = case_ship("bare-longship", characters=[{"name": "Zed", "attacks": [fireball]}])
    (_, line), (attack, numbers) = block(ship, Text, "Characters").paragraphs
    assert line.endswith("· Fireball")
    assert attack == "Fireball:"
    assert "8d6" in numbers
