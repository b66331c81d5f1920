"""Fleets and their fights, for any test."""

from dataclasses import replace

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.ships import Adjust, SetFate
from shipwright.battle.play.turns import Begin
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.homecoming import Homecoming
from shipwright.rules.registry import rule_set_of, start_battle
from tests.support import case_design, case_ship


def fleet_ship(design, /, condition=None, name="", **choices):
    built = case_ship(design, **choices)
    return FleetShip(built, rule_set_of(built), name or built.name, condition=condition or {})


def fleet_of(*ships, treasury=0):
    fleet = Fleet(ships[0].built.catalog, "Squadron", ships)
    return fleet.with_entry("Loan", treasury) if treasury else fleet


def battle_of(ours, *enemies, seed=1, catalog=None):
    """Begun. `ours` are entrants, and each enemy is a design, or the name of one."""
    theirs = [Entrant(case_design(each) if isinstance(each, str) else each, 1) for each in enemies]
    encounter = Encounter(ours[0].design.rules, (*ours, *theirs))
    battle = start_battle(replace(encounter, house=catalog.house) if catalog else encounter, seed)
    battle.give(Begin())
    return battle


def ship_in(fleet, title):
    return next(ship for ship in fleet.ships if ship.title == title)


def brought_home(fleet, battle, **terms):
    """On the usual terms for each prize, but for these."""
    homecoming = Homecoming(fleet, battle)
    usual = homecoming.default_decisions()
    return homecoming.fleet({index: replace(each, **terms) for index, each in usual.items()})


def decided(battle, adjustables=(), fates=()):
    """By the GM's hand: adjustables are (ship, id, value), and fates are (ship, fate)."""
    for adjustable in adjustables:
        battle.give(Adjust(*adjustable))
    for fate in fates:
        battle.give(SetFate(*fate))
    return battle
