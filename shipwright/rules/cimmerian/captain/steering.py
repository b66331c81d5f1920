"""Steer under Cimmerian: score every course, and take the best that is open."""

import math
from collections.abc import Iterable

from shipwright.battle.captain.objectives import is_running
from shipwright.battle.captain.places import meeting_place
from shipwright.battle.captain.threats import armament, by_distance
from shipwright.battle.state.scene import Point
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.board import FACINGS
from shipwright.rules.cimmerian.captain.courses import (
    Offset,
    courses,
    distance_to_go,
    our_aspects,
    step_orders,
    turned,
)
from shipwright.rules.cimmerian.captain.grappling import would_be_boarded, would_board
from shipwright.rules.cimmerian.captain.plans import speed
from shipwright.rules.cimmerian.captain.positions import exchanges
from shipwright.rules.cimmerian.captain.shots import can_fire_down, can_harm_from_above
from shipwright.rules.cimmerian.captain.terrain import TerrainView
from shipwright.rules.cimmerian.movement import Move, first_shoal
from shipwright.rules.cimmerian.routes import FORWARD, Allowance, Route, allowance_of
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

# A full broadside scores 1.
PATIENCE = 8  # rounds; after that a ship closes in regardless, or both might hang back for ever
STANDOFF_ROUNDS = 4  # in which a ship may wait for the chance to fire first
FIRST_SHOT = 1.0  # the cost of giving that chance to the enemy
OTHER_ENEMIES = 1
OTHERS_WEIGHT = 0.4
# The cost of each hex between a course's end and where the ship should be.
APPROACH, PURSUIT, STATION, CLOSING, HASTE = 0.04, 0.1, 0.2, 0.5, 10
ALONGSIDE = 10.0
DESCENT = 1.5  # the cost of each level above a fort that is to be stormed
OVERWHELMING, BOARDING_RISK = 2, 0.6  # a boarder of so many times the strength, within a move
REEF_RISK, REEF_DETOUR = 0.5, 4  # as a score, and in hexes of detour
MOST_LEVELS = 2  # climbed or dived in a turn
MOST_TRIED = 50  # courses that are checked against the terrain


class Steering:
    """Chooses the acting ship's move. `enemy` is the one to keep the weapons pointed at."""

    def __init__(
        self, fight: CimmerianFight, enemy: CimmerianVessel | None, may_move: bool = True
    ) -> None:
        self.fight, self.vessel, self.enemy = fight, fight.acting, enemy
        self.terrain = TerrainView(fight) if fight.scene.terrain else None
        allowance = allowance_of(self.vessel)
        if not may_move:
            allowance = allowance._replace(movement=0, up=0, down=0)
        self.courses = courses(allowance._replace(up=0, down=0), self._levels(allowance))
        self.gunnery = self._gunnery(enemy) if enemy else [0.0] * len(self.courses.ends)
        self.scores, self.reef_risk = self.gunnery, REEF_RISK
        if enemy and len(fight.vessels) > 2:
            for other in self._others():
                self._add(OTHERS_WEIGHT, self._gunnery(other))

    def bring_to_bear(self, enemy: CimmerianVessel) -> Move:
        """Move to where the ship's fire is best and the enemy's reply is worst."""
        fight, vessel = self.fight, self.vessel
        if enemy.strength >= OVERWHELMING * vessel.strength and would_board(enemy, vessel):
            aspects = our_aspects(self.courses, vessel.spec, self._offset(enemy))
            boarding_range = enemy.movement + 1
            self._add(-BOARDING_RISK, [each.distance <= boarding_range for each in aspects])
        if fight.round > PATIENCE or is_running(fight, enemy):
            return self.make_for(meeting_place(fight, vessel, enemy), PURSUIT)
        if fight.round <= STANDOFF_ROUNDS:
            self._deny_first_shot(enemy)
        if self.terrain and not self.terrain.has_shot(self.courses.routes[0], enemy):
            self._favour_nearing(enemy.q, enemy.r, APPROACH)
        return self.best()

    def _deny_first_shot(self, enemy: CimmerianVessel) -> None:
        """Against an enemy of equal reach, come within its striking range only with a shot.

        A boost is then what wins the first shot, for one ship or the other.
        """
        vessel, theirs = self.vessel, enemy.spec.reach + enemy.movement
        if board.distance(vessel, enemy) <= theirs or enemy.stance == "hold":
            return
        if theirs == vessel.spec.reach + speed(self.fight, vessel):
            armed = {gun.position for gun in vessel.ready_guns(self.fight.round)}
            aspects = our_aspects(self.courses, vessel.spec, self._offset(enemy))
            exposed = [each.distance <= theirs and not each.mounts & armed for each in aspects]
            self._add(-FIRST_SHOT, exposed)

    def make_for(self, place: Point, weight: float, radius: float = 0) -> Move:
        """Move towards a place. `weight` is what a hex nearer is worth, against a broadside."""
        self._favour_nearing(*board.hex_at(*place), weight, radius)
        return self.best()

    def close_with(self, enemy: CimmerianVessel) -> Move:
        """Move to touch an enemy, or as near as possible."""
        self._favour_nearing(*board.hex_at(*meeting_place(self.fight, self.vessel, enemy)), CLOSING)
        aspects = our_aspects(self.courses, self.vessel.spec, offset := self._offset(enemy))
        if enemy.can.stand_on_land:  # or an airship would stop over the fort, where it cannot land
            self._add(-DESCENT, [end[2] - offset.level for end in self.courses.ends])
        ends = zip(self.courses.ends, aspects, strict=True)
        self._add(
            ALONGSIDE, [end[2] == offset.level and aspect.distance == 1 for end, aspect in ends]
        )
        return self.best()

    def ram(self, enemy: CimmerianVessel) -> Move | None:
        """Return the longest run that ends in this enemy's side, if there is one."""
        if board.distance(self.vessel, enemy) > self.vessel.movement:
            return None
        place = self._offset(enemy)
        runs = [each.steps for each in self.courses.routes if each.then(FORWARD)[:3] == place]
        runs.sort(key=lambda steps: -steps.count(FORWARD))
        ram_damage = (Move(steps, enemy.index) for steps in runs)
        return next((ram for ram in ram_damage if not ram.refusal(self.fight)), None)

    def best(self) -> Move:
        """Return the best course that is open, however many better ones are blocked."""
        if not self.terrain:  # the very best is nearly always open, which saves a sort
            first = self.scores.index(max(self.scores))
            if move := self._legal(self.courses.routes[first]):
                return move
        ranked = _ranked(self.scores)
        if self.terrain and (move := self._best_among_terrain(self.terrain, ranked)):
            return move
        moves = (self._legal(self.courses.routes[index]) for index in ranked)
        return next(filter(None, moves), Move(""))

    def _legal(self, route: Route) -> Move | None:
        for steps in step_orders(route):
            if not (move := Move(steps)).refusal(self.fight):
                return move
        return None

    def _best_among_terrain(self, terrain: TerrainView, ranked: list[int]) -> Move | None:
        """Check those that are best with a clear shot, and those that are best without one."""
        worst = min(self.gunnery)
        blind = [
            score - fire + worst for score, fire in zip(self.scores, self.gunnery, strict=True)
        ]
        best, best_score = None, -math.inf
        for index in (*ranked[:MOST_TRIED], *_ranked(blind)[:MOST_TRIED]):
            score, route = self.scores[index], self.courses.routes[index]
            if score > best_score and self.enemy and not terrain.has_shot(route, self.enemy):
                score = blind[index]
            if score > best_score and (move := self._legal(route)):
                if first_shoal(self.fight, self.vessel, move.steps):
                    score -= self.reef_risk
                if score > best_score:
                    best, best_score = move, score
        return best

    def _others(self) -> list[CimmerianVessel]:
        """List the next nearest enemies, if they are near enough to matter."""
        vessel, distance = self.vessel, board.distance
        others = [each for each in by_distance(self.fight, vessel) if each is not self.enemy]
        reach = vessel.spec.reach + vessel.spec.movement
        return [each for each in others[:OTHER_ENEMIES] if distance(vessel, each) <= reach]

    def _levels(self, allowance: Allowance) -> tuple[int, ...]:
        """Return the changes of level worth weighing."""
        if not (allowance.up or allowance.down):
            return (0,)
        up, down = min(allowance.up, MOST_LEVELS), min(allowance.down, MOST_LEVELS)
        change = max(-down, min(self._best_level() - self.vessel.level, up))
        if self.terrain:
            over_land = min(up, 1) if self.terrain.has_land_near() else 0
            return tuple(dict.fromkeys((0, change, over_land)))
        can_pay = abs(change) * allowance.level_cost <= allowance.movement
        return (change,) if can_pay else (0, change)

    def _best_level(self) -> int:
        """Choose a level: above a boarder who cannot fly, or else low, as few mounts fire down."""
        vessel, enemy = self.vessel, self.enemy
        if not enemy:
            return vessel.level
        is_leaving = is_running(self.fight, vessel)
        can_rise = enemy.spec.highest < vessel.spec.highest
        if can_rise and would_be_boarded(vessel, enemy) and (is_leaving or can_fire_down(vessel)):
            return enemy.spec.highest + 1
        is_short_reach = not enemy.can.carry_crew and enemy.spec.reach < MOST_LEVELS
        if can_rise and is_short_reach and (is_leaving or can_harm_from_above(vessel, enemy)):
            return enemy.spec.highest + enemy.spec.reach + 1
        if is_leaving:
            return vessel.level
        if vessel.can.fly or vessel.spec.has_ram or would_board(vessel, enemy):
            return enemy.level
        return enemy.level - MOST_LEVELS

    def _offset(self, other: CimmerianVessel) -> Offset:
        vessel = self.vessel
        q, r = turned(other.q - vessel.q, other.r - vessel.r, -vessel.facing)
        return Offset(q, r, other.level - vessel.level)

    def _add(self, weight: float, terms: Iterable[float]) -> None:
        pairs = zip(self.scores, terms, strict=True)
        self.scores = [score + weight * term for score, term in pairs]

    def _gunnery(self, enemy: CimmerianVessel) -> list[float]:
        vessel, facing = self.vessel, (enemy.facing - self.vessel.facing) % FACINGS
        arms = armament(vessel), armament(vessel, self.fight.round), armament(enemy)
        return exchanges(self.courses, *arms, self._offset(enemy), facing)

    def _favour_nearing(self, q: int, r: int, weight: float, radius: float = 0) -> None:
        """Lower each course's score by its distance from a hex, going round any obstacles."""
        vessel, ends = self.vessel, self.courses.ends
        self.reef_risk += weight * REEF_DETOUR
        if self.terrain and self.terrain.is_cut_off(q, r):
            self._add(-weight, self.terrain.distances_round(ends, q, r, radius))
        else:
            q, r = turned(q - vessel.q, r - vessel.r, -vessel.facing)
            self._add(-weight, [distance_to_go(q - end[0], r - end[1], end[3]) for end in ends])


def _ranked(scores: list[float]) -> list[int]:
    return sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
