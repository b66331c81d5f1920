"""Islands, reefs, fog and weather. Under Redmoon, Gull is 90 ft by 20 and Wolf 75 by 20."""

import pytest

from shipwright.battle.display import Pose
from shipwright.battle.encounter.grid import ROW
from shipwright.battle.gm.ships import Place
from shipwright.battle.gm.weather import SetWeather
from shipwright.battle.options import gun_options
from shipwright.battle.play.orders import Refused
from shipwright.battle.state.scene import Terrain
from shipwright.rules.cimmerian import movement as hexes
from shipwright.rules.cimmerian.maneuvers import Boost
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.sailing import leg
from tests.battle.staging import end_turn, give, scened, shoot
from tests.support import case_ship, house_catalog

EAST = 90
NONE = (2,) * 6


def at_sea(*terrain, ship="gull", **options):
    """She is at the origin, heading east with the wind, 150 ft of water from Wolf ahead of her."""
    places = [(0, 0, EAST), (45 + 150 + 37.5, 0, EAST)]
    fight, *ships = scened(ship, "wolf", terrain=terrain, at=places, rules="redmoon", **options)
    fight.wind = EAST
    return fight, *ships


def on_hexes(*terrain, level=0, ship="kestrel", range_=4, **options):
    places = [(0, 0, EAST, level), (range_, 0, EAST)]
    return scened(ship, "merchant", terrain=terrain, at=places, rules="cimmerian", **options)


def piece(kind, x, y=0, radius=0.5, **more):
    return Terrain(kind, ((x, y),), radius, **more)


def hit_chance(fight, target):
    return gun_options(fight, target)[0].shots[0].odds.hit


def test_an_island_ends_a_run_and_leaves_her_under_way():
    fight, gull, _ = at_sea(piece("island", 100, radius=33))
    assert "sails 12 ft, as far as the island" in give(fight, Move(0, 30))
    assert (gull.x, gull.motion, gull.damage) == (12, "under way", {})


def test_no_pivot_or_placing_may_lie_on_an_island():
    fight, _, _ = at_sea(piece("island", 0, 60, radius=30))
    assert "The island leaves no room" in Move(2, 16).refusal(fight)
    with pytest.raises(Refused, match="The island is in the way"):
        give(fight, Place(0, Pose(0, 25, EAST)))


@pytest.mark.parametrize(("south", "is_blocked"), [(0, True), (19, True), (21, False)])
def test_an_island_blocks_a_shot_from_centre_to_centre(south, is_blocked):
    fight, _, wolf = at_sea(piece("island", 120, south, radius=20))
    assert gun_options(fight, wolf)[0].refusal == (
        "the island is in the way" if is_blocked else None
    )
    assert gun_options(fight, wolf, by_hand=150)[0].refusal is None


def test_a_failed_reef_check_stops_her_at_its_edge_and_holes_nothing_but_her_front():
    fight, gull, _ = at_sea(piece("reef", 100, radius=33))
    assert "against DC 15†, and fails" in give(fight, Move(0, 30), 6, 1, 2, 3)
    assert (gull.x, gull.motion, gull.damage) == (12, "still", {0: 6})


def test_each_move_on_a_reef_takes_a_check():
    fight, gull, _ = at_sea(piece("reef", 0, radius=200))
    give(fight, Move(0, 30), 7)
    assert (gull.x, gull.damage) == (30, {})


def test_a_keelboat_crosses_reefs_freely_under_either_book():
    fight, keelboat, _ = at_sea(piece("reef", 0, radius=200), ship="bare-keelboat")
    give(fight, Move(0, 15))
    assert keelboat.x == 15
    fight, keelboat, _ = on_hexes(piece("reef", 1), ship="bare-keelboat")
    give(fight, hexes.Move("FF"))
    assert keelboat.q == 2


@pytest.mark.parametrize(
    "options",
    [{"weather": "fog"}, {"weather": "night"}, *({"fog": x} for x in (0, 120, 240))],
)
def test_a_shot_into_out_of_or_through_fog_takes_four_off_and_reaches_200_ft(options):
    terrain = [piece("fog", options["fog"], radius=20)] if "fog" in options else []
    fight, _, wolf = at_sea(*terrain, weather=options.get("weather", "clear"))
    assert "d20 1 + 4† attack − 4†" in shoot(fight, "light-catapult", "stone", 1)
    give(fight, Place(1, Pose(45 + 201 + 37.5, 0, EAST)))
    assert "past 200† ft" in gun_options(fight, wolf)[1].refusal


def test_fog_at_night_is_no_worse_than_either():
    fight, _, _ = at_sea(piece("fog", 120, radius=20), weather="night")
    assert "= 1 against" in shoot(fight, "light-catapult", "stone", 1)


def test_weather_counts_in_the_odds_and_can_change_in_mid_fight():
    fight, _, wolf = at_sea()
    chances = []
    for weather in ("gale", "night", "clear"):
        give(fight, SetWeather(weather))
        chances.append(gun_options(fight, wolf)[2].shots[1].odds.hit)
    # The ballista's d20 + 0 − 2 for range needs 3 against the rigging's AC 1, or 7 with 4 off.
    assert chances == [0.7, 0.7, 0.9]


@pytest.mark.parametrize(
    ("weather", "wind", "feet"),
    [("calm", EAST, 15), ("calm", 45, 10), ("gale", EAST, 40), ("gale", 45, 20)],
)
def test_a_calm_halves_her_sailing_and_a_gale_drives_her_before_it(weather, wind, feet):
    fight, gull, wolf = at_sea(weather=weather)
    fight.wind = wind
    assert leg(fight, gull, 0, oars=False).available == feet
    assert leg(fight, wolf, 0, oars=True).available == 30


def test_a_gale_takes_four_off_sailing_checks():
    fight, _, _ = at_sea(weather="gale")
    assert "d20 1 + 8 sailing − 4† gale = 5" in give(fight, Move(2, 16), 1)


def test_the_gm_can_add_a_kind_of_terrain():
    kelp = house_catalog('redmoon.terrain.kelp = { name = "Kelp", is_shoal = true, dc = 20 }')
    fight, gull, _ = at_sea(piece("kelp", 0, radius=200), catalog=kelp)
    assert "as far as the kelp" in give(fight, Move(0, 30), 11)
    assert (gull.x, gull.damage) == (0, {})


@pytest.mark.parametrize(("level", "is_blocked"), [(0, True), (1, True), (2, False)])
def test_an_island_stands_in_the_way_up_to_its_height(level, is_blocked):
    fight, _, merchant = on_hexes(piece("island", 2), level=level)
    assert bool(hexes.Move("FFF").refusal(fight)) == is_blocked
    reached = {
        (course.pose.x, course.pose.y, course.pose.level)
        for course in fight.rules.view.courses(fight)
    }
    assert ((2, 0, level) not in reached) == is_blocked
    fight.turn, merchant.facing = 1, 3
    assert (
        gun_options(fight, fight.vessels[0])[0].refusal == "the island is in the way"
    ) == is_blocked


def test_a_shot_along_the_edge_between_two_hexes_needs_both_to_be_land():
    one, other = piece("island", 1), piece("island", 0.5, ROW)
    both = Terrain("island", (*one.spots, *other.spots), 0.5)
    for land, is_blocked in ((one, False), (other, False), (both, True)):
        fight, _, merchant = on_hexes(land)
        give(fight, Place(1, Pose(1.5, ROW, EAST)))
        assert bool(gun_options(fight, merchant)[0].refusal) == is_blocked


def test_a_leaking_airship_does_not_drop_into_an_island():
    fight, kestrel, _ = on_hexes(piece("island", 0), level=2)
    kestrel.leaks = 1
    end_turn(fight)
    assert kestrel.level == 2


def test_a_failed_piloting_roll_stops_her_on_the_reef_with_a_hit_of_four():
    fight, kestrel, _ = on_hexes(piece("reef", 2))
    assert "at difficulty 5" in give(fight, hexes.Move("FFF"), *NONE)
    assert (kestrel.q, kestrel.normal) == (2, 4)
    fight, kestrel, _ = on_hexes(piece("reef", 2), level=1)
    give(fight, hexes.Move("FFF"))
    assert kestrel.q == 3


def test_fog_adds_one_to_the_difficulty_and_hides_what_is_past_four_hexes():
    fight, _, merchant = on_hexes(piece("fog", 2))
    assert hit_chance(fight, merchant) < hit_chance(*on_hexes()[::2])
    assert "at difficulty 9† (with + 1† fog): 0 successes" in shoot(
        fight, "ballista", "bolt", *[8] * 6
    )
    fight, _, merchant = on_hexes(weather="night", range_=5)
    assert "past 4† hexes in the night" in gun_options(fight, merchant)[0].refusal


@pytest.mark.parametrize(("helm", "movement"), [("major", 5), ("soul", 7)])
def test_a_calm_slows_only_the_helms_that_need_the_wind(helm, movement):
    _, kestrel, _ = on_hexes(ship=case_ship("kestrel", helm=helm), weather="calm")
    assert kestrel.movement == movement


def test_a_gale_adds_one_to_every_difficulty():
    fight, kestrel, _ = on_hexes(weather="gale")
    assert (kestrel.difficulty, kestrel.repair_difficulty) == (6, 7)
    assert "at difficulty 8" in give(fight, Boost(), *NONE)
    assert "at difficulty 9" in shoot(fight, "ballista", "bolt", *NONE)
