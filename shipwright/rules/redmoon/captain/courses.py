"""The eight headings that a ship can take, and how far it can run on each."""

from functools import lru_cache
from typing import NamedTuple

from shipwright.rules.redmoon.board import POINTS
from shipwright.rules.redmoon.movement import EXTREME_TURN, ORDINARY_TURN
from shipwright.rules.redmoon.sailing import drive_refusal, least_run, leg
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonSpec, RedmoonVessel

# The feet that a turn must gain, so that a ship does not weave or spin.
TURN_PENALTY, EXTREME_TURN_PENALTY = 3, 12
# Straight on comes first, so that it wins a tie.
TURNS = sorted(range(1 - EXTREME_TURN, EXTREME_TURN + 1), key=abs)


class Course(NamedTuple):
    """A heading, under whichever of sails and oars goes further on it."""

    turn: int  # in eighths of a circle
    heading: int
    oars: bool
    least: int  # the feet that it must run
    most: int  # the feet that it can run
    cruise: float  # the run in a later round, with no turn to pay for
    turn_penalty: int


def courses(fight: RedmoonFight, vessel: RedmoonVessel) -> list[Course]:
    """List the courses that the wind and a ship's damage allow, whatever is in the way."""
    # A drive is True for oars, and False for sails.
    drives = [oars for oars in vessel.spec.drives if not drive_refusal(fight, vessel, oars)]
    has_extra_speed = vessel.has_extra_speed(fight.round)
    speeds = [(oars, vessel.speed(oars)) for oars in drives]
    # All that a leg depends on, besides the spec.
    key = fight.wind, vessel.heading, vessel.advantage, has_extra_speed, *speeds
    if key not in (known := _course_cache(vessel.spec)):
        known[key] = [_course(fight, vessel, turn, drives) for turn in TURNS if drives]
    return known[key]


@lru_cache(maxsize=64)
def _course_cache(spec: RedmoonSpec) -> dict[tuple[object, ...], list[Course]]:
    """Return the dict in which `courses` keeps its results for ships of this spec."""
    return {}


def _course(fight: RedmoonFight, vessel: RedmoonVessel, turn: int, drives: list[bool]) -> Course:
    legs = {oars: leg(fight, vessel, turn, oars) for oars in drives}
    oars = max(drives, key=lambda oars: (legs[oars].available, oars))
    most, heading = legs[oars].available, (vessel.heading + turn) % POINTS
    cruise = max(each.available + each.turn_cost if each.available else 0 for each in legs.values())
    turn_penalty = TURN_PENALTY if turn else 0
    if abs(turn) > ORDINARY_TURN:
        turn_penalty = EXTREME_TURN_PENALTY
    return Course(turn, heading, oars, least_run(vessel, most), most, cruise, turn_penalty)
