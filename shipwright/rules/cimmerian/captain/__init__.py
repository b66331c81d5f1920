"""The computer captain's tactics under Cimmerian. Worth is counted in boxes of the track."""

from shipwright.rules.cimmerian.captain.orders import crew_work, is_steering, next_move
from shipwright.rules.cimmerian.captain.plans import can_assault, speed, speed_on
from shipwright.rules.cimmerian.captain.shots import choices, durability, firepower

__all__ = [
    "can_assault",
    "choices",
    "crew_work",
    "durability",
    "firepower",
    "is_steering",
    "next_move",
    "speed",
    "speed_on",
]
