import statistics
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipwright.analysis import wording
from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import fight_seeds, fights, simulate, tallies
from shipwright.analysis.tally import Outcome, Tally
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ship, with_terrain
from shipwright.battle.state.scene import Terrain
from shipwright.campaign.bill import bill_of
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.assembly import edition_as_table
from shipwright.rules.registry import encounter_of, saved_catalog, start_battle
from tests.campaign.support import fleet_ship
from tests.support import case_design, case_ship, house_catalog

both_books = pytest.mark.parametrize("name", ["gull", "kestrel"])


def duel(one, other, **choices):
    return encounter_of([[case_ship(one, **choices)], [case_ship(other)]])


def tally_of(encounter, runs, seed=1, processes=0):
    with Workers(processes) as workers:
        return list(tallies(encounter, runs, seed, workers))[-1]


@pytest.mark.parametrize("runs", [1, 26])
@pytest.mark.parametrize("close", [False, True])
@pytest.mark.parametrize(
    "sides",
    [
        [["gull"], ["wolf", "wolf"]],
        [["kestrel"], ["merchant"], ["gull"]],
        [["bare-rowboat"], ["bare-rowboat"]],
    ],
)
def test_wins_and_draws_add_up_to_the_runs(sides, close, runs):
    result = simulate(encounter_of([list(map(case_ship, side)) for side in sides], close), runs)
    assert len(result.wins) == len(sides)
    assert sum(result.wins) + result.draws == result.runs == runs


@both_books
def test_mirror_fights_are_even_within_their_interval(name):
    wins = simulate(duel(name, name), 200).wins
    low, high = Rate(wins[0], sum(wins)).interval
    assert low < 0.5 < high


@both_books
def test_a_better_crew_wins_more(name):
    new, experienced = (
        simulate(duel(name, name, crew=crew), 100).wins[0] for crew in ("new", "experienced")
    )
    assert new < experienced


def test_workers_give_the_same_tally_with_house_rules_damage_terrain_and_three_sides():
    catalog = house_catalog('[hulls.sloop]\nbased_on = "sailing-ship"\nprice = 4000')
    sloop, wolf = case_ship("gull", catalog=catalog, hull="sloop"), case_ship("wolf")
    encounter = encounter_of([[sloop], [wolf], [wolf]], close=True)
    encounter = with_ship(encounter, 0, condition={"damage": {"0": 30}})
    encounter = with_terrain(encounter, [Terrain("fog", ((0, 0),), 50)])
    alone = tally_of(encounter, 50)
    assert tally_of(encounter, 50, processes=2) == alone != tally_of(encounter, 50, 2)


def test_workers_play_under_the_numbers_that_a_fleet_has_kept(catalog):
    numbers = edition_as_table(catalog)
    numbers["battles"]["round_limit"] = {"house": 1}
    edition = saved_catalog(catalog.house, numbers).edition
    assert tally_of(replace(duel("gull", "gull"), edition=edition), 4, processes=1).lengths == {
        1: 4
    }


def test_a_ship_fights_with_the_damage_that_she_has_and_on_trial_without_her_tag():
    damage = {"damage": {"0": 60, "1": 60, "2": 60}}
    encounter = with_ship(duel("gull", "gull"), 0, condition=damage, tag="hers")
    assert simulate(encounter, 20).wins[0] < 3
    assert start_battle(encounter, 1).fight.vessels[0].tag == "hers"
    assert not start_battle(encounter.without_fleet_tags(), 1).fight.vessels[0].tag


@both_books
def test_each_sample_is_the_fight_that_its_seed_gives(name):
    encounter = duel(name, "merchant")
    for kind, seed in tally_of(encounter, 20).samples.items():
        (battle := start_battle(encounter, seed)).play_out()
        assert kind in (Outcome.of(battle.fight), battle.fight.round)


def test_each_ship_has_one_fate_in_each_fight():
    result = simulate(duel("gull", "wolf"), 20)
    assert [(ship["name"], ship["side"]) for ship in result.ships] == [("Gull", 0), ("Wolf", 1)]
    for ship, wins in zip(result.ships, result.wins, strict=True):
        assert sum(ship[fate] for fate in ("afloat", "sunk", "taken", "escaped")) == 20
        assert ship["afloat"] >= wins


@both_books
def test_the_mean_repair_bill_is_that_of_the_ships_that_come_home(name):
    encounter = duel(name, name)
    hers = [fight.vessels[0] for fight in fights(encounter, fight_seeds(1, 12))]
    afloat = [each for each in hers if each.out not in ("sinking", "wrecked")]
    bills = [bill_of(fleet_ship(name).with_state_of(each)).total for each in afloat]
    tally = tally_of(encounter, 12)
    assert tally.mean_repairs(0) == round(statistics.mean(bills)) > 0
    assert tally.ships_lost[0] == 12 - len(afloat)


@given(st.lists(st.integers(1, 100), min_size=1))
def test_the_median_and_the_bars_follow_from_the_lengths(lengths):
    tally = Tally(Counter({Outcome(0, "sinking"): len(lengths)}), Counter(lengths))
    bars = tally.histogram(10)
    assert tally.median_rounds == statistics.median(lengths)
    assert len(bars) <= 10
    assert sum(bar.fights for bar in bars) == len(lengths)


@pytest.mark.parametrize(
    ("times", "runs", "text"),
    [
        (50, 100, "50% (40–60%)"),
        (0, 10, "0% (0–28%)"),
        (10, 10, "100% (72–100%)"),
        (1, 1000, "<1% (0–1%)"),
        (999, 1000, ">99% (99–100%)"),
    ],
)
def test_a_rate_reads_with_wilsons_interval(times, runs, text):
    assert str(Rate(times, runs)) == text


def test_sides_are_named_so_that_they_can_be_told_apart():
    gull, wolf, wordy = case_ship("gull"), case_ship("wolf"), case_ship("gull", name="A" * 50)
    names = wording.side_names(encounter_of([[gull], [gull], [wolf, wolf, gull], [wordy]]))
    assert list(names.values()) == ["Gull (Side 1)", "Gull (Side 2)", "2 × Wolf and Gull", "Side 4"]


@pytest.mark.parametrize(("runs", "jobs"), [(0, 1), (1_000_001, 1), (1, 0), (1, 62)])
def test_limits_are_refused(runs, jobs):
    with pytest.raises(ShipwrightError, match="limit"):
        simulate(duel("gull", "wolf"), runs, jobs=jobs)


def test_a_party_that_people_run_never_surrenders_in_a_simulation():
    ships = Entrant(case_design("gull"), 0, loyalty="low"), Entrant(case_design("wolf"), 1)
    for by_people, can_surrender in (({0}, False), (set(), True)):
        encounter = Encounter("redmoon", ships, by_people=frozenset(by_people))
        gave_up = [fight.vessels[0].routed for fight in fights(encounter, range(40))]
        assert any(gave_up) == can_surrender
