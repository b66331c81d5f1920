"""Whether she could board an enemy, and whether she would want to."""

from shipwright.battle.captain.appraisal import dares_board, would_win_boarding
from shipwright.battle.outcome import can_fire
from shipwright.rules.cimmerian.vessel import CimmerianVessel

# Judgement, not rules.
GOOD_THROW = 3  # successes; she does not close on the chance of more


def can_reach_level(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    highest = vessel.level if vessel.leaks else vessel.spec.highest
    return vessel.spec.lowest <= enemy.level <= highest


def can_grapple(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Whether a good throw would leave enough lines fast, after the enemy had cut hers."""
    rules = vessel.spec.rules.boarding
    thrown = rules.lines_thrown(vessel.free_hands, GOOD_THROW)
    return thrown - enemy.free_hands * rules.cuts_per_hand >= rules.lines


def is_prey(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Whether the enemy would carry her, if the two were on one level."""
    return would_win_boarding(enemy, vessel) and can_grapple(enemy, vessel)


def would_board(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    is_willing = would_win_boarding(vessel, enemy) or (
        dares_board(vessel, enemy) and not can_fire(vessel)
    )
    return is_willing and can_reach_level(vessel, enemy) and can_grapple(vessel, enemy)
