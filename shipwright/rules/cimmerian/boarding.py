"""Grappling lines, and hauling two ships together."""

from dataclasses import dataclass

from shipwright.battle.boarding import boarding_refusal, lock
from shipwright.battle.orders import Order
from shipwright.rules.cimmerian.board import touches
from shipwright.rules.cimmerian.pools import roll_pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel


@dataclass(frozen=True)
class Grapple(Order[CimmerianVessel]):
    target: int
    by_hand: bool = False  # the GM has seen them touch on the table

    def label(self, fight: CimmerianFight) -> str:
        return f"Grapple and board {fight.vessels[self.target].name}"

    def refusal(self, fight: CimmerianFight) -> str | None:
        if reason := boarding_refusal(fight, self.target):
            return reason
        vessel = fight.acting
        if not (self.by_hand or touches(vessel, fight.vessels[self.target])):
            return "To board, be in a touching hex on the same level."
        if not vessel.maneuvers and vessel.lines_to != self.target:
            return "Boarding starts with a successful combat maneuver."
        return None if vessel.free_hands else f"{vessel.name} has no free hands."

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        rules, melee = vessel.spec.rules.boarding, vessel.spec.melee
        vessel.tried_boarding = True
        lines = vessel.lines if vessel.lines_to == target.index else 0
        for _ in range(min(vessel.free_hands, rules.throwers) if lines < rules.lines else 0):
            pool = roll_pool(fight, vessel, "grappling line", melee, rules.throw_difficulty)
            lines += pool.success
            wording = "A hand throws a line: {throw}. Lines fast: {lines}."
            fight.log("check", wording, vessel, target, throw=pool, lines=lines)
        _set_lines(vessel, target, lines)
        if lines >= rules.lines:
            pool = roll_pool(fight, vessel, "hauling together", melee, rules.lock_difficulty)
            fight.log("check", "{ship}'s people haul: {throw}.", vessel, target, throw=pool)
            if pool.success:
                _set_lines(vessel, target, 0)
                lock(fight, vessel, target)


def _set_lines(vessel: CimmerianVessel, target: CimmerianVessel, lines: int) -> None:
    vessel.lines, vessel.lines_to = lines, target.index if lines else None


def cut_lines(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """It costs her nothing, so she always does."""
    cut_so_far = 0
    for other in fight.vessels:
        if other.lines_to == vessel.index:
            cuts = vessel.free_hands * vessel.spec.rules.boarding.cuts_per_hand
            if cut := min(other.lines, cuts - cut_so_far):
                cut_so_far += cut
                _set_lines(other, vessel, other.lines - cut)
                wording = "{ship} cuts {cut} of {target}'s lines, leaving {left}."
                fight.log("lines", wording, vessel, other, cut=cut, left=other.lines)


def drop_parted_lines(fight: CimmerianFight) -> None:
    for vessel in fight.vessels:
        if vessel.lines_to is not None:
            target = fight.vessels[vessel.lines_to]
            if vessel.out or target.out or not touches(vessel, target):
                _set_lines(vessel, target, 0)
                fight.log("lines", "{ship}'s lines to {target} drop.", vessel, target)
