import json
import shutil

import pytest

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
