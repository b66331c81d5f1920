"""Each character's one action a round: help, a lookout, a demand, or an attack of their own.

Whether an action is legal never depends on a secret, so a side can be shown the list.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar

from shipwright.battle.characters.stations import name_of
from shipwright.battle.play.modifiers import roller_of
from shipwright.battle.play.morale import breaking_cause, loyalty_of
from shipwright.battle.play.orders import Order, enemy_refusal
from shipwright.battle.play.outcome import credit_harm, reveal
from shipwright.battle.play.roll_text import kind_text
from shipwright.battle.play.sight import found_by_lookout, poor_visibility, sight_refusal
from shipwright.battle.rule_set import ATTACK, CREW, HULL, RollResult
from shipwright.battle.state.dice import Roll, RollNeeded, ScriptedDice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import HELP, Modifier
from shipwright.battle.state.spec import OwnAttack, own_roll
from shipwright.battle.state.vessel import V
from shipwright.core.words import counted, listed, sentence
from shipwright.design.evaluation.character_actions import (
    Action,
    action_difficulty,
    action_name,
    action_result,
    action_roll,
    action_rules,
    action_skill,
    allowed_actions,
)

TARGETS_LISTED = 3  # the nearest, for each attack and for a demand


@dataclass(frozen=True)
class CharacterAction(Order[V]):
    """The action of one of the acting ship's characters."""

    character: int

    @property
    def actor(self) -> int:
        return self.character

    @abstractmethod
    def name(self, fight: Fight[V]) -> str:
        """Name the action or attack, whoever or whatever it is aimed at."""

    def detail(self, fight: Fight[V]) -> str:
        """Say what is rolled and what it gives, with nothing that the ship's side does not know."""
        return f"{self.roll_text(fight)}. {self.result_text(fight)}"

    @abstractmethod
    def roll_text(self, fight: Fight[V]) -> str:
        """Say which dice are rolled, and against what."""

    @abstractmethod
    def result_text(self, fight: Fight[V]) -> str:
        """Say what a success gives."""

    def is_promising(self, fight: Fight[V]) -> bool:
        """Return whether the action could help, going by what its side knows."""
        return True

    def refusal(self, fight: Fight[V]) -> str | None:
        vessel = fight.acting
        if self.character not in vessel.spec.company:
            return f"{vessel.name} has no such character in action."
        if self.character in vessel.actions_used:
            return f"{name_of(vessel, self.character)} has used this round’s action."
        return self.specific_refusal(fight)

    @abstractmethod
    def specific_refusal(self, fight: Fight[V]) -> str | None:
        """Say why a character who is free to act cannot do this."""

    def carry_out(self, fight: Fight[V]) -> None:
        fight.acting.actions_used += (self.character,)
        fight.acting.mark_acted(self.character)
        self.perform(fight, name_of(fight.acting, self.character))

    @abstractmethod
    def perform(self, fight: Fight[V], name: str) -> None:
        """Roll, and log the result under the character's name."""


@dataclass(frozen=True)
class _HouseAction(CharacterAction[V]):
    """One of the three actions that no book has. Each is one roll of a skill."""

    ACTION: ClassVar[Action]

    def refusal(self, fight: Fight[V]) -> str | None:
        if self.ACTION not in allowed_actions(fight.acting.spec.outfit):
            return "The house rules turn that action off."
        return super().refusal(fight)

    def name(self, fight: Fight[V]) -> str:
        return action_name(self.ACTION)

    def roll_text(self, fight: Fight[V], loyalty: str = "") -> str:
        spec = fight.acting.spec
        return action_roll(spec.outfit, spec.company[self.character], self.ACTION, loyalty)

    def result_text(self, fight: Fight[V]) -> str:
        return action_result(fight.acting.spec.outfit, self.ACTION)

    def _roll(self, fight: Fight[V], loyalty: str = "") -> RollResult:
        spec = fight.acting.spec
        skill = action_skill(spec.outfit, spec.company[self.character], self.ACTION)
        difficulty = action_difficulty(spec.outfit, self.ACTION, loyalty)
        roller = own_roll(self.character)
        return fight.rules.characters.check(fight, self.ACTION, roller, skill, difficulty)


@dataclass(frozen=True)
class LendHand(_HouseAction[V]):
    """Help with a shipmate's rolls of one kind this round, such as each ballista's attack."""

    ACTION = "help"

    purpose: str
    roller: str  # as `modifiers.roller_of` gives it
    task: str  # in words: "Cy’s Ballista attack"

    def label(self, fight: Fight[V]) -> str:
        return f"{action_name(self.ACTION)} with {self.task}"

    def result_text(self, fight: Fight[V]) -> str:
        bonus = action_rules(fight.acting.spec.outfit).help_text
        if self.purpose == ATTACK:
            return f"Gives {bonus} to each weapon of that type this turn."
        return f"Gives {bonus} on that roll."

    def specific_refusal(self, fight: Fight[V]) -> str | None:
        vessel = fight.acting
        if vessel.spec.roller_named(self.roller) == self.character:
            return "A character cannot help with their own roll."
        helped = ((each.purpose, each.roller) for each in vessel.modifiers)
        return "That roll has a helper already." if (self.purpose, self.roller) in helped else None

    def perform(self, fight: Fight[V], name: str) -> None:
        vessel, throw = fight.acting, self._roll(fight)
        if throw.success:
            rules = action_rules(vessel.spec.outfit)
            help_ = Modifier(
                int(-rules.help_bonus if rules.help_lowers_difficulty else rules.help_bonus),
                f"{name}’s help",
                is_difficulty=rules.help_lowers_difficulty,
                last_round=fight.round,
                purpose=self.purpose,
                occasion=HELP + self.roller,
            )
            vessel.modifiers += (help_,)
        facts = {"character": name, "task": self.task, "throw": throw, "success": throw.success}
        fight.log("help", vessel, **facts)


@dataclass(frozen=True)
class KeepLookout(_HouseAction[V]):
    """Find the hidden ships that are near or, with none, learn one enemy's numbers."""

    ACTION = "lookout"

    def label(self, fight: Fight[V]) -> str:
        return action_name(self.ACTION)

    def is_promising(self, fight: Fight[V]) -> bool:
        return not fight.enemies(fight.acting) or _nearest_unknown(fight) is not None

    def specific_refusal(self, fight: Fight[V]) -> str | None:
        return None

    def perform(self, fight: Fight[V], name: str) -> None:
        vessel, throw = fight.acting, self._roll(fight)
        hidden = found_by_lookout(fight, vessel) if throw.success else []
        studied = _nearest_unknown(fight) if throw.success and not hidden else None
        facts = {"character": name, "throw": throw}
        if studied:
            studied.known_to += (vessel.side,)
            fight.log("lookout.numbers", vessel, studied, **facts)
        else:
            result = "clear" if throw.success else "failed"
            if hidden:
                result = "found"
            fight.log("lookout", vessel, result=result, success=bool(hidden), **facts)
        for each in hidden:
            reveal(fight, each)


def _nearest_unknown(fight: Fight[V]) -> V | None:
    side = fight.acting.side
    return next((each for each in _nearest_first(fight) if side not in each.known_to), None)


@dataclass(frozen=True)
class DemandSurrender(_HouseAction[V]):
    """Break a crew that is near to breaking. A refusal does not show whether it was."""

    ACTION = "demand"

    target: int
    by_hand: bool = False  # the GM judges the range on the table

    def label(self, fight: Fight[V]) -> str:
        return f"{action_name(self.ACTION)} of {fight.vessels[self.target].name}"

    def roll_text(self, fight: Fight[V], loyalty: str = "") -> str:
        target = fight.vessels[self.target]
        is_known = fight.acting.side in target.known_to
        return super().roll_text(fight, loyalty_of(target) if is_known else "")

    def result_text(self, fight: Fight[V]) -> str:
        target = fight.vessels[self.target]
        if fight.acting.side not in target.known_to:
            return super().result_text(fight)
        if would_yield(fight, target):
            return "Her crew is close to breaking, and a success breaks it."
        return "Her crew has broken already." if target.routed else "Her crew will not listen yet."

    def is_promising(self, fight: Fight[V]) -> bool:
        target = fight.vessels[self.target]
        if fight.acting.side in target.known_to:
            return would_yield(fight, target)
        # Otherwise it goes by what anyone watching has seen.
        friends = (each for each in fight.vessels if each.side == target.side)
        is_harmed = target.harmed_by is not None or target.locked_with is not None
        return is_harmed or any(each.fate in ("sunk", "taken") for each in friends)

    def specific_refusal(self, fight: Fight[V]) -> str | None:
        if reason := enemy_refusal(fight, self.target):
            return reason
        vessel, target, board = fight.acting, fight.vessels[self.target], fight.rules.board
        if not fight.scene.morale:
            return "Crews cannot break in this fight."
        if not target.can.carry_crew:
            return f"{target.name} has no crew."
        if fight.round < target.next_demand:
            return f"{target.name} will not listen again until round {target.next_demand}."
        hail = board.sight_distances(vessel)[0]
        if not self.by_hand and board.distance(vessel, target) > hail:
            return f"{target.name} is more than {fight.rules.view.BOARD.length(hail)} away."
        return None

    def perform(self, fight: Fight[V], name: str) -> None:
        vessel, target = fight.acting, fight.vessels[self.target]
        reveal(fight, vessel)
        target.next_demand = fight.round + vessel.spec.battles.actions.demand_rounds
        throw = self._roll(fight, loyalty_of(target))
        breaks = throw.success and would_yield(fight, target)
        why = ""
        if throw.success and not breaks:
            why = "broken" if target.routed else "firm"
        facts = {"character": name, "throw": throw, "success": breaks, "because": why}
        fight.log("demand", vessel, target, **facts)
        if breaks:
            target.routed, target.harmed_by = True, vessel.side  # so a surrender is to this side
            fight.log("morale", target, cause="demand")


def would_yield(fight: Fight[V], target: V) -> bool:
    """Whether a crew is near enough to breaking for a demand to break it."""
    share = target.spec.battles.actions.demand_percent
    return not target.routed and bool(breaking_cause(fight, target, share))


@dataclass(frozen=True)
class UseAttack(CharacterAction[V]):
    """One of a character's own spells or weapons, at one part of a ship or, for an area, two."""

    attack: int  # its place among the character's
    target: int
    aims: tuple[str, ...]
    by_hand: bool = False  # the GM judges the range on the table

    def own_attack(self, fight: Fight[V]) -> OwnAttack:
        return fight.acting.spec.attacks[self.character, self.attack]

    def name(self, fight: Fight[V]) -> str:
        return self.own_attack(fight).name

    def label(self, fight: Fight[V]) -> str:
        target = fight.vessels[self.target]
        return f"{self.own_attack(fight).name} at {target.name}’s {self._aims_text(target)}"

    def roll_text(self, fight: Fight[V]) -> str:
        return self.own_attack(fight).profile.summary(fight.acting.spec.outfit.catalog)

    def result_text(self, fight: Fight[V]) -> str:
        attack, target = self.own_attack(fight), fight.vessels[self.target]
        effects = fight.rules.characters.effects(attack, target)
        parts = [f"At the {_aim_word(target, aim)}, {effects[aim]}" for aim in self.aims]
        if (left := fight.acting.uses_left(attack)) is not None:
            parts.append(f"{counted(left, 'use')} left")
        return ". ".join(parts) + "."

    def specific_refusal(self, fight: Fight[V]) -> str | None:
        vessel = fight.acting
        if (self.character, self.attack) not in vessel.spec.attacks:
            return f"{name_of(vessel, self.character)} has no such attack."
        if reason := enemy_refusal(fight, self.target):
            return reason
        attack, target = self.own_attack(fight), fight.vessels[self.target]
        if vessel.uses_left(attack) == 0:
            return f"{attack.name} has no uses left in this fight."
        if self.aims not in _ways_to_aim(fight, attack, target):
            return f"{attack.name} cannot harm that."
        if self.by_hand:
            return None
        distance = fight.rules.board.distance(vessel, target)
        if not (attack.profile.reaches(distance) or vessel.locked_with == target.index):
            return f"{target.name} is out of the range of {attack.name}."
        reason = sight_refusal(fight, vessel, target, distance)
        return reason and f"{sentence(reason)}."

    def perform(self, fight: Fight[V], name: str) -> None:
        vessel, target, attack = fight.acting, fight.vessels[self.target], self.own_attack(fight)
        vessel.attacks_used[attack.key] = vessel.attacks_used.get(attack.key, 0) + 1
        reveal(fight, vessel)
        fog = poor_visibility(fight, vessel, target, self.by_hand)
        facts = {"character": name, "attack": attack.name, "aim": self._aims_text(target)}
        with credit_harm(vessel, target):
            fight.rules.characters.attack(fight, attack, target, self.aims, fog, facts)

    def _aims_text(self, target: V) -> str:
        return listed(_aim_word(target, aim) for aim in self.aims)


def _aim_word(target: V, aim: str) -> str:
    return target.can.hull_word if aim == HULL else aim


def _ways_to_aim(fight: Fight[V], attack: OwnAttack, target: V) -> list[tuple[str, ...]]:
    """List what an attack can aim at. An area comes in pairs too, and they are listed first."""
    parts = fight.rules.characters.effects(attack, target)
    return [*(combinations(parts, 2) if attack.profile.area else ()), *combinations(parts, 1)]


def _nearest_first(fight: Fight[V]) -> list[V]:
    vessel, distance = fight.acting, fight.rules.board.distance
    return sorted(fight.enemies(vessel), key=lambda enemy: distance(vessel, enemy))


def free_characters(vessel: V) -> list[int]:
    """List the characters who still have this round's action."""
    return [each for each in vessel.spec.company if each not in vessel.actions_used]


def first_roll(fight: Fight[V], order: Order[V]) -> Roll | None:
    """Find the first roll that a legal order would call for, by trying it on a copy."""
    try:
        order.carry_out(fight.fork(ScriptedDice(())))
    except RollNeeded as needed:
        return needed.roll
    return None


def help_with(fight: Fight[V], roll: Roll, helper: int) -> LendHand[V]:
    """Return the order for a character to help with a roll."""
    roller = fight.acting.spec.roller(roll.skill, roll.gun)
    whose = "the crew’s" if roller is None else f"{name_of(fight.acting, roller)}’s"
    task = f"{whose} {kind_text(roll)}"
    if roll.id == ATTACK and not task.endswith(ATTACK):
        task += f" {ATTACK}"
    return LendHand(helper, roll.id, roller_of(roll.skill, roll.gun), task)


def attacks_of(fight: Fight[V], character: int, by_hand: bool = False) -> Iterator[UseAttack[V]]:
    """List a character's attacks on the nearest enemies, legal now or not."""
    attacks = [each for each in fight.acting.spec.attacks.values() if each.character == character]
    if not attacks:
        return
    enemies = fight.enemies(fight.acting) if by_hand else _nearest_first(fight)[:TARGETS_LISTED]
    for attack in attacks:
        for enemy in enemies:
            ways = _ways_to_aim(fight, attack, enemy)
            # To take in a second part costs an area nothing, unless there is a prize to spare.
            for aims in (each for each in ways if len(each) == len(ways[0]) or each == (CREW,)):
                yield UseAttack(character, attack.place, enemy.index, aims, by_hand)


def demands_of(fight: Fight[V], character: int, by_hand: bool = False) -> list[DemandSurrender[V]]:
    """List a character's demands of the nearest crews, legal now or not."""
    crewed = [each for each in _nearest_first(fight) if each.can.carry_crew]
    listed_ships = crewed if by_hand else crewed[:TARGETS_LISTED]
    return [DemandSurrender(character, each.index, by_hand) for each in listed_ships]


def character_actions(
    fight: Fight[V], ships_orders: Iterable[Order[V]], by_hand: bool = False
) -> Iterator[CharacterAction[V]]:
    """List the actions of those who have yet to act, legal now or not.

    `ships_orders` are the ship's own legal orders, whose rolls a character could help with.
    """
    vessel = fight.acting
    free = free_characters(vessel)
    attacks = {each: list(attacks_of(fight, each, by_hand)) for each in free}
    if not (free and allowed_actions(vessel.spec.outfit)):
        yield from (attack for each in free for attack in attacks[each])
        return
    demands = {each: demands_of(fight, each, by_hand) for each in free}
    # Anyone may make a demand, but help is offered only to whoever commands.
    commander = vessel.spec.roller(action_rules(vessel.spec.outfit).command_skill)
    own_orders: list[CharacterAction[V]] = (
        [] if commander is None else [*demands.get(commander, ())]
    )
    own_orders += [attack for each in free for attack in attacks[each]]
    worth_help = (
        each for each in own_orders if not each.refusal(fight) and each.is_promising(fight)
    )
    rolls = (first_roll(fight, order) for order in (*ships_orders, *worth_help))
    checks = {
        (roll.id, roller_of(roll.skill, roll.gun)): roll
        for roll in rolls
        if roll and roll.against is not None and roll.vessel.index == vessel.index
    }
    for each in free:
        yield from attacks[each]
        yield from (help_with(fight, roll, each) for roll in checks.values())
        yield KeepLookout(each)
        yield from demands[each]
