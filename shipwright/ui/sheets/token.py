"""A ship from above as a transparent PNG, to scale, for a virtual tabletop."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QApplication

from shipwright.core.errors import ShipwrightError
from shipwright.design.ship import Ship
from shipwright.sheet.deck_plan import DeckPlan, deck_plan
from shipwright.ui.designer.plan_scale import PlanScale
from shipwright.ui.designer.ship_painter import ShipPainter, weapon_letters
from shipwright.ui.theme import LIGHT

CELL_PIXELS = (70, 100, 140, 150)
LONGEST_SIDE = 8192  # pixels
DRAWN_AT = 420  # the length in pixels that the painter's lines and letters are made for


@dataclass(frozen=True)
class Token:
    """The image is whole cells, so that a tabletop does not stretch it."""

    ship: Ship
    cell_pixels: int = 100
    cell_feet: int = 5
    bow_down: bool = False

    @property
    def plan(self) -> DeckPlan:
        self.ship.known_outfit()
        plan = deck_plan(self.ship)
        assert plan
        return plan

    @property
    def cells(self) -> QSize:
        """With the hull's middle at the centre, where a tabletop turns a token."""
        bounds = self.plan.bounds()
        feet = (bounds.width, -2 * bounds.top)
        return QSize(*(ceil(round(each / self.cell_feet, 6)) for each in feet))

    def image(self) -> QImage:
        plan, size = self.plan, self.cells * self.cell_pixels
        if max(size.width(), size.height()) > LONGEST_SIDE:
            raise ShipwrightError(
                f"That token would be over the limit of {LONGEST_SIDE:,} pixels a side. "
                "Choose fewer pixels or more feet to a cell."
            )
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        chart = PlanScale(plan, DRAWN_AT / plan.length, QPointF())
        zoom = self.cell_pixels / self.cell_feet / chart.scale
        with QPainter(image) as painter:
            painter.translate(size.width() / 2, size.height() / 2)
            painter.rotate(180 if self.bow_down else 0)
            painter.scale(zoom, zoom)
            armed = [spot for spot in plan.spots if spot.weapon]
            ship = ShipPainter(painter, chart, QApplication.font(), LIGHT)  # whatever the theme
            ship.draw_hull()
            ship.draw_fittings(armed, weapon_letters(self.ship))
        return image

    def png(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        QImageWriter(buffer, b"png").write(self.image())
        return bytes(buffer.data().data())
