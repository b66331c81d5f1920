"""Play the same encounter many times, and count the results."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Self, get_args

from shipwright.analysis.tally import Tally
from shipwright.analysis.workers import MOST_JOBS, Workers
from shipwright.battle.captain import play_out
from shipwright.battle.encounter import Encounter
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Fate
from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import deployment_of

USUAL_RUNS, MOST_RUNS = 1000, 1_000_000
# Work is measured in ships × fights.
BATCH = 50
WORTH_A_WORKER = 400  # about as long as one takes to start


@dataclass(frozen=True)
class Simulation:
    """The keys of `shipwright simulate --json`."""

    runs: int
    wins: tuple[int, ...]  # by side
    draws: int
    median_rounds: float
    ships: list[dict[str, Any]]

    @classmethod
    def of(cls, tally: Tally, encounter: Encounter) -> Self:
        wins = tuple(tally.wins(side).times for side in range(encounter.sides))
        ships = [
            {"name": vessel.name, "side": vessel.side}
            | {fate: tally.fates[vessel.index, fate] for fate in get_args(Fate)}
            for vessel in deployment_of(encounter).start.vessels
        ]
        return cls(tally.runs, wins, tally.wins(None).times, tally.median_rounds, ships)


def simulate(
    encounter: Encounter, runs: int = USUAL_RUNS, seed: int = 0, jobs: int = 1
) -> Simulation:
    """Count who wins. That depends on the seed, never on `jobs`; one job starts no process."""
    with workers_for(encounter, runs, jobs) as workers:
        (tally,) = deque(tallies(encounter, runs, seed, workers), maxlen=1)
    return Simulation.of(tally, encounter)


def workers_for(encounter: Encounter, runs: int, jobs: int) -> Workers:
    """Check `runs` and `jobs`, and make only as many workers as the work is worth."""
    for name, value, most in (("runs", runs, MOST_RUNS), ("jobs", jobs, MOST_JOBS)):
        if not 1 <= value <= most:
            raise ShipwrightError(f'"{name}" must be from 1 to the limit of {most:,}.')
    return Workers.up_to(min(jobs, runs * len(encounter.entrants) // WORTH_A_WORKER))


def tallies(
    encounter: Encounter, runs: int, seed: int, workers: Workers, batch: int = BATCH
) -> Iterator[Tally]:
    """Yield the tally so far, after each batch of fights."""
    seeds, size = fight_seeds(seed, runs), max(1, batch // max(1, len(encounter.entrants)))
    batches = (seeds[start : start + size] for start in range(0, runs, size))
    light = encounter.with_scene(background=None)  # it is sent with every batch
    so_far = Tally()
    for tally in workers.map(partial(tally_of, light), batches):
        so_far += tally
        yield so_far


def fight_seeds(seed: int | str, runs: int) -> range:
    """Make a seed for each fight, so that any worker can play it and `battle --seed` show it."""
    first = Random(str(seed)).randrange(2**31 - MOST_RUNS)
    return range(first, first + runs)


def fights(encounter: Encounter, seeds: range) -> Iterator[Fight]:
    """Yield the fight that each seed gives, played to its end with no log."""
    deployment = deployment_of(encounter)
    by_people = encounter.ships_run_by_people
    for seed in seeds:
        fight = deployment.deploy(SeededDice(seed))
        play_out(fight, by_people)
        yield fight


def tally_of(encounter: Encounter, seeds: range) -> Tally:
    """Play a fight for each seed, and count the results."""
    tally = Tally()
    for seed, fight in zip(seeds, fights(encounter, seeds), strict=True):
        tally.record(fight, seed)
    return tally
