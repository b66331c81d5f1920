"""A fleet's ship from above, with its damage drawn on it."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from shipwright.campaign.fleet_ship import FleetShip
from shipwright.sheet.art.drawing import Drawing, Icon, drawing_of
from shipwright.sheet.deck_plan import DeckPlan, Section, deck_plan
from shipwright.ui.theme import colours, faded
from shipwright.ui.widgets.ship_art import paint_body, paint_icon

WIDTH, LEAST_HEIGHT, MOST_HEIGHT, INSET = 110, 220, 340, 8
STAIN = "#c62f24"  # on the planks, which are the same in either theme
DEEPEST_STAIN = 0.6
GHOST = 0.35  # the opacity of a lost ship


class Portrait(QWidget):
    """A ship's picture. It only illustrates: the gauges beside it give the same in numbers."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[FleetShip, DeckPlan, Drawing] | None = None
        self.setMinimumSize(WIDTH, LEAST_HEIGHT)
        self.setMaximumSize(WIDTH, MOST_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def show_ship(self, ship: FleetShip) -> None:
        plan = deck_plan(ship.built)
        drawing = drawing_of(ship.built, plan)
        self._shown = (ship, plan, drawing) if plan and drawing else None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        ship, plan, drawing = self._shown
        condition = ship.rules.repairs.sheet_condition(ship.vessel)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().sea))
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.setOpacity(GHOST if ship.lost else 1)
            self._fit(painter, QRectF(*drawing.body.bounds))
            paint_body(painter, drawing.body, aloft=not ship.lost)
            for section, damage in zip(plan.sections, condition.section_damage, strict=False):
                _stain(painter, plan, section, damage / max(section.strength, 1))
            for icon in drawing.weapons:
                paint_icon(painter, icon)
                if icon.number in condition.disabled:
                    _cross_out(painter, icon)

    def _fit(self, painter: QPainter, bounds: QRectF) -> None:
        room = self.rect().toRectF().adjusted(INSET, INSET, -INSET, -INSET)
        scale = min(room.width() / bounds.width(), room.height() / bounds.height())
        painter.translate(room.center())
        painter.scale(scale, scale)
        painter.translate(-bounds.center())


def _stain(painter: QPainter, plan: DeckPlan, section: Section, share: float) -> None:
    """Redden a section with its damage, and hatch it when nothing is left."""
    hull, band = QPainterPath(), QPainterPath()
    hull.addPolygon(QPolygonF([QPointF(*point) for point in plan.outline]))
    band.addRect(-plan.beam, section.top, 2 * plan.beam, section.bottom - section.top)
    painter.fillPath(hull & band, faded(STAIN, DEEPEST_STAIN * min(share, 1)))
    if share >= 1:
        hatching = QBrush(QColor("black"), Qt.BrushStyle.DiagCrossPattern)
        painter.fillPath(hull & band, hatching)


def _cross_out(painter: QPainter, icon: Icon) -> None:
    (x, y), reach = icon.centre, icon.radius
    painter.setPen(QPen(QColor(STAIN), reach / 2))
    painter.drawLine(QLineF(x - reach, y - reach, x + reach, y + reach))
    painter.drawLine(QLineF(x + reach, y - reach, x - reach, y + reach))
