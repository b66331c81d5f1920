"""Painted text whose size follows the players' window."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QWidget

Align = Qt.AlignmentFlag
SMALLEST = 0.7  # of its size, that a long text shrinks to before it is cut


def join_into_lines(phrases: Iterable[str], letters: int) -> list[str]:
    """Join phrases into lines of about so many letters, and never split one."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and len(lines[-1]) + len(phrase) < letters:
            lines[-1] += f" · {phrase}"
        else:
            lines.append(phrase)
    return lines


class ScaledTextWidget(QWidget):
    """A widget that paints text in sizes that are multiples of `line`."""

    def __init__(self) -> None:
        super().__init__()
        self.line = 20.0  # pixels

    def set_line(self, line: float) -> None:
        """Set the height of an ordinary line of text, in pixels."""
        self.line = line
        self.update()

    def width_of(self, text: str, size: float, *, bold: bool = False) -> int:
        """Measure text that is `size` lines high, in pixels."""
        font = QFont(self.font())
        font.setBold(bold)
        font.setPixelSize(round(self._pixels(size)))
        return QFontMetrics(font).horizontalAdvance(text)

    def _pixels(self, size: float) -> float:
        return max(1.0, self.line * size * 0.8)

    def write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        colour: str | QColor,
        size: float = 1,
        *,
        bold: bool = False,
        align: Align = Align.AlignLeft,
    ) -> None:
        """Paint one line of text, `size` lines high. If too long it shrinks, and is then cut."""
        font, text = QFont(self.font()), " ".join(text.split())
        font.setBold(bold)
        pixels = self._pixels(size)
        font.setPixelSize(round(pixels))
        painter.setFont(font)
        if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width():
            font.setPixelSize(max(1, int(pixels * max(SMALLEST, 0.98 * box.width() / width))))
            painter.setFont(font)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.setPen(QColor(colour))
        painter.drawText(box, align | Align.AlignVCenter | Qt.TextFlag.TextDontClip, text)
