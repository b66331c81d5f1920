"""The optimiser: breed designs, give the promising ones more fights, and test the best afresh."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from math import sqrt
from random import Random
from typing import NamedTuple

from shipwright.analysis.brief import Brief
from shipwright.analysis.draughtsman import Draughtsman
from shipwright.analysis.plan import Plan
from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import tallies
from shipwright.analysis.trials import Trials
from shipwright.analysis.workers import Workers
from shipwright.analysis.yard import Yard
from shipwright.design.ship import Ship

THRIFT = 0.03  # the share of her score that a design gives up by spending the whole budget
DOUBT = 0.4  # taken off a score after one fight, and ever less as the fights add up


class Effort(NamedTuple):
    """Counted in designs and fights, never in seconds, so that a seed fixes the result."""

    first_designs: int = 120
    generations: int = 6
    children: int = 40
    first_fights: int = 6
    leaders: int = 10
    more_fights: int = 16
    offers: int = 4
    final_fights: int = 400


USUAL_EFFORT = Effort()


class Offer(NamedTuple):
    ship: Ship
    wins: Rate  # with dice that the search never saw


class Progress(NamedTuple):
    share: float
    designs: int  # tried so far
    offers: tuple[Offer, ...] = ()  # the best first; none until the end, or if nothing fits


def search(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Iterator[Progress]:
    """An offer's wins are those that a simulation with the same seed gives."""
    return _Search(Yard(brief), seed, effort, workers).run()


@dataclass(eq=False)
class _Candidate:
    plan: Plan
    cost: float  # as a share of the budget
    fights: int = 0
    points: float = 0.0

    def score(self, doubt: float) -> float:
        """A win counts 1. Being cheap is no merit in a ship that only loses."""
        mean = self.points / self.fights
        return mean - THRIFT * self.cost * max(mean, 0) - doubt / sqrt(self.fights)


class _Search:
    def __init__(self, yard: Yard, seed: int, effort: Effort, workers: Workers) -> None:
        self._yard, self._seed, self._effort, self._workers = yard, seed, effort, workers
        self._dice = Random(f"{seed}/designs")
        self._draughtsman, self._trials = Draughtsman(yard, self._dice), Trials(yard, seed, workers)
        self._tried: dict[Plan, _Candidate] = {}

    def run(self) -> Iterator[Progress]:
        effort, offers = self._effort, []
        for share in self._breed() if self._yard.bare else ():
            yield Progress(0.7 * share, len(self._tried))
        finalists = self._best(effort.offers, DOUBT, alike=1)
        for done, each in enumerate(finalists):
            plan = self._without_waste(each.plan)
            encounter = self._trials.encounter(plan)
            for tally in tallies(encounter, effort.final_fights, self._seed, self._workers):
                share = (done + tally.runs / effort.final_fights) / len(finalists)
                yield Progress(0.7 + 0.3 * share, len(self._tried))
            offers.append(Offer(self._yard.ship(plan), tally.wins(0)))
        offers.sort(key=lambda offer: -offer.wins.times)
        yield Progress(1, len(self._tried), tuple(offers))

    def _breed(self) -> Iterator[float]:
        effort, draughtsman = self._effort, self._draughtsman
        plans = map(draughtsman.draw, islice(cycle(self._yard.bare), effort.first_designs))
        for done in range(1 + effort.generations):
            for share in self._try(plans):
                yield (done + share) / (1 + effort.generations)
            parents = [each.plan for each in self._best(effort.leaders, DOUBT)]
            odds = range(len(parents), 0, -1)
            plans = map(draughtsman.alter, self._dice.choices(parents, odds, k=effort.children))

    def _try(self, plans: Iterable[Plan]) -> Iterator[float]:
        """A few fights for each new design, then more for all that look good."""
        yard, effort = self._yard, self._effort
        new = {
            plan: _Candidate(plan, yard.ship(plan).price / (yard.brief.budget or 1))
            for plan in dict.fromkeys(plans)
            if plan not in self._tried and yard.is_legal(plan)
        }
        self._tried |= new
        for share in self._fight(list(new.values()), effort.first_fights):
            yield share / 2
        for share in self._fight(self._best(effort.leaders, 0), effort.more_fights):
            yield (1 + share) / 2

    def _fight(self, chosen: list[_Candidate], fights: int) -> Iterator[float]:
        scores = self._trials.points([(each.plan, each.fights) for each in chosen], fights)
        for done, (each, points) in enumerate(zip(chosen, scores, strict=True), 1):
            each.fights, each.points = each.fights + fights, each.points + points
            yield done / len(chosen)

    def _best(self, count: int, doubt: float, alike: int = 3) -> list[_Candidate]:
        """With only a few of any one sort, or a single idea would crowd out the rest."""
        seen: Counter[object] = Counter()
        best = []
        for each in sorted(self._tried.values(), key=lambda each: -each.score(doubt)):
            sort = (each.plan.hull, frozenset(weapon for weapon, _ in each.plan.weapons))
            seen[sort] += 1
            if seen[sort] <= alike:
                best.append(each)
        return best[:count]

    def _without_waste(self, plan: Plan) -> Plan:
        """Make each saving after which her fights go exactly as they did."""
        savings = [save for save in self._draughtsman.savings(plan) if save(plan) != plan]
        trials = [(each, 0) for each in (plan, *(save(plan) for save in savings))]
        before, *after = self._trials.points(trials, self._effort.more_fights)
        for save, points in zip(savings, after, strict=True):
            if points == before and self._yard.is_legal(save(plan)):
                plan = save(plan)
        return plan
