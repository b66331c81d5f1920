"""A plot drawn on its chart, with a camera that follows the fight and ships that glide."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from shipwright.battle.display import Point, Pose
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board import gunfire, ships
from shipwright.ui.combat.board.camera import Camera, interpolate
from shipwright.ui.combat.board.chart import draw_chart
from shipwright.ui.combat.board.chart_colours import chart_colours
from shipwright.ui.combat.board.margins import draw_compass, draw_margins
from shipwright.ui.combat.board.names import draw_names
from shipwright.ui.theme import colours, scaled
from shipwright.view.chart import Key, Piece, Plot

GLIDE_MILLISECONDS = 380  # for a move, or a shot's flight
IMPACT_LENGTH = 2.2  # how many times as long as its flight a shot's effect is shown
# Pixels for the longest hull, or a hex, at the closest that the camera comes by itself.
FITTED_HULL, FITTED_HEX = 150, 64
CLOSE_IN_AT = 0.45  # the camera closes in once the fight has shrunk to this share of the view
LEGEND_LINE = 28  # pixels kept free at the top for each goal in the legend
LARGE_ROWS = 560  # a large canvas is drawn as if it were this many pixels high


class Canvas(QWidget):
    """A board that only shows. With `large`, it is drawn to be read across a room."""

    def __init__(self, *, large: bool = False) -> None:
        super().__init__()
        self.plot: Plot | None = None
        self.camera = Camera()
        self.empty_text = ""
        self._large = large
        self._following = True  # until the user pans or zooms
        self._fresh: frozenset[Key] = frozenset()  # the shots and damage that are being animated
        self._poses_before: dict[int, Pose] = {}
        self._camera_before = self.camera
        self._window_size = QSize()
        self._backdrop: tuple[object, QPixmap] = (None, QPixmap())
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.valueChanged.connect(lambda: self.update())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(280, 160)

    @property
    def pieces(self) -> dict[int, Piece]:
        return dict(self.plot.pieces) if self.plot else {}

    def show_plot(self, plot: Plot | None) -> None:
        """Show a plot, and animate what has changed since the last."""
        before = self.plot
        self._poses_before = {index: piece.pose for index, piece in self._pieces_now().items()}
        self._camera_before = self._camera_now()
        self.plot = plot
        self._clock.stop()
        if before and plot and self.isVisible():
            self._animate(plot.event_keys - before.event_keys)
            self.follow()
        elif self._following:
            self.fit()
        self.update()

    def follow(self) -> None:
        """Move the camera once it no longer frames the fight, unless the user has taken it."""
        if not self.plot or not self._following or self._frames_the_fight(self._fitted()):
            return
        if self._progress() >= 1:  # nothing else is moving
            self._poses_before, self._camera_before = {}, self.camera
            self._animate(frozenset())
        self.camera = self._fitted()

    def clear(self) -> None:
        """Empty the board, so that no ship glides over into the next fight."""
        self._following = True
        self.show_plot(None)

    def fit(self) -> None:
        """Show everything of interest, and follow the fight from now on."""
        if self.plot:
            self.look(self._fitted())
        self._following = True

    def look(self, camera: Camera) -> None:
        """Use this camera, and stop following the fight."""
        self.camera = self._camera_before = camera
        self._following = False
        self.update()

    def points_of_interest(self) -> list[Point]:
        """Return the points to keep in view: ships in play or just hit, and places to reach."""
        assert self.plot
        plot, everyone = self.plot, self.plot.pieces.values()
        lately = {blow.ship for blow in plot.blows}
        shown = [each for each in everyone if not each.out or each.id in lately] or everyone
        circles = [(piece.pose[:2], 0.6 * piece.length) for piece in shown]
        circles += [(place.centre, place.radius) for place in plot.chart.destinations]
        terrain = (each.terrain for each in plot.chart.features)
        if not plot.is_on and not plot.blows:  # before the fight, the whole place is of interest
            circles += [(spot, each.radius) for each in terrain for spot in each.spots]
        corners = [
            (x + sign * size, y + sign * size) for (x, y), size in circles for sign in (-1, 1)
        ]
        return [*self.marks(), *corners] or [(-3 * plot.longest, 0), (3 * plot.longest, 0)]

    def marks(self) -> list[Point]:
        """Return the spots that a subclass offers for a click, to keep in view and uncovered."""
        return []

    def reserved(self, camera: Camera) -> list[QRectF]:
        """Return the boxes that a subclass draws in, which no name may cover."""
        return []

    def draw_under_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        """Draw a subclass's layer between the chart and the ships."""

    def draw_over_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        """Draw a subclass's layer between the ships and their names."""

    def draw_over_all(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        """Draw a subclass's topmost layer."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Refit the chart to a resized window. A panel that opens beside it moves nothing."""
        size = QSizeF(self.size()) / self._magnification()
        steady = self.isVisible() and self.window().size() == self._window_size
        self._window_size = self.window().size()
        if steady and self.plot and self.plot.is_on:
            self.camera = self.camera.cropped(size)
            self._camera_before = self._camera_before.cropped(size)
            return
        self.camera = self._camera_before = self.camera.sized(size)
        if self._following:
            self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.plot:
                self._draw(painter, self.plot)
                return
            painter.fillRect(self.rect(), QColor(chart_colours().water))
            painter.setPen(colours().muted)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(40, 0, -40, 0), flags, self.empty_text)

    def _draw(self, painter: QPainter, plot: Plot) -> None:
        camera, pieces, progress = self._camera_now(), self._pieces_now(), self._progress()
        painter.drawPixmap(0, 0, self._chart_picture(camera, plot))
        self._prepare(painter)
        rose = draw_compass(painter, camera, plot.wind, chart_colours())
        self.draw_under_ships(painter, camera, pieces)
        if plot.acting is not None and (acting := pieces.get(plot.acting)):
            ships.draw_halo(painter, camera, acting, side_colour(acting.side))
        ships.draw_ties(painter, camera, pieces)
        ships.draw_ships(painter, camera, pieces.values())
        fresh = self._fresh if progress < 2 else frozenset()
        gunfire.draw_gunfire(painter, camera, pieces, plot.flights, fresh, progress)
        self.draw_over_ships(painter, camera, pieces)
        reserved = [
            rose,
            *draw_margins(painter, camera, plot, chart_colours()),
            *self.reserved(camera),
        ]
        settled = gunfire.damage_labels(blow for blow in plot.blows if blow.key not in fresh)
        marks = list(map(camera.pixel, self.marks()))
        draw_names(painter, camera, pieces, plot.acting, settled, marks, reserved)
        rising = (blow for blow in plot.blows if blow.key in fresh and progress >= 1)
        for ship, news in gunfire.damage_labels(rising).items():
            gunfire.draw_rising_damage(painter, camera, pieces[ship], news, progress - 1)
        self.draw_over_all(painter, camera, pieces)

    def _chart_picture(self, camera: Camera, plot: Plot) -> QPixmap:
        """Return the chart's picture, which is drawn again only when it or the camera changes."""
        ratio = self.devicePixelRatioF()
        if self._backdrop[0] != (wanted := (camera, plot.chart, chart_colours(), ratio)):
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            with QPainter(picture) as painter:
                self._prepare(painter)
                draw_chart(painter, camera, plot.chart, chart_colours())
            self._backdrop = wanted, picture
        return self._backdrop[1]

    def _prepare(self, painter: QPainter) -> None:
        painter.scale(self._magnification(), self._magnification())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(scaled(self.font(), 0.88))

    def _magnification(self) -> float:
        return max(1.25, self.height() / LARGE_ROWS) if self._large else 1

    def _fitted(self) -> Camera:
        assert self.plot
        closest = FITTED_HEX if self.plot.board.hexes else FITTED_HULL / self.plot.longest
        headroom = min(LEGEND_LINE * len(self.plot.goals), self.camera.height / 6)
        return self.camera.fitted(self.points_of_interest(), closest, headroom)

    def _frames_the_fight(self, fitted: Camera) -> bool:
        close_enough = self.camera.scale > CLOSE_IN_AT * fitted.scale
        return close_enough and self.camera.shows(self.points_of_interest())

    def _animate(self, fresh: frozenset[Key]) -> None:
        self._fresh, length = fresh, 1 + IMPACT_LENGTH if fresh else 1.0
        self._clock.stop()
        self._clock.setEndValue(length)
        self._clock.setDuration(round(GLIDE_MILLISECONDS * length))
        self._clock.start()

    def _progress(self) -> float:
        """Return the animation's progress: 0 to 1 as things move, and on to 2 as shots strike."""
        if self._clock.state() != QVariantAnimation.State.Running:
            return 2
        time = float(self._clock.currentValue())
        return 1 - (1 - time) ** 2 if time < 1 else 1 + (time - 1) / IMPACT_LENGTH

    def _camera_now(self) -> Camera:
        share = self._progress()
        return self._camera_before.towards(self.camera, share) if share < 1 else self.camera

    def _pieces_now(self) -> dict[int, Piece]:
        pieces, share = self.pieces, self._progress()
        if share >= 1:
            return pieces
        for index, before in self._poses_before.items():
            if piece := pieces.get(index):
                pieces[index] = replace(piece, pose=_pose_between(before, piece.pose, share))
        return pieces


def _pose_between(start: Pose, end: Pose, share: float) -> Pose:
    swing = (end.heading - start.heading + 180) % 360 - 180
    x, y = interpolate(start.x, end.x, share), interpolate(start.y, end.y, share)
    return Pose(x, y, start.heading + swing * share, end.level)
