"""Habits: simple ways to play that the computer should do at least as well as.

A habit takes the fight and the order that the computer would give, and returns the order to give.
"""

import math
from dataclasses import replace

from shipwright.battle.captain import best_shots, by_distance, next_order
from shipwright.battle.play.orders import apply
from shipwright.battle.play.turns import EndTurn
from shipwright.battle.play.volley import Volley
from shipwright.battle.state.dice import SeededDice
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.rules.cimmerian.captain.steering import CLOSING, Steering
from shipwright.rules.cimmerian.maneuvers import Boost, Maneuver, WeighAnchor
from shipwright.rules.cimmerian.movement import Move as HexMove
from shipwright.rules.cimmerian.routes import FORWARD
from shipwright.rules.cimmerian.vessel import CimmerianVessel
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.captain.orders import follow
from shipwright.rules.redmoon.captain.plans import Plan
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.sailing import ExtraSpeed, leg
from shipwright.rules.redmoon.vessel import RedmoonVessel
from shipwright.rules.registry import deployment_of

DEAD_ZONE, FAR_OFF = 30, 900  # feet
LONGEST_WAIT = 10  # rounds
FIRST_LOOK = 20  # fights between looks at whether to go on
SURE = 2  # standard errors below an even share, at which a habit is played no further


def first_legal(fight, *orders):
    return next((order for order in orders if order and not order.refusal(fight)), None)


def changing_shots(change):
    """Replace each shot by the first legal one that `change(vessel, shot)` offers."""

    def habit(fight, order):
        if not isinstance(order, Volley):
            return order
        for number, shot in enumerate(order.shots):
            before, after = order.shots[:number], order.shots[number + 1 :]
            shots = change(fight.acting, shot)
            volleys = (replace(order, shots=(*before, each, *after)) for each in shots)
            order = first_legal(fight, *volleys) or order
        return order

    return habit


def loading(*kinds):
    """Load each weapon with one of these kinds of ammunition, where that is legal."""
    return changing_shots(
        lambda _, shot: [] if shot.ammo in kinds else [shot._replace(ammo=each) for each in kinds]
    )


def aiming_at(*aims):
    """Aim each weapon at one of these parts, with any ammunition that can."""

    def change(vessel, shot):
        kinds = (shot.ammo, *vessel.spec.guns[shot.gun].loads)
        return [shot._replace(ammo=kind, aim=aim) for kind in kinds for aim in aims]

    return changing_shots(change)


def targeting(rank):
    """Fire at the enemy in reach that ranks first; of equals, the nearest."""

    def habit(fight, order):
        if isinstance(order, Volley):
            for enemy in sorted(by_distance(fight, fight.acting), key=lambda e: rank(fight, e)):
                if shots := best_shots(fight, enemy):
                    return Volley(enemy.index, shots)
        return order

    return habit


def steering(steer):
    """Give the first legal order of `steer(fight, vessel, nearest enemy)` in place of a move."""

    def habit(fight, order):
        enemies = by_distance(fight, fight.acting)
        if not enemies or not isinstance(order, Move | HexMove | ExtraSpeed | EndTurn):
            return order
        return first_legal(fight, *steer(fight, fight.acting, enemies[0])) or EndTurn()

    return habit


def following(plan):
    """Keep to one Redmoon plan, whatever the odds."""

    def steer(fight, vessel, enemy):
        if plan.kind == "board":
            yield Board(enemy.index)
        if vessel.best_speed and not vessel.helm_refusal():
            yield follow(fight, vessel, enemy, plan)

    return steering(steer)


def sail_straight(fight, order):
    """Go straight ahead as far as possible."""
    vessel = fight.acting
    if not isinstance(order, Move | HexMove | EndTurn):
        return order
    moves = []
    if isinstance(vessel, RedmoonVessel):
        moves = [
            Move(0, leg(fight, vessel, 0, oars).available, oars) for oars in vessel.spec.drives
        ]
        moves.sort(key=lambda move: -move.distance)
    elif isinstance(vessel, CimmerianVessel):
        moves = [HexMove(FORWARD * hexes) for hexes in range(vessel.movement, -1, -1)]
    return first_legal(fight, *moves) or EndTurn()


def stand_still(fight, order):
    """Never move or turn. A Redmoon ship has to stop first."""
    vessel = fight.acting
    if not isinstance(order, Move | HexMove | ExtraSpeed | WeighAnchor | EndTurn):
        return order
    if isinstance(vessel, RedmoonVessel) and not vessel.hidden:
        stops = (Move(oars=oars, stop="sudden") for oars in vessel.spec.drives)
        return first_legal(fight, *stops) or EndTurn()
    if isinstance(vessel, CimmerianVessel):
        return first_legal(fight, HexMove("")) or EndTurn()
    return EndTurn()


def hold_fire(fight, order):
    """Never fire. Ramming and boarding are still allowed."""
    if isinstance(order, Volley):
        return fight.rules.captain.next_move(fight, fight.acting) or EndTurn()
    return order


def wait_for_the_enemy(fight, order):
    """Stay in place until one move would bring an enemy within range."""
    vessel, enemies = fight.acting, by_distance(fight, fight.acting)
    if not enemies or fight.round > LONGEST_WAIT or not isinstance(order, HexMove):
        return order
    is_near = fight.rules.board.distance(vessel, enemies[0]) <= vessel.spec.reach + vessel.movement
    return order if is_near else HexMove("")


def shoot_to_sink(fight, order):
    """A plunderer fights as if it wanted no prize."""
    if fight.acting.stance != "plunder":
        return order
    imagined = fight.fork(fight.dice)
    imagined.acting.stance = "fight"
    return next_order(imagined)


def always_boost(fight, order):
    return (isinstance(order, HexMove) and first_legal(fight, Boost(), Maneuver())) or order


def _grapple(fight, vessel, enemy):
    yield Grapple(enemy.index)
    if not vessel.helm_refusal():
        yield Steering(fight, enemy).close_with(enemy)


def _stand_off(fight, vessel, enemy):
    """Keep to the longest range of the ship's weapons."""
    if not vessel.helm_refusal():
        board = fight.rules.board
        ours, theirs = board.pose(vessel), board.pose(enemy)
        share = vessel.spec.reach / max(1, board.distance(vessel, enemy))
        place = tuple(b + (a - b) * share for a, b in zip(ours[:2], theirs[:2], strict=True))
        yield Steering(fight, enemy).make_for(place, CLOSING)


def play_with_habit(fight, habit, side, by_people=()):
    """Fight to the end, with this habit on one side. Return whether it ever changed an order."""
    has_differed = False
    while not fight.ending:
        order = usual = next_order(fight, by_people)
        if fight.round and fight.acting.side == side:
            order = habit(fight, usual)
            has_differed |= order != usual
        apply(fight, order)
    return has_differed


def habit_share(habit, encounter, fights):
    """A habit's share of the wins. Each seed is fought from both sides, and a draw is half.

    It stops early if the habit is plainly worse, or is what the computer does anyway.
    """
    wins, has_differed = 0, False
    for played in range(1, fights + 1):
        seed, side = divmod(played - 1, 2)
        fight = deployment_of(encounter).deploy(SeededDice(seed))
        has_differed |= play_with_habit(fight, habit, side)
        wins += 0.5 if fight.winner is None else fight.winner == side
        is_plainly_worse = wins < played / 2 - SURE * math.sqrt(played) / 2
        if played % FIRST_LOOK == 0 and (is_plainly_worse or not has_differed):
            return wins / played
    return wins / fights


# These three need no thought, and make sense in any encounter.
IDLE_HABITS = {"sail straight": sail_straight, "stand still": stand_still, "hold fire": hold_fire}
TARGETING = {
    "shoot the best-armed": targeting(lambda _, enemy: -len(enemy.ready_guns(10**6))),
    "shoot the weakest": targeting(lambda fight, enemy: fight.rules.captain.durability(enemy)),
    "shoot the nearest": targeting(lambda *_: 0),
}
_UNDER_BOTH = {
    **IDLE_HABITS,
    **TARGETING,
    "always load fire": loading("fire"),
    "never load fire": loading("stone", "bolt"),
    "aim at the hull": aiming_at("hull"),
    "aim at the crew": aiming_at("crew", "hand"),
    "aim at the rigging": aiming_at("rigging"),
    "shoot to sink": shoot_to_sink,
}
HABITS = {
    "redmoon": {
        **_UNDER_BOTH,
        "hug the dead zone": following(Plan("shoot", DEAD_ZONE)),
        "keep away": following(Plan("shoot", FAR_OFF)),
        "board at once": following(Plan("board")),
    },
    "cimmerian": {
        **_UNDER_BOTH,
        "always boost": always_boost,
        "wait for the enemy": wait_for_the_enemy,
        "keep away": steering(_stand_off),
        "board at once": steering(_grapple),
    },
}
