"""Her habits under both rule sets."""

from collections.abc import Iterable
from operator import itemgetter

from shipwright.battle.fight import Fight
from shipwright.battle.orders import Order
from shipwright.battle.outcome import can_fight
from shipwright.battle.rule_set import Shot
from shipwright.battle.sight import sight_refusal
from shipwright.battle.spec import Gun
from shipwright.battle.turns import Begin, EndTurn, Strike
from shipwright.battle.vessel import V
from shipwright.battle.volley import Volley, range_to

# Judgement, not rules: how she weighs her chances.
TARGETS_WEIGHED = 4
BOARDING_ODDS = 1.3  # her strength over the enemy's, to board by choice
OUTGUNNED = 0.8  # her endurance under fire over the enemy's, below which guns will not do


def next_order(fight: Fight[V]) -> Order[V]:
    """A legal order for the acting ship. Each turn runs out of them, so she never stalls."""
    if not fight.round:
        return Begin()
    vessel, tactics = fight.acting, fight.rules.captain
    return (
        (None if vessel.worked else tactics.crew_work(fight, vessel))
        or _volley(fight, vessel)
        or tactics.handling(fight, vessel)
        or EndTurn()
    )


def by_distance(fight: Fight[V], vessel: V) -> list[V]:
    enemies, distance = fight.enemies(vessel), fight.rules.board.distance
    if len(enemies) > 1:
        enemies.sort(key=lambda enemy: distance(vessel, enemy))
    return enemies


def _volley(fight: Fight[V], vessel: V) -> Volley[V] | None:
    """Fire on whichever enemy it brings nearest to her end."""
    if not (guns := vessel.ready_guns(fight.round)):
        return None
    best: Volley[V] | None = None
    best_share, weighed = 0.0, 0
    for enemy in by_distance(fight, vessel):
        worth, shots = _best_shots(fight, guns, enemy, None)
        if not shots:
            continue
        if (share := worth / (fight.rules.captain.soundness(enemy) + 1)) > best_share:
            best, best_share = Volley(enemy.index, shots), share
        if (weighed := weighed + 1) == TARGETS_WEIGHED:
            break
    return best


def _best_shots(
    fight: Fight[V], guns: Iterable[Gun], target: V, by_hand: int | None
) -> tuple[float, tuple[Shot, ...]]:
    vessel, rules = fight.acting, fight.rules
    distance = range_to(fight, target, by_hand)
    bearing = [
        (choices[0].worth / (gun.hands or 1), gun, choices)
        for gun in guns
        if (choices := rules.captain.choices(vessel, gun, target, distance))
        and not rules.gunnery.bearing_refusal(vessel, gun, target, by_hand is not None)
    ]
    if not bearing or sight_refusal(fight, vessel, target, distance):
        return 0.0, ()
    bearing.sort(key=itemgetter(0), reverse=True)  # when hands are short, the best use comes first
    hands, total, shots = vessel.gun_hands - vessel.hands_used, 0.0, []
    taken: dict[str, int] = {}
    for _, gun, choices in bearing:
        for worth, load, aim, declared in choices if gun.hands <= hands else ():
            if vessel.shots_left(load) > (count := taken.get(load.key, 0)):
                taken[load.key] = count + 1
                hands, total = hands - gun.hands, total + worth
                shots.append(Shot(gun.index, load.ammo.id, aim, declared))
                break
    return total, tuple(shots)


def firepower(fight: Fight[V], vessel: V, target: V, distance: int) -> float:
    """The worth of her fire in a round at this range, if every working weapon bore."""
    rules, total = fight.rules, 0.0
    for battery in vessel.spec.batteries:
        for worth, load, _, _ in rules.captain.choices(vessel, battery[0], target, distance):
            if vessel.shots_left(load):
                working = len([gun for gun in battery if not vessel.broken(gun)])
                total += worth * working * rules.gunnery.shots_a_round(battery[0].weapon)
                break
    return total


def is_outgunned(fight: Fight[V], vessel: V, enemy: V, hers: float, theirs: float) -> bool:
    """Given each one's worth of fire a round, whether she would be first to go, by some way."""
    soundness = fight.rules.captain.soundness
    return not hers or soundness(vessel) * hers < OUTGUNNED * soundness(enemy) * theirs


def would_win_boarding(vessel: V, enemy: V) -> bool:
    return enemy.locked_with is None and vessel.strength >= BOARDING_ODDS * enemy.strength


def dares_board(vessel: V, enemy: V) -> bool:
    """With nothing else left, whether a boarding is any way at all to hurt this enemy."""
    return enemy.locked_with is None and BOARDING_ODDS * vessel.strength >= enemy.strength


def surrender(fight: Fight[V], vessel: V) -> Order[V] | None:
    """For a ship that can neither hurt an enemy nor outrun one."""
    threatened = any(can_fight(fight, enemy) for enemy in fight.enemies(vessel))
    return Strike() if threatened and vessel.locked_with is None else None
