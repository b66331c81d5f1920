"""A canvas that the user can pan, zoom and measure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication

from shipwright.battle.display import Point
from shipwright.battle.encounter.grid import measure_distance, snap_to_grid
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.canvas import Canvas
from shipwright.ui.combat.board.ruler import draw_ruler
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
    """A subclass gives meaning to the pointer through `drag_from`, `click` and `hover`."""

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
        if self.plot:
            least = min(SMALLEST_HULL / self.plot.longest, self.camera.scale)
            scale = min(max(self.camera.scale * factor, least), LARGEST_HULL / self.plot.longest)
            self.look(self.camera.zoomed(scale, about or self.camera.screen.center()))

    def bring_into_view(self, ship: int) -> None:
        if (piece := self.pieces.get(ship)) and not self.camera.shows([piece.pose[:2]]):
            self.look(replace(self.camera, x=piece.pose.x, y=piece.pose.y))

    def drag_from(self, pixel: QPointF) -> Drag | None:
        """What the left button takes hold of here. With nothing, it pans."""
        return None

    def cancel_drag(self) -> None:
        self._pressed = self._drag = None

    def click(self, pixel: QPointF) -> None:
        """The left button has been pressed and let go here."""

    def hover(self, pixel: QPointF | None) -> None:
        """The pointer is here, or is no longer free to point."""

    def reading(self) -> str:
        """What the ruler says."""
        assert self.plot
        assert self.measure
        return self.plot.board.length(measure_distance(self.plot.board, *self.measure))

    def draw_over_all(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        if self.measure:
            draw_ruler(painter, camera, *self.measure, self.reading())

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
            self._drag = (self._held(start) if left else None) or self._pan(start)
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
        """Its first click has done the work already."""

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

    def _held(self, start: QPointF) -> Drag | None:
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
