"""The search for opponents: the likeliest families in turn, until a few groups are confirmed.

A family is every group that can be made of one design, with or without a leader of another.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from shipwright.analysis.difficulty import ENEMY, PARTY, Difficulty
from shipwright.analysis.opponents.groups import Family, families
from shipwright.analysis.opponents.tuning import Proposal, Tuning
from shipwright.analysis.workers import Workers
from shipwright.battle.encounter import Encounter
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.core.errors import ShipwrightError
from shipwright.design.choices.design import Design
from shipwright.rules.registry import deployment_of

GROUPS_WANTED = 4
NEAR_ENOUGH = 1.4  # a group that misses the aim by more is offered only if there is no other
# In duels, not seconds, so that a seed fixes the result. It doubles while nothing is confirmed.
WORK_LIMIT = 6000
MOST_DESIGNS = 24  # of a large library, so many are picked at random
MOST_FAMILIES = 16
SMALL_GROUP = 3


class SearchProgress(NamedTuple):
    """How far the search has come, and the groups that it has confirmed."""

    share: float  # of the work that is done
    proposals: tuple[Proposal, ...] = ()  # in the order that they were found


def find_opponents(
    encounter: Encounter,
    difficulty: Difficulty,
    designs: Sequence[Design],
    seed: int,
    workers: Workers,
) -> Iterator[SearchProgress]:
    """Search for groups of these designs to be the second side, by fighting in the scene."""
    if not encounter.on(PARTY):
        raise ShipwrightError("Put the party’s ships on the first side.")
    if len(encounter.entrants) - len(encounter.on(ENEMY)) >= MOST_SHIPS:
        raise ShipwrightError(
            f"That leaves no room for opponents: the limit is {MOST_SHIPS} ships."
        )
    tuning = Tuning(encounter.with_scene(background=None), difficulty, seed, WORK_LIMIT // 4)
    dice = Random(f"{seed}/designs")
    drawn = dice.sample(designs, min(len(designs), MOST_DESIGNS))
    (in_order,) = workers.map(partial(_likeliest_first, tuning), [drawn])  # one task, in a worker
    confirmed: list[Proposal] = []
    found: tuple[Proposal, ...] = ()
    work = 0.0
    for proposal, spent in workers.map(tuning.tune, in_order):
        if proposal:
            confirmed.append(proposal)
        found = tuple(
            each for each in confirmed if each.distance_from_aim(difficulty) <= NEAR_ENOUGH
        )
        work += spent
        share = max(len(found) / GROUPS_WANTED, work / WORK_LIMIT)
        if share >= 1 and (confirmed or work >= 2 * WORK_LIMIT):
            break
        yield SearchProgress(min(share, 0.99), found)
    yield SearchProgress(1, found or tuple(confirmed))


def best_of(proposals: Iterable[Proposal], difficulty: Difficulty) -> Proposal:
    """Choose the proposal that is nearest to the difficulty asked for."""
    return min(proposals, key=lambda each: each.distance_from_aim(difficulty))


def nothing_found_text(difficulty: Difficulty) -> str:
    advice = "weaker" if difficulty in (Difficulty.EASY, Difficulty.FAIR) else "other"
    return (
        f"No group was found that makes the fight {difficulty} for this party. Try another "
        f"difficulty, or {advice} opponents."
    )


def _likeliest_first(tuning: Tuning, designs: list[Design]) -> list[Family]:
    """Rank the families of which a small group is about strong enough.

    A design that is already in the ranking counts against a family, so that the results vary.
    """
    ships = [tuning.ship(design) for design in designs]
    strength = {id(ship): tuning.strength(ship) for ship in ships}
    wanted_log_strength, dice = tuning.likely_strength(), Random(f"{tuning.seed}/families")
    party = [deployment_of(tuning.encounter).ships[n] for n in tuning.encounter.on(PARTY)]
    counts = range(1, SMALL_GROUP + len(party))
    ranked = []
    for member, leader in families(ships):
        leaders_strength = strength[id(leader)] if leader else 0
        mismatch = min(
            abs(math.log(leaders_strength + n * strength[id(member)]) - wanted_log_strength)
            for n in counts
        )
        names = {each.name for each in (member, leader) if each}
        if names & {each.name for each in party}:
            mismatch += 1  # a copy of the party's own ship is a last resort
        family = Family(member.design, leader.design if leader else None)
        ranked.append((mismatch + dice.uniform(0, 0.2), names, family))
    used: Counter[str] = Counter()
    chosen: list[Family] = []
    while ranked and len(chosen) < MOST_FAMILIES:
        ranked.sort(key=lambda each: each[0] + 0.2 * sum(used[name] for name in each[1]))
        _, names, family = ranked.pop(0)
        used.update(names)
        chosen.append(family)
    return chosen
