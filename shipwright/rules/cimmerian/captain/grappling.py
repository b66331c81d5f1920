"""Judge whether a ship could board an enemy, and whether it should."""

from shipwright.battle.captain.threats import dares_board, would_win_boarding
from shipwright.battle.play.outcome import can_fire
from shipwright.rules.cimmerian.vessel import CimmerianVessel

GOOD_THROW = 3  # successes; a ship does not close on the chance of more


def can_reach_level(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Whether a ship can fly or float at the enemy's level."""
    highest = vessel.level if vessel.leaks else vessel.spec.highest
    return vessel.spec.lowest <= enemy.level <= highest


def can_grapple(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Whether a good throw would leave enough lines fast, after the enemy had cut what it could."""
    if enemy.can.stand_on_land:  # a landing party needs no lines
        return vessel.free_hands > 0
    rules = vessel.spec.rules.boarding
    thrown = rules.lines_thrown(vessel.free_hands, GOOD_THROW)
    return thrown - enemy.free_hands * rules.cuts_per_hand >= rules.lines


def would_be_boarded(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Whether the enemy would board a ship and win, if the two were on one level."""
    return would_win_boarding(enemy, vessel) and can_grapple(enemy, vessel)


def would_board(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Whether a ship both wants to board an enemy and is able to."""
    is_willing = would_win_boarding(vessel, enemy) or (
        dares_board(vessel, enemy) and not can_fire(vessel)
    )
    return is_willing and can_reach_level(vessel, enemy) and can_grapple(vessel, enemy)
