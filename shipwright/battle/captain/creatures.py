"""Decide when a creature dives or lets go, and when a crew fights one off."""

from shipwright.battle.captain.threats import by_distance
from shipwright.battle.play.creatures import Dive, FightOff, ReleaseGrip
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import has_shot_at
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V


def before_moving(fight: Fight[V], vessel: V) -> Order[V] | None:
    """Let go in order to flee, and dive in a turn that will bring no enemy within reach."""
    if vessel.is_holding and vessel.stance == "flee":
        return ReleaseGrip()
    if not vessel.can.dive or vessel.moved or vessel.hidden or Dive[V]().refusal(fight):
        return None
    one_move = int(fight.rules.captain.speed(fight, vessel))
    for enemy in fight.enemies(vessel):
        closest = max(1, fight.rules.board.distance(vessel, enemy) - one_move)
        if has_shot_at(fight, vessel, enemy, closest):
            return None
    return Dive()


def fight_off(fight: Fight[V], vessel: V) -> FightOff[V] | None:
    """Set the crew on the creature that holds its ship, or else on the nearest in reach."""
    if vessel.worked or all(each.can.carry_crew for each in fight.vessels):
        return None
    enemies = sorted(by_distance(fight, vessel), key=lambda each: each.index != vessel.grip)
    orders = (FightOff[V](enemy.index) for enemy in enemies)
    return next((order for order in orders if not order.refusal(fight)), None)
