"""How the computer steers under Cimmerian: it scores every place that she can reach."""

from collections.abc import Callable
from functools import lru_cache
from heapq import nlargest
from operator import add, itemgetter
from typing import NamedTuple

from shipwright.battle.spec import Gun
from shipwright.design.ids import Position
from shipwright.rules.cimmerian.board import AHEAD, hexes
from shipwright.rules.cimmerian.gunnery import arc_refusal
from shipwright.rules.cimmerian.movement import Move
from shipwright.rules.cimmerian.routes import FORWARD, Allowance, allowance_of, routes
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

from .cimmerian_marksman import choices_at

# Judgement, not rules. Fire is counted as a share of the best that each ship could do.
NEXT_TURN = 0.5
THREAT = 0.4
NEARNESS = 0.02  # for each hex
LOOKAHEAD = 2  # hexes beyond her bow, so that facing the enemy counts as nearer
LEVELS_TRIED = 2  # up and down
ROUTES_KEPT = 8  # in case other ships block the best ones
RUNS_KEPT = 40  # when closing in, the enemy herself blocks many


class Arcs(dict[tuple[int, int, int, int], float]):
    """The share of her best fire that bears on a target, by offset, facing and levels below."""

    __hash__ = object.__hash__  # type: ignore[assignment]  # one of these is a cache key
    __eq__ = object.__eq__

    def __init__(self, spec: CimmerianSpec, target: CimmerianSpec, guns: tuple[Gun, ...]) -> None:
        self.spec, self.target, self.guns = spec, target, guns
        self.best = max(self._worth(1, {position}) for position in Position) or 1

    def _worth(self, distance: int, positions: set[Position]) -> float:
        bearing = (gun for gun in self.guns if gun.position in positions)
        choices = (choices_at(self.spec, gun, self.target, distance) for gun in bearing)
        return sum(each[0].worth for each in choices if each)

    def __missing__(self, key: tuple[int, int, int, int]) -> float:
        q, r, _, below = key
        if (distance := hexes(q, r) + abs(below)) > self.spec.reach:
            return 0.0
        positions = {each for each in Position if not arc_refusal(self.spec, each, *key)}
        share = self[key] = self._worth(distance, positions) / self.best
        return share


_arcs = lru_cache(maxsize=256)(Arcs)


class PlannedMove(NamedTuple):
    move: Move
    fire: float  # the share of her best that will bear


def _offset(vessel: CimmerianVessel, enemy: CimmerianVessel) -> tuple[int, int, int]:
    return enemy.q - vessel.q, enemy.r - vessel.r, enemy.level - vessel.level


def _allowance(vessel: CimmerianVessel) -> Allowance:
    movement, turns, maneuvers, cost, up, down = allowance_of(vessel)
    return Allowance(
        movement, turns, maneuvers, cost, min(up, LEVELS_TRIED), min(down, LEVELS_TRIED)
    )


def _armed(vessel: CimmerianVessel) -> tuple[Gun, ...]:
    guns = vessel.working_guns
    return tuple([gun for gun in guns if vessel.has_shots(gun)] if vessel.spent else guns)


def bring_to_bear(
    fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel
) -> PlannedMove:
    guns, ready_round = _armed(vessel), vessel.ready_round
    ready = tuple([gun for gun in guns if ready_round.get(gun.index, 0) <= fight.round])
    plans = _firing_plans(
        _arcs(vessel.spec, enemy.spec, ready),
        _arcs(vessel.spec, enemy.spec, guns),
        _arcs(enemy.spec, vessel.spec, _armed(enemy)),
        _offset(vessel, enemy),
        (vessel.facing, enemy.facing),
        _allowance(vessel),
    )
    return next((plan for plan in plans if not plan.move.refusal(fight)), PlannedMove(Move(""), 0))


@lru_cache(maxsize=2**13)
def _firing_plans(
    ready: Arcs,
    armed: Arcs,
    threat: Arcs,
    offset: tuple[int, int, int],
    facings: tuple[int, int],
    allowance: Allowance,
) -> list[PlannedMove]:
    scored, their_facing = [], facings[1]
    enemy_q, enemy_r, enemy_level = offset
    now = ready.best / armed.best
    for q, r, level, facing, steps in routes(facings[0], allowance):
        q, r, below = enemy_q - q, enemy_r - r, level - enemy_level
        key = q, r, facing, below
        east, south = AHEAD[facing]
        score = -NEARNESS * (hexes(q - LOOKAHEAD * east, r - LOOKAHEAD * south) + abs(below))
        if fire := armed[key]:
            # Where she cannot fire, danger counts for nothing: else she would never close.
            danger = THREAT * min(fire, threat[-q, -r, their_facing, -below])
            score += now * ready[key] + NEXT_TURN * fire - danger
        scored.append((score, steps, fire))
    return [
        PlannedMove(Move(steps), fire)
        for _, steps, fire in nlargest(ROUTES_KEPT, scored, itemgetter(0))
    ]


# Given the range from where she ends, and from a little beyond her bow.
Score = Callable[[int, int], int]


def close_with(fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel) -> Move:
    return _best(fight, vessel, enemy, _alongside)


def flee(fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel) -> Move:
    return _best(fight, vessel, enemy, add)


def _alongside(end: int, beyond: int) -> int:
    return 100 * (end == 1) - end - beyond


def _best(
    fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel, score: Score
) -> Move:
    moves = _ranked(_offset(vessel, enemy), vessel.facing, _allowance(vessel), score)
    return next((move for move in moves if not move.refusal(fight)), Move(""))


@lru_cache(maxsize=2**13)
def _ranked(
    offset: tuple[int, int, int], facing_now: int, allowance: Allowance, score: Score
) -> list[Move]:
    enemy_q, enemy_r, enemy_level = offset
    scored = []
    for q, r, level, facing, steps in routes(facing_now, allowance):
        q, r, levels = enemy_q - q, enemy_r - r, abs(level - enemy_level)
        east, south = AHEAD[facing]
        beyond = hexes(q - LOOKAHEAD * east, r - LOOKAHEAD * south) + levels
        scored.append((score((hexes(q, r) or 1) + levels, beyond), steps))
    return [Move(steps) for _, steps in nlargest(RUNS_KEPT, scored, itemgetter(0))]


def ram_now(fight: CimmerianFight, vessel: CimmerianVessel, enemy: CimmerianVessel) -> Move | None:
    offset = _offset(vessel, enemy)
    if hexes(*offset[:2]) > vessel.movement:
        return None
    blows = (
        Move(route.steps, enemy.index)
        for route in reversed(routes(vessel.facing, _allowance(vessel)))
        if route.then(FORWARD)[:3] == offset
    )
    return next((blow for blow in blows if not blow.refusal(fight)), None)
