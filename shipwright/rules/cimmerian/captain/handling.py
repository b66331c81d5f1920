"""From her errand to orders for the helm and the crew."""

import math

from shipwright.battle.captain.errands import errand_of, is_running
from shipwright.battle.captain.places import away_from, place_of, station
from shipwright.battle.captain.tactics import Errand
from shipwright.battle.orders import Order
from shipwright.battle.outcome import can_fire
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.captain.grappling import would_board
from shipwright.rules.cimmerian.captain.helmsman import HASTE, STATION, Helmsman
from shipwright.rules.cimmerian.captain.marksman import firepower
from shipwright.rules.cimmerian.captain.plans import best_plan
from shipwright.rules.cimmerian.damage_control import JOBS, Job, Repair, can_do
from shipwright.rules.cimmerian.maneuvers import Boost, Maneuver, ManGuns, WeighAnchor
from shipwright.rules.cimmerian.movement import Move
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

CimmerianOrder = Order[CimmerianVessel]

# Judgement, not rules.
RISKY = 10  # a difficulty at which botches outweigh the gain
CLOSE_QUARTERS = 7  # hexes, within which a boost is of no use
SCREEN = 3  # hexes from her ward, for an escort
JOBS_IN_FLIGHT: tuple[Job, ...] = ("leak", "rigging", "helm", *JOBS)


def crew_work(fight: CimmerianFight, vessel: CimmerianVessel) -> CimmerianOrder | None:
    if vessel.anchored and errand_of(fight, vessel).kind != "hold":
        return WeighAnchor()
    for job in JOBS_IN_FLIGHT if vessel.stance == "flee" else JOBS:
        if can_do(vessel, job):
            return Repair(job)
    return None


def is_steering(fight: CimmerianFight, vessel: CimmerianVessel) -> bool:
    if vessel.moved:
        return False
    # To fire first would take hands from the sails.
    return vessel.has_handled or (vessel.short_of_crew and is_running(fight, vessel))


def handling(fight: CimmerianFight, vessel: CimmerianVessel) -> CimmerianOrder | None:
    if vessel.locked_with is not None:
        return None
    if (grapple := _grapple(fight, vessel)) and not is_running(fight, vessel):
        return grapple
    if vessel.helm_refusal():
        return None
    errand = errand_of(fight, vessel)
    if errand.kind == "hold" and not errand.enemy:
        return None
    return _before_moving(fight, vessel, errand) or _move(fight, vessel, errand)


def _grapple(fight: CimmerianFight, vessel: CimmerianVessel) -> Grapple | None:
    """Board whoever she touches, if she would."""
    for enemy in () if vessel.tried_boarding else fight.enemies(vessel):
        if board.touches(vessel, enemy) and would_board(vessel, enemy):
            grapple = Grapple(enemy.index)
            if not grapple.refusal(fight):
                return grapple
    return None


def _before_moving(
    fight: CimmerianFight, vessel: CimmerianVessel, errand: Errand[CimmerianVessel]
) -> CimmerianOrder | None:
    """Try a boost and a maneuver, which cost nothing but a botch, unless that is likely."""
    if vessel.short_of_crew and _needs_guns(vessel, errand) and not ManGuns().refusal(fight):
        return ManGuns()
    if vessel.boost is None and _has_far_to_go(vessel, errand) and vessel.boost_difficulty < RISKY:
        return Boost()
    if vessel.maneuvers is None and vessel.difficulty < RISKY:
        return Maneuver()
    return None


def _has_far_to_go(vessel: CimmerianVessel, errand: Errand[CimmerianVessel]) -> bool:
    if errand.kind == "fight" and errand.enemy:
        return board.distance(vessel, errand.enemy) > CLOSE_QUARTERS
    return errand.kind != "hold"


def _needs_guns(vessel: CimmerianVessel, errand: Errand[CimmerianVessel]) -> bool:
    if errand.kind == "run" or not errand.enemy or not can_fire(vessel):
        return False
    return board.distance(vessel, errand.enemy) <= vessel.spec.reach + vessel.movement


def _move(fight: CimmerianFight, vessel: CimmerianVessel, errand: Errand[CimmerianVessel]) -> Move:
    kind, enemy, place = errand
    helmsman = Helmsman(fight, enemy, may_move=kind != "hold")
    if kind == "hold":
        return helmsman.best()
    if kind == "guard":
        threat = place_of(fight, enemy or vessel)
        if not enemy or math.dist(place, threat) > 2 * SCREEN:
            return helmsman.make_for(station(place, threat, SCREEN), STATION)
    if kind == "run" or not enemy:
        return helmsman.make_for(place, HASTE)
    plan = best_plan(vessel, enemy)
    if kind == "take" and can_fire(vessel):
        plan = "board" if would_board(vessel, enemy) else "shoot"
    if plan == "shoot" and not firepower(vessel, enemy):  # she draws off to mend her weapons
        return helmsman.make_for(away_from(fight, vessel, [enemy]), HASTE)
    if plan == "shoot":
        return helmsman.bring_to_bear(enemy)
    return (helmsman.ram(enemy) if plan == "ram" else None) or helmsman.close_with(enemy)
