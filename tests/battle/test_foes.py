"""Forts and creatures in a fight, by the rules on the manual's page for them."""

import pytest

from shipwright.battle.captain import next_order, play_out
from shipwright.battle.options import gun_options
from shipwright.battle.play.creatures import Dive, FightOff
from shipwright.battle.play.orders import apply, refusal
from shipwright.battle.play.sight import sight_refusal
from shipwright.battle.play.turns import RunForIt, Strike
from shipwright.battle.play.volley import Volley
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.scene import Terrain
from shipwright.design.choices.design import Design
from shipwright.design.ship import evaluate
from shipwright.rules.cimmerian import gm as cimmerian_gm
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.redmoon import gm as redmoon_gm
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.miniatures import TakeDamage
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.registry import load_catalog
from shipwright.storage.designs import load_design, locate, ready_made_foes
from tests.battle.staging import end_turn, give, scened, setup, shoot, staged
from tests.support import build

BOOKS = pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
ALONGSIDE = [(0, 0, 0), (25, 0, 0)]  # a large creature, 15 ft wide, and a ship 20 ft wide


def named(name, rules="redmoon"):
    return evaluate(load_design(locate(name)), load_catalog(), rules)


def beast(rules="redmoon", trait="", **keys):
    """100 hit points and a bite of 1d4, or 20 boxes and a bite of 3 on 2 dice."""
    bite = {
        "name": "Bite",
        "trait": trait,
        "redmoon": {"damage": "1d4"},
        "cimmerian": {"damage": 3},
    }
    numbers = {"redmoon": {"health": 100}, "cimmerian": {"health": 20, "threshold": 3, "pool": 2}}
    creature = {"size": "large", "attacks": [bite], **numbers, **keys}
    return evaluate(Design(name="Beast", creature=creature), load_catalog(), rules)


def bite(fight, *faces):
    return shoot(fight, "attack-1", "attack-1", *faces)


@BOOKS
@pytest.mark.parametrize("foe", ready_made_foes())
def test_the_computer_plays_each_foe_and_against_it_to_an_end(foe, rules):
    party = named("gull" if rules == "redmoon" else "herring", rules)
    fight = setup(party, named(foe, rules)).deploy(SeededDice(1))
    start = fight.rules.board.pose(fight.vessels[1])
    play_out(fight)
    assert fight.ending == "victory"
    assert any(fight.rules.turns.hull_left(each) < each.spec.health for each in fight.vessels)
    has_moved = fight.rules.board.pose(fight.vessels[1]) != start
    assert has_moved == (foe not in ("watchtower", "harbour-fort"))


@pytest.mark.parametrize(
    ("moves", "wanted", "ends_at"), [("flies", 200, 200), ("flies", 30, 10), ("swims", 200, 10)]
)
def test_a_flier_passes_over_a_ship_but_never_ends_on_one(moves, wanted, ends_at):
    fight, creature, ship = scened(beast(moves=moves, redmoon={"speed": 200}), "gull")
    across = (creature.spec.length + ship.spec.beam) / 2
    creature.x, creature.y, creature.heading = 0, 0, 2
    ship.x, ship.y, ship.heading = 10 + across, 0, 0
    ends = {course.pose.x for course in fight.rules.view.courses(fight) if not course.order.turn}
    assert not any(10 < x < 10 + 2 * across for x in ends)
    assert (max(ends) == 200) == (moves == "flies")
    give(fight, Move(0, wanted, oars=True))
    assert creature.x == ends_at


def test_a_creature_attacks_where_a_ship_fires():
    fight, _, _ = staged(beast(), "gull")
    assert refusal(fight, Volley(1, ())) == "No attack is chosen."
    assert "Bite cannot attack" in refusal(fight, Volley(1, (Shot(0, "attack-1"),)))


def test_a_fort_stands_until_every_wall_is_breached_and_rolls_no_sinking_check():
    fight, _, fort = staged("gull", named("harbour-fort"))
    assert "front wall is breached" in give(fight, TakeDamage(1, 100, 0))
    give(fight, TakeDamage(1, 100, 1))
    assert not fort.out
    give(fight, TakeDamage(1, 100, 2))
    assert (fort.out, fort.fate) == ("destroyed", "sunk")


def test_a_fort_ignores_a_leak_and_is_destroyed_by_a_full_track():
    fight, _, fort = staged(named("herring", "cimmerian"), named("watchtower", "cimmerian"))
    give(fight, cimmerian_gm.CharacterAttack(1, 8), 5)  # a mishap, and 5 is a leak
    assert (fort.leaks, fort.filled) == (0, 8)
    give(fight, cimmerian_gm.CharacterAttack(1, 11))
    assert (fort.out, fort.fate) == ("destroyed", "sunk")


@BOOKS
def test_a_fort_neither_moves_nor_flees_but_surrenders(rules):
    fight, fort, _ = staged(named("watchtower", rules), named("gull", rules))
    assert not list(fight.rules.view.courses(fight))
    assert refusal(fight, RunForIt()) == "Watchtower never moves."
    fort.routed = True
    assert "Watchtower surrenders" in give(fight, next_order(fight))
    assert fort.fate == "taken"


def test_only_other_land_blocks_a_forts_shots():
    own, other = Terrain("island", ((0, 0),), 150), Terrain("island", ((300, 0),), 40)
    places = [(0, 0, 0), (500, 0, 0)]
    fight, fort, ship = scened(named("watchtower"), "gull", terrain=(own,), at=places)
    assert not fight.rules.board.obstruction(fight, fort)
    assert not sight_refusal(fight, fort, ship, 470)
    assert not sight_refusal(fight, ship, fort, 470)
    fight, fort, ship = scened(named("watchtower"), "gull", terrain=(own, other), at=places)
    assert sight_refusal(fight, fort, ship, 470) == "the island is in the way"


@pytest.mark.parametrize(
    ("east", "south", "can"), [(165, 0, True), (200, 0, False), (165, 600, False)]
)
def test_a_fort_is_stormed_from_its_shore_near_it(east, south, can):
    coast = Terrain("island", tuple((0, y) for y in range(0, 700, 50)), 150)
    places = [(east, south, 0), (0, 0, 0)]
    fight, ship, fort = scened("wolf", named("watchtower"), terrain=(coast,), at=places)
    assert (refusal(fight, Board(1)) is None) == can
    if can:
        assert "Wolf's people storm Watchtower: 90 against 18" in give(fight, Board(1), 10)
        assert ship.locked_with == fort.index


@BOOKS
def test_the_computer_sails_up_and_storms_a_fort(rules):
    unit = 1 if rules == "cimmerian" else 50
    raider = build("longship" if rules == "redmoon" else "cog", rules, soldiers=100)
    tower = build("watchtower", rules)
    island, places = Terrain("island", ((0, 0),), 2.2 * unit), [(12 * unit, 0, 270), (0, 0, 90)]
    fight, _, fort = scened(raider, tower, terrain=(island,), at=places)
    play_out(fight)
    assert (fort.out, fight.winner) == ("struck", 0)
    assert "boarded.storm" in [event.id for event in fight.events]


def test_a_creature_is_driven_off_at_half_its_health_as_its_turn_begins():
    fight, _, creature = staged("gull", beast())
    give(fight, TakeDamage(1, 49, 0))
    end_turn(fight)
    end_turn(fight)
    give(fight, TakeDamage(1, 1, 0))
    assert not creature.out
    assert "Beast is driven off" in end_turn(fight)
    assert (creature.fate, fight.winner) == ("escaped", 0)


def test_one_that_fights_to_the_death_is_slain_by_ordinary_arrows():
    fight, _, creature = staged("gull", beast(fights_to_the_death=True))
    give(fight, redmoon_gm.CharacterAttack(1, "arrows", 99))
    end_turn(fight)
    assert not creature.out
    give(fight, redmoon_gm.CharacterAttack(1, "melee", 1))
    assert (creature.out, creature.fate) == ("slain", "sunk")


@BOOKS
def test_a_creature_cannot_be_boarded_or_surrender(rules):
    fight, *_ = staged(named("wolf", rules), beast(rules))
    board = Board if rules == "redmoon" else Grapple
    assert refusal(fight, board(1, by_hand=True)) == "Beast cannot be boarded."
    end_turn(fight)
    assert refusal(fight, Strike()) == "A creature does not surrender."


def test_anti_personnel_shot_hurts_a_creature_whatever_its_threshold():
    fight, _, creature = staged(named("herring", "cimmerian"), beast("cimmerian"))
    shoot(fight, "light-catapult", "scatter", 8, 2, 2, 2, 2, distance=3)
    assert creature.filled == 2  # its threshold is 3
    assert {each.aim for gun in gun_options(fight, creature, 3) for each in gun.shots} == {"body"}


def test_a_grip_holds_a_ship_until_the_crew_cuts_loose():
    fight, creature, ship = scened(beast(trait="grips"), "gull", at=ALONGSIDE)
    assert "Beast seizes Gull" in bite(fight, 10, 4, 1)
    assert refusal(fight, Move(0, 10, oars=True)) == "Beast must first let go."
    end_turn(fight)
    assert ship.helm_refusal() == "Gull is held by a creature."
    give(fight, FightOff(0), 8, 1, 1, 1, 1)  # 8 + 4 command makes DC 12; 20 hands are two blows
    assert (creature.av_left(0), ship.helm_refusal()) == (96, None)


def test_a_grip_ends_when_the_creature_has_lost_15_percent():
    fight, _, ship = scened(beast(trait="grips"), "gull", at=ALONGSIDE)
    bite(fight, 10, 4, 1)
    give(fight, TakeDamage(0, 14, 0))
    assert ship.is_held
    assert "Beast loses its hold on Gull" in give(fight, TakeDamage(0, 1, 0))


def test_a_snatch_takes_a_hand_only_on_a_hit():
    fight, _, ship = scened(beast(trait="snatches"), "gull", at=ALONGSIDE)
    bite(fight, 1)
    assert ship.crew == 20
    end_turn(fight)
    end_turn(fight)
    bite(fight, 10, 4, 1)
    assert ship.crew == 19


def test_breath_starts_a_fire_and_is_ready_three_rounds_later():
    dragon, ship = beast("cimmerian", "breathes-fire"), named("herring", "cimmerian")
    fight, creature, ship = scened(dragon, ship, at=[(0, 0, 90), (1, 0, 90)])
    bite(fight, 7, 2)
    assert (ship.aggravated, ship.burning, creature.ready_round) == (3, 1, {0: 4})


def test_a_creature_that_dives_is_unseen_until_its_next_turn_and_must_then_stay_up():
    fight, creature, ship = scened(beast(moves="dives"), "gull", at=ALONGSIDE)
    give(fight, Dive())
    assert "it has dived" in refusal(fight, Volley(1, (Shot(0, "attack-1"),)))
    give(fight, Move(0, 10, oars=True))
    end_turn(fight)
    assert fight.enemies(ship) == []
    assert "Beast surfaces" in end_turn(fight)
    assert fight.enemies(ship) == [creature]
    assert refusal(fight, Dive()) == "Beast can dive again in round 3."


@pytest.mark.parametrize(("moves", "y"), [("flies", -80), ("swims", -12)])
def test_only_a_flier_crosses_land(moves, y):
    island = Terrain("island", ((0, -55),), 20)
    fight, creature, _ = scened(beast(moves=moves), "gull", terrain=(island,), at=[(0, 0, 0)])
    apply(fight, Move(0, 80, oars=True))
    assert creature.y == y  # half of its 30 ft length and 15 ft width stop it 42.5 ft short


@pytest.mark.parametrize(
    ("moves", "reason"), [("swims", None), ("flies", "Beast cannot be rammed.")]
)
def test_a_flier_cannot_be_rammed_under_redmoon(moves, reason):
    rammer = build("longship", ram=True)
    fight, *_ = scened(rammer, beast(moves=moves), at=[(0, 0, 0), (0, -70, 0)])
    assert refusal(fight, Move(0, 30, oars=True, ram=True)) == reason


def test_no_section_of_a_creature_can_be_declared():
    fight, _, creature = staged("gull", beast())
    assert fight.rules.gunnery.declarations(creature) == {}
