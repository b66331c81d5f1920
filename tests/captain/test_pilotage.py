"""Steering among terrain and in weather."""

import pytest

from benchmarks.coasts import sail, voyage
from shipwright.battle.state.scene import Terrain
from shipwright.storage.encounters import parse_encounter
from tests.captain.scenes import BOTH, bystander, encounter, played, reach, ship, wall

ARMS = tuple((x, y) for x in (-50, -100, -150) for y in (-200, 200))
BAY = Terrain("island", wall("island", 200).spots + ARMS, 50, height=5)  # open to the west


def rolled_for_a_reef(fight):
    return any(each.id == "check.shoal" or each.facts.get("to") == "shoal" for each in fight.events)


@BOTH
@pytest.mark.parametrize("name", ["gull", "kestrel"])
def test_it_finds_its_way_out_of_a_bay_that_faces_away_from_its_mark(rules, name):
    ships = ship(name, 0, at=(-160, 0), heading=90), bystander()
    assert played(encounter(rules, *ships, goals=[reach(300, 0)], terrain=[BAY])).ending == "goal"


@BOTH
def test_it_goes_round_a_reef_that_a_keelboat_crosses(rules):
    def voyage(name, terrain):
        ships = ship(name, 0, at=(-240, 0), heading=90), bystander()
        return played(encounter(rules, *ships, goals=[reach(300, 0)], terrain=terrain, wind=90))

    reef = [wall("reef", 50)]
    gull = voyage("gull", reef)
    assert gull.ending == "goal"
    assert not rolled_for_a_reef(gull)
    assert voyage("otter", reef).round == voyage("otter", []).round


@BOTH
def test_it_crosses_a_reef_when_there_is_no_way_round(rules):
    ships = ship("red-tithe", 0, at=(-240, 0), heading=90), bystander()
    fight = played(encounter(rules, *ships, goals=[reach(300, 0)], terrain=[wall("reef", 3000)]))
    assert fight.ending == "goal"
    assert rolled_for_a_reef(fight)


@BOTH
def test_enemies_with_an_island_between_them_come_to_blows(rules):
    duel = encounter(rules, ship("gull", 0), ship("wolf", 1), terrain=[wall("island", 200)])
    assert {played(duel, seed).ending for seed in range(3)} == {"victory"}


@BOTH
@pytest.mark.parametrize("weather", ["fog", "night", "calm", "gale"])
def test_a_duel_is_fought_out_in_any_weather(rules, weather):
    duel = encounter(rules, ship("gull", 0), ship("merchant", 1), weather=weather)
    assert {played(duel, seed).ending for seed in range(2)} == {"victory"}


@BOTH
@pytest.mark.parametrize("seed", [0, 1, 112])  # the last has a shore too close to turn beside
def test_a_ship_reaches_its_mark_on_a_random_coast(rules, seed):
    assert sail(voyage(rules, seed), seed).ending == "goal"


@pytest.mark.parametrize("wind", [0, 135, 270])
def test_a_ship_rounds_a_large_island_in_any_wind(wind):
    ships = ship("gull", 0, at=(-400, 0), heading=90), bystander()
    island = Terrain("island", ((0, 0),), 250)
    plan = encounter("redmoon", *ships, goals=[reach(400, 0)], terrain=[island], wind=wind)
    assert played(plan).ending == "goal"


def test_ships_thousands_of_hexes_apart_in_fog_take_their_turns():
    ships = ship("kestrel", 0, at=(0, 0)), ship("kestrel", 1, at=(-2_700_000, 0))
    plan = encounter("cimmerian", *ships, terrain=[Terrain("fog", ((0, 0),), 2_700_000)])
    assert played(plan, rounds=3).round == 4


@BOTH
def test_a_mark_that_land_shuts_off_does_not_stall_it(rules):
    ships = ship("gull", 0, at=(-400, 0)), bystander()
    island = Terrain("island", ((0, 0),), 200)
    assert (
        played(encounter(rules, *ships, goals=[reach(0, 0)], terrain=[island]), rounds=6).round == 7
    )


@pytest.mark.parametrize("obstacle", ["tidewarden", "harbour-fort"])
def test_a_ship_goes_round_a_fort_or_an_anchored_ship(obstacle):
    plan = parse_encounter(f"""
        rules = "redmoon"
        wind = 90
        [[sides]]
        goal = {{ type = "reach", ship = "Wolf", at = [300, 0], radius = 60 }}
        ships = [
            {{ design = "wolf", at = [-200, 0], heading = 90 }},
            {{ design = "{obstacle}", at = [0, 0], heading = 0, stance = "hold", anchored = true }},
        ]
        [[sides]]
        ships = [{{ design = "minnow", at = [0, 9000], stance = "hold" }}]
    """)
    assert played(plan, rounds=30).ending == "goal"
