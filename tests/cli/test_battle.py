import json
import shutil

import pytest

from shipwright.storage.battles import load_battle
from tests.encounter.support import NARROWS
from tests.support import FORMATS, case_path, run

FIGHT = ("battle", "gull", "kestrel", "--against", "wolf", "--against", "merchant", "--seed", 4)


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_replay_prints_the_same_again(tmp_path, rules, flags):
    fought = run(*FIGHT, "--rules", rules, "--save", tmp_path / "a.battle", *flags)
    assert fought.exit_code == 0
    assert run("replay", tmp_path / "a.battle", *flags).stdout == fought.stdout
    assert run(*FIGHT, "--rules", rules, *flags).stdout == fought.stdout


@pytest.mark.parametrize(
    ("ship", "enemy", "winner"), [("leviathan", "minnow", 0), ("minnow", "leviathan", 1)]
)
def test_the_winner_is_a_sides_index(ship, enemy, winner):
    report = json.loads(run("battle", ship, "--against", enemy, "--json").stdout)
    assert (report["finished"], report["winner"]) == (True, winner)
    assert report["rounds"] == [event["type"] for event in report["events"]].count("round")


def test_a_fight_is_under_the_first_ships_rules():
    assert "rolls initiative: d10" in run("battle", "kestrel", "--against", "gull").stdout
    assert "rolls initiative: d20" in run("battle", "gull", "--against", "kestrel").stdout


def test_an_unfinished_fight_has_no_winner():
    report = json.loads(run("replay", FORMATS / "battle-1.battle", "--json").stdout)
    assert (report["finished"], report["winner"], report["rounds"]) == (False, None, 1)


def test_a_design_is_not_saved_over(tmp_path):
    path = shutil.copy(case_path("gull"), tmp_path / "gull.ship")
    assert run(*FIGHT, "--save", path).exit_code == 2
    assert path.read_bytes() == case_path("gull").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("battle", *["gull"] * 40, "--against", "wolf"), "limit of 40"),
        (("battle", "gull", "--against", "wolff"), "Did you mean wolf"),
        (("replay", case_path("gull")), "gull.ship"),
        (("replay", "missing.battle"), "cannot be read"),
    ],
)
def test_bad_input_gets_a_plain_message(arguments, words):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.fixture
def encounter(tmp_path):
    (path := tmp_path / "narrows.encounter").write_text(NARROWS, "utf-8")
    return path


def test_an_encounter_is_fought_saved_and_replayed_with_its_story(encounter, tmp_path):
    fought = run("battle", encounter, "--seed", 2, "--json", "--save", tmp_path / "a.battle")
    report = json.loads(fought.stdout)
    ships = [(ship["name"], ship["side"]) for ship in report["ships"]]
    assert ships == [("Gull", 0), ("Patient Margin", 0), ("Wolf", 1), ("Wolf 2", 1)]
    assert report["story"] in run("battle", encounter, "--seed", 2).stdout
    assert run("replay", tmp_path / "a.battle", "--json").stdout == fought.stdout
    assert load_battle(tmp_path / "a.battle").players.computer == {2, 3}


def test_the_partys_ship_takes_the_first_place_in_a_ready_made_one():
    report = json.loads(run("battle", "the-blockade", "--party", "wolf", "--json").stdout)
    assert report["ships"][0]["name"] == "Wolf"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["the-blockade", "--against", "wolf"], "no --against"),
        (["gull"], "--against"),
        (["gull", "--against", "wolf", "--party", "otter"], "--party"),
        (["the-blockade", "--rules", "cimmerian"], "laid out for Redmoon"),
        (["missing.encounter"], "missing.encounter"),
    ],
)
def test_an_encounter_is_given_alone(arguments, said):
    result = run("battle", *arguments)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_a_ship_on_an_island_is_named_with_her_file(encounter):
    encounter.write_text(NARROWS.replace("[-300, 120]", "[0, -200]"), "utf-8")
    result = run("battle", encounter)
    assert result.exit_code == 2
    assert 'narrows.encounter: "Patient Margin" cannot start' in result.stderr


@pytest.mark.parametrize("command", [("battle",), ("simulate", "--runs", 2)])
def test_a_part_that_the_rules_lack_is_named_on_standard_error(tmp_path, command):
    (path := tmp_path / "a.ship").write_text('hull = "warship"\n[[weapons]]\ntype = "cannon"\n')
    result = run(*command, path, "--against", "gull", "--json")
    assert (result.exit_code, "cannon" in result.stderr) == (0, True)
    assert json.loads(result.stdout)
