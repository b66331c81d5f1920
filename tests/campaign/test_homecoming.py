from dataclasses import replace

import pytest

from shipwright.battle.gm.ships import SetFate
from shipwright.battle.records import condition_of
from shipwright.campaign.bill import pay_for_repairs
from shipwright.campaign.condition import summary
from shipwright.campaign.fleet import MOST_FLEET_SHIPS, Fleet
from shipwright.campaign.homecoming import (
    Homecoming,
    changed_since,
    likely_to_join,
    ships_that_can_join,
)
from shipwright.campaign.prizes import CargoFate, Fate
from shipwright.core.errors import ShipwrightError
from shipwright.design.ship import evaluate
from shipwright.rules.registry import start_battle
from shipwright.storage.battles import battle_text, parse_battle
from shipwright.storage.designs import load_design, locate
from shipwright.storage.encounters import encounter_path, load_encounter
from shipwright.storage.fleets import fleet_text, parse_fleet
from tests.campaign.support import battle_of, brought_home, decided, fleet_of, fleet_ship, ship_in
from tests.support import case_design, case_ship, house_catalog


@pytest.fixture
def fleet():
    return fleet_of(fleet_ship("gull", {"damage": {2: 6}}), fleet_ship("gull", name="Tern"))


def fight(fleet, *enemies, catalog=None, **how):
    return decided(
        battle_of([ship.entrant() for ship in fleet.ships], *enemies, catalog=catalog), **how
    )


def states(fleet):
    return {ship.title: summary(ship) for ship in fleet.ships}


def test_a_fort_never_joins_a_fleet(fleet):
    fort = load_design(locate("watchtower"))
    home = brought_home(fleet, fight(fleet, fort, fates=[(2, "struck")]))
    assert list(states(home)) == ["Gull", "Tern"]
    with pytest.raises(ShipwrightError, match="Watchtower is not a ship"):
        fleet.with_ship(
            replace(fleet.ships[0], built=evaluate(fort, fleet.catalog), tag="fort", name="")
        )


def test_damage_losses_and_prizes_come_home(fleet):
    adjustables = [(0, "av/0", 9), (0, "crew_knocked_out", 4), (2, "av/2", 5)]
    fates = [(1, "sinking"), (3, "sinking"), (4, "escaped"), (2, "struck")]
    home = brought_home(
        fleet, fight(fleet, "wolf", "wolf", "wolf", adjustables=adjustables, fates=fates)
    )
    assert states(home) == {
        "Gull": "AV 9/67/60, rigging 60",
        "Tern": "lost",
        "Wolf": "AV 40/40/5, rigging 24",
    }
    assert sum(ship.vessel.crew for ship in home.afloat) == 20  # those knocked out come round
    assert "Tern sank. Lost with her: 20 sailors and her cargo." in home.ledger[0].details


@pytest.mark.parametrize(("other", "lost"), [((1, "escaped"), True), ((2, "sinking"), False)])
def test_a_ship_that_strikes_belongs_to_whoever_wins(fleet, other, lost):
    home = brought_home(fleet, fight(fleet, "wolf", fates=[(0, "struck"), other]))
    assert [ship.lost for ship in home.ships] == [lost, False]


def test_a_fight_comes_home_once_however_it_is_replayed(fleet):
    battle = fight(fleet, "wolf", fates=[(2, "struck")])
    home = brought_home(fleet, battle)
    battle.undo()
    battle.give(SetFate(2, "no crew"))
    with pytest.raises(ShipwrightError, match="already been brought home"):
        brought_home(home, battle)


def test_an_unfinished_fight_is_refused(fleet):
    battle = fight(fleet, "wolf")
    with pytest.raises(ShipwrightError, match="not over"):
        brought_home(fleet, battle)


def test_repairs_made_since_the_fight_was_set_up_are_noticed(fleet):
    battle = fight(fleet, "wolf", adjustables=[(1, "av/0", 1)], fates=[(2, "struck")])
    assert changed_since(fleet, battle) == []
    mended = pay_for_repairs(fleet, fleet.ships[0])
    assert changed_since(mended, battle) == [mended.ships[0]]


@pytest.mark.parametrize(("ours", "theirs"), [("gull", "wolf"), ("kestrel", "merchant")])
@pytest.mark.parametrize("seed", range(3))
def test_after_a_real_fight_she_is_as_she_ended_it_and_her_bill_makes_her_whole(ours, theirs, seed):
    fleet = fleet_of(fleet_ship(ours))
    battle = battle_of([fleet.ships[0].entrant()], theirs, seed=seed)
    battle.play_out()
    home = brought_home(fleet, battle)
    ended = battle.fight.vessels[0]
    assert home.ships[0].condition.get("spent") == condition_of(ended).get("spent")
    assert pay_for_repairs(home, home.ships[0]).ships[0].condition == {}


def test_nor_does_it_come_home_again_once_both_are_saved_and_reopened(fleet):
    battle = fight(fleet, "wolf", fates=[(2, "struck")])
    home = parse_fleet(fleet_text(brought_home(fleet, battle)))
    with pytest.raises(ShipwrightError, match="already been brought home"):
        brought_home(home, parse_battle(battle_text(battle), "a.battle"))


def test_a_rematch_with_the_same_seed_and_start_is_another_fight(fleet):
    first, second = (fight(fleet, "wolf", fates=[(2, "sinking")]) for _ in range(2))
    assert len(brought_home(brought_home(fleet, first), second).fights) == 2


BRANDY = {"name": "Brandy", "tons": 2.5, "value": 900}


def taking(fleet, **choices):
    """The Wolf, with 50 hands and 40 soldiers, strikes with 10 AV of damage."""
    wolf = case_design("wolf", **{"manifest": [BRANDY], "officers": {"captain": "Ulf"}} | choices)
    last = len(fleet.ships)
    return fight(fleet, wolf, adjustables=[(last, "av/0", 30)], fates=[(last, "struck")])


def test_a_prize_is_manned_from_the_fleet_and_her_people_are_prisoners():
    fleet = fleet_of(fleet_ship("gull"))
    gull, wolf = brought_home(fleet, taking(fleet)).ships
    assert (gull.vessel.crew, wolf.vessel.crew, wolf.vessel.soldiers) == (14, 6, 0)
    assert (wolf.prisoners, wolf.built.design.crew) == (90, "good")
    assert (list(wolf.built.design.company), wolf.built.design.manifest_value) == ([], 900)


def test_a_prize_sells_for_half_her_price_less_her_bill_and_her_cargo_for_its_value():
    fleet = fleet_of(fleet_ship("gull"))
    home = brought_home(fleet, taking(fleet), fate=Fate.SELL, cargo=CargoFate.SELL)
    assert [row.marks for row in home.ledger] == [0, 900, (case_ship("wolf").price - 100) // 2]
    assert [(ship.prisoners, ship.vessel.crew) for ship in home.ships] == [(90, 20)]


def test_a_prize_is_released_without_as_much_of_her_cargo_as_fits():
    fleet = fleet_of(fleet_ship("bare-keelboat", cargo=49))
    home = brought_home(fleet, taking(fleet), fate=Fate.RELEASE, cargo=CargoFate.MOVE)
    (ship,) = home.ships
    assert [(lot.tons, lot.value) for lot in ship.built.design.manifest] == [(1, 360)]
    assert (home.treasury, ship.prisoners) == (0, 0)
    assert "no room for the rest: Brandy" in home.ledger[1].details[-1]


@pytest.mark.parametrize(("hands", "why"), [(0, "at least 1"), (20, "spare only 19 sailors")])
def test_a_prize_crew_must_steer_her_and_leave_enough_to_steer_her_captor(hands, why):
    fleet = fleet_of(fleet_ship("gull"))
    with pytest.raises(ShipwrightError, match=why):
        brought_home(fleet, taking(fleet), hands=hands)


def test_a_prize_whose_hull_the_fleet_lacks_is_kept_whole():
    fleet = fleet_of(fleet_ship("gull"))
    theirs, sloop = (
        house_catalog('hulls.sloop.based_on = "longship"'),
        case_design("wolf", hull="sloop"),
    )
    battle = fight(
        fleet, sloop, catalog=theirs, adjustables=[(0, "av/0", 9)], fates=[(1, "struck")]
    )
    home = brought_home(fleet, battle)
    assert states(home) == {"Gull": "AV 9/67/66, rigging 60", "Wolf": "undamaged"}
    assert home.ships[-1].outfit.hull.id == "sloop"


def test_nor_does_a_full_fleet():
    gull = fleet_ship("gull")
    fleet = fleet_of(gull, *(replace(gull, tag=str(n)) for n in range(MOST_FLEET_SHIPS - 2)))
    battle = battle_of([gull.entrant()], "wolf", "wolf")
    home = brought_home(fleet, decided(battle, [(0, "av/0", 9)], [(1, "struck"), (2, "struck")]))
    assert (len(home.ships), summary(home.ships[0])) == (200, "AV 9/67/66, rigging 60")
    assert "its limit of 200 ships" in home.ledger[-1].details[-1]


@pytest.mark.parametrize(("fate", "grievances"), [((1, "sinking"), 0), ((0, "escaped"), 2)])
def test_a_victory_strikes_a_grievance_and_a_defeat_counts_one(fate, grievances):
    fleet = fleet_of(replace(fleet_ship("gull"), grievances=1))
    assert brought_home(fleet, fight(fleet, "wolf", fates=[fate])).ships[0].grievances == grievances


def test_boosts_in_a_fight_are_one_boosted_hour_for_her_helm():
    fleet = fleet_of(fleet_ship("kestrel"))
    battle = fight(fleet, "merchant", fates=[(1, "sinking")])
    battle.fight.vessels[0].boosts = 3
    home = Homecoming(fleet, battle).fleet()
    assert ship_in(home, "Kestrel").boosted_hours == 1
    assert "boosts will cost her helm 1½ hours of rest" in home.ledger[0].details[1]


def test_an_escorted_merchant_is_not_taken_for_one_of_the_partys_ships(catalog):
    battle = start_battle(load_encounter(encounter_path("wolves-at-the-reef")), 1)
    party, merchant = ships_that_can_join(Fleet(catalog), battle)
    assert (merchant.name, likely_to_join(Fleet(catalog), battle)) == ("Good Intent", [party])
