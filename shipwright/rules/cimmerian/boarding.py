"""Grappling lines, and hauling two ships together."""

from dataclasses import dataclass

from shipwright.battle.log.facts import log_number
from shipwright.battle.play.boarding import boarding_refusal, land_under, lock
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import reveal
from shipwright.design.ids import Post
from shipwright.rules.cimmerian.board import AHEAD, centre, hexes, touches
from shipwright.rules.cimmerian.maneuvers import roll_piloting, turn_at_random
from shipwright.rules.cimmerian.pools import Pool, roll_pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel


@dataclass(frozen=True)
class Grapple(Order[CimmerianVessel]):
    """An order to maneuver alongside, throw lines, and haul on those that the enemy leaves."""

    POST = Post.BOARDING_PARTY

    target: int
    by_hand: bool = False  # the GM has seen them touch on the table

    def label(self, fight: CimmerianFight) -> str:
        target = fight.vessels[self.target]
        return f"{'Storm' if target.can.stand_on_land else 'Grapple and board'} {target.name}"

    def refusal(self, fight: CimmerianFight) -> str | None:
        if reason := boarding_refusal(fight, self.target):
            return reason
        vessel, target = fight.acting, fight.vessels[self.target]
        if not (self.by_hand or is_placed_to_board(fight, vessel, target)):
            if target.can.stand_on_land:
                reach = log_number(vessel.spec.rules.boarding.storm_reach)
                return f"To storm a fort, come down and touch its shore within {reach} hexes of it."
            return "To board, be in a touching hex on the same level."
        has_too_few_to_steer = vessel.gun_hands < 0  # what is left once the helm has its hands
        if vessel.lines_to != self.target and (vessel.anchored or has_too_few_to_steer):
            return f"Boarding starts with a combat maneuver, which {vessel.name} cannot make."
        return None if vessel.free_hands else f"{vessel.name} has no free hands."

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        vessel.tried_boarding = True
        reveal(fight, vessel)
        if vessel.lines_to != target.index and not _come_alongside(fight, vessel, target):
            return
        if target.can.stand_on_land:  # a landing party needs no lines
            lock(fight, vessel, target)
            return
        _throw_lines(fight, vessel, target)
        _cut_lines(fight, target, vessel)
        rules = vessel.spec.rules.boarding
        if vessel.lines >= rules.lines:
            pool = roll_melee(fight, vessel, "haul", rules.lock_difficulty)
            fight.log("check.haul", vessel, target, throw=pool, success=pool.success)
            if pool.success:
                _set_lines(vessel, target, 0)
                lock(fight, vessel, target)


def is_placed_to_board(
    fight: CimmerianFight, vessel: CimmerianVessel, target: CimmerianVessel
) -> bool:
    """Whether a ship touches another or, for a fort, lies low beside its walls or shore."""
    if not target.can.stand_on_land:
        return touches(vessel, target)
    apart = hexes(vessel.q - target.q, vessel.r - target.r)
    if vessel.level > vessel.spec.lowest or apart > vessel.spec.rules.boarding.storm_reach:
        return False
    beside = [centre(vessel.q + q, vessel.r + r) for q, r in AHEAD]
    return apart <= 1 or any(
        piece.contains(place) for piece in land_under(fight, target) for place in beside
    )


def roll_melee(
    fight: CimmerianFight, vessel: CimmerianVessel, purpose: str, difficulty: int
) -> Pool:
    spec = vessel.spec
    return roll_pool(
        fight, vessel, purpose, spec.melee, difficulty, "melee_pool", None, spec.weather_difficulty
    )


def _come_alongside(
    fight: CimmerianFight, vessel: CimmerianVessel, target: CimmerianVessel
) -> bool:
    _set_lines(vessel, target, 0)
    pool = roll_piloting(fight, vessel, "boarding_maneuver")
    fight.log("check.alongside", vessel, target, throw=pool, success=pool.success)
    if pool.botch:
        vessel.botch_cost += vessel.spec.rules.movement.botch_cost
        turn_at_random(fight, vessel)
    return pool.success


def _throw_lines(fight: CimmerianFight, vessel: CimmerianVessel, target: CimmerianVessel) -> None:
    rules, hands = vessel.spec.rules.boarding, vessel.free_hands
    pool = roll_melee(fight, vessel, "lines", rules.throw_difficulty)
    _set_lines(vessel, target, vessel.lines + rules.lines_thrown(hands, pool.total))
    facts = {"throw": pool, "success": pool.success, "hands": hands, "lines": vessel.lines}
    fight.log("check.lines", vessel, target, **facts)


def _cut_lines(fight: CimmerianFight, vessel: CimmerianVessel, boarder: CimmerianVessel) -> None:
    """Cut a boarder's lines. It costs nothing, so the defender always does so at once."""
    cuts = vessel.free_hands * vessel.spec.rules.boarding.cuts_per_hand - vessel.lines_cut
    if (cut := min(boarder.lines, cuts)) > 0:
        vessel.lines_cut += cut
        _set_lines(boarder, vessel, boarder.lines - cut)
        fight.log("lines.cut", vessel, boarder, cut=cut, left=boarder.lines)


def _set_lines(vessel: CimmerianVessel, target: CimmerianVessel, lines: int) -> None:
    vessel.lines, vessel.lines_to = lines, target.index if lines else None


def drop_parted_lines(fight: CimmerianFight) -> None:
    """Remove the grappling lines between ships that no longer touch."""
    for vessel in fight.vessels:
        if vessel.lines_to is not None:
            target = fight.vessels[vessel.lines_to]
            if vessel.out or target.out or not touches(vessel, target):
                _set_lines(vessel, target, 0)
                fight.log("lines.drop", vessel, target)
