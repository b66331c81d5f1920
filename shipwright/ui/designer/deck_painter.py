"""Draw the marks of a deck plan: its grid, firing arcs, measurements and spots."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QRadialGradient

from shipwright.design.ids import Position
from shipwright.sheet.art.drawing import COLOURS, INK, icon_at
from shipwright.sheet.art.shapes import Paint
from shipwright.sheet.deck_plan import Arc, Spot
from shipwright.sheet.hull_shape import Point
from shipwright.ui.designer.deck_projection import DeckProjection
from shipwright.ui.theme import LIGHT, colours, faded, scaled
from shipwright.ui.widgets.ship_art import paint_within

GRID_FEET = (1, 5, 10, 50, 100, 500)
LEAST_GRID = 18  # pixels
Align = Qt.AlignmentFlag


class DeckPainter:
    def __init__(self, painter: QPainter, projection: DeckProjection, font: QFont) -> None:
        self._painter, self._projection, self._plan = painter, projection, projection.plan
        self._font, self._theme = font, colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def sea(self, covered: Iterable[Position]) -> None:
        """Draw the grid and the firing arcs, shading those at the `covered` positions."""
        area, middle = self._projection.area, self._projection.origin
        self._painter.fillRect(area, QColor(self._theme.sea))
        steps = (feet * self._projection.scale for feet in GRID_FEET)
        step = next((each for each in steps if each >= LEAST_GRID), LEAST_GRID)
        ink = faded(self._theme.accent, 0.07)
        for n in range(int(area.width() / step) + 1):
            x = round(middle.x() % step + n * step)
            self._painter.fillRect(QRectF(x, 0, 1, area.height()), ink)
        for n in range(int(area.height() / step) + 1):
            y = round(middle.y() % step + n * step)
            self._painter.fillRect(QRectF(0, y, area.width(), 1), ink)
        for arc in self._plan.arcs:
            self.arc(arc, 0.26 if arc.position in covered else 0)

    def arc(self, arc: Arc, depth: float) -> None:
        """Draw a firing arc, shaded to this opacity; with 0 it is only outlined."""
        origin, area = self._projection.at(arc.origin), self._projection.area
        reach = area.width() / 2 if arc.position.is_side else area.height() / 4
        wedge = QPainterPath(origin)
        circle = QRectF(origin.x() - reach, origin.y() - reach, 2 * reach, 2 * reach)
        wedge.arcTo(circle, 90 - arc.bearing - arc.width / 2, arc.width)
        wedge.closeSubpath()
        if depth:
            self._painter.fillPath(wedge, self._fading(origin, reach, depth))
        style = Qt.PenStyle.SolidLine if depth else Qt.PenStyle.DashLine
        edge = self._fading(origin, 0.97 * reach, 0.8 if depth else 0.4)
        self._painter.strokePath(wedge, QPen(edge, 1, style))

    def measurements(self) -> None:
        """Draw the length, each section's name and strength, and the names of the ends."""
        projection, half, painter = self._projection, self._plan.length / 2, self._painter
        bow, stern = projection.at(Point(0, -half)), projection.at(Point(0, half))
        x = round(bow.x() + projection.half_width + 8) + 0.5
        self._rule(x, bow.y(), stern.y())
        painter.save()
        painter.translate(x + 10, projection.origin.y())
        painter.rotate(90)
        self._text(QRectF(), Align.AlignCenter, f"{self._plan.length:,} ft")
        painter.restore()
        x = round(bow.x() - projection.half_width - 8) + 0.5
        for section in self._plan.sections:
            top, bottom = (projection.at(Point(0, y)).y() for y in (section.top, section.bottom))
            self._rule(x, top, bottom)
            if bottom - top > 2 * painter.fontMetrics().height():
                above = QRectF(0, top, x - 6, (bottom - top) / 2)
                below = above.translated(0, above.height())
                self._text(above, Align.AlignRight | Align.AlignBottom, section.name)
                self._text(below, Align.AlignRight, f"{section.strength:,}", strong=True)
        painter.setPen(QPen(faded(INK, 0.45), 1, Qt.PenStyle.DashLine))
        for port, starboard in self._plan.dividers:
            painter.drawLine(projection.at(port), projection.at(starboard))
        for spot in self._plan.add_spots:
            if not (spot.position.is_side or self._plan.frame.airship):
                box = projection.box(spot)
                name = "front" if spot.position is Position.FORE else "back"
                beside = box.translated(-box.width() - 5, 0)
                self._text(beside, Align.AlignVCenter | Align.AlignRight, name)

    def spot(self, spot: Spot, box: QRectF) -> None:
        """Draw a weapon, flagged if it has no mount, or an empty place for one."""
        painter = self._painter
        if spot.weapon:
            paint_within(painter, icon_at(spot, spot.weapon), box)
            if spot.kind == "none":
                self.ring(spot, box, self._theme.error)
                badge = QRectF(0, 0, 14, 14)
                badge.moveCenter(box.topRight() + QPointF(-1, 1))
                self._sign(badge, "!", QColor(LIGHT.error), QPen(QColor("white")))
        elif spot.number:
            ink = QPen(QColor(COLOURS[Paint.MOUNT]), 1.2)
            inset = box.width() / 8
            self._sign(
                box.adjusted(inset, inset, -inset, -inset),
                "+",
                faded("white", 0.75),
                ink,
                _corner(spot),
            )
        else:
            ink = QPen(QColor(self._theme.accent), 1.2, Qt.PenStyle.DashLine)
            self._sign(box, "+", QColor(self._theme.panel), ink)

    def ring(self, spot: Spot, box: QRectF, colour: str) -> None:
        """Ring a spot, so that it is plain to see on deck or sea."""
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        halo, corner = box.adjusted(-2, -2, 2, 2), _corner(spot)
        for ink, width in ((self._theme.panel, 5), (colour, 2.5)):
            self._painter.setPen(QPen(QColor(ink), width))
            self._painter.drawRoundedRect(halo, corner, corner, Qt.SizeMode.RelativeSize)

    def _sign(self, box: QRectF, text: str, fill: QColor, pen: QPen, corner: int = 100) -> None:
        painter, font = self._painter, QFont(self._font)
        font.setBold(True)
        font.setPixelSize(max(round(min(box.height() * 0.72, 16)), 1))
        painter.setFont(font)
        painter.setPen(pen)
        painter.setBrush(fill)
        painter.drawRoundedRect(box, corner, corner, Qt.SizeMode.RelativeSize)
        painter.drawText(box, Align.AlignCenter, text)

    def _fading(self, centre: QPointF, reach: float, opacity: float) -> QRadialGradient:
        gradient = QRadialGradient(centre, reach)
        gradient.setColorAt(0, faded(self._theme.accent, opacity))
        gradient.setColorAt(1, faded(self._theme.accent, 0))
        return gradient

    def _text(self, box: QRectF, align: Align, text: str, *, strong: bool = False) -> None:
        self._painter.setFont(scaled(self._font, 1 if strong else 0.85, bold=strong))
        self._painter.setPen(self._theme.ink if strong else self._theme.muted)
        self._painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)

    def _rule(self, x: float, top: float, bottom: float) -> None:
        self._painter.setPen(faded(self._theme.muted, 0.55))
        ticks = [QLineF(x - 3, y, x + 3, y) for y in (top, bottom)]
        self._painter.drawLines([QLineF(x, top, x, bottom), *ticks])


def _corner(spot: Spot) -> int:
    return 28 if spot.kind == "heavy" else 100
