"""Characters at their posts, and the GM's discretion."""

import pytest

from shipwright.battle.characters.stations import ChangePost, SetInAction, stations
from shipwright.battle.gm.forms import gm_forms
from shipwright.battle.gm.modifiers import ClearModifiers, Modify, Note
from shipwright.battle.history import Battle
from shipwright.battle.options import gun_options
from shipwright.battle.play.turns import Begin
from shipwright.battle.state.dice import RollNeeded
from shipwright.design.ids import Post
from shipwright.rules.cimmerian.maneuvers import Maneuver
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.sailing import ExtraSpeed
from shipwright.storage.battles import battle_text, parse_battle
from tests.battle.staging import end_turn, give, shoot, skip_to, staged
from tests.support import case_ship

ADA, BO, CY, DEE = range(4)
COMPANY = [
    {"name": "Ada", "post": "captain", "skills": {"command": 9, "attack": 1}},
    {"name": "Bo", "post": "boarding-party", "skills": {"command": 6}},
    {
        "name": "Cy",
        "post": "gunner",
        "weapon": "light-catapult",
        "skills": {"attack": 7, "gunnery_pool": 3},
    },
    {"name": "Dee"},
]


def crewed(rules="redmoon"):
    gull = case_ship("gull", rules, characters=COMPANY, officers={}, gunners={})
    return staged(gull, "wolf", rules=rules)


def stone(fight, *faces):
    return shoot(
        fight, "light-catapult", "stone", *faces, distance=100 if fight.wind is not None else 3
    )


def test_a_character_rolls_her_own_number_and_has_then_acted():
    fight, gull, _ = crewed()
    assert "Cy rolls d20 1 + 7 attack = 8" in stone(fight, 1)
    assert [each.name for each in stations(gull) if not each.has_acted] == ["Ada", "Bo", "Dee"]
    skip_to(fight, 2)
    assert not any(each.has_acted for each in stations(gull))
    assert "Cy rolls 2 2 2 at difficulty 8" in stone(crewed("cimmerian")[0], 2, 2, 2)


def test_a_roll_says_whose_it_is_and_what_she_needs():
    fight, _, _ = crewed()
    with pytest.raises(RollNeeded) as needed:
        give(fight, ExtraSpeed())
    roll = needed.value.roll
    assert (roll.character, roll.bonus, roll.needs) == ("Ada", 9, 6)


def test_the_crews_own_skill_applies_when_she_is_out_of_action():
    fight, _, _ = crewed()
    give(fight, SetInAction(0, CY, False))
    assert "ft: d20 1 + 4† attack" in stone(fight, 1)
    give(fight, SetInAction(0, CY, True))
    assert "Cy rolls" in stone(fight, 1)


def test_a_character_can_change_post():
    fight, gull, _ = crewed()
    give(fight, ChangePost(0, ADA, (Post.GUNNER, "ballista")))
    assert "Ada rolls d20 1 − 3 attack" in shoot(fight, "ballista", "bolt", 1, distance=100)
    assert "Speed: d20 1 + 4† command" in give(fight, ExtraSpeed(), 1)
    assert stations(gull)[ADA].title == "Ballista gunner"
    assert ChangePost(0, ADA, (Post.GUNNER, "scorpion")).refusal(fight) == "Gull has no such post."


def test_the_boarding_party_leads_a_boarding_fight():
    fight, _, _ = crewed()
    give(fight, Board(1, by_hand=True), 5)
    assert "Bo rolls d20 6 + 6 command = 12" in end_turn(fight, 6, 1)


def test_the_gm_can_enter_an_attack_on_the_crew():
    fight, _, wolf = crewed()
    form = next(each for each in gm_forms(fight, wolf) if each.id == "crew_attack")
    give(fight, form.order(3, True))
    assert wolf.crew == 47


def test_a_modifier_for_one_roll_is_a_term_of_that_roll_alone():
    fight, _, _ = staged("gull", "wolf")
    give(fight, Modify(0, -2, "smoke"))
    assert "d20 1 + 4† attack − 2∆ smoke = 3" in stone(fight, 1)
    assert "smoke" not in stone(fight, 1)


def test_one_for_some_rounds_lasts_through_the_last_and_counts_in_the_odds():
    fight, gull, wolf = staged("gull", "wolf")
    give(fight, Modify(0, -10, "spray", rounds=2, purpose="attack"))
    assert "spray" not in give(fight, ExtraSpeed(), 1)
    skip_to(fight, 2)
    # d20 + 4 − 10 needs 3 against AC −3.
    assert gun_options(fight, wolf, by_hand=100)[0].shots[0].odds.hit == 0.9
    skip_to(fight, 3)
    assert (gull.modifiers, ClearModifiers(0).refusal(fight)) == ((), "Gull has no modifiers.")


def test_one_for_a_roll_that_is_being_asked_for_waits_for_that_roll():
    fight, gull, _ = staged("gull", "wolf")
    give(fight, Modify(0, 1, "luck", occasion=fight.occasion(gull, "attack", gull.spec.guns[1])))
    assert ["luck" in stone(fight, 1) for _ in range(2)] == [False, True]


def test_a_pool_gains_dice_or_difficulty():
    fight, _, _ = staged("kestrel", "merchant")
    give(fight, Modify(0, 1, "a prayer"))
    give(fight, Modify(0, 2, "crosswind", is_difficulty=True))
    log = give(fight, Maneuver(), 6, 6, 6, 6, 6, 6, 7)
    assert "(with + 1∆ a prayer) at difficulty 7† (with + 2∆ crosswind): 1 success" in log


def test_a_note_is_logged_as_typed_and_a_secret_one_is_kept_from_the_players():
    fight, _, _ = staged("gull", "wolf")
    for is_secret, seen in ((False, "{ship} <b>"), (True, "")):
        assert give(fight, Note("{ship} <b>", is_secret)).endswith("{ship} <b>")
        assert fight.events[0].text_for(knows_ship=False, knows_target=False) == seen


def test_posts_and_modifiers_are_saved():
    fight, _, _ = crewed()
    fight.round, fight.turn_order = 0, ()
    battle = Battle.start(fight, 1)
    for order in (Begin(), SetInAction(0, CY, False), Modify(0, 2, "luck", rounds=3)):
        battle.give(order)
    again = parse_battle(battle_text(battle), "saved")
    assert again.steps == battle.steps
    assert [step.fight.vessels[0].spec.attack["light-catapult"] for step in again.steps] == [
        7,
        7,
        4,
        4,
    ]


def test_whoever_steers_has_acted_once_she_has_moved():
    fight, gull, _ = crewed()
    give(fight, ChangePost(0, DEE, (Post.HELM, None)))
    fight.wind = 90
    give(fight, Move(0, 30))
    assert stations(gull)[DEE][-3:] == ("Sailing master", False, True)
