"""Bringing a fight's damage, spent shots, losses and prizes back to the fleet."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from shipwright.battle.history import Battle
from shipwright.battle.players import party_side
from shipwright.battle.state.vessel import Vessel
from shipwright.campaign.condition import lost_with, state_of
from shipwright.campaign.fleet import SUNK, Fleet, name_a_few
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import upkeep
from shipwright.campaign.ledger import LONGEST_LINE, MOST_ENTRIES
from shipwright.campaign.loyalty import add_grievances
from shipwright.campaign.other_rules import embed_missing_parts
from shipwright.campaign.prizes import (
    Prize,
    PrizeDecision,
    default_decision,
    prize_of,
    settle_prize,
)
from shipwright.campaign.rule_set import CampaignRules
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, shortened
from shipwright.design.ship import evaluate
from shipwright.view.viewpoint import viewpoint


def homecoming_refusal(fleet: Fleet, battle: Battle) -> str | None:
    """Say why a fight cannot be brought home, if it cannot."""
    if not battle.fight.finished:
        return "The fight is not over yet."
    if battle.id in fleet.fights:
        return "This fight has already been brought home."
    return None


def _fleet_side(fleet: Fleet, battle: Battle) -> int:
    """Return the side of the fleet's ships, or else the party's side."""
    sides = (each.side for each in battle.fight.vessels if fleet.find(each.tag))
    return next(sides, party_side(battle.fight, battle.players))


def ships_that_can_join(fleet: Fleet, battle: Battle) -> list[Vessel]:
    """List the ships on the party's side that are not in the fleet."""
    side, known = _fleet_side(fleet, battle), {each.index for _, each in ships_in(fleet, battle)}
    ours = (each for each in battle.fight.vessels if each.side == side and each.can.join_fleet)
    return [each for each in ours if each.index not in known]


def likely_to_join(fleet: Fleet, battle: Battle) -> list[Vessel]:
    """Guess which of `ships_that_can_join` are the party's own, and not its allies.

    None are if the fleet had a ship in the fight. A ship that was escorted or told to flee is
    taken for an ally, unless the side has no other.
    """
    if ships_in(fleet, battle):
        return []
    ships = ships_that_can_join(fleet, battle)
    escorted = {each.escorts for each in ships}
    first = battle.steps[0].fight.vessels
    fleeing = {each.index for each in first if each.stance == "flee"}
    return [each for each in ships if each.index not in escorted | fleeing] or ships


def ships_in(fleet: Fleet, battle: Battle) -> list[tuple[FleetShip, Vessel]]:
    """Pair the fleet's ships with themselves in a fight.

    A ship is known by its tag. One that fought before it joined the fleet has none there, and is
    known by its side, hull and name. Of several copies, the first is the real one.
    """
    vessels, side = battle.fight.vessels, _fleet_side(fleet, battle)
    found = {each.tag: each for each in reversed(vessels) if fleet.find(each.tag)}
    for vessel in (each for each in vessels if each.side == side and not fleet.find(each.tag)):
        hull = vessel.spec.ship.design.hull
        free = [each for each in fleet.afloat if each.tag not in found and each.design.hull == hull]
        namesakes = [each for each in free if each.title == vessel.name]
        if not found:  # beside the fleet's own ships, one of the same design is only an ally
            namesakes += [each for each in free if each.built.name == vessel.name]
        if namesakes:
            found[namesakes[0].tag] = vessel
    return [(ship, found[ship.tag]) for ship in fleet.ships if ship.tag in found]


def changed_since(fleet: Fleet, battle: Battle) -> list[FleetShip]:
    """List the fleet's ships that have changed since they entered this fight."""
    changed = []
    for ship, vessel in ships_in(fleet, battle):
        fights = (step.fight for step in battle.steps)
        entered = next(each for each in fights if vessel.index < len(each.vessels))
        as_it_was = ship.with_state_of(entered.vessels[vessel.index])
        if _same_book(ship, vessel) and (ship.lost or as_it_was != ship.with_state_of(ship.vessel)):
            changed.append(ship)
    return changed


def as_fleet_ship(fleet: Fleet, vessel: Vessel, rules: CampaignRules) -> FleetShip:
    """Make an undamaged ship for the fleet out of one in a fight. `rules` are the fight's."""
    fought_as = vessel.spec.ship
    design = embed_missing_parts(fought_as.design, fought_as.catalog.in_force, fleet.catalog)
    built = evaluate(design, fleet.catalog, fleet.rules_id or fought_as.rules.id)
    ship = FleetShip(built, fleet.ships[0].rules if fleet.ships else rules, vessel.name)
    is_free = vessel.tag and not fleet.find(vessel.tag)
    return replace(ship, tag=vessel.tag) if is_free else ship


class Homecoming:
    """The effect of a finished fight on the fleet, and the prizes for the GM to decide on.

    `joining` pairs each ship that is to be added to the fleet with its vessel in the fight.
    """

    def __init__(
        self, fleet: Fleet, battle: Battle, joining: Collection[tuple[FleetShip, Vessel]] = ()
    ) -> None:
        if reason := homecoming_refusal(fleet, battle):
            raise ShipwrightError(reason)
        fight, side, ours = battle.fight, _fleet_side(fleet, battle), ships_in(fleet, battle)
        for ship, vessel in joining:
            named = replace(ship, name=fleet.free_name(ship.title))
            fleet = fleet.with_new_ship(named, paid=False)
            ours.append((named, vessel))
        sides = {side, *(vessel.side for _, vessel in ours)}
        others = [vessel for vessel in fight.vessels if vessel.side not in sides]
        won = fight.winner in sides
        seen = viewpoint(battle, side)  # the ledger is printed for the players
        names = [seen.names[each.index] for each in others if each.index in seen.names]
        result, told = seen.verdict, seen.story
        details = [f"The fleet wins in round {fight.round}." if sides == {fight.winner} else result]
        grievance = 0
        if fight.winner is not None and others:
            grievance = -1 if won else 1
        self.warnings: list[str] = []  # for each ship whose damage cannot be carried over
        for ship, vessel in ours:
            is_taken = vessel.fate == "taken" and fight.winner is not None and not won
            fate = SUNK.get(vessel.out or "", "was taken" if is_taken else "")
            home = replace(_after_fight(ship, vessel, grievance), lost=bool(fate))
            fleet = fleet.with_ship(home)
            details.append(
                f"{ship.title} {fate}.{lost_with(home)}" if fate else _report(ship, home)
            )
            if not fate and not _same_book(ship, vessel):
                self.warnings.append(_other_book_warning(ship, vessel))
                details.append("Her damage and losses were not carried over from the other book.")
        text = f"Fight with {name_a_few(names)}" if names else "Fight within the fleet"
        self._fleet = replace(fleet, fights=(*fleet.fights, battle.id)[-MOST_ENTRIES:]).with_entry(
            text if names or not others else "Fight with an unseen enemy",
            details=tuple(details),
            fight=fight.scene.name.strip(),
            story=shortened(told, LONGEST_LINE),
        )
        tags = {ship.tag for ship, _ in ours}
        self.captors = [ship for ship in fleet.afloat if ship.tag in tags]
        taken = (each for each in others if won and self.captors and each.fate == "taken")
        self.prizes = [
            prize_of(fleet, vessel, seen.names.get(vessel.index, vessel.name))
            for vessel in taken
            if vessel.taken_by in (*sides, None) and vessel.can.join_fleet
        ]

    def default_decisions(self) -> dict[int, PrizeDecision]:
        """Suggest a decision for each prize, by index. No sailor joins two prize crews."""
        fleet, decisions = self._fleet, {}
        for prize in self.prizes:
            captors = [fleet.find(ship.tag) or ship for ship in self.captors]
            decisions[prize.index] = default_decision(_with_room(fleet, prize), captors)
            fleet = settle_prize(fleet, prize, decisions[prize.index])
        return decisions

    def fleet(self, decisions: Mapping[int, PrizeDecision] | None = None) -> Fleet:
        """Return the fleet afterwards. Raises if a decision cannot be carried out."""
        fleet, decisions = self._fleet, decisions or self.default_decisions()
        for prize in self.prizes:
            fleet = settle_prize(fleet, _with_room(fleet, prize), decisions[prize.index])
        return fleet


def _with_room(fleet: Fleet, prize: Prize) -> Prize:
    return replace(prize, cannot_keep=prize.cannot_keep or fleet.no_room)


def _after_fight(ship: FleetShip, vessel: Vessel, grievance: int) -> FleetShip:
    """Return the ship as it left the fight. Its boosts count as one hour's."""
    if not _same_book(ship, vessel):
        return add_grievances(ship, grievance)
    hours = ship.boosted_hours + bool(vessel.boosts)
    return replace(add_grievances(ship.with_state_of(vessel), grievance), boosted_hours=hours)


def _report(before: FleetShip, ship: FleetShip) -> str:
    was, now = before.vessel, ship.vessel
    news = [state_of(ship)]
    if (fallen := was.strength - now.strength) > 0:
        news.append(f"{counted(fallen, 'sailor')} lost")
    if (shots := sum(now.spent.values()) - sum(was.spent.values())) > 0:
        news.append(f"{counted(shots, 'shot')} spent")
    if ship.boosted_hours > before.boosted_hours and ship.outfit.helm.upkeep != "magic":
        news.append(f"boosts will cost her helm {upkeep(ship, 0, 0).text}")
    if ship.grievances != before.grievances:
        news.append("a grievance " + ("more" if ship.grievances > before.grievances else "fewer"))
    return f"{ship.title}: {'; '.join(news)}."


def _other_book_warning(ship: FleetShip, vessel: Vessel) -> str:
    return (
        f"{ship.title} fought under {vessel.spec.ship.rules.name} rules, but the fleet plays "
        f"{ship.built.rules.name}. Her damage, lost crew and spent shots will not be carried over. "
        "Set them yourself afterwards, on her Ship page."
    )


def _same_book(ship: FleetShip, vessel: Vessel) -> bool:
    return ship.built.rules.id == vessel.spec.ship.rules.id
