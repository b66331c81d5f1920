"""How the computer steers under Redmoon, once the captain has said where she wants to be."""

import math
from collections.abc import Callable, Iterable
from operator import itemgetter

from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.board import AHEAD, POINTS
from shipwright.rules.redmoon.movement import EXTREME_TURN, ORDINARY_TURN, Move, reach
from shipwright.rules.redmoon.sailing import drive_refusal, least_run, leg
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

LOOKAHEAD = 3  # rounds on the new heading; with fewer, a turn never seems worth its cost
EXTREME_TURN_RISK = 5  # in feet off the mark
# Straight on comes first, so that it wins a tie.
TURNS = sorted(range(1 - EXTREME_TURN, EXTREME_TURN + 1), key=abs)

# For a heading and the least and greatest run on it: runs worth trying, and how far off each is.
Judge = Callable[[int, int, int], Iterable[tuple[float, int]]]


def _steer(fight: RedmoonFight, vessel: RedmoonVessel, judge: Judge) -> Move | None:
    drives = [oars for oars in vessel.spec.drives if not drive_refusal(fight, vessel, oars)]
    tries = []
    for turn in TURNS if drives else ():
        available, oars = max((leg(fight, vessel, turn, oars).available, oars) for oars in drives)
        risk = EXTREME_TURN_RISK * (abs(turn) > ORDINARY_TURN)
        heading = (vessel.heading + turn) % POINTS
        for miss, feet in judge(heading, least_run(vessel, available), available):
            tries.append((miss + risk, turn, feet, oars))
    tries.sort(key=itemgetter(0))
    fallback = None
    for _, turn, feet, oars in tries:
        move = Move(turn, feet, oars)
        if move.refusal(fight):
            continue
        if reach(fight, vessel, (vessel.heading + turn) % POINTS, feet)[0] == feet:
            return move
        fallback = fallback or move
    return fallback


def hold_range(
    fight: RedmoonFight, vessel: RedmoonVessel, enemy: RedmoonVessel, wanted: float
) -> Move | None:
    x, y = vessel.x - enemy.x, vessel.y - enemy.y
    wanted += math.hypot(x, y) - board.distance(vessel, enemy)
    far = min(LOOKAHEAD * vessel.spec.speed, abs(math.hypot(x, y) - wanted))

    def judge(heading: int, least: int, most: int) -> Iterable[tuple[float, int]]:
        east, south = AHEAD[heading]
        for feet in (most, least):
            later = max(feet, far * (most + 1) / (vessel.spec.speed + 1))
            now = math.hypot(x + east * feet, y + south * feet)
            then = math.hypot(x + east * later, y + south * later)
            yield abs(now - wanted) + abs(then - wanted), feet

    return _steer(fight, vessel, judge)


def ram_now(fight: RedmoonFight, vessel: RedmoonVessel) -> Move | None:
    for turn in TURNS[: 2 * ORDINARY_TURN + 1]:
        for oars in vessel.spec.drives:
            move = Move(turn, leg(fight, vessel, turn, oars).available, oars, ram=True)
            if not move.refusal(fight):
                return move
    return None


def come_alongside(fight: RedmoonFight, vessel: RedmoonVessel, enemy: RedmoonVessel) -> Move | None:
    """She must reach the lane beside the enemy while still clear of her, then run along it."""
    ours, theirs = vessel.spec, enemy.spec
    slack = ours.rules.boarding.widest_gap / 2
    lane = (ours.beam + theirs.beam) / 2 + slack
    clear = (ours.length + theirs.length) / 2
    ahead, abeam = board.bearing_from(enemy, vessel.x, vessel.y)

    def judge(heading: int, least: int, most: int) -> Iterable[tuple[float, int]]:
        east, south = AHEAD[heading]
        across, astern = AHEAD[(heading - enemy.heading) % POINTS]
        runs = {least, most}
        if across:
            runs |= {round((side - abeam) / across) for side in (lane, -lane)}
        for feet in sorted(run for run in runs if least <= run <= most):
            x, y = vessel.x + east * feet, vessel.y + south * feet
            if board.lies_alongside(vessel, x, y, heading, enemy):
                yield -math.inf, feet
                continue
            miss = 0.0
            for run in (feet, feet + most):
                along, off = abs(ahead - astern * run), abs(abs(abeam + across * run) - lane)
                off = max(0, off - slack / 2)
                # Off the lane she needs room to come in at a slant and straighten up.
                miss += 2 * off + (abs(along - clear - min(off, clear)) if off else along)
                if not off:
                    miss = 2 * along - clear
                    break
            yield miss, feet

    return _steer(fight, vessel, judge)
