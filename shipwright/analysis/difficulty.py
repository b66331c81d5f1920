"""How hard an encounter is for the party, who are its first side."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, Self

from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import tallies
from shipwright.analysis.tally import Tally
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import Encounter
from shipwright.design.choices.design import Design
from shipwright.design.ship import evaluate
from shipwright.rules.registry import RULE_SETS, load_catalog

PARTY, ENEMY = 0, 1  # sides
SEED = 1  # always the same, so that only an edit changes a reading
MOST_FIGHTS, FEWEST_FIGHTS = 1000, 100
# In ships × fights.
WORK = 4000
BATCH = 16  # small, since an edit must wait for the current batch


class Difficulty(StrEnum):
    """How hard a fight is, judged by the share that the party wins."""

    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"

    @classmethod
    def of(cls, share_won: float) -> "Difficulty":
        return next(each for each in cls if share_won >= LEAST_WINS[each])


LEAST_WINS = {
    Difficulty.EASY: 0.9,
    Difficulty.FAIR: 0.7,
    Difficulty.HARD: 0.45,
    Difficulty.DEADLY: 0.0,
}
SCALE = (
    f"The party wins an easy fight at least {LEAST_WINS[Difficulty.EASY]:.0%} of the time, a fair "
    f"one {LEAST_WINS[Difficulty.FAIR]:.0%}, a hard one {LEAST_WINS[Difficulty.HARD]:.0%}, and a "
    "deadly one less, when the computer sails every ship and the party fights to the end."
)


class Reading(NamedTuple):
    """An estimate of an encounter's difficulty, from the fights played so far."""

    wins: Rate
    losses: dict[int, Rate]  # how often each of the party's entrants was sunk or taken

    @classmethod
    def of(cls, tally: Tally, encounter: Encounter) -> Self:
        return cls(tally.wins(PARTY), {ship: tally.losses(ship) for ship in encounter.on(PARTY)})

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(self.wins.share)


def fights_for(encounter: Encounter) -> int:
    """Return how many fights make a full reading: fewer for a large, slow battle."""
    return min(MOST_FIGHTS, max(FEWEST_FIGHTS, WORK // len(encounter.entrants)))


def measure_difficulty(encounter: Encounter, workers: Workers) -> Iterator[Reading]:
    """Yield a rough reading at once, and then more exact ones."""
    for tally in tallies(encounter, fights_for(encounter), SEED, workers, BATCH):
        yield Reading.of(tally, encounter)


def warm_up(rules: str, workers: Workers) -> Iterator[None]:
    """Have a worker load all that a fight needs, so that the first reading need not wait."""
    return workers.map(_load, [rules])


def _load(rules: str) -> None:
    catalog = load_catalog()
    ship = evaluate(Design(hull=next(iter(catalog.hulls))), catalog, rules)
    RULE_SETS[rules].battle.spec(ship)
