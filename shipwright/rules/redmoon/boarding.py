"""Laying a plank across."""

from dataclasses import dataclass

from shipwright.battle.boarding import boarding_refusal, lock
from shipwright.battle.facts import shown
from shipwright.battle.orders import Order
from shipwright.battle.outcome import reveal
from shipwright.design.ids import Post
from shipwright.rules.redmoon.board import AHEAD, POINTS, bearing_from, is_alongside, sea_room
from shipwright.rules.redmoon.chains import slack
from shipwright.rules.redmoon.checks import sailing_check
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel


@dataclass(frozen=True)
class Board(Order[RedmoonVessel]):
    POST = Post.BOARDING_PARTY

    target: int
    by_hand: bool = False  # the GM has seen them side by side on the table

    def label(self, fight: RedmoonFight) -> str:
        dc = shown(fight.acting.spec.rules.boarding.dc)
        return f"Board {fight.vessels[self.target].name} (DC {dc})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        if reason := boarding_refusal(fight, self.target):
            return reason
        if self.by_hand or is_alongside(fight.acting, fight.vessels[self.target]):
            return None
        gap = fight.acting.spec.rules.boarding.widest_gap
        return (
            f"To board, lie side by side within {shown(gap)} ft, on the same or opposite headings."
        )

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        vessel.tried_boarding = True
        reveal(fight, vessel)
        if sailing_check(fight, vessel, "board", vessel.spec.rules.boarding.dc):
            if not self.by_hand:
                _close_the_gap(fight, vessel, target)
            lock(fight, vessel, target)
            vessel.way = target.way = "still"


def _close_the_gap(fight: RedmoonFight, vessel: RedmoonVessel, target: RedmoonVessel) -> None:
    """Edge her in to a plank's length, as far as there is room."""
    abeam = bearing_from(vessel, target.x, target.y)[1]
    beams = (vessel.spec.beam + target.spec.beam) / 2
    if (feet := abs(abeam) - beams - vessel.spec.rules.boarding.gap) > 0:
        way = AHEAD[(vessel.heading + (2 if abeam > 0 else -2)) % POINTS]
        feet = slack(
            fight, vessel, way, sea_room(fight, vessel, vessel.heading, way, feet)[0], False
        )
        vessel.x, vessel.y = vessel.x + way[0] * feet, vessel.y + way[1] * feet
