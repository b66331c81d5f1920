"""The stat block as tiles, and the bill as rows."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from shipwright.core.figure import CHOICE, Figure
from shipwright.core.words import counted
from shipwright.design.pricing import PriceLine
from shipwright.design.ship import Ship
from shipwright.ui.help.terms import with_meaning
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.explained import Explained
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.two_lines import draw_elided

COLUMNS = 4
MOST_LINES = 60
Align = Qt.AlignmentFlag


class StatGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tiles: list[StatTile] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)

    def show_figures(self, figures: Sequence[Figure], rules: str) -> None:
        for index in range(len(self._tiles), len(figures)):
            self._tiles.append(StatTile())
            self._grid.addWidget(self._tiles[index], *divmod(index, COLUMNS))
        for tile, figure in zip(self._tiles, figures, strict=False):
            tile.show_figure(figure, rules)
        for index, tile in enumerate(self._tiles):
            tile.setVisible(index < len(figures))


class StatTile(Explained):
    def __init__(self) -> None:
        super().__init__()
        self._shown = ("", "")
        self.setFixedHeight(round(self.fontMetrics().height() * 2.1) + 8)

    def show_figure(self, figure: Figure, rules: str) -> None:
        self.explain(with_meaning(figure.explain(), figure.label, rules))
        if self._shown != (figure.label, figure.text):
            self._shown = (figure.label, figure.text)
            self.setAccessibleName(" ".join(self._shown))
            self.update()

    def draw(self, painter: QPainter) -> None:
        theme, (name, text) = colours(), self._shown
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.window))
        painter.drawRoundedRect(self.rect(), 5, 5)
        box = self.rect().adjusted(2, 4, -2, -4)
        for words, size, colour, edge in (
            (text, 1.15, theme.ink, Align.AlignTop),
            (name, 0.85, theme.muted, Align.AlignBottom),
        ):
            font = scaled(self.font(), size, bold=words is text)
            squeeze = box.width() / (QFontMetrics(font).horizontalAdvance(words) + 3)
            painter.setFont(scaled(font, max(min(squeeze, 1), 0.7), bold=font.bold()))
            painter.setPen(colour)
            draw_elided(painter, box, edge | Align.AlignHCenter, words)


class BillRows(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows = column(spacing=0)
        self.setLayout(self._rows)

    def show_ship(self, ship: Ship) -> None:
        lines = list(ship.bill.lines[:MOST_LINES])
        if rest := ship.bill.lines[MOST_LINES:]:
            marks = sum(line.marks for line in rest)
            lines.append(PriceLine(counted(len(rest), "more line"), marks, CHOICE))
        lines.append(
            PriceLine("Total" if ship.bill.complete else "Total so far", ship.price, CHOICE)
        )
        for row, line in zip(pooled(self._rows, len(lines), BillRow), lines, strict=True):
            book = ship.catalog.rule_sets.get(line.source)
            row.show_line(line, f"Price from {book.book}" if book else "", line is lines[-1])


class BillRow(Explained):
    def __init__(self) -> None:
        super().__init__()
        self._line, self._is_total = PriceLine("", 0, CHOICE), False

    def show_line(self, line: PriceLine, origin: str, is_total: bool) -> None:
        if (line, is_total) != (self._line, self._is_total):
            self._line, self._is_total = line, is_total
            working = f"{line.detail} = " if line.detail else ""
            self.setAccessibleName(f"{line.label}: {working}{line.text}")
            self.explain(f"{self.accessibleName()}\n{origin}".strip())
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
