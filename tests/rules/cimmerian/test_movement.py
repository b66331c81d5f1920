"""Kestrel: Movement 6, difficulty 5, crew 30 (least 20). Merchant: Movement 3, crew 20 (15)."""

import pytest

from shipwright.battle.orders import Refused
from shipwright.rules.cimmerian import board, view
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.movement import Boost, Maneuver, ManGuns, Move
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
        assert ("Difficulty", difficulty) in [each[:2] for each in view.card(fight, ship).statuses]
        assert Boost().label(fight) == f"Boost (difficulty {difficulty})"
        assert f"at difficulty {difficulty}:" in give(fight, Boost(), *[2] * ship.spec.navigation)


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


@pytest.mark.parametrize(("faces", "movement"), [(FOUR, 8), (ONE, 7), (NONE, 6), (BOTCH, 5)])
def test_a_boost(faces, movement):
    fight, kestrel, _ = staged("kestrel", "merchant")
    give(fight, Boost(), *faces)
    assert kestrel.movement == movement
    assert Boost().refusal(fight)
    end_turn(fight)
    assert kestrel.movement == 6


def test_a_boost_adds_at_most_a_quarter_rounded_up():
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
    with pytest.raises(Refused, match="hold fire"):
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
    assert "does not steer" in Move("FF", 1).refusal(fight)
    give(fight, Move("FFF", 1))
    assert (kestrel.normal, merchant.normal, board.distance(kestrel, merchant)) == (5, 5, 1)


def grappling():
    fight, kestrel, merchant = staged("kestrel", "merchant")
    kestrel.level, merchant.q = 0, kestrel.q + 1
    assert "combat maneuver" in Grapple(1).refusal(fight)
    give(fight, Maneuver(), *ONE)
    return fight, kestrel, merchant


def test_maneuver_throws_and_lock_can_fall_in_one_turn():
    fight, kestrel, merchant = grappling()
    give(fight, Grapple(1), *ONE * 3, *NONE * 3, *ONE)
    assert (kestrel.locked_with, merchant.locked_with) == (1, 0)


def test_each_free_hand_cuts_a_line_and_the_rest_drop_when_the_ships_part():
    fight, kestrel, merchant = grappling()
    merchant.crew_lost = 3
    give(fight, Grapple(1), *ONE * 6, *NONE)
    end_turn(fight)
    assert (kestrel.lines, kestrel.locked_with) == (4, None)
    give(fight, Move("PF"))
    assert kestrel.lines == 4
    skip_to(fight, 2)
    give(fight, Move("PFF"))
    assert kestrel.lines == 0
