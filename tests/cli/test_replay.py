"""`shipwright replay --players` and `--side`."""

import json

import pytest

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.players import Players
from shipwright.battle.state.scene import Side
from shipwright.design.choices.design import Design
from shipwright.rules.registry import start_battle
from shipwright.storage.battles import save_battle
from tests.support import FORMATS, case_design, run


@pytest.fixture
def path(tmp_path):
    entrants = (
        Entrant(case_design("gull"), 0),
        Entrant(case_design("wolf"), 1),
        Entrant(Design(hull="rowboat"), 0, "Spy", hidden=True, stance="hold", at=(0, 900)),
    )
    battle = start_battle(Encounter("redmoon", entrants), 1)
    battle.play_out()
    save_battle(battle, tmp_path / "fight.battle")
    return tmp_path / "fight.battle"


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_side_sees_neither_the_enemys_numbers_nor_her_hidden_ship(path, flags):
    secrets = ("Spy", "Gull rolls initiative")
    whole, ours, theirs = (
        run("replay", path, *side, *flags).stdout for side in ((), ("--side", 0), ("--side", 1))
    )
    assert all(each in whole and each in ours and each not in theirs for each in secrets)
    assert ("against AC" in whole, "against AC" in ours + theirs) == (True, False)


def test_its_json_has_the_keys_of_the_whole_log(path):
    whole, seen = (
        json.loads(run("replay", path, *s, "--json").stdout) for s in ((), ("--side", 1))
    )
    assert seen.keys() == whole.keys()
    assert [ship["name"] for ship in seen["ships"]] == ["Gull", "Wolf"]


def test_stored_sentences_are_left_out_with_a_word():
    result = run("replay", FORMATS / "battle-1.battle", "--side", 0, "--json")
    assert (json.loads(result.stdout)["events"], result.exit_code) == ([], 0)
    assert "left out" in result.stderr


@pytest.mark.parametrize("side", [2, -1])
def test_a_side_that_is_not_there_is_refused(path, side):
    result = run("replay", path, "--side", side)
    assert (result.exit_code, "this fight has 0 (Side 1) and 1 (Side 2)" in result.stderr) == (
        2,
        True,
    )


@pytest.fixture
def party_second(tmp_path):
    """The computer's pirates, one of them hidden, are listed before the party."""
    wolf, gull = case_design("wolf"), case_design("gull")
    entrants = (Entrant(wolf, 0), Entrant(wolf, 0, "Lurker", hidden=True), Entrant(gull, 1))
    encounter = Encounter("redmoon", entrants).with_scene(sides=(Side("Pirates"), Side("Party")))
    battle = start_battle(encounter, 1)
    battle.players = Players(computer=frozenset({0, 1}))
    save_battle(battle, path := tmp_path / "a.battle")
    return path


def test_the_players_are_the_side_that_people_ran_and_a_name_finds_it(party_second):
    results = [
        run("replay", party_second, *flags)
        for flags in (["--players"], ["--side", "party"], ["--side", 1])
    ]
    assert {(each.stdout, each.stderr) for each in results} == {(results[0].stdout, "")}
    assert ("As Party saw it" in results[0].stdout, "Lurker" in results[0].stdout) == (True, False)


def test_asking_for_the_computers_side_gets_a_warning(party_second):
    result = run("replay", party_second, "--side", 0)
    assert (result.exit_code, "Lurker" in result.stdout) == (0, True)
    assert "the computer ran Pirates" in result.stderr
