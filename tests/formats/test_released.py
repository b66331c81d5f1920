"""Files that the first release saved, and what it read in them: `released/meaning.json`."""

import json
from dataclasses import replace

import pytest

from shipwright.campaign.condition import summary
from shipwright.campaign.homecoming import homecoming_refusal
from shipwright.core.dice import Dice
from shipwright.design.catalog import assembly
from shipwright.design.catalog.settings import settings
from shipwright.rules import registry
from shipwright.storage.battles import battle_text, load_battle, parse_battle, save_battle
from shipwright.storage.fleets import load_fleet, save_fleet
from tests.support import FORMATS, case_ship, run

RELEASED = FORMATS / "released"
MEANING = json.loads((RELEASED / "meaning.json").read_text("utf-8"))
BATTLES = pytest.mark.parametrize("name", [name for name in MEANING if name.endswith(".battle")])
FLEETS = pytest.mark.parametrize("name", [name for name in MEANING if name.endswith(".fleet")])


@pytest.fixture
def alter_every_number(monkeypatch, catalog):
    """Call it to stand in a later release, whose catalog agrees with today's in no number."""
    entries = dict(catalog.entries)
    for setting in settings(catalog):
        if (entry := entries.get(setting.key)) and setting.bounds:
            step = 1 if entry.value < setting.bounds.high else -1
            entries[setting.key] = entry._replace(value=entry.value + step)
        elif entry and setting.is_dice:
            dice = Dice.parse(entry.value)
            entries[setting.key] = entry._replace(value=str(replace(dice, count=dice.count + 1)))

    def alter():
        monkeypatch.setattr(assembly, "todays_entries", lambda *_: entries)
        registry._plain_catalog.cache_clear()
        assert case_ship("wolf").stats.av.value == 121

    yield alter
    registry._plain_catalog.cache_clear()


def bills(path):
    return {
        each["name"]: each["total"]
        for each in json.loads(run("repair", path, "--json").stdout)["ships"]
    }


def battle_meaning(path):
    battle = load_battle(path)
    fight = battle.fight
    ships = [
        {
            "name": each.name,
            "price": each.spec.ship.price,
            "damage": fight.rules.view.card(fight, each).summary,
            "crew": each.crew,
            "out": each.out,
        }
        for each in fight.vessels
    ]
    return {
        "id": battle.id,
        "round": fight.round,
        "finished": fight.finished,
        "winner": fight.winner,
        "steps": len(battle.steps),
        "cursor": battle.cursor,
        "ships": ships,
        "bills": bills(path),
        "log": battle.log_text().splitlines(),
    }


def fleet_meaning(path):
    fleet = load_fleet(path)
    return {
        "treasury": fleet.treasury,
        "ledger": [[each.text, each.marks, *each.details] for each in fleet.ledger],
        "ships": [
            {"name": each.title, "price": each.built.price, "damage": summary(each)}
            for each in fleet.ships
        ],
        "bills": bills(path),
    }


@BATTLES
def test_a_battle_means_what_it_did_under_any_later_catalog(name, tmp_path, alter_every_number):
    assert battle_meaning(RELEASED / name) == MEANING[name]
    save_battle(load_battle(RELEASED / name), tmp_path / name)
    alter_every_number()
    assert battle_meaning(RELEASED / name) == MEANING[name]
    assert battle_meaning(tmp_path / name) == MEANING[name]


@FLEETS
def test_a_fleet_means_what_it_did_under_any_later_catalog(name, tmp_path, alter_every_number):
    assert fleet_meaning(RELEASED / name) == MEANING[name]
    save_fleet(load_fleet(RELEASED / name), tmp_path / name)
    alter_every_number()
    assert fleet_meaning(RELEASED / name) == MEANING[name]
    assert fleet_meaning(tmp_path / name) == MEANING[name]


@pytest.mark.parametrize("path", sorted(FORMATS.glob("*.battle")), ids=lambda path: path.name)
def test_so_does_the_fixture_of_each_battle_format(path, alter_every_number):
    before = battle_meaning(path)
    alter_every_number()
    assert battle_meaning(path) == before


@BATTLES
def test_a_half_played_fight_can_be_finished_and_saved_again(name):
    battle = load_battle(RELEASED / name)
    battle.play_out()
    again = parse_battle(battle_text(battle), name)
    assert again.fight.finished
    assert again.log_text().splitlines()[: len(MEANING[name]["log"])] == MEANING[name]["log"]


@BATTLES
def test_replay_prints_the_stored_sentences(name):
    assert "\n".join(MEANING[name]["log"]) in run("replay", RELEASED / name).stdout


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
def test_a_fight_that_came_home_stays_home(rules):
    fleet, battle = (
        load_fleet(RELEASED / f"{rules}.fleet"),
        load_battle(RELEASED / f"home-{rules}.battle"),
    )
    for each in (battle, parse_battle(battle_text(battle), "saved again")):
        assert "already been brought home" in homecoming_refusal(fleet, each)


def test_an_autosave_of_a_battle_opens():
    text = json.loads((RELEASED / "holed.battle.autosave").read_text("utf-8"))["text"]
    assert parse_battle(text, "autosave").log_text().splitlines() == MEANING["holed.battle"]["log"]
