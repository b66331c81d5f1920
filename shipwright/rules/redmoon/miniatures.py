"""Redmoon with models on a table: how far each can go, and what the board would have judged."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shipwright.battle.display import Form, Question, Status
from shipwright.battle.gm.weather import compass
from shipwright.battle.log.facts import log_number
from shipwright.battle.miniatures import Run, RunTable
from shipwright.battle.play.orders import Order, ShipRuling
from shipwright.battle.state.fight import copy_state
from shipwright.core.figure import percent
from shipwright.core.words import sentence
from shipwright.rules.redmoon import damage, gm
from shipwright.rules.redmoon.board import DEGREES, POINTS
from shipwright.rules.redmoon.checks import crew_check, sailing_check
from shipwright.rules.redmoon.movement import ORDINARY_TURN, Stop, stop
from shipwright.rules.redmoon.sailing import SLICING, Leg, drive_refusal, leg
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonVessel

# By the points of 45° between a ship's heading and the way the wind blows. None is rowing.
WIND_ANGLES = {
    0: "With the wind",
    1: "45° off it",
    2: "Across it",
    3: "135° off it",
    4: "Into it",
    None: "Rowing",
}


def leg_at_angle(
    fight: RedmoonFight, vessel: RedmoonVessel, off: int | None, turn: int = 0, sliced: bool = True
) -> Leg:
    """Return how far a ship can go if this turn leaves it `off` points from the wind."""
    model = copy_state(vessel)
    model.heading = (_downwind(fight) + (off or 0) - turn) % POINTS
    return leg(fight, model, turn, off is None, sliced)


def _downwind(fight: RedmoonFight) -> int:
    return (fight.wind or 0) // DEGREES


def _usable_angles(fight: RedmoonFight, vessel: RedmoonVessel) -> list[int | None]:
    return [off for off in WIND_ANGLES if not drive_refusal(fight, vessel, off is None)]


def defences(fight: RedmoonFight, vessel: RedmoonVessel) -> Iterator[Status]:
    yield Status("AC", log_number(vessel.spec.ac))
    if vessel.av_left(RIGGING):
        yield Status("Rigging AC", log_number(vessel.spec.rigging_ac))


def run_table(fight: RedmoonFight, vessel: RedmoonVessel) -> RunTable:
    """Return how far a ship can go at each angle to the wind, with each size of turn."""

    def run(heading: str, off: int | None, sliced: bool = True) -> Run:
        legs = (leg_at_angle(fight, vessel, off, turn, sliced) for turn in range(ORDINARY_TURN + 1))
        return Run(heading, tuple(each.available for each in legs))

    if not vessel.can.sail:
        anywhere = (Run("On any heading", (vessel.best_speed,)),)
        return RunTable(("",), anywhere if vessel.can.move else ())
    rules, runs = vessel.spec.rules, []
    for off in _usable_angles(fight, vessel):
        runs.append(run(_heading(fight, off), off))
        if leg_at_angle(fight, vessel, off).how == SLICING:
            runs.append(
                run(f"Across, failing DC {log_number(rules.wind.slicing_dc)}", off, sliced=False)
            )
    notes = (
        f"She must move at least {percent(rules.movement.minimum_run_percent)} of that.",
        f"Turning over 90° is DC {log_number(rules.movement.extreme_turn_dc)}.",
    )
    return RunTable(("straight", "45° turn", "90°+"), tuple(runs), notes if runs else ())


def _heading(fight: RedmoonFight, off: int | None) -> str:
    if off is None:
        return WIND_ANGLES[off]
    directions = dict.fromkeys(
        compass((_downwind(fight) + side * off) * DEGREES) for side in (-1, 1)
    )
    letters = ("".join(word[0] for word in way.split("-")).upper() for way in directions)
    return f"{WIND_ANGLES[off]} ({', '.join(letters)})"


@dataclass(frozen=True)
class Slice(Order[RedmoonVessel]):
    """The check to slice, by whose result the GM moves the model."""

    def label(self, fight: RedmoonFight) -> str:
        return f"Slice across the wind (DC {log_number(fight.acting.spec.rules.wind.slicing_dc)})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        return fight.acting.helm_refusal() or drive_refusal(fight, fight.acting, False)

    def carry_out(self, fight: RedmoonFight) -> None:
        sailing_check(fight, fight.acting, "slice", fight.acting.spec.rules.wind.slicing_dc)


@dataclass(frozen=True)
class ExtremeTurn(Order[RedmoonVessel]):
    """The check to make an extreme turn, by whose result the GM turns the model."""

    oars: bool

    def label(self, fight: RedmoonFight) -> str:
        spec = fight.acting.spec
        drive = ""
        if len(spec.drives) > 1:
            drive = " rowing" if self.oars else " under sail"
        return f"Extreme turn{drive} (DC {log_number(spec.rules.movement.extreme_turn_dc)})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        return fight.acting.helm_refusal() or drive_refusal(fight, fight.acting, self.oars)

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.acting
        check = crew_check if self.oars else sailing_check
        check(fight, vessel, "extreme_turn", vessel.spec.rules.movement.extreme_turn_dc)


@dataclass(frozen=True)
class StopOnTable(Order[RedmoonVessel]):
    """An order to stop a model, given its angle to the wind."""

    off: int | None  # a key of `WIND_ANGLES`
    how: Stop = "ordinary"

    def label(self, fight: RedmoonFight) -> str:
        return f"{self.how.capitalize()} stop"

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if vessel.motion != "under way":
            return f"{vessel.name} is not moving."
        return vessel.helm_refusal() or drive_refusal(fight, vessel, self.off is None)

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, oars = fight.acting, self.off is None
        vessel.moved, vessel.rowing = True, oars
        course, dc = leg_at_angle(fight, vessel, self.off), vessel.spec.rules.wind.slicing_dc
        if course.how == SLICING and not sailing_check(fight, vessel, "slice", dc):
            course = leg_at_angle(fight, vessel, self.off, sliced=False)
        feet = stop(fight, vessel, self.how, oars, course, _downwind(fight) + (self.off or 0))
        fight.log("move", vessel, degrees=0, oars=oars, feet=feet, end="", leg=course)


def forms(fight: RedmoonFight) -> Iterator[Form[RedmoonVessel]]:
    """List the checks, stops and rams that the acting model can make."""
    vessel = fight.acting
    if not vessel.can.sail:
        return
    for check in (Slice(), *map(ExtremeTurn, vessel.spec.drives)):
        if not check.refusal(fight):
            yield Form(repr(check), check.label(fight), (), partial(copy_state, check))
    if angles := {
        off: WIND_ANGLES[off] for off in WIND_ANGLES if not StopOnTable(off).refusal(fight)
    }:
        stops = {"ordinary": "Ordinary: over two rounds", "sudden": "Sudden: with a check"}
        questions = (
            Question("Angle to the wind", angles, default=next(iter(angles))),
            Question("Stop", stops, default="ordinary"),
        )
        yield Form("stop", "Stop", questions, StopOnTable)
    yield from (form for form in gm.gm_forms(fight, vessel) if form.id == "ram")


@dataclass(frozen=True)
class TakeDamage(ShipRuling[RedmoonVessel]):
    """An order that enters damage which was rolled at the table."""

    amount: int
    part: int | None  # None is a random section

    def label(self, fight: RedmoonFight) -> str:
        return f"{self.amount} damage to {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        return gm.part_refusal(vessel, self.part) if self.amount > 0 else "Damage is at least 1."

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.vessels[self.ship]
        part = damage.random_section(fight, vessel, vessel) if self.part is None else self.part
        damage.hit_part(fight, vessel, part, self.amount)


def damage_form(fight: RedmoonFight, vessel: RedmoonVessel) -> Form[RedmoonVessel] | None:
    parts: dict[int | None, str] = {None: "Random"} if vessel.standing else {}
    parts |= {
        part: sentence(vessel.spec.part_name(part))
        for part in vessel.spec.av
        if vessel.av_left(part)
    }
    questions = (Question("Damage"), Question("Part", parts, default=None))
    return Form("damage", "Damage", questions, partial(TakeDamage, vessel.index)) if parts else None


def box_clicked(fight: RedmoonFight, vessel: RedmoonVessel, box: int) -> None:
    """Do nothing: a Redmoon card has no boxes."""
