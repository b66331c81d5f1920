"""The stat block as tiles."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from shipwright.core.figure import Figure
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.explained import Explained
from shipwright.ui.widgets.two_lines import draw_elided

COLUMNS = 4
Align = Qt.AlignmentFlag


class StatGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tiles: list[StatTile] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)

    def show_figures(self, figures: Sequence[Figure], meanings: Mapping[str, str]) -> None:
        for index in range(len(self._tiles), len(figures)):
            self._tiles.append(StatTile())
            self._grid.addWidget(self._tiles[index], *divmod(index, COLUMNS))
        for tile, figure in zip(self._tiles, figures, strict=False):
            tile.show_figure(figure, meanings.get(figure.label, ""))
        for index, tile in enumerate(self._tiles):
            tile.setVisible(index < len(figures))


class StatTile(Explained):
    def __init__(self) -> None:
        super().__init__()
        self._shown = ("", "")
        self.setFixedHeight(round(self.fontMetrics().height() * 2.1) + 8)

    def show_figure(self, figure: Figure, meaning: str) -> None:
        self.explain(f"{figure.explain()}\n{meaning}".strip())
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
