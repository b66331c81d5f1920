"""Dice as the books and d20 stat blocks write them, and their odds."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate
from math import comb
from typing import Self
from unicodedata import category

from shipwright.core.figure import CHOICE
from shipwright.core.words import signed

MOST_DICE = 100
MOST_SIDES = 100
MOST_BONUS = 1000
LONGEST_TEXT = 100

_WITH_ITS_AVERAGE = re.compile(r"[0-9]* ?\( ?(.+?) ?\)")  # "16 (3d10)"
_TERM = re.compile(r"(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+)|(?P<bonus>-?[0-9]+)")


@dataclass(frozen=True, slots=True)
class Dice:
    """An amount such as 4d6, 3d8+7, 2d6+1d8 or a plain 5. "none" is no amount, and is false."""

    count: int
    sides: int
    source: str = CHOICE  # where the amount comes from: a book, a house rule or the GM
    bonus: int = 0
    others: tuple[tuple[int, int], ...] = ()  # the count and sides of each further kind of die

    @classmethod
    def parse(cls, text: str, source: str = CHOICE) -> Self:
        """Read dice as people type them. A `ValueError` says what they "must be"."""
        counts: Counter[int] = Counter()
        bonus = 0
        for term in _terms(text):
            if term["bonus"]:
                bonus += int(term["bonus"])
            else:
                counts[int(term["sides"])] += int(term["count"] or 1)
        if counts.total() > MOST_DICE or not all(2 <= sides <= MOST_SIDES for sides in counts):
            raise ValueError(f"must be at most {MOST_DICE} dice of 2 to {MOST_SIDES} sides")
        if not -counts.total() <= bonus <= MOST_BONUS:
            raise ValueError(f"must be dice that never fall below 0, plus at most {MOST_BONUS:,}")
        first, *others = [(count, sides) for sides, count in counts.items() if count] or [(0, 6)]
        return cls(*first, source, bonus, tuple(others))

    @property
    def kinds(self) -> tuple[tuple[int, int], ...]:
        """The count and sides of each kind of die to roll."""
        return ((self.count, self.sides), *self.others) if self.count else ()

    @property
    def mean(self) -> float:
        mean = self.count * (self.sides + 1) / 2 + self.bonus
        for count, sides in self.others:
            mean += count * (sides + 1) / 2
        return mean

    def mean_from(self, least: int) -> float:
        """Return the mean, where a total under `least` counts as 0."""
        return self.mean - _mean_under(self, least) if least else self.mean

    def times(self, multiple: int) -> Self:
        """Multiply the number of dice and the bonus."""
        others = tuple((count * multiple, sides) for count, sides in self.others)
        return replace(
            self, count=self.count * multiple, bonus=self.bonus * multiple, others=others
        )

    def __bool__(self) -> bool:
        return self.count > 0 or self.bonus > 0

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus or "none")
        rolled = "+".join(f"{count}d{sides}" for count, sides in self.kinds)
        return rolled + (signed(self.bonus) if self.bonus else "")


def _terms(text: str) -> list[re.Match[str]]:
    """Split a sum of dice and numbers into its terms."""
    fault = ValueError('must be dice such as "4d6", "3d8+7" or "2d6+1d8", a number, or "none"')
    if len(text) > LONGEST_TEXT:
        raise fault
    # "Pd" is Unicode's category for every kind of dash.
    text = "".join("-" if each == "−" or category(each) == "Pd" else each for each in text)
    text = " ".join(text.lower().split())
    if text in ("none", "", "-"):
        return []
    if found := _WITH_ITS_AVERAGE.fullmatch(text):
        text = found[1]
    terms = [_TERM.fullmatch(each.strip()) for each in re.sub("- ?", "+-", text).split("+")]
    if not all(terms):
        raise fault
    return list(filter(None, terms))


@lru_cache(maxsize=1024)
def _mean_under(dice: Dice, least: int) -> float:
    """Return the part of the mean that comes from totals under `least`."""
    # The chance of each sum of the faces, as far as the sums that stay under `least`.
    chances = [float(faces == 0) for faces in range(least - dice.bonus)]
    for count, sides in dice.kinds:
        for _ in range(count):
            below = [0.0, *accumulate(chances)]
            chances = [(below[n] - below[max(0, n - sides)]) / sides for n in range(len(chances))]
    return sum((faces + dice.bonus) * chance for faces, chance in enumerate(chances))


@cache
def pool_chance(dice: int, difficulty: int, successes: int, ones_cancel: bool) -> float:
    """Return the chance that a pool of d10s has at least this many successes."""
    high, middling = 11 - difficulty, difficulty - 2  # faces that succeed; other faces above 1
    ways: int = sum(
        comb(dice, hits) * comb(dice - hits, ones) * high**hits * middling ** (dice - hits - ones)
        for hits in range(dice + 1)
        for ones in range(dice - hits + 1)
        if hits - ones * ones_cancel >= successes
    )
    return float(ways / 10**dice)
