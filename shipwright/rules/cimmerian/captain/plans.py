"""Choose how to beat an enemy under Cimmerian: by gunnery, ram or boarding."""

from typing import Literal

from shipwright.battle.captain.race import NEVER, boarding_rounds, lead, race
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.captain.grappling import (
    can_reach_level,
    would_be_boarded,
    would_board,
)
from shipwright.rules.cimmerian.captain.shots import durability, firepower
from shipwright.rules.cimmerian.mishaps import hull_damage
from shipwright.rules.cimmerian.movement import ram_damage
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

Plan = Literal["shoot", "ram", "board"]

RESISTANCE = 0.5  # of the enemy's Movement goes into keeping away
ROUNDS_TO_GRAPPLE = 1
RAMS_A_ROUND = 0.6
DISTRACTION = 0.8  # of its fire is left while a ship steers to close


def speed(fight: CimmerianFight, vessel: CimmerianVessel) -> float:
    """Return a ship's Movement, without what this turn's rolls have done to it."""
    if vessel.gun_hands < 0:
        return 0
    return max(0, vessel.movement - (vessel.boost or 0) + vessel.botch_cost)


def speed_on(fight: CimmerianFight, vessel: CimmerianVessel, heading: float) -> float:
    """Return the same on every heading, since there is no wind."""
    return speed(fight, vessel)


def can_assault(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Whether a ship could hurt an enemy by boarding or ramming."""
    return would_board(vessel, enemy) or _ram_damage(vessel, enemy) > 0


def _ram_damage(vessel: CimmerianVessel, enemy: CimmerianVessel) -> int:
    """Return what a ship's ram would do to the enemy, if it has one and can reach that level."""
    if not (vessel.spec.has_ram and enemy.can.be_rammed and can_reach_level(vessel, enemy)):
        return 0
    return hull_damage(enemy.spec, ram_damage(vessel, vessel.movement), piercing=False)


def best_plan(vessel: CimmerianVessel, enemy: CimmerianVessel) -> Plan:
    """Return the plan that puts a ship furthest ahead in the race to put the other out."""
    ram, boards = _ram_damage(vessel, enemy), would_board(vessel, enemy)
    if not (ram or boards):
        return "shoot"
    if not (fire := firepower(vessel, enemy)):
        return "board" if boards else "ram"
    ours, theirs = 1 + durability(vessel), 1 + durability(enemy)
    dealt, taken = fire / theirs, firepower(enemy, vessel) / ours
    closing, rounds = (DISTRACTION * dealt, taken), _rounds_to_close(vessel, enemy)
    leads: dict[Plan, float] = {"shoot": lead(*race((dealt, taken), 0, (dealt, taken)))}
    if ram and ours > theirs and not would_be_boarded(vessel, enemy):  # both ships take it
        ram_damage = RAMS_A_ROUND * ram
        ramming = closing[0] + ram_damage / theirs, taken + ram_damage / ours
        leads["ram"] = lead(*race(closing, rounds, ramming))
    if boards:
        to_win, to_lose = race(closing, 0, closing)
        boarded = rounds + ROUNDS_TO_GRAPPLE + boarding_rounds(vessel, enemy)
        leads["board"] = lead(min(to_win, boarded), to_lose)
    return max(leads, key=leads.__getitem__)


def _rounds_to_close(vessel: CimmerianVessel, enemy: CimmerianVessel) -> float:
    movement = vessel.movement
    if (beyond_reach := board.distance(vessel, enemy) - 1 - movement) <= 0:
        return 0
    gain = movement - RESISTANCE * enemy.movement
    return beyond_reach / gain if gain > 0 else NEVER
