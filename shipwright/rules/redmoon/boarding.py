"""Boarding under Redmoon: coming alongside, and laying a plank."""

from dataclasses import dataclass

from shipwright.battle.log.facts import log_number
from shipwright.battle.play.boarding import boarding_refusal, land_under, lock
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import reveal
from shipwright.design.ids import Post
from shipwright.rules.redmoon import shore
from shipwright.rules.redmoon.board import (
    AHEAD,
    POINTS,
    bearing_from,
    clear_distance,
    distance,
    is_alongside,
)
from shipwright.rules.redmoon.chains import chain_allowance
from shipwright.rules.redmoon.checks import sailing_check
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel


@dataclass(frozen=True)
class Board(Order[RedmoonVessel]):
    """An order to roll a sailing check that, if it succeeds, begins a boarding."""

    POST = Post.BOARDING_PARTY

    target: int
    by_hand: bool = False  # the GM has seen them side by side on the table

    def label(self, fight: RedmoonFight) -> str:
        dc = log_number(fight.acting.spec.rules.boarding.dc)
        target = fight.vessels[self.target]
        return f"{'Storm' if target.can.stand_on_land else 'Board'} {target.name} (DC {dc})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        if reason := boarding_refusal(fight, self.target):
            return reason
        target, rules = fight.vessels[self.target], fight.acting.spec.rules.boarding
        if self.by_hand or is_placed_to_board(fight, fight.acting, target):
            return None
        gap = log_number(rules.widest_gap)
        if target.can.stand_on_land:
            return (
                f"To storm a fort, touch its shore within {log_number(rules.storm_reach)} ft of it."
            )
        return f"To board, be side by side within {gap} ft, on the same or opposite headings."

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        vessel.tried_boarding = True
        reveal(fight, vessel)
        purpose = "land" if target.can.stand_on_land else "board"
        if sailing_check(fight, vessel, purpose, vessel.spec.rules.boarding.dc):
            if target.can.move and not self.by_hand:
                _close_the_gap(fight, vessel, target)
            lock(fight, vessel, target)
            vessel.motion = target.motion = "still"


def is_placed_to_board(fight: RedmoonFight, vessel: RedmoonVessel, target: RedmoonVessel) -> bool:
    """Whether a ship lies alongside another or, for a fort, at its walls or its shore."""
    if not target.can.stand_on_land:
        return is_alongside(vessel, target)
    rules, feet = vessel.spec.rules.boarding, distance(vessel, target)
    if feet > rules.storm_reach:
        return False
    return feet <= rules.widest_gap or any(
        shore.touches(vessel, AHEAD[vessel.heading], piece, rules.widest_gap)
        for piece in land_under(fight, target)
    )


def _close_the_gap(fight: RedmoonFight, vessel: RedmoonVessel, target: RedmoonVessel) -> None:
    """Move a ship sideways to a plank's length from its target, as far as there is room."""
    abeam = bearing_from(vessel, target.x, target.y)[1]
    beams = (vessel.spec.beam + target.spec.beam) / 2
    if (feet := abs(abeam) - beams - vessel.spec.rules.boarding.gap) > 0:
        direction = AHEAD[(vessel.heading + (2 if abeam > 0 else -2)) % POINTS]
        feet = chain_allowance(
            fight,
            vessel,
            direction,
            clear_distance(fight, vessel, vessel.heading, direction, feet)[0],
            False,
        )
        vessel.x, vessel.y = vessel.x + direction[0] * feet, vessel.y + direction[1] * feet
