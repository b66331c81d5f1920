"""How often something happened, and how far to trust that."""

import math
from typing import NamedTuple

Z = 1.96  # for 95% confidence
INTERVAL_NOTE = "In brackets: the range of the true rate, with 95% confidence."


class Rate(NamedTuple):
    """How many times something happened, out of so many runs."""

    times: int
    runs: int

    @property
    def share(self) -> float:
        return self.times / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval, by Wilson's method, which holds near 0% and 100% too."""
        times, runs = self
        middle = (times + Z**2 / 2) / (runs + Z**2)
        reach = Z * math.sqrt(times * (runs - times) / runs + Z**2 / 4) / (runs + Z**2)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    @property
    def percent(self) -> str:
        """The share as text. Rounding never turns "seldom" into "never"."""
        whole = round(100 * self.share)
        if whole == 0 and self.times > 0:
            return "<1%"
        return ">99%" if whole == 100 and self.times < self.runs else f"{whole}%"

    @property
    def bounds(self) -> str:
        """The interval in words, rounded outwards: "58–66%"."""
        low, high = (round(100 * each, 6) for each in self.interval)
        return f"{math.floor(low)}–{math.ceil(high)}%"

    def __str__(self) -> str:
        return f"{self.percent} ({self.bounds})"
