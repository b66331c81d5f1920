"""The rule sets that the app knows. Nothing else outside `rules/` names one."""

from functools import cache

from shipwright.design.assembly import build_catalog
from shipwright.design.catalog import Catalog
from shipwright.design.house_rules import HouseRules
from shipwright.design.rule_set import DesignRules
from shipwright.design.ship import Ship
from shipwright.rules import cimmerian, redmoon
from shipwright.rules.rule_set import RuleSet

RULE_SETS = {each.design.id: each for each in (redmoon.RULE_SET, cimmerian.RULE_SET)}


def rule_set_of(ship: Ship) -> RuleSet:
    return RULE_SETS[ship.rules.id]


def load_catalog(house: HouseRules | None = None) -> Catalog:
    """The catalog under these house rules, or the plain one."""
    rule_sets = [each.design for each in RULE_SETS.values()]
    return build_catalog(rule_sets, house) if house else _plain_catalog(*rule_sets)


@cache
def _plain_catalog(*rule_sets: DesignRules) -> Catalog:
    return build_catalog(rule_sets, HouseRules())
