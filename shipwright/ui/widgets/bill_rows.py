"""A bill, line by line, each of which explains its price."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from shipwright.core.figure import CHOICE
from shipwright.core.words import counted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.evaluation.pricing import Bill, PriceLine
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.explained import Explained
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.two_lines import draw_elided

MOST_LINES = 60
Align = Qt.AlignmentFlag


class BillRows(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows = column(spacing=0)
        self.setLayout(self._rows)

    def show_bill(self, bill: Bill, catalog: Catalog) -> None:
        lines = list(bill.lines[:MOST_LINES])
        if rest := bill.lines[MOST_LINES:]:
            marks = sum(line.marks for line in rest)
            lines.append(PriceLine(counted(len(rest), "more line"), marks, CHOICE))
        total = "Total" if bill.complete else "Total so far"
        lines.append(PriceLine(total, bill.total, bill.number.source))
        for row, line in zip(pooled(self._rows, len(lines), BillRow), lines, strict=True):
            book = None if line is lines[-1] else catalog.rule_sets.get(line.origin)
            borrowed = ", since her own book has none" if line.borrowed_from else ""
            row.show_line(
                line, f"Price from {book.book}{borrowed}" if book else "", line is lines[-1]
            )


class BillRow(Explained):
    def __init__(self) -> None:
        super().__init__()
        self._line, self._is_total = PriceLine("", 0, CHOICE), False

    def show_line(self, line: PriceLine, origin: str, is_total: bool) -> None:
        words = line.spelt_out
        if (line, is_total, words) != (self._line, self._is_total, self.accessibleName()):
            self._line, self._is_total = line, is_total
            self.setAccessibleName(words)
            self.explain(f"{words}\n{origin}".strip())
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        theme, line, box = colours(), self._line, self.rect()
        if self._is_total:
            painter.setPen(theme.line)
            painter.drawLine(box.topLeft(), box.topRight())
            painter.setFont(scaled(self.font(), 1, bold=True))
        painter.setPen(theme.ink if line.priced else theme.warning)
        painter.drawText(box, Align.AlignVCenter | Align.AlignRight, line.text)
        width = painter.fontMetrics().horizontalAdvance
        box.adjust(0, 0, -width(line.text) - 8, 0)
        draw_elided(painter, box, Align.AlignVCenter, line.label)
        box.adjust(width(line.label) + 6, 0, 0, 0)
        painter.setFont(scaled(self.font(), 0.85))
        painter.setPen(theme.muted)
        if painter.fontMetrics().horizontalAdvance(line.detail) <= box.width():
            painter.drawText(box, Align.AlignVCenter, line.detail)
