"""What lies under the pointer, and what an arrow key leads to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import cos, inf, radians, sin

from PySide6.QtCore import QLineF, QPointF, Qt

from shipwright.battle.display import Course, Point, Pose
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.grid import hexagon
from shipwright.ui.combat.board.ships import is_under
from shipwright.view.chart import Piece

ON_A_MARK, NEAR_A_MARK, NEAR_A_HULL, RAM_BUTTON = 5, 26, 6, 10  # pixels
MOST_ARROWS = 3  # in a hex; with more, she picks the hex first and then the facing
RAM_AHEAD = 0.65  # of her length
FACING_RADIUS, FACING_BUTTON = 44, 17  # pixels

CourseOrShip = Course | int  # or a ship


@dataclass(frozen=True)
class Hex:
    """A hex that she can end in, with a course for each way that she can face there."""

    spot: Point
    courses: tuple[Course, ...]


def ship_at(camera: Camera, pieces: Mapping[int, Piece], pixel: QPointF) -> int | None:
    """The ship under a pixel: one in the fight before one that is out, and then the nearest."""
    under = [each for each in pieces.values() if is_under(camera, each, pixel, NEAR_A_HULL)]
    under.sort(key=lambda each: (bool(each.out), _gap(camera, pixel, each.pose)))
    return under[0].id if under else None


def facing_button(camera: Camera, course: Course) -> QPointF:
    """Where this course's facing is offered, round the hex that has been picked."""
    radius, angle = max(FACING_RADIUS, camera.scale * 0.7), radians(course.pose.heading)
    return camera.at(course.pose) + QPointF(sin(angle), -cos(angle)) * radius


def mark_ram_ahead(course: Course, length: float) -> Course:
    """A ram is marked off her bow, where it hides no plain course to the same place."""
    if course.rams is None:
        return course
    (x, y, heading, _), reach = course.pose, length * RAM_AHEAD
    return replace(
        course, spot=(x + sin(radians(heading)) * reach, y - cos(radians(heading)) * reach)
    )


@dataclass
class CoursePicker:
    """The acting ship's courses, picked at one click or by the hex and then the facing."""

    courses: Sequence[Course] = ()
    on_hexes: bool = False
    picked: Hex | None = None

    @cached_property
    def rams(self) -> list[Course]:
        return [course for course in self.courses if course.rams is not None]

    @cached_property
    def plain(self) -> list[Course]:
        return [course for course in self.courses if course.rams is None]

    @cached_property
    def hexes(self) -> list[Hex]:
        found: dict[Point, list[Course]] = {}
        for course in self.plain if self.on_hexes else ():
            found.setdefault(course.pose[:2], []).append(course)
        return [Hex(spot, tuple(courses)) for spot, courses in found.items()]

    @cached_property
    def in_two_steps(self) -> bool:
        return any(len(each.courses) > MOST_ARROWS for each in self.hexes)

    def under(self, camera: Camera, pixel: QPointF, covered: bool) -> Course | Hex | None:
        """What a click would take. Where a ship has `covered` a mark, it must be right on it."""
        if self.picked and (course := self._facing_at(camera, pixel)):
            return course
        for ram in self.rams:
            if _gap(camera, pixel, ram.spot) <= RAM_BUTTON:
                return ram
        here = self._hex_at(camera, pixel)
        if self.in_two_steps:
            if here and (not covered or _gap(camera, pixel, here.spot) <= ON_A_MARK):
                return _plainest(here)
            return None
        courses = (here.courses if here else ()) if self.on_hexes else self.plain
        course = min(courses, key=lambda each: _gap(camera, pixel, each.spot), default=None)
        reach = inf if self.on_hexes else NEAR_A_MARK
        if course and _gap(camera, pixel, course.spot) <= (ON_A_MARK if covered else reach):
            return course
        return None

    def next_to(self, now: object, ship: Point, way: Point) -> Course | Hex:
        """The nearest mark that lies this way from the one pointed at, or else from the ship."""
        marks: Sequence[Course | Hex] = self.courses
        start = now.spot if isinstance(now, Course | Hex) else ship
        if self.picked:
            marks = self.picked.courses
        elif self.in_two_steps:
            marks = [*self.hexes, *self.rams]
            start = now.pose[:2] if isinstance(now, Course) and now.rams is None else start

        def cost(mark: Course | Hex) -> tuple[bool, float]:
            step = QPointF(*mark.spot) - QPointF(*start)
            ahead = QPointF.dotProduct(step, QPointF(*way))
            return ahead < 0.01, 3 * QLineF(QPointF(), step).length() - 2 * ahead

        return _plainest(min(marks, key=cost))

    def _facing_at(self, camera: Camera, pixel: QPointF) -> Course | None:
        assert self.picked
        gaps = [
            (QLineF(pixel, facing_button(camera, course)).length(), course)
            for course in self.picked.courses
        ]
        gap, course = min(gaps, key=lambda each: each[0])
        return course if gap <= 1.5 * FACING_BUTTON else None

    def _hex_at(self, camera: Camera, pixel: QPointF) -> Hex | None:
        """However near a mark in the next hex may be, a click is for the hex that it is in."""
        nearest = min(self.hexes, key=lambda each: _gap(camera, pixel, each.spot), default=None)
        if nearest and hexagon(camera, nearest.spot).containsPoint(pixel, Qt.FillRule.OddEvenFill):
            return nearest
        return None


def _plainest(mark: Course | Hex) -> Course | Hex:
    """A hex with one facing needs no second step."""
    return mark.courses[0] if isinstance(mark, Hex) and len(mark.courses) == 1 else mark


def _gap(camera: Camera, pixel: QPointF, point: Point | Pose) -> float:
    return QLineF(pixel, camera.at(point)).length()
