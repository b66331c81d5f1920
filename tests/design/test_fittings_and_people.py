"""Fittings, the bill, cargo, characters, wages and approval."""

import pytest

from shipwright.core.figure import marked
from shipwright.design.catalog.skills import skills_at
from shipwright.design.ids import Post
from shipwright.design.ship import evaluate
from tests.support import build, case_ship, codes, house_catalog

FITTING = """
[fittings.charm]
price = 800
tons = 3
redmoon = { av = 25, rigging = 7, ac = 1, speed = 5, sailing = 2, attack = 1 }
cimmerian = { health = 2, movement = 1, maneuver_difficulty = -1, threshold = 1, melee_pool = 2 }
[fittings.curse]
price = 1
redmoon = { av = -999, speed = -999 }
cimmerian = { health = -999, movement = -999, threshold = -999, gunnery_pool = -999 }
"""


def fitted(hull, fitting, count=1):
    return build(hull, catalog=house_catalog(FITTING), fittings=[{"type": fitting, "count": count}])


def test_a_fitting_counts_under_redmoon():
    ship = fitted("sailing-ship", "charm", 2)
    assert (ship.price, ship.outfit.cargo_used.value) == (11_600, 6)
    assert ship.stats.as_json() == {
        "av": 200,
        "sections": [67, 67, 66],
        "rigging": 74,
        "ac": -1,
        "speed": 30,
        "sailing": 9,
    }
    assert ship.stats.rigging_ac.value == 3
    assert ship.stats.speed.explain() == "Speed 30∆ ft = 20 hull + 10∆ Charm"


def test_a_fitting_counts_under_cimmerian():
    stats = fitted("cog", "charm").stats
    assert list(stats.as_json().values()) == [33, 4, 5, 4]
    assert (stats.mishap_at.value, stats.melee_pool.value) == (8, 7)


def test_no_fitting_takes_a_stat_past_what_the_rules_can_play():
    assert fitted("sailing-ship", "curse").stats.sections == (1, 1, 1)
    ship = fitted("cog", "curse")
    assert list(ship.stats.as_json().values()) == [11, 0, 6, 1]
    assert ship.outfit.posted_skill("gunnery_pool").value == 1


def test_our_own_fittings_are_marked_and_come_one_to_a_ship(catalog):
    for fitting in catalog.fittings.values():
        assert marked(fitting.price).endswith("†")
        ship = build("warship", fittings=[{"type": fitting.id, "count": 2}])
        assert codes(ship, "error") == ["fitting-limit"]


def test_every_part_is_described(catalog):
    shelves = [catalog.hulls, catalog.helms, catalog.weapons, catalog.crews, catalog.fittings]
    shelves += [weapon.ammo for weapon in catalog.weapons.values()]
    assert all(part.text for shelf in shelves for part in (*shelf.values(), catalog.ram))


def test_a_free_line_is_part_of_the_price_and_a_manifest_is_not():
    ship = build(
        "sailing-ship",
        bill=[{"label": "Captured hull", "marks": -10_000}, {"label": "Paint", "marks": 40}],
        manifest=[{"name": "Tea", "tons": 0.1, "value": 90}] * 30 + [{"name": "Rum", "tons": 2.5}],
        cargo=4,
    )
    assert (ship.price, ship.design.manifest_value) == (40, 2_700)
    assert ship.outfit.cargo_used.value == 4 + 6  # 5.5, rounded up once
    assert len({item.key for item in ship.items}) == len(ship.items) == 3


def test_a_price_with_an_invented_line_is_marked():
    assert [marked(build(hull).bill.number) for hull in ("warship", "cog")] == ["25,000", "15,000†"]


def test_wages_follow_the_crew_and_the_soldiers():
    assert build("warship", crew="experienced", soldiers=10).as_json()["wages"] == 80 * 15 + 10 * 6


def test_a_character_replaces_the_crew_at_her_post_alone(catalog):
    company = [
        {"name": "Ada", "post": "captain", "skills": {"command": 9, "sailing": 20}},
        {"name": "Cy", "post": "gunner", "weapon": "ballista", "skills": {"attack": 7}},
    ]
    ship = build("warship", characters=company, officers={"pilot": "Bo"})
    outfit, ballista = ship.outfit, catalog.weapons["ballista"]
    assert (ship.stats.command.value, ship.stats.sailing.value) == (9, 5)
    assert outfit.who_rolls("sailing").name == "Bo"
    assert outfit.posted_skill("attack", ballista).explain() == (
        "Attack +3 = 7 Cy's own − 4 for a medium creature at a Ballista"
    )
    assert outfit.posted_skill("attack", catalog.weapons["light-catapult"]).value == 2
    assert outfit.skill_of(None, "attack", ballista).value == -2
    giant = outfit.characters[1].model_copy(update={"large": True})
    assert outfit.skill_of(giant, "attack", ballista).value == 7


@pytest.mark.parametrize(
    ("rules", "post", "terms"),
    [
        ("redmoon", Post.GUNNER, "BAB + Int"),
        ("redmoon", Post.CAPTAIN, "Charisma, Intimidate or Diplomacy"),
        ("cimmerian", Post.HELM, "Dex + Navigation; Int + Navigation"),
        ("cimmerian", Post.GUNNER, "Int + Siege Gunner"),
    ],
)
def test_skills_are_asked_for_in_the_books_terms(catalog, rules, post, terms):
    assert "; ".join(skill.terms for skill in skills_at(catalog.rule_sets[rules], post)) == terms


def test_an_approval_lasts_until_she_asks_for_more(catalog):
    [asking] = build("knarr", armor=2, helm="soul").findings
    approved = asking.fixes[0].design
    assert evaluate(approved.changed(armor=1), catalog).findings == ()
    [again] = evaluate(approved.changed(armor=3), catalog).findings
    assert again.message == "Ask the GM to approve 3 armor upgrades."


def test_a_banned_part_is_an_error_that_one_click_cures():
    catalog = house_catalog("weapons.ballista.banned = true")
    ship = case_ship("gull", catalog=catalog)
    assert codes(ship, "error") == ["banned-part"]
    assert evaluate(ship.findings[0].fixes[0].design, catalog).legal
    assert "ballista" not in [weapon.id for weapon in ship.offer.weapons]


def test_a_copy_with_its_own_length_has_no_range():
    catalog = house_catalog('hulls.brig = { based_on = "sailing-ship", length = 90 }')
    assert catalog.hulls["brig"].printed("length").rstrip("†∆") == "90"


def test_a_hulls_handling_is_a_term_of_sailing():
    ship = build("longship", catalog=house_catalog("hulls.longship.redmoon.sailing = 2"))
    assert ship.stats.sailing.explain() == "Sailing +7∆ = 5 Basic crew + 2∆ Longship"


def test_a_hold_that_armor_has_more_than_filled_is_put_plainly():
    assert build("blackiron", armor=3, cargo=35).outfit.hold_text == "40 t too heavy"
