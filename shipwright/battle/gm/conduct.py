"""The GM's orders on how the fight runs: turns, stances, hiding and boardings."""

from dataclasses import dataclass
from typing import Literal, get_args

from shipwright.battle.fight import Fight
from shipwright.battle.orders import GmOrder, ShipRuling
from shipwright.battle.outcome import put_out, unlock
from shipwright.battle.record_types import Stance
from shipwright.battle.vessel import V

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
            return "She has not rolled initiative."
        if not 1 <= self.place <= len(fight.turn_order):
            return f"The places are 1 to {len(fight.turn_order)}."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        fight.owed_a_turn = fight.turns_to_come
        order = [index for index in fight.turn_order if index != self.ship]
        order.insert(self.place - 1, self.ship)
        fight.turn_order = tuple(order)
        fight.note("gm.order", fight.vessels[self.ship], place=self.place)


@dataclass(frozen=True)
class SetStance(ShipRuling[V]):
    """Tell the computer how to play her. It also rallies a crew that has broken."""

    stance: Stance

    def label(self, fight: Fight[V]) -> str:
        return f"{fight.vessels[self.ship].name}: {self.stance}"

    def objection(self, fight: Fight[V], vessel: V) -> str | None:
        if not vessel.can.move and self.stance != "hold":
            return f"{vessel.name} never moves."
        return None if self.stance in get_args(Stance) else "There is no such stance."

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        vessel.stance = self.stance
        if rallies := vessel.routed and self.stance != "flee":
            vessel.routed, vessel.began_with = False, None
            fight.note("rally", vessel)
        if not rallies or self.stance != "fight":
            fight.note("gm.stance", vessel, stance=self.stance)


@dataclass(frozen=True)
class SetHidden(ShipRuling[V]):
    hidden: bool

    def label(self, fight: Fight[V]) -> str:
        return f"{'Hide' if self.hidden else 'Reveal'} {fight.vessels[self.ship].name}"

    def objection(self, fight: Fight[V], vessel: V) -> str | None:
        if self.hidden and vessel.locked_with is not None:
            return f"{vessel.name} is locked in a boarding."
        return "That would change nothing." if vessel.hidden == self.hidden else None

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        vessel.hidden, vessel.submerged = self.hidden, False
        fight.note("gm.hidden" if self.hidden else "revealed", vessel)


@dataclass(frozen=True)
class DecideBoarding(ShipRuling[V]):
    result: BoardingResult

    def label(self, fight: Fight[V]) -> str:
        return "Decide the boarding"

    def objection(self, fight: Fight[V], vessel: V) -> str | None:
        return f"{vessel.name} is not in a boarding." if vessel.locked_with is None else None

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        assert vessel.locked_with is not None
        other = fight.vessels[vessel.locked_with]
        fight.note("gm.boarding", vessel, other, result=self.result)
        if self.result in ("wins", "strikes"):
            put_out(fight, other if self.result == "wins" else vessel, "struck", "boarded")
        elif self.result == "parted":
            unlock(fight, vessel)
        else:
            vessel.characters_fight = other.characters_fight = self.result == "characters"
