"""The players' board: the chart, with their ship's ranges, lettered courses and targets."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import cos, dist, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QResizeEvent, QTransform

from shipwright.battle.display import Point, Pose, Ring, Zone
from shipwright.table.choices import Choice
from shipwright.table.seat_view import SeatView
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board import overlays, ships
from shipwright.ui.combat.board.camera import Box, Camera
from shipwright.ui.combat.board.canvas import Canvas
from shipwright.ui.combat.board.pens import NO_BRUSH, NO_PEN, pen, with_opacity
from shipwright.ui.theme import colours
from shipwright.view.chart import Piece

LETTER_RADIUS = 9  # pixels
POINTER = QPolygonF([QPointF(-0.7, -0.7), QPointF(0, -1.75), QPointF(0.7, -0.7)])


def draw_letter(
    painter: QPainter, centre: QPointF, radius: float, course: Choice, colour: QColor
) -> None:
    """Draw a course's letter on a disc that points the way the ship will face."""
    assert course.pose
    frame = QTransform().translate(centre.x(), centre.y()).rotate(course.pose.heading)
    painter.save()
    painter.setPen(NO_PEN)
    painter.setBrush(colour)
    painter.drawPolygon(frame.scale(radius, radius).map(POINTER))
    painter.drawEllipse(centre, radius, radius)
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(max(1, round(1.4 * radius)))
    painter.setFont(font)
    painter.setPen(colours().on_accent)
    box = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, course.letter)
    painter.restore()


class PlayersBoard(Canvas):
    """The chart on the players' screen. It takes no clicks, and marks each course with a letter."""

    def __init__(self) -> None:
        super().__init__(large=True)
        self._ranges: Sequence[Ring | Zone] = ()
        self._courses: list[tuple[Choice, Pose]] = []  # each with where it ends
        self._targets: set[int | None] = set()

    def show_view(self, view: SeatView) -> None:
        self._ranges = view.seen.ranges
        self._courses = [(each, each.pose) for each in view.choices if each.pose]
        self._targets = {each.target for each in view.choices}
        if view.seen.plot != self.plot:  # or its animation would start again
            self.show_plot(view.seen.plot)
        else:
            self.follow()
            self.update()

    def points_of_interest(self) -> list[Point]:
        room = self.plot.longest if self.plot else 0  # for the letter
        ends = [pose[:2] for _, pose in self._courses]
        corners = [(x + sign * room, y + sign * room) for x, y in ends for sign in (-1, 1)]
        return [*super().points_of_interest(), *corners]

    def reserved(self, camera: Camera) -> list[QRectF]:
        half = 1.3 * LETTER_RADIUS
        places = self._letter_places(camera)
        return [QRectF(x - half, y - half, 2 * half, 2 * half) for x, y in places]

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Frame the fight again when the list of choices opens or closes beside it."""
        super().resizeEvent(event)
        self.fit()

    def draw_under_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        if not (acting := self._acting(pieces)):
            return
        taken = [ships.hull_box(camera, each).grown(16, 28) for each in pieces.values()]
        taken += map(Box.of, self.reserved(camera))
        overlays.draw_overlays(painter, camera, acting, self._ranges, taken)
        for piece in pieces.values():
            if piece.id in self._targets:
                ships.draw_target_ring(painter, camera, piece)
        painter.setPen(pen(with_opacity(side_colour(acting.side), 0.55), 1.2))
        painter.setBrush(NO_BRUSH)
        for (course, _), place in zip(self._courses, self._letter_places(camera), strict=True):
            painter.drawPolyline([*map(camera.at, course.path), QPointF(*place)])

    def draw_over_all(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        if acting := self._acting(pieces):
            for (course, _), place in zip(self._courses, self._letter_places(camera), strict=True):
                colour = side_colour(acting.side)
                draw_letter(painter, QPointF(*place), LETTER_RADIUS, course, colour)

    def _acting(self, pieces: dict[int, Piece]) -> Piece | None:
        return None if not self.plot or self.plot.acting is None else pieces[self.plot.acting]

    def _letter_places(self, camera: Camera) -> list[Point]:
        """Place each letter where its course ends or, if that is taken, further ahead."""
        if not (acting := self._acting(self.pieces)):
            return []
        hulls = [ships.hull_box(camera, each) for each in self.pieces.values() if not each.out]

        def is_free(place: Point) -> bool:
            disc = Box(*place, *place).grown(0.6 * LETTER_RADIUS, 0.6 * LETTER_RADIUS)
            return not disc.overlapping(hulls) and all(
                dist(place, other) > 2.5 * LETTER_RADIUS for other in places.values()
            )

        def run(course: int) -> float:
            return dist(self._courses[course][1][:2], acting.pose[:2])

        places: dict[int, Point] = {}
        for course in sorted(range(len(self._courses)), key=run):
            places[course] = next(filter(is_free, _ahead_of(camera, self._courses[course][1])))
        return [places[course] for course in sorted(places)]


def _ahead_of(camera: Camera, pose: Pose) -> Iterator[Point]:
    (x, y), heading = camera.pixel(pose), radians(pose.heading)
    return ((x + sin(heading) * out, y - cos(heading) * out) for out in count(0, 3))
