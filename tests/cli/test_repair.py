import json

from shipwright.storage.battles import save_battle
from tests.campaign.support import battle_of, decided, fleet_ship
from tests.support import FORMATS, case_path, run


def test_a_fleets_bill_is_itemised_and_marked():
    result = run("repair", FORMATS / "fleet-1.fleet")
    text = " ".join(result.stdout.split())
    assert result.exit_code == 0
    assert "Mend the middle 67 AV × 10 670" in text
    assert "Repair stores 230† 1.15 t used, at 200† a ton" in text
    assert text.endswith(
        "Dabchick: Sloop, lost In all: 1,470† Marks † house rule: no book prints it"
    )


def test_a_battles_bill_as_json(tmp_path):
    adjustables = [(1, "av/0", 9), (1, "av/1", 0), (1, "av/2", 24)]
    battle = battle_of([fleet_ship("gull", {"damage": {0: 5}}).entrant()], "wolf")
    save_battle(decided(battle, adjustables, [(0, "sinking")]), tmp_path / "a.battle")
    report = json.loads(run("repair", tmp_path / "a.battle", "--json").stdout)
    gull, wolf = report["ships"]
    assert gull == {"name": "Gull", "lost": True, "total": 0, "complete": True, "lines": []}
    assert report["total"] == wolf["total"] == sum(line["marks"] for line in wolf["lines"]) == 910
    assert wolf["lines"][1] == {"label": "Stabilise the middle", "marks": 40, "source": "redmoon"}


def test_another_kind_of_file_or_a_missing_one_gets_a_plain_message(tmp_path):
    for path, words in ((case_path("gull"), "Give a fleet"), (tmp_path / "a.fleet", "be read")):
        result = run("repair", path, "--json")
        assert (result.exit_code, result.stdout) == (2, "")
        assert words in result.stderr
