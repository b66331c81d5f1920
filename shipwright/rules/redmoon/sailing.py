"""How far a ship can run: wind, oars and turns, with Extra Speed and readying the sails."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from shipwright.battle.log.facts import fact, log_number
from shipwright.battle.play.orders import Order
from shipwright.core.arithmetic import percent_down, percent_up
from shipwright.core.figure import Number, derived, percent
from shipwright.design.ids import Post
from shipwright.rules.redmoon.board import POINTS
from shipwright.rules.redmoon.checks import crew_check, sailing_check
from shipwright.rules.redmoon.numbers import distance_available
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonSpec, RedmoonVessel

ADVANTAGE, SLICING, ROWING = "advantage", "slicing", "rowing"
# By the points between a ship's heading and the way the wind blows.
POINTS_OF_SAIL = (ADVANTAGE, "quartering", SLICING, "close-hauled", "against")
HOW = {
    ADVANTAGE: "with advantage",
    "quartering": "at 45° to the wind",
    SLICING: "slicing",
    "failed slicing": "after failing to slice",
    "close-hauled": "at 135° to the wind",
    "against": "into the wind",
    ROWING: "rowing",
    "freely": "on any heading",
}
RIGHT_ANGLE = 2  # points; the cost of a turn is for this much, and an extreme turn costs no more


@fact("leg")
class Leg(NamedTuple):
    """The distance available for one move, and the sum behind it."""

    available: int
    speed: int
    factor: Number  # a percentage, like those that follow
    how: str  # a key of `HOW`
    extra: Number | None
    turn_cost: float
    gust: Number | None = None  # added by the weather
    lull: Number | None = None  # what the weather leaves of the whole
    weather: str = ""

    def __str__(self) -> str:
        added = ((self.extra, "Extra Speed"), (self.gust, self.weather))
        factors = [f"{percent(share)} {why}" for share, why in added if share]
        factor = " + ".join([f"{percent(self.factor)} {HOW[self.how]}", *factors])
        text = f"{self.speed} ft × " + (f"({factor})" if factors else factor)
        if self.lull is not None:
            text += f" × {percent(self.lull)} {self.weather}"
        if self.turn_cost:
            text += f" − {self.turn_cost:g} to turn"
        return f"{text} = {self.available} ft"


def off_the_wind(fight: RedmoonFight, heading: int) -> int:
    """Count the points of 45° between a heading and the way the wind blows."""
    off = (heading - (fight.wind or 0) * POINTS // 360) % POINTS
    return min(off, POINTS - off)


def leg(
    fight: RedmoonFight, vessel: RedmoonVessel, turn: int, oars: bool, sliced: bool = True
) -> Leg:
    """Return how far a ship can run after a turn of so many points.

    `sliced` is the result of the slicing check, if the new heading needs one.
    """
    off, points = off_the_wind(fight, vessel.heading + turn), min(abs(turn), RIGHT_ANGLE)
    has_extra = vessel.has_extra_speed(fight.round)
    speed = vessel.speed(oars)
    return _leg(vessel.spec, speed, off, points, oars, sliced, vessel.advantage, has_extra)


@lru_cache(maxsize=4096)
def _leg(
    spec: RedmoonSpec,
    speed: int,
    off: int,
    points: int,
    oars: bool,
    sliced: bool,
    has_advantage: bool,
    has_extra: bool,
) -> Leg:
    if not spec.can.sail:
        return Leg(speed, speed, Number(100), "freely", None, 0)
    wind, movement = spec.rules.wind, spec.rules.movement
    if has_advantage:
        factor, how = wind.advantage_percent, ADVANTAGE
    elif oars:
        factor, how = wind.oars_percent, ROWING
    else:
        factor, how = wind.by_angle[off], POINTS_OF_SAIL[off]
        if how == SLICING and not sliced:
            factor, how = wind.failed_slicing_percent, "failed slicing"
    extra = spec.rules.extra_speed.percent if has_extra else None
    share, gust, lull, weather = factor + (extra or 0), None, None, ""
    if (kind := spec.weather_kind) and not oars:
        weather = kind.name.lower()
        gust = kind.with_wind_percent if off == 0 else None
        lull = None if kind.sail_percent == 100 else kind.sail_percent
        share = percent_down(share + (gust or 0), kind.sail_percent)
    right_angle = movement.oar_turn_percent if oars else movement.sail_turn_percent
    cost = right_angle * points / RIGHT_ANGLE
    available = distance_available(speed, share, spec.speed, cost)
    return Leg(available, speed, factor, how, extra, spec.speed * cost / 100, gust, lull, weather)


def least_run(vessel: RedmoonVessel, available: int) -> int:
    """Return the shortest run that a moving ship may make."""
    spec = vessel.spec
    return percent_up(available, spec.rules.movement.minimum_run_percent) if spec.can.sail else 0


def drive_refusal(fight: RedmoonFight, vessel: RedmoonVessel, oars: bool) -> str | None:
    """Say why a ship cannot use its oars, or else its sails."""
    if oars not in vessel.spec.drives:
        return f"{vessel.name} has no {'oars' if oars else 'sails'}."
    if not (oars or vessel.sails_ready(fight.round)):
        return f"{vessel.name}'s sails are not ready."
    return None


def extra_speed_dc(fight: RedmoonFight, vessel: RedmoonVessel) -> int:
    """Return the DC of Extra Speed, which rises with each renewal."""
    extra = vessel.spec.rules.extra_speed
    renewals = _renewals(fight, vessel)
    step = extra.renewal_dc_step
    return derived(extra.dc + step * renewals, extra.dc, step) if renewals else extra.dc


def _renewals(fight: RedmoonFight, vessel: RedmoonVessel) -> int:
    """Count the renewals of Extra Speed in a row. After a gap the count starts again."""
    return vessel.extra_speed_streak if fight.round == vessel.extra_speed_until + 1 else 0


@dataclass(frozen=True)
class ExtraSpeed(Order[RedmoonVessel]):
    """An order to roll a crew check for Extra Speed."""

    POST = Post.HELM

    def label(self, fight: RedmoonFight) -> str:
        return f"Call for Extra Speed (DC {log_number(extra_speed_dc(fight, fight.acting))})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if not vessel.can.sail:
            return "Only a ship can call for Extra Speed."
        if fight.round < vessel.extra_speed_retry:
            return f"{vessel.name} can call for Extra Speed in round {vessel.extra_speed_retry}."
        return vessel.helm_refusal()

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, extra = fight.acting, fight.acting.spec.rules.extra_speed
        renewals, dc = _renewals(fight, vessel), extra_speed_dc(fight, vessel)
        if crew_check(fight, vessel, "extra_speed", dc):
            rounds, wait = int(extra.rounds), extra.rounds
            vessel.extra_speed_streak = renewals + 1
        else:
            rounds = extra.grace_rounds if renewals else 0
            wait = extra.retry_rounds
            vessel.extra_speed_streak = 0
        vessel.extra_speed_retry = fight.round + wait
        if rounds:
            vessel.extra_speed_until = last = fight.round + rounds - 1
            fight.log("speed", vessel, last=last)


@dataclass(frozen=True)
class ReadySails(Order[RedmoonVessel]):
    """Ready the sails. There is nothing to lose by hurrying, so the crew always tries to."""

    POST = Post.HELM

    def label(self, fight: RedmoonFight) -> str:
        dc = log_number(fight.acting.spec.rules.stopping.quick_ready_dc)
        return f"Ready the sails (DC {dc} to hurry)"

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if vessel.sails_round is not None or False not in vessel.spec.drives:
            return f"{vessel.name} has no sails that need to be made ready."
        return "She is still slowing." if vessel.motion == "slowing" else None

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, stopping = fight.acting, fight.acting.spec.rules.stopping
        is_quick = sailing_check(fight, vessel, "ready_sails", stopping.quick_ready_dc)
        minutes = stopping.quick_ready_minutes if is_quick else stopping.ready_minutes
        vessel.sails_round = ready = fight.round + stopping.rounds(minutes)
        fight.log("sails", vessel, minutes=minutes, ready=ready)
