"""The few sentences that a result opens with."""

import re
from dataclasses import replace

import pytest

from shipwright.battle.gm.ships import SetFate
from shipwright.battle.play.orders import apply
from shipwright.battle.play.outcome import end_fight, lose_hands, take_out
from shipwright.battle.play.turns import Begin, FightOn, Strike
from shipwright.battle.state.scene import Goal, Side
from shipwright.battle.story import ship_fates, story
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog, start_battle
from shipwright.storage.battles import load_battle
from shipwright.storage.designs import load_design, locate
from shipwright.view.viewpoint import viewpoint
from tests.battle.staging import battle_of, scened
from tests.captain.scenes import encounter, ship
from tests.support import FORMATS


def begun(*ships, **options):
    """A fight in its first round, between ships whose hulls count as 100."""
    fight, *vessels = scened(*ships, **options)
    for vessel in vessels:
        vessel.began_with = 100, vessel.strength
    return fight, *vessels


def shot(fight, ship, target, amount, part="front", **facts):
    fight.log("turn", ship)
    fight.log("shot", ship, target, result="hit", **facts)
    fight.log("damage", target, amount=amount, part=part)


def told(fight):
    return story(fight, fight.events)


def test_it_tells_who_met_the_turning_point_who_sank_whom_and_the_losses():
    fight, gull, wolf = begun("gull", "wolf", weather="gale")
    shot(fight, wolf, gull, 18)
    fight.round = 2
    shot(fight, gull, wolf, 25, character="Cy")
    fight.log("holed", wolf)
    lose_hands(fight, wolf, 7, killed=True)
    fight.round = 3
    shot(fight, gull, wolf, 40)
    take_out(fight, wolf, "sinking")
    end_fight(fight, "victory", 0)
    assert told(fight) == (
        "On open water, in a howling gale, Gull came face to face with Wolf."
        " The tide turned in the second round, when Cy tore a hole in Wolf."
        " A round later, Gull sank Wolf. Gull won the battle."
        " The crew losses were seven aboard Wolf, and none aboard Gull."
    )
    assert "seven" not in story(fight, fight.events, side=0)
    assert ship_fates(fight) == [
        {"name": "Gull", "side": 0, "fate": "afloat"},
        {"name": "Wolf", "side": 1, "fate": "sunk"},
    ]


def test_a_small_blow_turns_no_tide_and_one_hand_is_no_swept_deck():
    fight, gull, wolf = begun("gull", "wolf")
    shot(fight, wolf, gull, 18)
    fight.round = 2
    shot(fight, gull, wolf, 11)
    lose_hands(fight, wolf, 1, killed=True)
    apply(fight, SetFate(1, "sinking"))
    assert not re.search("tide|blow|swept|sank", told(fight))


def test_a_fire_is_the_doing_of_whoever_lit_it():
    fight, gull, wolf, merchant = begun(["gull", "wolf"], "merchant")
    shot(fight, gull, merchant, 5)
    fight.log("fire", merchant, part="front")
    shot(fight, wolf, merchant, 30)
    fight.log("holed", merchant)
    fight.log("turn", merchant)
    fight.log("burn", merchant)
    fight.log("damage", merchant, amount=9, part="front")
    take_out(fight, merchant, "sinking")
    assert "Patient Margin went down, set alight by Gull." in told(fight)


def test_a_ship_strikes_to_the_last_who_hit_it():
    fight, gull, wolf = begun("gull", "wolf")
    shot(fight, wolf, gull, 9)
    fight.log("turn", gull)
    apply(fight, Strike())
    assert "In the first round, Gull surrendered to Wolf." in told(fight)


def test_a_hit_is_a_better_deed_than_lending_a_hand():
    fight, gull, wolf = begun("gull", "wolf")
    fight.log("help", gull, success=True, character="Cy")
    shot(fight, gull, wolf, 2, character="Cy")
    assert "Cy hit Wolf" in told(fight)


def test_each_character_is_told_of_once_by_their_best_deed():
    fight, gull, wolf = begun("gull", "wolf")
    for _ in range(2):
        shot(fight, gull, wolf, 2, character="Cy")
    fight.log("check", gull, to="slice", success=True, character="Ann")
    fight.log("check", gull, to="stay_afloat", success=True, character="Ann")
    fight.log("check", gull, to="douse", success=False, character="Bo")
    fight.log("attack", gull, wolf, character="Zed", attack="Fireball", result="hit")
    fight.log("damage", wolf, amount=10, part="front")
    fight.log("fire", wolf, part="front")
    fight.log("station.out", gull, character="Bo")
    assert (
        told(fight)
        .partition(". ")[2]
        .startswith(
            "In the first round, Zed set Wolf alight with Fireball."
            " The fight is not over. Ann kept the ship afloat when she was holed."
            " Cy hit Wolf twice. Bo fell in the fighting."
        )
    )


@pytest.mark.parametrize(
    ("goal", "opening"),
    [
        (Goal("reach", 0, (900, 0), 50), "Otter set out to bring Gull safely past Wolf"),
        (Goal("reach", None, (900, 0), 50), "Gull and Otter made a run to get past Wolf"),
        (Goal("capture", 2), "Gull and Otter came to take Wolf as a prize"),
        (Goal("defeat", 2), "Gull and Otter came to put an end to Wolf"),
        (Goal("survive", 1, rounds=3), "Gull had to keep Otter safe from Wolf"),
    ],
)
def test_the_opening_suits_the_goal(goal, opening):
    ships = ship("gull", 0), ship("otter", 0), ship("wolf", 1)
    (battle := start_battle(encounter("redmoon", *ships, goals=[goal]), 1)).give(Begin())
    assert story(battle.fight, battle.events).startswith(f"On open water, {opening}.")


def test_an_ambush_opens_as_one():
    ships = ship("gull", 0), ship("wolf", 1, hidden=True)
    (battle := start_battle(encounter("redmoon", *ships), 1)).play_out()
    assert story(battle.fight, battle.events).startswith(
        "On open water, Wolf lay in wait for Gull."
    )


def test_the_partys_own_ambush_is_told_from_its_side():
    ships = ship("gull", 0, hidden=True), ship("wolf", 1, surprised=True)
    goals = Goal("capture", 1), Goal("survive", rounds=3)
    (battle := start_battle(encounter("redmoon", *ships, goals=goals), 1)).play_out()
    assert story(battle.fight, battle.events).startswith("On open water, Gull crept up on Wolf.")


def test_the_fallen_of_a_crew_that_fought_on_are_counted():
    fight, gull, _ = begun("gull", "wolf")
    lose_hands(fight, gull, 11, killed=True)
    gull.routed, fight.turn = True, gull.index
    apply(fight, FightOn())
    assert "eleven aboard Gull" in told(fight)


def test_a_sunk_ships_crew_is_not_forgotten_when_nobody_fell():
    fight, gull, wolf = begun("gull", "wolf")
    shot(fight, wolf, gull, 40)
    take_out(fight, gull, "sinking")
    assert told(fight).endswith("but the loss of Gull left 20 in the water.")
    assert "No crew were lost" not in story(fight, fight.events, side=0)


@pytest.mark.parametrize("name", ["Old Coils", "The Pale Serpent", "Davy's Kraken", "Kraken 2"])
def test_a_creature_with_a_name_of_its_own_takes_no_article(name):
    design = load_design(locate("kraken")).changed(name=name)
    fight, *_ = begun("gull", evaluate(design, load_catalog(), "redmoon"))
    assert name in told(fight)
    assert f"the {name}" not in told(fight)


def test_a_goal_that_is_met_is_told():
    sides = (Side("The runners", Goal("reach", 0, (0, 0), 5000)),)
    fight, *_ = scened("gull", "wolf", sides=sides)
    apply(fight := replace(fight, round=0), Begin())
    assert "Gull got through, and the runners won the battle." in told(fight)


def test_before_its_end_it_says_so():
    battle = battle_of("gull", "wolf")
    assert story(battle.fight, battle.events) == "The fight has not begun."
    battle.give(Begin())
    assert story(battle.fight, battle.events).endswith("The fight is not over.")


def test_in_a_crowd_each_side_has_a_sentence_for_its_fates():
    sides = Side("The navy"), Side("The pirates")
    fight, *ships = begun(["gull"] * 3, ["wolf"] * 3, sides=sides)
    for index, out in {3: "sinking", 0: "sinking", 4: "struck", 5: "struck"}.items():
        take_out(fight, ships[index], out)
    assert (
        "Of the navy, Gull went down, and Gull 2 and Gull 3 stayed in the fight."
        " Of the pirates, Wolf went down, and Wolf 2 and Wolf 3 surrendered."
    ) in told(fight)


@pytest.mark.parametrize("side", [None, 0])
def test_a_ship_that_was_never_seen_or_never_came_is_not_named(side):
    lurker = ship("magpie", 1, hidden=True, stance="hold", at=(0, -9000))
    ships = ship("gull", 0), ship("wolf", 1), lurker, ship("otter", 1, arrives=30)
    battle = start_battle(encounter("redmoon", *ships, goals=[Goal("survive", rounds=3)]), 1)
    battle.play_out()
    known = viewpoint(battle, side)
    names = re.findall("Wolf|Magpie|Otter", story(known.remembered, known.events, side))
    assert set(names) == {"Wolf"}


@pytest.mark.parametrize(
    ("foe", "out", "words"),
    [
        ("watchtower", "destroyed", "Gull brought the Watchtower down in ruins."),
        ("watchtower", "struck", "the Watchtower surrendered to Gull."),
        ("kraken", "slain", "Gull slew the Kraken."),
        ("kraken", "driven off", "the Kraken broke off and fled."),
    ],
)
def test_a_fort_or_creature_has_its_own_words_for_its_fate(foe, out, words):
    fight, gull, other = begun(
        "gull", evaluate(load_design(locate(foe)), load_catalog(), "redmoon")
    )
    shot(fight, gull, other, 9)
    take_out(fight, other, out)
    assert words in told(fight)


def test_a_fight_of_the_first_release_has_a_story_too():
    (battle := load_battle(FORMATS / "battle-1.battle")).play_out()
    assert all(each.name in story(battle.fight, battle.events) for each in battle.fight.vessels)
