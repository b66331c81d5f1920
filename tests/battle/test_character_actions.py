"""A character's action each round, and their own attacks."""

import pytest

from shipwright.battle.captain import next_order
from shipwright.battle.characters.actions import (
    CharacterAction,
    DemandSurrender,
    KeepLookout,
    LendHand,
    UseAttack,
)
from shipwright.battle.characters.stations import AttackCrew, SetInAction
from shipwright.battle.options import actions
from shipwright.battle.play.morale import hull_and_hands
from shipwright.battle.play.outcome import end_fight
from shipwright.battle.play.turns import Begin
from shipwright.battle.story import story
from shipwright.core.errors import ShipwrightError
from shipwright.design.ship import evaluate
from shipwright.rules.cimmerian.maneuvers import Boost
from shipwright.rules.redmoon.vessel import RIGGING
from shipwright.rules.registry import load_catalog
from shipwright.storage.battles import battle_text, parse_battle
from shipwright.storage.designs import design_text, load_design, locate, parse_design
from shipwright.storage.house_rules import parse_house_rules
from shipwright.view.viewpoint import knows_numbers
from tests.battle.staging import battle_of, give, scened, shoot, skip_to
from tests.support import case_ship

ADA, BO, CY, ZED = range(4)
FIREBALL, BOW, STORM = range(3)
BOOKS = pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
ATTACKS = [
    {
        "name": "Fireball",
        "uses": 2,
        "redmoon": {"kind": "fire", "level": 3, "damage": "2d6", "range": 600},
        "cimmerian": {"kind": "fire", "pool": 3, "damage": 3, "range": 6},
    },
    {
        "name": "Longbow",
        "redmoon": {"kind": "arrows", "damage": "1d8+2", "attack": 5, "range": 100},
    },
    {
        "name": "Ice storm",
        "redmoon": {"kind": "ice", "level": 4, "damage": "12", "area": True},
        "cimmerian": {"pool": 3, "damage": 2, "area": True},
    },
]
COMPANY = [
    {"name": "Ada", "post": "captain", "skills": {"command": 7, "command_pool": 3}},
    {"name": "Bo", "post": "helm", "skills": {"navigation": 5, "navigation_pool": 2}},
    {
        "name": "Cy",
        "post": "gunner",
        "weapon": "light-catapult",
        "skills": {"attack": 7, "gunnery_pool": 3},
    },
    {"name": "Zed", "attacks": ATTACKS},
]


def party(rules="redmoon", catalog=None):
    return case_ship("gull", rules, catalog, characters=COMPANY, officers={}, gunners={})


def meeting(rules="redmoon", *others, catalog=None, **options):
    """The party's ship, with Wolf or these others 150 ft or 3 hexes apart to the east."""
    step = 150 if rules == "redmoon" else 3
    enemies = list(others or ["wolf"])
    at = [(step * place, 0, 0) for place in range(len(enemies) + 1)]
    options = {"morale": True, "rules": rules, "catalog": catalog, "at": at} | options
    fight, *ships = scened(party(rules, catalog), enemies, **options)
    for ship in ships:
        ship.soldiers_lost = ship.spec.soldiers  # so that Wolf has 50 hands, and nobody else
        ship.began_with = hull_and_hands(fight, ship)
    return fight, *ships


def labels(fight, character):
    return [each.label(fight) for each in actions(fight) if each.actor == character]


def help_for_cy(fight, helper):
    return next(
        each
        for each in actions(fight)
        if isinstance(each, LendHand) and each.actor == helper and each.roller == "light-catapult"
    )


def test_help_adds_four_to_each_weapon_of_one_type_and_takes_the_helpers_action():
    fight, _, _ = meeting()
    assert "Ada rolls d20 3 + 7 command = 10" in give(fight, help_for_cy(fight, ADA), 3)
    assert labels(fight, ADA) == []
    assert not any("Cy’s" in each for each in labels(fight, BO)), "one helper to a roll"
    assert "help" not in shoot(fight, "ballista", "bolt", 1)
    assert "+ 4† Ada’s help" in shoot(fight, "light-catapult", "stone", 1)
    assert "+ 4† Ada’s help" in shoot(fight, "light-catapult", "stone", 1)


def test_help_that_fails_gives_nothing_and_unused_help_ends_with_the_round():
    fight, gull, _ = meeting()
    give(fight, help_for_cy(fight, ADA), 2)
    assert gull.modifiers == ()
    give(fight, help_for_cy(fight, BO), 20)
    skip_to(fight, 2)
    assert gull.modifiers == ()
    assert labels(fight, ADA)


def test_help_lowers_the_difficulty_of_a_pool_by_two():
    fight, _, _ = meeting("cimmerian")
    boost = next(each for each in actions(fight) if each.label(fight).endswith("Bo’s boost"))
    assert boost.actor == ADA
    give(fight, boost, 6, 2, 2)
    difficulty = fight.acting.boost_difficulty - 2
    assert f"at difficulty {difficulty}† (with − 2† Ada’s help)" in give(fight, Boost(), 2, 2)


def test_nobody_helps_with_their_own_roll():
    fight, _, _ = meeting()
    assert not any("Cy’s" in each for each in labels(fight, CY))


@pytest.mark.parametrize(
    ("helm", "rolls"), [({"navigation_pool": 2}, "Bo rolls 2 2 at"), ({}, "Nan rolls 2 2 2 at")]
)
def test_the_helm_boosts_with_a_pool_of_their_own_and_otherwise_the_navigator(helm, rolls):
    aboard = [
        {"name": "Nan", "post": "navigator", "skills": {"navigation_pool": 3}},
        {"name": "Bo", "post": "helm", "skills": helm},
    ]
    fight, _, _ = scened(case_ship("kestrel", characters=aboard, officers={}), "merchant")
    assert rolls in give(fight, Boost(), *[2] * rolls.count("2"))


def test_a_lookout_finds_hidden_ships_in_plain_sight_even_in_fog():
    at = [(0, 0, 0), (300, 0, 0), (900, 0, 0)]
    fight, _, near, far = meeting("redmoon", "wolf", "wolf", at=at, weather="fog")
    near.hidden = far.hidden = True
    give(fight, KeepLookout(BO), 10)
    assert (near.hidden, far.hidden, near.known_to) == (False, True, ())


@pytest.mark.parametrize(
    ("rules", "failure", "success"), [("redmoon", [9], [10]), ("cimmerian", [6, 6], [7, 2])]
)
def test_with_nobody_hidden_a_lookout_learns_one_enemys_numbers(rules, failure, success):
    fight, _, near, far = meeting(rules, "wolf", "wolf")
    give(fight, KeepLookout(BO), *failure)
    assert not knows_numbers(0, near)
    skip_to(fight, 2)
    give(fight, KeepLookout(BO), *success)
    assert (knows_numbers(0, near), knows_numbers(0, far)) == (True, False)


@pytest.mark.parametrize(
    ("loyalty", "lost", "die", "breaks"),
    [
        ("medium", 13, 8, True),  # 26% of 50 hands, and 8 + 7 reaches DC 15
        ("medium", 12, 20, False),
        ("medium", 13, 7, False),
        ("low", 9, 3, True),
        ("high", 19, 12, False),
        ("high", 19, 13, True),
    ],
)
def test_a_demand_breaks_a_crew_that_is_half_way_to_breaking(loyalty, lost, die, breaks):
    fight, _, wolf = meeting()
    wolf.loyalty, wolf.crew_lost = loyalty, lost
    give(fight, DemandSurrender(ADA, 1), die)
    assert wolf.routed is breaks


def test_a_ship_hears_one_demand_in_three_rounds():
    fight, _, _ = meeting()
    give(fight, DemandSurrender(ADA, 1), 1)
    for round_, is_heard in ((1, False), (3, False), (4, True)):
        skip_to(fight, round_)
        assert (DemandSurrender(BO, 1) in actions(fight)) is is_heard


@BOOKS
def test_a_refused_demand_tells_the_side_nothing_of_the_crew(rules):
    told = set()
    for loyalty, lost in (("low", 0), ("high", 0), ("high", 25)):
        fight, _, wolf = meeting(rules)
        wolf.loyalty, wolf.crew_lost = loyalty, lost
        demand = DemandSurrender(ADA, 1)
        detail = demand.detail(fight)
        give(fight, demand, *([7] if rules == "redmoon" else [7, 6, 2]))
        told.add((detail, fight.events[0].text_for(knows_ship=True, knows_target=False)))
    assert len(told) == 1


def test_one_switch_turns_off_the_three_actions_and_leaves_the_attacks():
    catalog = load_catalog(parse_house_rules("[battles.actions]\nallowed = false"))
    fight, _, _ = meeting(catalog=catalog)
    assert {type(each) for each in actions(fight) if each.actor is not None} == {UseAttack}


@BOOKS
def test_a_ship_with_no_characters_has_no_such_actions(rules):
    plain = case_ship("gull", rules, officers={}, gunners={})
    fight, _, _ = scened(plain, "wolf", rules=rules, morale=True)
    assert not any(isinstance(each, CharacterAction) for each in actions(fight))


def test_a_fire_spell_does_half_again_and_the_log_and_story_name_it():
    fight, _, wolf = meeting()
    log = give(fight, UseAttack(ZED, FIREBALL, 1, ("hull",)), 6, 4, 1)
    assert log.startswith("Zed, aboard Gull, uses Fireball on Wolf's hull.")
    assert (wolf.damage, wolf.harmed_by) == ({0: 15}, 0)
    assert "Zed hit Wolf once with Fireball" in story(fight, fight.events)


def test_the_story_names_the_caster_in_a_fight_that_was_saved_with_a_cast_event():
    fight, gull, wolf = meeting()
    fight.log("cast", gull, character="Zed")
    AttackCrew(wolf.index, wolf.crew).carry_out(fight)
    end_fight(fight, "victory", gull.side)
    assert "Zed felled the last of the crew of Wolf" in story(fight, fight.events)


def test_an_attack_has_so_many_uses_in_a_fight():
    fight, _, _ = meeting()
    order = UseAttack(ZED, FIREBALL, 1, ("rigging",))
    for round_ in (2, 3):
        give(fight, order, 1, 1)
        skip_to(fight, round_)
    assert order.refusal(fight) == "Fireball has no uses left in this fight."


@pytest.mark.parametrize(("die", "damage", "lost"), [(7, 4, 1), (7, 3, 0), (6, 8, 0)])
def test_arrows_harm_only_the_crew_and_need_a_hit(die, damage, lost):
    fight, _, wolf = meeting(at=[(0, 0, 0), (80, 0, 0)])
    assert [each for each in labels(fight, ZED) if each.startswith("Longbow")] == [
        "Longbow at Wolf’s crew"
    ]
    give(fight, UseAttack(ZED, BOW, 1, ("crew",)), die, damage)
    assert wolf.crew_lost == lost


def test_an_attack_needs_its_range_unless_the_gm_judges_it():
    fight, _, _ = meeting()
    assert "out of the range" in UseAttack(ZED, BOW, 1, ("crew",)).refusal(fight)
    assert not UseAttack(ZED, BOW, 1, ("crew",), by_hand=True).refusal(fight)


def test_an_area_reaches_two_parts_with_one_roll():
    fight, _, wolf = meeting()
    give(fight, UseAttack(ZED, STORM, 1, ("rigging", "crew")), 2, 1, 20)
    assert (wolf.damage, wolf.crew_lost) == ({RIGGING: 3}, 2)  # half of 12 still fells a hand
    assert UseAttack(ADA, FIREBALL, 1, ("hull",)).refusal(fight) == "Ada has no such attack."


@pytest.mark.parametrize(
    ("attack", "aims", "faces", "harm"),
    [
        (FIREBALL, ("hull",), (6, 2, 2), (3, 0, 0)),
        (FIREBALL, ("hull",), (5, 2, 2), (0, 0, 0)),
        (FIREBALL, ("crew",), (6, 2, 2), (0, 0, 1)),
        (STORM, ("rigging", "crew"), (6, 6, 2), (0, 0, 2)),
        (STORM, ("rigging", "crew"), (6, 6, 6), (0, 1, 2)),
    ],
)
def test_a_cimmerian_attack_is_a_pool_and_a_damage(attack, aims, faces, harm):
    fight, _, wolf = meeting("cimmerian")
    give(fight, UseAttack(ZED, attack, 1, aims), *faces)
    assert (wolf.aggravated, wolf.rigging_damage, wolf.crew_knocked_out) == harm
    assert not any(each.name == "Longbow" for each in fight.acting.attacks_left())


def foe(name, rules):
    return evaluate(load_design(locate(name)), load_catalog(), rules)


def test_plain_arrows_hurt_a_creature():
    fight, _, serpent = meeting(
        "redmoon", foe("sea-serpent", "redmoon"), at=[(0, 0, 0), (80, 0, 0)]
    )
    assert not any("surrender" in each for each in labels(fight, ADA))
    give(fight, UseAttack(ZED, BOW, 1, ("hull",)), 20, 5)
    assert serpent.damage == {0: 7}


@BOOKS
def test_a_fort_has_walls_and_a_garrison_to_aim_at(rules):
    fight, _, _ = meeting(rules, foe("watchtower", rules))
    aims = {each.aims for each in actions(fight) if getattr(each, "attack", None) == FIREBALL}
    assert aims == {("hull",), ("crew",)}


def test_a_character_who_is_out_of_action_does_nothing():
    fight, _, _ = meeting()
    give(fight, SetInAction(0, ZED, False))
    assert labels(fight, ZED) == []


def test_the_computer_demands_surrender_only_of_a_crew_that_would_yield():
    fight, gull, wolf = meeting()
    gull.actions_used = (BO, CY, ZED)
    assert not isinstance(next_order(fight), DemandSurrender)
    wolf.crew_lost = 13
    assert next_order(fight) == DemandSurrender(ADA, 1)


@BOOKS
def test_the_computer_uses_actions_and_a_saved_fight_keeps_them(rules):
    battle = battle_of(party(rules), "wolf", rules=rules, close=True)
    battle.give(Begin())
    battle.play_out()
    assert {"attack", "help"} <= {event.type for event in battle.events}
    again = parse_battle(battle_text(battle), "saved")
    assert again.steps == battle.steps
    assert again.log_text() == battle.log_text()


@BOOKS
def test_the_computer_fights_an_unarmed_ship_that_has_a_caster(rules):
    zed = {"name": "Zed", "attacks": [ATTACKS[FIREBALL]]}
    unarmed = case_ship("gull", rules, characters=[zed], weapons=[], ammo=[], gunners={})
    battle = battle_of(unarmed, "gull", rules=rules)
    while not (battle.fight.finished or battle.fight.vessels[0].attacks_used):
        battle.give(next_order(battle.fight))
    assert "uses Fireball on" in battle.log_text()


ZEDS_FILE = """
hull = "cog"
[[characters]]
name = "Zed"
[[characters.attacks]]
name = "Fireball"
uses = 2
redmoon = { kind = "fire", level = 3, damage = "8d6", range = 600 }
"""


def test_a_design_keeps_its_attacks():
    design = parse_design(ZEDS_FILE)
    assert design.company[0].attacks[0].tables["redmoon"]["damage"] == "8d6"
    assert parse_design(design_text(design)) == design


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('"8d6"', '"lots"', '"attacks[1].redmoon.damage" must be dice'),
        ('"fire"', '"acid"', '"attacks[1].redmoon.kind" must be'),
        ("uses = 2", "uses = 0", '"attacks[1].uses" must not be less than 1'),
        ("range", "rnage", 'The nearest known key is "range"'),
        ("redmoon", "redmon", 'The nearest known key is "redmoon"'),
        ("redmoon =", "#", '"attacks[1]" needs its numbers'),
        ('name = "Fireball"', "", '"attacks[1].name" is missing'),
        ("[[characters.attacks]]", "[characters.attacks]", "two brackets"),
    ],
)
def test_a_bad_attack_names_the_character_and_the_key(good, bad, message):
    with pytest.raises(ShipwrightError, match=r'^Character "Zed": ') as error:
        parse_design(ZEDS_FILE.replace(good, bad))
    assert message in str(error.value)


def test_a_lookout_cannot_find_a_creature_that_has_dived_and_studies_an_enemy_instead():
    fight, _, serpent, wolf = meeting("redmoon", foe("sea-serpent", "redmoon"), "wolf")
    serpent.submerged = serpent.hidden = True
    give(fight, KeepLookout(BO), 20)
    assert (serpent.hidden, knows_numbers(0, wolf)) == (True, True)
