"""Bringing a fight's damage, spent shots, losses and prizes back to the fleet."""

from collections.abc import Mapping
from dataclasses import replace

from shipwright.battle.fight import Fight
from shipwright.battle.history import Battle
from shipwright.battle.outcome import verdict
from shipwright.battle.vessel import Vessel
from shipwright.campaign.condition import lost_with, state_of
from shipwright.campaign.fleet import SUNK, Fleet, a_few
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import upkeep
from shipwright.campaign.ledger import MOST_ENTRIES
from shipwright.campaign.loyalty import aggrieved
from shipwright.campaign.prizes import Prize, Terms, prize_of, settled, usual_terms
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, quoted


def homecoming_refusal(fleet: Fleet, battle: Battle) -> str | None:
    ours = _ours(fleet, battle.fight)
    if not ours:
        return f"No ship of {quoted(fleet.title)} is in this fight. Open their own fleet first."
    if ours[0][1].spec.ship.rules.id != fleet.rules_id:
        return "This fight is under another rule set than the fleet, which cannot read its damage."
    if not battle.fight.finished:
        return "The fight is not over yet."
    if battle.id in fleet.fights:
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


class Homecoming:
    """What a finished fight does to the fleet, and the prizes that wait for the GM's word."""

    def __init__(self, fleet: Fleet, battle: Battle) -> None:
        if reason := homecoming_refusal(fleet, battle):
            raise ShipwrightError(reason)
        fight = battle.fight
        ours = _ours(fleet, fight)
        sides = {vessel.side for _, vessel in ours}
        others = [vessel for vessel in fight.vessels if vessel.side not in sides]
        won = fight.winner in sides
        details = [
            f"The fleet wins in round {fight.round}." if sides == {fight.winner} else verdict(fight)
        ]
        grievance = 0 if fight.winner is None or not others else -1 if won else 1
        for ship, vessel in ours:
            is_taken = vessel.fate == "taken" and fight.winner is not None and not won
            fate = SUNK.get(vessel.out or "", "was taken" if is_taken else "")
            home = replace(_returned(ship, vessel, grievance), lost=bool(fate))
            fleet = fleet.with_ship(home)
            details.append(
                f"{ship.title} {fate}.{lost_with(home)}" if fate else _report(ship, home)
            )
        names = [vessel.name for vessel in others]
        text = f"Fight with {a_few(names)}" if names else "Fight within the fleet"
        fleet = replace(fleet, fights=(*fleet.fights, battle.id)[-MOST_ENTRIES:])
        self._fleet = fleet.with_entry(text, 0, tuple(details))
        tags = {ship.tag for ship, _ in ours}
        self.captors = [ship for ship in fleet.afloat if ship.tag in tags]
        taken = (each for each in others if won and self.captors and each.fate == "taken")
        self.prizes = [prize_of(fleet, vessel) for vessel in taken]

    def usual_terms(self) -> dict[int, Terms]:
        """The terms first offered for each prize, by her index. No hand joins two prize crews."""
        fleet, terms = self._fleet, {}
        for prize in self.prizes:
            captors = [fleet.find(ship.tag) or ship for ship in self.captors]
            terms[prize.index] = usual_terms(_with_room(fleet, prize), captors)
            fleet = settled(fleet, prize, terms[prize.index])
        return terms

    def fleet(self, terms: Mapping[int, Terms] | None = None) -> Fleet:
        """The fleet afterwards. Raises `ShipwrightError` if the terms cannot be met."""
        fleet, terms = self._fleet, terms or self.usual_terms()
        for prize in self.prizes:
            fleet = settled(fleet, _with_room(fleet, prize), terms[prize.index])
        return fleet


def _with_room(fleet: Fleet, prize: Prize) -> Prize:
    return replace(prize, cannot_keep=prize.cannot_keep or fleet.no_room)


def _returned(ship: FleetShip, vessel: Vessel, grievance: int) -> FleetShip:
    """The ship as she left the fight. It took under an hour, so its boosts are one hour's."""
    hours = ship.boosted_hours + bool(vessel.boosts)
    return replace(aggrieved(ship.as_she_is(vessel), grievance), boosted_hours=hours)


def _report(before: FleetShip, ship: FleetShip) -> str:
    was, now = before.vessel, ship.vessel
    news = [state_of(ship)]
    if (fallen := was.strength - now.strength) > 0:
        news.append(f"{counted(fallen, 'hand')} lost")
    if (shots := sum(now.spent.values()) - sum(was.spent.values())) > 0:
        news.append(f"{counted(shots, 'shot')} spent")
    if ship.boosted_hours > before.boosted_hours and ship.outfit.helm.upkeep != "magic":
        news.append(f"boosts will cost her helm {upkeep(ship, 0, 0).text}")
    if ship.grievances != before.grievances:
        news.append("a grievance " + ("more" if ship.grievances > before.grievances else "fewer"))
    return f"{ship.title}: {'; '.join(news)}."


def _ours(fleet: Fleet, fight: Fight) -> list[tuple[FleetShip, Vessel]]:
    """The fleet's ships in a fight. Of several copies of one ship, the first is the real one."""
    real = {vessel.tag: vessel for vessel in reversed(fight.vessels)}
    return [(ship, real[ship.tag]) for ship in fleet.ships if ship.tag in real]
