"""A canvas that the user can pan, zoom and measure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication

from shipwright.battle.display import Point
from shipwright.battle.encounter.grid import measure_distance, snap_to_grid
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.canvas import Canvas
from shipwright.ui.combat.board.pens import draw_tag, pen, tag_box
from shipwright.ui.theme import colours
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import tipped
from shipwright.view.chart import Piece, Plot

Key = Qt.Key
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
LARGEST_HULL, SMALLEST_HULL = 900, 2  # pixels for the longest, at the limits of the zoom
ZOOM = 1.3
PAN = 60  # pixels


@dataclass(frozen=True)
class Drag:
    """What a drag does as the pointer moves to each pixel, and when it is let go."""

    move: Callable[[QPointF], object]
    drop: Callable[[], object] = lambda: None


class ZoomingCanvas(Canvas):
    """A canvas with a ruler and zoom buttons.

    A subclass gives meaning to the pointer through `drag_from`, `click` and `hover`.
    """

    def __init__(self) -> None:
        super().__init__()
        self.measure: tuple[Point, Point] | None = None  # the ruler's ends
        self._pressed: QPointF | None = None
        self._drag: Drag | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.ruler = tipped("Ruler", "Drag to measure (M)", self._put_ruler_away)
        self.ruler.setCheckable(True)
        tools = {
            "Ruler": self.ruler,
            "Zoom out": tipped("−", "Zoom out (−)", partial(self.zoom, 1 / ZOOM)),
            "Zoom in": tipped("+", "Zoom in (+)", partial(self.zoom, ZOOM)),
            "Fit all": tipped("Fit all", "Show every ship, and follow the fight (0)", self.fit),
        }
        for name, tool in tools.items():
            tool.setAccessibleName(name)
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tool.setCursor(Qt.CursorShape.ArrowCursor)
        self._tools = panel(row(*tools.values(), spacing=3))
        self._tools.hide()
        self.setLayout(column(None, row(None, self._tools), margin=11))

    def show_plot(self, plot: Plot | None) -> None:
        self._tools.setVisible(plot is not None)
        super().show_plot(plot)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom within the limits, keeping the pixel `about`, or else the middle, still."""
        if self.plot:
            least = min(SMALLEST_HULL / self.plot.longest, self.camera.scale)
            scale = min(max(self.camera.scale * factor, least), LARGEST_HULL / self.plot.longest)
            self.look(self.camera.zoomed(scale, about or self.camera.screen.center()))

    def bring_into_view(self, ship: int) -> None:
        """Centre the view on a ship, unless it is in view already."""
        if (piece := self.pieces.get(ship)) and not self.camera.shows([piece.pose[:2]]):
            self.look(replace(self.camera, x=piece.pose.x, y=piece.pose.y))

    def drag_from(self, pixel: QPointF) -> Drag | None:
        """Return the drag that the left button starts at this pixel. With None, it pans."""
        return None

    def cancel_drag(self) -> None:
        self._pressed = self._drag = None

    def click(self, pixel: QPointF) -> None:
        """Handle a click of the left button."""

    def hover(self, pixel: QPointF | None) -> None:
        """Handle the pointer's move to a pixel. None means that it points at nothing."""

    def reading(self) -> str:
        """Return the length that the ruler shows."""
        assert self.plot
        assert self.measure
        return self.plot.board.length(measure_distance(self.plot.board, *self.measure))

    def draw_over_all(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        if self.measure:
            _draw_ruler(painter, camera, *self.measure, self.reading())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.plot and event.button() != Qt.MouseButton.RightButton:
            self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel, start = event.position(), self._pressed
        if start is None:
            if self.ruler.isChecked():
                self.setCursor(Qt.CursorShape.CrossCursor)
            else:
                self.hover(pixel)
            return
        if not self._drag and (pixel - start).manhattanLength() >= QApplication.startDragDistance():
            self.hover(None)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            left = bool(event.buttons() & Qt.MouseButton.LeftButton)
            self._drag = (self._left_button_drag(start) if left else None) or self._pan(start)
        if self._drag and self.plot:
            self._drag.move(pixel)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, drag, self._pressed, self._drag = self._pressed, self._drag, None, None
        self.unsetCursor()
        self.update()
        may_click = event.button() == Qt.MouseButton.LeftButton and not self.ruler.isChecked()
        if drag:
            drag.drop()
        elif pressed is not None and may_click:
            self.click(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, since the first has done the work."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM ** (event.angleDelta().y() / 180), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            self.look(self.camera.panned(QPointF(*ARROWS[Key(key)]) * -PAN))
        elif key in (Key.Key_Plus, Key.Key_Equal, Key.Key_Minus):
            self.zoom(1 / ZOOM if key == Key.Key_Minus else ZOOM)
        elif key == Key.Key_0:
            self.fit()
        elif key == Key.Key_M or (key == Key.Key_Escape and self.ruler.isChecked()):
            self.ruler.click()
        else:
            super().keyPressEvent(event)

    def _left_button_drag(self, start: QPointF) -> Drag | None:
        if self.ruler.isChecked():
            return Drag(partial(self._lay_ruler, self.camera.under(start)))
        return self.drag_from(start)

    def _pan(self, start: QPointF) -> Drag:
        camera = self.camera
        return Drag(lambda pixel: self.look(camera.panned(pixel - start)))

    def _lay_ruler(self, start: Point, pixel: QPointF) -> None:
        assert self.plot
        board = self.plot.board
        self.measure = snap_to_grid(board, start), snap_to_grid(board, self.camera.under(pixel))
        self.setAccessibleDescription(self.reading())

    def _put_ruler_away(self) -> None:
        self.measure = None
        self.hover(None)
        self.update()


def _draw_ruler(painter: QPainter, camera: Camera, start: Point, end: Point, reading: str) -> None:
    """Draw a line between two points of the board, with its `reading` in the middle."""
    theme, line = colours(), QLineF(camera.at(start), camera.at(end))
    for colour, width in ((theme.panel, 5), (theme.ink, 1.8)):
        painter.setPen(pen(colour, width))
        painter.drawLine(line)
    painter.setBrush(QColor(theme.panel))
    for point in (line.p1(), line.p2()):
        painter.drawEllipse(point, 4, 4)
    draw_tag(painter, tag_box(painter, line.center(), reading), reading, theme.panel, theme.ink)
