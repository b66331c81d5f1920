import pytest

from shipwright.campaign.adjusting import set_adjustable
from shipwright.campaign.bill import bill_of, jobs_for, pay_for_repairs
from shipwright.campaign.condition import sheet_condition, summary
from shipwright.campaign.crew_work import do_crew_work, tasks_for
from shipwright.campaign.refit import apply_refit, plan_refit
from shipwright.core.errors import ShipwrightError
from tests.campaign.support import fleet_of, fleet_ship
from tests.support import house_catalog


def armed(condition, *weapons, **choices):
    choices["weapons"] = [{"type": kind, "position": at} for kind, at in weapons]
    return fleet_ship("bare-cog", condition, **choices)


def broken(ship):
    vessel = ship.vessel
    return {gun.name: state for gun in vessel.spec.guns if (state := vessel.broken(gun))}


def test_the_bill_for_six_normal_levels_and_one_aggravated():
    merchant = fleet_ship("merchant", {"normal": 6, "aggravated": 1})
    normal, aggravated = jobs_for(merchant.vessel, merchant.rules)
    assert (normal.why, aggravated.heading) == ("3 t of stores, at 200† a ton", "Drydock")
    assert [(line.detail, line.text) for line in bill_of(merchant).lines] == [
        ("6 boxes × 100†", "600†"),
        ("1 box × 250†", "250†"),
    ]
    assert bill_of(merchant).total == 850


def test_a_destroyed_weapon_costs_its_price_and_other_damage_nothing():
    damage = {"destroyed": [0], "disabled": [1], "leaks": 2, "helm_damage": 1}
    cog = armed(damage, ("ballista", "fore"), ("scorpion", "port"))
    assert summary(cog) == "damaged, but not the hull"
    assert sheet_condition(cog).disabled == {0, 1}
    fleet = pay_for_repairs(fleet_of(cog), cog)
    assert (fleet.treasury, fleet.ships[0].condition) == (-500, {})


def test_a_weapon_with_no_price_is_not_counted_as_free():
    catalog = house_catalog('weapons.cannon.based_on = "ballista"')
    bill = bill_of(armed({"destroyed": [0]}, ("cannon", "fore"), catalog=catalog))
    assert (bill.complete, bill.lines[0].text) == (False, "no price")


def test_a_hardpoint_box_holds_a_weapon_until_it_is_mended():
    kestrel = set_adjustable(fleet_ship("kestrel"), "normal", 13)
    assert list(broken(kestrel).values()) == ["disabled"]
    assert broken(pay_for_repairs(fleet_of(kestrel), kestrel, {"normal": 1}).ships[0]) == {}


def test_her_crew_mends_normal_levels_from_her_stores_up_to_their_rating():
    cog = fleet_ship("bare-cog", {"normal": 6, "aggravated": 1}, crew="experienced", stores=3)
    assert [task.label for task in tasks_for(cog, True)] == ["Mend a box of normal damage"]
    dice = [[6, 7, 8, 2, 2, 2, 2, 2]]
    fleet = do_crew_work(fleet_of(cog), cog, "level", at_sea=True, answers=dice)
    assert fleet.ships[0].condition == {"normal": 4, "aggravated": 1, "stores_used": 200}
    assert fleet.treasury == 0


def test_she_stops_when_her_stores_run_out():
    cog = fleet_ship("bare-cog", {"normal": 6}, stores=1)
    (cog,) = do_crew_work(fleet_of(cog), cog, "level", at_sea=True, attempts=48).ships
    assert (cog.vessel.normal, cog.vessel.stores) == (4, 0)
    with pytest.raises(ShipwrightError, match="too few repair stores"):
        do_crew_work(fleet_of(cog), cog, "level", at_sea=True)


def test_a_refit_keeps_track_of_which_weapon_is_broken():
    guns = (("scorpion", "port"), ("ballista", "fore"), ("ballista", "aft"))
    cog = armed({"destroyed": [1]}, *guns)

    def after(*weapons):
        refit = plan_refit(cog, armed({}, *weapons).built.design)
        return broken(apply_refit(fleet_of(cog), refit).ships[0])

    assert after(*guns[1:]) == {"fore Heavy Ballista": "destroyed"}
    assert after(guns[0], guns[2]) == {}
