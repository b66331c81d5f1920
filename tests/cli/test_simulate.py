import json
import re
import subprocess
import sys

import pytest

from tests.support import run

DUEL = ("gull", "--against", "wolf")


def test_json_has_the_promised_keys_and_nothing_else_is_printed():
    result = run("simulate", *DUEL, "--against", "wolf", "--runs", 20, "--seed", 5, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert set(report) == {"runs", "wins", "draws", "median_rounds", "seed", "ships"}
    assert sum(report["wins"]) + report["draws"] == report["runs"] == 20


def test_the_result_never_depends_on_the_jobs():
    arguments = ["simulate", *DUEL, "--runs", "400", "--seed", "3", "--json", "--jobs"]
    apart = subprocess.run(
        [sys.executable, "-m", "shipwright", *arguments, "2"], capture_output=True
    )
    assert (apart.returncode, apart.stderr) == (0, b"")
    assert json.loads(apart.stdout) == json.loads(run(*arguments, 1).stdout)


def test_each_ending_names_a_seed_that_battle_repeats():
    ships = ("kestrel", "--against", "merchant")
    text = run("simulate", *ships, "--runs", 30, "--seed", 1).stdout
    endings = re.findall(r"Won by ([\w ]+): .* \(seed (\d+)\)", text)
    assert {name for name, _ in endings} == {"Kestrel", "Patient Margin"}
    for name, seed in endings:
        winner = json.loads(run("battle", *ships, "--seed", seed, "--json").stdout)["winner"]
        assert ["Kestrel", "Patient Margin"][winner] == name


@pytest.mark.parametrize(
    ("option", "value"), [("--runs", 0), ("--runs", 1_000_001), ("--jobs", 0), ("--jobs", 62)]
)
def test_limits_are_refused_by_name(option, value):
    result = run("simulate", *DUEL, option, value)
    assert (result.exit_code, result.stdout) == (2, "")
    assert option in result.stderr
