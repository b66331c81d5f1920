"""The computer captain's tactics under Cimmerian. Worth is counted in boxes of the track."""

from shipwright.rules.cimmerian.captain.handling import crew_work, handling, is_steering
from shipwright.rules.cimmerian.captain.marksman import choices, firepower, soundness
from shipwright.rules.cimmerian.captain.plans import can_assault, speed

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
