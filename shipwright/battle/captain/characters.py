"""Choose what a ship's characters do with their actions.

Worth is in the rule set's own unit, as for a shot. Help comes just before the roll that it is
for, and a lookout is kept by whoever is still idle when the turn would end.
"""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter

from shipwright.battle.captain.objectives import is_running
from shipwright.battle.captain.prizes import prize_of
from shipwright.battle.captain.tactics import TargetInfo
from shipwright.battle.captain.threats import by_distance
from shipwright.battle.characters.actions import (
    CharacterAction,
    DemandSurrender,
    KeepLookout,
    UseAttack,
    attacks_of,
    demands_of,
    first_roll,
    free_characters,
    help_with,
    would_yield,
)
from shipwright.battle.play.morale import loyalty_of
from shipwright.battle.play.orders import Order
from shipwright.battle.play.turns import EndTurn
from shipwright.battle.play.volley import Volley
from shipwright.battle.rule_set import HULL
from shipwright.battle.state.dice import Roll
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V
from shipwright.design.evaluation.character_actions import (
    Action,
    action_difficulty,
    action_rules,
    action_skill,
    allowed_actions,
)

CHECK_WORTH = 0.05  # of a ship's own durability, for a check that is no attack
LEAST_CHANCE = 0.05  # taken for a roll that cannot succeed without help
SURRENDER_WORTH = 0.5  # of the enemy's durability, since a broken crew may only run
LOOKOUT_WORTH = 1e-6  # more than nothing, and less than anything else

Weighed = tuple[float, CharacterAction[V]]


def with_characters(fight: Fight[V], planned: Order[V]) -> Order[V]:
    """Return the character's action to take before the ship's planned order, or else that order."""
    vessel = fight.acting
    if len(vessel.actions_used) >= len(vessel.spec.company):
        return planned
    options = [each for one in free_characters(vessel) for each in weighed(fight, one, planned)]
    if not options:
        return planned
    best = max(options, key=itemgetter(0))[1]
    if isinstance(best, DemandSurrender | UseAttack):
        return _best_helper(fight, best, options) or best
    return best


def weighed(fight: Fight[V], character: int, planned: Order[V]) -> Iterator[Weighed[V]]:
    """List a character's useful actions at this point of the turn, each with its worth."""
    vessel = fight.acting
    stays_hidden = vessel.hidden and (is_running(fight, vessel) or not isinstance(planned, Volley))
    if not stays_hidden:
        yield from _attacks(fight, character)
    if not allowed_actions(vessel.spec.outfit):
        return
    if not stays_hidden:
        yield from _demands(fight, character)
    if isinstance(planned, EndTurn):
        lookout = KeepLookout[V](character)
        has_looked = fight.has_rolled(vessel, lookout.ACTION)
        if not has_looked and lookout.is_promising(fight):
            yield LOOKOUT_WORTH * _chance(fight, character, "lookout"), lookout
    elif not _is_saving_an_attack(fight, character):
        for order, worth in _worth_helping(fight, planned):
            yield from _help(fight, character, order, worth)


def _chance(fight: Fight[V], character: int, action: Action, loyalty: str = "") -> float:
    spec = fight.acting.spec
    skill = action_skill(spec.outfit, spec.company[character], action).value
    difficulty = action_difficulty(spec.outfit, action, loyalty)
    return fight.rules.characters.chance(fight.acting, skill, difficulty)


def _attacks(fight: Fight[V], character: int) -> Iterator[Weighed[V]]:
    prize = prize_of(fight, fight.acting)
    for order in attacks_of(fight, character):
        target = fight.vessels[order.target]
        if not (target is prize and HULL in order.aims) and not order.refusal(fight):
            attack = order.own_attack(fight)
            if worth := fight.rules.characters.worth(fight.acting, attack, target, order.aims):
                yield worth, order


def _demands(fight: Fight[V], character: int) -> Iterator[Weighed[V]]:
    if not fight.scene.morale:
        return
    for order in demands_of(fight, character):
        target = fight.vessels[order.target]
        if would_yield(fight, target) and not order.refusal(fight):
            chance = _chance(fight, character, "demand", loyalty_of(target))
            yield chance * SURRENDER_WORTH * fight.rules.captain.durability(target), order


def _help(fight: Fight[V], character: int, order: Order[V], worth: float) -> Iterator[Weighed[V]]:
    """Weigh help with an order's first roll, given what the order is worth without it."""
    roll = first_roll(fight, order)
    if not roll or roll.against is None or roll.vessel.index != fight.turn:
        return
    helping = help_with(fight, roll, character)
    if not helping.refusal(fight) and (gain := _gain(fight, roll)):
        yield _chance(fight, character, "help") * gain * worth, helping


def _gain(fight: Fight[V], roll: Roll) -> float:
    """Work out the share by which help raises a roll's chance of success."""
    chance, bonus = fight.rules.characters.chance, action_rules(roll.vessel.spec.outfit).help_bonus
    skill, against = roll.dice if roll.is_pool else roll.bonus, roll.against or 0
    unaided = chance(fight.acting, skill, against)
    return (chance(fight.acting, skill, against - bonus) - unaided) / max(unaided, LEAST_CHANCE)


def _worth_helping(fight: Fight[V], order: Order[V]) -> Iterator[tuple[Order[V], float]]:
    """Split an order into the parts that each take a helper, and say what each is worth.

    A volley has one part for each type of weapon.
    """
    vessel, tactics = fight.acting, fight.rules.captain
    if not isinstance(order, Volley):
        yield order, CHECK_WORTH * tactics.durability(vessel)
        return
    target, guns = fight.vessels[order.target], vessel.spec.guns
    aim_at = TargetInfo(target, fight.rules.board.distance(vessel, target), None, False)
    for weapon in dict.fromkeys(guns[shot.gun].weapon.id for shot in order.shots):
        shots = tuple(shot for shot in order.shots if guns[shot.gun].weapon.id == weapon)
        choices = tactics.choices(fight, guns[shots[0].gun], aim_at)
        best = max((choice.worth for choice in choices), default=0)
        yield replace(order, shots=shots), best * len(shots)


def _best_helper(
    fight: Fight[V], action: CharacterAction[V], options: list[Weighed[V]]
) -> CharacterAction[V] | None:
    """Find a shipmate for whom to help with this action is worth more than any of their own."""
    if not allowed_actions(fight.acting.spec.outfit):
        return None
    worth = next(worth for worth, each in options if each is action)
    offers = [
        offer
        for helper in free_characters(fight.acting)
        for offer in _help(fight, helper, action, worth)
        if all(offer[0] > own for own, each in options if each.character == helper)
    ]
    return max(offers, key=itemgetter(0))[1] if offers else None


def _is_saving_an_attack(fight: Fight[V], character: int) -> bool:
    """Whether the ship's move may yet bring one of a character's attacks into range."""
    vessel, enemies = fight.acting, by_distance(fight, fight.acting)
    if vessel.moved or not enemies or is_running(fight, vessel):
        return False
    apart = fight.rules.board.distance(vessel, enemies[0])
    nearest = apart - fight.rules.captain.speed(fight, vessel)
    return any(
        attack.character == character and nearest <= (attack.profile.reach or 0) < apart
        for attack in vessel.attacks_left()
    )
