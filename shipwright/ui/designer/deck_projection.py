"""A deck plan fitted to the screen: where each spot is, for the mouse and the arrow keys."""

from math import hypot, inf

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from shipwright.design.ids import Position
from shipwright.sheet.art.drawing import Body
from shipwright.sheet.deck_plan import DeckPlan, Spot
from shipwright.sheet.hull_shape import Point

SECTIONS_ROOM, LENGTH_ROOM, END_ROOM = 72, 30, 14  # pixels kept free round the deck
NEAR_MISS = 4  # pixels by which a click may miss a spot
ENDS = 0.3  # of the length from the middle, beyond which the deck is fore or aft


class DeckProjection:
    """The scale from feet to pixels: as large as fits in `area` beside the measurements."""

    def __init__(self, plan: DeckPlan, body: Body, area: QRectF) -> None:
        self.plan, self.area = plan, area
        bounds = QRectF(*body.bounds)
        for spot in plan.add_spots:
            bounds |= _square(QPointF(*spot.centre), spot.radius)
        left = SECTIONS_ROOM if plan.sections else LENGTH_ROOM
        room = area.adjusted(left, END_ROOM, -LENGTH_ROOM, -END_ROOM)
        self.scale = max(min(room.width() / bounds.width(), room.height() / bounds.height()), 0.01)
        self.half_width = bounds.width() * self.scale / 2
        middle = max(area.center().x(), room.left() + self.half_width)
        self.origin = QPointF(middle, room.center().y() - bounds.center().y() * self.scale)

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (*self.plan.spots, *self.plan.add_spots)

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.origin.x(), self.origin.y())

    def at(self, point: Point) -> QPointF:
        """Convert a point in feet to pixels."""
        return self.origin + QPointF(*point) * self.scale

    def box(self, spot: Spot) -> QRectF:
        """Return a spot's square, in pixels."""
        radius = spot.radius * self.scale
        if spot.kind == "slot" and not spot.weapon:
            radius = min(max(radius * 0.8, 9), 12)
        return _square(self.at(spot.centre), radius)

    def spot_at(self, pixel: QPointF) -> Spot | None:
        """Return the spot under a pixel, allowing for a near miss."""
        spot = min(self.spots, key=lambda each: (self.at(each.centre) - pixel).manhattanLength())
        reach = self.box(spot).adjusted(-NEAR_MISS, -NEAR_MISS, NEAR_MISS, NEAR_MISS)
        return spot if reach.contains(pixel) else None

    def place_at(self, pixel: QPointF) -> Spot | None:
        """Return where a dropped weapon would go: a spot, or the + for that part of the deck."""
        feet, plan = (pixel - self.origin) / self.scale, self.plan
        x, y = feet.x(), feet.y()
        if (spot := self.spot_at(pixel)) or abs(y) > plan.length / 2 or abs(x) > plan.beam / 2:
            return spot
        position = Position.PORT if x < 0 else Position.STARBOARD
        if abs(y) > ENDS * plan.length:
            position = Position.FORE if y < 0 else Position.AFT
        return next(each for each in plan.add_spots if each.position is position)

    def neighbour(self, spot: Spot, direction: Point) -> Spot:
        """Return the nearest spot in a direction, the straighter the better; else this one."""
        best, least = spot, (True, inf)
        for other in self.spots:
            x, y = other.centre.x - spot.centre.x, other.centre.y - spot.centre.y
            ahead, aside = x * direction.x + y * direction.y, abs(x * direction.y - y * direction.x)
            # A spot within 45° of the direction beats any other, however near that is.
            cost = (aside > ahead, hypot(ahead, 2 * aside))
            if ahead > spot.radius / 2 and cost < least:
                best, least = other, cost
        return best


def _square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
