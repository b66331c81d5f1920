"""Dice as the books write them."""

import re
from dataclasses import dataclass
from typing import Self

from shipwright.core.figure import CHOICE

MOST_DICE = 100
MOST_SIDES = 100


@dataclass(frozen=True, slots=True)
class Dice:
    """For example 4d6. No dice at all is written "none", and is false."""

    count: int
    sides: int
    source: str = CHOICE

    @classmethod
    def parse(cls, text: str, source: str = CHOICE) -> Self:
        text = "".join(text.lower().split())
        if text in ("none", "0", ""):
            return cls(0, 6, source)
        match = re.fullmatch(r"([0-9]{0,9})d([0-9]{1,9})", text)
        if not match:
            raise ValueError('must be dice such as "4d6", or "none"')
        count, sides = int(match[1] or 1), int(match[2])
        if count > MOST_DICE or not 2 <= sides <= MOST_SIDES:
            raise ValueError(f"must be at most {MOST_DICE} dice of 2 to {MOST_SIDES} sides")
        return cls(count, sides, source)

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2

    def __bool__(self) -> bool:
        return self.count > 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" if self else "none"
