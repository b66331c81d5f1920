import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipwright.design.choices.design import Design
from shipwright.design.ids import Position
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog
from tests.support import build, case_ship, codes, house_catalog


def armed(weapon, position="fore", count=1):
    return {"type": weapon, "position": position, "count": count}


def shots(weapon, kind, count=20):
    return {"weapon": weapon, "type": kind, "shots": count}


def found(ship, code):
    return next((each for each in ship.findings if each.code == code), None)


def labels(ship, code):
    return [fix.label for fix in found(ship, code).fixes]


# Code, severity, hull, choices just inside the limit, choices just past it, and what it says.
LIMITS = [
    ("armor-limit", "error", "warship", {"armor": 3}, {"armor": 4}, "4 armor upgrades"),
    ("armor-limit", "error", "rowboat", {}, {"armor": 1}, "takes none"),
    ("slot-limit", "error", "cog", {"extra_slots": 2}, {"extra_slots": 3}, "at most 2"),
    ("slot-limit", "error", "rowboat", {}, {"extra_slots": 1}, "takes none"),
    ("ram-not-allowed", "error", "rowboat", {}, {"ram": True}, "Rowboat"),
    (
        *("no-mount", "error", "keelboat"),
        *({"weapons": [armed("ballista")]}, {"weapons": [armed("ballista", count=2)]}),
        "need 2 open slots and she has 1",
    ),
    ("overloaded", "error", "keelboat", {"cargo": 50}, {"cargo": 51}, "1 ton overloaded"),
    ("overloaded", "error", "skyrunner", {"armor": 1}, {"armor": 3}, "armor alone weighs 15 t"),
    ("overloaded", "error", "keelboat", {"soldiers": 100}, {"soldiers": 99, "stores": 1}, "51"),
    ("too-many-soldiers", "error", "warship", {"soldiers": 160}, {"soldiers": 161}, "160 berths"),
    ("over-budget", "error", "rowboat", {"budget": 50}, {"budget": 49}, "1 over"),
    ("unknown-part", "error", "cog", {"helm": "Major"}, {"helm": "mayor"}, "Did you mean major"),
    (
        *("short-handed", "warning", "knarr"),
        *({"weapons": [armed("scorpion", count=7)]}, {"weapons": [armed("scorpion", count=8)]}),
        "need 9 hands; her crew is 8",
    ),
    ("no-ammo", "warning", "warship", {}, {"weapons": [armed("ballista")]}, "Ballista"),
    ("ammo-without-weapon", "warning", "cog", {}, {"ammo": [shots("scorpion", "bolt")]}, "20"),
    ("needs-approval", "note", "cog", {"helm": "major"}, {"helm": "chain"}, "Chain Helm"),
    ("needs-approval", "note", "cog", {}, {"armor": 1, "extra_slots": 2}, "2 extra slots"),
    (
        *("needs-approval", "note", "cog"),
        *({"ammo": [shots("ballista", "chain")]}, {"ammo": [shots("ballista", "fire")]}),
        "difficult",
    ),
    (
        *("blind-spot", "note", "warship"),
        *({"weapons": [armed("ballista")]}, {"weapons": [armed("light-catapult")]}),
        "under 100 ft",
    ),
    (
        *("blind-spot", "note", "cog"),
        {"weapons": [armed("ballista"), armed("ballista", "aft")]},
        *({"weapons": [armed("ballista")]}, "astern"),
    ),
    (
        *("blind-spot", "note", "skyrunner", {}),
        *({"weapons": [armed("scorpion"), armed("scorpion", "aft")]}, "downward"),
    ),
    ("other-house-rules", "note", "cog", {}, {"house": "Friday game"}, '"Friday game"'),
]


@pytest.mark.parametrize(("code", "severity", "hull", "within", "past", "words"), LIMITS)
def test_each_finding_starts_at_its_limit(catalog, code, severity, hull, within, past, words):
    assert not found(build(hull, **within), code)
    ship = build(**{"hull": hull, **past})
    finding = found(ship, code)
    assert finding.severity == severity
    assert words in finding.message
    assert finding.fixes or severity != "error"
    for fix in finding.fixes:
        assert not found(evaluate(fix.design, catalog), code), fix.label


WEAPONS = st.sampled_from(list(load_catalog().weapons))
DESIGNS = st.builds(
    Design,
    hull=st.sampled_from(list(load_catalog().hulls)),
    armor=st.integers(0, 5),
    extra_slots=st.integers(0, 3),
    ram=st.booleans(),
    cargo=st.integers(0, 60),
    stores=st.integers(0, 20),
    soldiers=st.integers(0, 200),
    budget=st.integers(0, 50_000),
    weapons=st.lists(
        st.builds(armed, WEAPONS, st.sampled_from(Position), st.integers(1, 3)), max_size=4
    ),
)


@given(DESIGNS)
def test_every_error_has_a_fix_and_every_fix_cures_it(design):
    for finding in evaluate(design, load_catalog()).findings:
        if finding.severity == "error":
            assert finding.fixes
            for fix in finding.fixes:
                assert not found(evaluate(fix.design, load_catalog()), finding.code), fix.label


def test_fixes_take_off_no_more_than_they_must():
    # 30 cargo + 20 for 40 soldiers, in 50 − 10: the soldiers' share is half a ton each.
    assert labels(build("keelboat", cargo=30, soldiers=40, armor=2), "overloaded") == [
        "Unload 10 tons of cargo",
        "Leave 20 soldiers ashore",
        "Remove 2 armor upgrades",
    ]
    assert labels(build("skyrunner", cargo=7, stores=7), "overloaded") == [
        "Unload 7 tons of cargo and unload 2 tons of stores"
    ]


def test_a_weapon_on_a_slot_may_move_to_free_it():
    ship = build("knarr", extra_slots=1, weapons=[armed("scorpion", "aft"), armed("ballista")])
    assert labels(ship, "no-mount") == [
        "Move a Scorpion to the empty fore mount",
        "Buy 1 extra slot",
        "Remove 1 weapon",
    ]


def test_a_price_past_any_budget_is_cured_by_dropping_the_budget():
    dear = house_catalog("hulls.cog.price = 1_000_000_000")
    [fix] = found(build("cog", catalog=dear, ram=True, budget=1), "over-budget").fixes
    assert fix.design.budget is None


def test_all_findings_come_at_once_with_errors_first():
    ship = build("rowboat", armor=1, ram=True, soldiers=4, weapons=[armed("light-catapult")])
    assert [each.severity for each in ship.findings] == ["error"] * 5 + ["warning"] * 2 + ["note"]
    assert ship.stats.av.value == 60


def test_a_waived_error_is_a_note():
    ship = build("warship", armor=4, waived=["Armor Limit"])
    finding = found(ship, "armor-limit")
    assert (ship.legal, finding.severity, finding.waived) == (True, "note", True)
    assert not evaluate(ship.design.with_waiver("armor-limit", False), ship.catalog).legal


def test_only_errors_of_known_parts_can_be_waived():
    ship = build("cog", helm="x", weapons=[armed("ballista")], waived=["unknown-part", "no-ammo"])
    assert (codes(ship, "error"), codes(ship, "warning")) == (["unknown-part"], ["no-ammo"])


@pytest.mark.parametrize(
    ("hull", "choices", "allowed_under"),
    [
        ("warship", {"ram": True}, {"redmoon"}),
        ("warship", {"helm": "chain"}, set()),
        ("warship", {"weapons": [armed("scorpion")]}, set()),
        ("cog", {"helm": "soul", "weapons": [armed("scorpion")]}, {"cimmerian"}),
        ("cog", {"ram": True}, set()),
        ("cog", {"ammo": [shots("light-catapult", "scatter")]}, {"cimmerian"}),
        ("cog", {"ammo": [shots("heavy-catapult", "scatter")]}, set()),
        ("cog", {"ammo": [shots("heavy-catapult", "chain")]}, set()),
    ],
)
@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
def test_crossover_switched_off(hull, choices, allowed_under, rules):
    strict = house_catalog("crossover = false")
    assert not found(build(hull, rules, **choices), "crossover-off")
    finding = found(build(hull, rules, strict, **choices), "crossover-off")
    if rules in allowed_under:
        assert not finding
    else:
        assert {fix.design.rules for fix in finding.fixes} == allowed_under


def test_unknown_parts_play_as_the_default_or_do_nothing(catalog):
    ship = build(
        "black-dragon",
        helm="warp",
        crew="elite",
        weapons=[armed("storm_cannon")],
        ammo=[shots("storm_cannon", "stone"), shots("ballista", "bolts")],
    )
    assert (ship.outfit.helm.id, ship.outfit.crew.id, ship.outfit.weapons) == ("major", "basic", ())
    assert (ship.price, ship.bill.complete) == (53_000, False)
    unknown = [each for each in ship.findings if each.code == "unknown-part"]
    assert len(unknown) == 4
    for fix in (fix for finding in unknown for fix in finding.fixes):
        after = evaluate(fix.design, catalog).findings
        assert not {each.problem for each in unknown} <= {each.problem for each in after}


def test_an_unknown_hull_has_no_stats():
    report = build("sailing-shp", armor=1).as_json()
    assert (report["stats"], report["price"], report["price_complete"]) == (None, 1500, False)
    assert "sailing-ship" in report["findings"][0]["message"]


def test_changing_the_hull_drops_nothing():
    gull, rowboat = case_ship("gull"), case_ship("gull", hull="rowboat")
    assert rowboat.price == 14_665 - 10_000 + 50
    assert rowboat.design.changed(hull="sailing-ship") == gull.design
