"""What she fires, at whom, and how she moves to do it."""

from dataclasses import replace

import pytest

from benchmarks.rivals.habits import HABITS, habit_share, play_with_habit
from shipwright.battle.captain import best_shots, next_order
from shipwright.battle.play.orders import apply
from shipwright.battle.play.volley import Volley
from shipwright.battle.state.scene import Goal, Side
from shipwright.design.choices.design import Design
from shipwright.rules.cimmerian.movement import Move
from tests.battle.staging import scened, staged
from tests.captain.scenes import BOTH, deployed, encounter, orders, played, ship

WARSHIP = Design.model_validate(
    {
        "hull": "warship",
        "weapons": 4 * [{"type": "light-catapult", "position": "fore"}],
        "ammo": [
            {"weapon": "light-catapult", "type": "stone", "shots": 100},
            {"weapon": "light-catapult", "type": "fire", "shots": 100},
        ],
    }
)


def test_more_kinds_of_shot_never_make_the_computer_worse():
    mirror = encounter("redmoon", ship(WARSHIP, 0), ship(WARSHIP, 1))
    assert habit_share(HABITS["redmoon"]["always load fire"], mirror, 50) <= 0.56


@BOTH
def test_every_habit_fights_to_a_finish(rules):
    duel = encounter(rules, ship("kestrel", 0), ship("gull", 1))
    for habit in HABITS[rules].values():
        play_with_habit(fight := deployed(duel), habit, side=1)
        assert fight.winner is not None


def test_it_loads_fire_for_a_long_fight_and_stone_for_the_last_blow():
    duel = encounter("redmoon", ship(WARSHIP, 0), ship(WARSHIP, 1))
    for damage, kind in ((0, "fire"), (120, "stone")):  # of sections of 125
        fight = played(duel, rounds=0)
        (enemy,) = fight.enemies(fight.acting)
        enemy.damage = dict.fromkeys(range(4), damage)
        assert {shot.ammo for shot in next_order(fight).shots} == {kind}


@BOTH
def test_harmless_ships_draw_no_fire_while_a_dangerous_one_is_in_reach(rules):
    minnows = [ship("minnow", 1, stance="hold", at=(-30, 60 * row)) for row in (-1, 0, 1)]
    gulls = (
        ship("gull", 0, at=(-120, 0), stance="hold"),
        ship("gull", 1, at=(100, 0), stance="hold"),
    )
    targets = set()
    for seed in range(5):
        fight = deployed(encounter(rules, *gulls, *minnows), seed)
        for vessel, order in orders(fight, rounds=4):
            if isinstance(order, Volley) and not vessel.side and not fight.vessels[1].out:
                targets.add(order.target)
    assert targets == {1}


def test_of_two_like_hulls_it_fires_at_the_better_armed():
    meek = ship("gull", 1).design
    meek = meek.changed(weapons=meek.weapons[:1])
    ships = ship("kestrel", 0, at=(0, 0)), ship(meek, 1, at=(200, 0)), ship("gull", 1, at=(0, 250))
    fight = deployed(encounter("redmoon", *ships))
    fight.round, fight.turn_order = 1, (0, 1, 2)
    assert next_order(fight).target == 2


def test_it_never_lies_still_under_fire_because_its_best_routes_are_blocked():
    duel = encounter("cimmerian", ship("swift", 0), ship("herring", 1))
    idle_turns = 0
    for seed in range(40):
        fight = deployed(duel, seed)
        for vessel, order in orders(fight):
            is_under_fire = fight.rules.board.distance(*fight.vessels) <= vessel.spec.reach
            is_loaded = vessel.name == "Swift" and vessel.ready_guns(fight.round)
            if order == Move("") and is_loaded and is_under_fire:
                apply(trial := fight.fork(fight.dice), order)
                idle_turns += not (vessel.hands_used or isinstance(next_order(trial), Volley))
    assert idle_turns == 0


def test_hemmed_in_ahead_it_turns_and_goes_round():
    poses = [(0, 0, 90), (1, 0, 90), (0.5, -0.9, 90), (20, 0, 270)]
    fight, gull, *_ = scened(["gull", "gull", "gull"], "gull", rules="cimmerian", at=poses)
    gull.boost, gull.maneuvers = 0, 1
    while not gull.moved:
        apply(fight, next_order(fight))
    assert fight.rules.board.pose(gull).x >= 2


def test_a_ship_with_only_ballistae_makes_for_the_catapults_dead_zone():
    archer = ship("stormcrow", 0).design.changed(soldiers=0, ram=False, armor=3)
    duel = encounter("redmoon", ship(archer, 0), ship("wolf", 1, stance="hold"), close=True)
    fight = played(replace(duel, wind=90), rounds=3)
    assert fight.rules.board.distance(*fight.vessels) < 100


def test_it_keeps_away_from_a_ship_that_would_carry_it():
    fight = played(
        encounter("redmoon", ship("red-tithe", 0), ship("tidewarden", 1, stance="hold")), rounds=6
    )
    assert fight.rules.board.distance(*fight.vessels) > 100


def test_an_airship_stays_out_of_reach_of_boarders():
    duel = encounter("cimmerian", ship("kestrel", 0), ship("stormcrow", 1))
    for seed in range(10):
        for _ in orders(fight := deployed(duel, seed)):
            kestrel, stormcrow = fight.vessels
            assert kestrel.level or kestrel.leaks or stormcrow.strength < 1.3 * kestrel.strength


def test_an_airship_that_cannot_fire_down_stays_low_enough_to_fire():
    fight = deployed(
        encounter("cimmerian", ship("swift", 0), ship("merchant", 1, stance="hold")), 3
    )
    assert any(isinstance(order, Volley) and not vessel.side for vessel, order in orders(fight, 3))


def test_it_does_not_turn_away_when_no_range_is_better_than_another():
    fight = played(encounter("redmoon", ship("wolf", 0), ship("wolf", 1)), rounds=1)
    assert fight.rules.board.distance(*fight.vessels) < 370  # from 400, at 30 ft a round each


@BOTH
def test_it_chooses_without_the_dice_and_changes_nothing(rules):
    fight, *_ = staged(["gull", "wolf"], ["kestrel", "red-tithe"], rules=rules)
    for _, order in orders(fight, rounds=3):
        blind = fight.fork(dice=None)
        assert next_order(blind) == order
        assert blind == fight


@pytest.mark.parametrize(("goal", "burns"), [(Goal(), True), (Goal("capture", 1), False)])
def test_a_persons_default_volley_sets_no_fire_in_a_ship_that_it_must_capture(goal, burns):
    sides = Side("", goal), Side()
    fight, _, wolf = scened("gull", "wolf", sides=sides, at=[(0, 0, 0), (300, 0, 0)])
    shots = best_shots(fight, wolf)
    assert shots
    assert any(shot.ammo == "fire" for shot in shots) is burns
