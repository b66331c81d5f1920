"""Test designs against rivals. Every design gets the same dice, so that luck counts for little."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import MOST_RUNS, fight_seeds, fights
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.state.fight import Fight
from shipwright.core.words import listed
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import encounter_of

MARGIN_WEIGHT = 0.1  # beside 1 for a win: it tells apart designs that always win, or never do


@dataclass(frozen=True)
class Rivals:
    """The ships that a design is tested against, under the first one's rules."""

    main: tuple[Ship, ...]  # these fight the design together
    others: tuple[Ship, ...] = ()  # these fight it one at a time, and share half of its fights
    close: bool = False

    @property
    def names(self) -> list[str]:
        return [listed(ship.name for ship in self.main), *(ship.name for ship in self.others)]

    def encounters(self, design: Design) -> Iterator[Encounter]:
        """Yield the design's encounter with the main rivals, and then with each other rival."""
        for enemies in (self.main, *((ship,) for ship in self.others)):
            pattern = encounter_of([self.main[:1], enemies], self.close)
            yield replace(pattern, entrants=(Entrant(design), *pattern.entrants[1:]))

    def shares(self, runs: int) -> list[int]:
        """Divide a number of fights among the encounters."""
        each = max(1, runs // (2 * len(self.others))) if self.others else 0
        return [max(1, runs - each * len(self.others)), *[each] * len(self.others)]


class Record(NamedTuple):
    """One design's results against the rivals."""

    won: tuple[tuple[bool, ...], ...]  # by rival, fight by fight
    scores: tuple[float, ...]  # for each fight: 1 for a win, and a little for the margin
    rounds: int  # of all the fights together

    @property
    def points(self) -> float:
        return sum(self.scores)

    @property
    def rates(self) -> tuple[Rate, ...]:
        return tuple(Rate(sum(each), len(each)) for each in self.won)

    @property
    def results(self) -> list[bool]:
        return [won for each in self.won for won in each]

    @property
    def overall(self) -> Rate:
        return Rate(sum(self.results), len(self.results))


class Trials:
    """A series of seeded fights against the rivals, the same for every design."""

    def __init__(self, rivals: Rivals, seed: int | str, workers: Workers) -> None:
        self._rivals, self._workers = rivals, workers
        self._seeds = fight_seeds(seed, MOST_RUNS)

    def records(self, designs: Iterable[tuple[Design, int]], runs: int) -> Iterator[Record]:
        """Play each design's next fights, given how many it has had, and yield its record."""
        shares = self._rivals.shares(runs)

        def matches(design: Design, had: int) -> list[tuple[Encounter, range]]:
            pairs = zip(self._rivals.encounters(design), shares, strict=True)
            return [(encounter, self._seeds[had : had + share]) for encounter, share in pairs]

        return self._workers.map(_record, (matches(*each) for each in designs))


def without_cosmetics(ship: Ship) -> Ship:
    """Remove a ship's name, notes, budget and looks, so that editing them starts no fights."""
    design = ship.design.changed(name="", notes="", budget=None, looks={})
    return evaluate(design, ship.catalog, ship.rules.id)


def _record(matches: list[tuple[Encounter, range]]) -> Record:
    won, scores, rounds = [], [], 0
    for encounter, seeds in matches:
        results = []
        for fight in fights(encounter, seeds):
            results.append(fight.winner == 0)
            scores.append(results[-1] + MARGIN_WEIGHT * _margin(fight))
            rounds += fight.round
        won.append(tuple(results))
    return Record(tuple(won), tuple(scores), rounds)


def _margin(fight: Fight) -> float:
    """Return the share of the design's hull that is left, less the rivals': from −1 to 1."""
    durability, left = fight.rules.captain.durability, []
    for vessel in fight.vessels:
        whole = fight.rules.vessel(spec=vessel.spec, name="", side=0)
        left.append(0 if vessel.out else durability(vessel) / (durability(whole) or 1))
    return left[0] - sum(left[1:]) / len(left[1:])
