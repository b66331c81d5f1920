"""Where a fight's rolls come from: a seed, a script, or the dice on the table."""

import re
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from hashlib import shake_128
from typing import NamedTuple, Protocol

from shipwright.battle.facts import Terms, total_of
from shipwright.battle.spec import Gun
from shipwright.battle.vessel import Vessel
from shipwright.battle.wording import Purpose
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted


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
    terms: Terms = ()  # added to the dice
    against: int | None = None  # the total to reach or, for a pool, each die's difficulty
    is_pool: bool = False

    @property
    def ship(self) -> str:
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
    def needs(self) -> int | None:
        """The least face that succeeds, if there is anything to beat."""
        if self.against is None:
            return None
        least = self.against - self.bonus
        if self.gun and not self.is_pool:  # the lowest face always misses, and the highest hits
            return max(2, min(least, self.sides))
        return max(1, least)

    @property
    def what(self) -> str:
        return self.purpose.label.replace("{gun}", self.gun.name if self.gun else "")

    def __str__(self) -> str:
        return f"{self.ship}, {self.what}: {self.dice}d{self.sides}"

    def read(self, typed: str) -> list[int]:
        """The faces in what a player typed: each die or, where only it matters, the total."""
        words = re.split(r"[\s,;+]+", typed.strip())
        if not self.summed and len(words) == 1 and len(words[0]) == self.dice > 2:
            words = list(words[0])  # a pool is quicker typed as a digit for each die: "83062"
        if not all(re.fullmatch("[0-9]{1,5}", word) for word in words):
            raise ShipwrightError("Type the numbers rolled, with spaces between them.")
        faces = [int(word) for word in words]
        if self.summed and len(faces) == 1 < self.dice:
            if not self.dice <= faces[0] <= self.dice * self.sides:
                raise ShipwrightError(
                    f"{self.dice}d{self.sides} totals {self.dice} to {self.dice * self.sides}."
                )
            each, spare = divmod(faces[0], self.dice)
            return [each + (die < spare) for die in range(self.dice)]
        if self.sides == 10:  # most d10s print their 10 as 0
            faces = [face or 10 for face in faces]
        return self.checked(faces)

    def checked(self, faces: Sequence[int]) -> list[int]:
        if len(faces) != self.dice:
            typed = counted(len(faces), "die", "dice")
            raise ShipwrightError(f"That is {typed}; the roll is {self.dice}d{self.sides}.")
        if not all(1 <= face <= self.sides for face in faces):
            raise ShipwrightError(f"A d{self.sides} shows 1 to {self.sides}.")
        return list(faces)


class Called(list[int]):
    """Faces that were made up to fit what a player called out, such as "3 successes"."""

    def __init__(self, faces: Iterable[int], successes: int | None = None) -> None:
        super().__init__(faces)
        self.successes = successes  # since at some difficulties no faces can make a count


class Roller(Protocol):
    def roll(self, roll: Roll) -> list[int]: ...


class SeededDice:
    """Each roll is fixed by the seed and its occasion.

    There is no stream to rewind or to skip along, so undoing a shot, doing something else and
    firing again gives the same dice.
    """

    def __init__(self, seed: int | str) -> None:
        self.seed = seed

    def roll(self, roll: Roll) -> list[int]:
        noise = shake_128(f"{self.seed}/{roll.occasion}".encode()).digest(4 * roll.dice)
        sides = roll.sides
        return [word % sides + 1 for word in memoryview(noise).cast("I")]


class ScriptedDice:
    """Hands out the given faces in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = deque(faces)

    def roll(self, roll: Roll) -> list[int]:
        if len(self.left) < roll.dice:
            raise RollNeeded(roll)
        return roll.checked([self.left.popleft() for _ in range(roll.dice)])


class TableDice:
    """Real dice for some sides. Give the order again with one more answer at each `RollNeeded`."""

    def __init__(
        self, others: Roller, sides: Collection[int], answers: Iterable[Sequence[int] | None]
    ) -> None:
        """An answer of None means "roll for me"."""
        self.others, self.sides, self.answers = others, sides, deque(answers)

    def roll(self, roll: Roll) -> list[int]:
        if roll.side not in self.sides:
            return self.others.roll(roll)
        if not self.answers:
            raise RollNeeded(roll)
        answer = self.answers.popleft()
        return self.others.roll(roll) if answer is None else roll.checked(answer)


class RollNeeded(Exception):
    def __init__(self, roll: Roll) -> None:
        super().__init__(str(roll))
        self.roll = roll
