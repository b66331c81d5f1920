"""An order's rolls are asked for together, and few entries finish a turn."""

from dataclasses import replace

import pytest

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.modifiers import Modify
from shipwright.battle.gm.ships import Adjust
from shipwright.battle.play import roll_text
from shipwright.battle.play.turns import Begin, EndTurn
from shipwright.battle.play.volley import Volley
from shipwright.battle.players import Players
from shipwright.battle.rule_set import Shot
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.damage_control import Repair
from shipwright.rules.cimmerian.maneuvers import Maneuver
from shipwright.rules.redmoon.miniatures import Slice
from shipwright.rules.registry import start_battle
from shipwright.table.boarding_odds import boarding_odds
from tests.support import case_design
from tests.table.seats import FIRST_SHIP, carry_out, crewed, duel, enter, rolling


def broadside(battle, distance):
    guns = battle.fight.acting.spec.guns
    shots = (Shot(gun.index, "bolt" if gun.weapon.id == "ballista" else "stone") for gun in guns)
    return Volley(1, tuple(shots), distance)


@pytest.fixture
def battle():
    """Cy attacks at 11 − 4 for a ballista, and the crew at +4. A Longship's AC is −3."""
    return duel("redmoon", crewed("gull", attack=11), "wolf")


def play(battle, order, *entries):
    waiting = rolling(battle, order)
    for text in entries:
        waiting = enter(waiting, text)
    return carry_out(battle, waiting)


def test_a_three_weapon_redmoon_turn_with_a_check_and_a_critical_takes_four_entries(battle):
    battle.give(Modify(0, -5, "a foul rudder"))  # or her check could not fail
    log = play(battle, Slice(), "3")
    log += play(battle, broadside(battle, 110), "d20 d15 d15", "d15", "20, 9, 9")
    log += play(battle, EndTurn(by_hand=True))
    assert (log.count("A critical"), log.count("A hit")) == (1, 2)
    assert sum(battle.fight.vessels[1].damage.values()) == 20 + 9 + 9


def test_a_check_that_cannot_fail_is_not_asked_for(battle):
    assert rolling(battle, Slice()).wanted == []  # d20 + 5 or better, against DC 5


def test_a_cimmerian_turn_with_a_maneuver_a_grapple_and_a_repair_takes_six_entries():
    battle = duel("cimmerian", case_design("kestrel", soldiers=15), "merchant")
    battle.give(Adjust(0, "rigging_damage", 1))
    log = play(battle, Maneuver(), "3 successes")
    shots = broadside(battle, 1).shots[:3]
    log += play(battle, Volley(1, shots, 1), "0, 0, 0")
    log += play(battle, Repair("rigging"), "1")
    log += play(battle, Grapple(1, by_hand=True), "2", "4", "1")
    assert "3 successes at difficulty" in log
    assert (battle.fight.vessels[0].locked_with, battle.fight.vessels[0].rigging_damage) == (1, 0)


def test_the_question_names_the_character_and_what_she_needs(battle):
    wanted = rolling(battle, broadside(battle, 1000)).wanted
    [ballista] = [roll for roll in wanted if roll.gun.weapon.id == "ballista"]
    # Nine increments of 120 ft cost −16, and −9 reaches AC −3 on a 6.
    assert roll_text.question(ballista) == "Cy: d20 − 9, hits on 6 or more"


def test_a_bare_number_is_doubted_only_where_it_matters(battle):
    def doubts(distance, text, habits=None):
        waiting = rolling(battle, Volley(1, (Shot(gun, "stone"),), distance))
        return waiting.entered({waiting.wanted[0].occasion: text}, habits or {}).doubts

    gun = next(gun.index for gun in battle.fight.acting.spec.guns if "stone" in gun.loads)
    assert not doubts(110, "12")  # a hit either way
    assert doubts(110, "5")  # as a total it is a natural 1
    assert doubts(110, "20")  # as a die it threatens a critical
    assert not doubts(110, "20", {"Gull": "total"})


def test_one_roll_is_corrected_and_the_rest_stand(battle):
    waiting = enter(enter(rolling(battle, broadside(battle, 110)), "d15 d15 d15"), "9, 8")
    first = waiting.given[0].roll
    waiting = waiting.entered({first.occasion: "d1"}, {})
    assert [each.call for each in waiting.given] == ["d1", "d15", "d15", "8"]
    carry_out(battle, enter(waiting, "7"))
    assert sum(battle.fight.vessels[1].damage.values()) == 8 + 7


def test_taking_back_loses_one_roll(battle):
    waiting = enter(rolling(battle, broadside(battle, 110)), "d15 d14 d13").taken_back()
    assert ([each.call for each in waiting.given], len(waiting.wanted)) == (["d15", "d14"], 1)


def test_only_a_characters_own_dice_are_asked_for(battle):
    players = Players(real_characters=frozenset({(0, "Cy")}))
    waiting = rolling(battle, broadside(battle, 110), players)
    assert [roll.character for roll in waiting.wanted] == ["Cy"]


def test_dull_rolls_are_asked_for_only_by_those_who_want_them(battle):
    waiting = rolling(battle, broadside(battle, 110), replace(FIRST_SHIP, dull_dice=True))
    waiting = enter(enter(waiting, "d15 d1 d1"), "9")
    assert [roll.id for roll in waiting.wanted] == ["section"]


def test_rolls_left_to_the_app_are_the_battles_own(battle):
    order = broadside(battle, 110)
    log = carry_out(battle, rolling(battle, order).left_to_the_app())
    battle.undo()
    assert log == " ".join(event.text for event in battle.give(order))


def test_initiative_is_one_entry_and_a_tie_one_more():
    gull = case_design("gull")
    battle = start_battle(Encounter("redmoon", (Entrant(gull, 0), Entrant(gull, 1))), 1)
    waiting = rolling(battle, Begin(), Players(real_dice=frozenset({0, 1})))
    carry_out(battle, enter(enter(waiting, "5 5"), "2 6"))
    assert battle.fight.turn_order == (1, 0)


def test_boarding_odds_favour_the_many_and_leave_the_fight_alone():
    battle = duel("redmoon", "gull", "wolf")  # 20 against 90
    before = battle.fight.fork(None)
    assert boarding_odds(battle.fight, 0, 1) == (0, 100)
    assert battle.fight == before
    even = boarding_odds(duel("redmoon", "gull", "gull").fight, 0, 1)
    assert abs(even.boarder - even.defender) <= 25


def test_a_typed_roll_is_asked_for_again_when_its_dice_change():
    battle = duel("cimmerian", "kestrel", "merchant")
    order = Volley(1, broadside(battle, 1).shots[:2], 1)
    waiting = enter(rolling(battle, order), "2 successes")
    [given] = waiting.given
    battle.give(Modify(0, 1, "a steady deck", rounds=1))
    again = replace(waiting, fight=battle.fight)
    assert (again.given, again.wanted[0].dice) == ([], given.roll.dice + 1)
