"""How far a ship can go on each heading, as a small table."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shipwright.battle.miniatures import RunTable
from shipwright.ui.theme import colours, faded, scaled
from shipwright.ui.widgets.text import elided

Align = Qt.AlignmentFlag
GAP = 12


class RunTableView(QWidget):
    """A `RunTable`, painted in inches at the table's scale."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[str, ...]] = []  # the first has the columns' titles
        self.setAccessibleName("How far it can move")

    def show_table(self, table: RunTable, scale: float) -> None:
        self.rows = table.rows(scale)
        self.setAccessibleDescription("; ".join(" ".join(row) for row in self.rows))
        self.setFixedHeight(len(self.rows) * self.fontMetrics().height())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = colours(), self.fontMetrics()
        line = metrics.height()
        columns = list(zip(*self.rows, strict=True))[1:]
        widths = [max(map(metrics.horizontalAdvance, cells)) + GAP for cells in columns]
        with QPainter(self) as painter:
            for place, (heading, *cells) in enumerate(self.rows):
                top, left = place * line, self.width() - sum(widths)
                if place % 2:
                    painter.fillRect(0, top, self.width(), line, faded(theme.tint, 0.6))
                painter.setFont(scaled(self.font(), 0.88 if place == 0 else 1))
                painter.setPen(theme.ink if place else theme.muted)
                text = elided(metrics, heading, left)
                painter.drawText(QRect(0, top, left, line), Align.AlignVCenter, text)
                if place:
                    painter.setFont(scaled(self.font(), 1, bold=True))
                for cell, width in zip(cells, widths, strict=True):
                    box = QRect(left, top, width, line)
                    painter.drawText(box, Align.AlignRight | Align.AlignVCenter, cell)
                    left += width
