"""The computer captain's tactics under Redmoon. Worth is counted in AV of the enemy's hull."""

from shipwright.rules.redmoon.captain.durability import durability
from shipwright.rules.redmoon.captain.orders import crew_work, is_steering, next_move
from shipwright.rules.redmoon.captain.plans import can_assault, speed, speed_on
from shipwright.rules.redmoon.captain.shots import choices, firepower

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
