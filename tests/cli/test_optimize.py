import re

import pytest

from shipwright.analysis.optimiser.search import Effort
from shipwright.cli import optimize
from shipwright.storage.designs import load_design
from tests.support import case_path, run


@pytest.fixture(autouse=True)
def _briefly(monkeypatch, tmp_path):
    monkeypatch.setattr(optimize, "USUAL_EFFORT", Effort(6, 1, 4, 1, 2, 2, 2, 5))
    monkeypatch.chdir(tmp_path)


def search(*arguments, rival="gull"):
    return run("optimize", "--against", rival, "--seed", 1, "--jobs", 1, *arguments)


def test_it_saves_a_legal_design_with_a_basic_crew_and_no_soldiers(tmp_path):
    result = search("--budget", 9000, "--hull", "Keelboat", "-o", "best.ship")
    design = load_design(tmp_path / "best.ship")
    assert (result.exit_code, result.stderr) == (0, "")
    assert (design.hull, design.crew, design.soldiers) == ("keelboat", "basic", 0)
    assert design.budget == 9000
    assert run("check", "best.ship").exit_code == 0


def test_one_books_parts_include_no_fittings_and_a_price_keeps_its_mark(tmp_path):
    result = search("--budget", 90_000, "--book", "cimmerian", "-o", "a.ship", rival="kestrel")
    assert load_design(tmp_path / "a.ship").fittings == ()
    prices = re.findall(r"^ +[0-9,]+(.) ", result.stdout, re.MULTILINE)
    assert set(prices) == {"†"}  # the Cimmerian book prints no prices


def test_when_nothing_fits_it_exits_with_1_and_writes_nothing(tmp_path):
    result = search("--budget", 9000, "--hull", "warship", "-o", "best.ship")
    assert result.exit_code == 1
    assert result.stderr == "No legal ship with the Warship hull can be built for 9,000 Marks.\n"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["notes.txt", "house.toml", "rival.ship"])
def test_it_replaces_neither_another_kind_of_file_nor_the_rival(tmp_path, name):
    old = case_path("gull").read_bytes()
    for each in (name, "rival.ship"):
        (tmp_path / each).write_bytes(old)
    result = search("--budget", 9000, "-o", name, rival="rival.ship")
    assert result.exit_code == 2
    assert "was not replaced" in result.stderr
    assert (tmp_path / name).read_bytes() == old


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--budget", -1), "--budget"),
        (("--budget", 1_000_000_001), "--budget"),
        (("--crew", "elite"), 'no crew "elite"'),
        (("--hull", "raft"), 'no hull "raft"'),
        (("-o", "nowhere/best.ship"), "no such folder"),
        (["--against", "wolf"] * 39, "limit of 40"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    result = search("--budget", 9000, "-o", "best.ship", *arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_it_names_a_rivals_unknown_part_and_the_other_ships_that_it_tried(tmp_path):
    rival = case_path("gull").read_text().replace('type = "ballista"', 'type = "storm_cannon"')
    (tmp_path / "rival.ship").write_text(rival)
    result = search("--budget", 9000, "-o", "best.ship", rival="rival.ship")
    assert result.exit_code == 0
    assert "storm" in result.stderr
    assert "against Wolf" in result.stdout
    assert "against Wolf" not in search("--budget", 9000, "--specialist", "-o", "b.ship").stdout
