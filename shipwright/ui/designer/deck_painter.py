"""Draws a deck plan on the screen, as a draughtsman would: to scale, with its measurements."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QRadialGradient

from shipwright.design.ids import Position
from shipwright.sheet.deck_plan import Arc, Spot
from shipwright.sheet.hull_shape import Point
from shipwright.ui.designer.plan_scale import SIDE_ROOM, FittedChart
from shipwright.ui.designer.ship_painter import ShipPainter
from shipwright.ui.theme import faded, scaled

Align = Qt.AlignmentFlag


class DeckPainter(ShipPainter):
    _chart: FittedChart

    def draw(self, letters: Mapping[str, str], active: Spot | None) -> None:
        self._grid()
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        armed = {spot.position for spot in self._plan.spots if spot.weapon}
        for arc in self._plan.arcs:
            self._arc(
                arc, arc.position in armed, active is not None and active.position is arc.position
            )
        self._measurements()
        self.draw_hull()
        self.draw_fittings((*self._plan.spots, *self._plan.add_spots), letters, active)

    def _text(self, box: QRectF, align: Align, text: str, *, strong: bool = False) -> None:
        self._painter.setFont(scaled(self._font, 1 if strong else 0.85, bold=strong))
        self._pen(self._theme.ink if strong else self._theme.muted)
        self._painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)

    def _grid(self) -> None:
        area, middle = self._chart.area, self._chart.at(Point(0, 0))
        step, ink = self._chart.grid_feet * self._chart.scale, faded(self._theme.accent, 0.07)
        for n in range(int(area.width() / step) + 1):
            x = round(middle.x() % step + n * step)
            self._painter.fillRect(QRectF(x, 0, 1, area.height()), ink)
        for n in range(int(area.height() / step) + 1):
            y = round(middle.y() % step + n * step)
            self._painter.fillRect(QRectF(0, y, area.width(), 1), ink)

    def _arc(self, arc: Arc, armed: bool, active: bool) -> None:
        origin, area = self._chart.at(arc.origin), self._chart.area
        reach = area.width() / 2 if arc.position.is_side else area.height() / 4
        wedge = QPainterPath(origin)
        circle = QRectF(origin.x() - reach, origin.y() - reach, 2 * reach, 2 * reach)
        wedge.arcTo(circle, 90 - arc.bearing - arc.width / 2, arc.width)
        wedge.closeSubpath()
        edge = QRadialGradient(origin, reach)
        edge.setColorAt(0, faded(self._theme.accent, 0.8 if armed or active else 0.4))
        edge.setColorAt(0.97, faded(self._theme.accent, 0))
        if armed or active:
            glow = QRadialGradient(origin, reach)
            glow.setColorAt(0, faded(self._theme.accent, 0.5 if active else 0.26))
            glow.setColorAt(1, faded(self._theme.accent, 0))
            self._painter.fillPath(wedge, glow)
        style = Qt.PenStyle.SolidLine if armed else Qt.PenStyle.DashLine
        self._painter.strokePath(wedge, QPen(edge, 1, style))

    def _measurements(self) -> None:
        chart, half = self._chart, self._plan.length / 2
        bow, stern = chart.at(Point(0, -half)), chart.at(Point(0, half))
        x = round(bow.x() + chart.half_width + 14) + 0.5
        self._rule(x, bow.y(), stern.y())
        beside = QRectF(x + 6, bow.y(), SIDE_ROOM, stern.y() - bow.y())
        self._text(beside, Align.AlignVCenter, f"{self._plan.length:,} ft")
        x = round(bow.x() - chart.half_width - 10) + 0.5
        for section in self._plan.sections:
            top, bottom = (chart.at(Point(0, y)).y() for y in (section.top, section.bottom))
            self._rule(x, top, bottom)
            if bottom - top > 2 * self._painter.fontMetrics().height():
                above = QRectF(0, top, x - 6, (bottom - top) / 2)
                below = above.translated(0, above.height())
                self._text(above, Align.AlignRight | Align.AlignBottom, section.name)
                self._text(below, Align.AlignRight, f"{section.strength:,}", strong=True)
        for spot in self._plan.add_spots:
            if not spot.position.is_side:
                box = chart.box(spot)
                name = "bow" if spot.position is Position.FORE else "stern"
                self._text(box.translated(box.width() + 5, 0), Align.AlignVCenter, name)

    def _rule(self, x: float, top: float, bottom: float) -> None:
        self._pen(faded(self._theme.muted, 0.55))
        ticks = [QLineF(x - 3, y, x + 3, y) for y in (top, bottom)]
        self._painter.drawLines([QLineF(x, top, x, bottom), *ticks])
