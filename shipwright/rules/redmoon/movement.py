"""A move: an optional turn, then a straight run."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from shipwright.battle.orders import Order
from shipwright.core.arithmetic import percent_down
from shipwright.rules.redmoon import board, chains
from shipwright.rules.redmoon.board import AHEAD, DEGREES, POINTS
from shipwright.rules.redmoon.checks import check, crew_terms, sailing_terms
from shipwright.rules.redmoon.ramming import ram, ram_refusal, run_refusal
from shipwright.rules.redmoon.sailing import ADVANTAGE, SLICING, Leg, drive_refusal, least_run, leg
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel, Terms

ORDINARY_TURN = 2  # points; more is an extreme turn
EXTREME_TURN = 4

Stop = Literal["", "ordinary", "sudden"]


@dataclass(frozen=True)
class Move(Order[RedmoonVessel]):
    """`distance` supposes that every check succeeds; if one fails she does what she can."""

    turn: int = 0  # points to starboard
    distance: int = 0  # a stop sets its own
    oars: bool = False
    stop: Stop = ""
    ram: bool = False

    def label(self, fight: RedmoonFight) -> str:
        if self.stop:
            drive = " under oars" if self.oars else " under sail"
            return f"{self.stop.capitalize()} stop{drive * (len(fight.acting.spec.drives) > 1)}"
        verb = "row" if self.oars else "sail"
        words = f"turn {describe_turn(self.turn)}, " * bool(self.turn)
        return f"{words}{verb} {self.distance} ft{' and ram' * self.ram}".capitalize()

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if reason := (
            vessel.helm_refusal()
            or drive_refusal(fight, vessel, self.oars)
            or turn_refusal(fight, vessel, self.turn, self.oars)
        ):
            return reason
        if self.stop:
            if self.stop not in get_args(Stop) or self.ram:
                return "There is no such stop."
            return None if vessel.way == "under way" else f"{vessel.name} is not under way."
        available = leg(fight, vessel, self.turn, self.oars).available
        if not (least := least_run(vessel, available)) <= self.distance <= available:
            return f"On that heading {vessel.name} runs {least} to {available} ft."
        return self._ram_refusal(fight, vessel) if self.ram else None

    def _ram_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        feet, met = reach(fight, vessel, (vessel.heading + self.turn) % POINTS, self.distance)
        if not met or met.side == vessel.side:
            return ram_refusal(vessel) or "That run meets no enemy."
        return ram_refusal(vessel) or run_refusal(vessel, feet)

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.acting
        vessel.moved, vessel.way, vessel.rowing = True, "under way", self.oars
        turn = self._turn(fight, vessel)
        course = leg(fight, vessel, turn, self.oars)
        dc = vessel.spec.rules.wind.slicing_dc
        if course.how == SLICING and not check(fight, vessel, "slice", sailing_terms(vessel), dc):
            course = leg(fight, vessel, turn, self.oars, sliced=False)
        if self.stop:
            wanted = self._stop(fight, vessel, course)
        else:
            wanted = max(least_run(vessel, course.available), min(self.distance, course.available))
        vessel.heading = (vessel.heading + turn) % POINTS
        wording = "{ship} turns {turned} and " if turn else "{ship} "
        wording += ("rows" if self.oars else "sails") + " {feet} ft{end}. Available: {leg}."
        feet, met = run(fight, vessel, wanted, wording, turned=describe_turn(turn), leg=course)
        if self.ram and met and met.side != vessel.side and not run_refusal(vessel, feet):
            ram(fight, vessel, met, board.nearest_section(met, board.bow(vessel)), feet)

    def _terms(self, vessel: RedmoonVessel) -> Terms:
        return crew_terms(vessel) if self.oars else sailing_terms(vessel)

    def _turn(self, fight: RedmoonFight, vessel: RedmoonVessel) -> int:
        if abs(self.turn) <= ORDINARY_TURN:
            return self.turn
        dc = vessel.spec.rules.movement.extreme_turn_dc
        if check(fight, vessel, "make an extreme turn", self._terms(vessel), dc):
            return self.turn
        side = 1 if self.turn > 0 else -1
        turns = (side * points for points in range(ORDINARY_TURN, 0, -1))
        return next((turn for turn in turns if not turn_refusal(fight, vessel, turn, self.oars)), 0)

    def _stop(self, fight: RedmoonFight, vessel: RedmoonVessel, course: Leg) -> int:
        stopping = vessel.spec.rules.stopping
        if self.stop == "ordinary":
            vessel.way, vessel.slowing_from, vessel.sails_round = "slowing", course.available, None
            fight.log("stop", "{ship} begins to stop.", vessel)
            return percent_down(course.available, stopping.first_round_percent)
        is_harder = course.how == ADVANTAGE and not self.oars
        dc = stopping.sudden_advantage_dc if is_harder else stopping.sudden_dc
        if not check(fight, vessel, "stop suddenly", self._terms(vessel), dc):
            return course.available
        vessel.way = "still"
        return percent_down(course.available, stopping.sudden_percent)


def describe_turn(turn: int) -> str:
    return f"{abs(turn) * DEGREES}° to {'starboard' if turn > 0 else 'port'}"


def turn_refusal(fight: RedmoonFight, vessel: RedmoonVessel, turn: int, oars: bool) -> str | None:
    if not turn:
        return None
    if abs(turn) > EXTREME_TURN:
        return f"A ship turns at most {EXTREME_TURN * DEGREES}°."
    if not vessel.speed(oars):
        return f"{vessel.name} has no speed left, and cannot turn."
    other = board.fouled(fight, vessel, (vessel.heading + turn) % POINTS)
    return f"{other.name} leaves no room for that turn." if other else None


def reach(
    fight: RedmoonFight, vessel: RedmoonVessel, heading: int, feet: int, towing: bool = True
) -> tuple[int, RedmoonVessel | None]:
    """The whole feet of a run that hulls and chains allow, and whom her bow then touches."""
    room, met = board.sea_room(fight, vessel, heading, AHEAD[heading], feet)
    if vessel.chains and (taut := chains.slack(fight, vessel, AHEAD[heading], room, towing)) < room:
        room, met = taut, None
    return int(room + board.TOUCH**2), met


def run(
    fight: RedmoonFight, vessel: RedmoonVessel, wanted: int, wording: str, **facts: Any
) -> tuple[int, RedmoonVessel | None]:
    x, y, (east, south) = vessel.x, vessel.y, AHEAD[vessel.heading]
    feet, met = reach(fight, vessel, vessel.heading, wanted)
    vessel.x, vessel.y = x + east * feet, y + south * feet
    towed = chains.tow(fight, vessel) if vessel.chains else []
    if towed is None:
        vessel.x, vessel.y = x, y
        feet, met = reach(fight, vessel, vessel.heading, wanted, towing=False)
        vessel.x, vessel.y = x + east * feet, y + south * feet
    end = f", until she meets {met.name}" if met else ", until the chain is taut" * (feet < wanted)
    fight.log("move", wording, vessel, feet=feet, end=end, **facts)
    for other, dragged in towed or ():
        fight.log("move", "{ship} is towed {feet} ft by {target}.", other, vessel, feet=dragged)
    return feet, met


def keep_way(fight: RedmoonFight, vessel: RedmoonVessel, by_hand: bool) -> None:
    """What a ship does at the end of a turn in which she was given no move."""
    if vessel.helm_refusal():
        return
    if vessel.way == "under way":
        if not by_hand:
            _hold_course(fight, vessel)
    elif vessel.way != "still":
        stopping = vessel.spec.rules.stopping
        feet, wording = int(stopping.drift), "{ship} drifts {feet} ft{end}."
        if vessel.way == "slowing":
            feet = percent_down(vessel.slowing_from, stopping.second_round_percent)
            wording = "{ship} slows, running {feet} ft{end}."
        vessel.way = "drifting"
        if not by_hand and vessel.standing:
            run(fight, vessel, feet, wording)


def _hold_course(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    drives = [oars for oars in vessel.spec.drives if not drive_refusal(fight, vessel, oars)]
    if drives:
        oars = vessel.rowing if vessel.rowing in drives else drives[0]
        if feet := least_run(vessel, leg(fight, vessel, 0, oars).available):
            Move(0, feet, oars).carry_out(fight)
