"""Draws a ship from above: hull, masts and weapons, and nothing round her."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from shipwright.design.ship import Ship
from shipwright.sheet.deck_plan import DeckPlan, Spot, initials
from shipwright.sheet.hull_shape import Point
from shipwright.ui.designer.plan_scale import PlanScale
from shipwright.ui.theme import Colours, faded

PLANKS = 12


class ShipPainter:
    def __init__(self, painter: QPainter, chart: PlanScale, font: QFont, theme: Colours) -> None:
        self._painter, self._chart, self._plan = painter, chart, chart.plan
        self._font, self._theme = font, theme

    def draw_hull(self) -> None:
        painter, plan, theme = self._painter, self._plan, self._theme
        outline = self._outline()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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

    def draw_fittings(
        self, spots: Iterable[Spot], letters: Mapping[str, str], active: Spot | None = None
    ) -> None:
        """`letters` is what to write on each weapon, by its id."""
        self._masts()
        for spot in spots:
            self._spot(spot, letters[spot.weapon.id] if spot.weapon else "", spot == active)

    def _outline(self) -> QPainterPath:
        outline = QPainterPath()
        outline.addPolygon(self._chart.polygon(self._plan.outline))
        outline.closeSubpath()
        return outline

    def _pen(self, colour: str | QColor, width: float = 1, dashed: bool = False) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        pen = QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        self._painter.setPen(pen)

    def _lines(self, lines: Iterable[tuple[Point, Point]]) -> None:
        for start, end in lines:
            self._painter.drawLine(self._chart.at(start), self._chart.at(end))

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
        painter.drawText(
            box, Qt.AlignmentFlag.AlignCenter, "!" if spot.kind == "none" else letters or "+"
        )


def _plank(plan: DeckPlan, x: float) -> list[tuple[Point, Point]]:
    """The seam at `x`, from where it leaves the hull's side to where it meets it again."""
    ends = [
        a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)
        for a, b in pairwise((*plan.outline, plan.outline[0]))
        if a.x != b.x and min(a.x, b.x) <= x <= max(a.x, b.x)
    ]
    return [(Point(x, min(ends)), Point(x, max(ends)))] if ends else []


def weapon_letters(ship: Ship) -> dict[str, str]:
    weapons = ship.catalog.weapons.values()
    return {each.id: initials(each.name_under(ship.rules.id)) for each in weapons}
