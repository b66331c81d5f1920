"""Fleets and their fights, for any test."""

from shipwright.battle.gm import Adjust, SetFate
from shipwright.battle.history import Battle
from shipwright.battle.setup import Entrant, Setup
from shipwright.battle.turns import Begin
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.rules.registry import rule_set_of
from tests.support import case_ship


def fleet_ship(design, /, condition=None, name="", **choices):
    built = case_ship(design, **choices)
    return FleetShip(built, rule_set_of(built), name or built.name, condition=condition or {})


def fleet_of(*ships, treasury=0):
    fleet = Fleet(ships[0].built.catalog, "Squadron", ships)
    return fleet.with_entry("Loan", treasury) if treasury else fleet


def battle_of(ours, *enemies, seed=1):
    """Begun. `ours` are entrants, and each enemy is the name of a design."""
    first = ours[0].ship
    theirs = [Entrant(case_ship(name, first.rules.id, first.catalog), 1) for name in enemies]
    battle = Battle.start(Setup(rule_set_of(first).battle, [*ours, *theirs]), seed)
    battle.give(Begin())
    return battle


def decided(battle, adjustables=(), fates=()):
    """By the GM's hand: adjustables are (ship, id, value), and fates are (ship, fate)."""
    for adjustable in adjustables:
        battle.give(Adjust(*adjustable))
    for fate in fates:
        battle.give(SetFate(*fate))
    return battle
