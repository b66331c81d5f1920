"""Places that the computer steers for.

Vectors here are complex numbers: the real part is east, and the imaginary part is south. A heading
is clockwise from north, so 90° is taken off it to give such a number's angle.
"""

import cmath
import math

from shipwright.battle.captain.threats import threat_per_round
from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.play.sight import land_between
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import Point
from shipwright.battle.state.vessel import V

FLEE_DISTANCE = 0.4  # of the escape distance: how far ahead a fleeing ship aims
ROUNDS_AHEAD = (1, 2, 4)  # a fleeing ship weighs its danger at each of these times
DEGREES_A_ROUND = 270  # turning this far is taken to cost a fleeing ship one round's move
DETOUR_SPEED = 0.7  # the share of its speed that a ship keeps if it must go round land
PURSUERS_WEIGHED = 4
HARMLESS = 0.01  # the threat of an enemy that can do nothing, which is still worth leaving
STRAIGHT_ROUNDS = 4  # how long a fleeing enemy is expected to hold its heading
MOST_ROUNDS_TO_MEET = 50  # how far ahead to look for a place to meet an enemy
SWEEP_WIDTH = 2.5  # a searching ship covers so many times the distance at which it sees any ship
SEARCH_PACE = 0.9  # of its speed, since it must turn


def place_of(fight: Fight[V], vessel: V) -> Point:
    return fight.rules.board.pose(vessel)[:2]


def mark_of(fight: Fight[V], vessel: V) -> Point | None:
    """Return the place that a ship's side must reach, if it has one."""
    goal = fight.scene.goal(vessel.side)
    return goal.at if goal.type == "reach" else None


def away_from(fight: Fight[V], vessel: V, enemies: list[V]) -> Point:
    """Return a place far off, on the heading that keeps the ship safest from these enemies.

    Each enemy is assumed to give chase. The more dangerous and the nearer it would get, the more
    it counts, so a ship will run past a small enemy to get away from a large one.
    """
    tactics, pose = fight.rules.captain, fight.rules.board.pose(vessel)
    here = complex(pose.x, pose.y)
    pursuers = [
        (
            complex(*place_of(fight, enemy)) - here,
            tactics.speed(fight, enemy),
            threat_per_round(fight, enemy, vessel) + HARMLESS,
        )
        for enemy in enemies[:PURSUERS_WEIGHED]
    ]
    scale = max(1, tactics.speed(fight, vessel), abs(pursuers[0][0]) / 2)

    def danger(turn: int) -> float:
        direction = cmath.rect(1, math.radians(pose.heading + turn - 90))
        speed = tactics.speed_on(fight, vessel, pose.heading + turn)
        end = here + direction * speed * ROUNDS_AHEAD[-1]
        if land_between(fight, vessel.spec, pose, pose._replace(x=end.real, y=end.imag)):
            speed *= DETOUR_SPEED
        total = 0.0
        for rounds in ROUNDS_AHEAD:
            place = direction * speed * (rounds - abs(turn) / DEGREES_A_ROUND)
            for start, enemy_speed, threat in pursuers:
                gap = abs(place - start) - enemy_speed * rounds
                nearness = 1 - gap / (abs(gap) + scale)  # 0 far away, 1 just caught, at most 2
                total += threat * nearness
        return total

    step = fight.rules.view.BOARD.turn_degrees
    turns = sorted(range(step - 180, 181, step), key=abs)  # so that the least turn wins a tie
    turn = min(turns, key=danger)
    far_off = FLEE_DISTANCE * fight.rules.board.escape_distance(vessel)
    place = here + cmath.rect(far_off, math.radians(pose.heading + turn - 90))
    return place.real, place.imag


def _ahead(fight: Fight[V], vessel: V) -> complex:
    """Return one round's move on a ship's present heading."""
    heading = fight.rules.board.pose(vessel).heading
    return cmath.rect(fight.rules.captain.speed(fight, vessel), math.radians(heading - 90))


def meeting_place(fight: Fight[V], vessel: V, enemy: V) -> Point:
    """Return where to steer for an enemy: where it is or, if it is running, where it can be met."""
    x, y = place_of(fight, enemy)
    ours, theirs = fight.rules.captain.speed(fight, vessel), fight.rules.captain.speed(fight, enemy)
    mark = mark_of(fight, enemy) if is_goal_ship(fight, enemy) else None
    if not theirs or not (mark or enemy.stance == "flee"):
        return x, y
    start, here = complex(x, y), complex(*place_of(fight, vessel))
    path = complex(*mark) - start if mark else STRAIGHT_ROUNDS * _ahead(fight, enemy)
    rounds = min(math.ceil(abs(path) / theirs), MOST_ROUNDS_TO_MEET)
    place = start
    for round_ in range(1, rounds + 1):
        place = start + path * min(1, round_ * theirs / abs(path))
        if abs(place - here) <= round_ * ours:
            break
    return place.real, place.imag


def escort_place(escorted: Point, threat: Point, distance: float) -> Point:
    """Place an escort `distance` from the escorted ship towards the threat, at most halfway."""
    apart = math.dist(escorted, threat) or 1
    share = min(distance / apart, 0.5)
    (x, y), (threat_x, threat_y) = escorted, threat
    return x + (threat_x - x) * share, y + (threat_y - y) * share


def next_place(fight: Fight[V], vessel: V) -> Point:
    """Return where a ship will be in a round, if it keeps its heading."""
    place = complex(*place_of(fight, vessel)) + _ahead(fight, vessel)
    return place.real, place.imag


def search_place(fight: Fight[V], vessel: V) -> Point:
    """Choose where a ship with no enemy in sight steers: a spiral from the chart's middle."""
    searchers = [each.index for each in fight.in_play if each.side == vessel.side]
    close_sight = fight.rules.board.sight_distances(vessel)[1]
    spacing = SWEEP_WIDTH * max(1, close_sight) * len(searchers)  # between the spiral's loops
    sailed = SEARCH_PACE * fight.rules.captain.speed(fight, vessel) * fight.round
    radius = math.sqrt(spacing * sailed / math.pi)  # of a circle with the area searched so far
    turns = radius / spacing + searchers.index(vessel.index) / len(searchers)
    place = cmath.rect(radius, math.tau * turns)
    return place.real, place.imag
