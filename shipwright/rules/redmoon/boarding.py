"""Laying a plank across."""

from dataclasses import dataclass

from shipwright.battle.boarding import boarding_refusal, lock
from shipwright.battle.events import shown
from shipwright.battle.orders import Order
from shipwright.rules.redmoon.board import is_alongside
from shipwright.rules.redmoon.checks import check, sailing_terms
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel


@dataclass(frozen=True)
class Board(Order[RedmoonVessel]):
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
        gap = fight.acting.spec.rules.boarding.gap
        return f"To board, lie side by side within {gap} ft, on the same or opposite headings."

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        vessel.tried_boarding = True
        dc = vessel.spec.rules.boarding.dc
        if check(fight, vessel, "lay a plank across", sailing_terms(vessel), dc):
            lock(fight, vessel, target)
            vessel.way = target.way = "still"
