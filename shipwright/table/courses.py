"""A short list of the acting ship's courses, with letters, so that players can say "we take C"."""

from collections.abc import Collection, Iterator, Sequence
from math import cos, dist, hypot, radians, sin
from typing import NamedTuple

from shipwright.battle.captain import by_distance
from shipwright.battle.display import Course, Pose, attack_words
from shipwright.battle.play.sight import sight_refusal
from shipwright.battle.play.volley import gun_refusal, shot_refusal
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.core.words import counted
from shipwright.design.ids import Post

LETTERS = "ABCDEFGHJKLM"  # as many as the players' screen can list; I would read as a number
MOST_COURSES = 300  # without a letter; a longer list is thinned evenly
ENEMIES_WEIGHED = 3  # the nearest, for what could fire from a course's end


class LetteredCourse(NamedTuple):
    """A course as the players are offered it."""

    letter: str
    course: Course
    prospect: str  # what the ship could do from its end


def lettered_courses(fight: Fight) -> list[LetteredCourse]:
    """Pick courses that cover what the ship can do, and letter them from port to starboard.

    The choice rests on positions alone, so it tells nothing of an enemy's numbers.
    """
    courses = list(fight.rules.view.courses(fight))
    plain = [each for each in courses if each.rams is None]
    there = fight.fork(fight.dice)
    boarding = _course_to_board(there, plain)
    wanted = (*hardest_rams(courses).values(), *([boarding] if boarding else ()))
    start = fight.rules.board.pose(fight.acting)
    chosen = list(wanted)[: len(LETTERS) // 3]
    chosen = _spread_out(plain, chosen + [c for c in _longest_runs(plain, start) if c != boarding])

    def port_to_starboard(course: Course) -> tuple[float, float]:
        turn = (course.pose.heading - start.heading + 179) % 360
        return turn, -dist(course.pose[:2], start[:2])

    return [
        LetteredCourse(letter, course, _prospect(there, course))
        for letter, course in zip(LETTERS, sorted(chosen, key=port_to_starboard), strict=False)
    ]


def other_courses(fight: Fight, lettered: Collection[Pose | None]) -> list[LetteredCourse]:
    """List the courses that end elsewhere than the lettered ones, for a player to tap."""
    by_end: dict[Pose, Course] = {}
    for course in fight.rules.view.courses(fight):
        if course.rams is None and course.pose not in lettered:
            by_end.setdefault(course.pose, course)
    courses, there = list(by_end.values()), fight.fork(fight.dice)
    kept = courses[:: len(courses) // MOST_COURSES + 1]
    return [LetteredCourse("", course, _prospect(there, course, enemies=1)) for course in kept]


def hardest_rams(courses: Sequence[Course]) -> dict[int, Course]:
    """Find the longest run at each ship that can be rammed."""
    rams = [(each.rams, each) for each in courses if each.rams is not None]
    return dict(sorted(rams, key=lambda ram: _length(ram[1])))


def _longest_runs(courses: Sequence[Course], start: Pose) -> list[Course]:
    """Find the course that goes farthest on each heading, without a change of level."""

    def run(course: Course) -> tuple[float, float]:
        """How far it goes, and then how far along the heading that it ends on."""
        east, south = course.pose.x - start.x, course.pose.y - start.y
        heading = radians(course.pose.heading)
        return round(hypot(east, south), 3), east * sin(heading) - south * cos(heading)

    level = sorted((each for each in courses if each.pose.level == start.level), key=run)
    return list({each.pose.heading: each for each in level}.values())


def _length(course: Course) -> float:
    path = course.path
    return sum(map(dist, path, path[1:]))


def _spread_out(courses: Sequence[Course], chosen: list[Course]) -> list[Course]:
    """Add courses to those chosen, each time the one that ends least like any so far."""
    if not courses:
        return chosen
    xs, ys = [each.pose.x for each in courses], [each.pose.y for each in courses]
    span = max(max(xs) - min(xs), max(ys) - min(ys)) or 1

    def difference(one: Course, other: Course) -> float:
        turn = abs((one.pose.heading - other.pose.heading + 180) % 360 - 180)
        apart = dist(one.pose[:2], other.pose[:2]) / span
        return apart + turn / 360 + abs(one.pose.level - other.pose.level) / 8

    gaps = [min((difference(each, one) for one in chosen), default=9.0) for each in courses]
    while len(chosen) < len(LETTERS) and (widest := max(gaps)) > 0:
        chosen.append(pick := courses[gaps.index(widest)])
        gaps = [min(gap, difference(each, pick)) for gap, each in zip(gaps, courses, strict=True)]
    return chosen


def _course_to_board(there: Fight, courses: Sequence[Course]) -> Course | None:
    """Find a course that ends where the ship could board the nearest enemy. It moves `there`."""
    enemies = by_distance(there, there.acting)
    if not (enemies and courses):
        return None
    board, enemy = there.rules.board, enemies[0]
    near = sorted(courses, key=lambda each: dist(each.pose[:2], board.pose(enemy)[:2]))
    if dist(near[0].pose[:2], board.pose(enemy)[:2]) > 3 * there.rules.view.token(enemy).length:
        return None
    for course in near[: 3 * len(LETTERS)]:
        board.place(there.acting, course.pose)
        if _can_board(there):
            return course
    return None


def _can_board(fight: Fight) -> bool:
    orders = fight.rules.view.actions(fight, False)
    return any(each.POST is Post.BOARDING_PARTY and not each.refusal(fight) for each in orders)


def _prospect(there: Fight, course: Course, enemies: int = ENEMIES_WEIGHED) -> str:
    """Say what could fire from the end of a course. It moves the acting ship of `there`."""
    board, vessel = there.rules.board, there.acting
    board.place(vessel, course.pose)
    nearest = by_distance(there, vessel)[:enemies]
    if not nearest:
        return ""
    able = [(sum(1 for _ in _guns_that_can_fire(there, each)), each) for each in nearest]
    guns, enemy = max(able, key=lambda each: each[0])
    distance = there.rules.view.BOARD.length(board.distance(vessel, enemy))
    if guns:
        words = attack_words(vessel)
        text = f"{counted(guns, words.weapon)} {words.can_fire_at} {enemy.name}, {distance} away"
    else:
        text = f"{distance} from {enemy.name}"
    return f"{text}; close enough to board" if _can_board(there) else text


def _guns_that_can_fire(fight: Fight, target: Vessel) -> Iterator[int]:
    vessel, distance = fight.acting, fight.rules.board.distance(fight.acting, target)
    if sight_refusal(fight, vessel, target, distance):
        return
    for gun in vessel.spec.guns:
        shots = (
            Shot(gun.index, kind, aim)
            for kind, load in gun.loads.items()
            if vessel.shots_left(load)
            for aim in fight.rules.gunnery.aims(gun, load)
        )
        if not gun_refusal(fight, gun, target, False) and any(
            not shot_refusal(fight, shot, target, distance) for shot in shots
        ):
            yield gun.index
