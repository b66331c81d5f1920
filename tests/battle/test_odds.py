import json

import icepool
import pytest

from shipwright.core.dice import pool_chance
from shipwright.rules.cimmerian.pools import botch_chance
from tests.support import case_path, case_rows, run

KEYS = ("hit", "critical", "misfire", "mean_damage")


def odds(ship, against, weapon, ammo, distance, *more):
    ships = (case_path(ship), "--against", case_path(against))
    return run("odds", *ships, "--weapon", weapon, "--ammo", ammo, "--range", distance, *more)


@pytest.mark.parametrize("row", case_rows("odds.json"))
def test_the_cases(row):
    shot = (row[key] for key in ("ship", "against", "weapon", "ammo", "range"))
    printed = json.loads(odds(*shot, "--rules", row["rules"], "--json").stdout)
    assert printed == pytest.approx({key: row[key] for key in KEYS}, abs=1e-6)


@pytest.mark.parametrize("difficulty", [2, 6, 8, 10])
@pytest.mark.parametrize("dice", [1, 5, 8])
def test_pools_agree_with_icepool(dice, difficulty):
    net = dice @ icepool.d10.map(lambda face: (face >= difficulty) - (face == 1))
    plain = dice @ (icepool.d10 >= difficulty)
    for successes in (1, 5):
        assert pool_chance(dice, difficulty, successes, True) == pytest.approx(
            net.probability(">=", successes)
        )
        assert pool_chance(dice, difficulty, successes, False) == pytest.approx(
            plain.probability(">=", successes)
        )
    worst = icepool.d10.map(lambda face: 2 if face >= difficulty else int(face == 1)).highest(dice)
    assert botch_chance(dice, difficulty) == pytest.approx(worst.probability(1))


def test_odds_read_as_words_and_ids_are_forgiving():
    assert "95.00%" in odds("gull", "wolf", "Light Catapult", "STONE", 150).stdout


@pytest.mark.parametrize(
    ("shot", "message"),
    [
        (("cannon", "stone", 5), "ballista"),
        (("ballista", "stone", 5), "bolt"),
        (("ballista", "bolt", -1), "range"),
    ],
)
def test_bad_input_says_what_would_do(shot, message):
    result = odds("gull", "wolf", *shot, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
