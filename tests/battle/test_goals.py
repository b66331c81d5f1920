"""Goals, morale, late arrivals, hidden ships and surprise."""

import pytest

from shipwright.battle.display import Pose
from shipwright.battle.gm.control import Reorder, SetHidden, SetStance
from shipwright.battle.gm.ships import Place, SetFate
from shipwright.battle.play.orders import Refused, apply
from shipwright.battle.play.outcome import verdict
from shipwright.battle.play.turns import Begin, EndTurn, RunForIt
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.scene import Goal, Side
from shipwright.rules.redmoon.movement import Move
from tests.battle.staging import end_turn, give, scened, shoot, skip_to
from tests.support import case_ship

REACH = Goal("reach", 1, (0, 5000), 100)
CAPTURE = Goal("capture", 1)


def convoy(ours=REACH, theirs=CAPTURE):
    """Gull escorts a Keelboat, and Wolf wants her."""
    named = Side("Convoy", ours), Side("The pirates", theirs)
    return scened(["gull", "bare-keelboat"], "wolf", sides=named)


def begun(fight):
    fight.round, fight.turn_order, fight.dice = 0, (), SeededDice(0)
    apply(fight, Begin())
    return fight


@pytest.mark.parametrize(("ship", "y", "winner"), [(1, 4900, 0), (1, 4899, None), (0, 5000, None)])
def test_a_ship_arrives_when_her_centre_is_inside_the_place(ship, y, winner):
    fight, *_ = convoy()
    give(fight, Place(ship, Pose(0, y, 0)))
    assert fight.winner == winner


@pytest.mark.parametrize("fate", ["struck", "crippled", "no crew"])
def test_a_prize_is_taken_though_her_escort_fights_on(fate):
    fight, *_ = convoy()
    give(fight, SetFate(1, fate))
    assert verdict(fight) == "Victory for the pirates in round 1: the goal is met."


def test_a_side_whose_goal_can_no_longer_be_met_cannot_win():
    for ours, theirs, result in (
        (REACH, CAPTURE, ("no winner", None)),
        (Goal(), CAPTURE, ("victory", 0)),
        (REACH, Goal(), ("victory", 1)),
    ):
        fight, *_ = convoy(ours, theirs)
        give(fight, SetFate(1, "sinking"))
        assert (fight.ending, fight.winner) == result


def test_the_last_side_left_wins_before_its_goal_is_met():
    fight, *_ = convoy()
    give(fight, SetFate(2, "sinking"))
    assert fight.winner == 0


def test_a_side_survives_when_its_last_round_is_over():
    fight, *_ = convoy(Goal("survive", rounds=2), Goal())
    for _ in range(5):
        end_turn(fight)
    assert not fight.finished
    end_turn(fight)
    assert (fight.ending, fight.winner, fight.round) == ("survived", 0, 2)


def test_one_who_must_reach_a_place_never_escapes():
    for goal, out in ((Goal("reach", 0, (-9000, 0), 50), None), (Goal(), "escaped")):
        fight, wolf, _ = scened("wolf", "gull", sides=(Side("", goal),), at=[(-2000, 0, 270)])
        for round_ in (1, 2, 3):
            skip_to(fight, round_)
            give(fight, Move(0, 30, oars=True))
            end_turn(fight)
        assert wolf.out == out


@pytest.mark.parametrize(
    ("loyalty", "breaks_at"), [("Low", 42), ("medium", 60), (" HIGH", 90), ("sullen", 42)]
)
def test_a_crew_breaks_by_its_loyalty(loyalty, breaks_at):
    for lost, routed in ((breaks_at - 1, False), (breaks_at, True)):  # of Wolf's 120 AV
        fight, wolf, _ = scened(case_ship("wolf", loyalty=loyalty), "gull", morale=True)
        begun(fight)
        wolf.damage = {0: lost // 3, 1: lost // 3, 2: lost - 2 * (lost // 3)}
        skip_to(fight, 3)
        assert (wolf.routed, wolf.out) == (routed, None)


@pytest.mark.parametrize("morale", [True, False])
def test_lost_hands_break_a_crew_if_morale_is_on(morale):
    fight, wolf, _ = scened("wolf", "gull", morale=morale)
    begun(fight)
    wolf.soldiers_lost = 32  # 35% of 90 is 31½
    skip_to(fight, 3)
    assert wolf.routed == morale


def test_damage_that_she_brought_to_the_fight_does_not_break_her():
    fight, wolf, _ = scened("wolf", "gull", morale=True)
    wolf.damage = {0: 30, 1: 30}
    skip_to(begun(fight), 3)
    assert not wolf.routed


@pytest.mark.parametrize("fate", ["sinking", "struck"])
def test_two_ships_lost_of_three_break_the_last_and_the_gm_can_rally_her(fate):
    fight, wolf, *_ = scened(["wolf"] * 3, "gull", morale=True)
    for ship, routed in ((1, False), (2, True)):
        give(fight if fight.vessels[0].began_with else begun(fight), SetFate(ship, fate))
        skip_to(fight, fight.round + 2)
        assert wolf.routed == routed
    give(fight, SetStance(0, "fight"))
    skip_to(fight, fight.round + 2)
    assert not wolf.routed


def test_the_log_says_why_she_runs():
    fight, wolf, _ = scened("wolf", "gull")
    assert give(fight, RunForIt("faster")) == "Wolf flees: she is faster."
    assert wolf.stance == "flee"


def test_a_side_is_in_the_fight_while_a_ship_of_it_is_yet_to_come():
    fight, gull, wolf = scened("gull", "wolf")
    wolf.arrives = 3
    skip_to(begun(fight), 2)
    assert (fight.enemies(gull), wolf.is_seen_by(0), fight.finished) == ([], False, False)
    give(fight, Place(0, fight.rules.board.pose(wolf)))
    assert "Wolf arrives." in end_turn(fight)
    assert fight.enemies(gull) == [wolf]
    assert not fight.rules.board.obstruction(fight, wolf)


def test_rounds_pass_until_the_first_ship_comes():
    fight, gull, wolf = scened("gull", "wolf")
    gull.arrives, wolf.arrives = 3, 5
    assert (begun(fight).round, fight.acting) == (3, gull)


def test_a_hidden_ship_cannot_be_fired_at_until_she_fires():
    fight, _, wolf = scened("gull", "wolf")
    give(fight, SetHidden(1, True))
    with pytest.raises(Refused, match="No such enemy is in sight"):
        shoot(fight, "light-catapult", "stone", target=1)
    end_turn(fight)
    assert "Wolf is sighted." in shoot(fight, "light-catapult", "stone", 1)
    assert not wolf.hidden


def test_a_surprised_ship_misses_the_first_round():
    fight, gull, wolf = scened("gull", "wolf")
    gull.surprised = True
    assert begun(fight).acting is wolf
    while fight.acting is wolf:
        give(fight, EndTurn(by_hand=True))
    assert fight.round == 2


def test_the_gm_can_reorder_initiative():
    fight, *_ = scened("gull", ["wolf", "wolf"])
    give(fight, Reorder(2, 2))
    end_turn(fight)
    assert (fight.turn_order, fight.turn) == ((0, 2, 1), 2)


@pytest.mark.parametrize(
    ("ship", "place", "rest_of_round", "next_round"),
    [
        (0, 4, [2, 3], [1, 2, 3, 0]),  # she has acted, and does not again
        (3, 1, [3, 2], [3, 0, 1, 2]),  # she has not, and loses no turn
        (1, 4, [2, 3], [0, 2, 3, 1]),  # she is acting, and nobody is skipped
    ],
)
def test_each_ship_has_one_turn_in_a_reordered_round(ship, place, rest_of_round, next_round):
    fight, *_ = scened("gull", ["wolf"] * 3)
    give(fight, EndTurn(by_hand=True))
    give(fight, Reorder(ship, place))
    turns = []
    while fight.round < 3:
        give(fight, EndTurn(by_hand=True))
        turns.append((fight.round, fight.turn))
    assert turns[:-1] == [(1, each) for each in rest_of_round] + [(2, each) for each in next_round]


def test_a_hidden_ship_gives_way_in_a_tie_so_that_no_second_roll_betrays_her():
    fight, lurker, _ = scened("gull", "gull")
    fight.round, fight.turn_order, lurker.hidden = 0, (), True
    give(fight, Begin(), 10, 10)
    assert fight.turn_order == (1, 0)
