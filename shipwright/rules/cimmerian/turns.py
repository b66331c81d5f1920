"""What Cimmerian does at the start and end of a fight's turns."""

from typing import NamedTuple

from shipwright.battle.log.facts import fact, term_text
from shipwright.battle.play import creatures
from shipwright.rules.cimmerian import board, boarding
from shipwright.rules.cimmerian.damage import apply_box_effects
from shipwright.rules.cimmerian.damage_control import burn_and_flood
from shipwright.rules.cimmerian.mishaps import take_hit
from shipwright.rules.cimmerian.pools import D10, Pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel


@fact("initiative")
class Initiative(NamedTuple):
    """An initiative roll: a d10 plus the piloting pool."""

    die: int
    piloting: int
    success: bool = True

    @property
    def total(self) -> int:
        return self.die + self.piloting

    def __str__(self) -> str:
        return f"d10 {self.die}{term_text(self.piloting, 'piloting')} = {self.total}"


def prepare(fight: CimmerianFight) -> None:
    """Do nothing, as there is no wind to draw."""


def initiative(fight: CimmerianFight, vessel: CimmerianVessel) -> Initiative:
    label = "piloting" if vessel.can.sail else "initiative"
    terms = ((vessel.spec.piloting, label),)
    [die] = fight.roll(vessel, "initiative", 1, D10, None, "piloting_pool", terms)
    return Initiative(die, vessel.spec.piloting)


def begin_turn(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """Begin a creature's turn. Fire and flood wait for the end of a turn."""
    creatures.begin_turn(fight, vessel)


def finish_turn(fight: CimmerianFight, vessel: CimmerianVessel, by_hand: bool) -> None:
    """End a ship's boost and maneuver, and deal the damage of fire and leaks."""
    vessel.clear_turn()
    if vessel.burning or vessel.leaks:
        level = vessel.level
        burn_and_flood(fight, vessel)
        if vessel.level != level:
            boarding.drop_parted_lines(fight)


def reassess(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    apply_box_effects(fight, vessel)
    if vessel.lines_to is not None or any(each.lines_to == vessel.index for each in fight.vessels):
        boarding.drop_parted_lines(fight)


def boarding_check(fight: CimmerianFight, vessel: CimmerianVessel) -> Pool:
    difficulty = vessel.spec.rules.boarding.fight_difficulty
    return boarding.roll_melee(fight, vessel, "boarding_fight", difficulty)


def fight_off(fight: CimmerianFight, vessel: CimmerianVessel, creature: CimmerianVessel) -> bool:
    """Roll a crew's melee pool against a creature and, if it succeeds, deal its damage."""
    rules = vessel.spec.rules.creatures
    fight.log("fight_off", vessel, creature)
    pool = boarding.roll_melee(fight, vessel, "fight_off", rules.fight_off_difficulty)
    fight.log("check.fight_off", vessel, throw=pool, success=pool.success)
    if pool.success:
        take_hit(fight, creature, rules.blow * creatures.blow_count(vessel), piercing=True)
    return pool.success


def anchor(vessel: CimmerianVessel) -> None:
    vessel.anchored = True


def hull_left(vessel: CimmerianVessel) -> int:
    return max(0, vessel.spec.health - vessel.filled)


def can_move(vessel: CimmerianVessel) -> bool:
    return vessel.gun_hands >= 0 and vessel.movement > 0


def can_close_with(vessel: CimmerianVessel, enemy: CimmerianVessel) -> bool:
    can_board = vessel.can.board and board.touches(vessel, enemy)
    return vessel.gun_hands >= 0 and (vessel.movement > 0 or can_board)
