from fractions import Fraction

import pytest

from shipwright.campaign.voyage import plan_voyage, written
from shipwright.core.errors import ShipwrightError
from tests.campaign.support import fleet_ship
from tests.support import house_catalog


def cog(helm):
    """2½ mph with a helm of Movement 4 or 5, and 2 with one of 2 or 3."""
    return fleet_ship("bare-cog", helm=helm)


def test_days_come_from_the_books_miles_a_day():
    voyage = plan_voyage(fleet_ship("gull"), 100, 8)
    assert (voyage.hours, voyage.days, voyage.time_text) == (50, 7, "7 days")
    assert voyage.time_working == "100 miles ÷ 2 mph = 50 hours, at 8 a day"
    assert voyage.upkeep_text == "75 hours of rest"


def test_eight_hours_at_a_major_helm_with_one_boost():
    voyage = plan_voyage(cog("major"), 20, 8, boosted_hours=1)
    assert (voyage.hours, voyage.upkeep) == (8, Fraction(27, 2))
    assert voyage.upkeep_text == "13½† hours of rest"  # her speed is a house rule
    assert "(8 hours + 1 for boosts) × 3 ÷ 2" in voyage.upkeep_working


def test_a_day_on_a_major_blood_helm():
    voyage = plan_voyage(cog("major-blood"), 60, 24)
    assert (voyage.hours, voyage.days, voyage.upkeep) == (24, 1, 48)


@pytest.mark.parametrize(("miles", "souls"), [(1, 1), (120, 1), (121, 2)])
def test_a_soul_lasts_two_days(miles, souls):
    assert plan_voyage(cog("soul"), miles, 24).upkeep == souls


def test_no_quantity_of_magic_is_invented():
    assert plan_voyage(cog("major-magic"), 60, 8).upkeep_text == "Magic, from items or casters"


def test_redmoon_has_no_boosts():
    assert plan_voyage(fleet_ship("gull"), 16, 8, boosted_hours=3).upkeep == 12


@pytest.mark.parametrize(("hours", "pilots"), [(9, 1), (10, 2), (24, 3)])
def test_long_days_need_pilots_in_turn(hours, pilots):
    assert plan_voyage(fleet_ship("gull"), 500, hours).pilots == pilots


def test_a_fast_ship_keeps_her_leaders_pace():
    assert plan_voyage(fleet_ship("wolf"), 48, 8).days == 2
    assert plan_voyage(fleet_ship("wolf"), 48, 8, leader=fleet_ship("gull")).days == 3


def test_a_hulk_goes_nowhere():
    hulk = fleet_ship("gull", catalog=house_catalog("hulls.sailing-ship.redmoon.speed = 0"))
    with pytest.raises(ShipwrightError, match="no speed"):
        plan_voyage(hulk, 1, 8)


def test_fractions_read_as_people_say_them():
    amounts = (Fraction(1, 2), Fraction(4001, 4), Fraction(100, 3), Fraction(0))
    assert [written(each) for each in amounts] == ["½", "1,000¼", "33.33", "0"]
