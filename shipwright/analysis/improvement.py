"""Improve my ship: try each single change, and rank those that help by what they cost."""

import math
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from shipwright.analysis.alterations import Alteration, alterations
from shipwright.analysis.rate import Rate, Z
from shipwright.analysis.trials import Record, Rivals, Trials
from shipwright.analysis.workers import Workers
from shipwright.design.ship import Ship

SEED = 1  # always the same, so that the same ship gets the same advice
FIRST_FIGHTS = 2000  # shared between all the changes
FEWEST_EACH, MOST_EACH = 12, 100
FINALISTS, FINAL_FIGHTS = 8, 400
PER = 1000  # of the money


class Improvement(NamedTuple):
    alteration: Alteration
    wins: Rate
    gain: float  # in her share of wins

    @property
    def value(self) -> float:
        """The gain for each `PER` that it costs. One that costs nothing beats any other."""
        cost = self.alteration.cost
        return self.gain * PER / cost if cost > 0 else math.inf


class Advice(NamedTuple):
    share: float  # of the work that is done
    tried: int  # changes
    wins: Rate | None = None  # as she is; this and the rest come at the end
    improvements: tuple[Improvement, ...] = ()  # the best value first


def advise(ship: Ship, rivals: Rivals, workers: Workers) -> Iterator[Advice]:
    """The likeliest changes fight again on fresh dice, and only a gain beyond luck is told."""
    changes = list(alterations(ship))
    yield Advice(0, len(changes))
    runs = min(MOST_EACH, max(FEWEST_EACH, FIRST_FIGHTS // (len(changes) + 1)))

    def records(seed: str, chosen: list[Alteration], runs: int) -> Iterator[Record]:
        designs = [ship.design, *(each.made_to(ship.design) for each in chosen)]
        return Trials(rivals, f"{SEED}/{seed}", workers).records(((d, 0) for d in designs), runs)

    points: list[float] = []
    for record in records("first", changes, runs):
        points.append(record.points)
        yield Advice(0.4 * len(points) / (len(changes) + 1), len(changes))
    gains = [(each, new - points[0]) for each, new in zip(changes, points[1:], strict=True)]
    finalists = _likeliest([each for each in gains if each[1] > 0])
    finals: list[Record] = []
    for record in records("final", finalists, FINAL_FIGHTS):
        finals.append(record)
        yield Advice(0.4 + 0.6 * len(finals) / (len(finalists) + 2), len(changes))
    before, *afters = finals
    found = [
        Improvement(change, after.overall, after.overall.share - before.overall.share)
        for change, after in zip(finalists, afters, strict=True)
        if _is_beyond_luck(before, after)
    ]
    found.sort(key=lambda each: (each.value, each.gain), reverse=True)
    yield Advice(1, len(changes), before.overall, tuple(found))


def _likeliest(gains: list[tuple[Alteration, float]]) -> list[Alteration]:
    """Those that gained most, and then those that gained most for their cost."""
    by_gain = sorted(gains, key=lambda each: -each[1])
    most, rest = by_gain[: FINALISTS // 2], by_gain[FINALISTS // 2 :]
    rest.sort(key=lambda each: -each[1] / math.sqrt(max(each[0].cost, 1)))
    return [change for change, _ in (most + rest)[:FINALISTS]]


def _is_beyond_luck(before: Record, after: Record) -> bool:
    """Both had the same dice, so they are compared fight by fight."""
    changes = [new - old for old, new in zip(before.results, after.results, strict=True)]
    return statistics.fmean(changes) > Z * statistics.pstdev(changes) / math.sqrt(len(changes))
