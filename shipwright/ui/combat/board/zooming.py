"""A canvas that the user can pan and zoom."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent

from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.ui.combat.board.canvas import Canvas
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import tipped

Key = Qt.Key
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
LARGEST_HULL, SMALLEST_HULL = 900, 2  # pixels for the longest, at the limits of the zoom
ZOOM = 1.3
PAN = 60  # pixels


class ZoomingCanvas(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        tools = {
            "Zoom out": tipped("−", "Zoom out (−)", partial(self.zoom, 1 / ZOOM)),
            "Zoom in": tipped("+", "Zoom in (+)", partial(self.zoom, ZOOM)),
            "Fit all": tipped("Fit all", "Show every ship, and follow the fight (0)", self.fit),
        }
        for name, tool in tools.items():
            tool.setAccessibleName(name)
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tool.setCursor(Qt.CursorShape.ArrowCursor)
        self._tools = panel(row(*tools.values(), spacing=3))
        self.setLayout(column(None, row(None, self._tools), margin=6))

    def show_fight(self, fight: Fight | None, events: Sequence[Event] = ()) -> None:
        self._tools.setVisible(fight is not None)
        super().show_fight(fight, events)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        if self.fight:
            longest = max(piece.token.length for piece in self.pieces)
            least = min(SMALLEST_HULL / longest, self.camera.scale)
            scale = min(max(self.camera.scale * factor, least), LARGEST_HULL / longest)
            self.look(self.camera.zoomed(scale, about or self.camera.screen.center()))

    def bring_into_view(self, ship: int) -> None:
        x, y = self.pieces[ship].pose[:2]
        if not self.camera.shows([(x, y)]):
            self.look(replace(self.camera, x=x, y=y))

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
        else:
            super().keyPressEvent(event)
