"""What Redmoon does at the start and end of a fight's turns."""

from shipwright.rules.redmoon import board, damage
from shipwright.rules.redmoon.checks import D20, Check, crew_terms
from shipwright.rules.redmoon.movement import keep_way
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

begin_turn = damage.burn
finish_turn = keep_way
reassess = damage.reassess


def prepare(fight: RedmoonFight) -> None:
    fight.wind = (fight.die(fight.vessels[0], "wind", board.POINTS) - 1) * board.DEGREES


def initiative(fight: RedmoonFight, vessel: RedmoonVessel) -> Check:
    return Check(fight.die(vessel, "initiative", D20), ((vessel.spec.sailing, "sailing"),))


def boarding_check(fight: RedmoonFight, vessel: RedmoonVessel) -> Check:
    dc = vessel.spec.rules.boarding.fight_dc
    return Check(fight.die(vessel, "boarding fight", D20), crew_terms(vessel), dc)


def can_close_with(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    return vessel.best_speed > 0 or board.is_alongside(vessel, enemy)
