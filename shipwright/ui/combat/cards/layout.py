"""A ship's card as it is painted. Forty cards of separate labels would be too slow to lay out."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip

from shipwright.battle.display import Card, HealthBox, Meter, Status
from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import legend
from shipwright.core.words import number
from shipwright.ui.combat.cards.strokes import BAR, draw_bar, draw_box, draw_text
from shipwright.ui.widgets.text import tooltip

Align = Qt.AlignmentFlag
MARGIN = 8
GUTTER = 14


class CardLayout:
    """Lays a card out from the top down, as strokes to paint later and tips to show."""

    def __init__(self, font: QFont, width: int, top: int) -> None:
        self.height = top
        self.boxes: list[QRect] = []  # where each box of the track is
        self._font = font
        self._metrics = QFontMetrics(self._font)
        self._box = round(self._metrics.height() * 0.8)  # of the track, with its gap
        self._width = width - 2 * MARGIN
        self._strokes: list[Callable[[QPainter], None]] = []
        self._tips: list[tuple[QRect, str]] = []

    def add_damage(self, card: Card) -> None:
        """Add a card's bars and its track of boxes."""
        self._add_meters(card.meters)
        self._add_track(card.boxes)
        self.height += 3

    def add_statuses(self, statuses: Sequence[Status], in_pairs: bool = True) -> None:
        """Add statuses, one to a line or, if they are short and `in_pairs`, two."""
        waiting = list(statuses)
        while waiting:
            if in_pairs and len(waiting) > 1 and all(map(self._is_short, waiting[:2])):
                self._add_pair(waiting.pop(0), waiting.pop(0))
            else:
                self._add_status(waiting.pop(0))

    def draw(self, painter: QPainter) -> None:
        painter.setFont(self._font)
        for stroke in self._strokes:
            stroke(painter)

    def show_tip(self, event: QEvent, otherwise: str) -> None:
        """Show the tooltip of whatever is under the pointer, or else `otherwise`."""
        assert isinstance(event, QHelpEvent)
        text = next((tip for box, tip in self._tips if box.contains(event.pos())), otherwise)
        QToolTip.showText(event.globalPos(), tooltip(text))

    def _write(self, text: str, ink: str, align: Align, indent: int = 0) -> int:
        """Add text at the present height, in a colour of the theme's, and say how high it is."""
        flags = align | Qt.TextFlag.TextWordWrap
        room = QRect(MARGIN + indent, self.height, self._width - indent, 10_000)
        self._strokes.append(partial(draw_text, room, flags, text, ink))
        return self._metrics.boundingRect(room, flags, text).height()

    def _add_meters(self, meters: Sequence[Meter]) -> None:
        line, width_of = self._metrics.height(), self._metrics.horizontalAdvance
        texts = [f"{each.note} {number(each.left)}/{number(each.full)}".strip() for each in meters]
        start = max((width_of(meter.label) for meter in meters), default=0) + 8
        length = max(self._width - start - max(map(width_of, texts), default=0) - 8, BAR)
        for meter, text in zip(meters, texts, strict=True):
            self._write(meter.label, "muted", Align.AlignLeft)
            self._write(text, "error" if meter.note else "ink", Align.AlignRight)
            bar = QRectF(MARGIN + start, self.height + (line - BAR) / 2, length, BAR)
            self._strokes.append(partial(draw_bar, bar, meter.left / max(meter.full, 1)))
            self.height += line

    def _add_track(self, boxes: Sequence[HealthBox]) -> None:
        """Add each run of like boxes with its label: in two columns, where they fit."""
        runs = [list(run) for _, run in groupby(boxes, lambda box: box.label)]
        half = self._width // 2
        while any(self._width_of(run) > half for run in runs):
            self._add_run(runs.pop(0), 0)
        top, bottom, first = self.height, self.height, divided_up(len(runs), 2)
        for left, column in ((0, runs[:first]), (half, runs[first:])):
            self.height = top
            for run in column:
                self._add_run(run, left)
            bottom = max(bottom, self.height)
        self.height = bottom

    def _width_of(self, run: Sequence[HealthBox]) -> int:
        return self._box * len(run) + self._metrics.horizontalAdvance(run[0].label) + 4

    def _add_run(self, run: Sequence[HealthBox], left: int) -> None:
        line, size, name = self._metrics.height(), self._box, run[0].label

        def room_for(width: int) -> int:
            nonlocal left
            if left + width > self._width + 3:
                left, self.height = 0, self.height + line
            return left

        for _, fill in run:
            box = QRectF(MARGIN + room_for(size) + 0.5, self.height + 0.5, size - 3, size - 3)
            box.translate(0, (line - size) // 2 + 1)
            self._strokes.append(partial(draw_box, box, fill))
            self.boxes.append(box.toAlignedRect().adjusted(-1, -1, 1, 1))
            self._tips.append((self.boxes[-1], f"{name}: {fill or 'no'} damage"))
            left += size
        ink = "error" if all(box.fill for box in run) else "muted"
        self._write(
            name, ink, Align.AlignLeft, room_for(self._metrics.horizontalAdvance(name) + 4) + 2
        )
        self.height += line

    def _add_status(self, status: Status) -> None:
        top, indent = self.height, self._metrics.horizontalAdvance(status.label) + 8
        self._write(status.label, "muted", Align.AlignLeft)
        if indent > self._width * 0.7:
            self.height, indent = top + self._metrics.height(), 0
        usual_ink = "ink" if status.label else "muted"
        ink = "error" if status.is_bad else usual_ink
        self.height += self._write(status.text, ink, Align.AlignRight, indent)
        if status.is_bad and status.why:
            self.height += self._write(status.why, "muted", Align.AlignRight, 12)
        self._tips.append((QRect(MARGIN, top, self._width, self.height - top), _tip(status)))

    def _is_short(self, status: Status) -> bool:
        width = self._metrics.horizontalAdvance(f"{status.label}  {status.text}")
        return bool(status.label) and not status.is_bad and width < self._width // 2 - GUTTER

    def _add_pair(self, first: Status, second: Status) -> None:
        half, line = self._width // 2, self._metrics.height()
        for status, room in (
            (first, QRect(MARGIN, self.height, half - GUTTER, line)),
            (second, QRect(MARGIN + half, self.height, self._width - half, line)),
        ):
            self._strokes.append(partial(draw_text, room, Align.AlignLeft, status.label, "muted"))
            self._strokes.append(partial(draw_text, room, Align.AlignRight, status.text, "ink"))
            self._tips.append((room, _tip(status)))
        self.height += line


def _tip(status: Status) -> str:
    return "\n".join([status.why, *legend(status.text + status.why)]).strip()
