"""A rate as a bar. Its tooltip has the confidence interval."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from shipwright.analysis.rate import Rate
from shipwright.ui.theme import colours
from shipwright.ui.widgets.explained import Explained

BAR, HEIGHT = 8, 16
HOW_SURE = "Point at a result to see how sure it is."


class RateBar(Explained):
    def __init__(self) -> None:
        super().__init__()
        self._rate: Rate | None = None
        self.setMinimumWidth(80)
        self.setFixedHeight(HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_rate(self, rate: Rate | None) -> None:
        self._rate = rate
        self.setAccessibleName(rate.percent if rate else "")
        self.explain(explanation(rate) if rate else "")
        self.update()

    def draw(self, painter: QPainter) -> None:
        theme, width, middle = colours(), self.width() - 2, self.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        for share, ink in ((1, theme.line), (self._rate.share if self._rate else 0, theme.accent)):
            painter.setBrush(QColor(ink))
            painter.drawRoundedRect(QRectF(1, middle - BAR / 2, share * width, BAR), 2, 2)


def explanation(rate: Rate) -> str:
    """Describe a rate's count and confidence interval, for a tooltip."""
    return (
        f"{rate.times:,} of {rate.runs:,} fights. With 95% confidence, the true rate is "
        f"{rate.bounds}."
    )
