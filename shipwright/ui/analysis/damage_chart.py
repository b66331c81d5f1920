"""Mean damage a round against range, a line for each ship."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF

from shipwright.analysis.comparison import Curve
from shipwright.ui.analysis.chart import Align, Axis, Chart, ticks
from shipwright.ui.theme import colours
from shipwright.ui.widgets.text import tooltip

# Dashes tell the lines apart as well as colours, and let one show through another.
DASHES = ((), (4, 2), (1, 1.5), (6, 1.5, 1, 1.5))
KEY_LINE, KEY_GAP = 34, 14


class DamageChart(Chart):
    def __init__(self) -> None:
        super().__init__("Average damage a round at each range")
        self.lines: dict[str, Curve] = {}
        self._unit = ""
        self.setMouseTracking(True)

    @property
    def plot(self) -> QRectF:
        return super().plot.adjusted(0, 1.3 * self.fontMetrics().height(), 0, 0)  # below the key

    def show_curves(self, names: Sequence[str], curves: Sequence[Curve], unit: str) -> None:
        self.lines, self._unit, self.axes = dict(zip(names, curves, strict=False)), unit, None
        if curves:
            # As far as the first range at which nobody does any harm.
            ends = (at for curve in curves for (_, was), (at, _) in pairwise(curve) if was)
            end = max(ends, default=curves[0][-1][0])
            across = {x: f"{x:,g}" for x in ticks(end, 8) if x <= end and not x % 1}
            up = ticks(max(damage for curve in curves for _, damage in curve))
            self.axes = (
                Axis(f"Range in {unit}", end, across),
                Axis("Damage a round", up[-1], {y: f"{y:,g}" for y in up}),
            )
        self.update()

    def draw(self, painter: QPainter) -> None:
        assert self.axes
        theme, metrics, x = colours(), painter.fontMetrics(), self.plot.left()
        inks = (theme.accent, theme.error, theme.ink, theme.good)
        room = int(self.width() - x) - len(self.lines) * (KEY_LINE + KEY_GAP)
        if metrics.horizontalAdvance("".join(self.lines)) > room:
            room //= len(self.lines)
        for (name, curve), ink, dashes in zip(self.lines.items(), inks, DASHES, strict=False):
            pen = QPen(QColor(ink), 2.2, c=Qt.PenCapStyle.FlatCap)
            pen.setDashPattern(dashes)
            painter.setPen(pen)
            painter.drawPolyline(
                QPolygonF([self.at(*at) for at in _steps(curve, self.axes[0].top)])
            )
            middle = metrics.height() / 2 + 2
            painter.drawLine(QPointF(x, middle), QPointF(x + KEY_LINE - 6, middle))
            painter.setPen(theme.ink)
            text = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)
            painter.drawText(
                QRectF(x + KEY_LINE, 0, room + 4, 2 * middle), Align.AlignVCenter, text
            )
            x += KEY_LINE + metrics.horizontalAdvance(text) + KEY_GAP

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.axes:
            x = event.position().x()
            ranges = [distance for distance, _ in next(iter(self.lines.values()))]
            distance = min(ranges, key=lambda each: abs(self.at(each, 0).x() - x))
            rows = (f"{name}: {dict(curve)[distance]:.1f}" for name, curve in self.lines.items())
            self.setToolTip(tooltip("\n".join([f"At {distance:,} {self._unit}", *rows])))


def _steps(curve: Curve, end: float) -> list[tuple[float, float]]:
    """Turn a curve into steps, since damage changes at once from one range to the next."""
    half = (curve[1][0] - curve[0][0]) / 2
    return [
        (min(distance + side * half, end), damage)
        for distance, damage in curve
        for side in (-1, 1)
        if distance <= end
    ]
