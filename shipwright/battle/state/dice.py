"""Where a fight's rolls come from: a seed, a script, or the dice on the table."""

import secrets
from collections import deque
from collections.abc import Iterable, Sequence
from hashlib import shake_128
from struct import unpack
from typing import NamedTuple, Protocol

from shipwright.battle.log.facts import SumTerms, total_of
from shipwright.battle.log.wording import Purpose
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import Vessel
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted

OWN_ATTACK = "own_attack"  # the purpose of a character's roll to hit
DEMAND = "demand"  # and of a demand for surrender


class Roll(NamedTuple):
    """A roll that the rules call for."""

    vessel: Vessel
    id: str
    purpose: Purpose
    dice: int
    sides: int
    summed: bool  # only the total matters
    occasion: str  # tells this roll from every other in the fight
    gun: Gun | None = None
    skill: str = ""  # whose roll it is
    terms: SumTerms = ()  # added to the dice
    against: int | None = None  # the total to reach or, for a pool, each die's difficulty
    is_pool: bool = False

    @property
    def ship(self) -> str:
        """The name of the ship that rolls."""
        return self.vessel.name

    @property
    def side(self) -> int:
        return self.vessel.side

    @property
    def character(self) -> str:
        """The name of the character whose roll it is, if it is one's."""
        return self.vessel.spec.name_of_roller(self.skill, self.gun)

    @property
    def bonus(self) -> int:
        return total_of(self.terms)

    @property
    def is_attack(self) -> bool:
        return self.gun is not None or self.id == OWN_ATTACK

    @property
    def reveals_target_number(self) -> bool:
        """Whether the number to beat is one of the target's, and so may be a secret."""
        return self.id == DEMAND or (self.is_attack and not self.is_pool)

    @property
    def needs(self) -> int | None:
        """The least face that succeeds, if there is anything to beat."""
        if self.against is None:
            return None
        least = self.against - self.bonus
        if self.is_attack and not self.is_pool:
            # The lowest face always misses, and the highest always hits.
            return max(2, min(least, self.sides))
        return max(1, least)

    @property
    def what(self) -> str:
        """What the roll is for, in words."""
        return self.purpose.label.replace("{gun}", self.gun.name if self.gun else "")

    def __str__(self) -> str:
        return f"{self.ship}, {self.what}: {self.dice}d{self.sides}"

    def checked(self, faces: Sequence[int]) -> list[int]:
        """Return typed faces as a list, or raise if they do not fit this roll."""
        if len(faces) != self.dice:
            typed = counted(len(faces), "die", "dice")
            raise ShipwrightError(f"That is {typed}; the roll is {self.dice}d{self.sides}.")
        if not all(1 <= face <= self.sides for face in faces):
            raise ShipwrightError(f"A d{self.sides} shows 1 to {self.sides}.")
        return list(faces)


class CalledFaces(list[int]):
    """Faces that were made up to fit what a player called out, such as "3 successes"."""

    def __init__(self, faces: Iterable[int], successes: int | None = None) -> None:
        super().__init__(faces)
        self.successes = successes  # since at some difficulties no faces can make a count


class Roller(Protocol):
    """A source of dice rolls."""

    def roll(self, roll: Roll) -> list[int]: ...


def secret_seed() -> int:
    """Return a seed too long to be found by trying seeds against the dice that have been seen."""
    return secrets.randbits(128)


class SeededDice:
    """Dice whose every roll is fixed by the seed and the roll's occasion.

    There is no stream to rewind or to skip along, so undoing a shot, doing something else and
    firing again gives the same dice.
    """

    def __init__(self, seed: int | str) -> None:
        self.seed = seed

    def roll(self, roll: Roll) -> list[int]:
        return self.faces(roll.occasion, roll.dice, roll.sides)

    def faces(self, occasion: str, count: int, sides: int) -> list[int]:
        """List the faces of the roll on this occasion."""
        noise = shake_128(f"{self.seed}/{occasion}".encode()).digest(4 * count)
        if count == 1:  # as most are
            return [int.from_bytes(noise, "little") % sides + 1]
        return [word % sides + 1 for word in unpack(f"<{count}I", noise)]


class ScriptedDice:
    """Dice that show the given faces in order, and raise `RollNeeded` when they run out."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = deque(faces)

    def roll(self, roll: Roll) -> list[int]:
        if len(self.left) < roll.dice:
            raise RollNeeded(roll)
        return roll.checked([self.left.popleft() for _ in range(roll.dice)])


class RollNeeded(Exception):
    """Raised when an order needs a roll that nobody has made yet."""

    def __init__(self, roll: Roll) -> None:
        super().__init__(str(roll))
        self.roll = roll
