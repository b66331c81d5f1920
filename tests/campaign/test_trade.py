from decimal import Decimal

import pytest

from shipwright.campaign import trade
from shipwright.campaign.calendar import advance_days
from shipwright.campaign.items_aboard import items_aboard
from shipwright.core.errors import ShipwrightError
from tests.campaign.support import fleet_of, fleet_ship

BRANDY = [{"name": "Brandy", "tons": 2.5, "value": 900}]


def holding(ship, holding_id):
    return next(each for each in items_aboard(ship) if each.id == holding_id)


def move(giver, taker, holding_id, amount):
    what = holding(giver, holding_id)
    return trade.move_item(fleet_of(giver, taker), what, Decimal(amount), taker).ships


def test_a_ship_fetches_half_her_price_less_her_bill():
    gull = fleet_ship("gull", {"damage": {0: 60}, "stores_used": 65})
    assert trade.valuation(gull).marks == (14_665 - 600 - 65) // 2


def test_with_her_cargo_and_less_the_wages_that_she_owes():
    fleet = advance_days(fleet_of(fleet_ship("gull", manifest=BRANDY)), 30)
    assert trade.valuation(fleet.ships[0]).marks == 14_665 // 2 + 900 - 180
    sold = trade.sell_ship(fleet, fleet.ships[0], 123)
    assert (sold.ships, sold.treasury) == ((), 123)


def test_cargo_is_bought_and_part_of_it_sold_at_the_gms_figure():
    fleet = fleet_of(fleet_ship("bare-keelboat"))
    fleet = trade.buy_cargo(fleet, fleet.ships[0], "Brandy", Decimal("2.5"), 900)
    brandy = holding(fleet.ships[0], "lot/0")
    assert brandy.value_of(Decimal(1)) == 360
    fleet = trade.sell_item(fleet, brandy, Decimal(1), 500)
    (lot,) = fleet.ships[0].built.design.manifest
    assert (lot.tons, lot.value, fleet.treasury) == (1.5, 540, -400)
    with pytest.raises(ShipwrightError, match="no room: that makes 51 t in a hold of 50"):
        trade.buy_cargo(fleet, fleet.ships[0], "Salt", Decimal(49), 1)


def test_a_lot_that_weighs_nothing_moves_whole():
    gems = fleet_ship("gull", manifest=[{"name": "Gems", "value": 7}])
    assert [
        ship.built.design.manifest_value for ship in move(gems, fleet_ship("wolf"), "lot/0", 0)
    ] == [0, 7]


def test_stores_and_shot_first_make_good_what_was_used_and_then_add_to_her_load():
    low = fleet_ship("gull", {"stores_used": 100, "spent": {"ballista/bolt": 5}})
    giver, taker = move(fleet_ship("gull"), low, "stores", 150)
    assert (giver.vessel.stores, taker.vessel.stores, taker.built.design.stores) == (850, 1050, 6)
    ships = move(fleet_ship("gull"), low, "shots/ballista/bolt", 8)
    assert [holding(ship, "shots/ballista/bolt").amount for ship in ships] == [12, 23]


@pytest.mark.parametrize(
    ("what", "amount", "why"),
    [
        ("crew", 1, "has a full crew"),
        ("crew", 21, "has only 20"),
        ("crew", "0.5", "whole number"),
        ("crew", 0, "above 0"),
        ("shots/ballista/bolt", 1, "no weapon that fires it"),
        ("stores", 1, "no room"),
    ],
)
def test_what_cannot_be_moved(what, amount, why):
    with pytest.raises(ShipwrightError, match=why):
        move(fleet_ship("gull"), fleet_ship("bare-rowboat"), what, amount)


@pytest.mark.parametrize(("what", "fits"), [("crew", "3"), ("lot/0", "1.5"), ("cargo", "1")])
def test_the_share_that_fits_is_the_most_that_she_can_take(what, fits):
    salt = [{"name": "Salt", "tons": 48.5}]  # in a hold of 50
    keelboat = fleet_ship("bare-keelboat", {"crew_lost": 3}, manifest=salt)
    offered = holding(fleet_ship("gull", manifest=BRANDY), what)
    assert offered.share_that_fits(keelboat, offered.amount) == Decimal(fits)


def test_cargo_with_no_listed_value_is_never_said_to_be_sold_for_nothing():
    gull = fleet_ship("gull")
    assert trade.cargo_and_prisoners(gull) == ["20 t of cargo, with no listed value"]
    (entry,) = trade.sell_item(fleet_of(gull), holding(gull, "cargo"), Decimal(5), 0).ledger
    assert entry.text == "Gull gives away 5 t of Cargo"
