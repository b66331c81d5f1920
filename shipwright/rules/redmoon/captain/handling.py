"""From her errand to orders for the helm and the crew."""

import math

from shipwright.battle.captain.appraisal import would_win_boarding
from shipwright.battle.captain.errands import errand_of, is_running
from shipwright.battle.captain.places import station
from shipwright.battle.captain.prizes import can_afford_to_close, has_had_enough
from shipwright.battle.orders import Order
from shipwright.battle.scene import Point
from shipwright.battle.sight import murk, sight_refusal
from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.captain.helmsman import Helmsman
from shipwright.rules.redmoon.captain.plans import (
    MARGIN,
    Plan,
    best_plan,
    speed,
    would_board,
    would_ram,
)
from shipwright.rules.redmoon.chains import CutChain, chained_to
from shipwright.rules.redmoon.damage import Douse
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.record import Fire
from shipwright.rules.redmoon.sailing import ExtraSpeed, ReadySails
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonVessel

RedmoonOrder = Order[RedmoonVessel]

# Judgement, not rules.
SCREEN = 150  # feet from her ward, for an escort
CLOSE_ACTION = 250  # feet, beyond which she wants Extra Speed whatever her plan
FAR = 2  # rounds of sailing; for more she calls for Extra Speed


def crew_work(fight: RedmoonFight, vessel: RedmoonVessel) -> RedmoonOrder | None:
    if fires := vessel.fires:
        return Douse(max(range(len(fires)), key=lambda fire: _danger(vessel, fires[fire])))
    for other, _ in chained_to(fight, vessel) if vessel.chains else ():
        if vessel.stance == "flee" or not would_win_boarding(vessel, other):
            return CutChain(other.index)
    return None


def _danger(vessel: RedmoonVessel, fire: Fire) -> tuple[bool, float, int]:
    """Rank a fire: the hull before the rigging, then the fiercest, then the nearest to a hole."""
    return fire.part != RIGGING, fire.burn.mean, -vessel.av_left(fire.part)


def is_steering(fight: RedmoonFight, vessel: RedmoonVessel) -> bool:
    return False  # a move is one order


def handling(fight: RedmoonFight, vessel: RedmoonVessel) -> RedmoonOrder | None:
    if vessel.locked_with is not None:
        return None
    if (plank := _plank(fight, vessel)) and not is_running(fight, vessel):
        return plank
    if vessel.helm_refusal():
        return None
    errand = errand_of(fight, vessel)
    if errand.kind == "hold":
        return _heave_to(fight, vessel)
    if vessel.sails_round is None and not ReadySails().refusal(fight):
        return ReadySails()
    if not speed(fight, vessel):
        return None
    if errand.kind == "guard":
        return _guard(fight, vessel, errand.place, errand.enemy)
    if errand.kind == "run" or not errand.enemy:
        return _hurry(fight, vessel, math.inf) or Helmsman(fight).make_for(errand.place)
    if hurry := _hurry(fight, vessel, board.distance(vessel, errand.enemy) - CLOSE_ACTION):
        return hurry
    if errand.kind == "take":
        return _take(fight, vessel, errand.enemy)
    return follow(fight, vessel, errand.enemy, best_plan(vessel, errand.enemy))


def _plank(fight: RedmoonFight, vessel: RedmoonVessel) -> Board | None:
    """Board whoever lies alongside, if she would."""
    for enemy in () if vessel.tried_boarding else fight.enemies(vessel):
        if board.is_alongside(vessel, enemy) and would_board(vessel, enemy):
            plank = Board(enemy.index)
            if not plank.refusal(fight):
                return plank
    return None


def _heave_to(fight: RedmoonFight, vessel: RedmoonVessel) -> Move | None:
    """A sudden stop, since an ordinary one would leave her sails to be readied."""
    if vessel.hidden or vessel.way != "under way" or not vessel.best_speed:
        return None
    stops = (Move(oars=oars, stop="sudden") for oars in vessel.spec.drives)
    return next((stop for stop in stops if not stop.refusal(fight)), None)


def _hurry(fight: RedmoonFight, vessel: RedmoonVessel, feet: float) -> ExtraSpeed | None:
    """Extra Speed, if she has far to go."""
    is_far = feet > FAR * vessel.spec.speed
    return ExtraSpeed() if is_far and not ExtraSpeed().refusal(fight) else None


def _guard(
    fight: RedmoonFight, vessel: RedmoonVessel, ward: Point, threat: RedmoonVessel | None
) -> RedmoonOrder | None:
    if threat and math.dist(ward, (threat.x, threat.y)) < 2 * SCREEN:
        return follow(fight, vessel, threat, best_plan(vessel, threat))
    place = station(ward, (threat.x, threat.y) if threat else (vessel.x, vessel.y), SCREEN)
    off_station = math.dist(place, (vessel.x, vessel.y))
    if not threat and off_station <= SCREEN / 2:
        return _heave_to(fight, vessel)
    return _hurry(fight, vessel, off_station) or Helmsman(fight).make_for(place)


def _take(fight: RedmoonFight, vessel: RedmoonVessel, prize: RedmoonVessel) -> RedmoonOrder | None:
    if would_board(vessel, prize) and (
        has_had_enough(fight, prize) or can_afford_to_close(fight, vessel, prize)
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
    """The next order of a plan against this enemy."""
    helmsman, distance = Helmsman(fight), board.distance(vessel, enemy)
    may_ram = may_ram and plan.kind != "board" and would_ram(vessel, enemy)
    if may_ram and (blow := helmsman.ram(enemy)):
        return blow
    feet = plan.feet
    if fight.scene.terrain and (fog := murk(fight, vessel, enemy)) and fog.sight_range:
        feet = min(feet, fog.sight_range - MARGIN)
    if hurry := _hurry(fight, vessel, abs(distance - feet)):
        return hurry
    if plan.kind == "board":
        return helmsman.come_alongside(enemy)
    if fight.scene.terrain and sight_refusal(fight, vessel, enemy, distance):
        return helmsman.head_off(enemy)
    return helmsman.hold_range(enemy, feet)
