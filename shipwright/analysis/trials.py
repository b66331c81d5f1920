"""Scoring plans by their fights. All meet the same dice, so that luck counts for little."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from shipwright.analysis.plan import Plan
from shipwright.analysis.simulation import MOST_RUNS, fight_seeds, fights
from shipwright.analysis.workers import Workers
from shipwright.analysis.yard import Yard
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.fight import Fight
from shipwright.rules.registry import encounter_of

MARGIN_WEIGHT = 0.1  # beside 1 for a win: it tells apart designs that always win, or never do


class Trials:
    def __init__(self, yard: Yard, seed: int, workers: Workers) -> None:
        self._yard, self._workers = yard, workers
        self._seeds = fight_seeds(f"{seed}/search", MOST_RUNS)
        # The first rival holds the place of the design on trial.
        rivals = yard.brief.rivals
        self._pattern = encounter_of([rivals[:1], rivals], yard.brief.close)

    def encounter(self, plan: Plan) -> Encounter:
        on_trial = Entrant(self._yard.ship(plan).design, 0)
        return replace(self._pattern, entrants=(on_trial, *self._pattern.entrants[1:]))

    def points(self, plans: Iterable[tuple[Plan, int]], runs: int) -> Iterator[float]:
        """For each plan's next fights, given how many she has had."""
        trials = ((self.encounter(plan), self._seeds[had : had + runs]) for plan, had in plans)
        return self._workers.map(_points, trials)


def _points(trial: tuple[Encounter, range]) -> float:
    encounter, seeds = trial
    return sum(
        (each.winner == 0) + MARGIN_WEIGHT * _margin(each) for each in fights(encounter, seeds)
    )


def _margin(fight: Fight) -> float:
    """From −1 to 1: the share of her hull that is left, less the share of her rivals'."""
    soundness, left = fight.rules.captain.soundness, []
    for vessel in fight.vessels:
        whole = fight.rules.vessel(spec=vessel.spec, name="", side=0)
        left.append(0 if vessel.out else soundness(vessel) / (soundness(whole) or 1))
    return left[0] - sum(left[1:]) / len(left[1:])
