"""Hulls and weapons typed from a d20 stat block."""

import re

import pytest

from shipwright.battle.log.facts import as_data, from_data
from shipwright.battle.state.dice import ScriptedDice
from shipwright.core.dice import Dice
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.settings import settings
from shipwright.design.custom_rules.shown_settings import shown_settings
from shipwright.rules.redmoon.damage import burn
from shipwright.rules.redmoon.gunnery import odds
from shipwright.rules.redmoon.record import Fire
from shipwright.rules.redmoon.vessel import RIGGING
from tests.battle.staging import shoot, staged
from tests.support import build, case_ship, codes, house_catalog

BARGE = """
[hulls.barge]
based_on = "keelboat"
price = 3000
cargo = 0.5
redmoon = { av = 100, ac = 5, sections = 1, threshold = 10, rigging = 320 }
"""


def duel(damage="3d8", ammo="bolt"):
    catalog = house_catalog(f'weapons.ballista.ammo.{ammo}.redmoon.damage = "{damage}"' + BARGE)
    shots = [{"weapon": "ballista", "type": ammo, "shots": 20}]
    gull = case_ship("gull", catalog=catalog, weapons=[{"type": "ballista"}], ammo=shots)
    return staged(gull, build("barge", catalog=catalog))


@pytest.mark.parametrize(("faces", "left"), [((3, 3, 3), 100), ((3, 3, 4), 90)])
def test_a_hit_under_the_threshold_does_nothing_and_any_other_does_it_all(faces, left):
    fight, _, barge = duel()
    log = shoot(fight, "ballista", "bolt", 15, *faces, distance=100)
    assert (barge.av_left(0), barge.av_left(RIGGING)) == (left, 320)
    assert ("9 damage is under Barge's threshold of 10" in log) == (left == 100)


@pytest.mark.parametrize(("damage", "fires"), [("9", 0), ("10", 1), ("none", 1)])
def test_a_hit_under_the_threshold_starts_no_fire(damage, fires):
    fight, _, barge = duel(damage, "fire")
    shoot(fight, "ballista", "fire", 15, distance=100)
    assert len(barge.fires) == fires


def test_a_burning_fire_ignores_the_threshold():
    fight, _, barge = duel()
    barge.fires, fight.dice = (Fire(0, 1, 6, 10),), ScriptedDice([4])
    burn(fight, barge)
    assert barge.av_left(0) == 96


def test_a_critical_doubles_each_kind_of_die_and_the_bonus():
    fight, _, barge = duel("1d6+1d8+1")
    log = shoot(fight, "ballista", "bolt", 20, 15, 6, 5, 8, 7, distance=100)
    assert "2d6+2d8+2" in log
    assert barge.av_left(0) == 100 - (6 + 5 + 8 + 7 + 2)


def test_the_odds_count_only_hits_that_reach_the_threshold():
    _, gull, barge = duel("5")
    ballista = gull.spec.guns[0].weapon
    found = odds(gull.spec, ballista, ballista.ammo["bolt"], barge.spec, 100, "hull")
    assert found.mean_damage == pytest.approx(10 * found.critical)


@pytest.mark.parametrize("text", ["2d6", "2d6+1d8-1", "5"])
def test_a_saved_log_keeps_its_dice(text):
    assert from_data(as_data(Dice.parse(text))) == Dice.parse(text)


@pytest.mark.parametrize(
    ("load", "free"),
    [
        ({}, 0.5),
        ({"manifest": [{"name": "Tea", "tons": 0.1}] * 5}, 0),
        ({"manifest": [{"name": "Tea", "tons": 0.51}]}, -0.01),
        ({"cargo": 1}, -0.5),
    ],
)
def test_half_a_ton_of_hold_takes_half_a_ton(load, free):
    ship = build("barge", catalog=house_catalog(BARGE), **load)
    assert (ship.outfit.cargo_free, ship.legal) == (free, free >= 0)
    assert ship.as_json()["stats"]["cargo_capacity"] == 0.5


@pytest.mark.parametrize(
    "line",
    [
        "hulls.cog.cargo = 0.125",
        "hulls.cog.cargo = nan",
        "hulls.cog.length = 2.5",
        'weapons.ballista.ammo.fire.redmoon.burn = "1d6+1d4"',
    ],
)
def test_what_cannot_be_played_is_refused_by_its_key(line):
    with pytest.raises(ShipwrightError, match=line.split()[0]):
        house_catalog(line)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("redmoon = { masts = 0, oars = false }", "no masts and no oars"),
        ("redmoon = { masts = 0, rigging = 50 }", "rigging does not count"),
        ("total_crew = 2\nminimum_crew = 7", "crew of 2 and needs at least 7"),
        ("length = 10\nbeam = 11", "wider"),
    ],
)
def test_an_impossible_hull_gets_a_warning_that_says_why(keys, problem):
    ship = build("keelboat", catalog=house_catalog(f"[hulls.keelboat]\n{keys}"))
    assert problem in " ".join(each.problem for each in ship.findings)
    assert codes(ship, "warning") == ["impossible-hull"]


def test_no_hull_of_the_books_is_impossible(catalog):
    for hull in catalog.hulls:
        for rules in catalog.rule_sets:
            assert "impossible-hull" not in codes(build(hull, rules), "warning")


def test_av_can_be_renamed():
    catalog = house_catalog('redmoon.hull.av_name = "HP"')
    fight, gull, _ = staged("gull", "wolf", catalog=catalog)
    texts = [
        *(each.explain() for each in gull.spec.stats.figures),
        *(each.label for each in gull.adjustables()),
        *(each.label for each in shown_settings(catalog, settings(catalog))),
        repr(fight.rules.view.card(fight, gull)),
    ]
    assert not [text for text in texts if re.search(r"\bAV\b", text)]
    assert texts[0].startswith("HP 200")
