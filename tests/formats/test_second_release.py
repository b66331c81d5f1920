"""A user's whole folder as the second release left it, and what that release read in it."""

import json
import re

import pytest
import tomli

import shipwright
from shipwright.rules.registry import deployment_of
from shipwright.storage.attachments import load_designs
from shipwright.storage.battles import load_battle, parse_battle, save_battle
from shipwright.storage.designs import design_text, load_design, parse_design
from shipwright.storage.encounters import encounter_text, load_encounter, parse_encounter
from shipwright.storage.fleets import load_fleet, parse_fleet, save_fleet
from shipwright.storage.house_rules import house_rules_text, load_house_rules, parse_house_rules
from tests.formats.test_fleet import within
from tests.formats.test_released import battle_meaning, fleet_meaning
from tests.support import FORMATS

HOME = FORMATS / "second-release" / "Shipwright"
MEANING = json.loads((HOME.parent / "meaning.json").read_text("utf-8"))
RULES = HOME / "Friday game.toml"


def each(suffix):
    return pytest.mark.parametrize("name", [name for name in MEANING if name.endswith(suffix)])


def keys_of(text):
    return {key: value for key, value in tomli.loads(text).items() if key not in ("format", "kept")}


def without_wording(meaning):
    """Keep the ships and numbers of each log line. The words are not saved, and may change."""
    facts = "|".join([r"−?\d+†?", *(re.escape(ship["name"]) for ship in meaning["ships"])])
    return meaning | {"log": [re.findall(facts, line) for line in meaning["log"]]}


def autosave(suffix):
    (path,) = HOME.rglob(f"*{suffix}.autosave")
    return json.loads(path.read_text("utf-8"))["text"]


@each(".ship")
def test_a_ship_keeps_its_keys_price_and_stats(name):
    path = HOME / name
    assert within(keys_of(path.read_text("utf-8")), keys_of(design_text(load_design(path))))
    assert within(MEANING[name], shipwright.evaluate(path, house=RULES))


def test_house_rules_keep_their_keys():
    written = house_rules_text(load_house_rules(RULES).house)
    assert keys_of(written) == keys_of(RULES.read_text("utf-8"))


@each(".encounter")
def test_an_encounter_keeps_its_keys_and_its_ships(name):
    encounter = load_encounter(HOME / name)
    assert within(keys_of((HOME / name).read_text("utf-8")), keys_of(encounter_text(encounter)))
    fight = deployment_of(encounter).start
    assert MEANING[name] == [
        {
            "name": vessel.name,
            "price": vessel.spec.ship.price,
            "damage": fight.rules.view.card(fight, vessel).summary,
        }
        for vessel in fight.vessels
    ]


@each(".battle")
def test_a_battle_means_what_it_did_and_can_be_finished(name, tmp_path):
    battle = load_battle(HOME / name)
    save_battle(battle, tmp_path / name)
    assert battle_meaning(HOME / name) == battle_meaning(tmp_path / name)
    assert without_wording(battle_meaning(HOME / name)) == without_wording(MEANING[name])
    battle.play_out()
    assert battle.fight.finished


@each(".fleet")
def test_a_fleet_means_what_it_did(name, tmp_path):
    save_fleet(load_fleet(HOME / name), tmp_path / name)
    assert fleet_meaning(HOME / name) == fleet_meaning(tmp_path / name) == MEANING[name]


def test_a_pdf_gives_back_its_ships():
    ships = [load_design(HOME / name) for name in ("Patient Margin.ship", "Senorita.ship")]
    assert load_designs(HOME / "2 ships.pdf") == ships


def test_each_autosave_holds_its_unsaved_change():
    assert parse_design(autosave(".ship")).armor == 2
    assert parse_house_rules(autosave(".toml")).values["construction", "armor_price"] == 1234
    assert parse_encounter(autosave(".encounter")).scene.notes == "Not saved yet."
    assert parse_fleet(autosave(".fleet")).ledger[-1].text == "A bribe"
    assert parse_battle(autosave(".battle"), "").cursor == MEANING["Ambush.battle"]["cursor"] + 1
