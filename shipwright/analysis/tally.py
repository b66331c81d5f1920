"""The results of many fights, as counts that take the same memory however many there were."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple, Self

from shipwright.analysis.rate import Rate
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Fate, Vessel
from shipwright.campaign.bill import bill_for, jobs_for
from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import Number, weakest
from shipwright.rules.registry import rule_set_of


class Outcome(NamedTuple):
    """Who won a fight, and how."""

    winner: int | None
    how: str  # the way that most of the beaten ships went out, or the kind of ending

    @classmethod
    def of(cls, fight: Fight) -> Self:
        if fight.winner is None:
            return cls(None, str(fight.ending))
        if fight.ending != "victory":
            return cls(fight.winner, str(fight.ending))
        beaten = [vessel.out for vessel in fight.vessels if vessel.side != fight.winner]
        if None in beaten or "not arrived" in beaten:
            return cls(fight.winner, "thwarted")
        return cls(fight.winner, str(Counter(beaten).most_common(1)[0][0]))


class Bar(NamedTuple):
    """One bar of the histogram of fight lengths."""

    rounds: range
    fights: int
    sample: int | None  # the seed of one of them

    @property
    def label(self) -> str:
        first, last = self.rounds[0], self.rounds[-1]
        return str(first) if first == last else f"{first}–{last}"


@dataclass(frozen=True)
class Tally:
    """Counts of how fights ended, how long they took and what they cost. Tallies add up."""

    outcomes: Counter[Outcome] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # fights, by their rounds
    fates: Counter[tuple[int, Fate]] = field(default_factory=Counter)  # fights, by ship and fate
    # These are by side.
    shots: Counter[int] = field(default_factory=Counter)
    wins_by_boarding: Counter[int] = field(default_factory=Counter)
    ships_lost: Counter[int] = field(default_factory=Counter)
    fights_survived: Counter[int] = field(default_factory=Counter)  # fights that left it a ship
    repairs: Counter[tuple[int, str]] = field(default_factory=Counter)  # Marks, by source too
    # The seed of the first fight of each outcome, and of each length.
    samples: dict[Outcome | int, int] = field(default_factory=dict)

    def record(self, fight: Fight, seed: int) -> None:
        """Count one finished fight."""
        outcome = Outcome.of(fight)
        self.outcomes[outcome] += 1
        self.lengths[fight.round] += 1
        self.samples.setdefault(outcome, seed)
        self.samples.setdefault(fight.round, seed)
        self.fates.update((vessel.index, vessel.fate) for vessel in fight.vessels)
        self.ships_lost.update(vessel.side for vessel in fight.vessels if vessel.fate == "sunk")
        for vessel in fight.vessels:
            self.shots[vessel.side] += sum(vessel.spent.values())
        if fight.winner is not None and any(map(_was_taken_by_boarders, fight.vessels)):
            self.wins_by_boarding[fight.winner] += 1
        afloat = [vessel for vessel in fight.vessels if vessel.fate != "sunk"]
        self.fights_survived.update({vessel.side for vessel in afloat})
        for vessel in afloat:
            for line in bill_for(jobs_for(vessel, rule_set_of(vessel.spec.ship))).lines:
                if line.marks:
                    self.repairs[vessel.side, line.source] += line.marks

    def __add__(self, later: "Tally") -> "Tally":
        return Tally(
            self.outcomes + later.outcomes,
            self.lengths + later.lengths,
            self.fates + later.fates,
            self.shots + later.shots,
            self.wins_by_boarding + later.wins_by_boarding,
            self.ships_lost + later.ships_lost,
            self.fights_survived + later.fights_survived,
            self.repairs + later.repairs,
            later.samples | self.samples,
        )

    @property
    def runs(self) -> int:
        return self.outcomes.total()

    def wins(self, side: int | None) -> Rate:
        """Return how often a side won or, for None, how often the fight was drawn."""
        won = sum(times for outcome, times in self.outcomes.items() if outcome.winner == side)
        return Rate(won, self.runs)

    def losses(self, ship: int) -> Rate:
        """Return how often an entrant was sunk or taken."""
        return Rate(self.fates[ship, "sunk"] + self.fates[ship, "taken"], self.runs)

    @property
    def median_rounds(self) -> float:
        rounds = sorted(self.lengths)
        so_far = list(accumulate(self.lengths[each] for each in rounds))
        middles = ((self.runs - 1) // 2, self.runs // 2)
        total = sum(rounds[bisect_right(so_far, place)] for place in middles)
        return total / 2 if total % 2 else total // 2

    def histogram(self, most_bars: int) -> list[Bar]:
        """Group the fights by length into at most so many bars of equal width."""
        longest = max(1, *self.lengths)
        width = divided_up(longest, most_bars)
        spans = (range(first, first + width) for first in range(1, longest + 1, width))
        return [
            Bar(
                span,
                sum(self.lengths[rounds] for rounds in span),
                next((self.samples[rounds] for rounds in span if rounds in self.samples), None),
            )
            for span in spans
        ]

    def mean_repairs(self, side: int) -> Number | None:
        """Return the mean bill to repair and restock, over the fights that the side survived."""
        if not (fights := self.fights_survived[side]):
            return None
        marks = {source: sum_ for (whose, source), sum_ in self.repairs.items() if whose == side}
        return Number(round(sum(marks.values()) / fights), weakest(sorted(marks)))


def _was_taken_by_boarders(vessel: Vessel) -> bool:
    return vessel.fate == "taken" and vessel.boarding_strength > 0
