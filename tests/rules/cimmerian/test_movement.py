"""Kestrel: Movement 6, difficulty 5, crew 30 (least 20). Merchant: Movement 3, crew 20 (15)."""

import pytest

from shipwright.battle.gm.ships import Anchor
from shipwright.battle.play.orders import Refused, apply
from shipwright.battle.state.dice import SeededDice
from shipwright.rules.cimmerian import board, view
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.maneuvers import Boost, Maneuver, ManGuns, WeighAnchor
from shipwright.rules.cimmerian.movement import Move
from tests.battle.staging import end_turn, give, shoot, skip_to, staged
from tests.support import case_ship

ONE, FOUR, NONE, BOTCH = (9, 2, 2, 2, 2, 2), (5, 6, 7, 8, 2, 3), (2,) * 6, (1, 2, 2, 2, 2, 2)


def test_airships_start_aloft_unless_they_could_not_fire_from_there():
    ships = staged(["kestrel", "bare-skyrunner", "bare-black-dragon"], "merchant")[1:]
    assert [ship.level for ship in ships] == [2, 0, 2, 0]
    assert board.hexes(ships[0].q - ships[3].q, ships[0].r - ships[3].r) == 16


def test_a_difficulty_that_the_book_does_not_print_keeps_its_mark_in_a_fight():
    for name, difficulty in (("bare-skyrunner", "4†"), ("bare-black-dragon", "7")):
        fight, ship, _ = staged(name, "merchant")
        assert ("Maneuver", difficulty) in [each[:2] for each in view.card(fight, ship).statuses]
        assert Maneuver().label(fight) == f"Combat maneuver (difficulty {difficulty})"
        assert f"at difficulty {difficulty}:" in give(fight, Maneuver(), *[2] * ship.spec.piloting)


def test_the_maneuver_difficulty_has_the_sheets_name_in_the_designer():
    assert case_ship("kestrel").stats.maneuver_difficulty.label == "Maneuver"


def test_the_log_says_that_a_ship_with_no_steps_stays_in_place():
    fight, _, _ = staged("kestrel", "merchant")
    assert give(fight, Move("")).strip() == "Kestrel stays in place."
    fight, _, _ = staged("kestrel", "merchant")
    assert give(fight, Move("FF")).strip() == "Kestrel moves: 2 hexes ahead."


def test_she_moves_forward_with_one_free_turn_at_any_point():
    fight, kestrel, _ = staged("kestrel", "merchant")
    for steps in ("FFFFFFF", "FSFS", "FFFFFUU"):
        with pytest.raises(Refused, match="Movement 6 and 1 turn"):
            give(fight, Move(steps))
    give(fight, Move("FFSFFFU"))
    assert (kestrel.q, kestrel.r, kestrel.facing, kestrel.level) == (-6, 3, 1, 3)
    assert "already moved" in Move("").refusal(fight)


@pytest.mark.parametrize(
    ("ship", "leaks", "steps"),
    [
        ("merchant", 0, "U"),
        ("kestrel", 0, "UUUU"),
        ("kestrel", 1, "U"),
        ("bare-black-dragon", 0, "DD"),
    ],
)
def test_levels_that_she_cannot_reach(ship, leaks, steps):
    fight, vessel, _ = staged(ship, "merchant")
    vessel.leaks = leaks
    assert "cannot go to level" in Move(steps).refusal(fight)


def test_a_hex_is_taken_only_on_its_own_level():
    fight, kestrel, merchant = staged("kestrel", "merchant")
    merchant.q = kestrel.q + 2
    assert "in the way" in Move("DDFFF").refusal(fight)
    assert Move("DFFFD").refusal(fight) is None


def test_at_no_movement_she_keeps_her_free_turn():
    fight, merchant, _ = staged("merchant", "kestrel")
    merchant.rigging_damage = 5
    assert {course.order.steps for course in view.courses(fight)} == {"", "P", "S"}


@pytest.mark.parametrize(
    ("faces", "movement"), [((7, 7, 8, 9, 2, 3), 7), (ONE, 7), ((5, 6, 6, 2, 2, 3), 6), (BOTCH, 5)]
)
def test_a_boost_is_rolled_at_the_helms_own_difficulty(faces, movement):
    fight, kestrel, _ = staged("kestrel", "merchant")
    give(fight, Boost(), *faces)
    assert kestrel.movement == movement
    assert Boost().refusal(fight)
    end_turn(fight)
    assert kestrel.movement == 6


def test_helm_damage_makes_a_boost_harder_and_steering_damage_does_not():
    fight, kestrel, _ = staged("kestrel", "merchant")
    kestrel.helm_damage, kestrel.steering_damage = 1, 2
    assert "at difficulty 8" in give(fight, Boost(), *NONE)


def test_four_successes_add_two_to_a_ship_that_is_fast_enough():
    fight, knarr, _ = staged(case_ship("bare-knarr", helm="major"), "merchant")
    give(fight, Boost(), 7, 7, 7, 7, 2)
    assert (knarr.movement, knarr.boosts) == (4 + 4 + 2, 1)


@pytest.mark.parametrize(
    ("hands", "firing", "holding"),
    [
        (200, (5, 7), (5, 7)),
        (199, (4, 8), (5, 7)),
        (150, (4, 8), (5, 7)),
        (149, (3, 9), (4, 8)),
        (2, (1, 10), (2, 10)),
    ],
)
def test_each_quarter_of_the_minimum_that_is_missing_is_a_step(hands, firing, holding):
    _, galley, _ = staged("bare-tall-galley", "merchant")
    galley.crew_lost = 300 - hands
    assert (galley.movement, galley.difficulty) == holding
    galley.manning_guns = True
    assert (galley.movement, galley.difficulty) == firing


def test_weighing_anchor_takes_her_turns_work_and_move():
    fight, _, _ = staged("merchant", "kestrel")
    give(fight, Anchor(0))
    assert "at anchor" in Move("F").refusal(fight)
    give(fight, WeighAnchor())
    assert Move("F").refusal(fight)
    skip_to(fight, 2)
    assert Move("F").refusal(fight) is None


def test_a_boost_adds_at_most_a_quarter_but_at_least_one():
    fight, merchant, _ = staged("merchant", "kestrel")
    give(fight, Boost(), 6, 7, 8, 9, 10)
    assert merchant.movement == 4


@pytest.mark.parametrize(
    ("faces", "legal", "illegal"),
    [(ONE, "PPFFFFFF", "PPP"), (ONE, "PFFFFFFU", "PPFFFFFFU"), (FOUR, "PPFFFFFFD", "PPPP")],
)
def test_a_maneuver_gives_turns_or_levels_at_no_movement(faces, legal, illegal):
    fight, _, _ = staged("kestrel", "merchant")
    give(fight, Maneuver(), *faces)
    assert Move(illegal).refusal(fight)
    assert Move(legal).refusal(fight) is None


def test_a_botched_maneuver_swings_her_and_costs_movement():
    fight, kestrel, _ = staged("kestrel", "merchant")
    give(fight, Maneuver(), *BOTCH, 1)
    assert (kestrel.facing, kestrel.movement) == (5, 5)


def test_short_of_crew_she_chooses_between_her_guns_and_her_handling():
    fight, kestrel, _ = staged("kestrel", "merchant")
    kestrel.crew_lost = 11
    give(fight, Move("FFFFFF"))
    with pytest.raises(Refused, match="did not man the guns"):
        shoot(fight, "ballista", "bolt", distance=5)
    skip_to(fight, 2)
    give(fight, ManGuns())
    assert (kestrel.movement, kestrel.difficulty) == (5, 6)
    skip_to(fight, 3)
    shoot(fight, "ballista", "bolt", *NONE, distance=5)
    assert (kestrel.movement, kestrel.difficulty) == (5, 6)


def test_a_ram_stops_short_and_hits_both_ships():
    fight, kestrel, merchant = staged(case_ship("kestrel", ram=True), "merchant")
    kestrel.level, merchant.q = 0, kestrel.q + 4
    assert "does not end facing" in Move("FF", 1).refusal(fight)
    give(fight, Move("FFF", 1))
    assert (kestrel.normal, merchant.normal, board.distance(kestrel, merchant)) == (5, 5, 1)


def alongside():
    """Kestrel has 10 free hands, and Merchant 5."""
    fight, kestrel, merchant = staged("kestrel", "merchant")
    kestrel.level, merchant.q = 0, kestrel.q + 2
    give(fight, Move("F"))
    return fight, kestrel, merchant


def test_she_may_move_alongside_and_then_maneuver_throw_and_haul():
    fight, kestrel, merchant = alongside()
    log = give(fight, Grapple(1), *ONE, *ONE, *ONE)
    assert "Lines attached: 6. Patient Margin cuts 5 of Kestrel's lines, leaving 1." in log
    assert (kestrel.locked_with, merchant.locked_with) == (1, 0)


def test_a_maneuver_spent_on_turns_does_not_start_a_boarding():
    fight, kestrel, merchant = staged("kestrel", "merchant")
    kestrel.level, merchant.q = 0, kestrel.q + 1
    give(fight, Maneuver(), *FOUR)
    give(fight, Grapple(1), *NONE)
    assert (kestrel.lines, kestrel.locked_with) == (0, None)
    assert "already tried" in Grapple(1).refusal(fight)


def test_the_defenders_cutting_counts_before_the_lock():
    fight, kestrel, _ = alongside()
    kestrel.crew_lost = 2  # 60% of 8 free hands is 5 lines
    give(fight, Grapple(1), *ONE, *ONE)
    assert (kestrel.lines, kestrel.locked_with) == (0, None)


def test_lines_that_held_need_no_second_maneuver_and_drop_when_the_ships_part():
    fight, kestrel, _ = alongside()
    give(fight, Grapple(1), *ONE, 6, 6, 6, 2, 2, 2, *NONE)
    assert (kestrel.lines, kestrel.locked_with) == (9 - 5, None)
    skip_to(fight, 2)
    give(fight, Grapple(1), *ONE, *NONE)
    assert kestrel.lines == 4 + 6 - 5
    give(fight, Move("PFF"))
    assert kestrel.lines == 0


@pytest.mark.parametrize(
    ("ours", "theirs", "low", "high"),
    [(10, 5, 0.7, 1), (2, 1, 0.7, 1), (4, 5, 0, 0.1), (18, 20, 0, 0.15)],
)
def test_twice_the_free_hands_usually_get_aboard_in_three_turns_and_fewer_seldom_do(
    ours, theirs, low, high
):
    cogs = [case_ship("bare-cog", soldiers=hands) for hands in (ours, theirs)]
    start, boarder, defender = staged(*cogs)
    boarder.crew_lost, defender.crew_lost, defender.q = 5, 5, boarder.q + 1
    locked = 0
    for seed in range(200):
        fight = start.fork(SeededDice(seed))
        for _ in range(3):
            if not Grapple(1).refusal(fight):
                apply(fight, Grapple(1))
            fight.round += 1
            for vessel in fight.vessels:
                vessel.start_turn()
        locked += fight.acting.locked_with is not None
    assert low <= locked / 200 <= high


def test_a_ship_straight_above_another_does_not_touch_her():
    fight, kestrel, merchant = staged("kestrel", "merchant")
    kestrel.level, merchant.q = 1, kestrel.q
    assert "same level" in Grapple(1).refusal(fight)


def test_each_free_hand_cuts_one_line_a_turn_however_many_ships_throw_them():
    fight, first, second, merchant = staged(["kestrel", "kestrel"], "merchant")
    first.level, first.q, first.r = 0, merchant.q - 1, merchant.r
    second.level, second.q, second.r = 0, merchant.q + 1, merchant.r
    give(fight, Grapple(2), *ONE, *ONE, *NONE)
    end_turn(fight)
    give(fight, Grapple(2), *ONE, *ONE, *NONE)
    assert (first.lines, second.lines) == (1, 6)
