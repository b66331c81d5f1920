"""What follows any order: ships going out, the turn passing on, and the end of the fight."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import permutations

from shipwright.battle.display import Pose
from shipwright.battle.log.events import Event
from shipwright.battle.play import goals
from shipwright.battle.play.modifiers import expire_modifiers
from shipwright.battle.play.morale import check_morale
from shipwright.battle.play.sight import sight_refusal
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.fight import Fight, copy_state
from shipwright.battle.state.record_types import Ending, Out
from shipwright.battle.state.vessel import V, Vessel

# Endings that the ships' states do not show: they come at the end of a round, or by an order.
_DECLARED: tuple[Ending, ...] = ("survived", "stalemate", "round limit", "awarded", "stopped")


def take_out(fight: Fight[V], vessel: V, how: Out, why: str | None = None) -> None:
    """Take a ship out of the fight. `why` is the id of a reason that the log has words for."""
    if not vessel.out:
        vessel.out = how
        if vessel.fate == "taken":
            vessel.taken_by = _captor(fight, vessel)
        unlock(fight, vessel)
        release_grip(fight, vessel)
        fight.log("out", vessel, why=how, reason=why)


def _captor(fight: Fight[V], vessel: V) -> int | None:
    """Return the side that boarded a ship, or else last harmed it, or else is nearest to it."""
    if vessel.locked_with is not None:
        return fight.vessels[vessel.locked_with].side
    if vessel.harmed_by is not None:
        return vessel.harmed_by
    enemies = [each for each in fight.in_play if each.side != vessel.side]
    nearest = min(enemies, key=partial(fight.rules.board.distance, vessel), default=None)
    return nearest.side if nearest else None


@contextmanager
def credit_harm(vessel: Vessel, target: Vessel) -> Iterator[None]:
    """Record a ship's side as the last to harm a target, unless the attack changes nothing."""
    if (earlier := target.harmed_by) == vessel.side:
        yield
        return
    target.harmed_by = vessel.side  # beforehand, since the attack may capture the target
    unharmed = copy_state(target)
    yield
    if target == unharmed:
        target.harmed_by = earlier


def reveal(fight: Fight[V], vessel: V) -> None:
    """Bring a ship out of hiding, if it is hidden."""
    if vessel.hidden and not vessel.submerged:
        vessel.hidden = False
        fight.log("revealed", vessel)


def unlock(fight: Fight[V], vessel: V) -> None:
    """End the boarding that a ship is in, if any."""
    if vessel.locked_with is not None:
        for each in (fight.vessels[vessel.locked_with], vessel):
            each.locked_with, each.is_boarder, each.characters_fight = None, False, False


def release_grip(fight: Fight[V], vessel: V) -> None:
    """End the grip that a creature or its prey is in, if any."""
    if vessel.grip is not None:
        for each in (fight.vessels[vessel.grip], vessel):
            each.grip, each.is_held, each.lets_go_at = None, False, 0


def lose_hands(fight: Fight[V], vessel: V, hands: int, killed: bool) -> None:
    """Kill or knock out some of a ship's crew. With none left, it is out of the fight."""
    hands = min(hands, vessel.crew)
    if killed:
        vessel.crew_lost += hands
    else:
        vessel.crew_knocked_out += hands
    vessel.reprieved = False
    fight.log("crew", vessel, hands=hands, killed=killed, fit=vessel.crew)
    if not vessel.crew:
        take_out(fight, vessel, "no crew")


def can_fire(vessel: Vessel) -> bool:
    """Return whether a ship can fire, now or after reloading or repairs."""
    hands = vessel.gun_hands
    for gun in vessel.spec.guns:
        if gun.hands <= hands and vessel.broken(gun) != "destroyed":
            for load in gun.loads.values():
                if vessel.shots_left(load):
                    return True
    return False


def can_fight(fight: Fight[V], vessel: V) -> bool:
    """Whether a ship might yet fire at, ram or board an enemy that it can see."""
    return any(_can_attack(fight, vessel, enemy) for enemy in fight.enemies(vessel))


def _can_attack(fight: Fight[V], vessel: V, enemy: V) -> bool:
    can_close = fight.rules.turns.can_close_with
    if vessel.locked_with is not None or can_close(vessel, enemy):
        return True
    attacks = vessel.attacks_left()
    if not (attacks or can_fire(vessel)):
        return False
    if can_close(enemy, vessel):
        return True
    distance = fight.rules.board.distance(vessel, enemy)
    if sight_refusal(fight, vessel, enemy, distance):
        return False
    if any(each.profile.reaches(distance) for each in attacks):
        return True
    return can_fire(vessel) and has_shot_at(fight, vessel, enemy, distance)


def _is_stalemate(fight: Fight[V]) -> bool:
    """Whether nothing more can happen. A hidden ship counts, since it can be searched for."""
    for vessel, other in permutations(fight.in_play, 2):
        if vessel.side != other.side and _can_attack(fight, vessel, other):
            return False
    return not goals.can_end_without_fighting(fight)


def has_shot_at(fight: Fight[V], vessel: V, enemy: V, distance: int) -> bool:
    """Whether any ammunition that a ship has left reaches an enemy at this range."""
    gunnery = fight.rules.gunnery
    return any(
        not gunnery.shot_refusal(vessel, Shot(gun.index, kind, aim), enemy, distance)
        for gun in vessel.spec.guns
        for kind, load in gun.loads.items()
        if vessel.shots_left(load)
        for aim in enemy.spec.allowed_aims(gunnery.aims(gun, load))
    )


def nearest_gap(fight: Fight[V], vessel: V) -> int:
    """Return the range from a ship to the nearest enemy that it can see; 0 if there is none."""
    distance = fight.rules.board.distance
    return min([distance(vessel, enemy) for enemy in fight.enemies(vessel)], default=0)


def advance_fight(fight: Fight[V]) -> None:
    """End the fight or pass the turn on, until there is a ship that can act."""
    while fight.round and not _update_ending(fight) and _skips_turn(fight, fight.acting):
        pass_turn(fight)


def _skips_turn(fight: Fight[V], vessel: V) -> bool:
    surprise = vessel.spec.battles.surprise_rounds if vessel.surprised else 0
    return bool(vessel.out) or fight.round <= surprise


def pass_turn(fight: Fight[V]) -> None:
    """Begin the next ship's turn or, after the last, end the fight or begin a new round."""
    if _update_ending(fight):
        return None
    waiting = fight.turns_to_come
    for place, index in enumerate(waiting, 1):
        if not fight.vessels[index].out:
            if fight.owed_a_turn is not None:
                fight.owed_a_turn = waiting[place:]
            return _begin_turn(fight, index)
    if (survivor := goals.survivor(fight)) is not None:
        return end_fight(fight, "survived", survivor)
    if _is_stalemate(fight):
        return end_fight(fight, "stalemate")
    if fight.round >= goals.last_round(fight):
        return end_fight(fight, "round limit")
    return begin_round(fight)


def begin_round(fight: Fight[V]) -> None:
    """Start the next round: late ships arrive, and the first ship's turn begins."""
    fight.round, fight.owed_a_turn = fight.round + 1, None
    fight.log("round", number=fight.round)
    expire_modifiers(fight)
    for vessel in fight.vessels:
        if vessel.out == "not arrived" and vessel.arrives <= fight.round:
            _arrive(fight, vessel)
    first = next((index for index in fight.turn_order if not fight.vessels[index].out), None)
    if first is None:  # every ship is yet to come
        fight.turn = fight.turn_order[-1]
    else:
        _begin_turn(fight, first)


def _arrive(fight: Fight[V], vessel: V) -> None:
    """Bring a late ship in at its place or, if that has been taken, astern of it."""
    board = fight.rules.board
    (x, y, heading, level), steps = board.pose(vessel), 0
    east, south = math.sin(math.radians(heading)), -math.cos(math.radians(heading))
    while board.obstruction(fight, vessel):
        steps += 1
        back = steps * board.start_position(vessel, False)[1] / 2
        board.place(vessel, Pose(x - east * back, y - south * back, heading, level))
    vessel.out = None
    fight.log("arrival", vessel)


def _begin_turn(fight: Fight[V], index: int) -> None:
    fight.turn, fight.rolled = index, {}
    vessel = fight.acting
    vessel.start_turn()
    vessel.gap = nearest_gap(fight, vessel)
    fight.log("turn", vessel)
    fight.rules.turns.begin_turn(fight, vessel)
    if fight.scene.morale:
        check_morale(fight, vessel)
    if not vessel.out and _skips_turn(fight, vessel):
        fight.log("surprised", vessel)


def _update_ending(fight: Fight[V]) -> bool:
    """End the fight, or reopen it, as the ships and goals require. Return if it is over."""
    ending, winner = goals.result(fight)
    if ending is None:
        if fight.ending not in _DECLARED:  # the GM may have brought a ship back
            fight.ending = fight.winner = None
    elif not fight.ending or winner != fight.winner:
        end_fight(fight, ending, winner)
    return fight.ending is not None


def end_fight(fight: Fight[V], ending: Ending, winner: int | None = None) -> None:
    """Finish the fight, and log its result."""
    fight.ending, fight.winner = ending, winner
    if fight.events is not None:
        fight.events.append(_verdict(fight))


def _verdict(fight: Fight[V]) -> Event:
    facts = {"ending": fight.ending, "winner": "", "round": fight.round}
    if (side := fight.winner) is not None:
        ships = [vessel for vessel in fight.vessels if vessel.side == side]
        is_named = side < len(fight.scene.sides) and fight.scene.sides[side].name.strip()
        is_alone = len(ships) == 1 and not (is_named or ships[0].hidden)
        facts["winner"] = ships[0].name if is_alone else fight.scene.side_in_a_sentence(side)
    return Event("end", fight.round, None, None, facts, fight.rules.words.events["end"], ("", ""))


def verdict(fight: Fight[V]) -> str:
    """Say who won, in a sentence."""
    return _verdict(fight).text
