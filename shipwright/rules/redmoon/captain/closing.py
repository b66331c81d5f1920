"""Go straight up to an enemy: as a creature does to attack, and a ship does to storm a fort."""

from collections.abc import Iterator

from shipwright.battle.play.sight import land_between
from shipwright.battle.state.fight import copy_state
from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.board import AHEAD
from shipwright.rules.redmoon.boarding import is_placed_to_board
from shipwright.rules.redmoon.captain.courses import courses
from shipwright.rules.redmoon.captain.steering import Steering
from shipwright.rules.redmoon.movement import Move, run_length, turn_refusal
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

FINAL_APPROACH = 2  # rounds of movement; from farther off, a route is planned


def close_in(fight: RedmoonFight, vessel: RedmoonVessel, enemy: RedmoonVessel) -> Move | None:
    """Return the move that ends nearest to an enemy, or None if no move would gain anything."""
    distance, near = board.distance(vessel, enemy), FINAL_APPROACH * vessel.spec.speed
    if vessel.can.board:
        if is_placed_to_board(fight, vessel, enemy):
            stop = Move(oars=vessel.spec.drives[-1], stop="sudden")
            return None if stop.refusal(fight) else stop
        near += vessel.spec.rules.boarding.storm_reach
    is_behind_land = land_between(fight, vessel.spec, board.pose(vessel), board.pose(enemy))
    if not vessel.can.fly and (is_behind_land or (distance > near and fight.scene.terrain)):
        return Steering(fight).head_off(enemy)
    gap, move = min(
        _moves(fight, vessel, enemy), key=lambda each: each[0], default=(distance, None)
    )
    return move if gap < distance or vessel.can.sail else None


def _moves(
    fight: RedmoonFight, vessel: RedmoonVessel, enemy: RedmoonVessel
) -> Iterator[tuple[float, Move]]:
    """List the best run on each heading, with the gap that it leaves: −1 if it can storm."""
    trial = copy_state(vessel)
    for course in courses(fight, vessel):
        if turn_refusal(fight, vessel, course.turn, course.oars):
            continue
        east, south = AHEAD[course.heading]
        abreast = round((enemy.x - vessel.x) * east + (enemy.y - vessel.y) * south)
        wanted = max(course.least, min(abreast, course.most))
        feet = run_length(fight, vessel, course.heading, wanted)[0]
        trial.x, trial.y = vessel.x + east * feet, vessel.y + south * feet
        trial.heading = course.heading
        can_storm = vessel.can.board and is_placed_to_board(fight, trial, enemy)
        gap = -1 if can_storm else board.distance(trial, enemy)
        yield gap, Move(course.turn, wanted, course.oars)
