"""A deck plan fitted to the screen."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from shipwright.sheet.deck_plan import Bounds, DeckPlan, Spot
from shipwright.sheet.hull_shape import Point

SIDE_ROOM = 72  # pixels, for the sections' names on one side and the length on the other
END_ROOM = 26
GRID_FEET = (1, 5, 10, 50, 100, 500)
LEAST_GRID = 18


class PlanScale:
    """Turns a plan's feet into pixels. `origin` is where her middle is drawn."""

    def __init__(self, plan: DeckPlan, scale: float, origin: QPointF) -> None:
        self.plan, self.scale, self._origin = plan, scale, origin

    def at(self, point: Point) -> QPointF:
        return self._origin + QPointF(*point) * self.scale

    def polygon(self, points: Iterable[Point]) -> QPolygonF:
        return QPolygonF([self.at(point) for point in points])

    def box(self, spot: Spot) -> QRectF:
        radius = spot.radius * self.scale
        if spot in self.plan.add_spots:
            radius = min(max(radius * 0.8, 9), 13)
        centre = self.at(spot.centre)
        return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


class FittedChart(PlanScale):
    """As large as fits in `area`, with room for its measurements."""

    def __init__(self, plan: DeckPlan, area: QRectF) -> None:
        bounds = plan.bounds(add_spots=True)
        room = area.adjusted(SIDE_ROOM, END_ROOM, -SIDE_ROOM, -END_ROOM)
        super().__init__(plan, *fit(bounds, room))
        self.area = area
        self.half_width = bounds.width * self.scale / 2
        self.grid_feet = next((n for n in GRID_FEET if n * self.scale >= LEAST_GRID), GRID_FEET[-1])


def fit(bounds: Bounds, room: QRectF) -> tuple[float, QPointF]:
    """The scale and origin that centre these bounds in the room."""
    scale = max(min(room.width() / bounds.width, room.height() / bounds.height), 0.01)
    return scale, room.center() - QPointF(0, bounds.top + bounds.height / 2) * scale
