"""A labelled bar: how much of something is used."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from shipwright.ui.theme import colours
from shipwright.ui.widgets.explained import Explained
from shipwright.ui.widgets.two_lines import draw_elided

BAR = 6
MOST_PIPS = 12


class Gauge(Explained):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.text = ""
        self._used, self._limit, self._alarm = 0.0, 0.0, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_value(self, used: float, limit: float, text: str, *, alarm: bool = False) -> None:
        """Show how much is used. Whatever the alarm is about, `text` must say it too."""
        self._used, self._limit, self.text, self._alarm = used, limit, text, alarm
        self.setAccessibleName(f"{self.name}: {text}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, self.fontMetrics().height() + BAR + 3)

    def draw(self, painter: QPainter) -> None:
        theme = colours()
        painter.setPen(theme.muted)
        beside = self.rect().adjusted(0, 0, -self.fontMetrics().horizontalAdvance(self.text) - 6, 0)
        draw_elided(painter, beside, Qt.AlignmentFlag.AlignLeft, self.name)
        painter.setPen(theme.error if self._alarm else theme.ink)
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignRight, self.text)
        painter.setPen(Qt.PenStyle.NoPen)
        pips = int(self._limit) if self._limit in range(1, MOST_PIPS + 1) else 1
        share = self._used / self._limit if self._limit > 0 else float(self._alarm)
        step = (self.width() + 3) / pips
        for pip in range(pips):
            bar = QRectF(pip * step, self.height() - BAR, step - 3, BAR)
            painter.setBrush(QColor(theme.line))
            painter.drawRoundedRect(bar, BAR / 2, BAR / 2)
            if (filled := min(round(share * pips - pip, 6), 1)) > 0:
                bar.setWidth(max(bar.width() * filled, BAR))
                painter.setBrush(QColor(theme.error if self._alarm else theme.accent))
                painter.drawRoundedRect(bar, BAR / 2, BAR / 2)
