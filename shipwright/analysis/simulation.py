"""The same fight many times over."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from shipwright.analysis.matchup import MOST_RUNS, Matchup, fight_seeds
from shipwright.analysis.tally import Tally
from shipwright.analysis.workers import MOST_JOBS, Workers
from shipwright.battle.setup import Setup
from shipwright.core.errors import ShipwrightError

USUAL_RUNS = 1000
# Work is measured in ships × fights.
BATCH = 50
WORTH_A_WORKER = 400  # about as long as one takes to start


@dataclass(frozen=True)
class Simulation:
    runs: int
    wins: tuple[int, ...]  # by side
    draws: int
    median_rounds: float

    @classmethod
    def of(cls, tally: Tally, sides: int) -> Self:
        wins = tuple(tally.wins(side).times for side in range(sides))
        return cls(tally.runs, wins, tally.wins(None).times, tally.median_rounds)


def simulate(setup: Setup, runs: int = USUAL_RUNS, seed: int = 0, jobs: int = 1) -> Simulation:
    """The result depends on the seed, never on `jobs`. With one job, no process is started."""
    matchup = Matchup.of(setup)
    with workers_for(matchup, runs, jobs) as workers:
        (tally,) = deque(tallies(matchup, runs, seed, workers), maxlen=1)
    return Simulation.of(tally, setup.sides)


def workers_for(matchup: Matchup, runs: int, jobs: int) -> Workers:
    for name, value, most in (("runs", runs, MOST_RUNS), ("jobs", jobs, MOST_JOBS)):
        if not 1 <= value <= most:
            raise ShipwrightError(f'"{name}" must be from 1 to the limit of {most:,}.')
    return Workers.up_to(min(jobs, runs * len(matchup.contenders) // WORTH_A_WORKER))


def tallies(matchup: Matchup, runs: int, seed: int, workers: Workers) -> Iterator[Tally]:
    """The tally so far, after each batch of fights."""
    seeds, size = fight_seeds(seed, runs), max(1, BATCH // len(matchup.contenders))
    batches = (seeds[start : start + size] for start in range(0, runs, size))
    so_far = Tally()
    for tally in workers.map(partial(_play, matchup), batches):
        so_far += tally
        yield so_far


def _play(matchup: Matchup, seeds: range) -> Tally:
    tally = Tally()
    for seed, fight in zip(seeds, matchup.fights(seeds), strict=True):
        tally.record(fight, seed)
    return tally
