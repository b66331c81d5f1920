"""A widget that explains its figure to the mouse and to the keyboard alike."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from shipwright.core.figure import legend
from shipwright.ui.theme import colours
from shipwright.ui.widgets.text import set_tooltip


class Explained(QWidget):
    """A painted widget whose tooltip also appears when Tab gives it the focus."""

    def __init__(self) -> None:
        super().__init__()
        self.explanation = ""

    def explain(self, text: str) -> None:
        """Set the tooltip, followed by the meaning of any marks in it."""
        if text != self.explanation:
            self.explanation = text
            set_tooltip(self, "\n".join([text, *legend(text)]))
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if text else Qt.FocusPolicy.NoFocus)

    def draw(self, painter: QPainter) -> None:
        """Paint the figure. A subclass that has one overrides this."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)
            if self.hasFocus():
                painter.setPen(colours().accent)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QTimer.singleShot(400, self, self._show_explanation)  # once the last tip has faded

    def _show_explanation(self) -> None:
        if self.hasFocus():
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)
