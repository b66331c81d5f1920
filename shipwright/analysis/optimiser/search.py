"""The optimiser: breed designs, give the promising ones more fights, and test the best afresh."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from math import sqrt
from random import Random
from typing import NamedTuple

from shipwright.analysis.optimiser.builder import Builder
from shipwright.analysis.optimiser.requirements import Requirements
from shipwright.analysis.optimiser.sketch import Sketch
from shipwright.analysis.optimiser.sketcher import Sketcher
from shipwright.analysis.rate import Rate
from shipwright.analysis.trials import Trials
from shipwright.analysis.workers import Workers
from shipwright.design.ship import Ship

PRICE_PENALTY = 0.03  # the share of its score that a design gives up by spending the whole budget
LUCK_PENALTY = 0.4  # taken off a score after one fight, and ever less as the fights add up
BREEDING = 0.7  # its share of the work


class Effort(NamedTuple):
    """The size of the search. It counts designs and fights, not seconds, so a seed fixes it."""

    first_designs: int = 80
    generations: int = 6
    children: int = 28
    first_fights: int = 5  # with the main rival alone
    leaders: int = 5  # so many old designs and so many new go on to meet all the rivals
    more_fights: int = 20
    finalists: int = 3
    final_fights: int = 400


USUAL_EFFORT = Effort()


class Finalist(NamedTuple):
    """One of the best ships found, and its wins."""

    ship: Ship
    wins: tuple[Rate, ...]  # against each of the rivals, with dice that the search never saw


class Progress(NamedTuple):
    """How far the search has come, and at the end its result."""

    share: float
    designs: int  # tried so far
    leader: Ship | None = None  # the best so far
    finalists: tuple[Finalist, ...] = ()  # the best first; none until the end, or if nothing fits


def search(wanted: Requirements, seed: int, effort: Effort, workers: Workers) -> Iterator[Progress]:
    """Search for the best ships for the money.

    A simulation with the same seed reproduces a finalist's wins.
    """
    return _Search(Builder(wanted), seed, effort, workers).run()


@dataclass(eq=False)
class _Candidate:
    sketch: Sketch
    ship: Ship
    cost: float  # as a share of the budget
    fights: int = 0
    points: float = 0.0

    def score(self, luck_penalty: float) -> float:
        """Score a design: a win counts 1, and a low price helps only a ship that wins."""
        mean = self.points / self.fights
        return mean - PRICE_PENALTY * self.cost * max(mean, 0) - luck_penalty / sqrt(self.fights)


class _Search:
    def __init__(self, builder: Builder, seed: int, effort: Effort, workers: Workers) -> None:
        self._builder, self._effort = builder, effort
        self._dice = Random(f"{seed}/designs")
        self._sketcher = Sketcher(builder, self._dice)
        rivals = builder.wanted.rivals
        self._screening = Trials(replace(rivals, others=()), f"{seed}/heats", workers)
        self._trials = Trials(rivals, f"{seed}/search", workers)
        self._finals = Trials(rivals, seed, workers)
        self._tried: set[Sketch] = set()
        self._proven: list[_Candidate] = []  # those that have met all the rivals
        self._leader: Ship | None = None

    def run(self) -> Iterator[Progress]:
        effort = self._effort
        if self._builder.bare:
            for share in self._breed():
                yield self._progress(BREEDING * share)
        best = _best(self._proven, effort.finalists, LUCK_PENALTY, alike=1)
        ships = [self._builder.ship(self._without_waste(each.sketch)) for each in best]
        records = self._finals.records(((ship.design, 0) for ship in ships), effort.final_fights)
        results = []
        for ship, record in zip(ships, records, strict=True):
            results.append((record.overall.times, record.points, Finalist(ship, record.rates)))
            yield self._progress(BREEDING + (1 - BREEDING) * len(results) / (len(ships) + 1))
        results.sort(key=lambda each: each[:2], reverse=True)
        yield Progress(1, len(self._tried), finalists=tuple(each[-1] for each in results))

    def _progress(self, share: float) -> Progress:
        return Progress(share, len(self._tried), self._leader)

    def _breed(self) -> Iterator[float]:
        effort, sketcher = self._effort, self._sketcher
        hulls = islice(cycle(self._builder.bare), effort.first_designs)
        sketches = (sketcher.draw(hull) for hull in hulls)
        for done in range(1 + effort.generations):
            for share in self._try(sketches):
                yield (done + share) / (1 + effort.generations)
            if not (parents := _best(self._proven, 2 * effort.leaders, LUCK_PENALTY)):
                return
            self._leader = parents[0].ship
            chosen = self._dice.choices(parents, range(len(parents), 0, -1), k=effort.children)
            sketches = (sketcher.alter(each.sketch) for each in chosen)

    def _try(self, sketches: Iterable[Sketch]) -> Iterator[float]:
        """Play a few fights with each new design, then more with all that look good."""
        builder, effort, new = self._builder, self._effort, []
        for sketch in sketches:
            if sketch not in self._tried and builder.is_legal(sketch):
                self._tried.add(sketch)
                ship = builder.ship(sketch)
                new.append(_Candidate(sketch, ship, ship.price / (builder.wanted.budget or 1)))
        for share in _fight(self._screening, new, effort.first_fights):
            yield share / 2
        promoted = [replace(each, fights=0, points=0) for each in _best(new, effort.leaders, 0)]
        chosen = _best(self._proven, effort.leaders, 0) + promoted
        for share in _fight(self._trials, chosen, effort.more_fights):
            yield (1 + share) / 2
        self._proven += promoted

    def _without_waste(self, sketch: Sketch) -> Sketch:
        """Remove each purchase that makes no difference to the ship's fights."""
        builder = self._builder
        savings = [save for save in self._sketcher.savings(sketch) if save(sketch) != sketch]
        designs = [builder.ship(save(sketch)).design for save in savings]
        trials = ((each, 0) for each in (builder.ship(sketch).design, *designs))
        before, *after = self._trials.records(trials, self._effort.more_fights)
        for save, record in zip(savings, after, strict=True):
            if record == before and builder.is_legal(save(sketch)):
                sketch = save(sketch)
        return sketch


def _fight(trials: Trials, chosen: list[_Candidate], fights: int) -> Iterator[float]:
    records = trials.records([(each.ship.design, each.fights) for each in chosen], fights)
    for done, (each, record) in enumerate(zip(chosen, records, strict=True), 1):
        each.fights, each.points = each.fights + record.overall.runs, each.points + record.points
        yield done / len(chosen)


def _best(
    among: list[_Candidate], count: int, luck_penalty: float, alike: int = 2
) -> list[_Candidate]:
    """Choose the top scorers, with at most `alike` that share a hull and types of weapon."""
    seen: Counter[object] = Counter()
    best = []
    for each in sorted(among, key=lambda each: -each.score(luck_penalty)):
        sort = (each.sketch.hull, frozenset(weapon for weapon, _ in each.sketch.weapons))
        seen[sort] += 1
        if seen[sort] <= alike:
            best.append(each)
    return best[:count]
