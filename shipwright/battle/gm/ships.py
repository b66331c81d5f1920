"""The GM's orders on which ships are in the fight, where, and in what state."""

import math
from dataclasses import dataclass, field
from typing import get_args

from shipwright.battle.display import Pose
from shipwright.battle.encounter import Entrant
from shipwright.battle.encounter.deployment import make_vessel, place_at_start
from shipwright.battle.play.morale import hull_and_hands
from shipwright.battle.play.orders import GmOrder, ShipRuling
from shipwright.battle.play.outcome import release_grip, take_out
from shipwright.battle.play.turns import reassess, roll_initiative
from shipwright.battle.state.fight import Fight, copy_state
from shipwright.battle.state.vessel import MOST_SHIPS, Adjustable, Out, V, out_in_words
from shipwright.design.checks.findings import UNKNOWN_PART
from shipwright.design.ship import Ship, evaluate

LARGEST_COORDINATE = 1e6


@dataclass(frozen=True)
class Adjust(GmOrder[V]):
    """Set one of a vessel's adjustables, by its id."""

    ship: int
    adjustable: str
    value: int

    def label(self, fight: Fight[V]) -> str:
        adjustable = self._adjustable(fight)
        return f"Set {adjustable.label if adjustable else self.adjustable}"

    def _adjustable(self, fight: Fight[V]) -> Adjustable | None:
        if not 0 <= self.ship < len(fight.vessels):
            return None
        adjustables = fight.vessels[self.ship].adjustables()
        return next((each for each in adjustables if each.id == self.adjustable), None)

    def refusal(self, fight: Fight[V]) -> str | None:
        if not (adjustable := self._adjustable(fight)):
            return "There is nothing of that name to set."
        if not 0 <= self.value <= adjustable.most:
            return f"{adjustable.label} is 0 to {adjustable.most:,}."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        vessel, adjustable = fight.vessels[self.ship], self._adjustable(fight)
        assert adjustable
        adjustable.set(self.value)
        event = "gm.switch" if adjustable.is_switch else "gm.adjust"
        fight.log(event, vessel, what=adjustable.label, old=int(adjustable.value), new=self.value)
        reassess(fight, vessel)


@dataclass(frozen=True)
class Place(ShipRuling[V]):
    """An order to put a ship at any free place on the board."""

    pose: Pose

    def label(self, fight: Fight[V]) -> str:
        return f"Place {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        if not all(math.isfinite(each) and abs(each) < LARGEST_COORDINATE for each in self.pose):
            return "That is off the board."
        trial = copy_state(vessel)
        fight.rules.board.place(trial, self.pose)
        return fight.rules.board.obstruction(fight, trial)

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        fight.rules.board.place(vessel, self.pose)
        release_grip(fight, vessel)
        fight.log("gm.place", vessel)
        reassess(fight, vessel)


@dataclass(frozen=True)
class Anchor(ShipRuling[V]):
    """An order to put a ship at anchor where it is."""

    def label(self, fight: Fight[V]) -> str:
        return f"Anchor {fight.vessels[self.ship].name}"

    def carry_out(self, fight: Fight[V]) -> None:
        fight.rules.turns.anchor(fight.vessels[self.ship])
        fight.log("gm.anchor", fight.vessels[self.ship])


@dataclass(frozen=True)
class Reinforce(GmOrder[V]):
    """Bring a new ship into the fight, under its own rules and numbers."""

    entrant: Entrant = field(repr=False)

    def _ship(self, fight: Fight[V]) -> Ship:
        present = fight.acting.spec.ship
        return evaluate(self.entrant.design, present.catalog.in_force, present.rules.id)

    def label(self, fight: Fight[V]) -> str:
        return f"Bring in {self.entrant.name or self._ship(fight).name}"

    def refusal(self, fight: Fight[V]) -> str | None:
        if len(fight.vessels) >= MOST_SHIPS:
            return f"A battle has a limit of {MOST_SHIPS} ships."
        if not 0 <= self.entrant.side < MOST_SHIPS:
            return "There is no such side."
        ship = self._ship(fight)
        return None if ship.outfit else f"This fight's rules do not have {ship.name}'s hull."

    def carry_out(self, fight: Fight[V]) -> None:
        board, ship = fight.rules.board, self._ship(fight)
        vessel = make_vessel(fight, self.entrant, fight.rules.spec(ship))
        friends = [each for each in fight.vessels if each.side == vessel.side]
        place_at_start(fight, vessel, board.pose(friends[0]).heading if friends else 0, 0, False)
        fight.vessels.append(vessel)
        vessel.began_with = hull_and_hands(fight, vessel)
        fight.log("gm.join", vessel, side=fight.scene.side_in_a_sentence(vessel.side))
        for finding in ship.findings:
            if finding.code == UNKNOWN_PART:
                fight.log("gm.unknown_part", vessel, message=finding.message)
        reassess(fight, vessel)
        if fight.round:
            vessel.initiative = roll_initiative(fight, vessel)
            order = fight.turn_order  # which the GM may have changed, so it is not sorted again
            slower = (fight.vessels[index].initiative < vessel.initiative for index in order)
            place = next((place for place, is_slower in enumerate(slower) if is_slower), len(order))
            fight.turn_order = (*order[:place], vessel.index, *order[place:])
            if fight.owed_a_turn is not None and place > order.index(fight.turn):
                fight.owed_a_turn += (vessel.index,)


@dataclass(frozen=True)
class SetFate(GmOrder[V]):
    """An order to take a ship out of the fight or, with None, to bring it back."""

    ship: int
    out: Out | None

    def label(self, fight: Fight[V]) -> str:
        fate = out_in_words(self.out) or "back in the fight"
        return f"{fight.vessels[self.ship].name}: {fate}"

    def refusal(self, fight: Fight[V]) -> str | None:
        if not 0 <= self.ship < len(fight.vessels) or self.out not in (None, *get_args(Out)):
            return "There is no such ship or fate."
        vessel = fight.vessels[self.ship]
        if vessel.out == self.out or self.out == "not arrived":
            return "That would change nothing."
        return None if self.out else fight.rules.board.obstruction(fight, vessel)

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        vessel.out, vessel.turns_fleeing = None, 0
        if self.out:
            fight.log("gm.out", vessel)
            take_out(fight, vessel, self.out)
        else:
            vessel.reprieved = True
            fight.log("gm.back", vessel)
            reassess(fight, vessel)
