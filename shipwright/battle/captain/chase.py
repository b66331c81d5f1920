"""When the computer gives up chasing a fleeing ship."""

from collections.abc import Collection

from shipwright.battle.play.escape import LetGo, fleeing_enemies, out_of_reach, pursuers_of
from shipwright.battle.play.sight import poor_visibility
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V

SHORTEST_CHASE = 8  # rounds of the fight, before it gives up on a ship that could still be hit
CLOSING_ROUNDS = 15  # that it will spend on getting back into useful range
USEFUL_FIRE = 0.2  # of a ship's best firepower


def end_chase(fight: Fight[V], by_people: Collection[int]) -> LetGo[V] | None:
    """Let a fleeing enemy go, if it is out of reach or no pursuer would gain by going on."""
    if not any(each.stance == "flee" for each in fight.vessels):
        return None
    for enemy in fleeing_enemies(fight):
        pursuers = pursuers_of(fight, enemy)
        if fight.turn not in by_people and any(each.index in by_people for each in pursuers):
            continue
        if enemy in out_of_reach(fight) or (
            fight.round > SHORTEST_CHASE
            and not any(_is_worth_chasing(fight, each, enemy) for each in pursuers)
        ):
            return LetGo(enemy.index)
    return None


def _is_worth_chasing(fight: Fight[V], vessel: V, enemy: V) -> bool:
    tactics = fight.rules.captain
    if vessel.out or vessel.hidden or not (enemy_speed := tactics.speed(fight, enemy)):
        return True
    distance = fight.rules.board.distance(vessel, enemy)
    gain = max(0, tactics.speed(fight, vessel) - enemy_speed)
    closest = round(distance - CLOSING_ROUNDS * gain)
    if closest <= 1:
        return True
    fog = poor_visibility(fight, vessel, enemy)
    if fog and 0 < fog.sight_range < closest:
        return False
    useful = USEFUL_FIRE * tactics.firepower(vessel, enemy)
    return any(tactics.firepower(vessel, enemy, each) > useful for each in (distance, closest))
