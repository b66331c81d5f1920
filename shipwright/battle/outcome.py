"""What follows any order: ships going out, the turn passing on, and the end of the fight."""

import math

from shipwright.battle import goals
from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.modifiers import expire_modifiers
from shipwright.battle.morale import check_morale
from shipwright.battle.record_types import Ending, Out
from shipwright.battle.rule_set import Shot
from shipwright.battle.sight import sight_refusal
from shipwright.battle.vessel import V, Vessel
from shipwright.battle.view import Pose

_DECLARED: tuple[Ending, ...] = ("survived", "stalemate", "round limit")  # as a round ends


def put_out(fight: Fight[V], vessel: V, how: Out, why: str | None = None) -> None:
    if not vessel.out:
        vessel.out = how
        unlock(fight, vessel)
        fight.note("out", vessel, why=how, reason=why)


def reveal(fight: Fight[V], vessel: V) -> None:
    if vessel.hidden:
        vessel.hidden = False
        fight.note("revealed", vessel)


def unlock(fight: Fight[V], vessel: V) -> None:
    if vessel.locked_with is not None:
        for each in (fight.vessels[vessel.locked_with], vessel):
            each.locked_with, each.is_boarder, each.characters_fight = None, False, False


def lose_hands(fight: Fight[V], vessel: V, hands: int, killed: bool) -> None:
    hands = min(hands, vessel.crew)
    if killed:
        vessel.crew_lost += hands
    else:
        vessel.crew_knocked_out += hands
    vessel.reprieved = False
    fight.note("crew", vessel, hands=hands, killed=killed, fit=vessel.crew)
    if not vessel.crew:
        put_out(fight, vessel, "no crew")


def can_fire(vessel: Vessel) -> bool:
    """Whether she can fire, now or later: a weapon that is reloading or can be mended counts."""
    hands = vessel.gun_hands
    return any(
        gun.hands <= hands and vessel.has_shots(gun) and vessel.broken(gun) != "destroyed"
        for gun in vessel.spec.guns
    )


def can_fight(fight: Fight[V], vessel: V) -> bool:
    """Whether she might yet fire, ram or board."""
    can_close = fight.rules.turns.can_close_with
    return vessel.locked_with is not None or any(
        can_close(vessel, enemy)
        or (can_fire(vessel) and (can_close(enemy, vessel) or _in_range(fight, vessel, enemy)))
        for enemy in fight.enemies(vessel)
    )


def _in_range(fight: Fight[V], vessel: V, enemy: V) -> bool:
    gunnery, distance = fight.rules.gunnery, fight.rules.board.distance(vessel, enemy)
    return not sight_refusal(fight, vessel, enemy, distance) and any(
        not gunnery.shot_refusal(vessel, Shot(gun.index, kind, aim), enemy, distance)
        for gun in vessel.spec.guns
        for kind, load in gun.loads.items()
        if vessel.shots_left(load)
        for aim in gunnery.aims(gun, load)
    )


def nearest_gap(fight: Fight[V], vessel: V) -> int:
    distance = fight.rules.board.distance
    return min([distance(vessel, enemy) for enemy in fight.enemies(vessel)], default=0)


def settle(fight: Fight[V]) -> None:
    """End the fight or pass the turn on, until there is a ship that can act."""
    while fight.round and not _decided(fight) and _sits_out(fight, fight.acting):
        pass_turn(fight)


def _sits_out(fight: Fight[V], vessel: V) -> bool:
    surprise = vessel.spec.battles.surprise_rounds if vessel.surprised else 0
    return bool(vessel.out) or fight.round <= surprise


def pass_turn(fight: Fight[V]) -> None:
    if _decided(fight):
        return None
    waiting = fight.turns_to_come
    for place, index in enumerate(waiting, 1):
        if not fight.vessels[index].out:
            if fight.owed_a_turn is not None:
                fight.owed_a_turn = waiting[place:]
            return _begin_turn(fight, index)
    if (survivor := goals.survivor(fight)) is not None:
        return _end(fight, "survived", survivor)
    if not (any(can_fight(fight, vessel) for vessel in fight.in_play) or goals.is_pending(fight)):
        return _end(fight, "stalemate")
    if fight.round >= fight.acting.spec.battles.round_limit:
        return _end(fight, "round limit")
    return begin_round(fight)


def begin_round(fight: Fight[V]) -> None:
    fight.round, fight.owed_a_turn = fight.round + 1, None
    fight.note("round", number=fight.round)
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
    """Bring a late ship in at her place or, if that has been taken, astern of it."""
    board = fight.rules.board
    (x, y, heading, level), steps = board.pose(vessel), 0
    east, south = math.sin(math.radians(heading)), -math.cos(math.radians(heading))
    while board.obstruction(fight, vessel):
        back = (steps := steps + 1) * board.station(vessel, False)[1] / 2
        board.place(vessel, Pose(x - east * back, y - south * back, heading, level))
    vessel.out = None
    fight.note("arrival", vessel)


def _begin_turn(fight: Fight[V], index: int) -> None:
    fight.turn, fight.rolled = index, {}
    vessel = fight.acting
    vessel.start_turn()
    vessel.gap = nearest_gap(fight, vessel)
    fight.note("turn", vessel)
    fight.rules.turns.begin_turn(fight, vessel)
    if fight.scene.morale:
        check_morale(fight, vessel)
    if not vessel.out and _sits_out(fight, vessel):
        fight.note("surprised", vessel)


def _decided(fight: Fight[V]) -> bool:
    ending, winner = goals.result(fight)
    if ending is None:
        if fight.ending not in _DECLARED:  # the GM may have brought a ship back
            fight.ending = fight.winner = None
    elif not fight.ending or winner != fight.winner:
        _end(fight, ending, winner)
    return fight.ending is not None


def _end(fight: Fight[V], ending: Ending, winner: int | None = None) -> None:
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
    """Who won, in a sentence."""
    return _verdict(fight).text
