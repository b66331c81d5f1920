"""Improve my ship: find the shopping lists that win most fights for a sum of money.

Each single change is tried in battle. Those that help are combined into lists, and the lists are
tried in turn. The best few then fight on fresh dice, and only a gain beyond luck is reported.
"""

import math
import statistics
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shipwright.analysis.alterations import ChangeKind
from shipwright.analysis.rate import Rate, Z
from shipwright.analysis.shopping_lists import Shop, ShoppingList
from shipwright.analysis.trials import Record, Rivals, Trials
from shipwright.analysis.workers import Workers

SEED = 1  # always the same, so that the same ship gets the same advice
FEWEST_FIGHTS, MOST_FIRST_FIGHTS = 4, 100  # for one design in one round
SAMPLE_FIGHTS = 24  # which show how long this ship's fights are
# A fight's work is its rounds × (its weapons + WORK_OF_A_ROUND). With more, fewer are played.
WORK_OF_A_ROUND, USUAL_WORK = 15, 100
LEAST_STANDARD_ERRORS = 1.0  # standard errors by which a change must gain, to go on a list
PRICE_PENALTY = (
    0.03  # the score that the dearest list gives up, so that a tie goes to a cheaper one
)
CHEAPER = 0.6  # a list is a cheaper choice if it costs at most this share of another


class Effort(NamedTuple):
    """The size of the search. It counts fights, not seconds, so any computer gives one answer."""

    first_fights: int = 1600  # shared between all the single changes
    likely_changes: int = 11
    second_fights: int = 140  # for each of those
    list_fights: int = 140  # for each list
    finalists: int = 3
    final_fights: int = 500


EFFORT = Effort()


class Suggestion(NamedTuple):
    """A shopping list, and how often the ship wins with it."""

    shopping: ShoppingList
    wins: Rate


class Advice(NamedTuple):
    """The progress of the search for improvements, and at the end its result."""

    share: float  # of the work that is done
    tried: int  # single changes
    wins: Rate | None = None  # with nothing bought; this and the rest come at the end
    suggestions: tuple[Suggestion, ...] = ()  # the most wins first


def advise(shop: Shop, rivals: Rivals, workers: Workers) -> Iterator[Advice]:
    """Yield the advice so far, each time that a design has fought. The last one is complete."""
    return _Adviser(shop, rivals, workers).run()


def worth_offering(found: Iterable[Suggestion]) -> tuple[Suggestion, ...]:
    """Sort suggestions by wins, and drop any that costs more than one that wins as often."""
    kept: list[Suggestion] = []
    for each in sorted(found, key=lambda each: (-round(each.wins.share, 2), each.shopping.cost)):
        if not kept or each.shopping.cost <= kept[-1].shopping.cost:
            kept.append(each)
    return tuple(kept)


class _Adviser:
    def __init__(self, shop: Shop, rivals: Rivals, workers: Workers) -> None:
        self._shop, self._rivals, self._workers = shop, rivals, workers
        self._singles = shop.single_changes()
        self._scale = 1.0  # of the fights that `EFFORT` asks for
        self._share = 0.0

    def run(self) -> Iterator[Advice]:
        effort, singles = EFFORT, self._singles
        yield Advice(0, len(singles))
        sample, _ = yield from self._fight("sample", [], SAMPLE_FIGHTS, 0)
        self._scale = min(1, USUAL_WORK / self._work_of_a_fight(sample))

        runs = min(MOST_FIRST_FIGHTS, effort.first_fights // (len(singles) + 1))
        before, records = yield from self._fight("first", singles, runs, 0.25)
        first_gains = _gains_by_kind(singles, before, records)
        likely = _likeliest(singles, first_gains)

        before, records = yield from self._fight("second", likely, effort.second_fights, 0.25)
        gains = first_gains | _gains_by_kind(likely, before, records)
        proven = {
            single.kinds[0]: gains[single.kinds[0]]
            for single, record in zip(likely, records, strict=True)
            if _is_better(before.scores, record.scores, LEAST_STANDARD_ERRORS)
        }
        lists = self._combined(proven, gains)

        _, records = yield from self._fight("lists", lists, effort.list_fights, 0.2)
        finalists = _finalists(lists, records)

        before, records = yield from self._fight("final", finalists, effort.final_fights, 0.29)
        found = [
            Suggestion(shopping, record.overall)
            for shopping, record in zip(finalists, records, strict=True)
            if _is_better(before.results, record.results, Z)
        ]
        yield Advice(1, len(singles), before.overall, worth_offering(found))

    def _work_of_a_fight(self, sample: Record) -> float:
        weapons = sum(len(each.design.placements) for each in (self._shop.ship, *self._rivals.main))
        return max(1, sample.rounds / sample.overall.runs) * (weapons + WORK_OF_A_ROUND)

    def _fight(
        self, stage: str, lists: Sequence[ShoppingList], runs: int, share: float
    ) -> Generator[Advice, None, tuple[Record, list[Record]]]:
        """Yield progress, and return the records of the ship unchanged and with each list."""
        ships = [self._shop.ship, *(each.ship for each in lists)]
        trials = Trials(self._rivals, f"{SEED}/{stage}", self._workers)
        runs = max(FEWEST_FIGHTS, round(runs * self._scale))
        records = []
        for record in trials.records(((ship.design, 0) for ship in ships), runs):
            records.append(record)
            self._share += share / len(ships)
            yield Advice(self._share, len(self._singles))
        return records[0], records[1:]

    def _combined(
        self, proven: Mapping[ChangeKind, float], gains: Mapping[ChangeKind, float]
    ) -> list[ShoppingList]:
        """Build lists in several ways, since the best single changes may not be best together."""
        shop, costs = self._shop, {each.kinds[0]: max(each.cost, 1) for each in self._singles}
        for_the_money = {kind: gain / costs[kind] for kind, gain in proven.items()}
        between = {kind: gain / math.sqrt(costs[kind]) for kind, gain in proven.items()}
        lists = [shop.fill(worth, shop.money) for worth in (proven, between, for_the_money)]
        for left_out in sorted(proven, key=lambda kind: -proven[kind])[:2]:
            others = {kind: worth for kind, worth in between.items() if kind != left_out}
            lists.append(shop.fill(others, shop.money))
        for part in (2, 5):
            lists += [shop.fill(worth, lists[0].cost // part) for worth in (proven, for_the_money)]
        # Gains too small to prove one by one may still add up, if there is money left for them.
        unproven = {kind: gain for kind, gain in gains.items() if gain > 0}
        lists.append(shop.fill(unproven, shop.money, lists[0]))
        return list({tuple(each.kinds): each for each in lists if each.purchases}.values())


def _gains_by_kind(
    singles: Sequence[ShoppingList], before: Record, records: Sequence[Record]
) -> dict[ChangeKind, float]:
    """Work out what each single change adds to the ship's mean score."""
    return {
        single.kinds[0]: statistics.fmean(record.scores) - statistics.fmean(before.scores)
        for single, record in zip(singles, records, strict=True)
    }


def _likeliest(
    singles: Sequence[ShoppingList], gains: Mapping[ChangeKind, float]
) -> list[ShoppingList]:
    """Choose the changes that gained most, and then those that gained most for their cost."""

    def gain(single: ShoppingList) -> float:
        return gains[single.kinds[0]]

    helpful = sorted((each for each in singles if gain(each) > 0), key=gain, reverse=True)
    half = EFFORT.likely_changes // 2
    rest = sorted(helpful[half:], key=lambda each: -gain(each) / math.sqrt(max(each.cost, 1)))
    return (helpful[:half] + rest)[: EFFORT.likely_changes]


def _finalists(lists: Sequence[ShoppingList], records: Sequence[Record]) -> list[ShoppingList]:
    """Choose the best list, the best of the much cheaper ones, and then the next best."""
    dearest = max([1, *(each.cost for each in lists)])
    scores = [
        statistics.fmean(record.scores) - PRICE_PENALTY * shopping.cost / dearest
        for shopping, record in zip(lists, records, strict=True)
    ]
    ranked = [lists[place] for place in sorted(range(len(lists)), key=lambda n: -scores[n])]
    cheaper = [each for each in ranked[1:] if each.cost <= CHEAPER * ranked[0].cost][:1]
    others = [each for each in ranked[1:] if each not in cheaper]
    return [*ranked[:1], *cheaper, *others][: EFFORT.finalists]


def _is_better(before: Sequence[float], after: Sequence[float], standard_errors: float) -> bool:
    """Test whether `after` beats `before` by so many standard errors, fight for fight."""
    changes = [new - old for old, new in zip(before, after, strict=True)]
    error = statistics.pstdev(changes) / math.sqrt(len(changes))
    return statistics.fmean(changes) > standard_errors * error
