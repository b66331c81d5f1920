"""Goals, stances, hiding, anchors and broken crews."""

from shipwright.battle.captain import next_order
from shipwright.battle.play.boarding import lock
from shipwright.battle.play.turns import RunForIt, Strike
from shipwright.battle.play.volley import Volley
from shipwright.battle.state.scene import Goal, Terrain
from shipwright.design.choices.design import Design
from shipwright.storage.designs import load_design, locate
from tests.battle.staging import staged
from tests.captain.scenes import (
    BOTH,
    FEET,
    bystander,
    deployed,
    encounter,
    feet_between,
    log,
    orders,
    played,
    reach,
    ship,
)

TRADER = Design.model_validate(
    {
        "hull": "sailing-ship",
        "weapons": [{"type": "light-catapult", "position": "aft"}],
        "ammo": [{"weapon": "light-catapult", "type": "stone", "shots": 20}],
    }
)


@BOTH
def test_two_plunderers_take_a_weak_merchant_afloat(rules):
    pirate = ship("wolf", 0, stance="plunder")
    raid = encounter(rules, pirate, pirate, ship(TRADER, 1, stance="flee"), morale=True)
    fates = [played(raid, seed).vessels[2].fate for seed in range(12)]
    assert fates.count("taken") >= 8


@BOTH
def test_where_no_crew_will_break_a_plunderer_boards(rules):
    trader = ship(TRADER.changed(weapons=[], ammo=[]), 1, stance="hold")
    raid = encounter(rules, ship("wolf", 0, stance="plunder"), trader)
    for seed in range(3):
        assert "Wolf boards" in log(fight := played(raid, seed))
        assert fight.vessels[1].fate == "taken"


@BOTH
def test_a_side_that_must_capture_a_ship_spares_it(rules):
    ships = ship("gull", 0), ship("gull", 0), ship(TRADER, 1)
    raid = encounter(rules, *ships, goals=[Goal("capture", 2)], morale=True)
    assert [played(raid, seed).ending for seed in range(9)].count("goal") >= 7


@BOTH
def test_the_ship_that_must_reach_a_place_goes_there_whatever_the_enemy(rules):
    ships = ship("leviathan", 0, at=(0, 0)), ship("otter", 1, at=(3000, 0), stance="hold")
    assert played(encounter(rules, *ships, goals=[reach(-300, 200)])).ending == "goal"


@BOTH
def test_an_outmatched_ship_that_has_only_to_survive_keeps_away(rules):
    ships = ship("kestrel", 0, at=(-1200, 0)), ship("leviathan", 1, at=(1200, 0), stance="hold")
    fight = played(encounter(rules, *ships, goals=[Goal("survive", rounds=3)]))
    assert (fight.ending, feet_between(fight, rules, 0, 1) > 2400) == ("survived", True)


@BOTH
def test_it_heads_off_a_runner_instead_of_chasing_its_wake(rules):
    runner = ship(TRADER.changed(weapons=[], ammo=[]), 0, at=(-600, 0), heading=90)
    hunter = ship("stormcrow", 1, at=(0, 900), heading=0, stance="plunder")
    fight = played(encounter(rules, runner, hunter, goals=[reach(900, 0)], wind=90), rounds=2)
    assert fight.rules.board.pose(fight.vessels[1]).x * FEET[rules] > -45


def test_an_airship_over_a_fort_comes_down_to_storm_it():
    tower = ship(load_design(locate("watchtower")).changed(weapons=[], ammo=[]), 1, at=(0, 0))
    ships = ship("kestrel", 0, at=(0, 0), level=3), tower
    hill = Terrain("island", ((0, 0),), 50, height=2)
    raid = encounter("cimmerian", *ships, goals=[Goal("capture", 1)], terrain=[hill])
    assert any(each.id == "boarded.storm" for each in played(raid, rounds=6).events)


@BOTH
def test_a_fleeing_ship_escapes_a_slower_one(rules):
    ships = ship("swift", 0, at=(-1100, 0), stance="flee"), ship("otter", 1, at=(300, 0))
    assert played(encounter(rules, *ships)).vessels[0].fate == "escaped"


@BOTH
def test_a_chase_that_cannot_be_won_is_given_up(rules):
    quarry = ship(Design(hull="longship"), 0, at=(-700, 0), heading=270, stance="flee")
    hunter = ship(Design(hull="longship", soldiers=60), 1, at=(0, 0), heading=270)
    assert played(encounter(rules, quarry, hunter, morale=True)).vessels[0].fate == "escaped"


@BOTH
def test_a_ship_that_holds_keeps_its_place_and_fires(rules):
    ships = ship("red-tithe", 0, at=(0, 0), stance="hold"), ship("otter", 1, at=(330, 0))
    fight = played(encounter(rules, *ships))
    x, y, _, _ = fight.rules.board.pose(fight.vessels[0])
    assert fight.winner == 0
    assert abs(complex(x, y)) * FEET[rules] < 40  # a sudden stop takes a few feet


@BOTH
def test_an_escort_puts_itself_between_its_ward_and_the_enemy(rules):
    ward = ship("merchant", 0, at=(0, 0), stance="hold", anchored=True)
    escort = ship("wolf", 0, at=(-200, 150), heading=90, stance="escort")
    enemy = ship("herring", 1, at=(2000, 0), stance="hold", anchored=True)
    fight = played(encounter(rules, ward, escort, enemy), rounds=16)
    x, y, _, _ = fight.rules.board.pose(fight.vessels[1])
    assert 50 < x * FEET[rules] < 250
    assert abs(y) * FEET[rules] < 80


@BOTH
def test_it_gets_under_way_from_anchor(rules):
    trip = encounter(
        rules, ship("gull", 0, at=(0, 0), anchored=True), bystander(), goals=[reach(200, 0)]
    )
    assert played(trip, seed=1).ending == "goal"


@BOTH
def test_a_hidden_enemy_makes_no_difference_to_its_orders(rules):
    def first_orders(at):
        ships = ship("gull", 0, at=(-400, 0)), ship("minnow", 1, at=at, hidden=True, stance="hold")
        fight = deployed(encounter(rules, *ships))
        return [order for vessel, order in orders(fight, rounds=4) if vessel.side == 0]

    assert first_orders((-400, 200)) == first_orders((600, -500))


def test_a_hidden_ship_holds_its_fire_until_it_will_tell():
    def fires(feet):
        ships = (
            ship("otter", 0, at=(0, 0), hidden=True, stance="hold"),
            ship("kestrel", 1, at=(feet, 0)),
        )
        fight = deployed(encounter("redmoon", *ships))
        fight.round, fight.turn_order = 1, (0, 1)
        return isinstance(next_order(fight), Volley)

    assert (fires(1300), fires(250)) == (False, True)


def broken(rules, *ships):
    """The first ship's order, when her crew has just broken."""
    fight = deployed(encounter(rules, *ships, morale=True))
    fight.round, fight.turn_order = 1, tuple(range(len(ships)))
    fight.vessels[0].routed = True
    return next_order(fight)


@BOTH
def test_a_broken_crew_runs_if_it_can_hope_to_and_otherwise_strikes(rules):
    far = {"at": (1200, 0)}
    kestrel, otter = ship("kestrel", 0, at=(0, 0)), ship("otter", 0, at=(0, 0))
    assert broken(rules, kestrel, ship("otter", 1, **far)) == RunForIt("faster")
    assert broken(rules, otter, ship("kestrel", 1, **far)) == Strike("too slow")
    assert broken(rules, otter, ship("minnow", 1, **far)) == RunForIt("unpursued")
    friend = ship("gull", 0, at=(1000, 100))
    assert broken(rules, otter, friend, ship("kestrel", 1, **far)) == RunForIt("covered")


def test_a_broken_crew_strikes_under_a_fire_that_it_would_not_outlive():
    ships = ship("swift", 0, at=(0, 0)), ship("merchant", 1, at=(250, 0))
    assert broken("redmoon", *ships) == Strike("under fire")


def test_a_broken_crew_at_anchor_strikes_though_it_has_friends():
    ships = ship("gull", 0, anchored=True), ship("wolf", 0), ship("kestrel", 1)
    assert broken("redmoon", *ships) == Strike("cannot move")


def test_a_broken_crew_fights_on_in_a_boarding_that_it_is_winning():
    for ours, theirs, strikes in (("wolf", "gull", False), ("gull", "wolf", True)):
        fight, vessel, enemy = staged(ours, theirs)
        lock(fight, vessel, enemy)
        vessel.routed = True
        assert (next_order(fight) == Strike("boarded")) == strikes


def test_a_short_handed_runner_holds_its_fire_only_where_it_would_slow_it():
    for rules, fires in (("redmoon", True), ("cimmerian", False)):
        fight, gull, _ = staged("gull", "wolf", rules=rules, close=True)
        gull.stance, gull.crew_lost = "flee", 10
        volleys = [
            order
            for vessel, order in orders(fight, 1)
            if vessel is gull and isinstance(order, Volley)
        ]
        assert bool(volleys) == fires


def test_the_log_says_why_it_strikes():
    fight = played(encounter("redmoon", ship("minnow", 0, at=(-900, 0)), ship("wolf", 1)))
    assert "Minnow surrenders: she cannot outrun the enemy." in log(fight)
