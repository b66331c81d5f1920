"""Gull: attack +4, sections 67/67/66. Wolf: sailing +5, command +2, sections 40/40/40, AC −3."""

import pytest

from shipwright.battle.gm.ships import Adjust
from shipwright.battle.play.orders import Refused
from shipwright.battle.play.volley import Volley
from shipwright.battle.rule_set import Shot
from shipwright.rules.redmoon.damage import Douse, sinking_dc
from shipwright.rules.redmoon.gm import CharacterAttack, CharacterDouses, SinkingCheck, StartFire
from shipwright.rules.redmoon.vessel import RIGGING
from tests.battle.staging import end_turn, give, shoot, skip_to, staged
from tests.support import case_ship, house_catalog


def armed_with(weapon, ammo):
    shots = [{"weapon": weapon, "type": ammo, "shots": 20}]
    return staged(case_ship("gull", weapons=[{"type": weapon}], ammo=shots), "wolf")


def left(vessel):
    return [vessel.av_left(part) for part in vessel.spec.sections]


def test_each_increment_or_part_of_one_after_the_first_costs_two():
    fight, _, wolf = staged("gull", "wolf")
    log = shoot(fight, "light-catapult", "stone", 2, 1, 2, 3, 4, 3, distance=301)
    assert "d20 2 + 4† attack − 4† range = 2 against AC −3. A hit." in log
    assert left(wolf) == [40, 40, 30]


def test_rigging_is_four_harder_to_hit():
    fight, gull, wolf = staged("gull", "wolf")
    log = shoot(fight, "light-catapult", "stone", 2, aim="rigging", distance=451)
    assert "= 0 against AC 1. A miss." in log
    assert (wolf.damage, gull.spent) == ({}, {"light-catapult/stone": 1})


def test_a_natural_one_misses_and_a_natural_twenty_hits():
    fight, _, _ = staged("gull", "bare-rowboat")
    assert "A hit" in shoot(fight, "ballista", "bolt", 20, 2, 1, 1, 1, distance=1200)
    fight, _, _ = staged("gull", "wolf")
    assert "but a natural 1. A miss" in shoot(fight, "ballista", "bolt", 1, distance=100)


def test_a_confirmed_critical_rolls_twice_loses_its_excess_and_forces_a_sinking_check():
    fight, gull, wolf = staged("gull", "wolf")
    log = shoot(fight, "ballista", "bolt", 19, 2, 8, 8, 8, 7, 7, 7, 2, 14, distance=100)
    assert "6d8 = 45" in log
    assert "the other 5 does nothing" in log
    assert (left(wolf), wolf.out) == ([40, 0, 40], None)
    skip_to(fight, 2)
    assert [gun.weapon.id for gun in gull.ready_guns(2)] == ["light-catapult"] * 2
    assert len(gull.ready_guns(3)) == 3


def test_an_unconfirmed_critical_is_a_plain_hit():
    fight, _, wolf = staged("gull", "wolf")
    shoot(fight, "ballista", "bolt", 20, 1, 8, 8, 8, 1, distance=100)
    assert left(wolf) == [16, 40, 40]


@pytest.mark.parametrize(("feet", "reason"), [(99, "minimum range of 100"), (1501, "1,500")])
def test_a_catapult_has_a_least_and_a_greatest_range(feet, reason):
    fight, _, _ = staged("gull", "wolf")
    with pytest.raises(Refused, match=reason):
        shoot(fight, "light-catapult", "stone", distance=feet)


@pytest.mark.parametrize(
    ("holed", "stabilised", "least"),
    [
        ((0,), (), 10),
        ((0, 1), (), 14),
        ((0, 1), (1,), 9),
        ((0, 1), (0, 1), 9),
        ((0, RIGGING), (RIGGING,), 10),
    ],
)
def test_a_sinking_check_takes_no_penalty_and_gains_five_once_for_a_stabilised_hole(
    holed, stabilised, least
):
    for die, out in ((least, None), (least - 1, "sinking")):
        fight, _, wolf = staged("gull", "wolf")
        wolf.damage, wolf.stabilised = {part: wolf.spec.av[part] for part in holed}, stabilised
        give(fight, SinkingCheck(1), die)
        assert wolf.out == out


def test_with_every_section_holed_the_dc_is_by_sections():
    _, wolf, rowboat = staged("wolf", "bare-rowboat")
    wolf.damage, rowboat.damage = {0: 40, 1: 40, 2: 40}, {0: 10}
    assert (sinking_dc(wolf), sinking_dc(rowboat)) == (37, 29)
    assert wolf.speed(oars=True) == 0


def test_the_gm_can_add_the_holes_penalties_to_sinking_checks():
    catalog = house_catalog("[redmoon.sinking]\npenalties_apply = true")
    fight, _, wolf = staged("gull", "wolf", catalog=catalog)
    wolf.damage = {0: 40}
    assert "13 + 5 sailing − 4 holed = 14 against DC 15" in give(fight, SinkingCheck(1), 13)


def test_a_critical_multiplies_the_dice_and_their_bonus():
    rules = 'weapons.ballista.ammo.bolt.redmoon = { damage = "1d8+2", critical_multiplier = 4 }'
    fight, gull, wolf = staged("gull", "wolf", catalog=house_catalog(rules))
    shoot(fight, "ballista", "bolt", 20, 20, 1, 2, 3, 4, 1, distance=100)
    assert wolf.damage == {0: 1 + 2 + 3 + 4 + 4 * 2}
    gun = gull.spec.guns[2]
    odds = fight.rules.gunnery.odds(
        gull.spec, gun.weapon, gun.loads["bolt"].ammo, wolf.spec, 100, "hull"
    )
    assert odds.mean_damage == pytest.approx((0.95 + 0.1 * 0.95 * 3) * 6.5)


def test_a_hull_hit_lands_on_a_standing_section_or_the_one_the_gm_picks():
    fight, _, wolf = staged("gull", "wolf")
    wolf.damage = {0: 40}
    shoot(fight, "light-catapult", "stone", 10, 1, 1, 1, 1, 1, distance=100)
    shoot(fight, "light-catapult", "stone", 10, 2, 2, 2, 2, declared="2", distance=100)
    assert left(wolf) == [0, 36, 32]


def test_fire_burns_at_the_start_of_her_turn_until_it_is_doused():
    fight, _, wolf = staged("gull", "wolf")
    shoot(fight, "light-catapult", "fire", 20, 1)
    assert left(wolf) == [40, 40, 40]
    end_turn(fight, 3, 4)
    assert left(wolf) == [33, 40, 40]
    give(fight, Douse(0), 8)
    assert wolf.fires == ()


def test_each_fire_is_separate_and_a_crew_douses_one_a_round():
    fight, _, wolf = staged("gull", "wolf")
    shoot(fight, "light-catapult", "fire", 10, 1)
    shoot(fight, "ballista", "fire", 10, 1, 1, 1, 3)
    end_turn(fight, 1, 1, 6)
    assert left(wolf) == [38, 40, 31]
    give(fight, Douse(1), 3)
    assert "its one job" in Douse(0).refusal(fight)
    give(fight, CharacterDouses(1, 0))
    assert wolf.fires == ()


def test_the_log_says_that_a_second_fire_still_burns():
    fight, *_ = staged("gull", "wolf")
    for _ in range(2):
        give(fight, StartFire(0, 0, 1, 10))
    assert give(fight, Douse(0), 20).endswith("succeeds. Another still burns.")


def test_a_fire_dies_with_its_section():
    fight, _, wolf = staged("gull", "wolf")
    give(fight, StartFire(1, 0, 1, 10))
    give(fight, Adjust(1, "av/0", 2))
    end_turn(fight, 6, 20)
    assert (left(wolf), wolf.fires) == ([0, 40, 40], ())


def test_multi_shot_fells_those_who_take_six_after_their_saves():
    fight, _, wolf = armed_with("light-catapult", "scatter")
    shoot(fight, "light-catapult", "scatter", 10, 3, 5, 6, 10, 9, 1, aim="crew")
    assert (wolf.crew, wolf.soldiers, wolf.damage) == (48, 40, {})


def test_ball_and_chain_threatens_on_seventeen():
    fight, _, wolf = armed_with("heavy-catapult", "chain")
    shoot(fight, "heavy-catapult", "chain", 17, 10, *[1] * 8, 1)
    assert left(wolf) == [32, 40, 40]


def test_a_scorpion_aims_at_the_rigging_or_one_hand():
    fight, _, wolf = armed_with("scorpion", "bolt")
    with pytest.raises(Refused, match="cannot aim"):
        shoot(fight, "scorpion", "bolt")
    shoot(fight, "scorpion", "bolt", 8, 3, 3, aim="hand", distance=120)
    skip_to(fight, 2)
    shoot(fight, "scorpion", "bolt", 8, 3, 3, aim="rigging", distance=120)
    assert (wolf.crew, wolf.damage) == (49, {RIGGING: 6})


def test_a_ballista_chain_reaches_one_hundred_and_twenty_feet():
    fight, _, _ = armed_with("ballista", "chain")
    with pytest.raises(Refused, match="120"):
        shoot(fight, "ballista", "chain", distance=121)


def test_below_minimum_crew_checks_take_four_off():
    fight, gull, _ = staged("gull", "wolf")
    gull.crew_lost = 7
    give(fight, StartFire(0, 0, 1, 10))
    assert "+ 4† command − 4† short of crew = 9" in give(fight, Douse(0), 9)


@pytest.mark.parametrize(
    ("kind", "amount", "part", "level", "dealt"),
    [
        ("fire", 21, 0, 3, 31),
        ("lightning", 21, 0, 3, 10),
        ("ice", 21, 0, 3, 5),
        ("force", 21, 0, 3, 21),
        ("other", 21, 0, 3, 21),
        ("fire", 9, 0, 2, 0),
        ("fire", 9, RIGGING, 2, 9),
        ("arrows", 9, 0, 0, 0),
        ("arrows", 9, RIGGING, 0, 0),
        ("flaming-arrows", 9, 0, 0, 0),
        ("flaming-arrows", 9, RIGGING, 0, 9),
        ("melee", 43, 0, 0, 3),
        ("melee", 40, 0, 0, 0),
    ],
)
def test_characters_attacks(kind, amount, part, level, dealt):
    fight, _, wolf = staged("gull", "wolf")
    give(fight, CharacterAttack(1, kind, amount, part, level))
    assert wolf.damage.get(part, 0) == dealt


def scattering(*faces, hands_lost=0):
    ammo = [{"weapon": "light-catapult", "type": "scatter", "shots": 20}]
    fight, _, wolf = staged(case_ship("gull", ammo=ammo), "wolf")
    wolf.crew_lost = hands_lost
    shoot(fight, "light-catapult", "scatter", 10, *faces, aim="crew")
    return wolf


@pytest.mark.parametrize(("dice", "crew"), [((3, 3), 49), ((3, 2), 50)])
def test_a_hand_falls_on_exactly_six(dice, crew):
    assert scattering(1, *dice, 1).crew == crew


def test_multi_shot_catches_no_more_hands_than_there_are():
    assert scattering(4, 1, 1, 20, 20, hands_lost=48).crew == 2


def test_losing_her_rigging_calls_for_no_sinking_check():
    fight, _, wolf = staged("gull", "wolf")
    log = shoot(fight, "light-catapult", "stone", 10, 6, 6, 6, 6, aim="rigging", distance=100)
    assert log.endswith("Wolf is dismasted.")
    assert (wolf.holes, wolf.out) == (0, None)


def test_the_log_says_that_shots_were_held_once_she_sank():
    fight, gull, wolf = staged("gull", "wolf")
    wolf.damage = {0: 40, 1: 40, 2: 39}
    shots = [Shot(gun.index, "stone") for gun in gull.spec.guns if "stone" in gun.loads]
    log = give(fight, Volley(1, tuple(shots), 150), 15, 1, 1, 1, 1, 1)
    assert "Gull saves the other shot." in log
