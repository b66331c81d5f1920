"""A rate as a bar, with a whisker over its interval."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from shipwright.analysis.rate import Rate
from shipwright.ui.theme import colours
from shipwright.ui.widgets.explained import Explained

BAR, WHISKER = 8, 14


class RateBar(Explained):
    def __init__(self) -> None:
        super().__init__()
        self._rate: Rate | None = None
        self.setMinimumWidth(80)
        self.setFixedHeight(WHISKER + 2)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_rate(self, rate: Rate | None) -> None:
        self._rate = rate
        self.setAccessibleName(str(rate or ""))
        self.explain(explanation(rate) if rate else "")
        self.update()

    def draw(self, painter: QPainter) -> None:
        theme, width, middle = colours(), self.width() - 2, self.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        for share, ink in ((1, theme.line), (self._rate.share if self._rate else 0, theme.accent)):
            painter.setBrush(QColor(ink))
            painter.drawRoundedRect(QRectF(1, middle - BAR / 2, share * width, BAR), 2, 2)
        if self._rate:
            low, high = (1 + each * width for each in self._rate.interval)
            painter.setPen(QPen(QColor(theme.ink), 1.2))
            painter.drawLine(QLineF(low, middle, high, middle))
            for x in (low, high):
                painter.drawLine(QLineF(x, middle - WHISKER / 2, x, middle + WHISKER / 2))


def explanation(rate: Rate) -> str:
    return (
        f"{rate.times:,} of {rate.runs:,} fights. With 95% confidence, the true rate lies in "
        f"{rate.bounds}."
    )
