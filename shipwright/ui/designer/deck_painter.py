"""Draws a deck plan on the screen, as a draughtsman would: to scale, with its measurements."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from shipwright.design.ids import Position
from shipwright.sheet.deck_plan import Arc, DeckPlan, Spot
from shipwright.sheet.hull_shape import Point
from shipwright.ui.theme import colours, faded, scaled

SIDE_ROOM = 72  # pixels, for the sections' names on one side and the length on the other
END_ROOM = 26
PLANKS = 12
GRID_FEET = (1, 5, 10, 50, 100, 500)
LEAST_GRID = 18
Align = Qt.AlignmentFlag


class Chart:
    """A plan fitted into a rectangle: turns feet into pixels."""

    def __init__(self, plan: DeckPlan, area: QRectF) -> None:
        self.plan, self.area = plan, area
        bounds = plan.bounds(add_spots=True)
        across = (area.width() - 2 * SIDE_ROOM) / bounds.width
        self.scale = max(min(across, (area.height() - 2 * END_ROOM) / bounds.height), 0.01)
        self._origin = area.center() - QPointF(0, bounds.top + bounds.height / 2) * self.scale
        self.half_width = bounds.width * self.scale / 2
        self.grid_feet = next((n for n in GRID_FEET if n * self.scale >= LEAST_GRID), GRID_FEET[-1])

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


class DeckPainter:
    def __init__(self, painter: QPainter, chart: Chart, font: QFont) -> None:
        self._painter, self._chart, self._plan = painter, chart, chart.plan
        self._font = font
        self._theme = colours()

    def draw(self, letters: Mapping[str, str], active: Spot | None) -> None:
        """`letters` is what to write on each weapon, by its id."""
        self._grid()
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        armed = {spot.position for spot in self._plan.spots if spot.weapon}
        for arc in self._plan.arcs:
            self._arc(
                arc, arc.position in armed, active is not None and active.position is arc.position
            )
        self._measurements()
        self._hull()
        self._masts()
        for spot in (*self._plan.spots, *self._plan.add_spots):
            self._spot(spot, letters[spot.weapon.id] if spot.weapon else "", spot == active)

    def _pen(self, colour: str | QColor, width: float = 1, dashed: bool = False) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        pen = QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        self._painter.setPen(pen)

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

    def _lines(self, lines: Iterable[tuple[Point, Point]]) -> None:
        for start, end in lines:
            self._painter.drawLine(self._chart.at(start), self._chart.at(end))

    def _hull(self) -> None:
        painter, plan, theme = self._painter, self._plan, self._theme
        outline = QPainterPath()
        outline.addPolygon(self._chart.polygon(plan.outline))
        outline.closeSubpath()
        self._pen(theme.timber, 1.6)
        self._lines(plan.oars)
        if plan.ram:
            painter.setBrush(QColor(theme.muted))
            self._pen(theme.ink)
            painter.drawPolygon(self._chart.polygon(plan.ram))
        painter.fillPath(outline.translated(3, 4), faded("#000000", 0.14))
        painter.fillPath(outline, QColor(theme.deck))
        self._pen(faded(theme.timber, 0.22))
        for plank in range(1, PLANKS):
            self._lines(_plank(plan, plan.beam * (plank / PLANKS - 0.5)))
        self._pen(theme.timber, 1.2, dashed=True)
        self._lines(plan.dividers)
        self._pen(theme.timber, 3)
        painter.strokePath(outline, painter.pen())

    def _masts(self) -> None:
        radius = min(self._plan.mast_radius * self._chart.scale, 8)
        yard = self._plan.beam * 0.2
        for x, y in self._plan.masts:
            self._pen(self._theme.timber, 2)
            self._lines([(Point(x - yard, y), Point(x + yard, y))])
            self._painter.setBrush(QColor(self._theme.deck))
            self._painter.drawEllipse(self._chart.at(Point(x, y)), radius, radius)

    def _spot(self, spot: Spot, letters: str, active: bool) -> None:
        """Heavy mounts are square and the others round; a weapon with no mount is flagged."""
        painter, theme, box = self._painter, self._theme, self._chart.box(spot)
        colour = theme.error if spot.kind == "none" else theme.accent
        corner = 25 if spot.kind == "heavy" else 100
        if spot.kind == "heavy":
            box = box.adjusted(0.5, 0.5, -0.5, -0.5)
        if active:
            self._pen(theme.ink, 1.5)
            painter.setBrush(faded(colour, 0.25))
            halo = box.adjusted(-3, -3, 3, 3)
            painter.drawRoundedRect(halo, corner, corner, Qt.SizeMode.RelativeSize)
        self._pen(colour, 1.2, dashed=not spot.weapon and spot.kind == "slot")
        painter.setBrush(QColor(colour if spot.weapon else theme.panel))
        painter.drawRoundedRect(box, corner, corner, Qt.SizeMode.RelativeSize)
        font = QFont(self._font)
        font.setBold(True)
        font.setPixelSize(max(round(min(box.height() * (0.48 if letters else 0.7), 16)), 1))
        painter.setFont(font)
        self._pen(theme.on_accent if spot.weapon else colour)
        painter.drawText(box, Align.AlignCenter, "!" if spot.kind == "none" else letters or "+")


def _plank(plan: DeckPlan, x: float) -> list[tuple[Point, Point]]:
    """The seam at `x`, from where it leaves the hull's side to where it meets it again."""
    ends = [
        a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)
        for a, b in pairwise((*plan.outline, plan.outline[0]))
        if a.x != b.x and min(a.x, b.x) <= x <= max(a.x, b.x)
    ]
    return [(Point(x, min(ends)), Point(x, max(ends)))] if ends else []
