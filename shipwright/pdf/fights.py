"""What to print for a fight: its ships as they stand."""

from dataclasses import replace

from shipwright.battle.fight import Fight
from shipwright.campaign.condition import vessel_condition
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.printout import Layout, Printout, ShipToPrint


def fight_printout(fight: Fight) -> Printout:
    ships = []
    for vessel in fight.vessels:
        ship = vessel.spec.ship
        condition = vessel_condition(rule_set_of(ship), fight, vessel)
        ships.append(ShipToPrint(ship, replace(condition, side=f"Side {vessel.side + 1}")))
    return Printout(f"The fight in round {fight.round}", ships, layout=Layout.CARDS)
