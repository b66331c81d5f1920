"""The foot of the players' screen: whose turn or roll it is, and what has just happened."""

import textwrap

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from shipwright.ui.combat.screen.lettering import SMALLEST, Lettered
from shipwright.ui.combat.screen.showing import Showing
from shipwright.ui.theme import colours

HEIGHT, LATEST, EARLIER = 7.2, 1.4, 1.1  # lines
LONG_WORD = 12  # letters


class News(Lettered):
    def __init__(self) -> None:
        super().__init__()
        self._showing: Showing | None = None

    def show_news(self, showing: Showing) -> None:
        self._showing = showing
        self.setAccessibleDescription(
            " ".join((showing.headline, showing.detail, *showing.results))
        )
        self.update()

    def set_line(self, line: float) -> None:
        self.setFixedHeight(round(line * HEIGHT))
        super().set_line(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (showing := self._showing):
            return
        theme, line = colours(), self.line
        width = self.width() - 2 * line

        def band(top: float, lines: float) -> QRectF:
            return QRectF(line, top * line, width, lines * line)

        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.panel))
            painter.fillRect(QRectF(0, 0, self.width(), 3.8 * line), QColor(theme.tint))
            self.write(painter, band(0.1, 2.3), showing.headline, theme.ink, 2.1, bold=True)
            self.write(painter, band(2.3, 1.4), showing.detail, theme.ink, 1.2)
            *earlier, latest = showing.results or ("",)
            if self.width_of(latest, LATEST * SMALLEST) > width:  # it needs both lines
                halves = textwrap.wrap(latest, len(latest) // 2 + LONG_WORD, max_lines=2)
                for place, half in enumerate(halves):
                    self.write(painter, band(3.95 + 1.45 * place, 1.6), half, theme.ink, EARLIER)
            else:
                self.write(painter, band(3.95, 1.6), "".join(earlier), theme.muted, EARLIER)
                self.write(painter, band(5.4, 1.6), latest, theme.ink, LATEST)
