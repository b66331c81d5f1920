"""How a fleeing ship leaves the fight: by sailing far away, or by being let go."""

from dataclasses import dataclass

from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.play.orders import Order, enemy_refusal
from shipwright.battle.play.outcome import has_shot_at, nearest_gap, take_out
from shipwright.battle.play.sight import poor_visibility
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V


@dataclass(frozen=True)
class LetGo(Order[V]):
    """An order to give up the chase, so that a fleeing enemy escapes."""

    target: int

    def label(self, fight: Fight[V]) -> str:
        return f"Let {fight.vessels[self.target].name} go"

    def refusal(self, fight: Fight[V]) -> str | None:
        if reason := enemy_refusal(fight, self.target):
            return reason
        target = fight.vessels[self.target]
        if target.stance != "flee" and not target.turns_fleeing:
            return f"{target.name} is not fleeing."
        if target.is_held:
            return f"{target.name} is held by a creature."
        if target.locked_with is not None:
            return f"{target.name} is locked in a boarding."
        if is_goal_ship(fight, target):
            return f"{target.name} has a goal to meet, and will not leave."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        take_out(fight, fight.vessels[self.target], "escaped")


def fleeing_enemies(fight: Fight[V]) -> list[V]:
    """List the enemies that the acting ship may let go, however near they are."""
    enemies = fight.enemies(fight.acting)
    return [enemy for enemy in enemies if not LetGo[V](enemy.index).refusal(fight)]


def out_of_reach(fight: Fight[V]) -> list[V]:
    """List the acting ship's fleeing enemies that nobody can hit or catch.

    The computer lets these go. A person who runs a pursuer should be asked instead.
    """
    return [enemy for enemy in fleeing_enemies(fight) if _is_out_of_reach(fight, enemy)]


def pursuers_of(fight: Fight[V], vessel: V) -> list[V]:
    """List every enemy of a ship that is still in the fight, or is yet to arrive."""
    return [
        each
        for each in fight.vessels
        if each.side != vessel.side and each.out in (None, "not arrived")
    ]


def _is_out_of_reach(fight: Fight[V], vessel: V) -> bool:
    speed = fight.rules.captain.speed
    own_speed = speed(fight, vessel)
    # `gap` is from the start of the ship's last turn, and is 0 before its first.
    is_drawing_away = own_speed and 0 < vessel.gap <= nearest_gap(fight, vessel)
    return bool(is_drawing_away) and not any(
        speed(fight, enemy) > own_speed or _can_hit_this_turn(fight, enemy, vessel)
        for enemy in pursuers_of(fight, vessel)
    )


def _can_hit_this_turn(fight: Fight[V], vessel: V, target: V) -> bool:
    """Whether one move would bring a ship within range of the target, or alongside it."""
    distance = fight.rules.board.distance(vessel, target)
    closest = distance - round(fight.rules.captain.speed(fight, vessel))
    if closest <= 1:
        return True
    fog = poor_visibility(fight, vessel, target)
    if fog and 0 < fog.sight_range < closest:
        return False
    return any(has_shot_at(fight, vessel, target, each) for each in (closest, distance))


def count_turn_fleeing(fight: Fight[V], vessel: V) -> None:
    """Count a turn towards an escape, if the ship ends it far off and drawing away."""
    far_off = max(vessel.gap, fight.rules.board.escape_distance(vessel))
    is_fleeing = nearest_gap(fight, vessel) > far_off and not is_goal_ship(fight, vessel)
    vessel.turns_fleeing = vessel.turns_fleeing + 1 if is_fleeing else 0
    if vessel.turns_fleeing >= vessel.spec.battles.escape_turns:
        take_out(fight, vessel, "escaped")
