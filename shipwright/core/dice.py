"""Dice as the books write them."""

import re
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import Self

from shipwright.core.figure import CHOICE
from shipwright.core.words import signed

MOST_DICE = 100
MOST_SIDES = 100
MOST_BONUS = 1000


@dataclass(frozen=True, slots=True)
class Dice:
    """Dice such as 4d6 or 3d8+7. No dice at all is written "none", and is false."""

    count: int
    sides: int
    source: str = CHOICE
    bonus: int = 0

    @classmethod
    def parse(cls, text: str, source: str = CHOICE) -> Self:
        text = "".join(text.lower().split()).replace("−", "-").replace("–", "-")
        if text in ("none", "0", ""):
            return cls(0, 6, source)
        match = re.fullmatch(r"([0-9]{0,9})d([0-9]{1,9})([+-][0-9]{1,9})?", text)
        if not match:
            raise ValueError('must be dice such as "4d6" or "3d8+7", or "none"')
        count, sides, bonus = int(match[1] or 1), int(match[2]), int(match[3] or 0)
        if count > MOST_DICE or not 2 <= sides <= MOST_SIDES:
            raise ValueError(f"must be at most {MOST_DICE} dice of 2 to {MOST_SIDES} sides")
        if bonus and not (count and -count <= bonus <= MOST_BONUS):
            raise ValueError(f"must be dice that never fall below 0, plus at most {MOST_BONUS:,}")
        return cls(count, sides, source, bonus)

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus

    def __bool__(self) -> bool:
        return self.count > 0

    def __str__(self) -> str:
        if not self:
            return "none"
        return f"{self.count}d{self.sides}{signed(self.bonus) if self.bonus else ''}"


@cache
def pool_chance(dice: int, difficulty: int, successes: int, ones_cancel: bool) -> float:
    """The chance that a pool of d10s has at least this many successes."""
    high, middling = 11 - difficulty, difficulty - 2
    ways: int = sum(
        comb(dice, hits) * comb(dice - hits, ones) * high**hits * middling ** (dice - hits - ones)
        for hits in range(dice + 1)
        for ones in range(dice - hits + 1)
        if hits - ones * ones_cancel >= successes
    )
    return float(ways / 10**dice)
