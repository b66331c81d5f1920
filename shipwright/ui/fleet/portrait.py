"""A fleet's ship from above, with her damage drawn on her."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from shipwright.campaign.fleet_ship import FleetShip
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.deck_plan import DeckPlan, deck_plan
from shipwright.sheet.hull_shape import Point
from shipwright.ui.designer.plan_scale import PlanScale, fit
from shipwright.ui.designer.ship_painter import ShipPainter, weapon_letters
from shipwright.ui.theme import colours, faded

WIDTH, HEIGHT = 120, 380
DEEPEST_STAIN = 0.55
GHOST = 0.35  # the opacity of a lost ship


class Portrait(QWidget):
    """It only illustrates: the gauges beside it say the same in figures."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[FleetShip, DeckPlan] | None = None
        self.setFixedSize(WIDTH, HEIGHT)

    def show_ship(self, ship: FleetShip) -> None:
        plan = deck_plan(ship.built)
        self._shown = (ship, plan) if plan else None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        (ship, plan), theme = self._shown, colours()
        chart = PlanScale(
            plan, *fit(plan.bounds(), self.rect().toRectF().adjusted(10, 14, -10, -14))
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.sea))
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.setOpacity(GHOST if ship.lost else 1)
            _DamagePainter(painter, chart, self.font(), theme).draw(
                ship, ship.rules.repairs.sheet_condition(ship.vessel)
            )


class _DamagePainter(ShipPainter):
    def draw(self, ship: FleetShip, condition: SheetCondition) -> None:
        self.draw_hull()
        for section, damage in zip(self._plan.sections, condition.section_damage, strict=False):
            self._stain(section.top, section.bottom, damage / max(section.strength, 1))
        self.draw_fittings(self._plan.spots, weapon_letters(ship.built))
        for spot in self._plan.spots:
            if spot.index in condition.disabled:
                self._cross_out(self._chart.box(spot))

    def _stain(self, top: float, bottom: float, share: float) -> None:
        """Redder with damage, and hatched when nothing is left."""
        beam, band = self._plan.beam, QPainterPath()
        band.addRect(QRectF(self._chart.at(Point(-beam, top)), self._chart.at(Point(beam, bottom))))
        part, red = self._outline() & band, self._theme.error
        self._painter.fillPath(part, faded(red, DEEPEST_STAIN * min(share, 1)))
        if share >= 1:
            self._painter.fillPath(part, QBrush(QColor(red), Qt.BrushStyle.DiagCrossPattern))

    def _cross_out(self, box: QRectF) -> None:
        self._painter.fillRect(box, faded(self._theme.deck, 0.8))
        self._pen(self._theme.error, 2.5)
        self._painter.drawLine(QLineF(box.topLeft(), box.bottomRight()))
        self._painter.drawLine(QLineF(box.topRight(), box.bottomLeft()))
