"""The GM's orders on how the fight runs: turns, stances, hiding and boardings."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from shipwright.battle.characters.stations import SetInAction
from shipwright.battle.play.orders import GmOrder, ShipRuling
from shipwright.battle.play.outcome import take_out, unlock
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import Stance
from shipwright.battle.state.vessel import V

BoardingResult = Literal["wins", "strikes", "parted", "characters", "quick"]


@dataclass(frozen=True)
class Reorder(GmOrder[V]):
    """Move a ship in the turn order. Each ship still has one turn in this round."""

    ship: int
    place: int  # counted from 1

    def label(self, fight: Fight[V]) -> str:
        return f"Move {fight.vessels[self.ship].name} in the turn order"

    def refusal(self, fight: Fight[V]) -> str | None:
        if self.ship not in fight.turn_order:
            return "That ship has not rolled initiative."
        if not 1 <= self.place <= len(fight.turn_order):
            return f"The place must be from 1 to {len(fight.turn_order)}."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        fight.owed_a_turn = fight.turns_to_come
        order = [index for index in fight.turn_order if index != self.ship]
        order.insert(self.place - 1, self.ship)
        fight.turn_order = tuple(order)
        fight.log("gm.order", fight.vessels[self.ship], place=self.place)


@dataclass(frozen=True)
class SetStance(ShipRuling[V]):
    """An order that tells the computer how to play a ship. It also rallies a broken crew."""

    stance: Stance

    def label(self, fight: Fight[V]) -> str:
        return f"{fight.vessels[self.ship].name}: {self.stance}"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        if not vessel.can.move and self.stance != "hold":
            return f"{vessel.name} never moves."
        return None if self.stance in get_args(Stance) else "There is no such stance."

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        vessel.stance = self.stance
        if rallies := vessel.routed and self.stance != "flee":
            vessel.routed, vessel.rallied = False, True
            fight.log("rally", vessel)
        if not rallies or self.stance != "fight":
            fight.log("gm.stance", vessel, stance=self.stance)


@dataclass(frozen=True)
class SetHidden(ShipRuling[V]):
    """An order to hide a ship from the other sides, or to reveal it."""

    hidden: bool

    def label(self, fight: Fight[V]) -> str:
        return f"{'Hide' if self.hidden else 'Reveal'} {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        if self.hidden and vessel.locked_with is not None:
            return f"{vessel.name} is locked in a boarding."
        return "That would change nothing." if vessel.hidden == self.hidden else None

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        vessel.hidden, vessel.submerged = self.hidden, False
        fight.log("gm.hidden" if self.hidden else "revealed", vessel)


class Losses(NamedTuple):
    """Who fell on one ship's side of a boarding that the characters fought."""

    ship: int
    hands: int = 0
    soldiers: int = 0
    characters: tuple[int, ...] = ()


@dataclass(frozen=True)
class DecideBoarding(ShipRuling[V]):
    """An order that gives a boarding's result, or says how it will be fought."""

    result: BoardingResult
    losses: tuple[Losses, ...] = field(default=(), compare=False)  # with any, it is the same reply

    def label(self, fight: Fight[V]) -> str:
        return "Decide the boarding"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        if vessel.locked_with is None:
            return f"{vessel.name} is not in a boarding."
        winner = {"wins": self.ship, "strikes": vessel.locked_with}.get(self.result)
        for lost in self.losses:
            if lost.ship not in (self.ship, vessel.locked_with):
                return "That ship is not in the boarding."
            ship = fight.vessels[lost.ship]
            can_fall = 0 <= lost.hands <= ship.crew and 0 <= lost.soldiers <= ship.soldiers
            if not (can_fall and {*lost.characters} <= ship.spec.company.keys()):
                return f"{ship.name} does not have so many to lose."
            if lost.hands and lost.hands == ship.crew and winner in (None, lost.ship):
                return f"{ship.name} must keep at least one hand, or lose the boarding."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        assert vessel.locked_with is not None
        other = fight.vessels[vessel.locked_with]
        fight.log("gm.boarding", vessel, other, result=self.result)
        for lost in self.losses:
            _take_losses(fight, lost)
        if self.result in ("wins", "strikes"):
            take_out(fight, other if self.result == "wins" else vessel, "struck", "boarded")
        elif self.result == "parted":
            unlock(fight, vessel)
        else:
            vessel.characters_fight = other.characters_fight = self.result == "characters"


def _take_losses(fight: Fight[V], lost: Losses) -> None:
    vessel = fight.vessels[lost.ship]
    vessel.crew_lost += lost.hands
    vessel.soldiers_lost += lost.soldiers
    if lost.hands or lost.soldiers:
        fight.log("melee.losses", vessel, hands=lost.hands, soldiers=lost.soldiers)
    for character in lost.characters:
        SetInAction[V](lost.ship, character, False).carry_out(fight)
