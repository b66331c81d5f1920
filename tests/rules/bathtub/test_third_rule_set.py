"""A new rule set needs one line in the registry, and no change to shared code."""

import json

import pytest

import shipwright
from shipwright.design.ship import evaluate
from shipwright.rules.registry import RULE_SETS, load_catalog
from shipwright.storage.battles import battle_text, parse_battle
from shipwright.storage.designs import load_design, locate
from tests.battle.staging import battle_of, shoot, staged
from tests.pdf.reading import page_texts
from tests.rules.bathtub import bathtub
from tests.support import case_ship, house_catalog, run


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(RULE_SETS, bathtub.ID, bathtub.RULE_SET)


def test_it_gets_a_stat_block_and_the_same_price():
    gull = case_ship("gull", "bathtub")
    assert gull.stats.planks.explain() == "Planks 4 = 3 hull + 1 armor"
    assert (gull.price, gull.legal, gull.as_json()["stats"]["planks"]) == (14_665, True, 4)


def test_its_numbers_take_house_rules():
    gull = case_ship("gull", "bathtub", house_catalog("bathtub.planks = 9"))
    assert gull.stats.planks.text == "10∆"


def test_it_gets_a_sheet(tmp_path):
    shipwright.write_sheets("gull", tmp_path / "gull.pdf", rules="bathtub")
    front, reference = page_texts((tmp_path / "gull.pdf").read_bytes())
    assert all(words in front for words in ("Planks left", "Takes a plank", "The Bathtub Book"))
    assert "A d6 hits on 4" in reference


def test_it_gets_a_fight():
    fight, _, wolf = staged("gull", "wolf", rules="bathtub")
    wolf.hits = 2
    assert shoot(fight, "ballista", "bolt", 3) == "Gull rolls 3; Wolf has 1 planks."
    shoot(fight, "light-catapult", "stone", 4)
    assert (wolf.out, fight.winner) == ("sinking", 0)


def test_the_computer_plays_it_and_it_can_be_saved():
    battle = battle_of("gull", ["wolf", "wolf"], rules="bathtub")
    battle.play_out()
    assert all(not each.planks for each in battle.fight.vessels if each.side != battle.fight.winner)
    assert parse_battle(battle_text(battle), "saved").steps == battle.steps


@pytest.mark.parametrize("foe", ["watchtower", "sea-serpent"])
def test_it_gets_forts_and_creatures(foe):
    enemy = evaluate(load_design(locate(foe)), load_catalog(), "bathtub")
    battle = battle_of("gull", enemy, rules="bathtub")
    battle.play_out()
    assert battle.fight.ending == "victory"


def test_it_gets_fittings():
    catalog = house_catalog(
        'fittings.duck = { name = "Duck", price = 5, bathtub = { planks = 2 } }'
    )
    gull = case_ship("gull", "bathtub", catalog, fittings=[{"type": "duck"}])
    assert gull.stats.planks.explain() == "Planks 6∆ = 3 hull + 1 armor + 2∆ Duck"
    assert gull.price == 14_665 + 5


def test_it_gets_an_encounter_with_a_goal_a_late_ship_and_a_story(tmp_path):
    path = tmp_path / "bath.encounter"
    path.write_text(
        """
        rules = "bathtub"
        [[sides]]
        name = "Ducks"
        goal = { type = "survive", rounds = 2 }
        ships = [{ design = "minnow" }]
        [[sides]]
        ships = [{ design = "wolf", arrives = 5 }]
        """
    )
    result = json.loads(run("battle", path, "--json").stdout)
    assert (result["winner"], result["rounds"]) == (0, 2)
    assert "Ducks" in result["story"]
