"""The state of a fight, with the dice it rolls and the log it writes."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from shipwright.battle.log.events import Event
from shipwright.battle.log.facts import SumTerms
from shipwright.battle.log.wording import Purpose
from shipwright.battle.state.dice import Roll, Roller, SeededDice
from shipwright.battle.state.record_types import Ending as Ending
from shipwright.battle.state.scene import CLEAR, OPEN_SEA, Scene
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import V
from shipwright.core.dice import Dice

if TYPE_CHECKING:
    from shipwright.battle.rule_set import BattleRules

T = TypeVar("T")


@dataclass
class Fight(Generic[V]):
    """A fight at one moment. Orders change it in place, and `Battle` keeps its history."""

    rules: BattleRules[V] = field(compare=False, repr=False)
    vessels: list[V]
    dice: Roller = field(compare=False, repr=False)
    _: KW_ONLY
    scene: Scene = OPEN_SEA
    events: list[Event] | None = field(default=None, compare=False)  # None if nobody will read it

    round: int = 0  # 0 while the ships are being placed
    turn_order: tuple[int, ...] = ()
    turn: int = 0  # the acting ship
    owed_a_turn: tuple[int, ...] | None = None  # only in a round whose order the GM has changed
    wind: int | None = None  # blows towards; degrees from north
    weather: str = CLEAR
    ending: Ending | None = None
    winner: int | None = None
    rolled: dict[str, int] = field(default_factory=dict)  # how often, this turn, for each purpose

    def __post_init__(self) -> None:
        for vessel in self.vessels:
            vessel.refresh_spec(self.weather)

    @property
    def acting(self) -> V:
        """The ship whose turn it is."""
        return self.vessels[self.turn]

    @property
    def turns_to_come(self) -> tuple[int, ...]:
        """The ships whose turn is still to come in this round, in order."""
        order = self.turn_order
        if self.owed_a_turn is None:
            return order[order.index(self.turn) + 1 :]
        return tuple(ship for ship in order if ship in self.owed_a_turn)

    @property
    def finished(self) -> bool:
        return self.ending is not None

    @property
    def in_play(self) -> list[V]:
        """The ships that have arrived, and are not out of the fight."""
        return [vessel for vessel in self.vessels if not vessel.out]

    def others(self, vessel: V) -> list[V]:
        """List the other ships in play."""
        return [each for each in self.vessels if not each.out and each.index != vessel.index]

    def obstacles(self, vessel: V) -> list[V]:
        """List the other combatants that take up room on the board."""
        return [each for each in self.vessels if each.is_in_the_way and each.index != vessel.index]

    def enemies(self, vessel: V) -> list[V]:
        """List the enemies that a ship knows of. Hidden and late ones are left out."""
        side = vessel.side
        return [
            each for each in self.vessels if each.side != side and not (each.out or each.hidden)
        ]

    def occasion(self, vessel: V, purpose: str, gun: Gun | None = None) -> str:
        """Return the key that will tell a ship's next roll for a purpose from all others."""
        key = _roll_key(vessel.index, purpose, gun)
        return self._occasion(key, self.rolled.get(key, 0) + 1)

    def has_rolled(self, vessel: V, purpose: str) -> bool:
        """Whether a ship has made a roll for this purpose in this turn."""
        return _roll_key(vessel.index, purpose, None) in self.rolled

    def _occasion(self, key: str, nth: int) -> str:
        return f"{self.round}/{self.turn}/{key}/{nth}"

    def roll(
        self,
        vessel: V,
        purpose: str,
        dice: int,
        sides: int,
        gun: Gun | None = None,
        skill: str = "",
        terms: SumTerms = (),
        against: int | None = None,
        *,
        summed: bool = False,
        is_pool: bool = False,
    ) -> list[int]:
        """Roll dice and return their faces. `purpose` is part of the seed.

        The arguments after `sides` are shown to whoever is asked to roll real dice.
        """
        key = _roll_key(vessel.index, purpose, gun)
        nth = self.rolled[key] = self.rolled.get(key, 0) + 1
        occasion = self._occasion(key, nth)
        if vessel.spec.rollers and self.round:
            vessel.mark_acted(vessel.spec.roller(skill, gun))
        if type(self.dice) is SeededDice:  # as in a simulation, where nobody reads what it is for
            return self.dice.faces(occasion, dice, sides)
        words = self.rules.words.rolls.get(purpose) or Purpose(purpose)
        return self.dice.roll(
            Roll(
                vessel,
                purpose,
                words,
                dice,
                sides,
                summed,
                occasion,
                gun,
                skill,
                terms,
                against,
                is_pool,
            )
        )

    def die(self, vessel: V, purpose: str, sides: int, gun: Gun | None = None) -> int:
        """Roll one die."""
        return self.roll(vessel, purpose, 1, sides, gun)[0]

    def total(
        self, vessel: V, purpose: str, dice: Dice, gun: Gun | None = None, skill: str = ""
    ) -> int:
        """Roll dice such as 2d6+1, and return their total."""
        skill = vessel.spec.outfit.rules.gunner_skill if gun else skill
        terms = ((dice.bonus, "bonus"),) if dice.bonus else ()
        total = dice.bonus
        for count, sides in dice.kinds:
            total += sum(self.roll(vessel, purpose, count, sides, gun, skill, terms, summed=True))
            terms = ()  # the bonus is added once
        return total

    def pick(self, vessel: V, purpose: str, options: list[T], gun: Gun | None = None) -> T:
        """Choose one of the options, by a die with that many sides."""
        if len(options) == 1:
            return options[0]
        return options[self.die(vessel, purpose, len(options), gun) - 1]

    def log(
        self, event: str, ship: V | None = None, target: V | None = None, /, **facts: Any
    ) -> None:
        """Log an event by its id, if a log is being kept."""
        if self.events is None:
            return
        indexes = ship.index if ship else None, target.index if target else None
        names = ship.name if ship else "", target.name if target else ""
        wording = self.rules.words.events[event]
        if ship and ship.can.kind in wording.by_kind:
            facts["ship_kind"] = ship.can.kind
        self.events.append(Event(event, self.round, *indexes, facts, wording, names))

    def fork(self, dice: Roller, events: list[Event] | None = None) -> Fight[V]:
        """Return a copy to play on, with dice and a log of its own."""
        twin = copy_state(self)
        twin.vessels = [copy_state(vessel) for vessel in self.vessels]
        twin.dice, twin.events = dice, events
        return twin


def _roll_key(ship: int, purpose: str, gun: Gun | None) -> str:
    return f"{ship}/{purpose}/{gun.index}" if gun else f"{ship}/{purpose}"


def copy_state(state: T) -> T:
    """Copy a fight or a vessel. Their only mutable values are flat dicts, as a test checks."""
    twin = object.__new__(type(state))
    values = vars(twin)
    values.update(vars(state))
    for name in _dict_fields(cast(type, type(state))):
        values[name] = values[name].copy()
    return twin


@cache
def _dict_fields(kind: type) -> list[str]:
    return [each.name for each in fields(kind) if each.default_factory is dict]
