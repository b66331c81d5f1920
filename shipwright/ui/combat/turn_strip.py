"""The order of turns in one line, from the acting ship on when they do not all fit."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.ui.combat.badges import draw_badge, side_colour
from shipwright.ui.combat.board.pens import pen
from shipwright.ui.theme import colours
from shipwright.ui.widgets.explained import Explained
from shipwright.ui.widgets.text import elided

LONGEST_NAME = 160
FRAME = 38  # pixels of a chip besides its name
GAP = 4


class TurnStrip(Explained):
    """A chip for each ship in the fight, with the acting ship's outlined."""

    def __init__(self) -> None:
        super().__init__()
        self._ships: list[Vessel] = []
        self._acting: int | None = None  # the acting ship's place among them
        self.setAccessibleName("Turn order")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(200, self.fontMetrics().height() + 10)

    def show_fight(self, fight: Fight) -> None:
        self._ships = [fight.vessels[i] for i in fight.turn_order if not fight.vessels[i].out]
        places = (place for place, each in enumerate(self._ships) if each.index == fight.turn)
        self._acting = None if fight.finished else next(places, None)
        self.explain(
            "\n".join(f"{ship.name}: initiative {ship.initiative}" for ship in self._ships)
        )
        self.update()

    def draw(self, painter: QPainter) -> None:
        theme, metrics = colours(), self.fontMetrics()
        names = [elided(metrics, each.name, LONGEST_NAME) for each in self._ships]
        widths = [metrics.horizontalAdvance(name) + FRAME for name in names]
        all_fit = sum(widths) + GAP * len(widths) <= self.width()
        first = 0 if all_fit else self._acting or 0
        left = 1.0
        for shown, place in enumerate([*range(first, len(names)), *range(first)]):
            chip = QRectF(left, 1, widths[place], self.height() - 2)
            more = len(names) - shown
            if chip.right() > self.width() - (FRAME if more > 1 else 0):
                painter.setPen(theme.muted)
                painter.drawText(chip, Qt.AlignmentFlag.AlignVCenter, f" +{more}")
                return
            side, acts = self._ships[place].side, place == self._acting
            if acts:
                painter.setPen(pen(side_colour(side), 1.5))
                painter.setBrush(QColor(theme.tint))
                painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
            draw_badge(painter, QPointF(left + 15, chip.center().y()), side)
            painter.setPen(theme.ink if acts else theme.muted)
            painter.drawText(
                chip.adjusted(28, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, names[place]
            )
            left = chip.right() + GAP
