"""Redmoon on a voyage: a damaged ship's speed, and the navigator's check."""

from fractions import Fraction

from shipwright.campaign.rule_set import SpeedFraction
from shipwright.design.catalog.catalog import Catalog
from shipwright.rules.redmoon.checks import Check, roll_d20
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel


def wreck(vessel: RedmoonVessel) -> str:
    return "" if vessel.standing else "Every section is holed."


def speed_fraction(vessel: RedmoonVessel) -> SpeedFraction:
    """Return the share of a ship's speed that is left, under sail or oars."""
    speed, listed = vessel.best_speed, vessel.spec.speed
    return SpeedFraction(Fraction(speed, listed or 1), f"{speed} of her {listed} ft")


def navigator_skill(vessel: RedmoonVessel) -> int:
    return vessel.spec.stats.navigation.value


def navigate(fight: RedmoonFight, vessel: RedmoonVessel) -> Check:
    terms = ((vessel.spec.stats.navigation.number, "navigation"),)
    dc = vessel.spec.outfit.catalog.campaign.navigation_dc
    return roll_d20(fight, vessel, "navigation", terms, dc, "navigation")


def boost_percent(catalog: Catalog) -> None:
    """Return None, as this book has no boosts."""
