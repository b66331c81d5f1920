"""A damaged file either loads and works, or gets a plain message."""

import os
import random
from contextlib import suppress
from functools import partial

import pytest

from shipwright.battle.options import actions
from shipwright.battle.play.turns import Begin
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.catalog.settings import settings
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog, start_battle
from shipwright.storage.battles import battle_text, parse_battle
from shipwright.storage.designs import load_design, save_design
from shipwright.storage.encounters import encounter_path, load_encounter, save_encounter
from shipwright.storage.house_rules import load_house_rules
from tests.storage.mutating import survivors
from tests.support import FORMATS, case_design

RUNS = 100 * (1 + 10 * int(os.environ.get("WALKS", 0)))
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


def fixtures(pattern):
    return pytest.mark.parametrize(
        "fixture", sorted(FORMATS.glob(pattern)), ids=lambda path: path.name
    )


def loads(load, fixture, path, runs=RUNS):
    """What each mutation of the fixture that is not refused loads as."""
    dice, loaded = random.Random(fixture.name), []
    for _ in range(runs):
        path.write_bytes(mutated(fixture.read_bytes(), dice))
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
        assert ship.as_json()["price"] >= 0 or design.bill
        if ship.stats:
            assert all(figure.explain() for figure in (*ship.stats.figures, *(ship.travel or ())))


@fixtures("design-*.ship")
def test_designs(catalog, tmp_path, fixture):
    path = tmp_path / "mutant.ship"
    for design in loads(load_design, fixture, path):
        use(design, catalog)
        save_design(design, path)
        assert load_design(path) == design


@fixtures("house-rules-*.toml")
def test_house_rules(tmp_path, fixture):
    for catalog in loads(load_house_rules, fixture, tmp_path / "m.toml"):
        for hull in ("sloop", "cog"):
            use(case_design("leviathan", hull=hull), catalog)


@pytest.mark.parametrize("name", ["wolves-at-the-reef", "duel-in-the-clouds"])
def test_encounters(tmp_path, name):
    path = tmp_path / "mutant.encounter"
    for encounter in loads(load_encounter, encounter_path(name), path):
        save_encounter(encounter, path)
        assert load_encounter(path) == encounter
        with suppress(ShipwrightError):  # one with a single side is kept, but cannot be fought
            battle = start_battle(encounter, seed=1)
            battle.give(Begin())
            assert battle.fight.finished or actions(battle.fight)


@fixtures("battle-2*.battle")
def test_battles(fixture):
    parse = partial(parse_battle, source="a.battle")
    for battle in survivors(parse, fixture.name, random.Random(2), RUNS // 2):
        fight = battle.fight
        assert all(fight.rules.view.card(fight, vessel).summary for vessel in fight.vessels)
        battle.play_out()
        assert parse(battle_text(battle)).log_text() == battle.log_text()


@pytest.mark.parametrize("end", ["low", "high"])
def test_every_number_at_the_end_of_its_range(catalog, end):
    values = {each.key: getattr(each.bounds, end) for each in settings(catalog) if each.bounds}
    use(case_design("leviathan", soldiers=9), load_catalog(HouseRules("Extremes", values)))
