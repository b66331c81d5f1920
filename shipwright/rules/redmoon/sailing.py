"""How far she can run: wind, oars and turns, with Extra Speed and readying the sails."""

from dataclasses import dataclass
from typing import NamedTuple

from shipwright.battle.events import shown
from shipwright.battle.orders import Order
from shipwright.core.arithmetic import percent_up
from shipwright.core.figure import Number, percent
from shipwright.rules.redmoon.board import POINTS
from shipwright.rules.redmoon.checks import check, crew_terms, sailing_terms
from shipwright.rules.redmoon.numbers import distance_available
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

ADVANTAGE, SLICING, ROWING = "with advantage", "slicing", "rowing"
# By the points between her heading and the way the wind blows.
POINTS_OF_SAIL = (ADVANTAGE, "at 45° to the wind", SLICING, "at 135° to the wind", "into the wind")


class Leg(NamedTuple):
    """The distance available for one move, and the sum behind it."""

    available: int
    speed: int
    factor: Number  # a percentage, like `extra`
    how: str
    extra: Number | None
    turn_cost: float

    def __str__(self) -> str:
        factor = f"{percent(self.factor)} {self.how}"
        if self.extra:
            factor = f"({factor} + {percent(self.extra)} Extra Speed)"
        turn = f" − {self.turn_cost:g} to turn" if self.turn_cost else ""
        return f"{self.speed} ft × {factor}{turn} = {self.available} ft"


def leg(
    fight: RedmoonFight, vessel: RedmoonVessel, turn: int, oars: bool, sliced: bool = True
) -> Leg:
    """After turning by this many points. `sliced` is the result of any slicing check."""
    spec = vessel.spec
    wind, movement = spec.rules.wind, spec.rules.movement
    if vessel.advantage:
        factor, how = wind.advantage_percent, ADVANTAGE
    elif oars:
        factor, how = wind.oars_percent, ROWING
    else:
        off = (vessel.heading + turn - (fight.wind or 0) * POINTS // 360) % POINTS
        off = min(off, POINTS - off)
        factor, how = wind.by_angle[off], POINTS_OF_SAIL[off]
        if how == SLICING and not sliced:
            factor, how = wind.failed_slicing_percent, "slicing badly"
    extra = spec.rules.extra_speed.percent if fight.round <= vessel.extra_speed_until else None
    cost = (movement.oar_turn_percent if oars else movement.sail_turn_percent) if turn else 0
    speed = vessel.speed(oars)
    available = distance_available(speed, factor + (extra or 0), spec.speed, cost)
    return Leg(available, speed, factor, how, extra, spec.speed * cost / 100)


def least_run(vessel: RedmoonVessel, available: int) -> int:
    return percent_up(available, vessel.spec.rules.movement.minimum_run_percent)


def drive_refusal(fight: RedmoonFight, vessel: RedmoonVessel, oars: bool) -> str | None:
    if oars not in vessel.spec.drives:
        return f"{vessel.name} has no {'oars' if oars else 'sails'}."
    if not (oars or vessel.sails_ready(fight.round)):
        return f"{vessel.name}'s sails are not ready."
    return None


def extra_speed_dc(fight: RedmoonFight, vessel: RedmoonVessel) -> int:
    extra = vessel.spec.rules.extra_speed
    renewals = _renewals(fight, vessel)
    return extra.dc + extra.renewal_dc_step * renewals if renewals else extra.dc


def _renewals(fight: RedmoonFight, vessel: RedmoonVessel) -> int:
    """Extra Speed that was let lapse starts afresh."""
    return vessel.extra_speed_streak if fight.round == vessel.extra_speed_until + 1 else 0


@dataclass(frozen=True)
class ExtraSpeed(Order[RedmoonVessel]):
    def label(self, fight: RedmoonFight) -> str:
        return f"Call for Extra Speed (DC {shown(extra_speed_dc(fight, fight.acting))})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if fight.round < vessel.extra_speed_retry:
            return f"{vessel.name} can call for Extra Speed in round {vessel.extra_speed_retry}."
        return vessel.helm_refusal()

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, extra = fight.acting, fight.acting.spec.rules.extra_speed
        renewals, dc = _renewals(fight, vessel), extra_speed_dc(fight, vessel)
        if check(fight, vessel, "make Extra Speed", crew_terms(vessel), dc):
            rounds, wait, vessel.extra_speed_streak = int(extra.rounds), extra.rounds, renewals + 1
        else:
            rounds, wait = extra.grace_rounds if renewals else 0, extra.retry_rounds
            vessel.extra_speed_streak = 0
        vessel.extra_speed_retry = fight.round + wait
        if rounds:
            vessel.extra_speed_until = last = fight.round + rounds - 1
            fight.log("speed", "{ship} has Extra Speed through round {last}.", vessel, last=last)


@dataclass(frozen=True)
class ReadySails(Order[RedmoonVessel]):
    """There is nothing to lose by hurrying, so the crew always tries to."""

    def label(self, fight: RedmoonFight) -> str:
        dc = shown(fight.acting.spec.rules.stopping.quick_ready_dc)
        return f"Ready the sails (DC {dc} to hurry)"

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if vessel.sails_round is not None or False not in vessel.spec.drives:
            return f"{vessel.name} has no sails that wait to be readied."
        return "She is still slowing." if vessel.way == "slowing" else None

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, stopping = fight.acting, fight.acting.spec.rules.stopping
        terms, dc = sailing_terms(vessel), stopping.quick_ready_dc
        is_quick = check(fight, vessel, "ready her sails in a hurry", terms, dc)
        minutes = stopping.quick_ready_minutes if is_quick else stopping.ready_minutes
        vessel.sails_round = ready = fight.round + stopping.rounds(minutes)
        wording = "{ship}'s sails will be ready in {minutes} minutes: round {ready}."
        fight.log("sails", wording, vessel, minutes=minutes, ready=ready)
