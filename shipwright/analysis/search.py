"""The optimiser: breed designs, give the promising ones more fights, and test the best afresh."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from shipwright.analysis.brief import Brief
from shipwright.analysis.draughtsman import Draughtsman
from shipwright.analysis.matchup import MOST_RUNS, Contender, Matchup, fight_seeds
from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import tallies
from shipwright.analysis.workers import Workers
from shipwright.analysis.yard import Plan, Yard
from shipwright.battle.fight import Fight
from shipwright.design.ship import Ship
from shipwright.rules.registry import setup_of

# A win scores 1. These two settle it between designs that always win, or never do.
MARGIN_WEIGHT = 0.1
THRIFT_WEIGHT = 0.03
DOUBT = 0.4  # taken off a score after one fight, and ever less as the fights add up


class Effort(NamedTuple):
    """Counted in designs and fights, never in seconds, so that a seed fixes the result."""

    first_designs: int = 120
    generations: int = 6
    children: int = 40
    first_fights: int = 6
    leaders: int = 10
    more_fights: int = 20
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


@dataclass(eq=False)
class _Candidate:
    plan: Plan
    ship: Ship = field(repr=False)
    fights: int = 0
    points: float = 0.0

    def score(self, doubt: float) -> float:
        thrift = THRIFT_WEIGHT * self.ship.price / (self.ship.design.budget or 1)
        return float(self.points / self.fights - doubt / self.fights**0.5 - thrift)


class Search:
    def __init__(self, brief: Brief, seed: int, effort: Effort = USUAL_EFFORT) -> None:
        self._yard, self._seed, self._effort = Yard(brief), seed, effort
        self._dice = Random(f"{seed}/designs")
        self._seeds = fight_seeds(f"{seed}/search", MOST_RUNS)
        self._tried: dict[Plan, _Candidate] = {}
        # The first rival holds the place of the design on trial.
        self._matchup = Matchup.of(setup_of([brief.rivals[:1], brief.rivals], brief.close))

    def run(self, workers: Workers) -> Iterator[Progress]:
        effort, yard, dice = self._effort, self._yard, self._dice
        draughtsman, stages = Draughtsman(yard, dice), effort.generations + 3
        plans = [draughtsman.draw(hull) for hull in islice(cycle(yard.bare), effort.first_designs)]
        for stage in range(effort.generations + 1):
            for share in self._try(plans, workers):
                yield Progress((stage + share) / stages, len(self._tried))
            parents = [each.plan for each in self._best(effort.leaders, DOUBT)]
            odds = range(len(parents), 0, -1)
            chosen = dice.choices(parents, odds, k=effort.children) if parents else []
            plans = [draughtsman.alter(plan) for plan in chosen]
        offers: list[Offer] = []
        finalists = self._best(effort.offers, DOUBT, alike=1)
        for each in finalists:
            for tally in tallies(self._against(each), effort.final_fights, self._seed, workers):
                share = (len(offers) + tally.runs / effort.final_fights) / len(finalists)
                yield Progress((stages - 2 + 2 * share) / stages, len(self._tried))
            offers.append(Offer(each.ship, tally.wins(0)))
        offers.sort(key=lambda offer: (-offer.wins.times, offer.ship.price))
        yield Progress(1, len(self._tried), tuple(offers))

    def _try(self, plans: Iterable[Plan], workers: Workers) -> Iterator[float]:
        """A few fights for each new design, then more for all that look good."""
        yard, effort = self._yard, self._effort
        new = {
            plan: _Candidate(plan, yard.ship(plan))
            for plan in dict.fromkeys(plans)
            if plan not in self._tried and yard.is_legal(plan)
        }
        self._tried |= new
        for share in self._fight(list(new.values()), effort.first_fights, workers):
            yield share / 2
        for share in self._fight(self._best(effort.leaders, 0), effort.more_fights, workers):
            yield (1 + share) / 2

    def _fight(self, chosen: list[_Candidate], fights: int, workers: Workers) -> Iterator[float]:
        """Every design meets the same dice, so that luck tells them apart as little as it can."""
        trials = [(self._against(each), self._seeds[each.fights :][:fights]) for each in chosen]
        for place, points in enumerate(workers.map(_points, trials)):
            chosen[place].fights += fights
            chosen[place].points += points
            yield (place + 1) / len(chosen)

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

    def _against(self, candidate: _Candidate) -> Matchup:
        rivals = self._matchup.contenders[1:]
        return replace(self._matchup, contenders=(Contender(candidate.ship.design, 0), *rivals))


def _points(trial: tuple[Matchup, range]) -> float:
    matchup, seeds = trial
    return sum((each.winner == 0) + MARGIN_WEIGHT * _margin(each) for each in matchup.fights(seeds))


def _margin(fight: Fight[Any]) -> float:
    """From −1 to 1: the share of her hull that is left, less the share of her rivals'."""
    soundness, left = fight.rules.captain.soundness, []
    for vessel in fight.vessels:
        whole = fight.rules.vessel(name="", side=0)
        whole.spec = vessel.spec
        left.append(0 if vessel.out else soundness(vessel) / (soundness(whole) or 1))
    return left[0] - sum(left[1:]) / len(left[1:])
