"""A set-up as plain data, which can be sent to a worker. A catalog cannot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Self

from shipwright.battle.captain import play_out
from shipwright.battle.dice import Roller, SeededDice
from shipwright.battle.fight import Fight
from shipwright.battle.history import Battle
from shipwright.battle.setup import Entrant, Setup
from shipwright.battle.view import Pose
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.house_rules import HouseRules
from shipwright.design.ship import evaluate
from shipwright.rules.registry import RULE_SETS, load_catalog

MOST_RUNS = 1_000_000


def fight_seeds(seed: int | str, runs: int) -> range:
    """One for each fight, so that any worker can play it and `battle --seed` can show it."""
    first = Random(str(seed)).randrange(2**31 - MOST_RUNS)
    return range(first, first + runs)


class Contender(NamedTuple):
    design: Design
    side: int
    name: str = ""
    condition: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Rules:
    id: str
    house: HouseRules = field(hash=False)


@dataclass(frozen=True)
class Matchup:
    rules: Rules
    contenders: tuple[Contender, ...] = field(hash=False)
    close: bool = False
    wind: int | None = None  # by default each fight draws its own
    poses: tuple[Pose, ...] = ()  # of every ship, if they were placed by hand

    @classmethod
    def of(cls, setup: Setup, wind: int | None = None, poses: Sequence[Pose] = ()) -> Self:
        """Without the ships' tags: no fleet should take home the damage of a trial."""
        first = setup.entrants[0].ship
        contenders = tuple(
            Contender(each.ship.design, each.side, each.name, dict(each.condition))
            for each in setup.entrants
        )
        rules = Rules(first.rules.id, first.catalog.house)
        return cls(rules, contenders, setup.close, wind, tuple(poses))

    @property
    def setup(self) -> Setup:
        return _setup(self)

    def fights(self, seeds: range) -> Iterator[Fight]:
        """Each played to its end, with no log."""
        setup = self.setup
        for seed in seeds:
            fight = setup.deploy(SeededDice(seed))
            play_out(fight)
            yield fight

    def battle(self, seed: int) -> Battle:
        """The same fight as that seed gives above, with its log and history."""
        battle = Battle.start(self.setup, seed)
        battle.play_out()
        return battle


class _Arranged(Setup):
    def __init__(self, matchup: Matchup) -> None:
        rules, catalog = matchup.rules.id, _catalog(matchup.rules)
        entrants = [
            Entrant(evaluate(design, catalog, rules), side, name, condition)
            for design, side, name, condition in matchup.contenders
        ]
        super().__init__(RULE_SETS[rules].battle, entrants, matchup.close)
        self._matchup = matchup

    def deploy(self, dice: Roller) -> Fight:
        fight, matchup = super().deploy(dice), self._matchup
        if None not in (matchup.wind, fight.wind):
            fight.wind = matchup.wind
        for vessel, pose in zip(fight.vessels, matchup.poses, strict=False):
            self.rules.board.place(vessel, pose)
        return fight


@lru_cache(maxsize=8)
def _setup(matchup: Matchup) -> Setup:
    """Kept from one batch of fights to the next, with all that the captain has worked out."""
    return _Arranged(matchup)


@lru_cache(maxsize=2)
def _catalog(rules: Rules) -> Catalog:
    return load_catalog(rules.house)
