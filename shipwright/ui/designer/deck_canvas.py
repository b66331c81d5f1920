"""The widget that paints the deck plan, with whatever is pointed at or being dragged."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shipwright.design.ship import Ship
from shipwright.sheet.art.drawing import Body, body_of, colours_of
from shipwright.sheet.art.outboard import armor_shapes
from shipwright.sheet.deck_plan import DeckPlan, Spot, deck_plan
from shipwright.ui.designer.deck_painter import DeckPainter
from shipwright.ui.designer.deck_projection import DeckProjection
from shipwright.ui.theme import colours
from shipwright.ui.widgets.ship_art import paint_aloft, paint_part

DRAGGED_OPACITY = 0.3  # the opacity of a weapon on the spot that it is being dragged from


class DeckCanvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plan: DeckPlan | None = None
        self.active: Spot | None = None  # pointed at
        self.refused = False  # the dragged weapon cannot go there
        self.dragged: Spot | None = None
        self.drag_point: QPointF | None = None  # None when dragged by keyboard
        self._body: Body | None = None  # without armor, which changes too often to keep
        self._sea, self._under, self._over = _Layer(self), _Layer(self), _Layer(self)
        self.setMinimumSize(240, 200)

    def show_ship(self, ship: Ship) -> bool:
        """Show a ship, and return whether the picture changed."""
        plan = deck_plan(ship)
        body = body_of(replace(plan.frame, armor=0), colours_of(ship)) if plan else None
        if (plan, body) == (self.plan, self._body):
            return False
        self.plan, self._body = plan, body
        self.update()
        return True

    def projection(self) -> DeckProjection:
        """Fit the plan to the widget's present size."""
        assert self.plan
        assert self._body
        return DeckProjection(self.plan, self._body, self.rect().toRectF())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._body:
                projection = self.projection()
                self._paint_ship(painter, projection, self._body)
                self._paint_spots(painter, projection)
            else:
                painter.fillRect(self.rect(), QColor(colours().sea))
                painter.setPen(colours().muted)
                text = "This hull is unknown.\nChoose another to see the deck."
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)

    def _paint_ship(self, painter: QPainter, projection: DeckProjection, body: Body) -> None:
        plan, font, place = projection.plan, self.font(), (projection.scale, projection.origin)
        covered = {spot.position for spot in plan.spots if spot.weapon} if plan.arcs else set()

        def under_armor(onto: QPainter) -> None:
            onto.setTransform(projection.transform)
            paint_part(onto, body, body.outboard)

        def over_armor(onto: QPainter) -> None:
            onto.setTransform(projection.transform)
            paint_part(onto, body, body.deck)
            paint_aloft(onto, body)

        sea = (place, colours(), plan.arcs, covered)
        self._sea.paint(painter, sea, lambda onto: DeckPainter(onto, projection, font).sea(covered))
        self._under.paint(painter, (place, body), under_armor)
        painter.setTransform(projection.transform)
        paint_part(painter, body, armor_shapes(plan.frame))
        painter.resetTransform()
        self._over.paint(painter, (place, body), over_armor)
        deck_painter = DeckPainter(painter, projection, font)
        for arc in plan.arcs:
            if self.active and arc.position is self.active.position:
                deck_painter.arc(arc, 0.3)
        deck_painter.measurements()

    def _paint_spots(self, painter: QPainter, projection: DeckProjection) -> None:
        deck_painter, theme = DeckPainter(painter, projection, self.font()), colours()
        for spot in projection.spots:
            painter.setOpacity(DRAGGED_OPACITY if spot == self.dragged else 1)
            deck_painter.spot(spot, projection.box(spot))
        painter.setOpacity(1)
        if self.active:
            ink = theme.error if self.refused else theme.accent
            deck_painter.ring(self.active, projection.box(self.active), ink)
        if self.dragged:
            box, over = projection.box(self.dragged), self.active or self.dragged
            box.moveCenter(self.drag_point or projection.box(over).topRight())
            aimed = replace(self.dragged, position=over.position, kind="slot")
            deck_painter.spot(aimed, box)


class _Layer:
    """A cached image of something that is slow to draw."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._key: object = None
        self._image = QImage()

    def paint(self, painter: QPainter, key: object, draw: Callable[[QPainter], None]) -> None:
        """Paint it, drawn afresh only if the size or `key` (all that `draw` uses) has changed."""
        ratio = self._widget.devicePixelRatio()
        size = self._widget.size() * ratio
        if (key, size) != (self._key, self._image.size()):
            self._key, self._image = key, QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            self._image.setDevicePixelRatio(ratio)
            self._image.fill(Qt.GlobalColor.transparent)
            with QPainter(self._image) as onto_layer:
                draw(onto_layer)
        painter.drawImage(0, 0, self._image)
