"""Events are facts, which are worded for whoever reads them."""

import re
from pathlib import Path

import pytest

import shipwright.battle
from shipwright.battle.gm.ships import Adjust
from shipwright.rules.registry import RULE_SETS
from tests.battle.staging import give, shoot, staged

SOURCE = Path(shipwright.battle.__file__).parents[1]


def told(fight, **knowing):
    return " ".join(filter(None, (event.text_for(**knowing) for event in fight.events)))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_event_that_the_source_names_has_its_words(rules):
    paths = [*(SOURCE / "battle").rglob("*.py"), *(SOURCE / "rules" / rules).rglob("*.py")]
    source = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'\.log\(\s*"([^"]+)"', source))
    assert "shot" in named
    assert named <= RULE_SETS[rules].battle.words.events.keys()


def test_a_shot_is_told_without_the_numbers_that_the_reader_may_not_know():
    fight, _, _ = staged("gull", "wolf")
    whole = shoot(fight, "light-catapult", "stone", 10, 1, 2, 3, 4, 2, distance=100)
    assert whole == (
        "Gull's port Light Catapult fires Stone at Wolf's hull, 100 ft: "
        "d20 10 + 4† attack = 14 against AC −3. A hit. Damage: 4d6 = 10. "
        "A d3 picks the section: 2. Wolf's middle takes 10: 40 → 30."
    )
    assert "= 14. A hit." in told(fight, knows_ship=True, knows_target=False)
    assert told(fight, knows_ship=False, knows_target=False) == (
        "Gull's port Light Catapult fires Stone at Wolf's hull. A hit. "
        "A d3 picks the section: 2. Wolf's middle is hit for 10."
    )


def test_a_switch_is_logged_in_words():
    fight, _, _ = staged("gull", "wolf")
    assert give(fight, Adjust(0, "under_way", 0)) == "GM: Gull, Under way: no."


def test_a_name_that_ends_in_a_number_does_not_run_into_one():
    fight, _, _, second = staged("kestrel", ["wolf", "wolf"], rules="cimmerian")
    second.q, second.r = fight.acting.q + 3, fight.acting.r
    log = shoot(fight, "ballista", "bolt", 8, 2, 2, 2, 2, 2, 3, target=2, distance=3)
    assert "Wolf 2" in log
    assert not re.search(r"Wolf 2 \d", log)
