"""What to print for a fight, or for an encounter: its ships as they stand."""

from dataclasses import replace

from shipwright.battle.deployment import Deployment
from shipwright.battle.fight import Fight
from shipwright.battle.players import party_side
from shipwright.battle.vessel import Vessel
from shipwright.campaign.condition import vessel_condition
from shipwright.pdf.gm_page import gm_page
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.printout import Layout, Printout, ShipToPrint


def fight_printout(fight: Fight) -> Printout:
    ships = [_to_print(fight, vessel, is_new=False) for vessel in fight.vessels]
    title = fight.scene.name.strip() or "The fight"
    return Printout(f"{title}, round {max(fight.round, 1):,}", ships, layout=Layout.CARDS)


def encounter_printout(deployment: Deployment, layout: Layout = Layout.CARDS) -> Printout:
    """The ships of every side or, on station cards, only the players' own."""
    fight, entrants = deployment.start, deployment.encounter.entrants
    vessels = fight.vessels
    if layout is Layout.STATIONS and vessels:
        side = party_side(fight, deployment.players)
        vessels = [each for each in vessels if each.side == side]
    ships = [_to_print(fight, each, not entrants[each.index].condition) for each in vessels]
    return Printout(deployment.encounter.title, ships, layout=layout)


def gm_pack(deployment: Deployment) -> Printout:
    """The GM's page, and then a card for each ship that is not on the players' side."""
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
    return [f"Out of the fight: {vessel.out}."] if vessel.out else []
