"""How she steers under Cimmerian: she scores every course, and takes the best that is open."""

import math
from collections.abc import Iterable
from functools import cache

from shipwright.battle.captain.appraisal import armament, by_distance, would_win_boarding
from shipwright.battle.captain.pilot import LAND, REEF, Passage, Waters, waters
from shipwright.battle.scene import Point
from shipwright.battle.sight import land_between, murk_between, terrain_of
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.board import AHEAD, FACINGS, hexes
from shipwright.rules.cimmerian.captain.courses import (
    Offset,
    broadside,
    courses,
    distances,
    exchanges,
    turned,
)
from shipwright.rules.cimmerian.movement import Move
from shipwright.rules.cimmerian.routes import FORWARD, Allowance, Route, allowance_of, walk
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

# Judgement, not rules. A full broadside scores 1.
NEARNESS = 0.02  # for each hex from her enemy
STATION = 0.15  # for each hex from an escort's station
HASTE = 1.0  # for each hex from where she must be
ALONGSIDE = 10.0
OTHER_ENEMIES = 2
OTHERS_WEIGHT = 0.4
GRAPPLE_RISK = 0.5  # for ending where a stronger enemy can come alongside
REEF_RISK = 0.4  # for each hex of it
LEVELS_TRIED = 2
MOST_TRIED = 80  # courses that are checked against the terrain


class Helmsman:
    """Chooses the acting ship's move."""

    def __init__(self, fight: CimmerianFight, enemy: CimmerianVessel | None) -> None:
        self.fight, self.vessel, self.enemy = fight, fight.acting, enemy
        self.waters = _waters(fight, self.vessel) if fight.scene.terrain else None
        self.allowance = self._allowance()
        self.scores = [0.0] * len(courses(self.allowance))
        self.gunnery: list[float] | None = None  # the part of each score that needs a clear shot
        self.reef_risk = REEF_RISK

    def bring_to_bear(self, enemy: CimmerianVessel) -> Move:
        self._weigh_fire()
        self._draw_to(enemy.q, enemy.r, enemy.level, NEARNESS)
        return self._best()

    def keep_station(self, place: Point) -> Move:
        self._weigh_fire()
        self._draw_to(*board.hex_at(*place), self.vessel.level, STATION)
        return self._best()

    def turn_in_place(self) -> Move:
        self.allowance = self.allowance._replace(movement=0, up=0, down=0)
        self.scores = [0.0] * len(courses(self.allowance))
        self._weigh_fire()
        return self._best()

    def make_for(self, place: Point) -> Move:
        self.reef_risk *= HASTE / STATION / 2
        self._weigh_fire()
        self._draw_to(*board.hex_at(*place), self.vessel.level, HASTE)
        return self._best()

    def close_with(self, enemy: CimmerianVessel) -> Move:
        self._weigh_fire()
        self._draw_to(enemy.q, enemy.r, enemy.level, HASTE / 2)
        q, r, level, _ = self._offset(enemy)
        ends = courses(self.allowance)
        self._add(ALONGSIDE, (e.level == level and hexes(q - e.q, r - e.r) == 1 for e in ends))
        return self._best()

    def ram(self, enemy: CimmerianVessel) -> Move | None:
        """The longest run that ends in this enemy's side, if there is one."""
        place = self._offset(enemy)[:3]
        if hexes(*place[:2]) > self.allowance.movement:
            return None
        runs = [each.steps for each in courses(self.allowance) if each.then(FORWARD)[:3] == place]
        runs.sort(key=lambda steps: -steps.count(FORWARD))
        blows = (Move(steps, enemy.index) for steps in runs)
        return next((blow for blow in blows if not blow.refusal(self.fight)), None)

    def _allowance(self) -> Allowance:
        """What she can spend, with only the changes of level that could be of use."""
        vessel, enemy, allowance = self.vessel, self.enemy, allowance_of(self.vessel)
        if not (allowance.up or allowance.down):
            return allowance
        above = enemy.level - vessel.level if enemy else 0
        has_reason = self.waters or (enemy and not above and would_win_boarding(enemy, vessel))
        up = min(allowance.up, LEVELS_TRIED, max(above, 1 if has_reason else 0))
        down = min(
            allowance.down, LEVELS_TRIED, max(0, -above + (above <= 0 < vessel.level + above))
        )
        return allowance._replace(up=up, down=down)

    def _offset(self, other: CimmerianVessel) -> Offset:
        vessel = self.vessel
        q, r = turned(other.q - vessel.q, other.r - vessel.r, -vessel.facing)
        return Offset(q, r, other.level - vessel.level, (other.facing - vessel.facing) % FACINGS)

    def _hex_of(self, q: int, r: int) -> tuple[int, int]:
        q, r = turned(q, r, self.vessel.facing)
        return self.vessel.q + q, self.vessel.r + r

    def _add(self, weight: float, terms: Iterable[float]) -> None:
        self.scores = [
            score + weight * term for score, term in zip(self.scores, terms, strict=True)
        ]

    def _weigh_fire(self) -> None:
        """Her fire less the reply: against her enemy, and in part against the next nearest."""
        if not (enemy := self.enemy):
            return
        self.scores = self.gunnery = self._exchanges(enemy)
        others = [each for each in by_distance(self.fight, self.vessel) if each is not enemy]
        for other in others[:OTHER_ENEMIES]:
            self._add(OTHERS_WEIGHT, self._exchanges(other))
        if would_win_boarding(enemy, self.vessel) and enemy.spec.highest < self.vessel.spec.highest:
            out_of_reach = enemy.spec.highest - self.vessel.level
            self._add(
                -GRAPPLE_RISK, (each.level <= out_of_reach for each in courses(self.allowance))
            )

    def _exchanges(self, enemy: CimmerianVessel) -> list[float]:
        vessel, round_ = self.vessel, self.fight.round
        arms, their_arms, ready_round = armament(vessel), armament(enemy), vessel.ready_round
        ready = tuple([gun for gun in arms.guns if ready_round.get(gun.index, 0) <= round_])
        ours = broadside(arms, arms._replace(guns=ready), enemy.spec, vessel.spec.movement)
        theirs = broadside(their_arms, their_arms, vessel.spec, enemy.movement)
        return exchanges(self.allowance, self._offset(enemy), ours, theirs)

    def _draw_to(self, q: int, r: int, level: int, weight: float) -> None:
        """Count each hex that a course leaves her from a place, by the way round any dangers."""
        vessel, waters = self.vessel, self.waters
        start, goal = board.centre(vessel.q, vessel.r), board.centre(q, r)
        if not (waters and waters.danger(start, goal, 1)):
            to = Offset(*turned(q - vessel.q, r - vessel.r, -vessel.facing), level - vessel.level)
            self._add(-weight, distances(self.allowance, to))
            return
        passage = Passage(waters, start, goal)

        @cache
        def to_go(q: int, r: int) -> float:
            cell = self._hex_of(q, r)
            return math.inf if waters.cost(cell) == LAND else passage.cost_from(cell)

        def remaining(end: Route) -> float:
            here, (east, south) = (
                min(to_go(end.q, end.r), to_go(0, 0) + LAND, 1e9),
                AHEAD[end.facing],
            )
            return here + 0.5 * (to_go(end.q + east, end.r + south) >= here)

        self._add(-weight, map(remaining, courses(self.allowance)))

    def _best(self) -> Move:
        """Fall through the courses from the best, until none that is left could do better."""
        scores, ends = self.scores, courses(self.allowance)
        best, best_score, tried = Move(""), -math.inf, 0
        sight = cache(self._sight) if self.fight.scene.terrain else None
        for index in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            score, end = scores[index], ends[index]
            if score <= best_score or tried == MOST_TRIED:
                break
            if sight:
                tried += best_score > -math.inf
                score -= self.reef_risk * self._reefs_crossed(end)
                if self.gunnery and self.gunnery[index] > 0 and score > best_score:
                    score -= self.gunnery[index] * (1 - sight(*end[:3]))
            if score > best_score and not (move := Move(end.steps)).refusal(self.fight):
                best, best_score = move, score
        return best

    def _reefs_crossed(self, course: Route) -> int:
        if not (self.waters and self.waters.reefs):
            return 0
        vessel = self.vessel
        afloat = {
            (vessel.q + q, vessel.r + r)
            for q, r, level, _, _ in walk(vessel.facing, course.steps)
            if (q or r) and not vessel.level + level
        }
        return sum(self.waters.cost(cell) == REEF for cell in afloat)

    def _sight(self, q: int, r: int, level: int) -> float:
        """The share of her fire that the terrain would let through to her enemy from here."""
        fight, vessel, enemy = self.fight, self.vessel, self.enemy
        assert enemy
        (q, r), level = self._hex_of(q, r), vessel.level + level
        start, end = board.pose_at(q, r, 0, level), board.pose(enemy)
        if land_between(fight, vessel.spec, start, end):
            return 0
        fog = murk_between(fight, vessel.spec, start, end)
        distance = hexes(q - enemy.q, r - enemy.r) + abs(level - enemy.level)
        return 0 if fog and 0 < fog.sight_range < distance else 1


def _waters(fight: CimmerianFight, vessel: CimmerianVessel) -> Waters:
    """The dangers at her present level."""
    pieces = list(terrain_of(fight, vessel.spec))
    land = tuple(piece for piece, kind in pieces if kind.is_land and piece.height >= vessel.level)
    is_in_danger = not (vessel.level or vessel.spec.hull.shallow)
    reefs = tuple(piece for piece, kind in pieces if kind.is_shoal and is_in_danger)
    return waters(land, reefs, 1, 0)
