"""A ship's card as it is painted. Forty cards of separate labels would be too slow to lay out."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip

from shipwright.battle.view import Box, Card, Meter, Status
from shipwright.core.words import number
from shipwright.ui.combat.board.pens import NO_PEN, pen
from shipwright.ui.theme import colours, faded, scaled
from shipwright.ui.widgets.text import tooltip

Align = Qt.AlignmentFlag
MARGIN = 8
BAR = 5
BOX = 13
MOST_BOXES = 120  # of one kind; more are counted instead


class Face:
    """Lays a card out from the top down, as strokes to paint later and tips to show."""

    def __init__(self, card: Card, font: QFont, width: int, top: int) -> None:
        self.height = top
        self._font = scaled(font, 0.88)
        self._metrics = QFontMetrics(self._font)
        self._width = width - 2 * MARGIN
        self._strokes: list[Callable[[QPainter], None]] = []
        self._tips: list[tuple[QRect, str]] = []
        for meter in card.meters:
            self._add_meter(meter)
        self._add_track(card.boxes)
        self.height += 3
        for status in card.statuses:
            self._add_status(status)
        self.height += MARGIN - 2

    def draw(self, painter: QPainter) -> None:
        painter.setFont(self._font)
        for stroke in self._strokes:
            stroke(painter)

    def show_tip(self, event: QEvent) -> None:
        assert isinstance(event, QHelpEvent)
        text = next((tip for box, tip in self._tips if box.contains(event.pos())), "")
        QToolTip.showText(event.globalPos(), tooltip(text))

    def _write(self, text: str, ink: str, align: Align, indent: int = 0) -> int:
        """At the present height, in the theme's colour of that name. Answers with its height."""
        flags = align | Qt.TextFlag.TextWordWrap
        room = QRect(MARGIN + indent, self.height, self._width - indent, 10_000)
        self._strokes.append(partial(_draw_text, room, flags, text, ink))
        return self._metrics.boundingRect(room, flags, text).height()

    def _add_meter(self, meter: Meter) -> None:
        line = self._metrics.height()
        start = self._metrics.horizontalAdvance("Rigging  ")
        start = max(start, self._metrics.horizontalAdvance(f"{meter.label} "))
        figures = f"{number(meter.left)}/{number(meter.full)}"
        text = f"{meter.note} {figures}".strip()
        end = max(self._metrics.horizontalAdvance(each) for each in (text, "000/000")) + 6
        self._write(meter.label, "muted", Align.AlignLeft)
        self._write(text, "error" if meter.note else "ink", Align.AlignRight)
        top = self.height + (line - BAR) / 2
        bar = QRectF(MARGIN + start, top, max(self._width - start - end, BAR), BAR)
        self._strokes.append(partial(_draw_bar, bar, meter.left / meter.full if meter.full else 0))
        self.height += line

    def _add_track(self, boxes: Sequence[Box]) -> None:
        """Each run of like boxes under its label, flowing on from line to line."""
        left, line = 0, self._metrics.height() + 1
        for name, run in groupby(boxes, lambda box: box.label):
            fills = [box.fill for box in run]
            if len(fills) > MOST_BOXES:
                name, fills = f"{name} {fills.count(''):,}/{len(fills):,}", []
            words = self._metrics.horizontalAdvance(name) + 4 if name else 0
            if left and left + words + BOX * len(fills) > self._width:
                left, self.height = 0, self.height + line
            self._write(name, "muted", Align.AlignLeft, left)
            left += words
            for fill in fills:
                if left + BOX - 2 > self._width:
                    left, self.height = 0, self.height + line
                box = QRectF(
                    MARGIN + left + 0.5, self.height + (line - BOX) // 2 + 0.5, BOX - 3, BOX - 3
                )
                self._strokes.append(partial(_draw_box, box, fill))
                self._tips.append((box.toAlignedRect(), f"{name}: {fill or 'no'} damage"))
                left += BOX
            left += 6
        self.height += line if boxes else 0

    def _add_status(self, status: Status) -> None:
        top, indent = self.height, self._metrics.horizontalAdvance(status.label) + 8
        self._write(status.label, "muted", Align.AlignLeft)
        if indent > self._width * 0.7:
            self.height, indent = top + self._metrics.height(), 0
        ink = "error" if status.is_bad else "ink" if status.label else "muted"
        self.height += self._write(status.text, ink, Align.AlignRight, indent)
        if status.is_bad and status.why:
            self.height += self._write(status.why, "muted", Align.AlignRight, 12)
        self._tips.append((QRect(MARGIN, top, self._width, self.height - top), status.why))


def _draw_text(room: QRect, flags: int, text: str, ink: str, painter: QPainter) -> None:
    painter.setPen(getattr(colours(), ink))
    painter.drawText(room, flags, text)


def _draw_bar(bar: QRectF, share: float, painter: QPainter) -> None:
    theme = colours()
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(theme.line))
    painter.drawRoundedRect(bar, BAR / 2, BAR / 2)
    if share > 0:
        full = theme.good if share > 0.5 else theme.warning if share > 0.25 else theme.error
        painter.setBrush(QColor(full))
        left = bar.adjusted(0, 0, max(bar.width() * share, BAR) - bar.width(), 0)
        painter.drawRoundedRect(left, BAR / 2, BAR / 2)


def _draw_box(box: QRectF, fill: str, painter: QPainter) -> None:
    """A slash for normal damage and a cross for aggravated, as on paper."""
    theme = colours()
    painter.setPen(pen(theme.error if fill else theme.muted))
    painter.setBrush(faded(theme.error, {"": 0, "normal": 0.15, "aggravated": 0.35}[fill]))
    painter.drawRoundedRect(box, 1.5, 1.5)
    inner = box.adjusted(2, 2, -2, -2)
    painter.setPen(pen(theme.error, 1.4))
    if fill:
        painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()))
    if fill == "aggravated":
        painter.drawLine(QLineF(inner.topLeft(), inner.bottomRight()))
