"""The state of a fight, with the dice it rolls and the log it writes."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field

from shipwright.battle.dice import Roll, Roller
from shipwright.battle.events import Event, as_fact
from shipwright.battle.vessel import Index, Tally, V
from shipwright.core.dice import Dice

if TYPE_CHECKING:
    from shipwright.battle.rule_set import BattleRules

T = TypeVar("T")

Ending = Literal["victory", "nobody left", "stalemate", "round limit"]


class _Attached(Generic[V]):
    """Not dataclass fields, because they are not saved with the state."""

    rules: BattleRules[V]
    vessels: list[V]
    dice: Roller
    events: list[Event] | None = None  # None when nobody will read a log


@dataclass(kw_only=True)
class Fight(_Attached[V]):
    round: Tally = 0  # 0 while the ships are being placed
    turn_order: tuple[Index, ...] = ()
    turn: Index = 0  # the acting ship
    wind: Annotated[int, Field(ge=0, lt=360)] | None = None  # blows towards; degrees from north
    ending: Ending | None = None
    winner: Index | None = None
    rolled: dict[str, Tally] = field(default_factory=dict)  # how often, this turn, for each purpose

    @property
    def acting(self) -> V:
        return self.vessels[self.turn]

    @property
    def finished(self) -> bool:
        return self.ending is not None

    @property
    def in_play(self) -> list[V]:
        return [vessel for vessel in self.vessels if not vessel.out]

    def others(self, vessel: V) -> list[V]:
        """A ship that is out of the fight is in nobody's way."""
        return [each for each in self.vessels if not each.out and each.index != vessel.index]

    def enemies(self, vessel: V) -> list[V]:
        return [each for each in self.vessels if each.side != vessel.side and not each.out]

    def roll(self, vessel: V, what: str, dice: int, sides: int, summed: bool = False) -> list[int]:
        purpose = f"{vessel.index}/{what}"
        nth = self.rolled[purpose] = self.rolled.get(purpose, 0) + 1
        occasion = f"{self.round}/{self.turn}/{purpose}/{nth}"
        return self.dice.roll(Roll(vessel.name, vessel.side, what, dice, sides, summed, occasion))

    def die(self, vessel: V, what: str, sides: int) -> int:
        return self.roll(vessel, what, 1, sides)[0]

    def total(self, vessel: V, what: str, dice: Dice) -> int:
        return sum(self.roll(vessel, what, dice.count, dice.sides, summed=True)) if dice else 0

    def pick(self, vessel: V, what: str, options: list[T]) -> T:
        return options[self.die(vessel, what, len(options)) - 1 if len(options) > 1 else 0]

    def log(
        self, kind: str, wording: str, ship: V | None = None, target: V | None = None, **facts: Any
    ) -> None:
        """`wording` is a format string, filled in only if a log is being kept."""
        if self.events is None:
            return
        text = wording.format(ship=ship and ship.name, target=target and target.name, **facts)
        self.events.append(
            Event(
                kind,
                self.round,
                text,
                ship.index if ship else None,
                target.index if target else None,
                {name: as_fact(fact) for name, fact in facts.items()},
            )
        )

    def copy(self) -> Fight[V]:
        twin = copied(self)
        twin.vessels = [copied(vessel) for vessel in self.vessels]
        return twin


def copied(state: T) -> T:
    """A copy of a fight or a vessel. Their only mutable values are flat dicts."""
    twin = object.__new__(type(state))
    vars(twin).update(
        {
            name: value.copy() if type(value) is dict else value
            for name, value in vars(state).items()
        }
    )
    return twin
