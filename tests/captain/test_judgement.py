"""Choices in which a simple habit once did better than the computer, and searching."""

import pytest

from shipwright.battle.captain import best_shots, is_wanted_afloat, next_order
from shipwright.battle.captain.places import away_from
from shipwright.battle.play.orders import apply
from shipwright.battle.play.turns import EndTurn
from tests.captain.scenes import BOTH, deployed, encounter, orders, played, ship


def first_turn(plan):
    fight = deployed(plan)
    fight.round, fight.turn_order = 1, tuple(range(len(fight.vessels)))
    return fight


@pytest.mark.parametrize(("target", "aim"), [("herring", "crew"), ("wolf", "hull")])
def test_it_aims_at_a_crew_only_if_that_is_small(target, aim):
    ships = ship("herring", 0, at=(0, 0), heading=90), ship(target, 1, at=(90, 0))
    fight = first_turn(encounter("cimmerian", *ships))
    assert [shot.aim for shot in best_shots(fight, fight.vessels[1], by_hand=3)] == [aim]


def test_it_does_not_stop_where_an_equal_enemy_is_sure_of_the_first_shot():
    fight = first_turn(encounter("cimmerian", ship("swift", 0), ship("swift", 1)))
    while (order := next_order(fight)) != EndTurn():
        apply(fight, order)
    assert fight.rules.board.distance(*fight.vessels) > 8 + 5  # its range and its Movement


@pytest.mark.parametrize(("enemy", "is_spared"), [("herring", True), ("kestrel", False)])
def test_a_plunderer_spares_a_prize_only_when_it_is_well_ahead(enemy, is_spared):
    fight = first_turn(encounter("cimmerian", ship("kestrel", 0, stance="plunder"), ship(enemy, 1)))
    assert is_wanted_afloat(fight, fight.vessels[1]) == is_spared


def test_it_runs_past_a_small_enemy_to_get_away_from_a_large_one():
    enemies = ship("swift", 1, at=(90, -60)), ship("ember", 1, at=(-330, 0))
    fight = first_turn(encounter("cimmerian", ship("kestrel", 0, at=(0, 0), heading=90), *enemies))
    assert away_from(fight, fight.acting, fight.vessels[1:])[0] > 0


@BOTH
def test_a_search_is_the_same_wherever_the_hidden_ship_is(rules):
    def search(place):
        lurker = ship("minnow", 1, at=place, hidden=True, stance="hold")
        fight = deployed(encounter(rules, ship("gull", 0, at=(0, 0)), lurker, wind=0))
        return [order for vessel, order in orders(fight, rounds=8) if vessel.side == 0]

    assert search((3000, 0)) == search((-900, 2000))


@BOTH
def test_a_search_finds_a_hidden_ship_that_lies_still_and_cannot_fire(rules):
    lurker = ship("minnow", 1, hidden=True, stance="hold")
    assert played(encounter(rules, ship("wolf", 0), lurker)).winner == 0


@BOTH
def test_two_hidden_ships_find_each_other(rules):
    ships = ship("kestrel", 0, hidden=True), ship("merchant", 1, hidden=True)
    assert played(encounter(rules, *ships)).ending == "victory"


def test_a_hidden_ship_lies_in_wait_for_an_enemy_that_is_coming():
    lurker = ship("herring", 0, at=(0, 0), hidden=True)
    fight = first_turn(encounter("cimmerian", lurker, ship("gull", 1, at=(420, 0), heading=270)))
    start = fight.rules.board.pose(fight.acting)[:2]
    while fight.turn == 0:
        apply(fight, next_order(fight))
    assert fight.rules.board.pose(fight.vessels[0])[:2] == start


def test_a_plunderer_does_not_spare_a_broken_crew_while_an_equal_enemy_fights_on():
    enemies = ship("magpie", 1), ship("resolute", 1)
    fight = first_turn(encounter("redmoon", ship("resolute", 0, stance="plunder"), *enemies))
    for enemy in fight.vessels[1:]:
        enemy.routed = enemy.name == "Magpie"
    assert not is_wanted_afloat(fight, fight.vessels[1])
