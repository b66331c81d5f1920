import json
import os
import subprocess
import sys

import pytest

from tests.support import FORMATS, case_path, run


def test_the_report():
    result = run("check", "gull")
    assert result.exit_code == 0
    for words in (
        "Gull: Sailing Ship, Redmoon rules, legal",
        "14,665 Marks† (1,466 Royals 5 Marks†)",
        "AV 200 = 150 hull + 50 armor",
        "† house rule",
    ):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("names", "status"),
    [
        (["gull", "waived"], 0),
        (["overbuilt-rowboat", "gull"], 1),
        (["missing", "overbuilt-rowboat"], 2),
    ],
)
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_exit_status_is_the_worst(names, status, flags):
    assert run("check", *map(case_path, names), *flags).exit_code == status


def test_json_has_one_object_for_each_argument_in_order():
    result = run("check", "--json", "missing.ship", "gull")
    missing, gull = json.loads(result.stdout)
    assert missing == {"file": "missing.ship", "error": result.stderr.strip()}
    assert gull["price_lines"][0] == {"label": "Sailing Ship", "marks": 10000, "source": "redmoon"}
    assert gull["price_lines"][-1] == {"label": "Repair stores", "marks": 1000, "source": "house"}
    keys = ("file", "name", "rules", "legal", "price", "price_complete")
    assert [gull[key] for key in keys] == ["gull", "Gull", "redmoon", True, 14665, True]


def test_rules_change_the_stats_but_not_the_price():
    [gull] = json.loads(run("check", "gull", "--json", "--rules", "cimmerian").stdout)
    assert (gull["price"], gull["stats"]["health"], "av" in gull["stats"]) == (14665, 31, False)
    assert set(gull["findings"][0]) == {"code", "severity", "message", "waived"}


def test_house_rules_are_named_and_their_values_marked():
    result = run("check", "gull", "--house", FORMATS / "house-rules-1.toml")
    for words in ("with Friday game", "20,000∆", "24,665 Marks", "∆ set by the GM"):
        assert words in result.stdout


@pytest.mark.parametrize(
    "arguments", [[], ["gull", "--rules", "gurps"], ["gull", "--json", "--house", "missing.toml"]]
)
def test_bad_arguments(arguments):
    result = run("check", *arguments)
    assert (result.exit_code, result.stdout, bool(result.stderr)) == (2, "", True)


def test_it_runs_on_a_plain_console_without_qt():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "shipwright", "check", "gull"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "14,665 Marks" in result.stdout
    assert "PySide6" not in result.stderr
    assert "reportlab" not in result.stderr


def test_odds_names_a_part_that_it_does_not_know(tmp_path):
    (tmp_path / "her.ship").write_text('hull = "warship"\nweapons = [{type = "cannon"}]', "utf-8")
    shot = ("--weapon", "ballista", "--ammo", "bolt", "--range", 100)
    result = run("odds", tmp_path / "her.ship", "--against", "gull", *shot)
    assert (result.exit_code, '"cannon"' in result.stderr) == (0, True)
