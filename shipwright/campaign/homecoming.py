"""Bringing a fight's damage, spent shots, losses and prizes back to the fleet."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace

from shipwright.battle.fight import Fight
from shipwright.battle.history import Battle
from shipwright.battle.outcome import verdict
from shipwright.battle.records import record_of
from shipwright.battle.vessel import Vessel
from shipwright.campaign.condition import summary
from shipwright.campaign.fleet import MOST_ENTRIES, SUNK, Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.design.ship import evaluate

HELPLESS = ("struck", "no crew", "crippled")  # whoever holds the field takes her
MOST_NAMED = 3


def fingerprint(battle: Battle) -> str:
    """The same however far the fight is undone, replayed, saved or reopened."""
    start = [[each.spec.ship.name, record_of(each)] for each in battle.steps[0].fight.vessels]
    text = json.dumps([battle.seed, start], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def homecoming_refusal(fleet: Fleet, battle: Battle) -> str | None:
    ours = _ours(fleet, battle.fight)
    if not ours:
        return f"No ship of {quoted(fleet.title)} is in this fight. Open their own fleet first."
    if ours[0][1].spec.ship.rules.id != fleet.rules_id:
        return "This fight is under another rule set than the fleet, which cannot read its damage."
    if not battle.fight.finished:
        return "The fight is not over yet."
    if fingerprint(battle) in fleet.fights:
        return "This fight has already been brought home."
    return None


def changed_since(fleet: Fleet, battle: Battle) -> list[FleetShip]:
    """The ships that are no longer as they were when they entered this fight."""
    changed = []
    for ship, vessel in _ours(fleet, battle.fight):
        fights = (step.fight for step in battle.steps)
        entered = next(each for each in fights if vessel.index < len(each.vessels))
        as_she_was = ship.as_she_is(entered.vessels[vessel.index])
        if ship.lost or as_she_was != ship.as_she_is(ship.vessel):
            changed.append(ship)
    return changed


def brought_home(fleet: Fleet, battle: Battle) -> Fleet:
    if reason := homecoming_refusal(fleet, battle):
        raise ShipwrightError(reason)
    fight = battle.fight
    ours = _ours(fleet, fight)
    sides = {vessel.side for _, vessel in ours}
    won = fight.winner in sides
    details = [
        f"The fleet wins in round {fight.round}." if sides == {fight.winner} else verdict(fight)
    ]
    for ship, vessel in ours:
        taken = vessel.out in HELPLESS and fight.winner is not None and not won
        fate = SUNK.get(vessel.out or "", "was taken" if taken else "")
        ship = replace(ship.as_she_is(vessel), lost=bool(fate))
        fleet = fleet.with_ship(ship)
        details.append(f"{ship.title} {fate}." if fate else f"{ship.title}: {summary(ship)}.")
    others = [vessel for vessel in fight.vessels if vessel.side not in sides]
    for vessel in others:
        if won and vessel.out in HELPLESS:
            built = evaluate(vessel.spec.ship.design, fleet.catalog, fleet.rules_id)
            prize = FleetShip(built, ours[0][0].rules, fleet.free_name(vessel.name))
            fleet = fleet.with_ship(prize := prize.as_she_is(vessel))
            details.append(f"{prize.title} is taken as a prize: {summary(prize)}.")
    text = (
        f"Fight with {a_few([vessel.name for vessel in others])}"
        if others
        else "Fight within the fleet"
    )
    fleet = replace(fleet, fights=(*fleet.fights, fingerprint(battle))[-MOST_ENTRIES:])
    return fleet.with_entry(text, 0, tuple(details))


def a_few(names: Sequence[str]) -> str:
    return listed([*names[:MOST_NAMED], *["others"] * (len(names) > MOST_NAMED)])


def _ours(fleet: Fleet, fight: Fight) -> list[tuple[FleetShip, Vessel]]:
    """Of several copies of one ship, the first is the real one."""
    real = {vessel.tag: vessel for vessel in reversed(fight.vessels)}
    return [(ship, real[ship.tag]) for ship in fleet.ships if ship.tag in real]
