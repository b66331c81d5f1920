from dataclasses import replace
from fractions import Fraction

import pytest

from shipwright.battle.play.morale import breaking_point
from shipwright.campaign import loyalty, wages
from shipwright.campaign.bill import pay_for_all_repairs, pay_for_repairs
from shipwright.campaign.calendar import advance_days, wait_days
from shipwright.campaign.crew_work import do_crew_work
from tests.campaign.support import battle_of, fleet_of, fleet_ship

HOLED = {"damage": {0: 31, 1: 40, 2: 16}}  # a bill of 910


def test_wages_are_earned_by_those_aboard_and_paid_in_one_step():
    fleet = fleet_of(fleet_ship("gull"), fleet_ship("wolf", {"crew_lost": 10}), treasury=1000)
    month = 20 * 9 + (40 + 40) * 6
    assert (wages.wages_owed(fleet), wages.payday(fleet)) == (0, 31)
    assert wages.wages_owed(advance_days(fleet, 10)) == month // 3
    fleet = wait_days(fleet, 30)
    assert (fleet.day, fleet.treasury) == (31, 1000)  # nothing is paid unasked
    fleet = wages.pay_wages(fleet)
    assert (fleet.treasury, fleet.ledger[-1].day, wages.payday(fleet)) == (1000 - month, 31, 61)
    assert [ship.grievances for ship in fleet.ships] == [0, 0]


@pytest.mark.parametrize(
    ("steps", "grievances"), [([30], 0), ([31], 1), ([30, 1, 29], 1), ([95], 3)]
)
def test_each_month_left_unpaid_is_a_grievance(steps, grievances):
    fleet = fleet_of(fleet_ship("gull"))
    for days in steps:
        fleet = advance_days(fleet, days)
    assert fleet.ships[0].grievances == grievances


def test_a_share_of_plunder_strikes_one():
    fleet = wages.share_plunder(fleet_of(replace(fleet_ship("gull"), grievances=2)), 500)
    assert (fleet.treasury, fleet.ships[0].grievances) == (-500, 1)


@pytest.mark.parametrize(("crew", "enough"), [("good", 2), ("basic", 4), ("new", None)])
def test_expectations_set_how_many_grievances_count(crew, enough):
    ship = fleet_ship("gull", crew=crew)
    counts = (n for n in range(50) if loyalty.is_restless(replace(ship, grievances=n)))
    assert next(counts, None) == enough


@pytest.mark.parametrize(("lowered", "after"), [(True, "Low"), (False, "Medium")])
def test_loyalty_falls_only_on_the_gms_word(lowered, after):
    fleet = advance_days(fleet_of(fleet_ship("gull")), 95)
    assert fleet.ships[0].outfit.loyalty == "Medium"
    (gull,) = loyalty.rule_on_loyalty(fleet, fleet.ships[0], lowered=lowered).ships
    assert (gull.outfit.loyalty, gull.grievances) == (after, 1)
    in_a_fight = battle_of([gull.entrant()], "wolf").fight.vessels[0]
    assert breaking_point(in_a_fight) == (35 if lowered else 50)


def test_a_yard_takes_a_day_for_each_500_of_repairs_and_works_on_all_at_once():
    wolf, spent = fleet_ship("wolf", HOLED), fleet_ship("gull", {"stores_used": 1000})
    assert pay_for_repairs(fleet_of(wolf), wolf).day == 3
    assert pay_for_repairs(fleet_of(wolf), wolf, days=0).day == 1
    assert pay_for_repairs(fleet_of(spent), spent).day == 1
    assert pay_for_all_repairs(fleet_of(wolf, fleet_ship("wolf", HOLED))).day == 3


def test_eight_hours_of_her_crews_work_are_a_day():
    fleet = fleet_of(fleet_ship("wolf", HOLED))
    days = []
    for _ in range(9):
        fleet = do_crew_work(fleet, fleet.ships[0], "stabilise/1", at_sea=False, answers=[[1]])
        days.append(fleet.day)
    assert days == [1] * 7 + [2, 2]


def test_a_soul_helm_takes_its_due_in_port_and_a_blood_helm_does_not():
    ships = (fleet_ship("bare-cog", helm=helm) for helm in ("soul", "minor-blood"))
    fleet = wait_days(fleet_of(*(replace(ship, fuel=Fraction(5)) for ship in ships)), 4)
    assert [ship.fuel for ship in fleet.ships] == [3, 5]


def test_the_ledger_shows_how_wages_add_up():
    fleet = wages.pay_wages(advance_days(fleet_of(fleet_ship("gull", {"crew_lost": 1})), 5))
    slip = "Gull: 29 for 5 days, at 19 sailors × 9† for 30† days, rounded up"  # 28.5
    assert fleet.ledger[-1].details == (slip,)
