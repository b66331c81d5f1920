"""Turn a ship's objective into its next movement or crew order."""

import math

from shipwright.battle.captain.objectives import is_running, objective_of
from shipwright.battle.captain.places import escort_place
from shipwright.battle.captain.prizes import can_afford_to_close, is_about_to_yield
from shipwright.battle.captain.threats import would_win_boarding
from shipwright.battle.play.orders import Order
from shipwright.battle.play.sight import poor_visibility, sight_refusal
from shipwright.battle.state.scene import Point
from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.boarding import Board, is_placed_to_board
from shipwright.rules.redmoon.captain.closing import close_in
from shipwright.rules.redmoon.captain.plans import (
    MARGIN,
    Plan,
    best_plan,
    speed,
    would_board,
    would_ram,
)
from shipwright.rules.redmoon.captain.steering import Steering
from shipwright.rules.redmoon.chains import CutChain, chained_to
from shipwright.rules.redmoon.damage import Douse
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.record import Fire
from shipwright.rules.redmoon.sailing import ExtraSpeed, ReadySails
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonVessel

RedmoonOrder = Order[RedmoonVessel]

ESCORT_DISTANCE = 150  # feet between an escort and the ship that it guards
CLOSE_ACTION = 250  # feet, beyond which Extra Speed is wanted whatever the plan
FAR = 2  # rounds of sailing; more is worth Extra Speed


def crew_work(fight: RedmoonFight, vessel: RedmoonVessel) -> RedmoonOrder | None:
    """Douse the worst fire, or else cut a chain that does the ship no good."""
    if fires := vessel.fires:
        return Douse(max(range(len(fires)), key=lambda fire: _danger(vessel, fires[fire])))
    if not vessel.chains:
        return None
    for other, _ in chained_to(fight, vessel):
        if vessel.stance == "flee" or not would_win_boarding(vessel, other):
            return CutChain(other.index)
    return None


def _danger(vessel: RedmoonVessel, fire: Fire) -> tuple[bool, float, int]:
    """Rank a fire: the hull before the rigging, then the fiercest, then the nearest to a hole."""
    return fire.part != RIGGING, fire.burn.mean, -vessel.av_left(fire.part)


def is_steering(fight: RedmoonFight, vessel: RedmoonVessel) -> bool:
    return False  # a move is one order


def next_move(fight: RedmoonFight, vessel: RedmoonVessel) -> RedmoonOrder | None:
    """Choose the computer's next order to board, ready sails, hurry or move."""
    if vessel.locked_with is not None:
        return None
    if (boarding := _board_if_alongside(fight, vessel)) and not is_running(fight, vessel):
        return boarding
    if vessel.helm_refusal():
        return None
    objective = objective_of(fight, vessel)
    if objective.kind == "hold":
        return _stop(fight, vessel)
    if vessel.sails_round is None and not ReadySails().refusal(fight):
        return ReadySails()
    if not speed(fight, vessel):
        return None
    if objective.kind == "guard":
        return _guard(fight, vessel, objective.place, objective.enemy)
    if objective.kind == "run" or not objective.enemy:
        extra_speed = _extra_speed(fight, vessel, math.inf)
        return extra_speed or Steering(fight).make_for(objective.place, objective.radius)
    beyond_close_action = board.distance(vessel, objective.enemy) - CLOSE_ACTION
    if extra_speed := _extra_speed(fight, vessel, beyond_close_action):
        return extra_speed
    if objective.kind == "take":
        return _take(fight, vessel, objective.enemy)
    return follow(fight, vessel, objective.enemy, best_plan(vessel, objective.enemy))


def _board_if_alongside(fight: RedmoonFight, vessel: RedmoonVessel) -> Board | None:
    """Board an enemy that lies alongside, if that is worth doing."""
    if vessel.tried_boarding:
        return None
    for enemy in fight.enemies(vessel):
        if would_board(vessel, enemy) and is_placed_to_board(fight, vessel, enemy):
            boarding = Board(enemy.index)
            if not boarding.refusal(fight):
                return boarding
    return None


def _stop(fight: RedmoonFight, vessel: RedmoonVessel) -> Move | None:
    """Return a sudden stop, since an ordinary one would leave the sails to be readied."""
    if vessel.hidden or vessel.motion != "under way" or not vessel.best_speed:
        return None
    stops = (Move(oars=oars, stop="sudden") for oars in vessel.spec.drives)
    return next((stop for stop in stops if not stop.refusal(fight)), None)


def _extra_speed(fight: RedmoonFight, vessel: RedmoonVessel, feet: float) -> ExtraSpeed | None:
    """Call for Extra Speed, if the ship has far to go."""
    is_far = feet > FAR * vessel.spec.speed
    is_due = fight.round >= vessel.extra_speed_retry
    return ExtraSpeed() if is_far and is_due and not ExtraSpeed().refusal(fight) else None


def _guard(
    fight: RedmoonFight, vessel: RedmoonVessel, escorted: Point, threat: RedmoonVessel | None
) -> RedmoonOrder | None:
    if threat and math.dist(escorted, (threat.x, threat.y)) < 2 * ESCORT_DISTANCE:
        return follow(fight, vessel, threat, best_plan(vessel, threat))
    place = escort_place(
        escorted, (threat.x, threat.y) if threat else (vessel.x, vessel.y), ESCORT_DISTANCE
    )
    off_station = math.dist(place, (vessel.x, vessel.y))
    if not threat and off_station <= ESCORT_DISTANCE / 2:
        return _stop(fight, vessel)
    return _extra_speed(fight, vessel, off_station) or Steering(fight).make_for(place)


def _take(fight: RedmoonFight, vessel: RedmoonVessel, prize: RedmoonVessel) -> RedmoonOrder | None:
    if would_board(vessel, prize) and (
        is_about_to_yield(fight, prize) or can_afford_to_close(fight, vessel, prize)
    ):
        return follow(fight, vessel, prize, Plan("board"))
    plan = best_plan(vessel, prize)
    return follow(fight, vessel, prize, plan, may_ram=plan.kind == "ram")


def follow(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    enemy: RedmoonVessel,
    plan: Plan,
    may_ram: bool = True,
) -> RedmoonOrder | None:
    """Return the next order of a plan against this enemy."""
    if not vessel.can.sail or (plan.kind == "board" and enemy.can.stand_on_land):
        return close_in(fight, vessel, enemy)
    steering, distance = Steering(fight), board.distance(vessel, enemy)
    may_ram = may_ram and plan.kind != "board" and would_ram(vessel, enemy)
    if may_ram and (ram := steering.ram(enemy)):
        return ram
    feet = plan.feet
    if fight.scene.terrain and (fog := poor_visibility(fight, vessel, enemy)) and fog.sight_range:
        feet = min(feet, fog.sight_range - MARGIN)
    if extra_speed := _extra_speed(fight, vessel, abs(distance - feet)):
        return extra_speed
    if plan.kind == "board":
        return steering.come_alongside(enemy)
    if fight.scene.terrain and sight_refusal(fight, vessel, enemy, distance):
        return steering.head_off(enemy)
    return steering.hold_range(enemy, feet)
