"""The rule sets that the app knows. Nothing else outside `rules/` names one."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from shipwright.core.errors import ShipwrightError
from shipwright.design.assembly import build_catalog, read_edition
from shipwright.design.catalog import Catalog
from shipwright.design.editions import TODAY, Edition
from shipwright.design.house_rules import HouseRules
from shipwright.design.rule_set import DesignRules
from shipwright.design.ship import Ship, evaluate
from shipwright.rules import cimmerian, redmoon
from shipwright.rules.rule_set import RuleSet

if TYPE_CHECKING:
    from shipwright.battle.setup import Setup

RULE_SETS = {each.design.id: each for each in (redmoon.RULE_SET, cimmerian.RULE_SET)}


def rule_set_of(ship: Ship) -> RuleSet:
    return RULE_SETS[ship.rules.id]


def setup_of(sides: Sequence[Sequence[Ship]], close: bool = False) -> "Setup":
    """A fight between these sides, under the first ship's rule set and house rules."""
    from shipwright.battle.setup import Entrant, Setup  # not needed to price or print

    if not sides or not all(sides):
        raise ShipwrightError("Each side of a fight needs a ship.")
    first = sides[0][0]
    entrants = [
        Entrant(evaluate(ship.design, first.catalog, first.rules.id), side)
        for side, ships in enumerate(sides)
        for ship in ships
    ]
    return Setup(rule_set_of(first).battle, entrants, close)


def load_catalog(house: HouseRules | None = None, edition: Edition = TODAY) -> Catalog:
    """The catalog under these house rules, or the plain one."""
    if house or edition:
        return build_catalog(_design_rules(), house or HouseRules(), edition)
    return _plain_catalog(*_design_rules())


def kept_catalog(house: HouseRules, numbers: Mapping[str, Any]) -> Catalog:
    """The catalog that a battle or fleet was played under, from the numbers that it holds."""
    return load_catalog(house, read_edition(_design_rules(), numbers))


def _design_rules() -> list[DesignRules]:
    return [each.design for each in RULE_SETS.values()]


@cache
def _plain_catalog(*rule_sets: DesignRules) -> Catalog:
    return build_catalog(rule_sets, HouseRules())
