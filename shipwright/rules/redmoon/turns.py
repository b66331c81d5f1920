"""What Redmoon does at the start and end of a fight's turns."""

from shipwright.battle.play import creatures
from shipwright.rules.redmoon import board, damage
from shipwright.rules.redmoon.checks import D20, Check, crew_check, roll_d20
from shipwright.rules.redmoon.movement import move_without_order
from shipwright.rules.redmoon.vessel import FRONT, RedmoonFight, RedmoonVessel

finish_turn = move_without_order
reassess = damage.reassess


def prepare(fight: RedmoonFight) -> None:
    """Roll the wind's direction."""
    fight.wind = (fight.die(fight.vessels[0], "wind", board.POINTS) - 1) * board.DEGREES


def begin_turn(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    damage.burn(fight, vessel)
    creatures.begin_turn(fight, vessel)


def initiative(fight: RedmoonFight, vessel: RedmoonVessel) -> Check:
    terms = ((vessel.spec.sailing, "sailing" if vessel.can.sail else "initiative"),)
    return Check(fight.roll(vessel, "initiative", 1, D20, None, "sailing", terms)[0], terms)


def boarding_check(fight: RedmoonFight, vessel: RedmoonVessel) -> Check:
    dc = vessel.spec.rules.boarding.fight_dc
    terms = ((vessel.spec.boarding, "command"), *vessel.crew_penalties)
    return roll_d20(fight, vessel, "boarding_fight", terms, dc, "boarding")


def fight_off(fight: RedmoonFight, vessel: RedmoonVessel, creature: RedmoonVessel) -> bool:
    """Roll a crew check against a creature and, if it succeeds, the crew's damage."""
    rules = vessel.spec.rules.creatures
    fight.log("fight_off", vessel, creature)
    if not crew_check(fight, vessel, "fight_off", rules.fight_off_dc):
        return False
    dice = rules.blow.times(creatures.blow_count(vessel))
    amount = fight.total(vessel, "blows", dice)
    fight.log("roll.damage", vessel, dice=dice, amount=amount)
    damage.hit_part(fight, creature, FRONT, amount)
    return True


def anchor(vessel: RedmoonVessel) -> None:
    """Put a ship at anchor. It can row away at once, but its sails must be readied."""
    vessel.motion, vessel.sails_round = "still", None


def hull_left(vessel: RedmoonVessel) -> int:
    return sum(map(vessel.av_left, vessel.spec.sections))


def can_move(vessel: RedmoonVessel) -> bool:
    return vessel.best_speed > 0


def can_close_with(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    return vessel.best_speed > 0 or (vessel.can.board and board.is_alongside(vessel, enemy))
