import statistics
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipwright.analysis import wording
from shipwright.analysis.matchup import Matchup, fight_seeds
from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import simulate, tallies
from shipwright.analysis.tally import Outcome, Tally
from shipwright.analysis.workers import Workers
from shipwright.battle.history import Battle
from shipwright.battle.setup import Entrant, Setup
from shipwright.battle.view import Pose
from shipwright.campaign.bill import bill_of
from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import setup_of
from tests.campaign.support import fleet_ship
from tests.support import case_ship, house_catalog

both_books = pytest.mark.parametrize("name", ["gull", "kestrel"])


def duel(one, other, **choices):
    return setup_of([[case_ship(one, **choices)], [case_ship(other)]])


def tally_of(matchup, runs, seed=1, processes=0):
    with Workers(processes) as workers:
        return list(tallies(matchup, runs, seed, workers))[-1]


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
    result = simulate(setup_of([list(map(case_ship, side)) for side in sides], close), runs)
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


def test_workers_give_the_same_tally_with_house_rules_damage_and_three_sides():
    catalog = house_catalog('[hulls.sloop]\nbased_on = "sailing-ship"\nprice = 4000')
    hurt = fleet_ship("gull", {"damage": {0: 30}}, catalog=catalog, hull="sloop")
    wolves = [Entrant(case_ship("wolf", catalog=catalog), side) for side in (1, 2)]
    matchup = Matchup.of(Setup(hurt.rules.battle, [hurt.entrant(), *wolves], close=True))
    assert tally_of(matchup, 50, processes=2) == tally_of(matchup, 50) != tally_of(matchup, 50, 2)


def test_a_ship_fights_with_the_damage_that_she_has_and_without_her_tag():
    hurt = fleet_ship("gull", {"damage": {0: 60, 1: 60, 2: 60}})
    setup = Setup(hurt.rules.battle, [hurt.entrant(), Entrant(case_ship("gull"), 1)])
    assert simulate(setup, 20).wins[0] < 3
    assert not Matchup.of(setup).battle(1).fight.vessels[0].tag


@both_books
def test_each_sample_is_the_fight_that_its_seed_gives(name):
    setup = duel(name, "merchant")
    for kind, seed in tally_of(Matchup.of(setup), 20).samples.items():
        (battle := Battle.start(setup, seed)).play_out()
        assert kind in (Outcome.of(battle.fight), battle.fight.round)


def test_a_chosen_wind_and_places_hold_in_every_fight():
    poses = (Pose(0, 0, 0), Pose(0, -400, 180))
    matchup = Matchup.of(duel("gull", "wolf"), 135, poses)
    for seed in range(3):
        fight = matchup.battle(seed).steps[0].fight
        assert (fight.wind, *map(fight.rules.board.pose, fight.vessels)) == (135, *poses)
    assert replace(Matchup.of(duel("kestrel", "wolf")), wind=135).battle(1).fight.wind is None


@both_books
def test_the_mean_repair_bill_is_that_of_the_ships_that_come_home(name):
    matchup = Matchup.of(duel(name, name))
    hers = [fight.vessels[0] for fight in matchup.fights(fight_seeds(1, 12))]
    afloat = [each for each in hers if each.out not in ("sinking", "wrecked")]
    bills = [bill_of(fleet_ship(name).as_she_is(each)).total for each in afloat]
    tally = tally_of(matchup, 12)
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
    names = wording.side_names(setup_of([[gull], [gull], [wolf, wolf, gull], [wordy]]))
    assert list(names.values()) == ["Gull (Side 1)", "Gull (Side 2)", "2 × Wolf and Gull", "Side 4"]


@pytest.mark.parametrize(("runs", "jobs"), [(0, 1), (1_000_001, 1), (1, 0), (1, 62)])
def test_limits_are_refused(runs, jobs):
    with pytest.raises(ShipwrightError, match="limit"):
        simulate(duel("gull", "wolf"), runs, jobs=jobs)
