"""A row of small pictures, of which one is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QWidget

from shipwright.ui.theme import colours
from shipwright.ui.widgets.text import set_tooltip

Draw = Callable[[QPainter, QRectF, str], None]  # a value, within a box
RING = 4  # pixels


class Swatches(QWidget):
    """Pictures to choose one of. Tab comes to the chosen one, and the arrows go along the row."""

    def __init__(
        self,
        title: str,
        names: Mapping[str, str],
        size: QSize,
        columns: int,
        draw: Draw,
        choose: Callable[[str], object],
    ) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self._swatches = {value: _Swatch(value, size, draw) for value in names}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setColumnStretch(columns, 1)
        for index, (value, swatch) in enumerate(self._swatches.items()):
            swatch.setAccessibleName(f"{title}: {names[value]}")
            set_tooltip(swatch, names[value])
            swatch.clicked.connect(lambda _=False, value=value: choose(value))
            self._group.addButton(swatch)
            grid.addWidget(swatch, *divmod(index, columns))

    def show_value(self, value: str | None) -> None:
        self._group.setExclusive(False)  # or the last one could not be unchosen
        for each, swatch in self._swatches.items():
            swatch.setChecked(each == value)
        self._group.setExclusive(True)


class _Swatch(QAbstractButton):
    def __init__(self, value: str, size: QSize, draw: Draw) -> None:
        super().__init__()
        self._value, self._draw = value, draw
        self.setCheckable(True)
        self.setFixedSize(size + QSize(2 * RING, 2 * RING))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, theme = self.rect().toRectF(), colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                style = Qt.PenStyle.SolidLine if self.isChecked() else Qt.PenStyle.DotLine
                painter.setPen(
                    QPen(QColor(theme.ink if self.hasFocus() else theme.accent), 2, style)
                )
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
            painter.setPen(theme.line)
            self._draw(painter, box.adjusted(RING, RING, -RING, -RING), self._value)
