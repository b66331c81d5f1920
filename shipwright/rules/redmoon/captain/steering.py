"""Steer under Redmoon, once it is known where the ship should be."""

import math
from collections.abc import Callable, Iterable
from operator import attrgetter, itemgetter

from shipwright.battle.captain.places import meeting_place
from shipwright.battle.display import Pose
from shipwright.battle.play.sight import land_between
from shipwright.battle.state.fight import copy_state
from shipwright.battle.state.scene import Point
from shipwright.rules.redmoon import board, shore
from shipwright.rules.redmoon.board import AHEAD, POINTS
from shipwright.rules.redmoon.captain.courses import Course, courses
from shipwright.rules.redmoon.captain.routes import (
    LONGEST_RUN,
    MARGIN,
    Obstacles,
    Route,
    obstacles_for,
    route_to,
    stopped_hulls,
)
from shipwright.rules.redmoon.movement import ORDINARY_TURN, Move, run_length, turn_refusal
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

# A course is scored by how many feet it ends from where the ship should be.
LOOKAHEAD = 3  # rounds on the new heading; with fewer, a turn never seems worth its cost
REEF_RISK = 150
SHORE_AHEAD = 30
CUT_SHORT = 100
NO_SHOT = 100
# Along a planned route, a course is scored in rounds.
ROUTE_LOOKAHEAD = 40  # feet
TURN_FEET_A_ROUND = 60  # turns a course's penalty for turning into rounds
STANDSTILL, DEAD_END = 8, 4  # for a run that goes nowhere, and for one that must be retraced

# For a course: the runs on it that are worth trying, and how far off each is.
Scorer = Callable[[Course], Iterable[tuple[float, int]]]


class Steering:
    """Chooses the acting ship's move."""

    def __init__(self, fight: RedmoonFight) -> None:
        self.fight, self.vessel = fight, fight.acting
        self.place = self.vessel.x, self.vessel.y
        self.obstacles = obstacles_for(fight, self.vessel) if fight.scene.terrain else None

    def make_for(self, place: Point, radius: float = 0) -> Move | None:
        """Steer to within `radius` of a place, by the quickest way round whatever lies between."""
        obstacles = self.obstacles
        if hulls := stopped_hulls(self.fight, self.vessel, place):
            obstacles = obstacles_for(self.fight, self.vessel, hulls)
        if obstacles and obstacles.worst_near(self.place, place, obstacles.turning_room):
            return self._follow_route(obstacles, place, radius)
        x, y = self.place[0] - place[0], self.place[1] - place[1]
        return self._steer(self._to_range(x, y, 0))

    def _follow_route(self, obstacles: Obstacles, place: Point, radius: float) -> Move | None:
        fight, vessel = self.fight, self.vessel
        options = courses(fight, vessel)
        if not options:
            return None
        speeds = [course.cruise for course in sorted(options, key=attrgetter("heading"))]
        route = route_to(obstacles, speeds, self.place, place, radius)
        moves = [
            (self._rounds_by(route, course, feet), Move(course.turn, feet, course.oars))
            for course in options
            if not turn_refusal(fight, vessel, course.turn, course.oars)
            for feet in (course.most, course.least)
        ]
        return min(moves, key=itemgetter(0))[1]

    def _rounds_by(self, route: Route, course: Course, feet: int) -> float:
        """Estimate the rounds to the route's end by this run: the mean of stopping and going on."""
        fight, vessel, ahead = self.fight, self.vessel, AHEAD[course.heading]
        further = max(feet, ROUTE_LOOKAHEAD)
        room = run_length(fight, vessel, course.heading, further)[0]
        total = 0.0
        for run in (feet, further):
            made = min(run, room, LONGEST_RUN)
            total += route.rounds_from((vessel.x + ahead[0] * made, vessel.y + ahead[1] * made))
        total += (further - feet) / max(1, course.cruise)
        rounds = total / 2 + course.turn_penalty / TURN_FEET_A_ROUND
        if not min(feet, room):
            rounds += STANDSTILL
        elif rounds > DEAD_END and self._is_dead_end(course.heading):  # unless the goal is in it
            rounds += DEAD_END
        if not route.crosses_reef and shore.room_to_shoal(fight, vessel, ahead, min(feet, room))[1]:
            rounds += REEF_RISK / max(1, course.cruise)
        return rounds

    def _is_dead_end(self, heading: int) -> bool:
        """Whether land would soon stop the ship on this heading, with no room to turn aside."""
        fight, vessel, ahead = self.fight, self.vessel, AHEAD[heading]
        feet, land = shore.room_to_land(fight, vessel, ahead, ahead, 2 * LONGEST_RUN)
        if not land:
            return False
        stopped = copy_state(vessel)
        stopped.x, stopped.y = vessel.x + ahead[0] * feet, vessel.y + ahead[1] * feet
        return all(
            shore.land_under_hull(fight, stopped, AHEAD[(heading + n) % POINTS]) for n in (1, 2, 3)
        )

    def head_off(self, enemy: RedmoonVessel) -> Move | None:
        """Steer for the place where an enemy can be met."""
        return self.make_for(meeting_place(self.fight, self.vessel, enemy))

    def hold_range(self, enemy: RedmoonVessel, wanted: int) -> Move | None:
        """Steer to keep so many feet from an enemy."""
        vessel, distance = self.vessel, board.distance(self.vessel, enemy)
        if distance > wanted + LOOKAHEAD * vessel.spec.speed and self._is_cut_off(enemy):
            return self.head_off(enemy)
        x, y = vessel.x - enemy.x, vessel.y - enemy.y
        # Range is between hulls, but it is the centre that is steered.
        return self._steer(self._to_range(x, y, wanted + math.hypot(x, y) - distance), enemy)

    def _to_range(self, x: float, y: float, wanted: float) -> Scorer:
        """Score a course by how far it ends from a range to a place, now and further on."""
        rounds = abs(math.hypot(x, y) - wanted) / (self.vessel.spec.speed + 1)
        more = max(0, min(rounds, LOOKAHEAD) - 1)

        def scorer(course: Course) -> Iterable[tuple[float, int]]:
            east, south = AHEAD[course.heading]
            for feet in (course.most, course.least):
                later = feet + more * course.cruise
                now = math.hypot(x + east * feet, y + south * feet)
                then = math.hypot(x + east * later, y + south * later)
                yield abs(now - wanted) + abs(then - wanted), feet

        return scorer

    def come_alongside(self, enemy: RedmoonVessel) -> Move | None:
        """Steer to board: into the lane beside the enemy while still clear, then along it."""
        vessel, ours, theirs = self.vessel, self.vessel.spec, enemy.spec
        clear = (ours.length + theirs.length) / 2
        distance = board.distance(vessel, enemy)
        if distance > clear + LOOKAHEAD * ours.speed or (
            distance > clear and self._is_cut_off(enemy)
        ):
            return self.head_off(enemy)
        slack = ours.rules.boarding.widest_gap / 2
        lane = (ours.beam + theirs.beam) / 2 + slack
        ahead, abeam = board.bearing_from(enemy, vessel.x, vessel.y)

        def scorer(course: Course) -> Iterable[tuple[float, int]]:
            heading, least, most = course.heading, course.least, course.most
            east, south = AHEAD[heading]
            across, astern = AHEAD[(heading - enemy.heading) % POINTS]
            runs = {least, most}
            if across:
                runs |= {round((side - abeam) / across) for side in (lane, -lane)}
            for feet in sorted(run for run in runs if least <= run <= most):
                x, y = vessel.x + east * feet, vessel.y + south * feet
                if board.would_be_alongside(vessel, x, y, heading, enemy):
                    yield -10 * clear, feet
                    continue
                miss = 0.0
                for run in (feet, feet + most):
                    along, off = abs(ahead - astern * run), abs(abs(abeam + across * run) - lane)
                    off = max(0, off - slack / 2)
                    if not off:
                        miss = 2 * along - clear
                        break
                    # Off the lane a ship needs room to come in at a slant and straighten up.
                    miss += 2 * off + abs(along - clear - min(off, clear))
                yield miss, feet

        return self._steer(scorer)

    def ram(self, enemy: RedmoonVessel) -> Move | None:
        """Return a run that ends in this enemy's side, if there is one."""
        fight, vessel = self.fight, self.vessel
        if board.distance(vessel, enemy) > 2 * vessel.spec.speed + vessel.spec.length:
            return None
        for course in courses(fight, vessel):
            if (
                abs(course.turn) <= ORDINARY_TURN
                and run_length(fight, vessel, course.heading, course.most)[1] is enemy
            ):
                move = Move(course.turn, course.most, course.oars, ram=True)
                if not move.refusal(fight):
                    return move
        return None

    def _is_cut_off(self, enemy: RedmoonVessel) -> bool:
        margin = self.vessel.spec.beam / 2 + MARGIN
        obstacles = self.obstacles
        return bool(obstacles and obstacles.worst_near(self.place, (enemy.x, enemy.y), margin))

    def _steer(self, scorer: Scorer, in_view: RedmoonVessel | None = None) -> Move | None:
        """Return the move that scores best, once what it would run into is counted."""
        tries = [
            (miss + course.turn_penalty, course, feet)
            for course in courses(self.fight, self.vessel)
            for miss, feet in scorer(course)
        ]
        tries.sort(key=itemgetter(0))
        best, least_miss = None, math.inf
        for miss, course, feet in tries:
            if miss >= least_miss:
                break
            if not turn_refusal(self.fight, self.vessel, course.turn, course.oars):
                miss += self._drawbacks(course.heading, feet, in_view)
                if miss < least_miss:
                    best, least_miss = Move(course.turn, feet, course.oars), miss
        return best

    def _drawbacks(self, heading: int, wanted: int, in_view: RedmoonVessel | None) -> float:
        """Return the penalty in feet for a run that is blocked, risks a reef, or loses the shot."""
        fight, vessel = self.fight, self.vessel
        feet, met = run_length(fight, vessel, heading, wanted)
        is_cut_short = feet < wanted and not (met and met.hidden)
        miss = CUT_SHORT + wanted - feet if is_cut_short else 0
        if not self.obstacles:
            return miss
        east, south = AHEAD[heading]

        def ahead(run: float) -> Point:
            return vessel.x + east * run, vessel.y + south * run

        half_length, half_beam = vessel.spec.length / 2, vessel.spec.beam / 2
        if shore.room_to_shoal(fight, vessel, AHEAD[heading], feet)[1]:
            miss += REEF_RISK
        elif self.obstacles.worst_near(ahead(feet), ahead(2 * feet + half_length), half_beam):
            miss += SHORE_AHEAD
        if in_view and land_between(fight, vessel.spec, Pose(*ahead(feet), 0), board.pose(in_view)):
            miss += NO_SHOT
        return miss
