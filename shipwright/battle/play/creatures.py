"""What creatures add to a fight under any rule set: diving, gripping, and being driven off."""

from collections.abc import Iterator
from dataclasses import dataclass

from shipwright.battle.display import Status
from shipwright.battle.play.orders import Order, enemy_refusal
from shipwright.battle.play.outcome import lose_hands, release_grip, reveal, take_out
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import V, Vessel
from shipwright.core.arithmetic import divided_up, percent_up


def begin_turn(fight: Fight[V], vessel: V) -> None:
    """Bring up a creature that has dived, and send away one that is hurt enough."""
    if vessel.submerged:
        vessel.submerged = vessel.hidden = False
        fight.log("surfaced", vessel)
    leaves_at = vessel.driven_off_at
    if leaves_at and not vessel.reprieved and fight.rules.turns.hull_left(vessel) <= leaves_at:
        take_out(fight, vessel, "driven off")


def apply_trait(fight: Fight[V], vessel: V, gun: Gun, target: V, is_hit: bool) -> None:
    """Apply an attack's trait, once the rule set has dealt its damage."""
    spec = vessel.spec
    if gun.trait == "breathes-fire":
        vessel.ready_round[gun.index] = fight.round + spec.battles.creatures.recharge_rounds
    elif not is_hit or target.out:
        return
    elif gun.trait == "snatches" and target.crew and spec.snatches:
        fight.log("snatch", vessel, target)
        lose_hands(fight, target, spec.snatches, killed=True)
    elif gun.trait == "grips" and target.can.move and vessel.grip is None and target.grip is None:
        vessel.grip, target.grip, target.is_held = target.index, vessel.index, True
        limit = percent_up(spec.health, spec.battles.creatures.grip_percent)
        vessel.lets_go_at = max(0, fight.rules.turns.hull_left(vessel) - limit)
        fight.log("grip", vessel, target)


def release_if_hurt(fight: Fight[V], vessel: V) -> None:
    """Make a creature let go, if it has been hurt enough since it took hold."""
    if vessel.is_holding and fight.rules.turns.hull_left(vessel) <= vessel.lets_go_at:
        _let_go(fight, vessel)


def _let_go(fight: Fight[V], vessel: V) -> None:
    assert vessel.grip is not None
    fight.log("grip.end", vessel, fight.vessels[vessel.grip])
    release_grip(fight, vessel)


def blow_count(vessel: Vessel) -> int:
    """Return how many blows a crew lands when it succeeds in fighting a creature off."""
    rules = vessel.spec.battles.creatures
    return min(divided_up(vessel.strength, rules.hands_per_blow), rules.most_blows)


@dataclass(frozen=True)
class Dive(Order[V]):
    """An order to go under water until the next turn. The creature can move, but not attack."""

    def label(self, fight: Fight[V]) -> str:
        return "Dive"

    def refusal(self, fight: Fight[V]) -> str | None:
        vessel = fight.acting
        if not vessel.can.dive:
            return f"{vessel.name} cannot dive."
        if fight.round < vessel.dive_round:
            return f"{vessel.name} can dive again in round {vessel.dive_round}."
        if vessel.attacked:
            return f"{vessel.name} has attacked this turn."
        return (
            None if vessel.grip is None else f"{vessel.name} cannot dive while it holds or is held."
        )

    def carry_out(self, fight: Fight[V]) -> None:
        vessel = fight.acting
        fight.log("dive", vessel)
        vessel.submerged = vessel.hidden = True
        vessel.dive_round = fight.round + 2


@dataclass(frozen=True)
class ReleaseGrip(Order[V]):
    """An order for a creature to let go of what it holds."""

    def label(self, fight: Fight[V]) -> str:
        return "Let go"

    def refusal(self, fight: Fight[V]) -> str | None:
        return None if fight.acting.is_holding else f"{fight.acting.name} holds nothing."

    def carry_out(self, fight: Fight[V]) -> None:
        _let_go(fight, fight.acting)


@dataclass(frozen=True)
class FightOff(Order[V]):
    """An order for the crew to attack a creature by hand. A success also frees the ship."""

    target: int
    by_hand: bool = False  # the GM has seen on the table that it is near enough

    def label(self, fight: Fight[V]) -> str:
        verb = "Break free from" if fight.acting.grip == self.target else "Fight off"
        return f"{verb} {fight.vessels[self.target].name}"

    def refusal(self, fight: Fight[V]) -> str | None:
        if reason := enemy_refusal(fight, self.target):
            return reason
        vessel, target = fight.acting, fight.vessels[self.target]
        if target.can.carry_crew or not vessel.can.carry_crew:
            return "Only a crew can do that, and only to a creature."
        is_near = fight.rules.board.distance(vessel, target) <= vessel.spec.hand_reach
        if not (self.by_hand or is_near or vessel.grip == self.target):
            reach = fight.rules.view.BOARD.length(vessel.spec.hand_reach)
            return f"The crew can fight off only a creature within {reach}."
        return vessel.work_refusal()

    def carry_out(self, fight: Fight[V]) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        vessel.worked = True
        reveal(fight, vessel)
        if fight.rules.turns.fight_off(fight, vessel, target) and vessel.grip == self.target:
            _let_go(fight, target)


def creature_actions(fight: Fight[V], by_hand: bool) -> Iterator[Order[V]]:
    """List the acting combatant's orders as a creature, or against one."""
    vessel = fight.acting
    if vessel.can.dive:
        yield Dive()
    if vessel.is_holding:
        yield ReleaseGrip()
    if vessel.can.carry_crew:
        creatures = (each for each in fight.enemies(vessel) if not each.can.carry_crew)
        yield from (FightOff[V](each.index, by_hand) for each in creatures)


def creature_statuses(fight: Fight[V], vessel: V) -> Iterator[Status]:
    """List the lines of a card about grips, diving and when a creature flees."""
    if vessel.grip is not None:
        other = fight.vessels[vessel.grip].name
        if vessel.is_held:
            yield Status("Held", f"by {other}", "Cannot move until it breaks free", is_bad=True)
        else:
            yield Status("Holding", other, f"Lets go at {vessel.lets_go_at} health")
    if vessel.submerged:
        yield Status("Dived", "until its next turn")
    if vessel.driven_off_at:
        yield Status("Flees at", f"{vessel.driven_off_at} health", "Checked as its turn begins")
