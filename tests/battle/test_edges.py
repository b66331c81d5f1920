"""The edges of rules that hold under either book."""

import pytest

from shipwright.battle.characters.stations import AttackCrew
from shipwright.battle.display import Pose
from shipwright.battle.gm.control import DecideBoarding
from shipwright.battle.gm.ships import Place, SetFate
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.movement import Move
from tests.battle.staging import end_turn, give, scened, skip_to, staged


@pytest.mark.parametrize(("left", "out"), [(20, None), (19, "struck")])
def test_the_weaker_side_of_a_boarding_strikes_at_exactly_half(left, out):
    fight, _, gull = staged("wolf", "gull")
    give(fight, Board(1, by_hand=True), 5)
    gull.crew_lost = 20 - left
    end_turn(fight, 1, 1)  # Wolf fells 9 of the 20 that Gull began with
    assert (gull.crew, gull.out) == (left - 9, out)


def test_no_quick_rolls_are_made_while_the_characters_fight_it_out():
    fight, wolf, gull = staged("wolf", "gull")
    give(fight, Board(1, by_hand=True), 5)
    give(fight, DecideBoarding(0, "characters"))
    end_turn(fight)
    assert (wolf.strength, gull.strength, wolf.locked_with) == (90, 20, 1)


def test_a_turn_in_which_she_gets_no_further_off_starts_her_escape_afresh():
    fight, wolf, _ = staged("wolf", "gull")
    give(fight, Place(0, Pose(-3000, 0, 270)))
    for round_, runs in enumerate((True, True, False, True, True), 1):
        skip_to(fight, round_)
        if runs:
            give(fight, Move(0, 30, oars=True))
        end_turn(fight)
    assert (wolf.out, wolf.turns_fleeing) == (None, 2)


def test_losing_hands_ends_a_reprieve():
    fight, _, cog, _ = staged("kestrel", ["bare-cog", "bare-cog"])
    cog.normal, cog.out = 31, "crippled"
    give(fight, SetFate(1, None))
    give(fight, AttackCrew(1, 1))
    give(fight, Place(1, Pose(20, 0, 90)))
    assert cog.out == "crippled"


def test_ships_that_escape_are_not_lost_to_their_side():
    fight, wolf, *_ = scened(["wolf"] * 3, "gull", morale=True)
    wolf.began_with = (120, 90)
    for ship in (1, 2):
        give(fight, SetFate(ship, "escaped"))
    skip_to(fight, 3)
    assert not wolf.routed
