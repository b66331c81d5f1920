"""Finding the ship, course or hex that is under the pointer, or that an arrow key leads to."""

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
MOST_ARROWS = 3  # in a hex; with more, the hex is picked first and then the facing
RAM_AHEAD = 0.65  # of the ship's length
FACING_RADIUS, FACING_BUTTON = 44, 17  # pixels

CourseOrShip = Course | int  # or a ship


@dataclass(frozen=True)
class Hex:
    """A hex that the ship can end in, with a course for each way that it can face there."""

    spot: Point
    courses: tuple[Course, ...]


def ship_at(camera: Camera, pieces: Mapping[int, Piece], pixel: QPointF) -> int | None:
    """Find the ship under a pixel: one in the fight before one that is out, then the nearest."""
    under = [each for each in pieces.values() if is_under(camera, each, pixel, NEAR_A_HULL)]
    under.sort(key=lambda each: (bool(each.out), _gap(camera, pixel, each.pose)))
    return under[0].id if under else None


def facing_button(camera: Camera, course: Course) -> QPointF:
    """Return where this course's facing is offered, round the hex that has been picked."""
    radius, angle = max(FACING_RADIUS, camera.scale * 0.7), radians(course.pose.heading)
    return camera.at(course.pose) + QPointF(sin(angle), -cos(angle)) * radius


def mark_ram_ahead(course: Course, length: float) -> Course:
    """Move a ram's mark ahead of the bow, where it hides no other course to the same place."""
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
        """The courses that ram nothing."""
        return [course for course in self.courses if course.rams is None]

    @cached_property
    def hexes(self) -> list[Hex]:
        if not self.on_hexes:
            return []
        found: dict[Point, list[Course]] = {}
        for course in self.plain:
            found.setdefault(course.pose[:2], []).append(course)
        return [Hex(spot, tuple(courses)) for spot, courses in found.items()]

    @cached_property
    def in_two_steps(self) -> bool:
        """Whether some hex has so many facings that the hex must be picked first."""
        return any(len(each.courses) > MOST_ARROWS for each in self.hexes)

    def under(self, camera: Camera, pixel: QPointF, covered: bool) -> Course | Hex | None:
        """Return what a click would pick. If a ship has `covered` a mark, it must be exact."""
        if self.picked and (course := self._facing_at(camera, pixel)):
            return course
        for ram in self.rams:
            if _gap(camera, pixel, ram.spot) <= RAM_BUTTON:
                return ram
        here = self._hex_at(camera, pixel)
        if self.in_two_steps:
            if here and (not covered or _gap(camera, pixel, here.spot) <= ON_A_MARK):
                return _skip_single_facing(here)
            return None
        in_the_hex = here.courses if here else ()
        courses = in_the_hex if self.on_hexes else self.plain
        course = min(courses, key=lambda each: _gap(camera, pixel, each.spot), default=None)
        reach = inf if self.on_hexes else NEAR_A_MARK
        if course and _gap(camera, pixel, course.spot) <= (ON_A_MARK if covered else reach):
            return course
        return None

    def next_to(self, now: object, ship: Point, direction: Point) -> Course | Hex:
        """Find the nearest mark in a direction from the one pointed at, or else from the ship."""
        marks: Sequence[Course | Hex] = self.courses
        start = now.spot if isinstance(now, Course | Hex) else ship
        if self.picked:
            marks = self.picked.courses
        elif self.in_two_steps:
            marks = [*self.hexes, *self.rams]
            start = now.pose[:2] if isinstance(now, Course) and now.rams is None else start

        def cost(mark: Course | Hex) -> tuple[bool, float]:
            step = QPointF(*mark.spot) - QPointF(*start)
            ahead = QPointF.dotProduct(step, QPointF(*direction))
            return ahead < 0.01, 3 * QLineF(QPointF(), step).length() - 2 * ahead

        return _skip_single_facing(min(marks, key=cost))

    def _facing_at(self, camera: Camera, pixel: QPointF) -> Course | None:
        assert self.picked
        gaps = [
            (QLineF(pixel, facing_button(camera, course)).length(), course)
            for course in self.picked.courses
        ]
        gap, course = min(gaps, key=lambda each: each[0])
        return course if gap <= 1.5 * FACING_BUTTON else None

    def _hex_at(self, camera: Camera, pixel: QPointF) -> Hex | None:
        """Return the hex that a pixel is in, however near a mark in the next hex may be."""
        nearest = min(self.hexes, key=lambda each: _gap(camera, pixel, each.spot), default=None)
        if nearest and hexagon(camera, nearest.spot).containsPoint(pixel, Qt.FillRule.OddEvenFill):
            return nearest
        return None


def _skip_single_facing(mark: Course | Hex) -> Course | Hex:
    """Return a hex's course if it has only one, which saves the second step."""
    return mark.courses[0] if isinstance(mark, Hex) and len(mark.courses) == 1 else mark


def _gap(camera: Camera, pixel: QPointF, point: Point | Pose) -> float:
    return QLineF(pixel, camera.at(point)).length()
