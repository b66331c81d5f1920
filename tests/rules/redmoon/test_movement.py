"""Gull: sailing +8, command +4, 20 ft, two masts. Wolf: sailing +5, command +2, 30 ft, oars."""

import pytest

from shipwright.battle.display import Pose
from shipwright.battle.gm.ships import Adjust, Anchor, Place
from shipwright.battle.gm.weather import SetWind
from shipwright.battle.play.orders import Refused
from shipwright.battle.play.turns import EndTurn
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.chains import CutChain
from shipwright.rules.redmoon.checks import sailing_terms
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.sailing import ExtraSpeed, ReadySails, extra_speed_dc, leg
from shipwright.rules.redmoon.vessel import RIGGING
from tests.battle.staging import end_turn, give, shoot, skip_to, staged
from tests.support import case_ship, house_catalog

EAST, SOUTH, WEST = 90, 180, 270


def under_way(ship, wind=EAST, enemy="wolf"):
    """She starts at x = −200, heading east."""
    fight, vessel, other = staged(ship, enemy, rules="redmoon")
    fight.wind, vessel.x, other.x = wind, -200, 200
    return fight, vessel, other


def test_with_the_wind_she_has_half_again_and_must_run_half_of_it():
    fight, gull, _ = under_way("gull")
    for feet in (14, 31):
        with pytest.raises(Refused, match="15 to 30 ft"):
            give(fight, Move(0, feet))
    assert "20 ft × 150% with advantage = 30 ft" in give(fight, Move(0, 30))
    assert gull.x == -170


@pytest.mark.parametrize(("wind", "feet"), [(45, 20), (135, 20), (225, 10), (315, 10), (WEST, 10)])
def test_the_wind_factor_follows_the_angle(wind, feet):
    fight, gull, _ = under_way("gull", wind)
    assert leg(fight, gull, 0, oars=False).available == feet


def test_a_turn_to_slice_costs_a_fifth_and_a_skill_check_has_no_natural_one():
    fight, gull, _ = under_way("gull")
    assert "d20 1 + 8 sailing = 9 against DC 5, and succeeds" in give(fight, Move(2, 16), 1)
    assert (gull.x, gull.y, gull.heading) == (-200, 16, 4)


def test_failed_slicing_with_torn_rigging_halves_what_is_left():
    fight, wolf, _ = under_way("wolf", SOUTH)
    wolf.damage[RIGGING] = 12
    give(fight, Move(0, 25), 4)
    assert wolf.x == -200 + 12


def test_rowers_ignore_the_wind_and_the_rigging_but_pay_half_to_turn():
    fight, wolf, _ = under_way("wolf", wind=0)
    wolf.damage[RIGGING] = 24
    assert leg(fight, wolf, 2, oars=True).available == 15
    assert leg(fight, wolf, 0, oars=False, sliced=True).available == 20


def test_a_ship_cannot_use_oars_or_sails_that_she_lacks():
    with pytest.raises(Refused, match="no oars"):
        give(under_way("gull")[0], Move(0, 20, oars=True))
    with pytest.raises(Refused, match="no sails"):
        give(under_way("bare-rowboat")[0], Move(0, 15))


def test_extra_speed_lasts_five_rounds_and_each_renewal_is_harder():
    fight, gull, _ = under_way("gull")
    give(fight, ExtraSpeed(), 11)
    for round_ in range(1, 6):
        skip_to(fight, round_)
        assert leg(fight, gull, 0, False).available == 40
        assert ExtraSpeed().refusal(fight)
    skip_to(fight, 6)
    assert extra_speed_dc(fight, gull) == 16
    give(fight, ExtraSpeed(), 12)
    skip_to(fight, 11)
    assert extra_speed_dc(fight, gull) == 17


def test_a_failed_renewal_keeps_the_speed_one_round_and_bars_another_try_for_five():
    fight, gull, _ = under_way("gull")
    give(fight, ExtraSpeed(), 11)
    skip_to(fight, 6)
    give(fight, ExtraSpeed(), 11)
    assert leg(fight, gull, 0, False).available == 40
    skip_to(fight, 7)
    assert leg(fight, gull, 0, False).available == 30
    skip_to(fight, 10)
    assert ExtraSpeed().refusal(fight)
    skip_to(fight, 11)
    assert (ExtraSpeed().refusal(fight), extra_speed_dc(fight, gull)) == (None, 15)


def test_holes_and_torn_rigging_add_up():
    fight, gull, _ = under_way("gull", 45)
    gull.damage = {0: 67, 1: 67, RIGGING: 30}
    assert leg(fight, gull, 0, False).available == 5
    assert sum(amount for amount, _ in sailing_terms(gull)) == -5


def test_with_several_masts_torn_rigging_leaves_five_feet_until_it_is_destroyed():
    slow = house_catalog("[hulls.sailing-ship.redmoon]\nspeed = 7")
    _, gull, _ = staged("gull", "wolf", catalog=slow)
    gull.damage = {RIGGING: 59}
    assert gull.speed(oars=False) == 5
    gull.damage = {RIGGING: 60}
    assert gull.speed(oars=False) == 0


def test_with_no_speed_left_she_cannot_turn():
    fight, keelboat, _ = under_way("bare-keelboat")
    keelboat.damage = {0: 33, 1: 34}
    assert leg(fight, keelboat, 0, False).available == 0
    with pytest.raises(Refused, match="cannot turn"):
        give(fight, Move(1, 0))


@pytest.mark.parametrize(("dice", "heading"), [((2,), 6), ((1, 20), 4)])
def test_a_failed_extreme_turn_makes_ninety_degrees(dice, heading):
    fight, gull, _ = under_way("gull")
    give(fight, Move(4, 6), *dice)
    assert gull.heading == heading


def test_an_extreme_turn_under_oars_is_a_crew_check():
    fight, _, _ = under_way("wolf")
    assert "d20 8 + 2† command = 10 against DC 10" in give(fight, Move(3, 15, oars=True), 8)


def test_an_ordinary_stop_is_a_half_a_quarter_then_a_drift_and_the_sails_need_readying():
    fight, gull, _ = under_way("gull")
    give(fight, Move(stop="ordinary"))
    places = [gull.x]
    for round_ in (2, 3, 4):
        skip_to(fight, round_)
        give(fight, EndTurn())
        places.append(gull.x)
    assert places == [-185, -178, -177, -176]
    skip_to(fight, 5)
    with pytest.raises(Refused, match="not ready"):
        give(fight, Move(0, 30))
    give(fight, ReadySails(), 1)
    assert gull.sails_round == 5 + 20


def test_failing_to_hurry_takes_ten_minutes():
    fight, wolf, _ = under_way("wolf")
    wolf.motion, wolf.sails_round, wolf.damage = "drifting", None, {RIGGING: 12}
    give(fight, ReadySails(), 4)
    assert wolf.sails_round == 1 + 100


def test_rowers_start_again_at_once():
    fight, wolf, _ = under_way("wolf")
    give(fight, Move(oars=True, stop="ordinary"))
    skip_to(fight, 2)
    give(fight, Move(0, 30, oars=True))
    assert (wolf.x, wolf.motion) == (-200 + 15 + 30, "under way")


@pytest.mark.parametrize(
    ("wind", "die", "feet", "way"),
    [(EAST, 7, 7, "still"), (EAST, 6, 30, "under way"), (45, 2, 5, "still")],
)
def test_a_sudden_stop_is_harder_with_the_wind(wind, die, feet, way):
    fight, gull, _ = under_way("gull", wind)
    give(fight, Move(stop="sudden"), die)
    assert (gull.x, gull.motion, gull.sails_ready(2)) == (-200 + feet, way, True)


def test_a_ship_given_no_move_still_makes_her_least_run():
    fight, gull, _ = under_way("gull")
    give(fight, EndTurn())
    assert gull.x == -185


def test_the_gm_can_grant_advantage_and_change_the_wind():
    fight, gull, _ = under_way("gull")
    give(fight, SetWind(WEST))
    assert leg(fight, gull, 0, False).available == 10
    give(fight, Adjust(0, "advantage", 1))
    assert leg(fight, gull, 0, False).available == 30


def test_a_run_ends_at_contact_and_leaves_her_under_way():
    fight, gull, _ = under_way("gull")
    give(fight, Place(1, Pose(-200 + 45 + 37.5 + 8, 0, WEST)))
    assert "until she meets Wolf" in give(fight, Move(0, 30))
    assert (gull.x, gull.motion) == (-192, "under way")


def test_no_pivot_or_placing_may_overlap_another_hull():
    fight, _, _ = under_way("gull")
    with pytest.raises(Refused, match="Gull is in the way"):
        give(fight, Place(1, Pose(-200, 19, EAST)))
    give(fight, Place(1, Pose(-200, 25, EAST)))
    with pytest.raises(Refused, match="no room"):
        give(fight, Move(2, 16))


def test_a_ram_hurts_both_ships_alike():
    fight, tithe, wolf = under_way("red-tithe", enemy="wolf")
    give(fight, Place(1, Pose(-200 + 50 + 10 + 29, 0, 0)))
    give(fight, Move(0, 30, ram=True), 3, 3, 4)
    assert (wolf.damage, tithe.damage) == ({1: 12}, {0: 12})


def test_a_ram_needs_a_ram_a_front_and_a_run():
    fight, tithe, _ = under_way("red-tithe")
    give(fight, Place(1, Pose(-200 + 50 + 10 + 9, 0, 0)))
    assert "run of 10 ft" in Move(0, 30, ram=True).refusal(fight)
    tithe.damage[0] = tithe.spec.av[0]
    assert "front holed" in Move(0, 30, ram=True).refusal(fight)
    assert "no ram" in Move(0, 30, ram=True).refusal(under_way("gull")[0])


@pytest.mark.parametrize(
    ("pose", "is_legal"),
    [
        (Pose(-200, 30, EAST), True),
        (Pose(-150, -30, WEST), True),
        (Pose(-200, 40, EAST), True),
        (Pose(-200, 41, EAST), False),
        (Pose(-110, 30, EAST), False),
        (Pose(-200, 50, 0), False),
    ],
)
def test_boarding_needs_the_ships_side_by_side_within_twenty_feet(pose, is_legal):
    fight, _, _ = under_way("gull")
    give(fight, Place(1, pose))
    assert (Board(1).refusal(fight) is None) == is_legal


def test_a_plank_brings_her_within_ten_feet_and_locks_and_stops_both_ships():
    fight, gull, wolf = under_way("gull")
    give(fight, Place(1, Pose(-200, 40, EAST)))
    give(fight, Board(1), 2)
    assert (gull.locked_with, wolf.locked_with, gull.motion, wolf.motion) == (
        1,
        0,
        "still",
        "still",
    )
    assert fight.rules.board.distance(gull, wolf) == 10
    assert "locked" in Move(0, 30).refusal(fight)


@pytest.mark.parametrize(("turn", "wind", "feet"), [(1, 90, 18), (2, 135, 16), (3, 180, 16)])
def test_half_a_turn_costs_half_and_an_extreme_one_no_more_than_a_whole(turn, wind, feet):
    fight, gull, _ = under_way("gull", wind)
    assert leg(fight, gull, turn, oars=False).available == feet


def test_the_gms_advantage_does_not_make_a_sudden_stop_harder():
    fight, gull, _ = under_way("gull", 45)
    gull.advantage = True
    assert "against DC 10" in give(fight, Move(stop="sudden"), 2)


def test_at_anchor_she_can_row_but_not_sail():
    fight, wolf, _ = under_way("wolf")
    give(fight, Anchor(0))
    assert "not ready" in Move(0, 45).refusal(fight)
    give(fight, EndTurn())
    assert wolf.x == -200
    skip_to(fight, 2)
    give(fight, Move(0, 30, oars=True))
    assert wolf.x == -170


@pytest.mark.parametrize(
    ("pose", "feet"),
    [
        (Pose(0, 0, WEST), 200 - 45 - 37.5),  # bow to bow
        (Pose(-200, 100, EAST), 100 - 10 - 10),  # side by side
        (Pose(0, 0, SOUTH), 200 - 45 - 10),  # bow to side
        (Pose(-200 + 45 + 37.5 + 30, 20 + 40, EAST), 50),  # corner to corner
        (Pose(0, 0, 45), 200 - 45 - (37.5 + 10) * 0.5**0.5),  # her corner is off our bow's line
    ],
)
def test_range_is_the_gap_between_the_hulls(pose, feet):
    fight, gull, wolf = under_way("gull")
    give(fight, Place(1, pose))
    distance = fight.rules.board.distance
    assert distance(gull, wolf) == distance(wolf, gull) == pytest.approx(feet, abs=0.9)


def test_galleys_that_touch_bow_to_bow_are_too_close_for_a_catapult_but_not_for_a_chain():
    weapons = [{"type": "light-catapult"}, {"type": "ballista"}]
    ammo = [
        {"weapon": "light-catapult", "type": "stone", "shots": 20},
        {"weapon": "ballista", "type": "chain", "shots": 20},
    ]
    galley = case_ship("bare-coastal-galley", weapons=weapons, ammo=ammo)
    fight, first, second = under_way(galley, enemy="bare-coastal-galley")
    give(fight, Place(1, Pose(-200 + 130, 0, WEST)))
    assert fight.rules.board.distance(first, second) == 0
    with pytest.raises(Refused, match="minimum range"):
        shoot(fight, "light-catapult", "stone")
    assert "chained together" in shoot(fight, "ballista", "chain", 15)


def test_exactly_her_minimum_crew_costs_nothing():
    _, wolf, _ = under_way("wolf")
    wolf.crew_lost = 15
    assert sailing_terms(wolf) == ((5, "sailing"),)
    wolf.crew_lost = 16
    assert sailing_terms(wolf) == ((5, "sailing"), (-4, "short of crew"))


def chained(ship, enemy):
    weapons, ammo = [{"type": "ballista"}], [{"weapon": "ballista", "type": "chain", "shots": 20}]
    fight, vessel, other = under_way(case_ship(ship, weapons=weapons, ammo=ammo), enemy=enemy)
    give(fight, Place(1, Pose(-310, 0, EAST)))
    shoot(fight, "ballista", "chain", 15)
    return fight, vessel, other


def test_the_larger_ship_tows_the_smaller():
    fight, gull, wolf = chained("gull", "wolf")
    give(fight, Move(0, 30))
    assert (gull.x, wolf.x, wolf.damage) == (-170, pytest.approx(-280), {})


def test_the_smaller_is_held_until_she_cuts_the_chain():
    fight, wolf, gull = chained("wolf", "gull")
    assert "the chain stops her" in give(fight, Move(0, 30, oars=True))
    assert (wolf.x, gull.x) == (-200, -310)
    give(fight, CutChain(1), 8)
    end_turn(fight)
    assert wolf.chains == gull.chains == ()


def test_the_least_run_rounds_up():
    fight, _, _ = under_way("bare-keelboat")
    assert "must move 8 to 15 ft" in Move(0, 7).refusal(fight)


def test_the_wind_does_not_make_a_sudden_stop_harder_under_oars():
    fight, _, _ = under_way("wolf")
    assert "against DC 10" in give(fight, Move(oars=True, stop="sudden"), 8)


def test_a_failed_turn_that_brings_her_onto_another_enemy_too_soon_is_no_ram():
    fight, tithe, wolf, boat = staged("red-tithe", ["wolf", "bare-rowboat"])
    tithe.x, tithe.heading = -200, 7  # 135° would bring her east; a failure, north-east
    give(fight, Place(1, Pose(-200 + 60 + 12, 0, 0)))
    give(fight, Place(2, Pose(-160, -40, 135)))
    assert "until she meets Rowboat" in give(fight, Move(3, 12, oars=True, ram=True), 1)
    assert (tithe.damage, wolf.damage, boat.damage) == ({}, {}, {})


def test_ships_that_lie_at_an_angle_cannot_board():
    fight, _, _ = under_way("gull")
    give(fight, Place(1, Pose(-200 + 29, 84, 135)))
    assert "side by side" in Board(1).refusal(fight)


def test_a_ship_that_is_locked_in_a_boarding_cannot_be_towed():
    fight, gull, wolf = chained("gull", "wolf")
    wolf.locked_with = 0
    assert "the chain stops her" in give(fight, Move(0, 30))
    assert (gull.x, wolf.x) == (-200, -310)


def test_nobody_has_extra_speed_before_the_fight():
    fight, gull, _ = under_way("gull")
    fight.round = 0
    assert leg(fight, gull, 0, oars=False).available == 30


@pytest.mark.parametrize(
    ("gap", "reason"),
    [
        (10, None),
        (9.6, "A ram needs a run of 10 ft. She would touch Gull after 9 ft."),
        (300, "No straight run is long enough to ram an enemy."),
    ],
)
def test_a_ship_with_a_ram_is_offered_one_or_told_why_not(gap, reason):
    fight, rammer, gull = staged("red-tithe", "gull")
    gull.x, gull.y = rammer.x + (rammer.spec.length + gull.spec.length) / 2 + gap, rammer.y
    can_ram = any(course.rams is not None for course in fight.rules.view.courses(fight))
    assert (None if can_ram else fight.rules.view.no_ram_reason(fight)) == reason
