"""Kestrel: pools of 6, 21 boxes. Merchant: pools of 5, Movement 3, difficulty 6, 31 boxes."""

from itertools import product

import pytest

from shipwright.battle.gm.ships import Adjust, SetFate
from shipwright.battle.play.orders import Refused
from shipwright.design.ids import Position
from shipwright.rules.cimmerian import board, view
from shipwright.rules.cimmerian.damage_control import Repair
from shipwright.rules.cimmerian.gm import CauseMishap, CharacterAttack
from shipwright.rules.cimmerian.gunnery import arc_refusal
from tests.battle.staging import end_turn, give, shoot, skip_to, staged
from tests.support import case_ship, house_catalog

HIT = (8, 9, 1, 3, 4, 5)


def armed_with(weapon, ammo, count=1):
    shots = [{"weapon": weapon, "type": ammo, "shots": 20}]
    kestrel = case_ship("kestrel", weapons=[{"type": weapon, "count": count}], ammo=shots)
    return staged(kestrel, "merchant")


def test_a_hit_of_double_the_threshold_rolls_a_mishap_and_one_level_is_aggravated():
    fight, _, merchant = staged("kestrel", "merchant")
    log = shoot(fight, "ballista", "bolt", *HIT, 3, distance=5)
    assert "8 9 1 3 4 5 at difficulty 8: 2 − 1 for 1s = 1 success" in log
    assert (merchant.normal, merchant.aggravated, merchant.movement) == (6, 1, 2)


def test_cancelled_successes_are_a_miss_and_not_a_botch():
    fight, kestrel, merchant = staged("kestrel", "merchant")
    shoot(fight, "ballista", "bolt", 8, 1, 1, 3, 4, 5, distance=5)
    assert (merchant.filled, kestrel.ready_round) == (0, {0: 2})


def test_the_gm_can_stop_ones_cancelling():
    catalog = house_catalog("[cimmerian.dice]\nones_cancel = false")
    fight, _, merchant = staged("kestrel", "merchant", catalog=catalog)
    shoot(fight, "light-catapult", "stone", 8, 1, 1, 3, 4, 5, distance=5)
    assert merchant.filled == 4


def test_a_misfire_spends_the_shot_and_costs_two_turns():
    fight, kestrel, _ = staged("kestrel", "merchant")
    shoot(fight, "ballista", "bolt", 1, 2, 3, 4, 5, 7, distance=5)
    assert (kestrel.ready_round, kestrel.spent) == ({0: 4}, {"ballista/bolt": 1})


def test_a_misfire_with_fire_loaded_starts_one_aboard():
    fight, kestrel, _ = armed_with("ballista", "fire")
    shoot(fight, "ballista", "fire", 1, 2, 3, 4, 5, 7, distance=5)
    assert kestrel.burning == 1


@pytest.mark.parametrize(
    ("declared", "dice", "after"),
    [
        ("steering", (), (3, 7, 20, ())),
        ("rigging", (), (2, 6, 20, ())),
        ("person", (), (3, 6, 19, ())),
        ("weapon", (2,), (3, 6, 20, (1,))),
        ("4", (), (3, 6, 20, (4,))),
    ],
)
def test_five_successes_hit_the_declared_target_too(declared, dice, after):
    fight, _, ship = staged("kestrel", "merchant")
    shoot(fight, "light-catapult", "stone", 8, 8, 9, 9, 10, 2, *dice, declared=declared, distance=5)
    assert (ship.normal, ship.aggravated) == (4, 0)
    assert (ship.movement, ship.difficulty, ship.crew, ship.disabled) == after


@pytest.mark.parametrize(
    ("aim", "faces", "after"),
    [
        ("rigging", (9, 9, 10, 10, 2, 3), (1, 6)),
        ("rigging", (9, 9, 10, 2, 2, 3), (2, 6)),
        ("steering", (9, 2, 2, 2, 2, 3), (3, 7)),
    ],
)
def test_chain_fouls_whatever_the_threshold(aim, faces, after):
    fight, _, merchant = staged("kestrel", "merchant")
    shoot(fight, "light-catapult", "chain", *faces, aim=aim, distance=4)
    assert (merchant.filled, merchant.movement, merchant.difficulty) == (0, *after)


@pytest.mark.parametrize(
    ("weapon", "ammo", "hands"),
    [("ballista", "bolt", 2), ("scorpion", "stone", 2), ("heavy-catapult", "scatter", 4)],
)
def test_a_shot_at_the_crew_spares_the_hull(weapon, ammo, hands):
    fight, _, merchant = armed_with(weapon, ammo)
    shoot(fight, weapon, ammo, 10, 2, 2, 2, 2, 2, aim="crew", distance=3)
    assert (merchant.filled, merchant.crew_knocked_out) == (0, hands)


def test_fire_ignores_the_threshold_is_aggravated_and_dies_down_by_the_fire_rating():
    fight, _, merchant = armed_with("light-catapult", "fire", 2)
    for _ in range(2):
        shoot(fight, "light-catapult", "fire", 10, 2, 2, 2, 2, 2, distance=5)
    assert (merchant.aggravated, merchant.burning) == (4, 4)
    skip_to(fight, 2)
    assert (merchant.aggravated, merchant.burning) == (8, 3)
    skip_to(fight, 3)
    assert (merchant.aggravated, merchant.burning, merchant.normal) == (11, 2, 0)


def test_a_fire_bolts_impact_is_an_ordinary_hit():
    fight, _, merchant = armed_with("ballista", "fire")
    shoot(fight, "ballista", "fire", 10, 2, 2, 2, 2, 2, distance=5)
    assert (merchant.filled, merchant.burning) == (0, 2)


@pytest.mark.parametrize(
    ("filled", "picks", "after"),
    [
        (11, (), (6, 5, 0, 6, None)),
        (12, (), (6, 6, 0, 6, None)),
        (14, (1,), (5, 6, 1, 6, None)),
        (20, (1, 1), (4, 8, 2, 8, None)),
        (21, (), (3, 9, 0, 9, "crippled")),
    ],
)
def test_filled_boxes_add_up(filled, picks, after):
    fight, ship, _ = staged("kestrel", "merchant")
    give(fight, Adjust(0, "normal", filled), *picks)
    disabled = len(ship.spec.guns) - len(ship.working_guns)
    assert (ship.movement, ship.difficulty, disabled, ship.repair_difficulty, ship.out) == after


def test_damage_beyond_the_track_wrecks_her():
    fight, kestrel, _ = staged("kestrel", "merchant")
    give(fight, CharacterAttack(0, 22))
    assert (kestrel.out, kestrel.filled) == ("wrecked", 21)


@pytest.mark.parametrize(
    ("die", "picks", "field", "value"),
    [
        (1, (), "crew_knocked_out", 2),
        (2, (), "burning", 1),
        (3, (), "movement", 2),
        (4, (3,), "destroyed", (2,)),
        (5, (), "leaks", 1),
        (6, (), "crew_lost", 2),
        (7, (), "difficulty", 7),
        (8, (3,), "disabled", (2,)),
        (9, (), "movement", 2),
        (10, (), "crew_knocked_out", 2),
    ],
)
def test_the_ten_mishaps(die, picks, field, value):
    fight, _, merchant = staged("kestrel", "merchant")
    give(fight, CauseMishap(1), die, *picks)
    assert getattr(merchant, field) == value


def test_helm_damage_slows_only_an_airship():
    fight, kestrel, merchant = staged("kestrel", "merchant")
    for ship in (0, 1):
        give(fight, CauseMishap(ship, "helm"))
    assert (kestrel.movement, merchant.movement) == (5, 3)


def test_three_crew_mishaps_take_the_merchant_below_her_minimum():
    fight, _, merchant = staged("kestrel", "merchant")
    crews = [
        give(fight, CauseMishap(1), 6) and (merchant.crew, merchant.short_of_crew) for _ in "123"
    ]
    assert crews == [(18, False), (16, False), (14, True)]


@pytest.mark.parametrize(("ship", "out"), [("kestrel", None), ("bare-black-dragon", "wrecked")])
def test_a_leak_aloft_drops_her_a_level_a_turn(ship, out):
    fight, airship, _ = staged(ship, "merchant")
    airship.leaks = 1
    skip_to(fight, 2)
    end_turn(fight)
    assert (airship.level, airship.filled, airship.out) == (0, 0, out)


def test_each_leak_floods_a_ship_on_the_water():
    fight, merchant, _ = staged("merchant", "kestrel")
    merchant.leaks = 2
    end_turn(fight)
    assert (merchant.normal, merchant.leaks) == (2, 2)


def test_repairs_are_capped_by_the_rating_and_mending_a_box_lifts_its_penalty():
    fight, kestrel, _ = staged("kestrel", "merchant")
    give(fight, Adjust(0, "normal", 13), 1)
    give(fight, Repair("level"), 6, 7, 8, 9, 10, 10)
    assert (kestrel.normal, len(kestrel.working_guns), kestrel.stores) == (12, 5, 500)
    assert "its one job" in Repair("level").refusal(fight)


def test_spare_successes_go_to_other_jobs_but_never_spend_stores_unasked():
    fight, ship, _ = staged(case_ship("kestrel", crew="experienced"), "merchant")
    ship.leaks, ship.normal = 1, 3
    give(fight, Repair("leak"), *[10] * 8)
    assert (ship.leaks, ship.normal, ship.stores_used) == (0, 3, 0)


def test_aggravated_damage_and_destroyed_weapons_wait_for_a_drydock():
    fight, kestrel, _ = staged("kestrel", "merchant")
    kestrel.aggravated, kestrel.destroyed = 3, (0,)
    assert all(Repair(job).refusal(fight) for job in ("level", "weapon"))


def at(fight, q, r):
    """Put the target this far from the acting ship, which faces east."""
    vessel, target = fight.vessels
    vessel.facing, target.q, target.r = 0, vessel.q + q, vessel.r + r


def test_an_airship_that_can_land_fires_down_only_from_her_sides_and_not_steeply():
    fight, _, _ = staged("kestrel", "merchant")
    at(fight, 1, -3)
    with pytest.raises(Refused, match="too steep"):
        shoot(fight, "light-catapult", "stone")
    at(fight, 2, -4)
    assert "range 6" in shoot(fight, "light-catapult", "stone", *HIT)
    at(fight, 8, 0)
    with pytest.raises(Refused, match="cannot fire down"):
        shoot(fight, "ballista", "bolt")


def test_one_that_needs_a_hangar_fires_down_from_any_mount():
    catalog = house_catalog("[hulls.blackiron]\nlands_on_sea = false\nlands_on_ground = false")
    _, kestrel, _ = staged("kestrel", "merchant", catalog=catalog)
    assert [bool(arc_refusal(kestrel.spec, Position.FORE, q, 0, 0, 2)) for q in (1, 2)] == [1, 0]


def test_range_counts_the_levels_between():
    fight, _, _ = staged("merchant", "kestrel")
    at(fight, 3, -7)
    with pytest.raises(Refused, match="range of 8"):
        shoot(fight, "light-catapult", "stone")
    at(fight, 3, -6)
    assert "range 8" in shoot(fight, "light-catapult", "stone", *HIT[:5])
    at(fight, 0, 0)
    with pytest.raises(Refused, match="own hex"):
        shoot(fight, "ballista", "bolt")


def turned(q, r, sixths):
    for _ in range(sixths):
        q, r = -r, q + r
    return q, r


def arcs(spec, q, r, facing):
    return {
        each for each in Position if not arc_refusal(spec, each, *turned(q, r, facing), facing, 0)
    }


@pytest.mark.parametrize("facing", range(6))
def test_a_hex_on_the_edge_of_an_arc_is_inside(facing):
    spec = staged("kestrel", "merchant")[1].spec
    assert arcs(spec, 2, -1, facing) == {"fore", "port"}
    assert arcs(spec, 1, -2, facing) == {"fore", "aft", "port"}
    assert arcs(spec, -1, -1, facing) == {"aft", "port"}
    assert arcs(spec, 3, -1, facing) == {"fore"}


@pytest.mark.parametrize("facing", range(6))
def test_port_mirrors_starboard_and_the_overlay_matches_the_rule(facing):
    _, merchant, _ = staged("merchant", "kestrel")
    merchant.q, merchant.r, merchant.facing = 0, 0, facing
    zones = {zone.label: set(zone.cells) for zone in view.overlays(merchant)}
    for q, r in product(range(-4, 5), repeat=2):
        covering = arcs(merchant.spec, q, r, facing)
        assert ("port" in covering) == ("starboard" in arcs(merchant.spec, q + r, -r, facing))
        spot = board.centre(*turned(q, r, facing))
        assert covering == {each for each in Position if spot in zones[f"{each} arc"]}


@pytest.mark.parametrize(("filled", "out"), [(26, None), (27, "crippled"), (28, "wrecked")])
def test_a_hit_that_fills_exactly_the_last_box_cripples_her(filled, out):
    fight, _, merchant = staged("kestrel", "bare-cog")
    merchant.normal = filled
    give(fight, CharacterAttack(1, 4))
    assert merchant.out == out


def test_a_misfire_with_stone_loaded_starts_no_fire():
    fight, kestrel, _ = staged("kestrel", "merchant")
    assert "misfire" in shoot(fight, "light-catapult", "stone", 1, 2, 2, 2, 2, 2, distance=3)
    assert kestrel.burning == 0


def test_a_ship_that_the_gm_brings_back_stays_in_until_she_is_next_harmed():
    fight, _, cog, _ = staged("kestrel", ["bare-cog", "bare-cog"])
    give(fight, Adjust(1, "normal", 31))
    give(fight, SetFate(1, None))
    give(fight, Adjust(1, "rigging_damage", 1))
    skip_to(fight, 3)
    assert cog.out is None
    give(fight, CharacterAttack(1, 3))
    assert cog.out == "wrecked"


@pytest.mark.parametrize(("amount", "dice", "aggravated"), [(5, (), 0), (6, (3,), 1)])
def test_exactly_double_the_threshold_is_a_mishap(amount, dice, aggravated):
    fight, _, cog = staged("kestrel", "bare-cog")
    give(fight, CharacterAttack(1, amount), *dice)
    assert (cog.aggravated, cog.rigging_damage) == (aggravated, aggravated)


def test_fire_fills_no_more_boxes_than_she_has():
    fight, _, cog = staged("kestrel", "bare-cog")
    cog.normal = 29
    give(fight, CharacterAttack(1, 5, is_fire=True))
    assert (cog.aggravated, cog.out) == (2, "wrecked")
