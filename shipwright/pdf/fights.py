"""The printouts of a fight or an encounter, for the GM and for the players."""

from dataclasses import replace
from typing import NamedTuple

from shipwright.battle.encounter.deployment import Deployment
from shipwright.battle.history import Battle
from shipwright.battle.players import Players, party_side
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel, out_in_words
from shipwright.campaign.condition import vessel_condition
from shipwright.core.errors import ShipwrightError
from shipwright.pdf.gm_page import gm_page
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.printout import Layout, Printout, ShipToPrint
from shipwright.view.viewpoint import Viewpoint, viewpoint, viewpoint_of


def fight_printout(fight: Fight) -> Printout:
    """Return a card for every ship of a fight, as it now is."""
    ships = [_to_print(fight, vessel, is_new=False) for vessel in fight.vessels]
    title = fight.scene.name.strip() or "The fight"
    return Printout(f"{title}, round {max(fight.round, 1):,}", ships, layout=Layout.CARDS)


def battle_printout(battle: Battle, layout: Layout = Layout.CARDS) -> Printout:
    """Return the ships of every side as they now are or, in a layout for players, only theirs."""
    fight, side = battle.fight, party_side(battle.fight, battle.players)
    if layout is Layout.PARTY:
        seen = viewpoint(battle, side)
        own = (seen.fight.vessels[index] for index in _players_ships(seen, battle.players))
        ships = [_to_print(seen.fight, vessel, is_new=False) for vessel in own]
        return Printout("", ships, layout=layout).as_printed()
    everyone = replace(fight_printout(fight), layout=layout)
    if layout is Layout.STATIONS:
        ships = [everyone.ships[vessel.index] for vessel in fight.vessels if vessel.side == side]
        return replace(everyone, ships=ships)
    return everyone


class Evening(NamedTuple):
    """The two files for an encounter, which between them hold each ship once."""

    players: Printout
    gm: Printout


def evening_printouts(deployment: Deployment) -> Evening:
    """Return the players' pages with the one reference page, and the GM's with every other ship."""
    players, everyone = players_pages(deployment), encounter_printout(deployment)
    if not players.ships:
        raise ShipwrightError(
            "The players have no ship on the chart as this encounter starts, so there is nothing "
            "to print for them."
        )
    theirs = _players_ships(players_viewpoint(deployment), deployment.players)
    others = [each for index, each in enumerate(everyone.ships) if index not in theirs]
    title = f"{everyone.title} for the GM"
    gm = Printout(title, others, [gm_page(deployment)], Layout.CARDS, wants_reference=False)
    return Evening(players, gm)


def players_viewpoint(deployment: Deployment) -> Viewpoint:
    """Return what the players know of an encounter as it starts."""
    fight = deployment.start
    return viewpoint_of(fight, party_side(fight, deployment.players) if fight.vessels else 0)


def players_pages(deployment: Deployment) -> Printout:
    """Return the ships that the players run, from their side's view alone."""
    seen, entrants = players_viewpoint(deployment), deployment.encounter.entrants
    ships = [
        _to_print(seen.fight, seen.fight.vessels[index], not entrants[index].condition)
        for index in _players_ships(seen, deployment.players)
    ]
    return Printout("", ships, layout=Layout.PARTY).as_printed()


def _players_ships(seen: Viewpoint, players: Players) -> list[int]:
    """Return the indexes of the side's ships that people run or, if they run none, of them all."""
    own = [index for index in seen.names if seen.fight.vessels[index].side == seen.side]
    return [index for index in own if index not in players.computer] or own


def encounter_printout(deployment: Deployment, layout: Layout = Layout.CARDS) -> Printout:
    """Return the ships of every side or, in a layout for players, only their own."""
    if layout is Layout.PARTY:
        return players_pages(deployment)
    fight, entrants = deployment.start, deployment.encounter.entrants
    vessels = fight.vessels
    if layout is Layout.STATIONS and vessels:
        side = party_side(fight, deployment.players)
        vessels = [each for each in vessels if each.side == side]
    ships = [_to_print(fight, each, not entrants[each.index].condition) for each in vessels]
    return Printout(deployment.encounter.title, ships, layout=layout)


def gm_pack(deployment: Deployment) -> Printout:
    """Return the GM's page, and then a card for each ship that is not on the players' side."""
    everyone = encounter_printout(deployment)
    party = party_side(deployment.start, deployment.players) if everyone.ships else 0
    enemies = [
        each
        for each, entrant in zip(everyone.ships, deployment.encounter.entrants, strict=True)
        if entrant.side != party
    ]
    return replace(everyone, ships=enemies, first=[gm_page(deployment)])


def _to_print(fight: Fight, vessel: Vessel, is_new: bool) -> ShipToPrint:
    ship, condition = vessel.spec.ship, SheetCondition(vessel.name)
    if not is_new:
        condition = vessel_condition(rule_set_of(ship), fight, vessel)
        condition = replace(
            condition,
            counters={**condition.counters, "initiative": vessel.initiative},
            ready={gun: at for gun, at in vessel.ready_round.items() if at > fight.round},
            began_with=vessel.began_with,
            remarks=[*_fate(vessel), *condition.remarks],
        )
    side = fight.scene.side_name(vessel.side)
    return ShipToPrint(ship, replace(condition, side=side, loyalty=vessel.loyalty))


def _fate(vessel: Vessel) -> list[str]:
    if vessel.out == "not arrived":
        return [f"She arrives in round {vessel.arrives:,}."]
    return [f"Out of the fight: {out_in_words(vessel.out)}."] if vessel.out else []
