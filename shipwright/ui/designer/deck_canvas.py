"""Shows the ship's deck plan, with whatever is pointed at or being carried."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shipwright.design.ship import Ship
from shipwright.sheet.art.drawing import Body, body_of, colours_of
from shipwright.sheet.art.outboard import armor_shapes
from shipwright.sheet.deck_plan import DeckPlan, Spot, deck_plan
from shipwright.ui.designer.deck_chart import DeckChart
from shipwright.ui.designer.deck_painter import DeckPainter
from shipwright.ui.theme import colours
from shipwright.ui.widgets.ship_art import paint_aloft, paint_part

LEFT_BEHIND = 0.3  # the opacity of a weapon on the spot that it is being carried from


class DeckCanvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plan: DeckPlan | None = None
        self.active: Spot | None = None  # pointed at
        self.refused = False  # the weapon that is carried cannot go there
        self.carried: Spot | None = None
        self.hand: QPointF | None = None  # where it is, if the mouse has it
        self._body: Body | None = None  # without armor, which changes too often to keep
        self._sea, self._under, self._over = _Layer(self), _Layer(self), _Layer(self)
        self.setMinimumSize(240, 200)

    def show_ship(self, ship: Ship) -> bool:
        """Show her, and return whether she looks any different."""
        plan = deck_plan(ship)
        body = body_of(replace(plan.frame, armor=0), colours_of(ship)) if plan else None
        if (plan, body) == (self.plan, self._body):
            return False
        self.plan, self._body = plan, body
        self.update()
        return True

    def chart(self) -> DeckChart:
        assert self.plan
        assert self._body
        return DeckChart(self.plan, self._body, self.rect().toRectF())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._body:
                chart = self.chart()
                self._paint_ship(painter, chart, self._body)
                self._paint_spots(painter, chart)
            else:
                painter.fillRect(self.rect(), QColor(colours().sea))
                painter.setPen(colours().muted)
                text = "Her hull is not in the catalog.\nChoose one to see her deck."
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)

    def _paint_ship(self, painter: QPainter, chart: DeckChart, body: Body) -> None:
        plan, font, place = chart.plan, self.font(), (chart.scale, chart.origin)
        covered = {spot.position for spot in plan.spots if spot.weapon} if plan.arcs else set()

        def under_armor(onto: QPainter) -> None:
            onto.setTransform(chart.transform)
            paint_part(onto, body, body.outboard)

        def over_armor(onto: QPainter) -> None:
            onto.setTransform(chart.transform)
            paint_part(onto, body, body.deck)
            paint_aloft(onto, body)

        sea = (place, colours(), plan.arcs, covered)
        self._sea.paint(painter, sea, lambda onto: DeckPainter(onto, chart, font).sea(covered))
        self._under.paint(painter, (place, body), under_armor)
        painter.setTransform(chart.transform)
        paint_part(painter, body, armor_shapes(plan.frame))
        painter.resetTransform()
        self._over.paint(painter, (place, body), over_armor)
        draughtsman = DeckPainter(painter, chart, font)
        for arc in plan.arcs:
            if self.active and arc.position is self.active.position:
                draughtsman.arc(arc, 0.3)
        draughtsman.measurements()

    def _paint_spots(self, painter: QPainter, chart: DeckChart) -> None:
        draughtsman, theme = DeckPainter(painter, chart, self.font()), colours()
        for spot in chart.spots:
            painter.setOpacity(LEFT_BEHIND if spot == self.carried else 1)
            draughtsman.spot(spot, chart.box(spot))
        painter.setOpacity(1)
        if self.active:
            ink = theme.error if self.refused else theme.accent
            draughtsman.ring(self.active, chart.box(self.active), ink)
        if self.carried:
            box, over = chart.box(self.carried), self.active or self.carried
            box.moveCenter(self.hand or chart.box(over).topRight())
            aimed = replace(self.carried, position=over.position, kind="slot")
            draughtsman.spot(aimed, box)


class _Layer:
    """Something slow to draw, kept until it would look different."""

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
