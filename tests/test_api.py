import doctest
import inspect
import json
from pathlib import Path

import pytest

import shipwright
from tests.support import case_path, run

PROMISED = {
    "load_design": ["ship"],
    "save_design": ["design", "path", "house"],
    "evaluate": ["ship", "rules", "house"],
    "write_sheets": ["ships", "path", "paper", "rules", "house", "layout"],
    "run_battle": ["ships", "against", "seed", "rules", "house"],
    "simulate": ["ships", "against", "runs", "seed", "rules", "house"],
}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_manuals_example_runs():
    page = Path(__file__).parents[1] / "docs" / "python.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_every_promised_name_and_argument_is_there():
    assert set(shipwright.__all__) == {*PROMISED, "ShipwrightError"}
    for name, arguments in PROMISED.items():
        assert list(inspect.signature(getattr(shipwright, name)).parameters) == arguments


def test_results_are_those_of_the_commands():
    def printed(*arguments):
        return json.loads(run(*arguments, "--rules", "cimmerian", "--json").stdout)

    fight, options = ("gull", "--against", "wolf", "--seed", 0), {"seed": 0, "rules": "cimmerian"}
    assert shipwright.run_battle("gull", "wolf", **options) == printed("battle", *fight)
    simulated = shipwright.simulate("gull", "wolf", runs=20, **options)
    assert simulated == printed("simulate", *fight, "--runs", 20)
    report = shipwright.evaluate("gull", rules="cimmerian")
    assert report.items() <= printed("check", "gull")[0].items()


def test_a_design_survives_a_file_and_a_pdf():
    design = shipwright.load_design(case_path("leviathan"))
    shipwright.save_design({"format": 1, **design}, Path("copy.ship"))
    shipwright.write_sheets(design, "copy.pdf")
    assert shipwright.load_design("copy.ship") == shipwright.load_design("copy.pdf") == design


def test_one_kind_of_file_never_replaces_another():
    shipwright.save_design({"hull": "cog"}, "x.ship")
    shipwright.write_sheets("x.ship", "x.pdf")
    with pytest.raises(shipwright.ShipwrightError, match="not replaced"):
        shipwright.write_sheets("x.ship", "x.ship")
    with pytest.raises(shipwright.ShipwrightError, match="not replaced"):
        shipwright.save_design({"hull": "knarr"}, "x.pdf")
    assert [shipwright.load_design(name)["hull"] for name in ("x.ship", "x.pdf")] == ["cog", "cog"]


def test_a_design_saved_under_house_rules_carries_her_homebrew():
    Path("house.toml").write_text('[fittings.bell]\nname = "Bell"\nprice = 70', "utf-8")
    design = {"hull": "rowboat", "fittings": [{"type": "bell"}]}
    shipwright.save_design(design, "bell.ship", house="house.toml")
    assert shipwright.evaluate("bell.ship")["price"] == 50 + 70


def test_house_rules_apply():
    Path("house.toml").write_text("marks_per_royal = 20", "utf-8")
    assert shipwright.evaluate({"hull": "keelboat"}, house="house.toml")["price"] == 300 * 20


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: shipwright.evaluate({"hull": "cog", "armour": 1}), '"armor"'),
        (lambda: shipwright.evaluate("gul"), "gull"),
        (lambda: shipwright.evaluate("gull", rules="chess"), '"redmoon" or "cimmerian"'),
        (lambda: shipwright.write_sheets("gull", "a.pdf", paper="A5"), '"letter" or "a4"'),
        (lambda: shipwright.write_sheets("gull", "a.pdf", layout="card"), '"cards"'),
        (lambda: shipwright.write_sheets([], "a.pdf"), "no ship"),
        (lambda: shipwright.run_battle("gull", []), "needs a ship"),
        (lambda: shipwright.simulate("gull", "wolf", runs=0), '"runs"'),
        (lambda: shipwright.simulate("gull", "wolf", runs="5"), "a whole number, not str"),
        (lambda: shipwright.run_battle("gull", "wolf", seed=1.5), '"seed"'),
        (lambda: shipwright.run_battle("gull", 7), '"ship" must be a design'),
        (lambda: shipwright.evaluate(None), '"ship" must be a design'),
        (lambda: shipwright.evaluate({"hull": "cog", 1: 2}), "Keys should be strings"),
        (lambda: shipwright.evaluate("gull", rules=["redmoon"]), '"rules"'),
        (lambda: shipwright.evaluate("gull", house={"crossover": False}), '"house" must be a path'),
        (lambda: shipwright.write_sheets("gull", None), '"path"'),
        (lambda: shipwright.write_sheets("gull", "a.pdf", paper=[]), '"paper"'),
    ],
)
def test_bad_input_raises_the_one_error(call, message):
    with pytest.raises(shipwright.ShipwrightError, match=message):
        call()
