"""A ballista's chain: two ships that cannot part, until someone cuts it."""

import math
from dataclasses import dataclass

from shipwright.battle.display import Point
from shipwright.battle.play.orders import Order
from shipwright.design.ids import Post
from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.checks import crew_check
from shipwright.rules.redmoon.record import Chain
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel


def fasten(fight: RedmoonFight, vessel: RedmoonVessel, target: RedmoonVessel) -> None:
    """Chain two ships together at their present distance, in place of any older chain."""
    length = math.ceil(math.hypot(vessel.x - target.x, vessel.y - target.y) - board.TOUCH)
    unchain(vessel, target)
    vessel.chains += (Chain(target.index, length),)
    target.chains += (Chain(vessel.index, length),)
    fight.log("chain", vessel, target)


def unchain(vessel: RedmoonVessel, other: RedmoonVessel) -> None:
    """Remove the chain between two ships."""
    vessel.chains = tuple(chain for chain in vessel.chains if chain.ship != other.index)
    other.chains = tuple(chain for chain in other.chains if chain.ship != vessel.index)


def chained_to(fight: RedmoonFight, vessel: RedmoonVessel) -> list[tuple[RedmoonVessel, int]]:
    """List the ships in play that a ship is chained to, each with its chain's length."""
    ends = ((fight.vessels[chain.ship], chain.length) for chain in vessel.chains)
    return [(other, length) for other, length in ends if not other.out]


def can_tow(vessel: RedmoonVessel, other: RedmoonVessel) -> bool:
    """Return whether a ship is large enough to drag another, which must not be in a boarding."""
    ours, theirs = vessel.spec, other.spec
    is_larger = (len(ours.sections), ours.length) > (len(theirs.sections), theirs.length)
    return is_larger and other.locked_with is None


def chain_allowance(
    fight: RedmoonFight, vessel: RedmoonVessel, direction: Point, feet: float, towing: bool
) -> float:
    """Return how many of these feet a ship's chains let it go in a direction.

    If it is `towing`, chains to smaller ships do not hold it back.
    """
    for other, length in chained_to(fight, vessel):
        if not (towing and can_tow(vessel, other)):
            east, south = vessel.x - other.x, vessel.y - other.y
            outward = east * direction[0] + south * direction[1]
            spare = max(0.0, length**2 - east**2 - south**2)
            feet = min(feet, math.sqrt(outward**2 + spare) - outward)
    return feet


def tow(fight: RedmoonFight, vessel: RedmoonVessel) -> list[tuple[RedmoonVessel, int]] | None:
    """Drag the smaller chained ships after a ship, and return how far each went.

    If one of them is stuck, none moves and the result is None.
    """
    dragged: list[tuple[RedmoonVessel, float, float, int]] = []
    for other, length in chained_to(fight, vessel):
        apart = math.hypot(vessel.x - other.x, vessel.y - other.y)
        if (feet := apart - length) <= board.TOUCH or not can_tow(vessel, other):
            continue
        direction = (vessel.x - other.x) / apart, (vessel.y - other.y) / apart
        room = board.clear_distance(fight, other, other.heading, direction, feet)[0]
        if chain_allowance(fight, other, direction, room, towing=False) < feet - board.TOUCH:
            for each, x, y, _ in dragged:
                each.x, each.y = x, y
            return None
        dragged.append((other, other.x, other.y, round(feet)))
        other.x, other.y = other.x + direction[0] * feet, other.y + direction[1] * feet
    return [(other, feet) for other, _, _, feet in dragged]


@dataclass(frozen=True)
class CutChain(Order[RedmoonVessel]):
    """An order for the crew to try to cut a chain, as its job for the turn."""

    POST = Post.DAMAGE_CONTROL

    other: int

    def label(self, fight: RedmoonFight) -> str:
        return f"Cut the chain to {fight.vessels[self.other].name}"

    def refusal(self, fight: RedmoonFight) -> str | None:
        vessel = fight.acting
        if all(other.index != self.other for other, _ in chained_to(fight, vessel)):
            return f"{vessel.name} is not chained to that ship."
        return vessel.work_refusal()

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.acting
        vessel.worked = True
        dc = vessel.spec.rules.gunnery.cut_chain_dc
        if crew_check(fight, vessel, "cut_chain", dc):
            unchain(vessel, fight.vessels[self.other])
