"""A health track, as rows of labelled boxes."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from shipwright.battle.display import HealthBox
from shipwright.sheet.blocks import MOST_BOXES
from shipwright.ui.combat.cards.strokes import draw_box
from shipwright.ui.theme import colours, scaled

SIZE, GAP = 16, 3


class TrackView(QWidget):
    """A health track as on a sheet: a stroke for normal damage, and a cross for aggravated."""

    def __init__(self) -> None:
        super().__init__()
        self._boxes: Sequence[HealthBox] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_boxes(self, boxes: Sequence[HealthBox]) -> None:
        self._boxes = boxes[-MOST_BOXES:]
        filled = sum(bool(box.fill) for box in boxes)
        self.setAccessibleName(f"Health track: {filled} of {len(boxes)} boxes filled")
        self.setVisible(bool(boxes))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(self.width()))

    def heightForWidth(self, width: int) -> int:
        return round(max((box.bottom() for box, _, _ in self._laid_out(width)), default=0)) + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(scaled(self.font(), 0.88))
            for square, box, words in self._laid_out(self.width()):
                draw_box(square, box.fill, painter)
                painter.setPen(colours().muted)
                beside = QRectF(square.right() + 5, square.top(), self.width(), SIZE)
                painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, words)

    def _laid_out(self, width: int) -> list[tuple[QRectF, HealthBox, str]]:
        """Place each box. A run of boxes with one label shows it after the last."""
        placed, x, y = [], 0.5, 0.5
        for name, run in groupby(self._boxes, lambda box: box.label):
            boxes = list(run)
            for left, box in zip(range(len(boxes), 0, -1), boxes, strict=True):
                words = name if left == 1 else ""
                room = SIZE + (self.fontMetrics().horizontalAdvance(words) + 10 if words else GAP)
                if x + room > width and x > 1:
                    x, y = 0.5, y + SIZE + 2 * GAP
                placed.append((QRectF(x, y, SIZE, SIZE), box, words))
                x += room
        return placed
