"""The GM's orders. They override the rules, and are logged and undone like any other."""

import math
from dataclasses import dataclass, field
from typing import Literal, get_args

from shipwright.battle.fight import Fight, copied
from shipwright.battle.orders import Order, ship_refusal
from shipwright.battle.outcome import put_out, side_name, unlock
from shipwright.battle.setup import Entrant, muster, take_station
from shipwright.battle.turns import reassess, roll_initiative
from shipwright.battle.vessel import MOST_SHIPS, Adjustable, Out, V
from shipwright.battle.view import Pose

EDGE_OF_THE_WORLD = 1e6
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")

BoardingResult = Literal["wins", "strikes", "parted", "characters", "quick"]


def compass(degrees: float) -> str:
    return COMPASS[round(degrees / 45) % 8]


class GmOrder(Order[V]):
    BY_GM = True


@dataclass(frozen=True)
class ShipRuling(GmOrder[V]):
    """A GM's order about one ship that is still in the fight."""

    ship: int

    def refusal(self, fight: Fight[V]) -> str | None:
        return ship_refusal(fight, self.ship) or self.objection(fight, fight.vessels[self.ship])

    def objection(self, fight: Fight[V], vessel: V) -> str | None:
        return None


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
        adjustables = (
            fight.vessels[self.ship].adjustables() if 0 <= self.ship < len(fight.vessels) else ()
        )
        return next(
            (adjustable for adjustable in adjustables if adjustable.id == self.adjustable), None
        )

    def refusal(self, fight: Fight[V]) -> str | None:
        if not (adjustable := self._adjustable(fight)):
            return "There is nothing of that name to set."
        return (
            None
            if 0 <= self.value <= adjustable.most
            else f"{adjustable.label} is 0 to {adjustable.most:,}."
        )

    def carry_out(self, fight: Fight[V]) -> None:
        vessel, adjustable = fight.vessels[self.ship], self._adjustable(fight)
        assert adjustable
        adjustable.set(self.value)
        wording = "GM: {ship}, {adjustable}: {old} → {new}."
        fight.log(
            "gm", wording, vessel, adjustable=adjustable.label, old=adjustable.value, new=self.value
        )
        reassess(fight, vessel)


@dataclass(frozen=True)
class Place(ShipRuling[V]):
    pose: Pose

    def label(self, fight: Fight[V]) -> str:
        return f"Place {fight.vessels[self.ship].name}"

    def objection(self, fight: Fight[V], vessel: V) -> str | None:
        if not all(math.isfinite(each) and abs(each) < EDGE_OF_THE_WORLD for each in self.pose):
            return "That is off the board."
        trial = copied(vessel)
        fight.rules.board.place(trial, self.pose)
        return fight.rules.board.obstruction(fight, trial)

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        fight.rules.board.place(vessel, self.pose)
        fight.log("gm", "GM: {ship} is moved by hand.", vessel)
        reassess(fight, vessel)


@dataclass(frozen=True)
class Reinforce(GmOrder[V]):
    entrant: Entrant = field(repr=False)

    def label(self, fight: Fight[V]) -> str:
        return f"Bring in {self.entrant.name or self.entrant.ship.name}"

    def refusal(self, fight: Fight[V]) -> str | None:
        ship, present = self.entrant.ship, fight.vessels[0].spec.ship
        if len(fight.vessels) >= MOST_SHIPS:
            return f"A battle has a limit of {MOST_SHIPS} ships."
        if not 0 <= self.entrant.side < MOST_SHIPS:
            return "There is no such side."
        if ship.rules.id != present.rules.id or ship.catalog.house != present.catalog.house:
            return f"{ship.name} must be under the same rules as this fight."
        return None if ship.outfit else f"{ship.name} has an unknown hull."

    def carry_out(self, fight: Fight[V]) -> None:
        board = fight.rules.board
        vessel = muster(fight, self.entrant, fight.rules.spec(self.entrant.ship))
        friends = [each for each in fight.vessels if each.side == vessel.side]
        take_station(fight, vessel, board.pose(friends[0]).heading if friends else 0, 0, False)
        fight.vessels.append(vessel)
        fight.log("gm", "GM: {ship} joins {side}.", vessel, side=side_name(vessel.side))
        reassess(fight, vessel)
        if fight.round:
            vessel.initiative = roll_initiative(fight, vessel)
            order = (*fight.turn_order, vessel.index)
            fight.turn_order = tuple(sorted(order, key=lambda i: -fight.vessels[i].initiative))


@dataclass(frozen=True)
class SetFate(GmOrder[V]):
    """Take a ship out of the fight or, with None, bring her back."""

    ship: int
    out: Out | None

    def label(self, fight: Fight[V]) -> str:
        return f"{fight.vessels[self.ship].name}: {self.out or 'back in the fight'}"

    def refusal(self, fight: Fight[V]) -> str | None:
        if not 0 <= self.ship < len(fight.vessels) or self.out not in (None, *get_args(Out)):
            return "There is no such ship or fate."
        vessel = fight.vessels[self.ship]
        if vessel.out == self.out:
            return "That would change nothing."
        return None if self.out else fight.rules.board.obstruction(fight, vessel)

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.vessels[self.ship]
        vessel.out, vessel.turns_fleeing = None, 0
        if self.out:
            fight.log("gm", "GM: {ship} is taken out.", vessel)
            put_out(fight, vessel, self.out)
        else:
            fight.log("gm", "GM: {ship} is back in the fight.", vessel)
            reassess(fight, vessel)


@dataclass(frozen=True)
class SetWind(GmOrder[V]):
    towards: int  # degrees clockwise from north

    def label(self, fight: Fight[V]) -> str:
        return "Change the wind"

    def refusal(self, fight: Fight[V]) -> str | None:
        if fight.wind is None:
            return "These rules have no wind."
        return None if self.towards in range(0, 360, 45) else "The wind has eight directions."

    def carry_out(self, fight: Fight[V]) -> None:
        fight.wind = self.towards
        fight.log("gm", "GM: the wind blows towards the {way}.", way=compass(self.towards))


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
        fight.log("gm", f"GM: {BOARDING_RESULTS[self.result]}.", vessel, other)
        if self.result in ("wins", "strikes"):
            put_out(fight, other if self.result == "wins" else vessel, "struck")
        elif self.result == "parted":
            unlock(fight, vessel)
        else:
            vessel.characters_fight = other.characters_fight = self.result == "characters"


BOARDING_RESULTS: dict[BoardingResult, str] = {
    "wins": "{ship} wins the boarding",
    "strikes": "{target} wins the boarding",
    "parted": "{ship} and {target} are parted",
    "characters": "the characters fight it out, with no quick rolls",
    "quick": "the boarding goes on by quick rolls",
}
