"""What lies under the pointer, and which course an arrow key leads to."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt

from shipwright.battle.view import Course, Point, Pose
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.sea import hexagon
from shipwright.ui.combat.board.ships import Piece

ON_A_MARK, NEAR_A_MARK, NEAR_A_HULL = 5, 26, 6  # pixels

Thing = Course | int  # or a ship


class Scene(NamedTuple):
    camera: Camera
    pieces: Sequence[Piece]
    courses: Sequence[Course]
    acting: int
    hexes: bool

    def ship_at(self, pixel: QPointF) -> int | None:
        """One that is in the fight before one that is out of it, and then the nearest."""
        under = [each for each in self.pieces if each.is_under(self.camera, pixel, NEAR_A_HULL)]
        under.sort(key=lambda each: (bool(each.vessel.out), self._gap(pixel, each.pose)))
        return under[0].vessel.index if under else None

    def thing_at(self, pixel: QPointF) -> Thing | None:
        """Another ship in play hides the marks beneath her, unless the pointer is right on one."""
        ship = self.ship_at(pixel)
        courses = self._in_hex(pixel) if self.hexes else self.courses
        course = min(courses, key=lambda each: self._gap(pixel, each.spot), default=None)
        clear = ship is None or ship == self.acting or self.pieces[ship].vessel.out
        reach = (inf if self.hexes else NEAR_A_MARK) if clear else ON_A_MARK
        return course if course and self._gap(pixel, course.spot) <= reach else ship

    def next_course(self, now: Thing | None, way: QPointF) -> Course:
        """The nearest mark that lies in that direction."""
        start = now.spot if isinstance(now, Course) else self.pieces[self.acting].pose
        here = self.camera.at(start)

        def cost(course: Course) -> tuple[bool, float]:
            ahead = QPointF.dotProduct(self.camera.at(course.spot) - here, way)
            return ahead < 0.01, 3 * self._gap(here, course.spot) - 2 * ahead

        return min(self.courses, key=cost)

    def _in_hex(self, pixel: QPointF) -> list[Course]:
        """However near a mark in the next hex may be, a click is for the hex that it is in."""
        cells = {course.pose[:2] for course in self.courses}
        cell = min(cells, key=lambda each: self._gap(pixel, each), default=None)
        if cell and hexagon(self.camera, cell).containsPoint(pixel, Qt.FillRule.OddEvenFill):
            return [course for course in self.courses if course.pose[:2] == cell]
        return []

    def _gap(self, pixel: QPointF, point: Point | Pose) -> float:
        return QLineF(pixel, self.camera.at(point)).length()
