from random import Random

import pytest

from shipwright.analysis import improvement
from shipwright.analysis.rate import Rate
from shipwright.analysis.shopping_lists import Purchase, Shop, ShoppingList
from shipwright.analysis.trials import Rivals
from shipwright.analysis.workers import Workers
from shipwright.campaign.refit import refit_cost
from shipwright.core.figure import Number
from shipwright.design.ship import evaluate
from tests.analysis.ready_made import ready_ship
from tests.support import build, house_catalog

KEPT = {
    "name",
    "hull",
    "crew",
    "soldiers",
    "officers",
    "gunners",
    "characters",
    "cargo",
    "manifest",
    "looks",
}


def shop_for(ship, money):
    return Shop(ship, ship, money)


def costs(shop):
    return {each.purchases[0].alteration.what: each.cost for each in shop.single_changes()}


@pytest.mark.parametrize("name", ["gull", "kestrel", "red-tithe"])
@pytest.mark.parametrize("money", [3000, 50_000])
def test_a_list_keeps_what_is_hers_leaves_her_legal_and_costs_what_the_refit_does(name, money):
    shop = shop_for(ship := ready_ship(name, budget=None), money)
    singles, dice = shop.single_changes(), Random(name)
    lists = [shop.fill({each.kinds[0]: dice.random() for each in singles}, money) for _ in range(2)]
    assert min(len(each.purchases) for each in lists) > 1
    for each in (*singles, *lists):
        altered = evaluate(shop.applied_to(ship.design, each), ship.catalog)
        assert all(getattr(altered.design, key) == getattr(ship.design, key) for key in KEPT)
        assert altered.legal
        assert each.cost == refit_cost(ship, altered) == each.bill.total <= money
        assert all(altered.outfit.ammo_for(weapon) for weapon, _ in altered.outfit.batteries)


def test_a_swap_costs_the_whole_new_weapon_and_its_shot():
    longship = build("longship", weapons=[{"type": "ballista"}])
    assert costs(shop_for(longship, 600))["Swap the Ballista for a Light Catapult"] == 550 + 2 * 10
    assert "Swap the Ballista for a Light Catapult" not in costs(shop_for(longship, 569))


def test_a_part_that_the_refit_took_off_costs_nothing_to_keep():
    shop = Shop(build("longship"), build("longship", armor=1), 0)
    assert costs(shop) == {"Add an armor upgrade": 0}


def test_a_list_never_buys_a_thing_and_then_gives_it_up():
    shop = shop_for(build("longship", weapons=[{"type": "ballista"}]), 9000)
    worth = {("shot", "ballista", "fire"): 2, ("swap", "ballista", "light-catapult"): 1}
    assert shop.fill(worth, shop.money).kinds == [("shot", "ballista", "fire")]


def test_it_offers_neither_a_banned_part_nor_the_other_books():
    offered = costs(shop_for(ready_ship("gull", catalog=house_catalog("ram.banned = true")), 9000))
    assert offered["Add an armor upgrade"] == 1500
    assert not [what for what in offered if "Ram" in what or "Helm" in what or "Scorpion" in what]


def test_a_ship_with_empty_weapons_is_told_to_buy_shot(monkeypatch):
    monkeypatch.setattr(improvement, "EFFORT", improvement.Effort(60, 4, 8, 4, 2, 30))
    shop = shop_for(ready_ship("gull", ammo=[]), 100)
    *progress, advice = improvement.advise(
        shop, Rivals((ready_ship("otter", soldiers=0),)), Workers()
    )
    best = advice.suggestions[0]
    assert {kind[0] for kind in best.shopping.kinds} == {"shot"}
    assert best.shopping.cost <= 100
    assert best.wins.share > advice.wins.share
    assert max(each.share for each in progress) < advice.share == 1


def test_a_list_that_costs_more_and_wins_no_more_is_not_offered():
    found = [
        improvement.Suggestion(ShoppingList(None, (Purchase(None, Number(cost)),)), Rate(wins, 500))
        for cost, wins in ((2390, 306), (900, 250), (2140, 305), (1000, 240))
    ]
    assert [each.shopping.cost for each in improvement.worth_offering(found)] == [2140, 900]
