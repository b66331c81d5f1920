"""The computer captain's tactics under Redmoon. Worth is counted in AV of the enemy's hull."""

from shipwright.rules.redmoon.captain.endurance import soundness
from shipwright.rules.redmoon.captain.handling import crew_work, handling, is_steering
from shipwright.rules.redmoon.captain.marksman import choices, firepower
from shipwright.rules.redmoon.captain.plans import can_assault, speed

__all__ = [
    "can_assault",
    "choices",
    "crew_work",
    "firepower",
    "handling",
    "is_steering",
    "soundness",
    "speed",
]
