"""A ship takes her homebrew and prices to another GM's table."""

import pytest

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.settings import settings_under
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules.embedded import embed_house_rules
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog
from shipwright.storage.chat import design_for_chat, design_from_chat
from shipwright.storage.designs import design_text, parse_design
from tests.support import build, case_design, codes, house_catalog

FRIDAY = """
name = "Friday"
money.name = "gp"
hulls.cog.price = 1
weapons.ballista.redmoon.increment = 90
[hulls.sloop]
based_on = "keelboat"
price = 4000
stock_helms = ["wind"]
[helms.wind]
based_on = "chain"
price = 700
[fittings.figurehead]
price = 800
redmoon.sailing = 1
[weapons.cannon]
based_on = "ballista"
price = 6000
[weapons.cannon.ammo.bolt]
name = "Cannonball"
redmoon = { damage = "3d8+7", critical_multiplier = 4 }
[weapons.cannon.ammo.grape]
based_on = "fire"
price = 40
[weapons.cannon.ammo.chain]
banned = true
"""
SATURDAY = """
weapons.ballista.redmoon = { increment = 300, minimum_range = 50 }
weapons.ballista.ammo.harpoon = { based_on = "bolt", price = 5 }
hulls.keelboat.redmoon.av = 999
"""
SLOOP = Design(
    hull="sloop",
    weapons=[{"type": "cannon"}],
    ammo=[{"weapon": "cannon", "type": "bolt", "shots": 20}],
    fittings=[{"type": "figurehead"}],
)
PRICE = 4000 + 700 + 6000 + 15 + 800


def sent(design, rules):
    return parse_design(design_text(design, house_catalog(rules)))


def message(ship, code="other-house-rules"):
    return " ".join(each.message for each in ship.findings if each.code == code)


@pytest.mark.parametrize("rules", ["", SATURDAY])
def test_her_homebrew_plays_as_it_did_under_any_rules(rules):
    catalog = house_catalog(rules)
    ship = evaluate(sent(SLOOP, FRIDAY), catalog)
    assert (ship.price, ship.legal, codes(ship, "warning")) == (PRICE, True, ["carried-part"])
    assert (ship.catalog.house, ship.catalog.in_force) == (catalog.house, catalog)
    for part in (("hulls", "sloop"), ("weapons", "cannon"), ("fittings", "figurehead")):
        here = settings_under(ship.catalog, part)
        for key, there in settings_under(house_catalog(FRIDAY), part).items():
            assert here[key].value == there.value, key
    assert [each.id for each in ship.offer.ammo(ship.catalog.weapons["cannon"])] == [
        "bolt",
        "fire",
        "grape",
    ]
    assert "Prices were in gp" in message(ship)


def test_under_her_own_rules_there_is_nothing_to_say_whatever_they_are_called():
    renamed = house_catalog(
        FRIDAY.replace("Friday", "Sunday").replace("price = 1\n", "price = 2\n")
    )
    assert evaluate(sent(SLOOP, FRIDAY), renamed).findings == ()


def test_she_carries_only_what_affects_her():
    assert "cog" not in design_text(SLOOP, house_catalog(FRIDAY))
    assert sent(Design(hull="warship"), FRIDAY).carried.rules == {"money": {"name": "gp"}}


def test_rules_of_one_name_are_told_apart_by_their_numbers():
    cheap, dear = (f'name = "House rules"\nhulls.sailing-ship.price = {n}' for n in (10135, 14035))
    ship = evaluate(sent(case_design("gull"), cheap), house_catalog(dear))
    assert ship.price == 18_700
    assert "Sailing Ship: Price in Marks was 10,135 and is 14,035." in message(ship)
    assert "She cost 14,800 Marks, and now costs 18,700 Marks." in message(ship)
    [accept] = next(each for each in ship.findings if each.code == "other-house-rules").fixes
    assert not message(evaluate(accept.design, ship.catalog))


def test_a_plain_ship_is_told_only_of_the_rules_that_touch_her():
    catalog = house_catalog("hulls.cog.price = 1\nredmoon.hull.armor_av = 60")
    assert not message(build("warship", catalog=catalog))
    assert "was 50 and is 60" in message(build("warship", catalog=catalog, armor=1))


def test_a_part_bought_since_is_no_difference():
    rules = "weapons.ballista.price = 900"
    design = sent(Design(hull="warship"), rules).changed(weapons=[{"type": "ballista"}])
    assert not message(evaluate(design, house_catalog(rules)))


def test_the_rules_in_force_win():
    ours = house_catalog('weapons.cannon = { based_on = "scorpion", price = 100 }')
    ship = evaluate(sent(SLOOP, FRIDAY), ours)
    assert "Cannon: Price in Marks was 6,000 and is 100." in message(ship)
    assert "Cannon" not in message(ship, "carried-part")


@pytest.mark.parametrize("rules", ["", SATURDAY])
def test_she_is_still_whole_after_a_save_at_another_table(rules):
    passed_on = sent(sent(SLOOP, FRIDAY), rules)
    assert evaluate(passed_on, load_catalog()).price == PRICE


def test_her_rules_survive_a_chat():
    catalog = house_catalog(FRIDAY)
    assert design_from_chat(design_for_chat(SLOOP, catalog)) == embed_house_rules(SLOOP, catalog)


def test_bad_carried_rules_are_named():
    with pytest.raises(ShipwrightError, match=r"carried\.rules.*hulls\.cog\.price"):
        parse_design('hull = "cog"\ncarried.rules.hulls.cog.price = -1')


def test_another_rate_for_the_royal_is_another_price():
    ship = build("warship", catalog=house_catalog("marks_per_royal = 20"))
    assert "Warship: Price in Marks was 25,000 and is 50,000." in message(ship)


def test_both_totals_count_the_helm_that_her_hull_comes_with():
    design = sent(Design(hull="cog"), 'hulls.cog.stock_helms = ["major"]')
    assert "cost 18,000 Marks, and now costs 15,000" in message(evaluate(design, load_catalog()))


def test_a_homebrew_crew_and_shot_for_a_common_weapon_come_with_her():
    rules = """
    crews.pirates = { based_on = "good", wage = 1 }
    weapons.ballista.ammo.spear = { based_on = "bolt", price = 40, redmoon.damage = "9d6" }
    weapons.ballista.ammo.harpoon = { based_on = "spear", price = 50 }
    """
    ammo = [{"weapon": "ballista", "type": "harpoon", "shots": 1}]
    design = Design(hull="warship", crew="pirates", weapons=[{"type": "ballista"}], ammo=ammo)
    ship = evaluate(sent(design, rules), load_catalog())
    assert (ship.price, ship.outfit.wages.value, ship.stats.sailing.value) == (25_550, 80, 8)
    assert str(ship.outfit.ammo[0].ammo.redmoon.damage) == "9d6"


def test_two_ships_whose_homebrew_has_one_id_each_keep_their_own(catalog):
    def sloop_priced(price):
        theirs = house_catalog(f'hulls.sloop = {{ based_on = "keelboat", price = {price} }}')
        return embed_house_rules(Design(hull="sloop"), theirs)

    assert [evaluate(sloop_priced(price), catalog).price for price in (4000, 5000)] == [4000, 5000]
