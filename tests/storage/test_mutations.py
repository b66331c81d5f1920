"""A damaged file either loads and works, or gets a plain message."""

import random

import pytest

from shipwright.core.errors import ShipwrightError
from shipwright.design.house_rules import HouseRules
from shipwright.design.settings import settings
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog
from shipwright.storage.designs import load_design, save_design
from shipwright.storage.house_rules import load_house_rules
from tests.support import FORMATS, case_design

VALUES = [
    *b"0 1 -1 7 200 1000000 1000000001 1.5 nan true 1979-05-27 07:32:00 [] [[]] [1] {}".split(),
    *b'"" "cog" "sloop" "none" "9d9" "\\u0000" ["minor"] [{}] {a=1} {based_on="x"}'.split(),
    b"0x" + b"f" * 5000,
    b'"' + b"long " * 100 + b'"',
]


def mutated(data, dice):
    lines = data.splitlines()
    for _ in range(dice.randint(1, 2)):
        at = dice.randrange(len(lines))
        line, cut = lines[at], dice.randrange(len(lines[at]) + 1)
        key, _, value = line.partition(b"=")
        lines[at] = dice.choice(
            [
                b"",
                dice.choice(lines),
                line[:cut],
                line[:cut] + dice.randbytes(1) + line[cut + 1 :],
                dice.choice(lines).partition(b"=")[0] + b"=" + value,
                *[key + b"=" + dice.choice(VALUES)] * 4,
            ]
        )
    return b"\n".join(lines)


def loads(load, fixture, path, seed, runs):
    """What each mutation of the fixture that is not refused loads as."""
    dice, loaded = random.Random(seed), []
    for _ in range(runs):
        path.write_bytes(mutated((FORMATS / fixture).read_bytes(), dice))
        try:
            loaded.append(load(path))
        except ShipwrightError as error:
            message = str(error).removeprefix(f"{path}: ")
            assert len(message) < 1000
            assert "is wrong:" not in message  # pydantic's own words
    assert 0 < len(loaded) < runs
    return loaded


def use(design, catalog):
    for rules in catalog.rule_sets:
        ship = evaluate(design, catalog, rules)
        assert ship.as_json()["price"] >= 0
        if ship.stats:
            assert all(figure.explain() for figure in (*ship.stats.figures, *ship.travel))


@pytest.mark.parametrize("seed", range(2))
def test_designs(catalog, tmp_path, seed):
    path = tmp_path / "mutant.ship"
    for design in loads(load_design, "design-1.ship", path, seed, 150):
        use(design, catalog)
        save_design(design, path)
        assert load_design(path) == design


@pytest.mark.parametrize("seed", range(2))
def test_house_rules(tmp_path, seed):
    for catalog in loads(load_house_rules, "house-rules-1.toml", tmp_path / "m.toml", seed, 150):
        for hull in ("sloop", "cog"):
            use(case_design("leviathan", hull=hull), catalog)


@pytest.mark.parametrize("end", ["low", "high"])
def test_every_number_at_the_end_of_its_range(catalog, end):
    values = {each.key: getattr(each.bounds, end) for each in settings(catalog) if each.bounds}
    use(case_design("leviathan", soldiers=9), load_catalog(HouseRules("Extremes", values)))
