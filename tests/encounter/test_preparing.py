"""Editing an encounter, laying it out, and scattering its terrain."""

from dataclasses import replace
from itertools import combinations
from math import dist

import pytest

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import (
    with_ship,
    with_ships,
    with_side,
    with_stand_in,
    with_terrain,
    without_ships,
)
from shipwright.battle.encounter.grid import ROW, measure_distance
from shipwright.battle.encounter.parts import ChartPart, Circle, rescale, with_circle
from shipwright.battle.encounter.scatter import scatter_terrain
from shipwright.battle.state.scene import Goal, Terrain
from shipwright.core.errors import ShipwrightError
from shipwright.rules.cimmerian.view import BOARD as HEXES
from shipwright.rules.redmoon.view import BOARD as FEET
from shipwright.rules.registry import RULE_SETS, deployment_of, encounter_of, start_battle
from shipwright.storage.encounters import encounter_text, parse_encounter
from tests.encounter.support import narrows
from tests.support import case_design, case_ship


def poses(encounter):
    fight = start_battle(encounter, 1).fight
    return [fight.rules.board.pose(vessel) for vessel in fight.vessels]


def test_goals_and_escorts_follow_their_ship_through_the_order_of_ships():
    encounter = with_ships(with_ship(narrows(), 0, side=1), [Entrant(case_design("kestrel"))])
    names = [each.design.name for each in encounter.entrants]
    assert names == ["Patient Margin", "Kestrel", "Gull", "Wolf", "Wolf"]
    assert (encounter.scene.goal(0).ship, encounter.scene.goal(1).ship) == (0, 0)
    assert encounter.entrants[2].escorts == 0


def test_taking_out_the_prize_drops_what_pointed_at_her():
    encounter = without_ships(narrows(), [1])
    assert (encounter.scene.goal(0), encounter.scene.goal(1)) == (Goal(), Goal())
    assert encounter.entrants[0].escorts is None


def test_a_stand_in_keeps_the_place_the_stance_and_the_goal():
    encounter = with_stand_in(narrows(), 1, Entrant(case_design("kestrel"), side=5))
    ship = encounter.entrants[1]
    assert (ship.design.name, ship.side, ship.at, ship.stance) == (
        "Kestrel",
        0,
        (-300, 120),
        "flee",
    )
    assert encounter.scene.goal(1) == Goal("capture", 1)


def test_a_fleet_ship_is_never_in_it_twice():
    hers = Entrant(case_design("gull"), 1, "Tern", tag="t")
    encounter = with_ships(with_ships(narrows(), [hers]), [replace(hers, side=0, name="Petrel")])
    assert [(each.name, each.side) for each in encounter.entrants if each.tag] == [("Petrel", 1)]
    assert [each.tag for each in with_stand_in(encounter, 0, hers).entrants] == ["t", "", "", ""]


def test_resized_terrain_keeps_its_shape():
    encounter = with_terrain(narrows(), [Terrain("reef", ((0, 0), (20, 0)), 10)])
    moved = with_circle(encounter, ChartPart("terrain"), Circle((100, 50), 40), FEET)
    assert moved.scene.terrain == (Terrain("reef", ((80, 50), (120, 50)), 20),)


def test_a_chart_can_be_redrawn_in_another_unit():
    encounter = rescale(narrows(), FEET, HEXES)  # 40 ft to a hex
    assert encounter.scene.terrain == (Terrain("island", ((0, -6 * ROW),), 2),)
    assert (encounter.scene.goal(0).at, encounter.entrants[1].at) == ((22, 0), (-7.5, 3))


@pytest.mark.parametrize("kind", ["mark", "terrain"])
def test_what_is_dragged_over_hexes_is_in_the_same_place_when_reopened(kind):
    encounter = replace(rescale(narrows(), FEET, HEXES), rules="cimmerian")
    encounter = with_circle(encounter, ChartPart(kind), Circle((3.3, 4.1), 2), HEXES)
    assert parse_encounter(encounter_text(encounter)).scene == encounter.scene


def test_placing_one_ship_moves_no_other_and_the_usual_start_keeps_off_land():
    encounter = encounter_of([[case_ship("gull")] * 3, [case_ship("wolf")]])
    before, after = poses(encounter), poses(with_ship(encounter, 0, at=(0, 900), heading=0))
    assert (after[0][:3], after[1:]) == ((0, 900, 0), before[1:])
    island = Terrain("island", (before[0][:2],), 100)
    assert not any(island.contains(pose[:2]) for pose in poses(with_terrain(encounter, [island])))


def test_a_chosen_wind_holds_only_where_the_rules_have_one():
    assert {start_battle(narrows(), seed).fight.wind for seed in range(5)} == {90}
    airships = encounter_of([[case_ship("kestrel")], [case_ship("merchant")]])
    assert start_battle(replace(airships, wind=90), 1).fight.wind is None


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda old: without_ships(old, [2, 3]), "two sides"),
        (lambda old: with_ship(old, 0, at=(0, -200)), '"Gull" cannot start'),
        (lambda old: with_ship(old, 3, at=(0, -200)), '"Wolf 2" cannot start'),
        (lambda old: with_ship(old, 0, at=(-300, 120)), "Patient Margin is in the way"),
        (lambda old: with_ship(old, 0, escorts=2), '"Gull" can escort only'),
        (lambda old: with_side(old, 1, goal=Goal("capture")), '"Pirates" needs a ship'),
        (lambda old: with_side(old, 1, goal=Goal("capture", 2)), "which is on that side"),
        (lambda old: with_side(old, 0, goal=Goal("survive", 2, rounds=3)), "on another side"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(change, said):
    with pytest.raises(ShipwrightError, match=said):
        start_battle(change(narrows()), 1)


def test_a_latecomer_may_be_placed_where_another_starts():
    assert not deployment_of(with_ship(narrows(), 3, at=(-300, 120))).faults


def test_a_level_that_she_cannot_fly_at_is_remarked_on():
    remarks = deployment_of(with_ship(narrows(), 0, level=3)).remarks
    assert list(remarks) == ["Gull cannot be at level 3, and starts at 0."]


def test_so_is_a_ship_that_comes_with_every_box_filled():
    encounter = encounter_of([[case_ship("merchant")], [case_ship("kestrel")]])
    (remark,) = deployment_of(with_ship(encounter, 0, condition={"normal": 31})).remarks
    assert remark.startswith("Patient Margin is too badly damaged")


@pytest.mark.parametrize("seed", range(5))
def test_scattered_terrain_follows_its_seed_and_leaves_water_round_everything(seed):
    counts, ships = {"island": 6, "reef": 3}, [((-200, 0), 45), ((200, 0), 45)]
    pieces = scatter_terrain(counts, seed, 80, ships)
    assert (
        pieces
        == scatter_terrain(counts, seed, 80, ships)
        != scatter_terrain(counts, seed + 1, 80, ships)
    )
    assert [each.type for each in pieces] == ["island"] * 6 + ["reef"] * 3
    assert not any(each.is_near(at, at, room) for each in pieces for at, room in ships)
    for one, other in combinations(pieces, 2):
        assert min(dist(a, b) for a in one.spots for b in other.spots) > one.radius + other.radius


@pytest.mark.parametrize(("end", "steps"), [((3, 0), 3), ((0, 4 * ROW), 4), ((-3.5, ROW), 4)])
def test_a_ruler_counts_hexes_as_steps(end, steps):
    assert measure_distance(RULE_SETS["cimmerian"].battle.view.BOARD, (0, 0), end) == steps


@pytest.mark.parametrize(("copies", "tags"), [(1, ["t"]), (2, ["", "", "t"])])
def test_a_fleets_ship_replaces_her_sides_one_ship_of_her_name(copies, tags):
    gull = Entrant(case_design("gull"))
    encounter = with_ships(
        Encounter("redmoon", (gull,) * copies), [replace(gull, name="Gull", tag="t")]
    )
    assert [each.tag for each in encounter.entrants] == tags
