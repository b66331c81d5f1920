import pytest

from shipwright.analysis.opponents import search
from shipwright.storage.encounters import load_encounter
from tests.support import run


@pytest.fixture(autouse=True)
def _briefly(monkeypatch, tmp_path):
    monkeypatch.setattr(search, "GROUPS_WANTED", 1)
    monkeypatch.chdir(tmp_path)


def find(*arguments, output="out.encounter"):
    return run("encounter", *arguments, "--seed", 1, "--jobs", 1, "-o", output)


def test_it_saves_the_ships_as_the_first_side_against_what_it_found(tmp_path):
    result = find("gull", "--difficulty", "Easy", "--from", "otter", "--from", "minnow")
    assert result.exit_code == 0
    assert "Minnow is left out" in result.stderr
    encounter = load_encounter(tmp_path / "out.encounter")
    assert {(each.side, each.design.name) for each in encounter.entrants} == {
        (0, "Gull"),
        (1, "Otter"),
    }
    assert encounter.scene.morale


def test_when_nothing_is_easy_it_exits_with_1_and_writes_nothing(tmp_path):
    result = find("minnow", "--difficulty", "easy", "--from", "wolf")
    assert result.exit_code == 1
    assert "No group was found that makes the fight easy" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("ships", "output", "cause"),
    [
        (["gull"], "gull.ship", "must end in .encounter"),
        (["gull"], "nowhere/out.encounter", "no such folder"),
        (["gull"] * 40, "out.encounter", "no room for opponents"),
    ],
)
def test_bad_input_names_its_cause(ships, output, cause):
    result = find(*ships, "--difficulty", "fair", output=output)
    assert result.exit_code == 2
    assert cause in result.stderr
