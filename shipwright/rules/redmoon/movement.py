"""A move: an optional turn, then a straight run."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import reveal
from shipwright.core.arithmetic import percent_down
from shipwright.design.ids import Post
from shipwright.rules.redmoon import board, chains, shore
from shipwright.rules.redmoon.board import AHEAD, DEGREES, POINTS
from shipwright.rules.redmoon.checks import crew_check, sailing_check
from shipwright.rules.redmoon.damage import hit_part
from shipwright.rules.redmoon.numbers import TerrainNumbers
from shipwright.rules.redmoon.ramming import ram, ram_refusal, run_refusal
from shipwright.rules.redmoon.sailing import (
    SLICING,
    Leg,
    drive_refusal,
    least_run,
    leg,
    off_the_wind,
)
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

ORDINARY_TURN = 2  # points; more is an extreme turn
EXTREME_TURN = 4

Stop = Literal["", "ordinary", "sudden"]


@dataclass(frozen=True)
class Move(Order[RedmoonVessel]):
    """An order to turn, and then to run or stop. After a failed check the ship does what it can."""

    POST = Post.HELM

    turn: int = 0  # points to starboard
    distance: int = 0  # a stop sets its own
    oars: bool = False
    stop: Stop = ""
    ram: bool = False

    def label(self, fight: RedmoonFight) -> str:
        if self.stop:
            drive = " under oars" if self.oars else " under sail"
            has_both = len(fight.acting.spec.drives) > 1
            return f"{self.stop.capitalize()} stop{drive if has_both else ''}"
        words = f"{verb_of(fight.acting, self.oars)} {self.distance} ft"
        if self.turn:
            words = f"turn {describe_turn(self.turn)}, {words}"
        return (f"{words} and ram" if self.ram else words).capitalize()

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if reason := (
            vessel.helm_refusal()
            or drive_refusal(fight, vessel, self.oars)
            or turn_refusal(fight, vessel, self.turn, self.oars)
        ):
            return reason
        if self.stop:
            if self.stop not in get_args(Stop) or self.ram or not vessel.can.sail:
                return "There is no such stop."
            return None if vessel.motion == "under way" else f"{vessel.name} is not moving."
        available = leg(fight, vessel, self.turn, self.oars).available
        least = least_run(vessel, available)
        if not least <= self.distance <= available:
            return f"On that heading {vessel.name} must move {least} to {available} ft."
        return self._ram_refusal(fight, vessel) if self.ram else None

    def _ram_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        feet, met = run_length(fight, vessel, (vessel.heading + self.turn) % POINTS, self.distance)
        if not met or met.side == vessel.side or met.hidden:
            return ram_refusal(vessel) or "That run meets no enemy."
        if not met.can_be_rammed:
            return f"{met.name} cannot be rammed."
        return ram_refusal(vessel) or run_refusal(vessel, feet)

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.acting
        vessel.moved, vessel.motion, vessel.rowing = True, "under way", self.oars
        turn = self._turn(fight, vessel)
        course = leg(fight, vessel, turn, self.oars)
        dc = vessel.spec.rules.wind.slicing_dc
        if course.how == SLICING and not sailing_check(fight, vessel, "slice", dc):
            course = leg(fight, vessel, turn, self.oars, sliced=False)
        if self.stop:
            wanted = stop(fight, vessel, self.stop, self.oars, course, vessel.heading + turn)
        else:
            wanted = max(least_run(vessel, course.available), min(self.distance, course.available))
        vessel.heading = (vessel.heading + turn) % POINTS
        facts = {"degrees": abs(turn) * DEGREES, "to_starboard": turn > 0, "oars": self.oars}
        if not vessel.can.sail:
            facts["flies"] = vessel.can.fly
        feet, met = run(fight, vessel, wanted, "move", leg=course, **facts)
        if not (self.ram and met and met.side != vessel.side and met.can_be_rammed):
            return
        if not run_refusal(vessel, feet):
            ram(fight, vessel, met, board.nearest_section(met, board.bow(vessel)), feet)

    def _turn(self, fight: RedmoonFight, vessel: RedmoonVessel) -> int:
        if abs(self.turn) <= ORDINARY_TURN or not vessel.can.sail:
            return self.turn
        dc = vessel.spec.rules.movement.extreme_turn_dc
        if _handling_check(fight, vessel, "extreme_turn", self.oars, dc):
            return self.turn
        side = 1 if self.turn > 0 else -1
        turns = (side * points for points in range(ORDINARY_TURN, 0, -1))
        return next((turn for turn in turns if not turn_refusal(fight, vessel, turn, self.oars)), 0)


def verb_of(vessel: RedmoonVessel, oars: bool) -> str:
    """Return the verb for how a vessel moves: "sail", "row", "fly" or "swim"."""
    if vessel.can.sail:
        return "row" if oars else "sail"
    return "fly" if vessel.can.fly else "swim"


def _handling_check(
    fight: RedmoonFight, vessel: RedmoonVessel, purpose: str, oars: bool, dc: int
) -> bool:
    return (crew_check if oars else sailing_check)(fight, vessel, purpose, dc)


def sudden_stop_dc(fight: RedmoonFight, vessel: RedmoonVessel, oars: bool, heading: int) -> int:
    stopping = vessel.spec.rules.stopping
    is_with_the_wind = not oars and not off_the_wind(fight, heading)
    return stopping.sudden_advantage_dc if is_with_the_wind else stopping.sudden_dc


def stop(
    fight: RedmoonFight, vessel: RedmoonVessel, how: Stop, oars: bool, course: Leg, heading: int
) -> int:
    """Begin to stop a ship, and return how many feet of this leg it still runs."""
    stopping = vessel.spec.rules.stopping
    if how == "ordinary":
        vessel.motion, vessel.slowing_from, vessel.sails_round = "slowing", course.available, None
        fight.log("stop", vessel)
        return percent_down(course.available, stopping.first_round_percent)
    dc = sudden_stop_dc(fight, vessel, oars, heading)
    if not _handling_check(fight, vessel, "sudden_stop", oars, dc):
        return course.available
    vessel.motion = "still"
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
    obstacle = board.in_the_way(fight, vessel, (vessel.heading + turn) % POINTS)
    return obstacle and f"{obstacle} leaves no room for that turn."


def run_length(
    fight: RedmoonFight, vessel: RedmoonVessel, heading: int, feet: int, towing: bool = True
) -> tuple[int, RedmoonVessel | None]:
    """Return how many whole feet of a run are free, and the ship that the bow then touches.

    Hulls, land and chains can all cut a run short.
    """
    room, met = board.clear_distance(fight, vessel, heading, AHEAD[heading], feet)
    if (
        vessel.chains
        and (taut := chains.chain_allowance(fight, vessel, AHEAD[heading], room, towing)) < room
    ):
        room, met = taut, None
    return int(room + board.TOUCH**2), met


def run(
    fight: RedmoonFight, vessel: RedmoonVessel, wanted: int, event: str, **facts: Any
) -> tuple[int, RedmoonVessel | None]:
    """Move a ship ahead as far as it gets. Return how far that was, and the ship that it met."""
    x, y, (east, south) = vessel.x, vessel.y, AHEAD[vessel.heading]
    feet, met = run_length(fight, vessel, vessel.heading, wanted)
    clear, shoal = shore.room_to_shoal(fight, vessel, (east, south), feet)
    if shoal and sailing_check(fight, vessel, "shoal", shoal.dc):
        shoal = None
    elif shoal:
        feet, met = int(clear), None
    vessel.x, vessel.y = x + east * feet, y + south * feet
    towed = chains.tow(fight, vessel) if vessel.chains else []
    if towed is None:
        vessel.x, vessel.y, shoal = x, y, None
        feet, met = run_length(fight, vessel, vessel.heading, feet, towing=False)
        vessel.x, vessel.y = x + east * feet, y + south * feet
    if met and met.side != vessel.side and not met.out:
        reveal(fight, met)
        reveal(fight, vessel)
    if fight.events is not None:
        end, terrain = _ended_by(fight, vessel, met, shoal) if met or feet < wanted else ("", "")
        fight.log(event, vessel, met, feet=feet, end=end, terrain=terrain, **facts)
    for other, dragged in towed or ():
        fight.log("move.towed", other, vessel, feet=dragged)
    if shoal:
        _run_aground(fight, vessel, shoal)
    return feet, met


def _ended_by(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    met: RedmoonVessel | None,
    shoal: TerrainNumbers | None,
) -> tuple[str, str]:
    """Return what cut a ship's last run short, and its name if it is terrain."""
    ahead = AHEAD[vessel.heading]
    if met:
        return "ship", ""
    terrain = shoal or shore.room_to_land(fight, vessel, ahead, ahead, 1)[1]
    return ("terrain", terrain.name.lower()) if terrain else ("chain", "")


def _run_aground(fight: RedmoonFight, vessel: RedmoonVessel, shoal: TerrainNumbers) -> None:
    vessel.motion, amount = "still", fight.total(vessel, "grounding", shoal.damage)
    fight.log("aground", vessel, terrain=shoal.name.lower(), dice=shoal.damage, amount=amount)
    if standing := vessel.standing:
        hit_part(fight, vessel, standing[0], amount)


def move_without_order(fight: RedmoonFight, vessel: RedmoonVessel, by_hand: bool) -> None:
    """Move a ship that was given no move this turn: it sails on, slows or drifts."""
    if vessel.helm_refusal() or not vessel.can.sail:
        return
    if vessel.motion == "under way":
        if not by_hand:
            _hold_course(fight, vessel)
    elif vessel.motion != "still":
        stopping = vessel.spec.rules.stopping
        feet, event = int(stopping.drift), "move.drift"
        if vessel.motion == "slowing":
            feet = percent_down(vessel.slowing_from, stopping.second_round_percent)
            event = "move.slow"
        vessel.motion = "drifting"
        if not by_hand and vessel.standing:
            run(fight, vessel, feet, event)


def _hold_course(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    drives = [oars for oars in vessel.spec.drives if not drive_refusal(fight, vessel, oars)]
    if drives:
        oars = vessel.rowing if vessel.rowing in drives else drives[0]
        if feet := least_run(vessel, leg(fight, vessel, 0, oars).available):
            Move(0, feet, oars).carry_out(fight)
