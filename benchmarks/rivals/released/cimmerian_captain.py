"""The computer captain's tactics under Cimmerian."""

from collections.abc import Sequence

from shipwright.battle.orders import Order
from shipwright.battle.outcome import can_fire
from shipwright.battle.rule_set import Choice
from shipwright.battle.spec import Gun
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.damage_control import JOBS, Repair, can_do
from shipwright.rules.cimmerian.maneuvers import Boost, Maneuver, ManGuns
from shipwright.rules.cimmerian.mishaps import hull_damage
from shipwright.rules.cimmerian.movement import ram_damage
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

from . import cimmerian_helmsman as helmsman
from .cimmerian_marksman import choices_at
from .common import (
    by_distance,
    dares_board,
    firepower,
    is_outgunned,
    surrender,
    would_win_boarding,
)

# Judgement, not rules.
GOOD_ENOUGH = 0.5  # of her best fire; with less she tries a boost or a maneuver
RISKY = 9  # a difficulty at which botches outweigh the gain
CLOSE_QUARTERS = 2  # the range at which two ships' fire is compared


def choices(
    vessel: CimmerianVessel, gun: Gun, target: CimmerianVessel, distance: int
) -> Sequence[Choice]:
    return (
        choices_at(vessel.spec, gun, target.spec, distance) if distance <= vessel.spec.reach else ()
    )


def soundness(vessel: CimmerianVessel) -> float:
    return max(0, vessel.spec.health - vessel.filled)


def crew_work(fight: CimmerianFight, vessel: CimmerianVessel) -> Order[CimmerianVessel] | None:
    for job in JOBS:
        if can_do(vessel, job):
            return Repair(job)
    return None


def handling(fight: CimmerianFight, vessel: CimmerianVessel) -> Order[CimmerianVessel] | None:
    if vessel.locked_with is not None or vessel.gun_hands < 0:
        return None if can_fire(vessel) else surrender(fight, vessel)
    enemy = by_distance(fight, vessel)[0]
    if board.touches(vessel, enemy) and _would_board(vessel, enemy):
        for order in (Grapple(enemy.index), Maneuver()):
            if not order.refusal(fight):
                return order
    if vessel.moved:
        return None
    if not can_fire(vessel):
        return _close_in(fight, vessel, enemy) or _run(fight, vessel, enemy)
    if vessel.short_of_crew and not ManGuns().refusal(fight):
        return ManGuns()
    could_close = vessel.spec.has_ram or would_win_boarding(vessel, enemy)
    closing = could_close and _is_losing(fight, vessel, enemy) and _close_in(fight, vessel, enemy)
    return closing or _fight_it_out(fight, vessel, enemy)


def _is_losing(fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    hers = firepower(fight, vessel, enemy, CLOSE_QUARTERS)
    return is_outgunned(fight, vessel, enemy, hers, firepower(fight, enemy, vessel, CLOSE_QUARTERS))


def _can_reach_level(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    return (
        vessel.spec.lowest <= enemy.level <= (vessel.level if vessel.leaks else vessel.spec.highest)
    )


def _would_board(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    # Fewer lines than a lock needs would be cut before she could add to them.
    can_lock = vessel.free_hands >= (vessel.spec.rules.boarding.lines if enemy.free_hands else 1)
    return can_lock and (
        would_win_boarding(vessel, enemy) or (dares_board(vessel, enemy) and not can_fire(vessel))
    )


def _would_ram(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    """Both ships take the blow, so it pays if she is the sounder or has nothing else."""
    hurts = hull_damage(enemy.spec, ram_damage(vessel, vessel.movement), is_fire=False)
    is_sounder = soundness(vessel) > soundness(enemy)
    return vessel.spec.has_ram and hurts > 0 and (is_sounder or not can_fire(vessel))


def _close_in(
    fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel
) -> Order[CimmerianVessel] | None:
    """To board or to ram, if she would do either."""
    is_boarding = _would_board(vessel, enemy)
    is_mobile = vessel.movement > 0 or board.touches(vessel, enemy)
    if not (
        is_mobile and _can_reach_level(vessel, enemy) and (is_boarding or _would_ram(vessel, enemy))
    ):
        return None
    distance = board.distance(vessel, enemy)
    if distance > vessel.movement + 1:
        if vessel.boost is None and vessel.difficulty < RISKY:
            return Boost()
    elif vessel.maneuvers is None:
        return Maneuver()
    blow = None if is_boarding else helmsman.ram_now(fight, vessel, enemy)
    return blow or helmsman.close_with(fight, vessel, enemy)


def _run(
    fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel
) -> Order[CimmerianVessel] | None:
    if vessel.movement <= enemy.movement:
        return surrender(fight, vessel)
    return helmsman.flee(fight, vessel, enemy)


def _fight_it_out(
    fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel
) -> Order[CimmerianVessel]:
    plan = helmsman.bring_to_bear(fight, vessel, enemy)
    if plan.fire < GOOD_ENOUGH and vessel.difficulty < RISKY:
        is_far = board.distance(vessel, enemy) > vessel.spec.reach
        if is_far and vessel.boost is None:
            return Boost()
        if vessel.maneuvers is None and not (is_far and _is_ahead(vessel, enemy)):
            return Maneuver()
    return plan.move


def _is_ahead(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    off_the_bow = board.bearing(enemy.q - vessel.q, enemy.r - vessel.r, vessel.facing)
    return abs((off_the_bow + 180) % 360 - 180) <= 90
