import pytest

from shipwright.core.figure import marked
from shipwright.design.ids import Position
from tests.support import build, case_design, case_ship


def mounts(hull, *weapons, **choices):
    weapons = [{"type": weapon, "position": at, "count": n} for n, weapon, at in weapons]
    return [each.mount for each in build(hull, weapons=weapons, **choices).outfit.mounting.weapons]


def test_heavy_weapons_get_the_heavy_mounts_first():
    weapons = (1, "scorpion", "fore"), (1, "ballista", "fore")
    assert mounts("blackiron", *weapons) == ["none", "heavy"]
    assert mounts("blackiron", *weapons, extra_slots=1) == ["slot", "heavy"]


def test_light_weapons_fill_light_mounts_then_heavy_ones():
    assert mounts("black-dragon", (6, "scorpion", "port")) == [
        *["light"] * 3,
        *["heavy"] * 2,
        "none",
    ]


def test_a_fixed_mount_takes_only_its_own_size_and_position():
    assert mounts("knarr", (1, "ballista", "fore"), (1, "scorpion", "aft")) == ["none", "none"]


def test_an_open_slot_takes_anything_anywhere():
    assert mounts("longship", (1, "heavy-catapult", "aft"), (1, "scorpion", "port")) == ["slot"] * 2


@pytest.mark.parametrize(
    ("hull", "soldiers", "tons"),
    [("sailing-ship", 1, 1), ("sailing-ship", 250, 150), ("longship", 13, 6), ("warship", 160, 0)],
)
def test_the_soldiers_share_is_taken_before_armor(hull, soldiers, tons):
    assert build(hull, soldiers=soldiers, armor=3).outfit.cargo_used.value == tons


def test_explanations():
    outfit = case_ship("gull", soldiers=5).outfit
    assert outfit.cargo_capacity.explain() == "Capacity 145 t = 150 hull − 5 armor"
    assert outfit.cargo_used.explain() == (
        "Hold used 28† t = 20 cargo + 5 repair stores + 3† for 5 soldiers"
    )
    assert outfit.open_slots.explain() == "Open slots 3 = 2 hull + 1 extra"


def test_hands_at_the_helm_are_a_house_rule_only_under_redmoon():
    assert build("cog", "cimmerian", helm="major").outfit.hands_needed.text == "2"
    assert build("cog", "redmoon", helm="major").outfit.hands_needed.text == "2†"


def test_a_gunners_skill_beats_the_designs_which_beats_the_crews(catalog):
    gunners = {"Light Catapult": {"skills": {"attack": 9}}}
    outfit = build("warship", crew="good", skills={"attack": 1}, gunners=gunners).outfit
    assert outfit.posted_skill("attack", catalog.weapons["light-catapult"]).value == 9
    assert outfit.posted_skill("attack", catalog.weapons["ballista"]).value == 1 - 4
    assert outfit.own_skill(None, "sailing") == (8, "Good crew")


def test_loyalty_is_the_crews_until_the_gm_says_otherwise():
    outfit = build("cog", crew="good", loyalty="Mutinous").outfit
    assert (outfit.loyalty, outfit.expectations) == ("Mutinous", "High")


@pytest.mark.parametrize(("shots", "marks"), [(1, 17), (20, 17), (21, 34)])
def test_shots_are_bought_in_whole_packs(shots, marks):
    ammo = [{"weapon": "ballista", "type": "chain", "shots": shots}]
    assert build("rowboat", ammo=ammo).price == 50 + marks


def test_crew_soldiers_and_cargo_are_free_and_a_stock_helm_is_not():
    assert build("tall-galley", crew="experienced", soldiers=9, cargo=9).price == 40_000 + 3_000


def test_a_fully_armored_warship():
    ship = build("warship", armor=3, extra_slots=2)
    design = ship.design.with_weapon_added("ballista", Position.FORE)
    assert build(**dict(design.with_shots("ballista", "bolt", 20))).price == 31_015


def test_a_step_in_price_has_the_mark_of_the_parts_that_change():
    bare, armored = case_ship("gull", armor=0).bill, case_ship("gull", armor=1).bill
    stored = case_ship("gull", armor=0, stores=case_design("gull").stores + 1).bill
    assert [marked(each.more_than(bare)) for each in (armored, stored)] == ["1,500", "200†"]


@pytest.mark.parametrize(("rules", "text"), [("redmoon", "500"), ("cimmerian", "500†")])
def test_a_price_from_the_other_book_is_marked_and_still_names_that_book(rules, text):
    ship = build("cog", rules, weapons=[{"type": "ballista"}])
    assert ship.bill.lines[-1].text == text
    assert ship.as_json()["price_lines"][-1]["source"] == "redmoon"
