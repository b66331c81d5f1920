"""The rule sets that the app knows. Nothing else outside `rules/` names one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.assembly import build_catalog, read_edition
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.editions import TODAY, Edition
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.rule_set import DesignRules
from shipwright.design.ship import Ship
from shipwright.rules import cimmerian, redmoon
from shipwright.rules.rule_set import RuleSet

if TYPE_CHECKING:
    from shipwright.battle.encounter import Encounter
    from shipwright.battle.encounter.deployment import Deployment
    from shipwright.battle.history import Battle

RULE_SETS = {each.design.id: each for each in (redmoon.RULE_SET, cimmerian.RULE_SET)}


def rule_set_of(ship: Ship) -> RuleSet:
    return RULE_SETS[ship.rules.id]


def encounter_of(sides: Sequence[Sequence[Ship]], close: bool = False) -> "Encounter":
    """Put these sides on open water with no morale, under the first ship's rules.

    That ship's house rules apply too. A fort or creature that names no rule set leaves the choice
    to the next.
    """
    from shipwright.battle.encounter import Encounter, Entrant  # not needed to price or print
    from shipwright.battle.state.scene import OPEN_SEA

    if not sides or not all(sides):
        raise ShipwrightError("Each side of a fight needs a ship.")
    everyone = [ship for ships in sides for ship in ships]
    first = next((each for each in everyone if not each.suits_any_book), everyone[0])
    entrants = (Entrant(ship.design, side) for side, ships in enumerate(sides) for ship in ships)
    house, edition = first.catalog.house, first.catalog.edition
    return Encounter(
        first.rules.id, tuple(entrants), OPEN_SEA, close=close, house=house, edition=edition
    )


@lru_cache(maxsize=8)
def deployment_of(encounter: "Encounter", book: str | None = None) -> "Deployment":
    """Lay an encounter out. The result is cached, with all that the computer works out."""
    from shipwright.battle.encounter.deployment import Deployment

    catalog = _catalog_of(_Numbers(encounter.house, encounter.edition), book, *_design_rules())
    return Deployment(encounter, catalog, RULE_SETS[encounter.rules].battle)


def start_battle(encounter: "Encounter", seed: int, book: str | None = None) -> "Battle":
    """Start an encounter's battle, with its ships placed and initiative not yet rolled."""
    from shipwright.battle.history import Battle
    from shipwright.battle.state.dice import SeededDice

    deployment = deployment_of(encounter, book)
    return Battle.start(deployment.deploy(SeededDice(seed)), seed, deployment.players)


def load_catalog(house: HouseRules | None = None, edition: Edition = TODAY) -> Catalog:
    """Return the catalog under these house rules, or the plain one."""
    if house or edition:
        return build_catalog(_design_rules(), house or HouseRules(), edition)
    return _plain_catalog(*_design_rules())


def saved_catalog(house: HouseRules, numbers: Mapping[str, Any]) -> Catalog:
    """Rebuild the catalog of a saved battle or fleet, from the numbers in its file."""
    return load_catalog(house, read_edition(_design_rules(), numbers))


def _design_rules() -> list[DesignRules]:
    return [each.design for each in RULE_SETS.values()]


@dataclass(frozen=True)
class _Numbers:
    house: HouseRules = field(hash=False)
    edition: Edition


@lru_cache(maxsize=4)
def _catalog_of(numbers: _Numbers, book: str | None, *_rule_sets: DesignRules) -> Catalog:
    return load_catalog(numbers.house, numbers.edition).for_book(book)


@cache
def _plain_catalog(*rule_sets: DesignRules) -> Catalog:
    return build_catalog(rule_sets, HouseRules())
