"""Captures, late goals, escapes, and ending a fight by an order."""

from dataclasses import replace

import pytest

from shipwright.battle.captain import next_order, play_out
from shipwright.battle.gm.control import Reorder, SetStance
from shipwright.battle.gm.ships import SetFate
from shipwright.battle.play.escape import LetGo, out_of_reach
from shipwright.battle.play.goals import last_round
from shipwright.battle.play.orders import Refused
from shipwright.battle.play.outcome import verdict
from shipwright.battle.play.turns import Begin, EndFight, EndTurn, FightOn
from shipwright.battle.state.dice import SeededDice, secret_seed
from shipwright.battle.state.scene import Goal, Side
from shipwright.storage.battles import battle_text, parse_battle
from tests.battle.staging import battle_of, end_turn, give, scened, shoot
from tests.battle.test_goals import begun


def rivals():
    """Two sides want the third's Keelboat, which lies nearer to the first."""
    sides = (Side("", Goal("capture", 2)),) * 2
    at = [(-200, 0, 90), (300, 0, 270), (0, 0, 0)]
    return scened("gull", "gull", "bare-keelboat", sides=sides, at=at)


@pytest.mark.parametrize(
    ("dice", "captor"), [((1,), 0), ((18, 1, 1, 1, 1, 1), 1)], ids=["miss", "hit"]
)
def test_a_prize_goes_to_the_side_that_last_harmed_her_or_else_the_nearest(dice, captor):
    fight, *_ = rivals()
    end_turn(fight)
    shoot(fight, "light-catapult", "stone", *dice, target=2)
    give(fight, SetFate(2, "struck"))
    assert (fight.ending, fight.winner) == ("goal", captor)


def test_a_prize_goes_to_her_boarder_before_anyone_else():
    fight, _, boarder, prize = rivals()
    prize.harmed_by, prize.locked_with, boarder.locked_with = 0, 1, 2
    give(fight, SetFate(2, "struck"))
    assert fight.winner == 1


@pytest.mark.parametrize(("arrives", "winner"), [(8, None), (9, 0)])
def test_a_ship_due_after_the_last_round_cannot_survive(arrives, winner):
    sides = Side(), Side("", Goal("survive", rounds=8))
    fight, _, _, relief = scened("gull", ["wolf", "wolf"], sides=sides)
    relief.arrives = arrives
    give(begun(fight), SetFate(1, "sinking"))
    assert fight.winner == winner


def test_a_late_goal_or_arrival_extends_the_round_limit():
    fight, _, wolf = scened("gull", "wolf", sides=(Side("", Goal("survive", rounds=150)),))
    while not fight.finished:
        end_turn(fight)
    assert (fight.ending, fight.round) == ("survived", 150)
    wolf.arrives = 120
    assert last_round(fight) == 219


def test_a_goal_may_name_the_one_enemy_to_defeat():
    fight, *_ = scened("gull", ["wolf"] * 3, sides=(Side("", Goal("defeat", 2)),))
    give(fight, SetFate(1, "sinking"))
    assert not fight.finished
    give(fight, SetFate(2, "struck"))
    assert (fight.ending, fight.winner) == ("goal", 0)


def chase(feet, weather="fog", **scene):
    """Two ships of one speed, the second fleeing, after her first turn."""
    at = [(0, 0, 90), (feet, 0, 90)]
    fight, _, quarry = scened("gull", "gull", weather=weather, at=at, **scene)
    quarry.stance, quarry.gap = "flee", 1
    return fight, quarry


@pytest.mark.parametrize(
    ("feet", "weather", "is_clear"),
    [(500, "fog", True), (250, "fog", False), (500, "clear", False), (2500, "clear", True)],
)
def test_a_fleeing_ship_is_let_go_once_nobody_can_hit_her(feet, weather, is_clear):
    fight, quarry = chase(feet, weather)
    assert out_of_reach(fight) == [quarry] * is_clear
    assert (next_order(fight) == LetGo(1)) == is_clear


def test_a_slower_ship_can_still_be_caught():
    fight, quarry = chase(500)
    quarry.damage = {0: quarry.spec.av[0]}
    assert not out_of_reach(fight)


def test_the_computer_leaves_it_to_a_person_who_runs_another_pursuer():
    at = [(0, 0, 90), (0, 100, 90), (500, 0, 90)]
    fight, *_, quarry = scened(["gull", "gull"], "gull", weather="fog", at=at)
    quarry.stance, quarry.gap = "flee", 1
    assert next_order(fight, by_people={1}) != LetGo(2)
    assert next_order(fight, by_people={0, 1}) == LetGo(2)  # it is standing in for that person


def test_only_a_fleeing_ship_with_no_goal_to_meet_can_be_let_go():
    fight, _ = chase(500, sides=(Side(), Side("", Goal("survive", rounds=9))))
    with pytest.raises(Refused, match="has a goal to meet"):
        give(fight, LetGo(1))
    with pytest.raises(Refused, match="is not fleeing"):
        give(scened("gull", "wolf")[0], LetGo(1))


def test_a_chase_into_fog_ends_at_once():
    fight, quarry = chase(500)
    fight = replace(fight, dice=SeededDice(0))
    play_out(fight)
    assert (quarry.out, fight.winner, fight.round) == ("escaped", 0, 1)


@pytest.mark.parametrize(
    ("order", "result"),
    [
        (LetGo(1), "Victory for Gull in round 1."),
        (EndFight(), "The fight was ended in round 1, with no winner."),
        (EndFight(1), "Victory for Wolf in round 1, where the fight was ended."),
    ],
)
def test_an_ending_by_order_is_saved_and_undone_like_any_other(order, result):
    battle = battle_of("gull", "wolf")
    for each in (Begin(), SetStance(1, "flee"), Reorder(0, 1)):
        battle.give(each)
    while battle.fight.turn:
        battle.give(EndTurn(by_hand=True))
    battle.give(order)
    battle = parse_battle(battle_text(battle), "saved")
    assert verdict(battle.fight) == battle.events[-1].text == result
    battle.undo()
    assert not battle.fight.finished


def test_a_persons_ship_fights_on_when_her_crew_breaks():
    fight, gull, _ = scened("gull", "wolf", morale=True)
    gull.routed, gull.stance = True, "plunder"
    assert next_order(fight) != FightOn()
    give(fight, next_order(fight, by_people={0}))
    assert (gull.routed, gull.out, gull.stance) == (False, None, "plunder")


def test_every_bit_of_a_secret_seed_is_saved_and_changes_the_dice():
    assert max(secret_seed().bit_length() for _ in range(40)) == 128
    logs = set()
    for seed in (5, 2**64 + 5, 2**127 + 5):
        battle = battle_of("gull", "wolf", seed=seed)
        saved = parse_battle(battle_text(battle), "saved")
        battle.play_out(), saved.play_out()
        assert (saved.seed, saved.log_text()) == (seed, battle.log_text())
        logs.add(battle.log_text())
    assert len(logs) == 3
