"""How long the fights were. A click on a bar asks for one of its fights."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from shipwright.analysis.rate import Rate
from shipwright.analysis.tally import Bar, Tally
from shipwright.analysis.wording import lengths
from shipwright.core.words import counted
from shipwright.ui.analysis.chart import Align, Axis, Chart, ticks
from shipwright.ui.theme import colours
from shipwright.ui.widgets.text import tooltip

MOST_BARS = 10


class LengthChart(Chart):
    sampled = Signal(int)  # a fight's seed

    def __init__(self) -> None:
        super().__init__("Fight lengths")
        self.bars: list[Bar] = []
        self._runs = 0
        self.setMouseTracking(True)

    def show_tally(self, tally: Tally) -> None:
        self.bars, self._runs = tally.histogram(MOST_BARS), tally.runs
        up = ticks(112 * max(bar.fights for bar in self.bars) / tally.runs, 6)  # room for a label
        labels = {place + 0.5: bar.label for place, bar in enumerate(self.bars)}
        self.axes = (
            Axis("Length in rounds", len(self.bars), labels),
            Axis("Share of fights", up[-1], {each: f"{each:g}%" for each in up if each <= 100}),
        )
        self.setAccessibleDescription(lengths(tally))
        self.update()

    def draw(self, painter: QPainter) -> None:
        theme = colours()
        painter.setPen(theme.ink)
        for place, bar in enumerate(self.bars):
            if bar.fights:
                rate = Rate(bar.fights, self._runs)
                box = QRectF(self.at(place + 0.12, 100 * rate.share), self.at(place + 0.88, 0))
                box.setTop(min(box.top(), box.bottom() - 1.5))
                painter.fillRect(box, QColor(theme.accent))
                above = QRectF(box.center().x() - 40, box.top() - 42, 80, 40)
                painter.drawText(above, Align.AlignHCenter | Align.AlignBottom, rate.percent)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        bar = self._bar_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if bar else Qt.CursorShape.ArrowCursor)
        self.setToolTip(
            tooltip(f"{counted(bar.fights, 'fight')}. Click to watch one." if bar else "")
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (bar := self._bar_at(event.position())):
            self.sampled.emit(bar.sample)

    def _bar_at(self, point: QPointF) -> Bar | None:
        plot = self.plot
        place = int((point.x() - plot.left()) / plot.width() * len(self.bars))
        is_on_one = plot.contains(point) and place < len(self.bars) and self.bars[place].fights
        return self.bars[place] if is_on_one else None
