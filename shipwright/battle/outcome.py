"""What follows any order: ships going out, the turn passing on, and the end of the fight."""

from shipwright.battle.fight import Ending, Fight
from shipwright.battle.rule_set import Shot
from shipwright.battle.vessel import Out, V

_GOING_OUT: dict[Out, str] = {
    "sinking": "{ship} is sinking.",
    "crippled": "{ship} is crippled.",
    "wrecked": "{ship} is wrecked.",
    "no crew": "{ship} has no crew left.",
    "struck": "{ship} strikes her colours.",
    "escaped": "{ship} escapes.",
    "removed": "{ship} leaves the fight.",
}
DRAWS: dict[Ending, str] = {
    "nobody left": "Nobody is left: a draw.",
    "stalemate": "No ship can fire, ram or board: a draw.",
    "round limit": "The last round is over: a draw.",
}


def side_name(side: int) -> str:
    return f"Side {side + 1}"


def put_out(fight: Fight[V], vessel: V, why: Out) -> None:
    if not vessel.out:
        vessel.out = why
        unlock(fight, vessel)
        fight.log("out", _GOING_OUT[why], vessel, why=why)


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
    fate = "lost" if killed else "knocked out"
    wording = "{ship} has {hands} of her crew {fate}; {fit} fit."
    fight.log("crew", wording, vessel, hands=hands, fate=fate, fit=vessel.crew)
    if not vessel.crew:
        put_out(fight, vessel, "no crew")


def can_fire(vessel: V) -> bool:
    """Now or later: a weapon that is reloading or can be mended counts."""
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
    return any(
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
    """A ship can go out in her own turn, or as it begins, so this goes on until one can act."""
    while fight.round and not _decided(fight) and fight.acting.out:
        pass_turn(fight)


def pass_turn(fight: Fight[V]) -> None:
    if _decided(fight):
        return None
    order = fight.turn_order
    for index in order[order.index(fight.turn) + 1 :]:
        if not fight.vessels[index].out:
            return _begin_turn(fight, index)
    if not any(can_fight(fight, vessel) for vessel in fight.in_play):
        return _end(fight, "stalemate")
    if fight.round >= fight.acting.spec.battles.round_limit:
        return _end(fight, "round limit")
    return begin_round(fight)


def begin_round(fight: Fight[V]) -> None:
    fight.round += 1
    fight.log("round", "Round {number}", number=fight.round)
    for index in fight.turn_order:
        if not fight.vessels[index].out:
            _begin_turn(fight, index)
            return


def _begin_turn(fight: Fight[V], index: int) -> None:
    fight.turn, fight.rolled = index, {}
    vessel = fight.acting
    vessel.start_turn()
    vessel.gap = nearest_gap(fight, vessel)
    fight.log("turn", "{ship}'s turn.", vessel)
    fight.rules.turns.begin_turn(fight, vessel)


def _decided(fight: Fight[V]) -> bool:
    sides = {vessel.side for vessel in fight.vessels if not vessel.out}
    if len(sides) > 1:
        if fight.ending in ("victory", "nobody left"):  # the GM has brought a ship in
            fight.ending = fight.winner = None
    elif (winner := next(iter(sides), None)) != fight.winner or not fight.ending:
        fight.winner = winner
        _end(fight, "victory" if sides else "nobody left")
    return fight.ending is not None


def _end(fight: Fight[V], ending: Ending) -> None:
    fight.ending = ending
    fight.log("end", "{verdict}", verdict=verdict(fight) if fight.events is not None else "")


def verdict(fight: Fight[V]) -> str:
    if fight.winner is not None:
        names = [vessel.name for vessel in fight.vessels if vessel.side == fight.winner]
        who = names[0] if len(names) == 1 else side_name(fight.winner)
        return f"{who} wins in round {fight.round}."
    return DRAWS[fight.ending] if fight.ending else "The fight is not over."
