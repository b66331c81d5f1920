"""Cimmerian on a voyage: a damaged ship's speed, the navigator's roll, and what a boost costs."""

from fractions import Fraction

from shipwright.campaign.rule_set import SpeedFraction
from shipwright.core.figure import HOUSE, Number
from shipwright.design.catalog.catalog import Catalog
from shipwright.rules.cimmerian.numbers import Rules
from shipwright.rules.cimmerian.pools import Pool, roll_pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel


def wreck(vessel: CimmerianVessel) -> str:
    return "She is crippled." if vessel.filled >= vessel.spec.health else ""


def speed_fraction(vessel: CimmerianVessel) -> SpeedFraction:
    """Return the share of a ship's Movement that is left. The book has no other speed."""
    movement, whole = vessel.movement, vessel.spec.movement
    return SpeedFraction(
        Fraction(movement, whole or 1), f"{movement} of her {whole} Movement", HOUSE
    )


def navigator_skill(vessel: CimmerianVessel) -> int:
    return vessel.spec.stats.navigation_pool.value


def navigate(fight: CimmerianFight, vessel: CimmerianVessel) -> Pool:
    difficulty = vessel.spec.outfit.catalog.campaign.navigation_difficulty
    return roll_pool(
        fight, vessel, "navigation", navigator_skill(vessel), difficulty, "navigation_pool"
    )


def boost_percent(catalog: Catalog) -> Number:
    return catalog.rules(Rules).movement.boost_upkeep_percent
