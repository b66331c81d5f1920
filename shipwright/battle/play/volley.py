"""Firing: who may fire what. The rule set says what bears and what a shot does."""

from dataclasses import dataclass

from shipwright.battle.display import attack_words
from shipwright.battle.play.creatures import apply_trait
from shipwright.battle.play.orders import Order, enemy_refusal
from shipwright.battle.play.outcome import credit_harm, reveal
from shipwright.battle.play.sight import poor_visibility, sight_refusal
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import V
from shipwright.core.words import counted


@dataclass(frozen=True)
class Volley(Order[V]):
    """An order to fire some of the acting ship's weapons at one target."""

    target: int
    shots: tuple[Shot, ...]
    distance: int | None = None  # given by hand, when the GM has measured and judged the arcs

    def label(self, fight: Fight[V]) -> str:
        target = fight.vessels[self.target].name
        if not fight.acting.can.carry_crew:
            return f"Attack {target}"
        return f"Fire {counted(len(self.shots), 'weapon')} at {target}"

    def refusal(self, fight: Fight[V]) -> str | None:
        if reason := enemy_refusal(fight, self.target) or self._supply_refusal(fight.acting):
            return reason
        vessel, target = fight.acting, fight.vessels[self.target]
        distance = range_to(fight, target, self.distance)
        if distance < 0:
            return "A range cannot be negative."
        if reason := sight_refusal(fight, vessel, target, distance, self.distance is not None):
            return f"{vessel.name} cannot {attack_words(vessel).fire}: {reason}."
        for shot in self.shots:
            gun = vessel.spec.guns[shot.gun]
            reason = gun_refusal(fight, gun, target, self.distance is not None)
            if reason := reason or shot_refusal(fight, shot, target, distance):
                return f"The {gun.name} cannot {attack_words(vessel).fire}: {reason}."
        return None

    def _supply_refusal(self, vessel: V) -> str | None:
        guns, hands = vessel.spec.guns, vessel.hands_used
        if not self.shots:
            return f"No {attack_words(vessel).weapon} is chosen."
        if len({shot.gun for shot in self.shots}) < len(self.shots):
            return "A weapon fires only once in a volley."
        needed: dict[str, int] = {}
        for shot in self.shots:
            if not 0 <= shot.gun < len(guns):
                return f"{vessel.name} has no such weapon."
            gun = guns[shot.gun]
            if not (load := gun.loads.get(shot.ammo)):
                return f"{vessel.name} has no such ammunition for the {gun.name}."
            needed[load.key] = needed.get(load.key, 0) + 1
            if needed[load.key] > (left := vessel.shots_left(load)):
                return f"{vessel.name} has {counted(left, 'shot')} of {load.name} left."
            hands += gun.hands
        if hands > vessel.gun_hands:
            free = max(0, vessel.gun_hands)
            wanted = counted(hands, "hand")
            return f"That takes {wanted} this turn; only {free} can be spared from steering."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        with credit_harm(vessel, target):
            self._fire(fight, vessel, target)

    def _fire(self, fight: Fight[V], vessel: V, target: V) -> None:
        gunnery, distance = fight.rules.gunnery, range_to(fight, target, self.distance)
        fog = poor_visibility(fight, vessel, target, self.distance is not None)
        reveal(fight, vessel)
        held = 0
        for shot in self.shots:
            is_first = shot is self.shots[0]
            if not is_first and (
                target.out or gunnery.shot_refusal(vessel, shot, target, distance)
            ):
                held += 1  # what they were aiming at is gone
                continue
            gun = vessel.spec.guns[shot.gun]
            if vessel.can.carry_crew:
                key = gun.loads[shot.ammo].key
                vessel.spent[key] = vessel.spent.get(key, 0) + 1
            vessel.hands_used += gun.hands
            vessel.attacked = True
            is_hit = gunnery.fire(fight, vessel, shot, target, distance, fog)
            if gun.trait:
                apply_trait(fight, vessel, gun, target, is_hit)
        if held:
            fight.log("held_fire", vessel, weapons=held)


def range_to(fight: Fight[V], target: V, by_hand: int | None) -> int:
    """Return the acting ship's range to a target: the one measured by hand, if it is given."""
    return fight.rules.board.distance(fight.acting, target) if by_hand is None else by_hand


def gun_refusal(fight: Fight[V], gun: Gun, target: V, by_hand: bool) -> str | None:
    """Say why the acting ship cannot fire a weapon at the target with any ammunition."""
    vessel = fight.acting
    if vessel.submerged:
        return "it has dived"
    if broken := vessel.broken(gun):
        return broken
    if (ready := vessel.ready_round.get(gun.index, 0)) > fight.round:
        return f"not ready until round {ready}"
    if vessel.hands_used + gun.hands > vessel.gun_hands:
        return "too few hands"
    return fight.rules.gunnery.bearing_refusal(vessel, gun, target, by_hand)


def shot_refusal(fight: Fight[V], shot: Shot, target: V, distance: int) -> str | None:
    """Say why a weapon that is ready cannot fire this shot."""
    vessel, gunnery = fight.acting, fight.rules.gunnery
    gun = vessel.spec.guns[shot.gun]
    if shot.aim not in target.spec.allowed_aims(gunnery.aims(gun, gun.loads[shot.ammo])):
        return "it cannot aim at that"
    if shot.declared and shot.declared not in gunnery.declarations(target):
        return "that cannot be declared"
    return gunnery.shot_refusal(vessel, shot, target, distance)
