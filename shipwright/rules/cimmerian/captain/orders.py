"""Turn a ship's objective into its next movement or crew order."""

import math

from shipwright.battle.captain.objectives import is_running, objective_of
from shipwright.battle.captain.places import away_from, escort_place, place_of
from shipwright.battle.captain.tactics import Objective
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import can_fire
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.boarding import Grapple, is_placed_to_board
from shipwright.rules.cimmerian.captain.grappling import would_board
from shipwright.rules.cimmerian.captain.plans import best_plan
from shipwright.rules.cimmerian.captain.shots import firepower
from shipwright.rules.cimmerian.captain.steering import HASTE, STATION, Steering
from shipwright.rules.cimmerian.damage_control import JOBS, Job, Repair, can_do_job
from shipwright.rules.cimmerian.maneuvers import Boost, Maneuver, ManGuns, WeighAnchor
from shipwright.rules.cimmerian.movement import Move
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

CimmerianOrder = Order[CimmerianVessel]

RISKY_DIFFICULTY = 10  # from here up, botches outweigh the gain
CLOSE_QUARTERS = 7  # hexes, within which a boost is of no use
ESCORT_DISTANCE = 3  # hexes between an escort and the ship that it guards
JOBS_WHEN_FLEEING: tuple[Job, ...] = ("leak", "rigging", "helm", *JOBS)


def crew_work(fight: CimmerianFight, vessel: CimmerianVessel) -> CimmerianOrder | None:
    """Weigh anchor if the ship must move, or else make the most urgent repair."""
    if vessel.anchored and objective_of(fight, vessel).kind != "hold":
        return WeighAnchor()
    for job in JOBS_WHEN_FLEEING if vessel.stance == "flee" else JOBS:
        if can_do_job(vessel, job):
            return Repair(job)
    return None


def is_steering(fight: CimmerianFight, vessel: CimmerianVessel) -> bool:
    """Whether a ship should finish its move before it fires again."""
    if vessel.moved:
        return False
    # To fire first would take hands from the sails.
    return vessel.has_used_helm or (vessel.short_of_crew and is_running(fight, vessel))


def next_move(fight: CimmerianFight, vessel: CimmerianVessel) -> CimmerianOrder | None:
    """Choose the computer's next order to board, boost, maneuver or move."""
    if vessel.locked_with is not None:
        return None
    if (grapple := _grapple(fight, vessel)) and not is_running(fight, vessel):
        return grapple
    if vessel.helm_refusal():
        return None
    objective = objective_of(fight, vessel)
    if objective.kind == "hold" and not objective.enemy:
        return None
    return _before_moving(fight, vessel, objective) or _move(fight, vessel, objective)


def _grapple(fight: CimmerianFight, vessel: CimmerianVessel) -> Grapple | None:
    """Board an enemy in a touching hex, if that is worth doing."""
    if vessel.tried_boarding:
        return None
    for enemy in fight.enemies(vessel):
        if is_placed_to_board(fight, vessel, enemy) and would_board(vessel, enemy):
            grapple = Grapple(enemy.index)
            if not grapple.refusal(fight):
                return grapple
    return None


def _before_moving(
    fight: CimmerianFight, vessel: CimmerianVessel, objective: Objective[CimmerianVessel]
) -> CimmerianOrder | None:
    """Try a boost and a maneuver, which cost nothing but a botch, unless that is likely."""
    if not vessel.can.sail:
        return None
    if vessel.short_of_crew and _needs_guns(vessel, objective) and not ManGuns().refusal(fight):
        return ManGuns()
    if (
        vessel.boost is None
        and _has_far_to_go(vessel, objective)
        and vessel.boost_difficulty < RISKY_DIFFICULTY
    ):
        return Boost()
    if vessel.maneuvers is None and vessel.difficulty < RISKY_DIFFICULTY:
        return Maneuver()
    return None


def _has_far_to_go(vessel: CimmerianVessel, objective: Objective[CimmerianVessel]) -> bool:
    if objective.kind == "fight" and objective.enemy:
        return board.distance(vessel, objective.enemy) > CLOSE_QUARTERS
    return objective.kind != "hold"


def _needs_guns(vessel: CimmerianVessel, objective: Objective[CimmerianVessel]) -> bool:
    if objective.kind == "run" or not objective.enemy or not can_fire(vessel):
        return False
    return board.distance(vessel, objective.enemy) <= vessel.spec.reach + vessel.movement


def _move(
    fight: CimmerianFight, vessel: CimmerianVessel, objective: Objective[CimmerianVessel]
) -> Move:
    kind, enemy, place, radius = objective
    steering = Steering(fight, enemy, may_move=kind != "hold")
    if kind == "hold":
        return steering.best()
    if kind == "guard":
        threat = place_of(fight, enemy or vessel)
        if not enemy or math.dist(place, threat) > 2 * ESCORT_DISTANCE:
            return steering.make_for(escort_place(place, threat, ESCORT_DISTANCE), STATION)
    if kind == "run" or not enemy:
        return steering.make_for(place, HASTE, radius)
    if vessel.can.attack_all_round:
        return steering.close_with(enemy)
    plan = best_plan(vessel, enemy)
    if kind == "take" and can_fire(vessel):
        plan = "board" if would_board(vessel, enemy) else "shoot"
    if plan == "shoot" and not firepower(vessel, enemy):
        if vessel.attacks_left():  # its characters can still hurt the enemy
            return steering.close_with(enemy)
        # Draw off to mend the weapons.
        return steering.make_for(away_from(fight, vessel, [enemy]), HASTE)
    if plan == "shoot":
        return steering.bring_to_bear(enemy)
    return (steering.ram(enemy) if plan == "ram" else None) or steering.close_with(enemy)
