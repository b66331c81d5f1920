"""The rule sets that the app knows. Nothing else outside `rules/` names one."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from shipwright.core.errors import ShipwrightError
from shipwright.design.assembly import build_catalog
from shipwright.design.catalog import Catalog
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


def load_catalog(house: HouseRules | None = None) -> Catalog:
    """The catalog under these house rules, or the plain one."""
    rule_sets = [each.design for each in RULE_SETS.values()]
    return build_catalog(rule_sets, house) if house else _plain_catalog(*rule_sets)


@cache
def _plain_catalog(*rule_sets: DesignRules) -> Catalog:
    return build_catalog(rule_sets, HouseRules())
