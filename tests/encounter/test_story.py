"""The few sentences that a result opens with."""

import re
from dataclasses import replace

import pytest

from shipwright.battle.gm.ships import SetFate
from shipwright.battle.orders import apply
from shipwright.battle.scene import Goal, Side
from shipwright.battle.story import ship_fates, story
from shipwright.battle.turns import Begin, Strike
from shipwright.rules.registry import start_battle
from shipwright.storage.battles import load_battle
from tests.battle.staging import battle_of, scened, staged
from tests.encounter.support import narrows
from tests.support import FORMATS


def shot(fight, ship, target, amount, **facts):
    fight.note("turn", ship)
    fight.note("shot", ship, target, result="hit", **facts)
    fight.note("damage", target, dealt=amount)


def test_it_tells_who_met_the_turning_point_who_sank_whom_and_the_losses():
    fight, gull, wolf = scened("gull", "wolf", weather="gale")
    shot(fight, wolf, gull, 30)
    fight.round = 2
    shot(fight, gull, wolf, 5)
    fight.round = 3
    shot(fight, gull, wolf, 20, character="Cy")
    fight.note("holed", wolf)
    fight.round = 4
    shot(fight, gull, wolf, 40)
    wolf.began_with, wolf.crew_lost = (120, wolf.strength), 7
    apply(fight, SetFate(1, "sinking"))
    events = [each for each in fight.events if each.type != "gm"]
    assert story(fight, events) == (
        "On open water in a gale, Gull fell in with Wolf."
        " The tide turned in the third round, when Cy, aboard Gull, holed Wolf."
        " Gull sank Wolf in the fourth round. The day went to Gull."
        " Seven hands fell aboard Wolf."
    )
    assert "seven" not in story(fight, events, seen={0, 1}, side=0)
    assert ship_fates(fight) == [
        {"name": "Gull", "side": 0, "fate": "afloat"},
        {"name": "Wolf", "side": 1, "fate": "sunk"},
    ]


def test_a_ship_strikes_to_the_last_who_hurt_her():
    fight, gull, wolf = staged("gull", "wolf")
    shot(fight, wolf, gull, 9)
    fight.note("turn", gull)
    apply(fight, Strike())
    assert "Gull struck her colours to Wolf in the first round." in story(fight, fight.events)


def test_a_goal_that_is_met_is_told():
    sides = (Side("The runners", Goal("reach", 0, (0, 0), 5000)),)
    fight, *_ = scened("gull", "wolf", sides=sides)
    apply(fight := replace(fight, round=0), Begin())
    told = story(fight, fight.events)
    assert told.endswith("Gull won through in the first round, and the day went to the runners.")


def test_before_its_end_it_says_so():
    battle = battle_of("gull", "wolf")
    assert story(battle.fight, battle.events) == "The fight has not begun."
    battle.give(Begin())
    assert story(battle.fight, battle.events).endswith("The fight is not over.")


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
def test_a_crowd_is_still_a_few_sentences_with_no_dice_in_them(rules):
    battle = battle_of(["gull", "kestrel"] * 3, ["wolf", "merchant"] * 3, rules=rules)
    battle.play_out()
    told = story(battle.fight, battle.events)
    assert 3 <= told.count(".") <= 7
    assert not re.search(r"d20|d10|[=†{}]|None", told)


def test_an_unseen_ship_is_never_named():
    (battle := start_battle(narrows(), 1)).play_out()
    assert "Wolf" in story(battle.fight, battle.events)
    assert "Wolf" not in story(battle.fight, battle.events, seen={0, 1}, side=0)


def test_a_fight_of_the_first_release_has_a_story_too():
    (battle := load_battle(FORMATS / "battle-1.battle")).play_out()
    assert all(each.name in story(battle.fight, battle.events) for each in battle.fight.vessels)
