from dataclasses import replace
from fractions import Fraction

import pytest

from shipwright.campaign.bill import bill_of
from shipwright.campaign.condition import card
from shipwright.campaign.refit import apply_refit, plan_refit, with_own_characters
from shipwright.core.errors import ShipwrightError
from shipwright.design.ids import Position
from tests.campaign.support import fleet_of, fleet_ship
from tests.support import case_design


def lines(bill):
    return [(line.label, line.text) for line in bill.lines]


def test_added_parts_are_paid_for_and_removed_ones_fetch_what_the_gm_says():
    wolf = fleet_ship("bare-longship", name="Fang", ram=True, loyalty="Devoted")
    design = case_design("bare-longship", armor=2, helm="chain", crew="good")
    refit = plan_refit(wolf, design)
    assert [text for _, text in lines(refit.added)] == ["1,000†", "3,000"]
    assert ("Ram", "1,000") in lines(refit.removed)
    assert refit.free == ("Crew: Basic → Good",)
    assert (refit.cost(), refit.cost(50)) == (4_000, 3_500)
    fleet = apply_refit(fleet_of(wolf, treasury=5_000), refit, 50)
    (after,) = fleet.ships
    assert (after.title, after.tag, after.built.design.loyalty) == ("Fang", wolf.tag, "Devoted")
    assert (fleet.treasury, fleet.value) == (1_500, 10_000 + 1_000 + 3_000)


@pytest.mark.parametrize("design", ["gull", "leviathan", "kestrel", "red-tithe"])
def test_fitting_out_a_bare_hull_costs_the_difference_in_price(design):
    bare = fleet_ship(f"bare-{case_design(design).hull}")
    refit = plan_refit(bare, case_design(design))
    assert refit.added.total - refit.removed.total == refit.built.price - bare.built.price


def test_moving_a_weapon_is_free():
    ship = fleet_ship("bare-longship", weapons=[{"type": "ballista", "count": 2}])
    design = ship.built.design.with_weapons("ballista", Position.FORE, 1)
    refit = plan_refit(ship, design.with_weapons("ballista", Position.AFT, 1))
    assert (refit.cost(), refit.free) == (0, ("1 × Ballista moved",))


def test_blood_does_not_become_souls():
    cog = replace(fleet_ship("bare-cog", helm="minor-blood"), fuel=Fraction(40))
    fleet = apply_refit(fleet_of(cog), plan_refit(cog, case_design("bare-cog", helm="soul")))
    assert (fleet.ships[0].fuel, "no use for" in fleet.ledger[0].details[-1]) == (0, True)


def test_the_hull_stays():
    with pytest.raises(ShipwrightError, match="keeps the hull"):
        plan_refit(fleet_ship("gull"), case_design("wolf"))


@pytest.mark.parametrize(("armor", "left"), [(3, [100 - 60, 0, 100]), (0, [1, 0, 50])])
def test_armor_neither_closes_a_hole_nor_opens_one(armor, left):
    gull = fleet_ship("gull", {"damage": {0: 60, 1: 67}})
    (gull,) = apply_refit(fleet_of(gull), plan_refit(gull, case_design("gull", armor=armor))).ships
    assert [meter.left for meter in card(gull).meters[:3]] == left


def test_what_was_spent_of_things_removed_is_off_her_bill():
    gull = fleet_ship("gull", {"spent": {"ballista/bolt": 5}, "stores_used": 300})
    refit = plan_refit(gull, case_design("gull", ammo=[], stores=0))
    assert bill_of(apply_refit(fleet_of(gull), refit).ships[0]).lines == ()


@pytest.mark.parametrize(("used", "fetched"), [(1000, 0), (600, 200), (0, 500)])
def test_stores_that_are_used_fetch_nothing(used, fetched):
    gull = fleet_ship("gull", {"stores_used": used})
    assert plan_refit(gull, case_design("gull", stores=0)).cost(50) == -fetched


def test_nor_do_shots_that_are_fired_or_a_weapon_that_is_destroyed():
    arms = {
        "weapons": [{"type": "ballista"}],
        "ammo": [{"weapon": "ballista", "type": "bolt", "shots": 40}],
    }
    cog = fleet_ship("bare-cog", {"destroyed": [0], "spent": {"ballista/bolt": 20}}, **arms)
    assert plan_refit(cog, case_design("bare-cog")).sale(100) == 15


def test_a_fitting_is_paid_for_and_her_manifest_stays_her_own(catalog):
    fitting = next(iter(catalog.fittings.values()))
    wolf = fleet_ship("wolf", manifest=[{"name": "Salt", "tons": 1, "value": 5}])
    design = case_design("wolf", manifest=[{"name": "Gold", "value": 9000}])
    refit = plan_refit(wolf, design.with_fittings(fitting.id, 1))
    assert (refit.cost(), refit.built.design.manifest_value) == (fitting.price, 5)


def test_a_design_that_names_one_of_the_characters_decides_who_is_aboard():
    ship = fleet_ship("gull", characters=[{"name": "Inês"}, {"name": "Bruno"}])
    design = case_design("gull", characters=[{"name": "Inês", "post": "captain"}])
    refit = plan_refit(ship, with_own_characters(ship, design))
    assert refit.built.design.company == design.company
    assert "No longer aboard: Bruno" in refit.free
