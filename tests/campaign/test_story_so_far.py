"""What a campaign keeps of its fights, and what it may tell the players."""

from dataclasses import replace
from pathlib import Path

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.play.turns import Begin
from shipwright.campaign.campaign import Campaign
from shipwright.campaign.encounters import refresh_fleet_ships
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.homecoming import Homecoming, as_fleet_ship, ships_that_can_join
from shipwright.campaign.recap import recap
from shipwright.campaign.trade import valuation
from shipwright.rules.registry import RULE_SETS, start_battle
from tests.campaign.support import battle_of, brought_home, decided, fleet_of, fleet_ship
from tests.support import case_design, house_catalog


def fought_from_the_list(rules="redmoon"):
    gull = Entrant(case_design("gull", rules=rules))
    damage = [(0, "av/0", 7)] if rules == "redmoon" else []
    return decided(battle_of([gull], "wolf"), damage, fates=[(1, "escaped")])


def test_a_ship_that_joined_after_her_fight_takes_its_damage():
    fleet, battle = fleet_of(fleet_ship("gull", name="Tern")), fought_from_the_list()
    assert ships_that_can_join(fleet, battle) == []
    assert brought_home(fleet, battle).ships[0].vessel.av_left(0) == 7


def test_a_ship_that_the_fleet_lacks_joins_it_with_her_damage(catalog):
    fleet, battle = Fleet(catalog), fought_from_the_list()
    (gull,) = ships_that_can_join(fleet, battle)
    joining = [(as_fleet_ship(fleet, gull, RULE_SETS["redmoon"]), gull)]
    (ship,) = Homecoming(fleet, battle, joining).fleet().ships
    assert (ship.title, ship.vessel.av_left(0)) == ("Gull", 7)


def test_a_fight_under_the_other_book_comes_home_and_mends_nothing():
    fleet = fleet_of(fleet_ship("gull", {"damage": {0: 7}}))
    after = brought_home(fleet, fought_from_the_list("cimmerian"))
    assert after.ships[0].condition == fleet.ships[0].condition
    assert "not carried over from the other book" in after.ledger[-1].details[-1]


def test_the_ledger_and_the_recap_name_only_what_the_party_saw(catalog):
    fleet = fleet_of(fleet_ship("gull"), treasury=900)
    wolf = Entrant(case_design("wolf"), 1)
    unseen = replace(wolf, name="Night Adder", hidden=True, at=(5000, 0))
    encounter = Encounter("redmoon", (fleet.ships[0].entrant(), wolf, unseen))
    battle = start_battle(encounter.with_scene(name="The traitor's ambush"), 1)
    battle.give(Begin())
    fleet = brought_home(fleet, decided(battle, fates=[(2, "escaped"), (1, "sinking")]))
    row = fleet.ledger[-1]
    assert (row.text, row.fight) == ("Fight with Wolf", "The traitor's ambush")
    told = recap(Campaign(Path(), catalog, "Saltmarsh", "The pilot is a traitor.", fleet))
    assert told.startswith(f"Saltmarsh, day 1\n\n{row.story}\n\nGull: Sailing Ship; undamaged")
    assert told.endswith("Treasury: 900 Marks.")
    assert [word for word in ("Adder", "traitor") if word in told + str(row.details)] == []


def test_a_line_of_the_gms_on_her_bill_is_no_part_of_her_worth():
    captured = fleet_ship("bare-sailing-ship", bill=[{"label": "Captured hull", "marks": -10_000}])
    assert (captured.built.price, valuation(captured).marks) == (0, 10_000 // 2)


def test_an_encounter_takes_the_fleets_ship_with_the_damage_that_she_has_now(catalog):
    gull = fleet_ship("gull")
    prepared = Encounter("redmoon", (gull.entrant(), Entrant(case_design("wolf"), 1)))
    fleet = fleet_of(replace(gull, condition={"damage": {0: 60}}))
    fight = start_battle(refresh_fleet_ships(prepared, catalog, fleet), 1).fight
    assert fight.vessels[0].av_left(0) == 67 - 60


def test_a_fleet_with_rules_of_its_own_keeps_them_when_the_campaigns_change(catalog):
    own = house_catalog("hulls.sailing-ship.redmoon.av = 400")
    campaign = Campaign(Path(), catalog, fleet=fleet_of(fleet_ship("gull", catalog=own)))
    changed = campaign.with_rules(house_catalog("marks_per_royal = 20"))
    assert changed.fleet.catalog.house == own.house
