"""Pools of d10s, rolled and reckoned."""

from functools import cache
from math import comb
from typing import NamedTuple

from shipwright.battle.events import shown
from shipwright.core.words import counted
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

D10 = 10


class Pool(NamedTuple):
    faces: tuple[int, ...]
    difficulty: int
    reached: int  # dice at or above the difficulty
    cancelled: int
    total: int  # successes

    @property
    def success(self) -> bool:
        return self.total > 0

    @property
    def botch(self) -> bool:
        return not self.reached and 1 in self.faces

    def __str__(self) -> str:
        result = "a botch" if self.botch else counted(self.total, "success", "successes")
        if self.cancelled:
            result = f"{self.reached} − {self.cancelled} for 1s = {result}"
        return f"{' '.join(map(str, self.faces))} at difficulty {shown(self.difficulty)}: {result}"


def roll_pool(
    fight: CimmerianFight, vessel: CimmerianVessel, what: str, dice: int, difficulty: int
) -> Pool:
    rules = vessel.spec.rules.dice
    difficulty = rules.within_bounds(difficulty)
    faces = fight.roll(vessel, what, dice, D10)
    reached = len([face for face in faces if face >= difficulty])
    cancelled = min(reached, faces.count(1)) if rules.ones_cancel else 0
    return Pool(tuple(faces), difficulty, reached, cancelled, reached - cancelled)


@cache
def chance(dice: int, difficulty: int, successes: int, ones_cancel: bool) -> float:
    """Of at least this many successes."""
    high, middling = D10 + 1 - difficulty, difficulty - 2
    ways: int = sum(
        comb(dice, hits) * comb(dice - hits, ones) * high**hits * middling ** (dice - hits - ones)
        for hits in range(dice + 1)
        for ones in range(dice - hits + 1)
        if hits - ones * ones_cancel >= successes
    )
    return float(ways / D10**dice)


def botch_chance(dice: int, difficulty: int) -> float:
    return float(((difficulty - 1) ** dice - (difficulty - 2) ** dice) / D10**dice)
