"""Within one family, find the group against which the party wins as often as is wanted.

An estimate of strength chooses the next group to try. Only fights decide how hard a group is.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from shipwright.analysis.difficulty import ENEMY, PARTY, Difficulty, Reading
from shipwright.analysis.opponents.groups import Family, Group, Variant, variants
from shipwright.analysis.rate import Rate
from shipwright.analysis.simulation import fight_seeds, fights, tally_of
from shipwright.battle.encounter import Encounter
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import deployment_of

# The party's share of wins to aim for, and how far off it may be. All of that lies well inside
# the difficulty, so that other dice agree. No aim is a certain win or a certain loss.
AIMS = {
    Difficulty.EASY: (0.96, 0.035),
    Difficulty.FAIR: (0.80, 0.06),
    Difficulty.HARD: (0.575, 0.08),
    Difficulty.DEADLY: (0.27, 0.12),
}
STEEPNESS = 5  # the log-odds of a win fall by about this for each unit of log strength
CHANGE_PENALTY = 0.025  # in log strength: the cost of each change to a listed ship
MOST_TRIES = 8
FIRST_FIGHTS, SECOND_FIGHTS, CONFIRMATION = 16, 48, 200  # fights
USUAL_SHIPS = 6  # a fight of more is confirmed in fewer fights, down to this many:
LEAST_CONFIRMATION = 60
LARGEST_GROUP = 6  # or so many for each of the party's ships:
MOST_PER_PARTY_SHIP = 3


class Proposal(NamedTuple):
    """A group of enemies, and how the party did against it."""

    group: Group
    reading: Reading  # on dice that had no part in choosing the group

    def distance_from_aim(self, difficulty: Difficulty) -> float:
        """Measure how far the party's wins are from the aim. Up to 1 is near enough."""
        aim, leeway = AIMS[difficulty]
        return abs(self.reading.wins.share - aim) / leeway


class TuningResult(NamedTuple):
    """The best group of a family, if any, and the work spent on it in duels."""

    proposal: Proposal | None
    work: float


@dataclass(frozen=True)
class Tuning:
    """The search within a family, for one encounter and difficulty."""

    encounter: Encounter
    difficulty: Difficulty
    seed: int
    most_work: int  # for one family

    def strength(self, ship: Ship) -> float:
        """Estimate strength as √(firepower × durability), so that a side's ships add up."""
        deployment = deployment_of(self.encounter)
        rules = deployment.rules
        vessel = rules.vessel(spec=rules.spec(ship), name="", side=0)
        target = deployment.start.vessels[self.encounter.on(PARTY)[0]]
        fire = max(rules.captain.firepower(vessel, target), 0.1)
        return math.sqrt(fire * max(rules.captain.durability(vessel), 0.1))

    def likely_strength(self) -> float:
        """Return the log strength at which to begin looking."""
        ships = deployment_of(self.encounter).ships
        party = sum(self.strength(ships[index]) for index in self.encounter.on(PARTY))
        return math.log(party) - _log_odds(AIMS[self.difficulty][0]) / STEEPNESS

    def ship(self, design: Design) -> Ship:
        """Evaluate a design under the encounter's rules."""
        return evaluate(design, deployment_of(self.encounter).catalog, self.encounter.rules)

    def tune(self, family: Family) -> TuningResult:
        """Try a family's groups, going stronger or weaker after each result, until one fits."""
        (aim, leeway), wanted = AIMS[self.difficulty], self.likely_strength()
        untried, work = list(self._groups(family)), 0.0
        confirmed: list[Proposal] = []
        for attempt in range(MOST_TRIES):
            if not untried or work >= self.most_work:
                break
            untried.sort(key=lambda each: abs(each[1] - wanted) + _change_penalty(each[0]))
            group, strength = untried.pop(0)
            if abs(strength - wanted) > 1 and attempt:
                break  # the family has nothing near
            encounter = group.put_into(self.encounter)
            if deployment_of(encounter).faults:
                continue
            wins = self._quick_test(encounter)
            work += wins.runs * _work_of_a_fight(encounter)
            if wins.runs > FIRST_FIGHTS and abs(wins.share - aim) <= leeway + 0.02:
                confirmed.append(Proposal(group, self._confirm(encounter, attempt)))
                wins = confirmed[-1].reading.wins
                work += wins.runs * _work_of_a_fight(encounter)
                if confirmed[-1].distance_from_aim(self.difficulty) <= 1:
                    break
            share = (wins.times + 0.25) / (wins.runs + 0.5)  # never quite 0 or 1
            wanted = strength + (_log_odds(share) - _log_odds(aim)) / STEEPNESS
        right = [each for each in confirmed if each.reading.difficulty is self.difficulty]
        return TuningResult(
            min(right, key=lambda each: each.distance_from_aim(self.difficulty), default=None), work
        )

    def _quick_test(self, encounter: Encounter) -> Rate:
        """Play a few fights, and more if the result is near the aim."""
        seeds = fight_seeds(f"{self.seed}/opponents", FIRST_FIGHTS + SECOND_FIGHTS)
        first = Rate(_wins(encounter, seeds[:FIRST_FIGHTS]), FIRST_FIGHTS)
        if abs(first.share - AIMS[self.difficulty][0]) > 0.22:
            return first
        return Rate(first.times + _wins(encounter, seeds[FIRST_FIGHTS:]), len(seeds))

    def _confirm(self, encounter: Encounter, attempt: int) -> Reading:
        runs = CONFIRMATION * USUAL_SHIPS // max(USUAL_SHIPS, len(encounter.entrants))
        seeds = fight_seeds(f"{self.seed}/confirmation/{attempt}", max(runs, LEAST_CONFIRMATION))
        return Reading.of(tally_of(encounter, seeds), encounter)

    def _groups(self, family: Family) -> Iterator[tuple[Group, float]]:
        """Yield each group with its log strength. Only a leader or lone ship keeps characters."""
        party = len(self.encounter.on(PARTY))
        room = MOST_SHIPS - len(self.encounter.entrants) + len(self.encounter.on(ENEMY))
        most = min(max(LARGEST_GROUP, MOST_PER_PARTY_SHIP * party), room)
        if family.leader is None:
            for member, each in self._variants(family.member):
                yield Group((member,)), math.log(each)
                plain = member._replace(design=member.design.with_company([]))
                for count in range(2, most + 1):
                    yield Group((plain,) * count), math.log(count * each)
        else:
            escorts = self._variants(family.member.with_company([]))
            for leader, led_by in self._variants(family.leader):
                for escort, each in escorts:
                    if escort.design.crew == leader.design.crew or not escort.changes:
                        for count in range(1, most):
                            yield (
                                Group((leader, *[escort] * count)),
                                math.log(led_by + count * each),
                            )

    def _variants(self, design: Design) -> list[tuple[Variant, float]]:
        found = variants(self.ship(design))
        return [(each, self.strength(self.ship(each.design))) for each in found]


def _change_penalty(group: Group) -> float:
    return CHANGE_PENALTY * len({*group.ships[0].changes, *group.ships[-1].changes})


def _work_of_a_fight(encounter: Encounter) -> float:
    """Return what one fight costs, in duels. It grows faster than the number of ships."""
    return math.pow(len(encounter.entrants) / 2, 1.5)


def _wins(encounter: Encounter, seeds: range) -> int:
    return sum(fight.winner == PARTY for fight in fights(encounter, seeds))


def _log_odds(share: float) -> float:
    return math.log(share / (1 - share))
