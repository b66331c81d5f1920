"""The frame of a chart: axes, their titles, and round numbers along them."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from shipwright.ui.theme import colours, scaled

Align = Qt.AlignmentFlag


def ticks(top: float, most: int = 5) -> list[float]:
    """Choose round numbers from 0 to at least `top`, in steps of 1, 2 or 5 times a power of ten."""
    top = top or 1
    power = 10.0 ** math.floor(math.log10(top / most))
    step = next(power * each for each in (1, 2, 5, 10) if power * each * most >= top)
    return [round(step * n, 9) for n in range(math.ceil(round(top / step, 9)) + 1)]


@dataclass(frozen=True)
class Axis:
    """An axis from 0 to `top`, with a label at each mark."""

    title: str
    top: float
    marks: dict[float, str]


class Chart(QWidget):
    """A widget that draws two axes. A subclass draws the data."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.axes: tuple[Axis, Axis] | None = None  # across and up; None while there is no data
        self.setAccessibleName(name)
        self.setMinimumSize(260, 150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def plot(self) -> QRectF:
        """The area inside the axes, in pixels."""
        line = self.fontMetrics().height()
        return self.rect().toRectF().adjusted(3.4 * line, 0.7 * line, -1.2 * line, -2.3 * line)

    def at(self, x: float, y: float) -> QPointF:
        """Convert a data point to pixels."""
        assert self.axes
        plot, (across, up) = self.plot, self.axes
        return plot.bottomLeft() + QPointF(
            plot.width() * x / across.top, -plot.height() * y / up.top
        )

    def draw(self, painter: QPainter) -> None:
        """Draw the data."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.axes:
            with QPainter(self) as painter:
                painter.setFont(scaled(self.font(), 0.88))
                self._draw_axes(painter, *self.axes)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.draw(painter)

    def _draw_axes(self, painter: QPainter, across: Axis, up: Axis) -> None:
        theme, plot, line = colours(), self.plot, self.fontMetrics().height()
        for y, text in up.marks.items():
            start = self.at(0, y)
            painter.setPen(theme.line if y else theme.muted)
            painter.drawLine(start, self.at(across.top, y))
            painter.setPen(theme.muted)
            box = QRectF(0, start.y() - line, plot.left() - 6, 2 * line)
            painter.drawText(box, Align.AlignRight | Align.AlignVCenter, text)
        for x, text in across.marks.items():
            box = QRectF(self.at(x, 0).x() - 50, plot.bottom() + 2, 100, line)
            painter.drawText(box, Align.AlignCenter, text)
        painter.setPen(theme.ink)
        box = QRectF(plot.left(), self.height() - line, plot.width(), line)
        painter.drawText(box, Align.AlignCenter, across.title)
        painter.save()
        painter.rotate(-90)
        box = QRectF(-plot.center().y() - 300, 0, 600, line)
        painter.drawText(box, Align.AlignCenter, up.title)
        painter.restore()
