"""What holds under either rule set."""

from dataclasses import replace

import pytest

from shipwright.battle.captain import play_out
from shipwright.battle.display import Pose
from shipwright.battle.encounter import Entrant
from shipwright.battle.gm.control import DecideBoarding
from shipwright.battle.gm.ships import Adjust, Place, Reinforce, SetFate
from shipwright.battle.history import Battle
from shipwright.battle.play.orders import Refused, apply
from shipwright.battle.play.turns import Begin, EndTurn, Strike
from shipwright.battle.play.volley import Volley
from shipwright.battle.records import condition_of
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.dice import ScriptedDice, SeededDice
from shipwright.core.errors import ShipwrightError
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.registry import deployment_of
from tests.battle.staging import battle_of, end_turn, give, setup, shoot, skip_to, staged
from tests.support import case_ship, house_catalog

BOTH = pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
SCORPION_STONES = {"weapon": "scorpion", "type": "stone", "shots": 20}


def begun(*sides, seed=1, **options):
    battle = battle_of(*sides, seed=seed, **options)
    battle.give(Begin())
    return battle


def stone(gun, target=1):
    return Volley(target, (Shot(gun, "stone"),))


def test_initiative_is_rolled_once_and_ties_roll_again():
    fight = setup("gull", ["wolf", "wolf"]).deploy(SeededDice(0))
    give(fight, Begin(), 2, 5, 20, 1, 5)
    assert fight.turn_order == (2, 1, 0)


@pytest.mark.parametrize(("close", "feet"), [(False, 400), (True, 150)])
def test_the_sides_start_bows_inward(close, feet):
    fight, gull, wolf = staged("gull", "wolf", close=close)
    assert (fight.rules.board.distance(gull, wolf), gull.heading, wolf.heading) == (feet, 2, 6)


@BOTH
def test_forty_ships_on_five_sides_start_clear_of_each_other(rules):
    fight, *vessels = staged(*[["leviathan"] * 8] * 5, rules=rules, close=True)
    assert not any(fight.rules.board.obstruction(fight, vessel) for vessel in vessels)
    with pytest.raises(ShipwrightError, match="limit of 40"):
        setup(["gull"] * 40, "wolf")


def test_copies_of_a_design_have_their_own_names_and_damage():
    fight, _, first, second = staged("gull", ["wolf", "wolf"])
    shoot(fight, "light-catapult", "stone", 10, 1, 1, 1, 1, 1, target=2)
    assert [(each.name, each.damage) for each in (first, second)] == [
        ("Wolf", {}),
        ("Wolf 2", {0: 4}),
    ]


def test_weapons_cannot_need_more_hands_than_are_left_after_the_helm():
    fight, gull, _ = staged("gull", "wolf")
    gull.crew_lost = 16
    shoot(fight, "light-catapult", "stone", 1)
    with pytest.raises(Refused, match="hands"):
        shoot(fight, "light-catapult", "stone")
    shoot(fight, "ballista", "bolt", 1)


def test_with_too_few_for_the_helm_she_neither_moves_nor_fires():
    fight, kestrel, _ = staged("kestrel", "wolf", rules="redmoon")
    kestrel.crew_lost = 29
    assert "to steer" in Move(0, 30).refusal(fight)
    assert Volley(1, (Shot(0, "bolt"),)).refusal(fight)


def test_shots_are_counted():
    fight, gull, _ = staged("gull", "wolf")
    gull.spent["light-catapult/stone"] = 39
    assert "1 shot of Stone left" in Volley(1, (Shot(0, "stone"), Shot(1, "stone"))).refusal(fight)


def test_the_quick_boarding_fight():
    fight, wolf, gull = staged("wolf", "gull")
    give(fight, Board(1, by_hand=True), 5)
    end_turn(fight, 9, 8)  # Wolf fails and fells 9; Gull succeeds and fells 4
    assert (gull.crew, wolf.soldiers, wolf.crew, gull.out) == (11, 36, 50, None)
    end_turn(fight)
    end_turn(fight, 9, 7)  # 8 and 1
    assert (gull.crew, wolf.soldiers, gull.out, fight.winner) == (3, 35, "struck", 0)


def test_the_stronger_side_of_a_boarding_does_not_strike_at_half_its_strength():
    fight, wolf, gull = staged("wolf", "gull")
    give(fight, Board(1, by_hand=True), 5)
    wolf.soldiers_lost, wolf.crew_lost = 40, 20  # 30 of her first 90
    end_turn(fight, 1, 1)
    assert (wolf.strength, gull.strength, wolf.out, gull.out) == (28, 17, None, None)


def test_a_fork_has_dice_and_ships_of_its_own():
    fight, _, wolf = staged("gull", "wolf")
    fork = fight.fork(ScriptedDice([10, 1, 1, 1, 1, 1]))
    apply(fork, stone(0))
    assert (fork.vessels[1].damage, wolf.damage, fight.rolled) == ({0: 4}, {}, {"0/wind": 1})


def test_no_dice_depend_on_the_words_for_them():
    fight, gull, _ = staged("gull", "wolf")
    assert fight.occasion(gull, "attack", gull.spec.guns[2]) == "1/0/0/attack/2/1"


@pytest.mark.parametrize(("result", "outs"), [("wins", [None, "struck"]), ("parted", [None, None])])
def test_the_gm_can_decide_a_boarding(result, outs):
    fight, wolf, gull = staged("wolf", "gull")
    give(fight, Board(1, by_hand=True), 5)
    give(fight, DecideBoarding(0, result))
    assert ([wolf.out, gull.out], wolf.locked_with) == (outs, None)


def test_three_turns_of_running_beyond_reach_are_an_escape():
    fight, wolf, _ = staged("wolf", "gull")
    give(fight, Place(0, Pose(-1325, 0, 270)))
    outs = []
    for round_ in (1, 2, 3):
        skip_to(fight, round_)
        give(fight, Move(0, 30, oars=True))
        end_turn(fight)
        outs.append(wolf.out)
    assert (outs, fight.winner) == ([None, None, "escaped"], 1)


def test_the_last_side_in_wins():
    fight, *_ = staged("gull", "wolf", "wolf")
    give(fight, Strike())
    assert (fight.finished, fight.turn) == (False, 1)
    give(fight, Strike())
    assert (fight.winner, fight.ending) == (2, "victory")
    with pytest.raises(Refused, match="over"):
        give(fight, EndTurn())


def test_the_round_limit_is_a_draw():
    fight, *_ = staged("gull", "wolf", catalog=house_catalog("[battles]\nround_limit = 2"))
    for _ in range(4):
        end_turn(fight)
    assert (fight.ending, fight.winner, fight.round) == ("round limit", None, 2)


@BOTH
@pytest.mark.parametrize("seed", range(5))
def test_two_unarmed_rowboats_come_to_an_end(rules, seed):
    fight = setup("bare-rowboat", "bare-rowboat", rules=rules).deploy(SeededDice(seed))
    play_out(fight)
    assert fight.finished
    assert fight.round < 100


def test_two_motionless_catapult_ships_too_close_to_fire_draw_at_once():
    catalog = house_catalog("[hulls.longship.redmoon]\nspeed = 0")
    fight, *_ = staged("wolf", "wolf", catalog=catalog)
    give(fight, Place(1, Pose(-200, 60, 90)))
    fight.dice = SeededDice(0)
    play_out(fight)
    assert (fight.ending, fight.round) == ("stalemate", 1)


def test_a_refused_order_changes_nothing():
    battle = begun("gull", "wolf")
    before = battle.fight, len(battle.steps)
    with pytest.raises(Refused, match="is not an enemy"):
        battle.give(stone(0, battle.fight.turn))
    assert (battle.fight, len(battle.steps)) == before


def test_undo_cannot_reroll_even_by_doing_something_else_first():
    battle = begun("gull", "wolf")
    assert battle.fight.turn == 0
    first = battle.give(stone(0))[0]
    battle.undo()
    battle.give(stone(1))
    assert battle.give(stone(0))[0] == first


def test_undo_and_redo_walk_through_the_whole_fight():
    battle = begun("kestrel", "merchant")
    battle.play_out()
    log, steps = battle.log_text(), len(battle.steps)
    for _ in range(steps):
        battle.undo()
    assert (battle.events, [condition_of(each) for each in battle.fight.vessels]) == ([], [{}, {}])
    for _ in range(steps):
        battle.redo()
    assert battle.log_text() == log


def test_seeded_dice_are_fair():
    fight, gull, _ = staged("gull", "wolf")
    faces = [fight.die(gull, "initiative", 20) for _ in range(20_000)]
    assert all(850 < faces.count(face) < 1150 for face in range(1, 21))


@BOTH
def test_a_fight_without_a_log_is_the_same_fight(rules):
    ships = setup(["gull", "kestrel"], ["merchant", "wolf"], rules=rules)
    battle, fight = Battle.start(ships.deploy(SeededDice(7)), 7), ships.deploy(SeededDice(7))
    battle.play_out()
    play_out(fight)
    assert (fight, fight.vessels) == (battle.fight, battle.fight.vessels)


@BOTH
def test_the_gm_brings_ships_in_and_takes_them_out(rules):
    battle = begun("gull", "wolf", rules=rules)
    battle.give(SetFate(1, "removed"))
    assert battle.fight.winner == 0
    battle.give(Reinforce(Entrant(case_ship("wolf").design, 1)))
    assert (battle.fight.finished, sorted(battle.fight.turn_order)) == (False, [0, 1, 2])
    battle.give(Adjust(2, "crew_lost", 50))
    assert (battle.fight.vessels[2].out, battle.fight.winner) == ("no crew", 0)


@BOTH
def test_a_ship_carries_her_condition_into_the_next_fight(rules):
    first = setup("leviathan", "red-tithe", rules=rules)
    fight = first.deploy(SeededDice(3))
    play_out(fight)
    condition = condition_of(fight.in_play[0])
    damaged = Entrant(fight.in_play[0].spec.ship.design, 0, condition=condition)
    again = replace(first.encounter, entrants=(damaged, first.encounter.entrants[1]))
    assert condition
    assert condition_of(deployment_of(again).deploy(SeededDice(0)).vessels[0]) == condition


def test_a_reinforcement_with_a_part_that_the_fight_lacks_says_so():
    battle, armed = begun("gull", "wolf"), case_ship("wolf", weapons=[{"type": "cannon"}])
    battle.give(Reinforce(Entrant(armed.design, 1)))
    assert '"cannon"' in battle.log_text()


def test_a_name_with_braces_or_markup_is_logged_as_typed():
    name = "R&D <b>{ship}</b> {0"
    battle = begun(case_ship("red-tithe", name=name), case_ship("wolf", name=name), close=True)
    battle.play_out()
    assert f"{name} 2" in battle.log_text()
