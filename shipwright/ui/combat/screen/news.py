"""The top and bottom of the players' screen: whose turn it is, and what has happened."""

import textwrap
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from shipwright.table.seat_view import SeatView
from shipwright.ui.combat.screen.scaled_text import Align, ScaledTextWidget
from shipwright.ui.theme import colours
from shipwright.view.side import LogLine

# In lines.
HEAD, FOOT, NEWS_SIZE = 2.6, 6.6, 1.0
NEWS_ROWS = 6


class Headline(ScaledTextWidget):
    """Whose turn or roll it is, and the round."""

    def __init__(self) -> None:
        super().__init__()
        self._headline = self._detail = self._round = ""

    def show_view(self, view: SeatView) -> None:
        self._headline, self._detail = view.headline, view.detail
        self._round = f"Round {view.seen.round}" if view.seen.round else ""
        self.setAccessibleDescription(f"{view.headline} {view.detail}")
        self.update()

    def set_line(self, line: float) -> None:
        self.setFixedHeight(round(line * HEAD))
        super().set_line(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = colours(), self.line
        room = QRectF(self.rect()).adjusted(0.7 * line, 0, -0.7 * line, 0)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.tint))
            self.write(painter, room, self._round, theme.ink, 1.4, align=Align.AlignRight)
            room.adjust(0, 0, -self.width_of(self._round, 1.4) - line, 0)
            self.write(painter, room, self._headline, theme.ink, 1.9, bold=True)
            room.adjust(self.width_of(self._headline, 1.9, bold=True) + line, 0, 0, 0)
            if room.width() > line:
                self.write(painter, room, self._detail, theme.ink, 1.15)


def most_important_lines(log: Sequence[LogLine], most: int) -> list[str]:
    """Choose at most so many lines of a log. Moves are dropped first, and alarms last."""
    kept = [line for line in log if line.kind != "heading"]
    for kind in ("move", "check", "news"):
        spare = [line for line in kept if line.kind == kind][: max(0, len(kept) - most)]
        kept = [line for line in kept if not any(line is each for each in spare)]
    return [line.text for line in kept[-most:]]


class News(ScaledTextWidget):
    """What has happened since the players' last turn."""

    def __init__(self) -> None:
        super().__init__()
        self._log: Sequence[LogLine] = ()

    def show_view(self, view: SeatView) -> None:
        self._log = view.seen.log
        self.setAccessibleDescription(" ".join(most_important_lines(self._log, NEWS_ROWS)))
        self.update()

    def set_line(self, line: float) -> None:
        self.setFixedHeight(round(line * FOOT))
        super().set_line(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = colours(), self.line
        width = self.width() - 1.4 * line
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.panel))
            painter.fillRect(0, 0, self.width(), 1, QColor(theme.line))
            for place, text in enumerate(self._rows(width)):
                box = QRectF(0.7 * line, (0.15 + 1.05 * place) * line, width, 1.05 * line)
                self.write(painter, box, text, theme.ink, NEWS_SIZE)

    def _rows(self, width: float) -> list[str]:
        """Return as many of the lines as fit when they are wrapped."""
        rows: list[str] = []
        for most in range(NEWS_ROWS, 0, -1):
            rows = [
                row
                for text in most_important_lines(self._log, most)
                for row in self._wrap(text, width)
            ]
            if len(rows) <= NEWS_ROWS:
                break
        return rows[:NEWS_ROWS]

    def _wrap(self, text: str, width: float) -> list[str]:
        share = width / max(self.width_of(text, NEWS_SIZE), 1)
        return (
            textwrap.wrap(text, max(10, int(len(text) * share * 0.95))) if share < 0.85 else [text]
        )
