"""How she means to beat an enemy: by gunnery, ram or boarding, by a race to the kill."""

from typing import Literal

from shipwright.battle.captain.race import NEVER, boarding_rounds, lead, race
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.captain.grappling import can_reach_level, is_prey, would_board
from shipwright.rules.cimmerian.captain.marksman import firepower, soundness
from shipwright.rules.cimmerian.mishaps import hull_damage
from shipwright.rules.cimmerian.movement import ram_damage
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

Plan = Literal["shoot", "ram", "board"]

# Judgement, not rules.
RESISTANCE = 0.5  # of the enemy's Movement goes into keeping away
ROUNDS_TO_GRAPPLE = 1
BLOWS_A_ROUND = 0.6
DISTRACTION = 0.8  # of her fire is left while she steers to close


def speed(fight: CimmerianFight, vessel: CimmerianVessel) -> float:
    """Her Movement, without what this turn's rolls have done to it."""
    if vessel.gun_hands < 0:
        return 0
    return max(0, vessel.movement - (vessel.boost or 0) + vessel.botch_cost)


def can_assault(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    return would_board(vessel, enemy) or _blow(vessel, enemy) > 0


def _blow(vessel: CimmerianVessel, enemy: CimmerianVessel) -> int:
    """What her ram would do to the enemy, if she has one and can bring it there."""
    if not (vessel.spec.has_ram and can_reach_level(vessel, enemy)):
        return 0
    return hull_damage(enemy.spec, ram_damage(vessel, vessel.movement), is_fire=False)


def best_plan(vessel: CimmerianVessel, enemy: CimmerianVessel) -> Plan:
    blow, boards = _blow(vessel, enemy), would_board(vessel, enemy)
    if not (blow or boards):
        return "shoot"
    if not (fire := firepower(vessel, enemy)):
        return "board" if boards else "ram"
    ours, theirs = 1 + soundness(vessel), 1 + soundness(enemy)
    dealt, taken = fire / theirs, firepower(enemy, vessel) / ours
    closing, rounds = (DISTRACTION * dealt, taken), _rounds_to_close(vessel, enemy)
    leads: dict[Plan, float] = {"shoot": lead(*race((dealt, taken), 0, (dealt, taken)))}
    if blow and ours > theirs and not is_prey(vessel, enemy):  # both ships take it
        blows = BLOWS_A_ROUND * blow
        ramming = closing[0] + blows / theirs, taken + blows / ours
        leads["ram"] = lead(*race(closing, rounds, ramming))
    if boards:
        to_win, to_lose = race(closing, 0, closing)
        carried = rounds + ROUNDS_TO_GRAPPLE + boarding_rounds(vessel, enemy)
        leads["board"] = lead(min(to_win, carried), to_lose)
    return max(leads, key=leads.__getitem__)


def _rounds_to_close(vessel: CimmerianVessel, enemy: CimmerianVessel) -> float:
    movement = vessel.movement
    if (beyond_reach := board.distance(vessel, enemy) - 1 - movement) <= 0:
        return 0
    gain = movement - RESISTANCE * enemy.movement
    return beyond_reach / gain if gain > 0 else NEVER
