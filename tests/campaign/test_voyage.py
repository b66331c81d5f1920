from dataclasses import replace
from fractions import Fraction

import pytest

from shipwright.battle.state.dice import RollNeeded
from shipwright.campaign.condition import summary
from shipwright.campaign.helm import fraction_text, upkeep
from shipwright.campaign.sailing import abandon_voyage, sail, sailing_refusal
from shipwright.campaign.voyage import Voyage, forecast, pace
from shipwright.core.errors import ShipwrightError
from tests.campaign.support import fleet_of, fleet_ship
from tests.support import house_catalog

ON_COURSE = [20]


def cog(helm, **fields):
    """20 miles a day with a helm of Movement 4 or 5, and 16 with one of 2 or 3."""
    return replace(fleet_ship("bare-cog", helm=helm), **fields)


def plan(fleet, length, **how):
    return Voyage(tuple(ship.tag for ship in fleet.ships), length, **how)


def ahead(ship, length, **how):
    return forecast(Voyage((ship.tag,), length, **how), [ship])


def test_days_come_from_the_books_miles_a_day():
    gull = fleet_ship("gull")
    voyage = ahead(gull, 100)
    assert (voyage.pace.text, voyage.days) == ("16 miles a day", 7)
    assert voyage.prospects[gull.tag].upkeep.text == "75 hours of rest"  # for 50 hours


@pytest.mark.parametrize(
    ("design", "damage", "miles"),
    [
        ("gull", {"damage": {-1: 30}}, 12),  # 15 ft
        ("gull", {"damage": {0: 67, -1: 60}}, 4),  # 5 ft
        ("wolf", {"damage": {-1: 24}}, 24),  # she rows
        ("merchant", {"rigging_damage": 1}, 8),  # 12 miles, at 2 of her 3 Movement
    ],
)
def test_she_goes_at_her_damaged_speed(design, damage, miles):
    assert pace(fleet_ship(design, damage), 8).miles == miles


def test_eight_hours_at_a_major_helm_with_one_boost():
    cost = upkeep(cog("major", boosted_hours=1), 8, 1)
    assert cost.text == "13½ hours of rest"
    assert "(8 hours + 1 for boosts) × 3 ÷ 2" in cost.working


def test_a_day_on_a_major_blood_helm():
    assert upkeep(cog("major-blood"), 24, 1).amount == 48


def test_six_days_of_eight_hours_on_a_soul_helm_take_three_souls():
    fleet = fleet_of(cog("soul", fuel=Fraction(4)))
    assert sail(fleet, plan(fleet, 6, in_days=True)).ships[0].fuel == 4 - 3


def test_she_halts_when_her_blood_runs_out_and_can_sail_on_with_more():
    fleet = fleet_of(cog("minor-blood", fuel=Fraction(20), boosted_hours=1))
    fleet = sail(fleet, plan(fleet, 3, in_days=True))
    assert (fleet.day, fleet.voyage.left, fleet.ships[0].fuel) == (3, 1, 20 - 2 * 8 - 1)
    assert "needs 8 points of blood for a day, and she has 3" in sailing_refusal(
        fleet, fleet.voyage
    )
    assert abandon_voyage(fleet).voyage is None
    fleet = fleet.with_ship(replace(fleet.ships[0], fuel=Fraction(8)))
    assert sail(fleet, fleet.voyage).voyage is None


def test_no_quantity_of_magic_is_invented():
    assert upkeep(cog("major-magic"), 8, 1).text == "magic, from items or casters"


@pytest.mark.parametrize(("hours", "pilots"), [(9, 1), (10, 2), (24, 3)])
def test_long_days_need_pilots_in_turn(hours, pilots):
    assert upkeep(fleet_ship("gull"), 5 * hours, 5).pilots == pilots


def test_one_hand_cannot_steer_round_the_clock():
    fleet = fleet_of(fleet_ship("bare-rowboat"))
    assert "too few crew for 3 turns" in sailing_refusal(fleet, plan(fleet, 100, hours_a_day=24))


def test_they_keep_together_and_a_failed_roll_makes_half_a_day():
    fleet = fleet_of(fleet_ship("wolf"), fleet_ship("gull"))
    # The Gull is the slower, and has the better navigator: +8 against DC 10.
    home = sail(fleet, plan(fleet, 40), answers=[[2], [1], ON_COURSE])
    (entry,) = home.ledger
    assert (home.day, entry.day, entry.text) == (4, 1, "Voyage: 40 miles in 3 days; arrived")
    assert entry.details[2].startswith("Day 2: 8 miles. Gull is off course: d20 1 + 8 navigation")


def test_a_pool_is_rolled_at_difficulty_six():
    fleet = fleet_of(fleet_ship("merchant"))
    home = sail(fleet, plan(fleet, 2, in_days=True), answers=[[6, 2, 2, 2, 2], [5] * 5])
    assert home.ledger[0].text == "Voyage: 18 miles in 2 days; arrived"


def test_only_the_navigator_rolls_the_tables_dice():
    fleet = fleet_of(fleet_ship("gull", {"damage": {0: 60}}))
    with pytest.raises(RollNeeded, match="navigation"):
        sail(fleet, plan(fleet, 32), answers=[ON_COURSE])


@pytest.mark.parametrize(("mending", "state"), [(True, "undamaged"), (False, "AV 7/67/66")])
def test_her_crew_repairs_under_way_from_her_stores(mending, state):
    fleet = fleet_of(fleet_ship("gull", {"damage": {0: 60}}))
    (gull,) = sail(fleet, plan(fleet, 1, in_days=True, mending=mending)).ships
    assert summary(gull).startswith(state)  # 8 checks mend at least 64
    assert gull.vessel.stores == (400 if mending else 1000)


def test_a_voyage_is_broken_off_on_its_third_day_and_sailed_on():
    fleet = fleet_of(fleet_ship("gull"))
    met = sail(fleet, plan(fleet, 5, in_days=True), encounter_day=3, answers=[ON_COURSE] * 2)
    assert (met.day, met.voyage.miles_made) == (3, 32)
    home = sail(met, met.voyage, answers=[ON_COURSE] * 3)
    assert (home.day, home.voyage, [row.day for row in home.ledger]) == (6, None, [1, 3])


def test_the_chance_of_a_holed_ship_without_repairs_is_that_of_every_hourly_check():
    gull = fleet_ship("gull", {"damage": {0: 67}, "stabilised": [0]})  # +13 against DC 15
    prospect = ahead(gull, 2, in_days=True, mending=False).prospects[gull.tag]
    assert prospect.chance == pytest.approx(0.95**48)
    assert prospect.warnings[0].endswith("Her chance of arriving is 9%.")


def test_with_repairs_the_chance_shown_is_how_often_she_arrives():
    gull = fleet_ship("gull", {"damage": {0: 67}})
    # Each hour she stabilises on 35% and then holds on 95%, or else holds on 70%.
    expected = 0.35 * 0.95 / (1 - 0.65 * 0.7)
    assert ahead(gull, 4).prospects[gull.tag].chance == pytest.approx(expected)
    fleets = [fleet_of(replace(gull, tag=str(tag))) for tag in range(150)]
    homes = [sail(fleet, plan(fleet, 4)) for fleet in fleets]
    assert sum(bool(home.afloat) for home in homes) / 150 == pytest.approx(expected, abs=0.1)
    lost = next(home for home in homes if not home.afloat)
    assert (lost.ledger[0].text.endswith("all are lost"), lost.voyage) == (True, None)


@pytest.mark.parametrize(
    ("design", "damage", "why"),
    [
        ("wolf", {"damage": {0: 40, 1: 40, 2: 40}}, "must be repaired first"),
        ("kestrel", {"normal": 21}, "must be repaired first"),
        ("gull", {"crew_lost": 20}, "too few crew"),
        ("bare-keelboat", {"damage": {0: 33, 1: 34}}, "speed is 0"),
        ("merchant", {"crew_lost": 17}, "short of crew: 3 of the"),
    ],
)
def test_who_cannot_sail(design, damage, why):
    fleet = fleet_of(fleet_ship(design, damage))
    with pytest.raises(ShipwrightError, match=why):
        sail(fleet, plan(fleet, 10))


def test_a_voyage_of_over_a_year_is_refused_and_one_that_never_gains_halts():
    fleet = fleet_of(fleet_ship("gull"))
    assert "over the limit of 365" in sailing_refusal(fleet, plan(fleet, 1_000_000))
    adrift = house_catalog("campaign = { astray_percent = 0, navigation_dc = 99 }")
    fleet = fleet_of(fleet_ship("gull", catalog=adrift))
    assert sail(fleet, plan(fleet, 5)).ledger[0].text == "Voyage: 0 miles in 365 days; halted"


def test_a_coastal_hull_gets_a_warning():
    galley = fleet_ship("bare-coastal-galley")
    assert "built for the coast" in ahead(galley, 5).prospects[galley.tag].warnings[0]


def test_fractions_read_as_people_say_them():
    amounts = (Fraction(1, 2), Fraction(4001, 4), Fraction(100, 3), Fraction(0))
    assert [fraction_text(each) for each in amounts] == ["½", "1,000¼", "33.33", "0"]


def test_the_log_says_what_stores_the_repairs_used():
    fleet = fleet_of(fleet_ship("gull", {"damage": {0: 3}}))
    log = sail(fleet, plan(fleet, 1, in_days=True)).ledger[-1].details
    assert "Gull's crew makes repairs, using 30 Marks of her stores. She is fully repaired." in log


def test_damage_that_her_crew_cannot_mend_is_pointed_out_beforehand():
    gull = fleet_ship("gull", {"damage": {0: 3}, "stores_used": 1000})
    assert "no repair stores" in ahead(gull, 5).prospects[gull.tag].warnings[0]
    assert ahead(gull, 5, mending=False).prospects[gull.tag].warnings == ()
